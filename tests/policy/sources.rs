//! Rules for what is said about a price's publisher.

use super::shelves::in_play;
use super::{repeats, rows};
use guess_the_price::table::LICENCES;
use guess_the_price::{Catalogue, Language, Source, is_web_link};
use std::collections::BTreeSet;

const MAX_LABEL: usize = 40;

/// These ask for no statement.
const FREE_TO_USE: [&str; 2] = [Source::NO_LICENCE, "public domain"];

pub fn ids(catalogue: &Catalogue) -> Vec<String> {
    let sources = repeats(catalogue.sources.iter().map(|source| source.id));
    let notes = repeats(catalogue.notes.iter().map(|note| note.id));
    sources
        .map(|id| format!("a second source {id}"))
        .chain(notes.map(|id| format!("a second note {id}")))
        .collect()
}

/// A card says whose price it asks for, in English and in the market's language.
pub fn labels(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = BTreeSet::new();
    let own_language = catalogue.market.language().unwrap_or(Language::English);
    for (product, question) in in_play(catalogue) {
        if let Some(price) = product.price_at(question.period)
            && !catalogue
                .label(price.source)
                .is_some_and(|label| label.has(own_language))
        {
            let (id, code) = (price.source.id, own_language.code());
            breaches.insert(format!("the source {id} needs a label_{code}"));
        }
    }
    for source in catalogue.sources {
        let label = catalogue.label(source).unwrap_or_default();
        let is_too_long = |language| label.get(language).chars().count() > MAX_LABEL;
        if Language::ALL.into_iter().any(is_too_long) {
            breaches.insert(format!(
                "a label of {} is over {MAX_LABEL} characters",
                source.id
            ));
        }
    }
    breaches.into_iter().collect()
}

pub fn licences(catalogue: &Catalogue) -> Vec<String> {
    let mut unmet: BTreeSet<&str> = catalogue
        .sources
        .iter()
        .map(|source| source.licence)
        .collect();
    unmet.retain(|licence| !FREE_TO_USE.contains(licence));
    for [licence, statement, link, ..] in rows(LICENCES) {
        if !statement.is_empty() && is_web_link(link) {
            unmet.remove(licence);
        }
    }
    let breach = |licence| format!("licences.tsv lacks the statement and link of {licence:?}");
    unmet.into_iter().map(breach).collect()
}
