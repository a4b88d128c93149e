//! What a game tells the rest of the app about itself. `app/games.rs` lists the games.

use super::badges::Badge;
use super::{History, KeyFamily, PuzzleInfo, Setting, answers, badges, challenges, settings};
use crate::catalogue::Need;
use crate::domain::{Day, LocalDay, Market};
use crate::links::Route;
use crate::store::{Store, Writer, aside_key};
use crate::text::{Locale, Words};

/// Picks a word from a language.
pub type Word = fn(&Words) -> &'static str;

/// The light half of a descriptor, which is in the first download. It must not lead to much code.
pub struct GameInfo {
    pub name: Word,
    /// One short line, for the lists of games.
    pub tagline: Word,
    /// For About.
    pub rules: Word,
    /// An emoji, which the build makes a picture of.
    pub picture: &'static str,
    pub group: GameGroup,
    /// Where its links lead.
    pub home: Route,
    pub pages: PageGroup,
    /// What it sets anew each day, if anything.
    pub puzzle: Option<PuzzleInfo>,
    /// Whether another game's ending may lead here: true if one player can play it again and again.
    pub is_suggested: bool,
    /// Whether [`GameSaves::migrate`] has anything to do.
    pub has_old_saves: fn(&Store) -> bool,
}

impl PartialEq for GameInfo {
    fn eq(&self, other: &Self) -> bool {
        self.home == other.home
    }
}

pub type Games = &'static [GameInfo];

/// Where a game is listed: the first two under Play, and the last under Friends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameGroup {
    TodaysPrices,
    ThePast,
    WithFriends,
}

/// Pages whose code loads together.
pub struct PageGroup {
    /// The first word of each of their addresses.
    pub addresses: &'static [&'static str],
    /// The catalogue files that a page opens with, so that they can load beside its code.
    pub opens_with: fn(&Route) -> Option<(MarketFrom, Need)>,
}

impl PageGroup {
    pub(crate) fn owns(&self, route: &Route) -> bool {
        self.addresses.contains(&route.first_word().as_str())
    }
}

/// What says which market a page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarketFrom {
    Address(Market),
    Setting(Setting),
}

impl MarketFrom {
    pub(crate) fn address_or(market: Option<Market>, setting: Setting) -> Self {
        market.map_or(Self::Setting(setting), Self::Address)
    }
}

/// The heavy half of a descriptor. It loads with the game, and with the pages that list games.
#[derive(Clone, Copy)]
pub struct GameSaves {
    /// Every key that it writes, or that an earlier release wrote for it.
    pub keys: fn() -> Vec<KeyFamily>,
    /// Rewrites what an earlier release stored. It runs at start-up, and on a backup.
    pub migrate: fn(&Writer, today: Day),
    /// Edits a backup before it is merged into this phone's saves, so that it does no harm.
    pub prepare_import: fn(backup: &Writer, ours: &Store, today: LocalDay),
    /// The games that are begun and not finished, by the addresses at which they are played.
    pub unfinished: fn(&Store, today: Day) -> Vec<Route>,
    /// The player's best, in words.
    pub best: fn(&Store, &History, Locale) -> Option<String>,
    pub badges: &'static [Badge],
}

impl GameSaves {
    /// For the fields that a game has no use for.
    pub const NONE: Self = Self {
        keys: Vec::new,
        migrate: |_, _| {},
        prepare_import: |_, _, _| {},
        unfinished: |_, _| Vec::new(),
        best: |_, _, _| None,
        badges: &[],
    };
}

/// The list never changes while the app runs.
impl PartialEq for GameSaves {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// The keys of these games, and those that all games share.
pub fn all_key_families(games: &[GameSaves]) -> Vec<KeyFamily> {
    let mut families = vec![
        KeyFamily::of(settings::key()),
        KeyFamily::of(aside_key()),
        KeyFamily::of(badges::key()),
    ];
    families.extend(answers::key_families());
    families.extend(challenges::key_families());
    families.extend(games.iter().flat_map(|game| (game.keys)()));
    families
}

pub fn has_old_saves(store: &Store, games: Games) -> bool {
    games.iter().any(|game| (game.has_old_saves)(store))
}

/// Brings what an earlier release stored up to date.
pub fn migrate(writer: &Writer, games: &[GameSaves], today: Day) {
    for game in games {
        (game.migrate)(writer, today);
    }
}
