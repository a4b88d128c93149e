//! Which pages load together, and the files that they open with.

use super::games::{GAMES, NAMES};
use crate::catalogue::Need;
use crate::links::{Browse, Route};
use crate::player::{MarketFrom, PageGroup, Setting};

pub const ARCHIVE_PICTURE: &str = "📈";
pub const ROOM_PICTURE: &str = "📲";
pub const SLIDESHOW_PICTURE: &str = "📽️";

/// The pages that belong to no game, by the names of their chunks.
pub const OTHER_PAGES: [(&str, &PageGroup); 4] = [
    (
        "today",
        &PageGroup {
            addresses: &["today"],
            opens_with: |_| Some((MarketFrom::Setting(Setting::DAILY_MARKET), Need::Daily)),
        },
    ),
    (
        "lists",
        &PageGroup {
            addresses: &["play", "friends"],
            opens_with: |_| None,
        },
    ),
    (
        "archive",
        &PageGroup {
            addresses: &["archive"],
            opens_with: |route| match *route {
                Route::Archive(Browse {
                    market: Some(market),
                    ..
                })
                | Route::Product(market, _) => {
                    Some((MarketFrom::Address(market), Need::Everything))
                }
                _ => None,
            },
        },
    ),
    (
        "me",
        &PageGroup {
            addresses: &[
                "me",
                "menu",
                "leaderboard",
                "badges",
                "album",
                "routine",
                "about",
                "settings",
            ],
            opens_with: |_| None,
        },
    ),
];

/// Every group of pages, with the name of its chunk. The games' come first, in their order.
pub fn page_groups() -> impl Iterator<Item = (&'static str, &'static PageGroup)> {
    let of_games = GAMES.iter().map(|game| &game.pages);
    NAMES.iter().copied().zip(of_games).chain(OTHER_PAGES)
}

pub fn opens_with(route: &Route) -> Option<(MarketFrom, Need)> {
    let (_, group) = page_groups().find(|(_, group)| group.owns(route))?;
    (group.opens_with)(route)
}

/// The names in the games' own sheet of pictures.
pub fn game_pictures() -> impl Iterator<Item = String> {
    let of_games = GAMES.iter().map(|game| game.picture);
    of_games
        .chain([ARCHIVE_PICTURE, ROOM_PICTURE, SLIDESHOW_PICTURE])
        .map(str::to_owned)
}
