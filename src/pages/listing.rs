//! What a game tells the rest of the app about itself. `app/games.rs` lists these.

use crate::catalogue::Puzzle;
use crate::components::icon::Glyph;
use crate::game::calendar::Day;
use crate::game::streak::LocalDay;
use crate::route::Route;
use crate::saves::{History, Store};
use crate::text::{Locale, Words, fill};
use yew::prelude::*;

type Word = fn(&Words) -> &'static str;

pub struct Listing {
    pub name: Word,
    /// Two to four words for Today's shelf, until there is a best to show.
    pub tagline: Word,
    /// For About.
    pub rules: Word,
    /// Its picture on Today's shelf.
    pub emoji: &'static str,
    /// There is room for three games, and Today leads to the others.
    pub tab: Option<Tab>,
    /// Where its links lead.
    pub home: Route,
    /// Whether a page is one of this game's.
    pub owns: fn(&Route) -> bool,
    /// What it sets anew each day, if anything.
    pub puzzle: Option<Puzzle>,
    /// Whether another game's ending may lead here: true if one player can play it again and again.
    pub is_suggested: bool,
    /// The player's best, in words. [`best_score`] makes the usual ones.
    pub best: fn(&Store, Locale, LocalDay) -> Option<String>,
    /// The games that are begun and not finished, by the addresses that `note_played` is given.
    pub unfinished: fn(&Store, Day) -> Vec<Route>,
}

/// A game's panels in the player's statistics. They are no part of its [`Listing`], since whatever
/// that reaches is loaded with every page.
pub type Statistics = fn(Locale, &History) -> Html;

pub struct Tab {
    pub name: Word,
    pub glyph: Glyph,
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.home == other.home
    }
}

/// "Best: 640".
pub fn best_score(locale: Locale, score: Option<i64>) -> Option<String> {
    Some(fill(locale.shelf_best, &[&locale.number(score?)]))
}

/// The list of games, which the root provides.
#[hook]
pub fn use_games() -> &'static [Listing] {
    use_context().unwrap_or_default()
}
