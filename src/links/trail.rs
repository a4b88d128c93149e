//! The app's entries in the browser's history, kept short: Back goes up, then to Today, then out.
//!
//! A trail is a list of addresses, from the page by which the player came in to the current one.

use super::Route;

/// Browsers forget entries beyond about fifty, and could not go back to them.
const LONGEST: usize = 12;

/// The trail after following a link. A page that is on it already is returned to.
pub fn following(trail: &[String], address: &str) -> Vec<String> {
    let page = Route::parse(address);
    if page == Route::Today {
        return from_today(address);
    }
    let visited = trail.iter().position(|old| Route::parse(old) == page);
    let kept = visited.unwrap_or(trail.len()).min(LONGEST - 1);
    [&trail[..kept], &[address.to_owned()]].concat()
}

/// The trail after a tab, which has only Today behind it.
pub fn from_today(address: &str) -> Vec<String> {
    let mut trail = vec![Route::Today.to_string(), address.to_owned()];
    trail.dedup();
    trail
}

/// How a browser gets from one trail to another.
#[derive(Debug, PartialEq, Eq)]
pub struct Way {
    /// First it goes back by this many entries.
    pub back: usize,
    /// Then it writes the new trail from this position on.
    pub first_new: usize,
    /// Whether the first of those takes the place of the entry that it went back to.
    pub replaces: bool,
}

pub fn way(from: &[String], to: &[String]) -> Way {
    let pairs = from.iter().zip(to);
    let shared = pairs.take_while(|(old, new)| old == new).count();
    let replaces = shared < from.len() && shared < to.len();
    Way {
        back: from.len() - shared - usize::from(replaces),
        first_new: shared,
        replaces,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trail(pages: &str) -> Vec<String> {
        pages.split(' ').map(|page| format!("#/{page}")).collect()
    }

    #[test]
    fn a_link_leads_down_unless_it_returns_to_a_page_on_the_way() {
        for (from, link, expected) in [
            ("today then", "#/then/us", "today then then/us"),
            ("today then then/us", "#/then", "today then"),
            ("today me", "#/me", "today me"),
            ("daily/uk daily/uk/calendar", "#/today", "today"),
            (
                "daily/uk/calendar daily/uk/2026-09-01",
                "#/daily/uk/calendar?around=2026-09-01",
                "daily/uk/calendar?around=2026-09-01",
            ),
        ] {
            assert_eq!(following(&trail(from), link), trail(expected), "{from}");
        }
    }

    #[test]
    fn a_trail_has_an_end() {
        let mut walked = trail("today");
        for product in 0..100 {
            walked = following(&walked, &format!("#/archive/uk/{product}"));
        }
        assert_eq!(walked.len(), LONGEST);
        assert_eq!(walked[0], "#/today");
        assert_eq!(walked[LONGEST - 1], "#/archive/uk/99");
    }

    #[test]
    fn the_way_between_any_two_trails_stays_in_the_app_and_arrives() {
        let trails = [
            "today",
            "spree",
            "today spree",
            "today then",
            "today then then/us",
            "then then/us archive",
        ];
        for from in trails.map(trail) {
            for to in trails.map(trail) {
                let way = way(&from, &to);
                assert!(way.back < from.len(), "{from:?} to {to:?}");
                let kept = from.len() - way.back - usize::from(way.replaces);
                assert_eq!([&from[..kept], &to[way.first_new..]].concat(), to);
            }
        }
    }
}
