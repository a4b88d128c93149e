//! The choices of Party's set-up, which are kept for next time.

use super::rules::party::{MAX_PLAYERS, MIN_PLAYERS, Mode, Player, Rules};
use super::save::{LONG_PARTY, SHORT_PARTY};
use crate::catalogue::{PartyDeck, Quiz};
use crate::domain::name;
use crate::player::quizzes::{Draft, PartyQuiz};
use crate::player::{Setting, Settings, quizzes};
use crate::store::{Store, Writer};

/// One name to a line.
const NAMES: Setting = Setting("players");
/// Their seats, from 0, with spaces between.
const CHILDREN: Setting = Setting("children");
pub const MODE: Setting = Setting("partyMode");
pub const LONG: Setting = Setting("longParty");
/// In seconds. Anything but one of [`COUNTDOWNS`] is none.
pub const COUNTDOWN: Setting = Setting("countdown");

pub const COUNTDOWNS: [u32; 3] = [15, 30, 60];

/// As they were typed, with blanks up to the smallest party.
pub fn players(settings: &Settings) -> Vec<Player> {
    let children: Vec<&str> = settings.get(CHILDREN).split(' ').collect();
    let player = |(seat, name): (usize, &str)| Player {
        name: name.to_owned(),
        is_child: children.contains(&seat.to_string().as_str()),
    };
    let mut names: Vec<&str> = settings.get(NAMES).split('\n').collect();
    names.resize(names.len().clamp(MIN_PLAYERS, MAX_PLAYERS), "");
    names.into_iter().enumerate().map(player).collect()
}

pub fn set_players(writer: &Writer, players: &[Player]) {
    let names: Vec<String> = players
        .iter()
        .map(|it| it.name.replace('\n', " "))
        .collect();
    let children = players
        .iter()
        .enumerate()
        .filter(|(_, player)| player.is_child);
    let children: Vec<String> = children.map(|(seat, _)| seat.to_string()).collect();
    NAMES.set(writer, &names.join("\n"));
    CHILDREN.set(writer, &children.join(" "));
}

pub fn mode(settings: &Settings) -> Mode {
    Mode::from_code(settings.get(MODE)).unwrap_or_default()
}

/// `seat_name` names a player who was left blank.
pub fn rules(settings: &Settings, seat_name: &dyn Fn(usize) -> String) -> Rules {
    let players = players(settings);
    let typed: Vec<String> = players.iter().map(|player| player.name.clone()).collect();
    let named = players.into_iter().zip(name::seat(&typed, seat_name));
    Rules {
        players: named
            .map(|(player, name)| Player { name, ..player })
            .collect(),
        mode: mode(settings),
        without_going_over: settings.house_rules().without_going_over,
    }
}

pub fn countdown(settings: &Settings) -> Option<u32> {
    let seconds = settings.get(COUNTDOWN).parse().ok();
    seconds.filter(|seconds| COUNTDOWNS.contains(seconds))
}

pub fn length(settings: &Settings) -> u8 {
    if settings.is_on(LONG) {
        LONG_PARTY
    } else {
        SHORT_PARTY
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChosenDeck {
    Part(PartyDeck),
    Quiz(Quiz),
    /// One of the player's own, which an edit has left unplayable.
    Unfinished(Draft),
}

/// The whole shelf, where the choice is deleted or not among those `offered`.
pub fn chosen_deck(store: &Store, offered: &[PartyDeck]) -> ChosenDeck {
    let settings = Settings::read(store);
    let code = settings.get(PartyQuiz::SETTING);
    let chosen = match PartyQuiz::from_code(code) {
        Some(PartyQuiz::Own(id)) => store
            .get(&quizzes::key(id))
            .map(|draft| match draft.quiz() {
                Some(quiz) => ChosenDeck::Quiz(quiz),
                None => ChosenDeck::Unfinished(draft),
            }),
        Some(PartyQuiz::Sent(code)) => Quiz::from_code(&code).ok().map(ChosenDeck::Quiz),
        None => PartyDeck::from_code(code)
            .filter(|part| offered.contains(part))
            .map(ChosenDeck::Part),
    };
    chosen.unwrap_or(ChosenDeck::Part(PartyDeck::Whole))
}
