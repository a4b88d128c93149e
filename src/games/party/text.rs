//! What Party says.

use super::room::host::{MOST_GUESTS, Reception};
use super::room::result::GuestResult;
use super::rules::party::{Party, Phase};
use super::rules::scores::{Scoresheet, Standing};
use crate::catalogue::{DeckId, PartyDeck};
use crate::domain::Question;
use crate::text::{Locale, fill};

const MOST_NAMED: usize = 3;

pub fn seat_name(locale: Locale, seat: usize) -> String {
    fill(locale.player, &[&(seat + 1).to_string()])
}

pub fn deck_name(locale: Locale, part: PartyDeck) -> String {
    match part {
        PartyDeck::Whole => locale.party_whole.to_owned(),
        PartyDeck::Aisle(aisle) => fill(locale.party_aisle, &[locale.category(aisle)]),
        PartyDeck::Family => locale.party_family.to_owned(),
        PartyDeck::History => fill(locale.party_history, &[locale.back_then]),
    }
}

pub fn quiz_deck(locale: Locale, title: &str) -> String {
    fill(
        locale.party_quiz,
        &[&locale.isolate(&locale.quiz_name(title))],
    )
}

/// "Round 2/5", for round 1 from 0.
pub fn round_of(locale: Locale, round: usize, rounds: usize) -> String {
    format!("{} {}/{rounds}", locale.round, round + 1)
}

/// How far the party has come, and the title of its quiz.
pub fn progress(locale: Locale, party: &Party) -> String {
    let round = round_of(locale, party.round_number(), party.rounds().len());
    let progress = match party.phase() {
        Phase::Podium => locale.party_final.to_owned(),
        _ if party.round().is_showcase() => format!("{round} · {}", locale.party_showcase),
        _ => round,
    };
    with_title(locale, &progress, &party.deck)
}

/// Followed by the title, if the deck is a quiz.
pub fn with_title(locale: Locale, text: &str, deck: &DeckId) -> String {
    match deck {
        DeckId::Quiz(quiz) => format!("{text} · {}", locale.isolate(&quiz.title)),
        DeckId::Classic | DeckId::Shelf(_) => text.to_owned(),
    }
}

/// "Item 3 of 15", for round 2 from 0. The numbers are those of the printed sheets.
pub fn item_of(locale: Locale, round: usize, rounds: &[Vec<Question>]) -> String {
    let items: usize = rounds.iter().map(Vec::len).sum();
    let number = match rounds.get(round).map_or(1, Vec::len) {
        1 => (round + 1).to_string(),
        _ => locale.left_to_right(format!("{}–{items}", round + 1)),
    };
    fill(locale.slide_item, &[&number, &items.to_string()])
}

/// Past three, the rest are only counted.
pub fn some_names(locale: Locale, scores: &Scoresheet, players: &[usize]) -> String {
    let name = |&player: &usize| locale.isolate(&scores.names[player]);
    let mut names: Vec<String> = players.iter().map(name).collect();
    if names.len() > MOST_NAMED + 1 {
        let others = names.split_off(MOST_NAMED).len();
        names.push(fill(locale.party_others, &[&others.to_string()]));
    }
    locale.list(&names)
}

/// The medal and the name, and then the points.
pub fn standing_line(locale: Locale, scores: &Scoresheet, standing: Standing) -> (String, String) {
    // No medal without a point.
    let medal = medal(if standing.points > 0 {
        standing.place
    } else {
        usize::MAX
    });
    (
        format!("{medal} {}", locale.isolate(&scores.names[standing.player])),
        locale.plural(locale.party_points, standing.points),
    )
}

pub fn share_text(locale: Locale, scores: &Scoresheet, link: &str) -> String {
    let mut text = format!("{} · {}\n", locale.app_name, locale.party);
    for standing in scores.standings() {
        let (name, points) = standing_line(locale, scores, standing);
        text += &format!("{name}: {points}\n");
    }
    text + link
}

pub fn medal(place: usize) -> &'static str {
    match place {
        1 => "🥇",
        2 => "🥈",
        3 => "🥉",
        _ => "🛒",
    }
}

/// What became of a guest's result, by name.
pub fn reception(locale: Locale, result: &GuestResult, reception: Reception) -> String {
    let name = locale.rival(&result.guest.name);
    match reception {
        Reception::Added => fill(locale.room_added, &[&name]),
        Reception::Repeated => fill(locale.room_repeated, &[&name]),
        Reception::OtherQuiz if result.title.is_empty() => fill(locale.room_other_shelf, &[&name]),
        Reception::OtherQuiz => fill(
            locale.room_other_quiz,
            &[&name, &locale.isolate(&result.title)],
        ),
        Reception::RoomIsFull => fill(locale.room_full, &[&name, &MOST_GUESTS.to_string()]),
        Reception::RevealHasBegun => fill(locale.room_too_late, &[&name]),
    }
}
