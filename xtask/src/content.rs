//! What the markets and the languages add to the site, as `xtask/site/content.js` wants it.

use crate::process::root;
use crate::tables::{self, own_catalogue};
use crate::{pictures, preloads};
use anyhow::{Context, Result, anyhow};
use guess_the_price::{
    Catalogue, Language, Market, Rates, Remarks, World, bundle, daily_cards, game_pictures, pack,
    picture, words_by_name, words_file,
};
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use std::path::Path;

/// No product has these any more, but a player's quiz may.
const FORMER_PICTURES: &str = include_str!("../../assets/pictures/former.txt");

pub fn print() -> Result<()> {
    let catalogues = read_catalogues(&own_catalogue())?;
    let mut flags = Map::new();
    for market in Market::ALL {
        flags.insert(market.code().to_owned(), flag(market)?.into());
    }
    let world_text = crate::world::bundle();
    let world = World::read(world_text.clone()).map_err(|fault| anyhow!("world: {fault}"))?;
    let shelf_pictures = catalogues.iter().flat_map(Catalogue::pictures);
    let mut picture_names: BTreeSet<String> = shelf_pictures.chain(world.pictures()).collect();
    picture_names.extend(picture::FIRST_IN_PICKER.map(str::to_owned));
    picture_names.extend(FORMER_PICTURES.lines().map(str::to_owned));
    let content = json!({
        "catalogues": pack(&catalogues),
        "daily": daily_cards(&catalogues),
        "flags": flags,
        "gamePictures": pictures::sheets(&game_pictures().collect())?.concat(),
        "languages": languages(),
        "preloads": preloads::table(&catalogues),
        "rates": Rates::bundle(&catalogues),
        "remarks": remarks(&catalogues)?,
        "sheets": pictures::sheets(&picture_names)?,
        "world": world_text,
        "worldFlags": pictures::flag_sheet(&world.flags().collect())?,
    });
    println!("{content}");
    Ok(())
}

/// Prints the packed files of the tables in any folder, by their logical names.
pub fn print_packed(folder: &Path) -> Result<()> {
    println!("{}", json!(pack(&read_catalogues(folder)?)));
    Ok(())
}

fn read_catalogues(folder: &Path) -> Result<Vec<Catalogue>> {
    let read_table = |path: &str| tables::read_table(&folder.join(path)).ok();
    let mut catalogues = Vec::new();
    for market in Market::ALL {
        let code = market.code();
        // A market's folder may come before its prices.
        if read_table(&format!("{code}/prices.tsv")).is_some() {
            let catalogue = Catalogue::read(market, bundle(market, read_table));
            catalogues.push(catalogue.map_err(|fault| anyhow!("{code}: {fault}"))?);
        }
    }
    Ok(catalogues)
}

/// The cashier's lines, by language.
fn remarks(catalogues: &[Catalogue]) -> Result<Map<String, Value>> {
    let mut files = Map::new();
    for language in Language::ALL {
        let code = language.code();
        let table =
            tables::read_table(&root().join(format!("assets/languages/{code}/remarks.tsv")))?;
        let file = Remarks::file(language, &table, catalogues);
        files.insert(code.to_owned(), file.into());
    }
    Ok(files)
}

/// As a picture, since Windows has no flag emoji.
fn flag(market: Market) -> Result<String> {
    let flag = pictures::flag(market.flag());
    let flag = flag.with_context(|| format!("{}/market.tsv", market.code()))?;
    Ok(flag.to_string())
}

/// English comes first: the shell gives the first to a browser that speaks none of them.
fn languages() -> Vec<Value> {
    let mut languages = Language::ALL;
    languages.sort_by_key(|language| *language != Language::English);
    languages.into_iter().map(language).collect()
}

/// `shell/types.d.ts` describes what the shell reads of this.
fn language(language: Language) -> Value {
    let file = words_file(language);
    let words: Value =
        serde_json::from_str(words_by_name(language)).expect("the build has checked the file");
    json!({
        "code": language.code(),
        "otherCodes": language.other_codes(),
        "direction": language.direction(),
        "file": file,
        "description": words["shell_description"],
        "noScript": words["shell_no_script"],
        "words": {
            "name": words["app_name"],
            "unsupported": { "title": words["shell_unsupported_title"], "text": words["shell_unsupported_text"] },
            "load": { "title": words["shell_load_title"], "text": words["shell_load_text"] },
            "outdated": { "title": words["outdated_title"], "text": words["outdated_text"] },
            "crash": { "title": words["shell_crash_title"], "text": words["shell_crash_text"] },
            "retry": words["shell_retry"],
            "update": words["update"],
            "reload": words["shell_reload"],
            "backToStart": words["shell_back_to_start"],
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_market_has_a_flag_of_its_own() {
        let flags = BTreeSet::from(Market::ALL.map(|market| flag(market).unwrap()));
        assert_eq!(flags.len(), Market::ALL.len());
        assert!(flags.iter().all(|svg| svg.starts_with("<svg")));
    }

    #[test]
    fn every_language_is_shipped_and_english_is_first() {
        let languages = languages();
        assert_eq!(languages.len(), Language::ALL.len());
        assert_eq!(languages[0]["code"], "en");
        assert_eq!(languages[0]["words"]["name"], "Guess the Price");
        for name in ["description", "noScript", "words"] {
            assert!(!languages[0][name].to_string().contains("null"), "{name}");
        }
    }
}
