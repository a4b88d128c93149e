//! Whole imports, on a copy of the made-up catalogue in `xtask/tests/fixtures`.

mod all_or_nothing;
mod any_format;
mod bls;
mod layouts;
mod ons;
mod references;
mod shufersal;
mod simple;

use super::*;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;
use tempfile::TempDir;

const BLS: &str = include_str!("../../../tests/fixtures/files/ap.data.0.Current");
const ONS_ITEMS: &str = include_str!("../../../tests/fixtures/files/metadata.csv");
const ONS_PRICES: &str = include_str!("../../../tests/fixtures/files/avgprice.csv");
const XML: &str = include_str!("../../../tests/fixtures/files/PriceFull.xml");
const CSV: &str = include_str!("../../../tests/fixtures/files/us-prices.csv");

const BLS_HEADER: &str = "series_id\tyear\tperiod\tvalue\n";
const CSV_HEADER: &str = "product,month,price,source,notes\n";

struct Desk {
    folder: TempDir,
    /// Starts each file's name, which is how a CSV tells its market.
    prefix: &'static str,
    market: Option<Market>,
    dates: Option<date::Order>,
    dry_run: bool,
    max_unpacked: u64,
}

fn tables_under(root: &Path) -> BTreeMap<PathBuf, String> {
    let files = ["uk", "il", "us"]
        .into_iter()
        .flat_map(|market| fs::read_dir(root.join(market)).unwrap());
    let paths = files.map(|entry| entry.unwrap().path());
    paths
        .map(|path| {
            (
                path.strip_prefix(root).unwrap().to_owned(),
                fs::read_to_string(&path).unwrap(),
            )
        })
        .collect()
}

impl Desk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        for (path, text) in
            tables_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/catalogue"))
        {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self {
            folder,
            prefix: "us",
            market: None,
            dates: None,
            dry_run: false,
            max_unpacked: MAX_UNPACKED,
        }
    }

    fn try_import(&self, contents: &[impl AsRef<[u8]>]) -> Result<String> {
        let names: Vec<String> = (0..contents.len())
            .map(|index| format!("{}-{index}", self.prefix))
            .collect();
        let files: Vec<_> = names.iter().map(String::as_str).zip(contents).collect();
        self.try_named(&files)
    }

    fn try_named(&self, named: &[(&str, impl AsRef<[u8]>)]) -> Result<String> {
        let mut files = Vec::new();
        for (name, bytes) in named {
            let path = self.folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, bytes).unwrap();
            files.push(path);
        }
        let location = Location {
            catalogue: Some(self.folder.path().to_owned()),
        };
        let args = Args {
            files,
            market: self.market,
            dates: self.dates,
            dry_run: self.dry_run,
            verbose: false,
            unattended: None,
            location,
        };
        import(&args, Day::parse("2027-06-15").unwrap(), self.max_unpacked)
    }

    fn import(&self, contents: &[impl AsRef<[u8]>]) -> String {
        self.try_import(contents).unwrap()
    }

    fn import_rows(&self, header: &str, rows: &str) -> String {
        self.import(&[format!("{header}{rows}")])
    }

    #[track_caller]
    fn refuses(&self, contents: &[impl AsRef<[u8]>], cause: &str) {
        let before = self.tables();
        assert_mentions(
            &format!("{:#}", self.try_import(contents).unwrap_err()),
            cause,
        );
        assert_eq!(self.tables(), before, "a refused import changed the tables");
    }

    #[track_caller]
    fn import_named(&self, name: &str, text: &str) -> String {
        self.try_named(&[(name, text)]).unwrap()
    }

    #[track_caller]
    fn refuses_named(&self, name: &str, text: &str, cause: &str) {
        let before = self.tables();
        let error = self.try_named(&[(name, text)]).unwrap_err();
        assert_mentions(&format!("{error:#}"), cause);
        assert_eq!(self.tables(), before, "a refused import changed the tables");
    }

    fn write(&self, table: &str, text: &str) {
        fs::write(self.folder.path().join(format!("{table}.tsv")), text).unwrap();
    }

    fn tables(&self) -> BTreeMap<PathBuf, String> {
        tables_under(self.folder.path())
    }

    fn rows(&self, table: &str) -> Vec<String> {
        let text = fs::read_to_string(self.folder.path().join(format!("{table}.tsv"))).unwrap();
        text.lines()
            .skip(1)
            .map(|row| row.replace('\t', " "))
            .collect()
    }

    fn schedule(&self, market: &str, question: &str) {
        use guess_the_price::table::{SCHEDULE, SEASONS};
        let mut tables = Tables::load(self.folder.path(), parse_market(market).unwrap()).unwrap();
        tables.replace(SEASONS, ["daily\t1\t2026-09-01\t2026-09-01\t1".to_owned()]);
        tables.replace(
            SCHEDULE,
            [format!("daily 1 1 {question}").replace(' ', "\t")],
        );
        tables.save().unwrap();
    }
}

#[track_caller]
fn assert_mentions(text: &str, part: &str) {
    assert!(text.contains(part), "expected {part:?} in:\n{text}");
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

/// The same text in each encoding, packing and line ending.
fn forms(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        gzip(text),
        gzip(utf16(&marked, u16::to_le_bytes)),
    ]
}

#[track_caller]
fn check_same(reference: &str, variants: impl IntoIterator<Item = Vec<u8>>) {
    let expected = Desk::new();
    expected.import(&[reference]);
    for variant in variants {
        let desk = Desk::new();
        desk.import(&[&variant]);
        assert_eq!(
            desk.tables(),
            expected.tables(),
            "{}",
            String::from_utf8_lossy(&variant)
        );
    }
}
