//! Turns the folders in `assets/catalogue` and `assets/languages` into Rust, so that a market or a
//! language is data, and a mistake in one fails the build.

mod facts;
mod languages;
mod markets;
#[path = "../src/text/plural.rs"]
#[allow(
    dead_code,
    reason = "the build only checks a rule, and the app applies it"
)]
mod plural;
mod words;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

/// A failure is a message for whoever edits the folders.
type Outcome<T> = Result<T, String>;

fn main() -> ExitCode {
    match generate() {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn generate() -> Outcome<()> {
    if env::var_os("CARGO_FEATURE_SPLIT").is_some() {
        // The splitter follows these to see which part needs what.
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    let languages = languages::read(Path::new("assets/languages"))?;
    let markets = markets::read(Path::new("assets/catalogue"))?;
    let english = words::check(&languages)?;

    write("language.rs", &languages::code(&languages)?)?;
    write("market.rs", &markets::market_code(&markets, &languages)?)?;
    write("currency.rs", &markets::currency_code(&markets)?)?;
    write("words.rs", &words::code(english, &languages))?;
    for language in &languages {
        let code = &language.facts.code;
        write(&format!("words-{code}.json"), &words::file(language))?;
        write(
            &format!("named-{code}.json"),
            &serde_json::json!(language.words).to_string(),
        )?;
    }
    Ok(())
}

/// Leaves an unchanged file alone.
fn write(name: &str, text: &str) -> Outcome<()> {
    let folder = env::var("OUT_DIR").map_err(|error| error.to_string())?;
    let path = Path::new(&folder).join(name);
    if fs::read_to_string(&path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))
}
