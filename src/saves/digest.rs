//! What each key says about the player's feats. It is worked out once for each change of the key,
//! so that no badge, streak or best replays ten years of games.

use super::album::collects;
use super::keys::{self, Counted, Key, Kind};
use super::merge::Entry;
use super::records::{Finished, HigherBest, Receipt};
use super::store::Store;
use crate::game::badges::Feat;
use crate::game::calendar::Day;
use crate::game::daily::{self, MAX_GUESSES, Status};
use crate::game::higher::HigherDeck;
use crate::game::market::Market;
use crate::game::question::Question;
use crate::game::streak::LocalDay;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::{Rc, Weak};

#[derive(Default)]
pub(super) struct Digest {
    pub market: Option<Market>,
    /// One for each time that a feat was done.
    pub times: Vec<Feat>,
    /// Of these, a feat's highest counts.
    pub scores: Vec<(Feat, i64)>,
    pub collected: BTreeSet<String>,
    /// The Dailies played on their own dates, and whether each was won.
    pub dailies: Vec<(LocalDay, bool)>,
    /// Those that free play has had an answer to.
    pub questions: Vec<Question>,
    pub answer_days: Vec<LocalDay>,
    /// The scores of finished receipts.
    pub receipts: Vec<(Day, i64)>,
}

struct Remembered {
    /// The store makes a new list at every change, so this tells whether the key has had one.
    entries: Weak<Vec<Entry>>,
    today: Day,
    digest: Rc<Digest>,
}

#[derive(Default)]
pub(super) struct Digests(RefCell<BTreeMap<String, Remembered>>);

fn tells_of_feats(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        Seen | Free | Kept | Linked | Daily | Receipt | Days | Finished | HigherBests
    )
}

impl Store {
    /// The keys that [`Self::read_ahead`] has yet to be called for.
    pub(crate) fn keys_to_read_ahead(&self, today: Day) -> Vec<String> {
        let keys = self.keys_under("");
        let digests = self.digests.0.borrow();
        let is_read = |key: &String| {
            let known = digests.get(key);
            known.is_some_and(|known| known.today == today && known.entries.strong_count() > 0)
        };
        keys.into_iter()
            .filter(|key| !is_read(key) && Kind::of(key).is_some_and(tells_of_feats))
            .collect()
    }

    /// Whether streaks and bests would first have to read years gone by.
    pub(crate) fn has_unread_years(&self, today: Day) -> bool {
        let keys = self.keys_to_read_ahead(today);
        keys.iter()
            .any(|key| keys::year_of(key).is_some_and(|year| year < today.year()))
    }

    /// Works out one key's digest ahead of time.
    pub(crate) fn read_ahead(&self, key: &str, today: Day) {
        self.digest(key, today);
    }

    /// Those of every year of a history.
    pub(super) fn digests_of<T>(&self, key: &Key<T>, today: Day) -> Vec<Rc<Digest>> {
        self.digests_under(&format!("{}.", key.name), today)
    }

    pub(super) fn digests_under(&self, prefix: &str, today: Day) -> Vec<Rc<Digest>> {
        let keys = self.keys_under(prefix).into_iter();
        keys.filter_map(|key| self.digest(&key, today)).collect()
    }

    pub(super) fn digest(&self, key: &str, today: Day) -> Option<Rc<Digest>> {
        let kind = Kind::of(key).filter(|&kind| tells_of_feats(kind))?;
        let entries = Rc::downgrade(&self.entries(key, kind));
        if let Some(known) = self.digests.0.borrow().get(key)
            && known.entries.ptr_eq(&entries)
            && known.today == today
        {
            return Some(known.digest.clone());
        }
        let digest = Rc::new(self.work_out_digest(key, kind, today));
        let known = Remembered {
            entries,
            today,
            digest: digest.clone(),
        };
        self.digests.0.borrow_mut().insert(key.to_owned(), known);
        Some(digest)
    }

    fn work_out_digest(&self, key: &str, kind: Kind, today: Day) -> Digest {
        let mut digest = Digest {
            market: keys::market_of(key),
            ..Digest::default()
        };
        for (_, answer) in self.answers_under(key, kind, today) {
            if answer.guess == answer.question.price {
                digest.times.push(Feat::ExactPrice);
            }
            if collects(&answer) {
                digest.collected.insert(answer.question.product.clone());
            }
            if kind == Kind::Free {
                digest.questions.push(answer.question);
            }
        }
        match kind {
            Kind::Finished => digest.add_finished(key, self.records(key, kind)),
            Kind::Daily => digest.add_dailies(self.records(key, kind), today),
            Kind::Receipt => digest.add_receipts(self.records(key, kind)),
            Kind::HigherBests => digest.add_runs(self.records(key, kind)),
            Kind::Days => digest.answer_days = self.records(key, kind),
            _ => {}
        }
        digest
    }
}

impl Digest {
    fn add_finished(&mut self, key: &str, games: Vec<Finished>) {
        let holds = |game| key.starts_with(&keys::finished(game).name);
        for Finished { score, .. } in games {
            if holds(Counted::Classic) {
                self.times.push(Feat::Games);
                self.scores.push((Feat::ClassicScore, score));
            } else if holds(Counted::Spree) {
                self.times.push(Feat::Games);
                self.scores.push((Feat::SpreeScore, score));
            } else if holds(Counted::Party) {
                self.times.push(Feat::Parties);
            } else if key.starts_with(&keys::finished_years().name) {
                self.scores.push((Feat::YearScore, score));
            }
        }
    }

    fn add_dailies(&mut self, games: Vec<daily::Game>, today: Day) {
        for game in games {
            let status = game.status_on(today);
            if status == Status::Won {
                self.times.push(Feat::DailyWins);
                match game.guesses.len() {
                    1 => self.times.push(Feat::FirstGuessWins),
                    MAX_GUESSES => self.times.push(Feat::LastGuessWins),
                    _ => {}
                }
            }
            if game.start.on_time && status != Status::Playing {
                let date = LocalDay {
                    day: game.day,
                    zone: game.start.zone,
                };
                self.dailies.push((date, status == Status::Won));
            }
        }
    }

    fn add_runs(&mut self, bests: Vec<HigherBest>) {
        for HigherBest { deck, score, .. } in bests {
            self.scores.push((Feat::HigherRun, score as i64));
            if deck == HigherDeck::World {
                self.scores.push((Feat::WorldRun, score as i64));
            }
        }
    }

    fn add_receipts(&mut self, receipts: Vec<Receipt>) {
        for Receipt { day, rounds } in receipts {
            if rounds.is_all_answered() {
                self.receipts.push((day, rounds.score()));
                self.scores.push((Feat::ReceiptScore, rounds.score()));
            }
        }
    }
}
