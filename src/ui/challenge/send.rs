//! Sends finished rounds to a friend, or back to the one who sent them.

use crate::domain::{Grade, Rounds};
use crate::links::Duel;
use crate::text::{Locale, fill, tally};
use crate::ui::ChallengeOffer;

/// For the ending of any deck's `rounds`, which are the sender's own.
pub fn duel_offer(locale: Locale, duel: Duel, deck_name: &str, rounds: &Rounds) -> ChallengeOffer {
    let words = match duel.reply {
        Some(_) => locale.duel_reply_text,
        None if rounds.grade() == Grade::Perfect => locale.duel_perfect_text,
        None => locale.duel_challenge_text,
    };
    ChallengeOffer::new(duel, fill(words, &[&tally(rounds), deck_name]))
}
