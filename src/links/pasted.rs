//! Finds a link in a pasted message, whatever a messenger or a social site has done to it.

use super::{Route, unsealed};
use crate::catalogue::Quiz;
use percent_encoding::percent_decode_str;

/// A link wrapped in a redirect that is wrapped in another is escaped this often.
const MOST_WRAPPINGS: usize = 3;

impl Route {
    /// Finds the route in a pasted link, or in a whole message that holds one.
    pub(crate) fn find_in(text: &str) -> Option<Self> {
        let mut found: Vec<Self> = Vec::new();
        for reading in readings(text) {
            found.extend(reading.split('#').skip(1).filter_map(route_at_start));
        }
        let whole = found.iter().find(|route| !route.is_faulty_link());
        whole.or(found.first()).cloned()
    }

    fn is_faulty_link(&self) -> bool {
        match self {
            Self::Quiz(address) => Quiz::from_code(&address.code).is_err(),
            _ => self.link().is_some_and(|link| unsealed(link).is_err()),
        }
    }
}

/// The text as it is, then unescaped step by step, then with its lines joined.
fn readings(text: &str) -> Vec<String> {
    let is_invisible =
        |character| matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}');
    let mut text = text
        .replace(is_invisible, "")
        .replace("&amp;", "&")
        .replace("\\/", "/");
    let mut readings = Vec::new();
    for _ in 0..=MOST_WRAPPINGS {
        let unescaped = percent_decode_str(&text).decode_utf8_lossy().into_owned();
        readings.push(std::mem::replace(&mut text, unescaped));
    }
    readings.push(text.lines().map(str::trim).collect());
    readings.push(text.split_whitespace().collect());
    readings
}

/// `text` follows a `#`.
fn route_at_start(text: &str) -> Option<Route> {
    let text = text.trim_start_matches('!');
    let ends_link =
        |character: char| !character.is_ascii_alphanumeric() && !"/-.?=&%+_".contains(character);
    let link = text
        .split(ends_link)
        .next()
        .filter(|link| link.starts_with('/'))?;
    let route =
        Route::parse(link.trim_end_matches(|character: char| !character.is_ascii_alphanumeric()));
    (route != Route::NotFound).then_some(route)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mangled_link_still_opens() {
        const ASK: &str = "#/ask/tr/petrol/2012-01/2/73/ua";
        const DAILY: &str = "#/daily/uk/2026-12-25?s=1";
        for (pasted, expected) in [
            ("https://a.example/%23/ask/tr/petrol/2012-01/2/73/ua", ASK),
            (
                "https://a.example/%2523/daily/uk/2026-12-25%253Fs%253D1",
                DAILY,
            ),
            (
                "https://l.example/l.php?u=https%3A%2F%2Fa.example%2F%23%2Fask%2Ftr%2Fpetrol%2F2012-01%2F2%2F73%2Fua&h=AT0",
                ASK,
            ),
            (
                "https://a.example/#%2Fdaily%2Fuk%2F2026-12-25%3Fs%3D1",
                DAILY,
            ),
            (
                "https://a.example/#/daily/uk/2026-12-25?from=chat&amp;s=1",
                DAILY,
            ),
            (
                "https://a.example/#/daily/uk/2026-12-25?s=1?utm_source=chat",
                DAILY,
            ),
            (
                "https://a.example/#/ask/tr/petrol/2012-01/2/73/ua&fbclid=x",
                ASK,
            ),
            ("https://a.example/#/ask/tr/petrol/2012-01/2/73/ua#_=_", ASK),
            ("https://a.example/#!/daily/uk/2026-12-25?s=1", DAILY),
            (
                "https://a.example/#/ask/tr/pet\u{200b}rol/2012-\u{ad}01/2/73/ua",
                ASK,
            ),
            (
                "https://a.example/#/ask/tr/petrol/2012-\r\n 01/2/73/ua",
                ASK,
            ),
            ("https://a.example/#/ask/tr/petrol/2012- 01/2/73/ua", ASK),
            (
                "<https://a.example/#/ask/tr/petrol/2012-01/2/73/ua|have a guess>",
                ASK,
            ),
            (
                "https:\\/\\/a.example\\/#\\/daily\\/uk\\/2026-12-25?s=1",
                DAILY,
            ),
        ] {
            assert_eq!(
                Route::find_in(pasted),
                Some(Route::parse(expected)),
                "{pasted}"
            );
        }
    }
}
