//! The picture for an item's name. Where there is doubt it gives none, and the item keeps its tag.

use super::vocabulary::{Thing, VOCABULARIES, Vocabulary, main_words};
use crate::catalogue::search::Name;
use crate::catalogue::{Catalogue, is_emoji};
use crate::domain::Language;
use unicode_segmentation::UnicodeSegmentation;

/// An emoji in the name, else the picture of the thing that it names, else that of a product with
/// that very name. `shown` is the app's language.
pub fn suggest_picture(catalogues: &[&Catalogue], name: &str, shown: Language) -> String {
    let words = main_words(name);
    let emoji = name.graphemes(true).find(|character| is_emoji(character));
    let picture = emoji
        .or_else(|| Some(thing_named(name, &words, shown)?.picture))
        .or_else(|| picture_of_product(catalogues, &words));
    picture.unwrap_or_default().to_owned()
}

/// A list may be in any language, whatever the app's is, so the name is read in each that it may be in.
fn thing_named(name: &str, words: &[String], shown: Language) -> Option<&'static Thing> {
    let is_evident = |language: &Vocabulary| language.is_evident_in(name, words);
    let is_any_evident = VOCABULARIES.iter().any(is_evident);
    let languages = VOCABULARIES.iter();
    let readings = languages.filter_map(|language| {
        let thing = language.head_of(words)?;
        let is_shared = is_shared_with_other_order(thing, language);
        let is_likely = if is_any_evident {
            is_evident(language)
        } else {
            // "Pizza cutter" is no Spanish name for a pizza.
            !(language.is_head_first && is_shared && language.count_telling(words) > 1)
        };
        // A Turk's "pasta" is a cake.
        let is_shown = language.code == shown.code();
        is_likely.then_some((thing, (thing.words.len(), !is_shared, is_shown)))
    });
    // Of equals, the first language's.
    let best = readings.rev().max_by_key(|&(_, strength)| strength);
    let brand = || VOCABULARIES.iter().find_map(|it| it.brand_in(words));
    best.map(|(thing, _)| thing).or_else(brand)
}

/// Whether its word is also one of a language that puts the head at the other end.
fn is_shared_with_other_order(thing: &Thing, language: &Vocabulary) -> bool {
    let mut others = VOCABULARIES.iter();
    thing.words.len() == 1
        && others.any(|other| {
            other.is_head_first != language.is_head_first && other.head_of(&thing.words).is_some()
        })
}

fn picture_of_product(catalogues: &[&Catalogue], words: &[String]) -> Option<&'static str> {
    let is_same = |(one, other): (&String, &String)| {
        (VOCABULARIES.iter()).any(|it| it.is_form_of(one, other) || it.is_form_of(other, one))
    };
    let first = words.first()?;
    let is_named = |name: &Name| {
        // Its words are folded already, which spares doing that to thousands of names at each key.
        name.words.first().is_some_and(|it| is_same((it, first))) && {
            let title = main_words(name.text);
            title.len() == words.len() && title.iter().zip(words).all(is_same)
        }
    };
    let products = catalogues.iter().flat_map(|catalogue| &catalogue.products);
    products
        .filter(|product| product.search_names().iter().any(is_named))
        .find_map(|product| product.own_picture)
}
