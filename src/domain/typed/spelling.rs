//! Undoes the differences between keyboards.

/// In lower case, with other scripts' digits and marks as ASCII, and nothing invisible.
pub(super) fn plain(text: &str) -> String {
    text.chars()
        .filter_map(plain_character)
        .flat_map(char::to_lowercase)
        .collect()
}

/// Marks of direction, soft hyphens and spaces of no width, which copied text carries unseen.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
    )
}

fn plain_character(character: char) -> Option<char> {
    let shifted =
        |first: char, ascii: char| char::from_u32(character as u32 - first as u32 + ascii as u32);
    match character {
        _ if is_invisible(character) => None,
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '०'..='९' => shifted('०', '0'),
        '！'..='～' => shifted('！', '!'),
        '٫' | '。' | '·' => Some('.'),
        '،' => Some(','),
        '٬' | '’' | '‘' | '´' | '׳' => Some('\''),
        '״' | '“' | '”' => Some('"'),
        '−' | '–' => Some('-'),
        '￡' => Some('£'),
        '￥' => Some('¥'),
        // Its lower case would be two characters.
        'İ' => Some('i'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
