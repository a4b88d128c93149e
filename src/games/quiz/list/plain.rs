//! Undoes what chats, web pages and word processors do to copied text.

use crate::domain::is_invisible;

const LINE_BREAKS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

pub fn lines_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(LINE_BREAKS))
}

/// True also for a spreadsheet's empty row, a rule of dashes, and a chat's code fence.
pub fn is_blank(line: &str) -> bool {
    let is_fence = |language: &str| language.chars().all(|letter| letter.is_ascii_lowercase());
    let is_filler = |character: char| {
        character.is_whitespace()
            || is_invisible(character)
            || ",;|\"-=_:\u{1a}".contains(character)
    };
    line.trim_end().strip_prefix("```").is_some_and(is_fence) || line.chars().all(is_filler)
}

/// With a line feed after every line, ordinary spaces, and nothing invisible.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len() + 1);
    for line in lines_of(text) {
        let line = if is_blank(line) {
            line
        } else {
            line.trim_matches('`')
        };
        // Some pages make every space a no-break one. Among ordinary ones, it groups thousands.
        let may_group = line.contains([' ', '\t']);
        for (place, character) in line.char_indices() {
            let after = &line[place + character.len_utf8()..];
            match character {
                '\t' => plain.push(character),
                // Emoji and Persian words are spelt with these.
                '\u{200c}' | '\u{200d}' if plain.ends_with(|last: char| !last.is_ascii()) => {
                    plain.push(character);
                }
                _ if character.is_whitespace() => {
                    let is_in_number =
                        plain.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
                    let groups = is_in_number && (may_group || character != '\u{a0}');
                    plain.push(if groups { character } else { ' ' });
                }
                _ if is_invisible(character) || character.is_control() => {}
                _ => plain.push(character),
            }
        }
        plain.push('\n');
    }
    plain
}

/// Runs of letters and digits, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let lower_case = lower_case(text);
    let words = lower_case.split(|character: char| !character.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// With one `i` for Turkish's two, and one kind of quote for Hebrew's abbreviations.
pub fn lower_case(text: &str) -> String {
    let text = text.replace(['İ', 'ı'], "i").replace(['״', '”'], "\"");
    text.to_lowercase()
}

/// `known` is a list of words with spaces between them.
pub fn is_among(word: &str, known: &str) -> bool {
    known.split(' ').any(|known| known == word)
}

pub fn has_digit(text: &str) -> bool {
    text.chars().any(char::is_numeric)
}

pub fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}
