//! Finds the links in a pasted message, whatever a messenger or a social site has done to them.

use super::{Route, unsealed};
use crate::catalogue::Quiz;
use percent_encoding::percent_decode_str;
use std::collections::BTreeSet;

/// A link wrapped in a redirect that is wrapped in another is escaped this often.
const MOST_WRAPPINGS: usize = 3;

/// Of a longer chat only the end is read, where its newest messages are.
const MOST_CHAT_BYTES: usize = 1_000_000;

impl Route {
    /// Finds the route in a pasted link, or in a whole message that holds one.
    pub(crate) fn find_in(text: &str) -> Option<Self> {
        best_of(Self::find_all_in(text))
    }

    /// The same, unless the link belongs to some other site whose addresses look like ours.
    /// `host` is this site's. The game may be published on others too, so their puzzles still open.
    pub(crate) fn find_own_in(text: &str, host: &str) -> Option<Self> {
        let is_from_here = text.contains(host) || text.trim_start().starts_with('#');
        Self::find_in(text).filter(|route| is_from_here || route.could_only_be_ours())
    }

    /// Every distinct route in the last megabyte of a chat, in order. A damaged link is among them,
    /// for its reader to refuse. Each link is read only as far as the next, so the time is linear.
    pub(crate) fn find_all_in(text: &str) -> Vec<Self> {
        let start = text.ceil_char_boundary(text.len().saturating_sub(MOST_CHAT_BYTES));
        let mut chat = text[start..].to_owned();
        for wrappings in 0..MOST_WRAPPINGS {
            chat = chat.replace(&format!("%{}23", "25".repeat(wrappings)), "#");
        }
        let mut seen = BTreeSet::new();
        let routes = chat.split('#').skip(1).filter_map(|link| {
            let readings = readings(link);
            best_of(
                readings
                    .iter()
                    .filter_map(|it| route_at_start(it))
                    .collect(),
            )
        });
        Vec::from_iter(routes.filter(|route| seen.insert(route.to_string())))
    }

    /// Any site may have a `#/about`, but not a market's puzzle or our check letters.
    fn could_only_be_ours(&self) -> bool {
        match self {
            Self::Daily(market, _) | Self::Year(market) | Self::Higher(market) => market.is_some(),
            Self::Receipt(..) | Self::FreePlay(_) | Self::Product(..) | Self::AroundTheWorld => {
                true
            }
            Self::Quiz(_) => !self.is_faulty_link(),
            _ => self.link().is_some() && !self.is_faulty_link(),
        }
    }

    fn is_faulty_link(&self) -> bool {
        match self {
            Self::Quiz(address) => Quiz::from_code(&address.code).is_err(),
            _ => self.link().is_some_and(|link| unsealed(link).is_err()),
        }
    }
}

/// The first that is whole, or else the first.
fn best_of(mut found: Vec<Route>) -> Option<Route> {
    found.dedup();
    let whole = found.iter().find(|route| !route.is_faulty_link());
    whole.or(found.first()).cloned()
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
    use crate::links::sealed;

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

    fn duel(number: usize) -> Route {
        Route::Duel(sealed(&format!("classic/0/F1/guest{number}")))
    }

    #[test]
    fn a_chat_gives_each_link_once_and_in_order() {
        let [first, second, third, fourth] = [1, 2, 3, 4].map(|number| duel(number).to_string());
        let wrapped = second.replace('#', "%23").replace('/', "%2F");
        let (start, end) = third.split_at(12);
        let cut = &fourth[..20];
        let chat = format!(
            "[10:02] Ada: we are #1! https://a.example/{first}\nBo\n\
             [10:03] Bo: https://l.example/?u=https%3A%2F%2Fa.example%2F{wrapped}&h=1\n\
             [10:04] Cy: https://a.example/{start}\n{end}\n\
             [10:05] Ada: again, https://a.example/{first}.\n\
             [10:06] Di: https://a.example/{cut}\nhttps://a.example/#/daily/uk\nok"
        );
        let [cut, daily] = [cut, "#/daily/uk"].map(Route::parse);
        let expected = [duel(1), duel(2), duel(3), cut, daily];
        assert_eq!(Route::find_all_in(&chat), expected);
        assert_eq!(Route::find_all_in("see you at #8"), []);
    }

    #[test]
    fn only_the_end_of_a_huge_chat_is_read() {
        let sixty = Vec::from_iter((1..=60).map(duel));
        let links: String = sixty.iter().map(|route| format!("{route}\n")).collect();
        for filler in ["ש", "#", "%23", "#/duel/"] {
            let filler = filler.repeat(MOST_CHAT_BYTES / filler.len());
            let found = Route::find_all_in(&format!("{} {filler} {links}", duel(0)));
            assert!(found.ends_with(&sixty) && !found.contains(&duel(0)));
        }
    }

    #[test]
    fn another_sites_link_is_not_taken_for_ours() {
        let challenge = format!("https://b.example/{}", duel(1));
        for (text, is_ours) in [
            ("https://a.example/#/", true),
            ("https://a.example/game/#/settings", true),
            (" #/about", true),
            ("https://b.example/#/daily/uk/2026-12-25?s=1", true),
            (&challenge, true),
            ("https://b.example/#/", false),
            ("https://b.example/#/settings", false),
            ("https://b.example/#/quiz/42", false),
            ("https://b.example/#/ask/anything", false),
            ("https://a.example/menu.pdf", false),
            ("WIFI:S:Cafe;T:WPA;P:#/play;;", false),
            ("javascript:alert(1)", false),
        ] {
            let found = Route::find_own_in(text, "a.example");
            assert_eq!(found.is_some(), is_ours, "{text}");
        }
    }
}
