//! The ways to host a price quiz: a party on one screen, a slideshow, and a room of phones.

pub mod deal;
pub mod lineup;
pub mod room;
pub mod rules;
pub mod save;
pub mod setup;
pub mod slideshow;
pub mod text;
#[cfg(feature = "web")]
pub mod ui;

use crate::catalogue::Need;
use crate::links::Route;
use crate::player::badges::Task;
use crate::player::{GameGroup, GameInfo, GameSaves, MarketFrom, PageGroup, Setting, finished};
use crate::store::SavedGame;
use crate::text::fill;
use room::guest;
use room::host::CurrentRoom;
use save::{CurrentParty, PARTY};

pub const INFO: GameInfo = GameInfo {
    name: |words| words.party,
    tagline: |words| words.party_tagline,
    rules: |words| words.party_how,
    picture: "🎉",
    group: GameGroup::WithFriends,
    home: Route::Party,
    pages: PageGroup {
        addresses: &["party", "slideshow", "room", "join", "result"],
        opens_with: |_| Some((MarketFrom::Setting(Setting::SPREE_MARKET), Need::Dealing)),
    },
    puzzle: None,
    is_suggested: false,
    has_old_saves: |store| store.has_named(save::OLD_KEY),
};

pub const SAVES: GameSaves = GameSaves {
    keys: save::key_families,
    migrate: save::migrate,
    prepare_import: |backup, ours, _| {
        finished::drop_those_finished_here(backup, ours, PARTY, &CurrentParty.key());
        finished::drop_those_finished_here(backup, ours, PARTY, &CurrentRoom.key());
    },
    unfinished: |store, today| {
        let mut routes = Vec::new();
        routes.extend(CurrentRoom.is_under_way(store).then_some(Route::Room));
        routes.extend(CurrentParty.is_under_way(store).then_some(Route::Party));
        routes.extend(guest::todays_games(store, today));
        routes
    },
    best: |_, history, locale| {
        let count = Some(history.played(PARTY).len()).filter(|&count| count > 0)?;
        Some(fill(locale.shelf_parties, &[&count.to_string()]))
    },
    badges: &[
        Task::new("party", |history| history.played(PARTY).len() as i64)
            .badge(14, "party", "🎉", 1),
    ],
};
