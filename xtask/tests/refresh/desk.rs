//! A made-up catalogue, made-up publishers, and the command that is run between them.

use crate::server::{Reply, Server};
use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const CONTACT: &str = "tester@example.org";

/// Each file's source, format and fixture. It is served under its format's name.
const FILES: [(&str, &str, &str); 9] = [
    ("bls-prices", "bls-prices", "files/ap.data.0.Current"),
    ("bls-index", "bls-index", "served/cu.data.1.AllItems"),
    ("statcan", "statcan", "served/18100245.csv"),
    ("ons", "ons-items", "files/metadata.csv"),
    ("ons", "ons-prices", "files/avgprice.csv"),
    ("big-mac", "big-mac", "served/big-mac-source-data-v2.csv"),
    ("fed", "fed", "served/monthly.csv"),
    ("ecb", "ecb", "served/eurofxref-hist.csv"),
    ("bis", "bis", "served/WS_LONG_CPI.csv"),
];

pub struct Desk {
    folder: TempDir,
    pub server: Server,
}

pub struct Run {
    pub succeeded: bool,
    /// The report, then standard error.
    pub text: String,
}

impl Run {
    #[track_caller]
    pub fn says(&self, words: &str) {
        assert!(self.text.contains(words), "no {words:?} in:\n{}", self.text);
    }
}

/// A path in the repository.
pub fn own(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

pub fn fixture(format: &str) -> String {
    let (.., path) = FILES.iter().find(|file| file.1 == format).unwrap();
    fs::read_to_string(own("xtask/tests/fixtures").join(path)).unwrap()
}

pub fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        archive
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// `text`, packed as its publisher packs it.
pub fn packed(format: &str, text: &str) -> Vec<u8> {
    match format {
        "statcan" => zip(&[
            ("18100245.csv", &format!("\u{feff}{text}")),
            ("18100245_MetaData.csv", "\"Cube Title\"\n\"Made up\"\n"),
        ]),
        "ecb" => zip(&[("eurofxref-hist.csv", text)]),
        _ => text.into(),
    }
}

/// The tables in `folder` and below, by their paths under it.
pub fn tables_in(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut tables = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (path, name) = (entry.path(), PathBuf::from(entry.file_name()));
        if path.is_dir() {
            let inner = tables_in(&path).into_iter();
            tables.extend(inner.map(|(path, text)| (name.join(path), text)));
        } else if name != Path::new(".lock") {
            tables.insert(name, fs::read_to_string(path).unwrap());
        }
    }
    tables
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self {
            folder: TempDir::new().unwrap(),
            server: Server::start(),
        };
        let mut addresses = "source\tformat\tsince\taddress\tdocumentation\treminder\n".to_owned();
        for (source, format, _) in FILES {
            let since = if source == "ons" { "" } else { "2025-01" };
            let address = desk.server.url(format);
            addresses += &format!(
                "{source}\t{format}\t{since}\t{address}\tthe {source} manual\tcredit {source}\n"
            );
            desk.server
                .serve(format, Reply::File(packed(format, &fixture(format))));
        }
        desk.write("addresses.tsv", &addresses);

        desk.copy("xtask/tests/fixtures/refreshed", "catalogue");
        desk.copy("assets/world", "world");
        for table in ["world/prices.tsv", "world/rates.tsv"] {
            desk.write(
                table,
                desk.read(table).split_inclusive('\n').next().unwrap(),
            );
        }
        desk
    }

    /// From the repository to the desk.
    pub fn copy(&self, from: &str, to: &str) {
        for (path, text) in tables_in(&own(from)) {
            self.write(Path::new(to).join(path), &text);
        }
    }

    pub fn write(&self, path: impl AsRef<Path>, text: &str) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.folder.path().join(path)).unwrap()
    }

    pub fn tables(&self) -> BTreeMap<PathBuf, String> {
        tables_in(self.folder.path())
    }

    pub fn refresh(&self, arguments: &str) -> Run {
        self.run(&format!("--world world {arguments}"), CONTACT)
    }

    /// Always with the desk's own addresses and catalogue. `contact` goes in the environment.
    pub fn run(&self, arguments: &str, contact: &str) -> Run {
        let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .args([
                "refresh",
                "--addresses",
                "addresses.tsv",
                "--catalogue",
                "catalogue",
            ])
            .args(arguments.split_whitespace())
            .env("REFRESH_CONTACT", contact)
            .current_dir(self.folder.path())
            .output()
            .unwrap();
        Run {
            succeeded: output.status.success(),
            text: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        }
    }
}
