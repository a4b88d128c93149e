//! Deals each game from what the player has seen and what is still secret, and stores it.
//!
//! A finished game is never replaced or removed before its score is saved.

use super::document::LATEST;
use super::keys::{self, Key, RunSlot};
use super::records::{Accepted, Answered, Asked, Listing, Run, Shelf};
use super::runs::RunPlace;
use super::store::Store;
use crate::catalogue::{Catalogue, Category, Deal, Dealt, Deck, Draw, Gate, Product};
use crate::game::calendar::Day;
use crate::game::classic::{self, ROUNDS};
use crate::game::question::Question;
use crate::game::random::Dice;
use crate::game::rounds::Rounds;
use crate::game::scoring::Rule;
use crate::route::Challenge;

fn shelf_run(id: u32, shelf: Shelf, questions: Vec<Question>) -> Run {
    Run {
        id,
        rounds: Rounds::new(Rule::Ratio, questions),
        listing: Listing::Unsaved,
        shelf: Some(shelf),
    }
}

impl Store {
    pub(super) fn answered_questions(&self, key: &Key<Answered>) -> Vec<Question> {
        let answers = self.list(key).into_iter();
        answers.map(|answered| answered.answer.question).collect()
    }

    fn deal_from(
        &self,
        deck: Deck,
        category: Option<Category>,
        count: usize,
        seed: u32,
        today: Day,
    ) -> Dealt {
        let (seen, gate) = match deck {
            Deck::Classic | Deck::Quiz(_) => (Vec::new(), Gate::default()),
            Deck::Shelf(catalogue) => (
                self.answered_questions(&keys::seen(catalogue.market)),
                self.gate(catalogue, today),
            ),
        };
        let request = Deal {
            count,
            category,
            today,
            seen: &seen,
            gate: &gate,
        };
        deck.deal(&request, &mut Dice::new(seed.into()))
    }

    pub(crate) fn deal_classic(&self, name: &str, seed: u32, today: Day) {
        self.save_if_finished(&RunPlace::Classic, name, today);
        let key = keys::run(RunSlot::Classic);
        let previous = self.get(&key).map(|run| run.rounds);
        let run = Run {
            id: seed,
            rounds: classic::deal(seed.into(), previous.as_ref()),
            listing: Listing::Unsaved,
            shelf: None,
        };
        self.put(&key, &run);
    }

    /// Changes nothing where the shelf has nothing to deal.
    pub(crate) fn deal_spree(
        &self,
        catalogue: &'static Catalogue,
        category: Option<Category>,
        name: &str,
        seed: u32,
        today: Day,
    ) {
        let dealt = self.deal_from(Deck::Shelf(catalogue), category, ROUNDS, seed, today);
        let Some(season) = dealt.season.filter(|_| !dealt.questions.is_empty()) else {
            return;
        };
        self.save_if_finished(&RunPlace::Spree, name, today);
        let shelf = Shelf {
            market: catalogue.market,
            season,
            category,
            rival: None,
        };
        let run = shelf_run(seed, shelf, dealt.questions);
        self.put(&keys::run(RunSlot::Spree), &run);
    }

    pub(crate) fn leave_spree(&self, name: &str, today: Day) {
        self.save_if_finished(&RunPlace::Spree, name, today);
        self.discard(&keys::run(RunSlot::Spree));
    }

    /// A challenge that was accepted before stays as it is.
    pub(crate) fn accept_challenge(&self, link: &Challenge, questions: Vec<Question>, seed: u32) {
        let is_known = self.run_at(&RunPlace::Challenge(link.clone())).is_some();
        if is_known || questions.is_empty() {
            return;
        }
        self.save_challenge_about_to_be_forgotten();
        let shelf = Shelf {
            market: link.market,
            season: link.season,
            category: None,
            rival: Some(link.score),
        };
        let run = shelf_run(seed, shelf, questions);
        self.put(&keys::challenges(), &Accepted(run));
    }

    fn save_challenge_about_to_be_forgotten(&self) {
        let challenges = self.list(&keys::challenges());
        if challenges.len() >= LATEST
            && let Some(Accepted(oldest)) = challenges.first()
            && oldest.awaits_saving()
            && let Some(day) = self.day_finished(oldest)
        {
            let score = oldest.score(self.settings().last_name(), day);
            self.hold(&keys::board(oldest.deck().shelf()), &score);
        }
    }

    pub(crate) fn leave_party(&self) {
        self.discard(&keys::party_of_any_deck());
    }

    /// Whether free play's stored question can be shown. One that was left overnight may be about a
    /// product of today's puzzles.
    pub(crate) fn free_play_is_fit(&self, catalogue: &Catalogue, today: Day) -> bool {
        let rounds = self.get(&keys::asking(catalogue.market));
        let Some(question) = rounds.as_ref().and_then(Rounds::current) else {
            return false;
        };
        catalogue.product(&question.product).is_some()
            && !self.gate(catalogue, today).hides(&question.product)
    }

    /// Asks about any product but `last`, by default the stored question's. With `year`, it asks
    /// about an everyday product of that year. Returns false if there is no such question.
    pub(crate) fn deal_free_play(
        &self,
        catalogue: &Catalogue,
        last: Option<&Question>,
        year: Option<i32>,
        seed: u32,
        today: Day,
    ) -> bool {
        let key = keys::asking(catalogue.market);
        let stored = self.get(&key);
        let last = last.or_else(|| stored.as_ref()?.questions().next());
        let gate = self.as_last_read(|| self.gate(catalogue, today));
        let history = self.as_last_read(|| self.digest(&keys::free(catalogue.market).name, today));
        let mut avoid = gate.hidden().to_vec();
        avoid.extend(last.map(|question| question.product.clone()));
        let request = Draw {
            answered: history.as_ref().map_or(&[], |history| &history.questions),
            avoid: &avoid,
            year,
        };
        let Some(question) = catalogue.draw_on(today, request, &mut Dice::new(seed.into())) else {
            return false;
        };
        self.put(&key, &Rounds::new(Rule::Ratio, vec![question]));
        true
    }

    /// "Quiz me": picks a question about the product and lets it be answered afresh. It picks one
    /// that today's puzzles ask only if there is no other: the player has uncovered the product.
    pub(crate) fn deal_quiz(
        &self,
        catalogue: &Catalogue,
        product: &Product,
        seed: u32,
        today: Day,
    ) -> Option<Question> {
        let open = self.open_questions(catalogue, today);
        let (secret, free): (Vec<Question>, Vec<Question>) = product
            .quiz_prices()
            .into_iter()
            .map(|price| product.question(price))
            .partition(|question| open.iter().any(|open| open.same_as(question)));
        let choices = if free.is_empty() { secret } else { free };
        let question = Dice::new(seed.into()).pick(&choices)?.clone();
        if self.asked(catalogue.market, &question).is_some() {
            let fresh = Rounds::new(Rule::Ratio, vec![question.clone()]);
            self.put(&keys::asked(catalogue.market), &Asked(fresh));
        }
        Some(question)
    }
}
