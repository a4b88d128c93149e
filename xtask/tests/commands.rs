//! The data commands, run as a person runs them.

use std::path::Path;
use std::process::{Command, Output};

fn xtask(arguments: &str) -> Output {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    Command::new(env!("CARGO_BIN_EXE_xtask"))
        .args(arguments.split(' '))
        .current_dir(fixtures)
        .output()
        .unwrap()
}

/// The data policy's check of emoji. It is here because only the build has Noto's.
#[test]
fn every_picture_of_the_catalogue_is_a_drawing_or_an_emoji() {
    let output = xtask("content");
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn import_finds_files_from_the_current_folder() {
    let output =
        xtask("import files/metadata.csv files/avgprice.csv --catalogue catalogue --dry-run");
    assert!(
        String::from_utf8_lossy(&output.stdout).starts_with("uk: 7 added"),
        "{output:?}"
    );
}

#[test]
fn a_refusal_names_the_file_and_fails() {
    let output = xtask("import no-such-file.csv --dry-run");
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("nothing was imported: no-such-file.csv")
    );
}
