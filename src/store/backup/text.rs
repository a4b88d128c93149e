//! Finds a backup's JSON in whatever mail, messengers and editors have made of it.

/// JSON strings never hold a raw line break, so all of them go, with the padding around them. So
/// do the marks of a quoted mail, if the JSON starts in one.
pub fn on_one_line(text: &str) -> String {
    let lines = || text.split(['\r', '\n']).map(str::trim);
    let is_quoted = lines()
        .find(|line| line.contains('{'))
        .is_some_and(|line| line.starts_with('>'));
    let marks: &[char] = if is_quoted { &['>', ' '] } else { &[] };
    lines().map(|line| line.trim_start_matches(marks)).collect()
}

/// Where the first object starts whose text goes on with `opening`.
pub fn start_of_object(text: &str, opening: &str) -> Option<usize> {
    let mut braces = text.match_indices('{').map(|(place, _)| place);
    braces.find(|place| {
        let inside = text[place + 1..].trim_start();
        inside.starts_with(opening)
    })
}

/// The object that `text` starts with, less the padding between its values, and the text after it.
/// One that is cut short runs to the end.
pub fn split_object(text: &str) -> (String, &str) {
    let mut object = String::new();
    let mut depth = 0_usize;
    let mut in_string = false;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        if in_string || !character.is_whitespace() {
            object.push(character);
        }
        match (in_string, character) {
            (_, '"') => in_string = !in_string,
            (true, '\\') => object.extend(characters.next()),
            (false, '{') => depth += 1,
            (false, '}') if depth <= 1 => break,
            (false, '}') => depth -= 1,
            _ => {}
        }
    }
    (object, characters.as_str())
}
