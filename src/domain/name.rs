//! Players' names.

use unicode_segmentation::UnicodeSegmentation;

/// In characters as a reader counts them: an accent, a flag or a family of emoji makes one.
pub const MAX_LENGTH: usize = 24;

/// More accents than this on one letter are a tower, which would draw over the page.
const MAX_ACCENTS: usize = 3;
/// No emoji or syllable takes more code points.
const MAX_CODE_POINTS: usize = 12;

/// The first [`MAX_LENGTH`] characters. A tower of accents ends the name.
pub fn clip(text: &str) -> &str {
    clip_to(text, MAX_LENGTH)
}

pub fn clip_to(text: &str, length: usize) -> &str {
    let mut end = 0;
    for character in text.graphemes(true).take(length) {
        let kept = without_tower(character);
        end += kept.len();
        if kept != character {
            break;
        }
    }
    &text[..end]
}

fn without_tower(character: &str) -> &str {
    let mut accents = 0;
    for (count, (place, code_point)) in character.char_indices().enumerate() {
        accents += usize::from(is_accent(code_point));
        if accents > MAX_ACCENTS || count == MAX_CODE_POINTS {
            return &character[..place];
        }
    }
    character
}

/// The marks that stack on any letter, and Thai's, which stack too.
fn is_accent(code_point: char) -> bool {
    matches!(
        code_point,
        '\u{300}'..='\u{36f}'
            | '\u{483}'..='\u{489}'
            | '\u{e47}'..='\u{e4e}'
            | '\u{1ab0}'..='\u{1aff}'
            | '\u{1dc0}'..='\u{1dff}'
            | '\u{20d0}'..='\u{20ff}'
            | '\u{fe20}'..='\u{fe2f}'
    )
}

/// Line breaks, and the marks that would turn the text around a name.
fn is_control(code_point: char) -> bool {
    matches!(code_point, '\0'..='\u{1f}' | '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// What is stored: one clipped line with no control characters.
pub fn tidy(typed: &str) -> String {
    tidy_line(typed, MAX_LENGTH)
}

/// What two spellings of one name have in common. Turkish has two `i`s, and phones mix them up.
pub fn folded(name: &str) -> String {
    let lower_case = name.to_lowercase().replace('ı', "i");
    // The lower case of `İ` keeps its dot as a mark of its own.
    lower_case.replace("i\u{307}", "i")
}

pub fn is_same(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}

/// Anything that a player wrote, as one line of at most `length` characters.
pub fn tidy_line(typed: &str, length: usize) -> String {
    let line = typed.replace(is_control, "");
    let line: String = line.trim().graphemes(true).map(without_tower).collect();
    clip_to(&line, length).to_owned()
}

/// The names of a party or a room, all different. A blank takes its seat's name, and a namesake a number.
pub fn seat(typed: &[String], default: &dyn Fn(usize) -> String) -> Vec<String> {
    let or_default = |(seat, typed): (usize, &String)| match tidy(typed) {
        name if name.is_empty() => default(seat),
        name => name,
    };
    let mut names: Vec<String> = typed.iter().enumerate().map(or_default).collect();
    for seat in 0..names.len() {
        let is_among = |names: &[String], name: &str| names.iter().any(|it| is_same(it, name));
        if is_among(&names[..seat], &names[seat]) {
            let mut numbered = (2..).map(|number| format!("{} {number}", names[seat]));
            names[seat] = numbered
                .find(|name| !is_among(&names, name))
                .unwrap_or_default();
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everyone_at_a_party_has_a_name_of_their_own() {
        let typed = ["Ada", " ", "Ada "].map(String::from);
        assert_eq!(
            seat(&typed, &|seat| format!("Seat {seat}")),
            ["Ada", "Seat 1", "Ada 2"]
        );
    }

    #[test]
    fn names_are_counted_as_a_reader_counts_them() {
        for character in ["a", "ğ", "名", "e\u{301}", "कि", "👩🏽‍🚀"] {
            assert_eq!(clip(&character.repeat(30)), character.repeat(24));
        }
    }

    #[test]
    fn a_numbered_name_is_not_one_that_somebody_typed() {
        let typed = ["Ada", "Ada 2", "Ada"].map(String::from);
        assert_eq!(seat(&typed, &|_| String::new()), ["Ada", "Ada 2", "Ada 3"]);
    }

    #[test]
    fn a_name_never_ends_in_half_a_flag_or_holds_a_tower_of_accents() {
        let letters = "a".repeat(23);
        assert_eq!(clip(&format!("{letters}🇹🇷🇮🇱")), format!("{letters}🇹🇷"));
        let tower = format!("Ze{}ynep", "\u{301}".repeat(400));
        assert_eq!(clip(&tower), "Ze\u{301}\u{301}\u{301}");
        assert_eq!(tidy(&tower), "Ze\u{301}\u{301}\u{301}ynep");
    }

    #[test]
    fn a_name_stays_text() {
        for (typed, expected) in [
            ("  Ada ", "Ada"),
            ("<b>x</b>", "<b>x</b>"),
            (" \u{200b}\t", ""),
            ("a\u{202e}b\n", "ab"),
        ] {
            assert_eq!(tidy(typed), expected);
        }
    }
}
