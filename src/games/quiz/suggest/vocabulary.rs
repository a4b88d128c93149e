//! Finds the thing that a name is about, in one language.
//!
//! That is its head: the last noun in English and Turkish, and the first in Hebrew and Spanish. So a
//! "school bus" is a bus, and a "funda de móvil" is no phone.

use crate::catalogue::fold;
use crate::domain::Language;
use std::sync::LazyLock;

const TABLE: &str = include_str!("../../../../assets/pictures/names.tsv");

/// One for each language that has a column in the table.
pub static VOCABULARIES: LazyLock<Vec<Vocabulary>> =
    LazyLock::new(|| Language::ALL.into_iter().filter_map(read).collect());

#[derive(Default)]
pub struct Vocabulary {
    /// Of its language.
    pub code: &'static str,
    pub is_head_first: bool,
    /// Those that the other languages lack.
    letters: String,
    /// Such as "for" and "with". What follows one is never the head.
    links: Vec<String>,
    /// The end of a word as the table has it, and what that may become, as in a plural.
    endings: Vec<(String, String)>,
    /// Amounts, packs and colours, which do not change what a thing is.
    plain: Vec<String>,
    things: Vec<Thing>,
}

pub struct Thing {
    /// From the head outwards.
    pub words: Vec<String>,
    /// Empty for a thing that would otherwise be taken for another.
    pub picture: &'static str,
    place: Place,
}

/// Where a thing's words must stand in a name.
#[derive(PartialEq)]
enum Place {
    Head,
    /// With none but plain words.
    Alone,
    /// It is a brand, and counts if the head is unknown.
    Anywhere,
}

/// The words of a name that is not cut short by a comma or a bracket, less its numbers.
pub fn main_words(name: &str) -> Vec<String> {
    let main = name.split([',', '(', '–', '—']).next().unwrap_or(name);
    let mut words = fold::words(main.split(" - ").next().unwrap_or(main));
    words.retain(|word| word.chars().all(char::is_alphabetic));
    words
}

impl Vocabulary {
    /// Whether the name has a letter or a link that only this language has.
    pub fn is_evident_in(&self, name: &str, words: &[String]) -> bool {
        name.chars().any(|letter| self.letters.contains(letter))
            || words.iter().any(|word| self.links.contains(word))
    }

    /// The thing with the most words at the head of a name.
    pub fn head_of(&self, words: &[String]) -> Option<&Thing> {
        let words = self.outwards(words);
        let is_alone = |thing: &Thing| self.count_telling(&words) <= thing.words.len();
        let plain_words = words.iter().take_while(|word| self.is_plain(word)).count();
        (0..=plain_words).find_map(|skipped| {
            let fitting = self.things.iter().filter(|thing| {
                self.starts_with(&words[skipped..], thing)
                    && (thing.place != Place::Alone || is_alone(thing))
            });
            fitting.max_by_key(|thing| thing.words.len())
        })
    }

    pub fn brand_in(&self, words: &[String]) -> Option<&Thing> {
        let words = self.outwards(words);
        let mut brands = self.things.iter().filter(|it| it.place == Place::Anywhere);
        brands.find(|brand| words.contains(&brand.words[0]))
    }

    pub fn count_telling(&self, words: &[String]) -> usize {
        words.iter().filter(|word| !self.is_plain(word)).count()
    }

    fn is_plain(&self, word: &str) -> bool {
        self.plain.iter().any(|plain| plain == word)
    }

    /// From the head outwards.
    fn outwards(&self, words: &[String]) -> Vec<String> {
        let is_no_link = |word: &&String| !self.links.contains(word);
        if self.is_head_first {
            words.iter().filter(is_no_link).cloned().collect()
        } else {
            let before_link = words.iter().take_while(is_no_link).count();
            words[..before_link].iter().rev().cloned().collect()
        }
    }

    fn starts_with(&self, words: &[String], thing: &Thing) -> bool {
        let mut pairs = words.iter().zip(&thing.words);
        words.len() >= thing.words.len() && pairs.all(|(word, known)| self.is_form_of(word, known))
    }

    pub fn is_form_of(&self, word: &str, known: &str) -> bool {
        let is_inflected = |(from, to): &(String, String)| {
            let stem = known.strip_suffix(from.as_str());
            stem.and_then(|stem| word.strip_prefix(stem)) == Some(to)
        };
        word == known || self.endings.iter().any(is_inflected)
    }

    fn add(&mut self, picture: &'static str, entry: &str) {
        let place = match entry.chars().next() {
            Some('=') => Place::Alone,
            Some('*') => Place::Anywhere,
            _ => Place::Head,
        };
        let words = self.outwards(&fold::words(entry));
        if !words.is_empty() {
            self.things.push(Thing {
                words,
                picture,
                place,
            });
        }
    }
}

/// The table's rows, the header first, as their cells.
pub fn rows() -> impl Iterator<Item = Vec<&'static str>> {
    let lines = TABLE.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect())
}

fn read(language: Language) -> Option<Vocabulary> {
    let mut rows = rows();
    let column = rows.next()?.iter().position(|&it| it == language.code())?;
    let folded = |text: &str| fold::words(text).concat();
    let mut vocabulary = Vocabulary {
        code: language.code(),
        ..Vocabulary::default()
    };
    for row in rows {
        let cell = row.get(column).copied().unwrap_or_default();
        match row[0] {
            "(head)" => vocabulary.is_head_first = cell == "first",
            "(letters)" => vocabulary.letters = cell.replace(',', ""),
            "(links)" => vocabulary.links = fold::words(cell),
            "(plain)" => vocabulary.plain = fold::words(cell),
            "(endings)" => {
                let endings = cell.split(',').filter_map(|it| it.split_once('>'));
                vocabulary.endings = endings.map(|(a, b)| (folded(a), folded(b))).collect();
            }
            picture => cell.split(',').for_each(|it| vocabulary.add(picture, it)),
        }
    }
    Some(vocabulary)
}
