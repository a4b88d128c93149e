//! Reduces text to the letters that a search compares.

/// The words of `text` in lower case, with no accents, points or apostrophes.
pub fn words(text: &str) -> Vec<String> {
    // Going through upper case makes `ı` an `i`, and `ß` an `ss`.
    let lower_case = text
        .chars()
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase);
    let plain: String = lower_case.filter_map(plain).collect();
    plain.split_whitespace().map(str::to_owned).collect()
}

fn plain(character: char) -> Option<char> {
    let plain = match character {
        '\'' | '’' | '"' | '׳' | '״' => return None,
        '־' | '–' | '—' | '·' | '“' | '”' | '«' | '»' | '¿' | '¡' => ' ',
        _ if character.is_ascii_punctuation() => ' ',
        // Combining accents, and Hebrew's points.
        '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' => return None,
        // Text copied from a right-to-left page carries direction marks.
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => return None,
        // A final letter takes its ordinary form when an ending follows.
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        'à' | 'á' | 'â' | 'ã' | 'ä' | 'å' => 'a',
        'ç' => 'c',
        'è' | 'é' | 'ê' | 'ë' => 'e',
        'ğ' => 'g',
        'ì' | 'í' | 'î' | 'ï' => 'i',
        'ñ' => 'n',
        'ò' | 'ó' | 'ô' | 'õ' | 'ö' | 'ø' => 'o',
        'ş' => 's',
        'ù' | 'ú' | 'û' | 'ü' => 'u',
        _ => character,
    };
    Some(plain)
}
