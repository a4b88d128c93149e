//! A language's words, with their blanks, plurals and lists.

use super::{PluralRule, Words};
use crate::domain::Language;
use std::ops::Deref;

/// A language, as one region writes it. It derefs to its [`Words`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    pub language: Language,
    pub(super) swaps_marks: bool,
    pub(super) has_regional_words: bool,
    /// 0 for Monday to 6 for Sunday.
    pub first_weekday: i32,
}

impl Deref for Locale {
    type Target = Words;

    fn deref(&self) -> &Words {
        &Words::of(self.language)[usize::from(self.has_regional_words)]
    }
}

/// Puts `values` in the blanks `{0}`, `{1}`… A value is never searched for blanks itself.
pub fn fill(template: &str, values: &[&str]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (blank, rest) = piece.split_once('}').unwrap_or(("", piece));
        let value = blank
            .parse()
            .ok()
            .and_then(|index: usize| values.get(index));
        text += value.unwrap_or(&"");
        text += rest;
    }
    text
}

impl Locale {
    /// Fills a word whose forms are parted by `|` with a count.
    pub(crate) fn plural(self, template: &str, count: usize) -> String {
        let form = self.form(template, Some(count));
        fill(form, &[&self.number(count as i64)])
    }

    /// A fraction has no count, and takes the last form.
    pub(super) fn form(self, template: &str, count: Option<usize>) -> &str {
        let forms: Vec<&str> = template.split('|').collect();
        let rule = PluralRule::parse(self.language.plural_rule());
        let chosen = rule
            .zip(count)
            .and_then(|(rule, count)| forms.get(rule.form_for(count)));
        chosen.or(forms.last()).unwrap_or(&template)
    }

    /// Joins texts that may be in another language, such as a name that fell back to English, so
    /// that each keeps its own order in a line that runs right to left.
    pub(crate) fn join(self, texts: &[&str], separator: &str) -> String {
        let apart = |text: &&str| {
            if self.language.is_right_to_left() {
                self.isolate(text)
            } else {
                (*text).to_owned()
            }
        };
        texts.iter().map(apart).collect::<Vec<_>>().join(separator)
    }

    /// "A, B and C"
    pub(crate) fn list(self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [first, last] => fill(self.list_end, &[first, last]),
            [first, rest @ ..] => fill(self.list_start, &[first, &self.list(rest)]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_text_is_never_taken_for_a_blank() {
        assert_eq!(fill("{0} and {1}", &["{1}", "Bo"]), "{1} and Bo");
    }

    #[test]
    fn each_language_counts_by_its_own_rule() {
        assert_eq!(
            [1, 2].map(|count| Locale::of(Language::English).plural("{0} day|{0} days", count)),
            ["1 day", "2 days"]
        );
        let hebrew = |count| Locale::of(Language::Hebrew).plural("יום|יומיים|{0} ימים", count);
        assert_eq!([1, 2, 3].map(hebrew), ["יום", "יומיים", "3 ימים"]);
        assert_eq!(Locale::of(Language::Turkish).plural("{0} tur", 1), "1 tur");
    }

    #[test]
    fn english_keeps_its_order_inside_a_hebrew_line() {
        let line = |language| Locale::of(language).join(&["1 ride", "2012"], " · ");
        assert_eq!(line(Language::English), "1 ride · 2012");
        assert_eq!(
            line(Language::Hebrew),
            "\u{2068}1 ride\u{2069} · \u{2068}2012\u{2069}"
        );
    }

    #[test]
    fn lists_are_joined_as_people_say_them() {
        let names = ["Ada", "Bo", "Cem", "Dan"].map(String::from);
        let english = |count| Locale::of(Language::English).list(&names[..count]);
        assert_eq!(
            [0, 1, 2, 4].map(english),
            ["", "Ada", "Ada and Bo", "Ada, Bo, Cem and Dan"]
        );
        assert_eq!(
            Locale::of(Language::Turkish).list(&names[..3]),
            "Ada, Bo ve Cem"
        );
    }
}
