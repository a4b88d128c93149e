//! Each move of each game, applied to what is stored now, with the records that follow from it.
//!
//! A move names the state that the player saw. If another tab has moved on, it does nothing.

use super::keys::{self, Counted, Key, RunSlot};
use super::records::{Answered, Asked, Finished, Receipt, Record, Run};
use super::runs::{Home, counted_as};
use super::settings::Setting;
use super::store::Store;
use crate::game::calendar::Day;
use crate::game::daily::{self, Rejection, Start, Status};
use crate::game::market::Market;
use crate::game::money::Minor;
use crate::game::party::{self, Party};
use crate::game::question::Question;
use crate::game::rounds::{Action, Rounds};
use crate::game::streak::LocalDay;

/// The rounds after `action`, if they are still as the player saw them and it fits.
fn advanced(stored: Option<&Rounds>, seen: &Rounds, action: Action) -> Option<Rounds> {
    let is_current = match stored {
        Some(stored) => stored == seen,
        // Rounds that were begun and are no longer stored were deleted, and must not come back.
        None => !seen.is_begun(),
    };
    let mut rounds = seen.clone();
    (is_current && rounds.apply(action)).then_some(rounds)
}

/// Classic and Shopping Spree.
impl Store {
    /// Returns the game's new state.
    pub fn play_run(
        &self,
        slot: RunSlot,
        seen: &Run,
        action: Action,
        today: Day,
    ) -> Option<Rounds> {
        let (home, stored) = self.run_in(slot)?;
        let run = self.advance_run(home, stored, seen, action, today)?;
        Some(run.rounds)
    }

    pub(super) fn advance_run(
        &self,
        home: Home,
        mut run: Run,
        seen: &Run,
        action: Action,
        today: Day,
    ) -> Option<Run> {
        if run.id != seen.id {
            return None;
        }
        run.rounds = advanced(Some(&run.rounds), &seen.rounds, action)?;
        self.hold_run(home, &run);
        if let Some(answer) = run.rounds.showing() {
            if let Some(shelf) = run.shelf {
                let answered = Answered {
                    day: today,
                    answer: answer.clone(),
                };
                self.hold_answer(shelf.market, &keys::seen(shelf.market), &answered);
            }
            if run.rounds.is_all_answered() {
                self.hold_finished(counted_as(run.deck()), run.id, run.rounds.score(), today);
            }
        }
        self.commit();
        Some(run)
    }

    pub(super) fn hold_finished(&self, game: Counted, id: u32, score: i64, day: Day) {
        let key = keys::finished(game).in_year(day.year());
        self.hold(&key, &Finished { id, day, score });
    }
}

/// Daily.
impl Store {
    pub fn daily(&self, market: Market, day: Day) -> Option<daily::Game> {
        self.find(&keys::daily(market).in_year(day.year()), &day.to_string())
    }

    /// A guess joins those of another tab: Daily's guesses do not depend on each other.
    pub fn guess_daily(
        &self,
        market: Market,
        seen: &daily::Game,
        guess: Minor,
        today: LocalDay,
    ) -> Result<Status, Rejection> {
        let game = self.advance_daily(market, seen, guess, today)?;
        Ok(game.status())
    }

    pub(super) fn advance_daily(
        &self,
        market: Market,
        seen: &daily::Game,
        guess: Minor,
        today: LocalDay,
    ) -> Result<daily::Game, Rejection> {
        let mut game = self
            .daily(market, seen.day)
            .unwrap_or_else(|| daily::Game::new(seen.day, seen.question.clone()));
        if game.status_on(today.day) != Status::Playing {
            return Err(Rejection::Finished);
        }
        let start = Start {
            relaxed: self.settings().is_on(Setting::Relaxed),
            on_time: today.day == game.day,
            zone: today.zone,
        };
        game.guess(guess, start)?;
        self.put(&keys::daily(market).in_year(game.day.year()), &game);
        Ok(game)
    }
}

