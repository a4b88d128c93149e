//! Picks records out of text that is cut short or broken in the middle, in linear time.

use serde_json::{Deserializer, Value, json};

/// No record nests deeper. Giving up there keeps any byte from being read more than a few times.
const DEEPEST_RECORD: usize = 3;

/// Whatever `accept` takes of the arrays and objects in `text`.
pub fn records<T>(text: &str, accept: impl Fn(&Value) -> Option<T>) -> Vec<T> {
    let mut found = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(['[', '{']) {
        rest = &rest[start..];
        let record = length_of_record(rest.bytes()).and_then(|length| {
            let json = serde_json::from_str(&rest[..length]).ok()?;
            Some((accept(&json)?, length))
        });
        match record {
            Some((record, length)) => {
                found.push(record);
                rest = &rest[length..];
            }
            None => rest = &rest[1..],
        }
    }
    found
}

/// The distance to the bracket that closes the first one.
fn length_of_record(bytes: impl Iterator<Item = u8>) -> Option<usize> {
    let mut depth = 0;
    let mut in_string = false;
    let mut bytes = bytes.enumerate();
    while let Some((place, byte)) = bytes.next() {
        match (in_string, byte) {
            (_, b'"') => in_string = !in_string,
            (true, b'\\') => _ = bytes.next(),
            (false, b'\\') => return None,
            (false, b'[' | b'{') if depth == DEEPEST_RECORD => return None,
            (false, b'[' | b'{') => depth += 1,
            (false, b']' | b'}') if depth == 1 => return Some(place + 1),
            (false, b']' | b'}') => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Each `"name":"value"` in `text`, as `[name, value]`.
pub fn members(text: &str) -> Vec<Value> {
    let mut found = Vec::new();
    let mut rest = text;
    while let Some(before) = rest.find(['{', ',']) {
        rest = &rest[before + 1..];
        if let Some((name, after_name)) = string_at_start(rest)
            && let Some(after_colon) = after_name.strip_prefix(':')
            && let Some((value, after_value)) = string_at_start(after_colon)
        {
            found.push(json!([name, value]));
            rest = after_value;
        }
    }
    found
}

/// The JSON string that `text` starts with, and the text after it.
fn string_at_start(text: &str) -> Option<(String, &str)> {
    let text = text.trim_start();
    if !text.starts_with('"') {
        return None;
    }
    let mut strings = Deserializer::from_str(text).into_iter::<String>();
    let string = strings.next()?.ok()?;
    Some((string, &text[strings.byte_offset()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_nesting_makes_a_byte_be_read_more_than_a_few_times() {
        for piece in ["[", "[0,", r#"{"a":"#, r#"[\""#, r#"["["#, r#""["#, "[[]"] {
            let text = piece.repeat(100_000) + &"]".repeat(100_000);
            let mut bytes_read = 0;
            for (start, _) in text.match_indices(['[', '{']) {
                length_of_record(text[start..].bytes().inspect(|_| bytes_read += 1));
                assert!(bytes_read <= 8 * text.len(), "{piece}");
            }
        }
    }

    #[test]
    fn a_record_is_found_at_the_bottom_of_any_nesting() {
        let text = "[".repeat(100_000) + r#"[1,"]\""]"#;
        let found = records(&text, |json| Some(json.get(1)?.as_str()?.to_owned()));
        assert_eq!(found, ["]\""]);
    }
}
