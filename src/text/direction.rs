//! Keeps a name in its own reading order, whatever the line around it.

use super::Locale;

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

impl Locale {
    /// A browser goes by the first letter, and so takes `2 x 40 יחידות` for English.
    fn runs_right_to_left(self, text: &str) -> bool {
        let letters = || text.chars().filter(|character| character.is_alphabetic());
        let count = letters().filter(|&letter| is_right_to_left(letter)).count();
        count > 0 && (self.language.is_right_to_left() || 2 * count > letters().count())
    }

    /// The value of `dir` for an element that holds `text`.
    pub(crate) fn direction_of(self, text: &str) -> &'static str {
        match self.runs_right_to_left(text) {
            true => "rtl",
            false if text.is_empty() => self.language.direction(),
            false => "ltr",
        }
    }

    /// Keeps a name from reordering its line, or being reordered by it.
    pub(crate) fn isolate(self, text: &str) -> String {
        let start = if self.runs_right_to_left(text) {
            '\u{2067}'
        } else {
            '\u{2068}'
        };
        format!("{start}{text}\u{2069}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Language;

    #[test]
    fn a_text_runs_as_its_reader_would_read_it() {
        for (text, in_hebrew, in_english) in [
            ("2 x 40 יחידות", "rtl", "rtl"),
            ("Samsung Galaxy טלפון", "rtl", "ltr"),
            ("חלב", "rtl", "rtl"),
            ("Big Mac", "ltr", "ltr"),
            ("2 x 40", "ltr", "ltr"),
            ("", "rtl", "ltr"),
        ] {
            let direction = |language| Locale::of(language).direction_of(text);
            assert_eq!(direction(Language::Hebrew), in_hebrew, "{text}");
            assert_eq!(direction(Language::English), in_english, "{text}");
        }
    }

    /// An isolate around other isolates has no letter of its own, and so runs left to right.
    #[test]
    fn no_word_isolates_a_list_of_isolated_names() {
        for language in Language::ALL {
            assert!(
                !Locale::of(language)
                    .did_you_know_text
                    .contains("\u{2068}{0}")
            );
        }
    }
}