/// Back Then.
impl Store {
    pub fn receipt(&self, market: Market, day: Day) -> Option<Rounds> {
        let key = keys::receipt(market).in_year(day.year());
        let receipt = self.find(&key, &day.to_string())?;
        Some(receipt.rounds)
    }

    pub fn play_receipt(
        &self,
        market: Market,
        seen: &Receipt,
        action: Action,
        today: LocalDay,
    ) -> Option<Rounds> {
        let stored = self.receipt(market, seen.day);
        let receipt = Receipt {
            day: seen.day,
            rounds: advanced(stored.as_ref(), &seen.rounds, action)?,
        };
        self.hold(&keys::receipt(market).in_year(seen.day.year()), &receipt);
        self.commit_answer(&receipt.rounds, None, today);
        Some(receipt.rounds)
    }

    /// Plays a single Back Then question. `history` is where its answer is remembered, if anywhere.
    pub fn play_single(
        &self,
        key: &Key<Rounds>,
        history: Option<Market>,
        seen: &Rounds,
        action: Action,
        today: LocalDay,
    ) -> Option<Rounds> {
        let rounds = advanced(self.get(key).as_ref(), seen, action)?;
        self.hold(key, &rounds);
        self.commit_answer(&rounds, history, today);
        Some(rounds)
    }

    /// What the player did with a question that a link opened, now or in release 1.
    pub(super) fn asked(&self, market: Market, question: &Question) -> Option<Rounds> {
        if let Some(Asked(rounds)) = self.find(&keys::asked(market), &Asked::identity_of(question))
        {
            return Some(rounds);
        }
        let rounds = self.get(&keys::linked(market))?;
        rounds.current()?.same_as(question).then_some(rounds)
    }

    pub(super) fn advance_asked(
        &self,
        market: Market,
        history: Option<Market>,
        seen: &Rounds,
        action: Action,
        today: LocalDay,
    ) -> Option<Rounds> {
        let stored = self.asked(market, seen.current()?);
        let rounds = advanced(stored.as_ref(), seen, action)?;
        self.hold(&keys::asked(market), &Asked(rounds.clone()));
        // Only the latest links are remembered, so the album needs a copy of its own.
        if let (None, Some(answer)) = (history, rounds.showing()) {
            let answered = Answered {
                day: today.day,
                answer: answer.clone(),
            };
            self.keep_for_album(market, answered);
        }
        self.commit_answer(&rounds, history, today);
        Some(rounds)
    }

    /// Writes a move, with the records that follow if it was an answer.
    fn commit_answer(&self, rounds: &Rounds, history: Option<Market>, today: LocalDay) {
        if let Some(answer) = rounds.showing() {
            if let Some(market) = history {
                let answered = Answered {
                    day: today.day,
                    answer: answer.clone(),
                };
                self.hold_answer(market, &keys::free(market), &answered);
            }
            let days = keys::days().in_year(today.day.year());
            if self.find(&days, &today.identity()) != Some(today) {
                self.hold(&days, &today);
            }
        }
        self.commit();
    }
}

/// Party.
impl Store {
    /// `id` is what the party is counted under, if this move ends it.
    pub fn play_party(
        &self,
        seen: &Party,
        action: party::Action,
        id: u32,
        today: Day,
    ) -> Option<party::Phase> {
        let party = self.advance_party(&keys::party(), seen, action, id, today)?;
        Some(party.phase())
    }

    pub(super) fn advance_party<D: PartialEq>(
        &self,
        key: &Key<Party<D>>,
        seen: &Party<D>,
        action: party::Action,
        id: u32,
        today: Day,
    ) -> Option<Party<D>>
    where
        Party<D>: Record,
    {
        let mut party = self.get(key).filter(|stored| stored == seen)?;
        if !party.apply(action) {
            return None;
        }
        self.hold(key, &party);
        if party.phase() == party::Phase::Podium {
            self.hold_finished(Counted::Party, id, party.round() as i64, today);
        }
        self.commit();
        Some(party)
    }
}
