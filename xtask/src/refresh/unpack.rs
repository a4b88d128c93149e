//! Takes the table out of a zip archive.

use anyhow::{Context, Result, bail, ensure};
use indicatif::DecimalBytes;
use std::io::{Cursor, Read};
use zip::ZipArchive;

const DAMAGED: &str = "the zip archive is damaged or cut short";

/// Anything but an archive is returned as it is.
pub fn table(body: Vec<u8>, limit: u64) -> Result<Vec<u8>> {
    if !body.starts_with(b"PK") {
        return Ok(body);
    }
    let mut archive = ZipArchive::new(Cursor::new(body)).context(DAMAGED)?;
    let mut names = Vec::new();
    for name in archive.file_names() {
        names.push(name.context(DAMAGED)?.into_owned());
    }
    let tables: Vec<&String> = names.iter().filter(|name| is_table(name)).collect();
    let [name] = tables[..] else {
        bail!("expected one table in the zip archive, which holds {names:?}");
    };
    let mut table = Vec::new();
    let member = archive.by_name(name).context(DAMAGED)?;
    member
        .take(limit + 1)
        .read_to_end(&mut table)
        .context(DAMAGED)?;
    ensure!(
        table.len() as u64 <= limit,
        "{name} unpacks to over {}; see --max-size",
        DecimalBytes(limit)
    );
    Ok(table)
}

/// Statistics Canada packs `18100245_MetaData.csv` beside `18100245.csv`.
fn is_table(name: &str) -> bool {
    let name = name.to_lowercase();
    name.ends_with(".csv") && !name.ends_with("_metadata.csv")
}
