//! What Party says.

use super::rules::party::{Party, Phase};
use super::rules::scores::{Placing, Upset};
use crate::catalogue::{DeckId, PartyDeck};
use crate::text::{Locale, fill};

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
    match &party.deck {
        DeckId::Quiz(quiz) => format!("{progress} · {}", locale.isolate(&quiz.title)),
        DeckId::Classic | DeckId::Shelf(_) => progress,
    }
}

pub fn upset_line(locale: Locale, party: &Party, upset: Upset) -> String {
    let name = |placing: Placing| locale.isolate(party.name(placing.player));
    fill(
        locale.party_upset,
        &[&name(upset.winner), &name(upset.loser)],
    )
}

pub fn share_text(locale: Locale, party: &Party, link: &str) -> String {
    let mut text = format!("{} · {}\n", locale.app_name, locale.party);
    for standing in party.standings() {
        // No medal without a point.
        let place = if standing.points > 0 {
            standing.place
        } else {
            usize::MAX
        };
        let name = locale.isolate(party.name(standing.player));
        let points = locale.plural(locale.party_points, standing.points);
        text += &format!("{} {name}: {points}\n", medal(place));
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
