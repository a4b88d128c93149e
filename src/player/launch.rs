//! What is left unfinished, and what a launch from the home screen opens.

use super::finished::CLASSIC;
use super::{GameSaves, Setting, Settings, boards, challenges, finished};
use crate::domain::Day;
use crate::links::Route;
use crate::store::{Stage, Store, Writer};

/// The addresses of every game that is begun and not finished, friends' challenges last.
pub fn unfinished(store: &Store, games: &[GameSaves], today: Day) -> Vec<Route> {
    let own = games
        .iter()
        .flat_map(|game| (game.unfinished)(store, today));
    let challenges = challenges::waiting(store, Stage::UnderWay).into_iter();
    own.chain(challenges.map(|it| it.route)).collect()
}

/// Call after a guess, with the address that leads back to its game.
pub fn note_played(writer: &Writer, game: &Route, today: Day) {
    Setting::LAST_PLAYED.set(writer, &today.to_string());
    Setting::LAST_GAME.set(writer, &game.to_string());
}

/// Whether there has been a guess in any game. Release 1 did not note the last one.
pub fn has_played(store: &Store) -> bool {
    !Settings::read(store).get(Setting::LAST_GAME).is_empty()
        || !boards::board(store, None).is_empty()
        || finished::has_any(store, CLASSIC)
}

/// The last game played, if that was on this date.
pub fn played_on(store: &Store, day: Day) -> Option<Route> {
    let settings = Settings::read(store);
    let was_then = Day::parse(settings.get(Setting::LAST_PLAYED)) == Some(day);
    was_then.then(|| Route::parse(settings.get(Setting::LAST_GAME)))
}
