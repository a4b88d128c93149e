//! Finds products by name or model, in every language, whatever the case and accents.

use super::typo::Typo;
use super::{Catalogue, NoteKind, Product, fold, typo};
use crate::domain::Language;

/// With fewer letters, one typo would match nearly everything.
const MIN_LETTERS_FOR_TYPO: usize = 3;
/// A short word that is found was meant: beef is not beer. A longer one may well have changed its
/// ending, as `ekmek` does in `ekmeği`.
const MIN_LETTERS_BESIDE_EXACT: usize = 5;

pub type Found<'a> = (&'a Catalogue, &'a Product);

pub struct Matches<'a> {
    pub products: Vec<Found<'a>>,
    /// Even the best of them is one typo away.
    pub forgiven: bool,
}

/// How closely a word of the query fits a product. Best first. "Other" is in a language that is
/// not on screen, where the player cannot see why it matches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Start,
    OtherWhole,
    /// Words typed with no space between them, as in `hotdog`.
    Joined,
    Slip,
    Inside,
    OtherStart,
    OtherJoined,
    WholeWithTypo,
    OtherSlip,
    StartWithTypo,
    OtherWithTypo,
    OtherInside,
}

impl Fit {
    fn is_typo(self) -> bool {
        self == Self::Slip || (Self::WholeWithTypo..=Self::OtherWithTypo).contains(&self)
    }

    /// Whether the word was surely meant as typed. Letters inside a word may be there by chance.
    fn is_sure(self) -> bool {
        self <= Self::OtherWhole
    }
}

/// Every word of the query must match, and one of them may be a letter out. The closest come first.
pub fn search<'a>(among: &[Found<'a>], query: &str, shown: Language) -> Matches<'a> {
    let query = fold::words(query);
    let mut matches = Vec::new();
    for &(catalogue, product) in among {
        if let Some(fit) = fit_of_query(product.search_names(), &query, shown) {
            matches.push((fit, (catalogue, product)));
        }
    }
    matches.sort_by_key(|(fit, _)| fit.worst);

    let best = matches.first().map(|&(fit, _)| fit);
    if best.is_some_and(|fit| fit.worst.is_sure()) {
        matches.retain(|(fit, _)| fit.typo_in.is_none_or(|word| !is_short(word)));
    }
    Matches {
        products: matches.into_iter().map(|(_, found)| found).collect(),
        forgiven: best.is_some_and(|fit| fit.typo_in.is_some()),
    }
}

fn is_short(word: &str) -> bool {
    word.chars().count() < MIN_LETTERS_BESIDE_EXACT
}

#[derive(Clone, Copy)]
struct QueryFit<'a> {
    /// A query fits as well as its worst word.
    worst: Fit,
    typo_in: Option<&'a str>,
}

fn fit_of_query<'a>(names: &[Name], query: &'a [String], shown: Language) -> Option<QueryFit<'a>> {
    let (mut worst, mut typo_in) = (Fit::Whole, None);
    for typed in query {
        let allows_typo = typo_in.is_none() && typed.chars().count() >= MIN_LETTERS_FOR_TYPO;
        let fits = names
            .iter()
            .filter_map(|name| name.fit(typed, shown, allows_typo));
        let fit = fits.min()?;
        if fit.is_typo() {
            typo_in = Some(typed.as_str());
        }
        worst = worst.max(fit);
    }
    Some(QueryFit { worst, typo_in })
}

/// One of a product's names or models.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: &'static str,
    /// Those in which the product is called this.
    languages: Vec<Language>,
    /// Folded, and in their order.
    pub words: Vec<String>,
}

impl Name {
    fn fit(&self, typed: &str, shown: Language, allows_typo: bool) -> Option<Fit> {
        let is_shown = self.languages.contains(&shown);
        let either = |own, other| if is_shown { own } else { other };
        let exact = |place: usize| {
            let word = &self.words[place];
            if word == typed {
                Some(either(Fit::Whole, Fit::OtherWhole))
            } else if word.starts_with(typed) {
                Some(either(Fit::Start, Fit::OtherStart))
            } else if start_when_joined(&self.words[place..], typed) {
                Some(either(Fit::Joined, Fit::OtherJoined))
            } else {
                let is_inside = word.contains(typed);
                is_inside.then(|| either(Fit::Inside, Fit::OtherInside))
            }
        };
        let near = |word: &String| {
            Some(match typo::between(typed, word)? {
                Typo::Slip => either(Fit::Slip, Fit::OtherSlip),
                Typo::InWholeWord => either(Fit::WholeWithTypo, Fit::OtherWithTypo),
                Typo::InStart => either(Fit::StartWithTypo, Fit::OtherWithTypo),
            })
        };
        let exact = (0..self.words.len()).filter_map(exact).min();
        let forgivable = self
            .words
            .iter()
            .filter(|word| allows_typo && !word.contains(typed));
        forgivable.filter_map(near).chain(exact).min()
    }
}

fn start_when_joined(words: &[String], typed: &str) -> bool {
    words.split_first().is_some_and(|(first, others)| {
        let rest = typed.strip_prefix(first.as_str());
        first.starts_with(typed) || rest.is_some_and(|rest| start_when_joined(others, rest))
    })
}

impl Product {
    /// They are worked out at the first search.
    pub(crate) fn search_names(&self) -> &[Name] {
        self.search_names.get_or_init(|| {
            let mut names: Vec<Name> = Vec::new();
            let mut add = |text, language: Option<Language>| match names
                .iter_mut()
                .find(|name| name.text == text)
            {
                Some(name) => name.languages.extend(language),
                None => names.push(Name {
                    text,
                    languages: Vec::from_iter(language),
                    words: fold::words(text),
                }),
            };
            let models = self.prices.iter();
            let models = models.filter_map(|price| price.note(NoteKind::Variant));
            for text in models.chain([self.name]) {
                for language in Language::ALL {
                    add(text.get(language), Some(language));
                }
            }
            add(self.local_name, None);
            names
        })
    }

    pub(crate) fn has_history(&self) -> bool {
        self.prices.len() > 1
    }
}
