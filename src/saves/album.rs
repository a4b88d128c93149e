//! The album: every real product that the player has guessed within 10%.

use super::keys::{self, Key, Kind};
use super::records::{Answered, Kept, Receipt, Record};
use super::store::Store;
use crate::catalogue::{Catalogue, Category, Product};
use crate::game::calendar::Day;
use crate::game::daily::{self, Status};
use crate::game::market::Market;
use crate::game::ordering::sort_by_key;
use crate::game::question::Question;
use crate::game::rounds::{Answer, Rounds};
use crate::game::scoring::is_within;
use std::collections::BTreeMap;

const COLLECTS_WITHIN_PERCENT: i64 = 10;

pub(super) fn collects(answer: &Answer) -> bool {
    is_within(COLLECTS_WITHIN_PERCENT, answer.guess, answer.question.price)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sticker {
    pub product: &'static Product,
    /// The question that won it. `None` while the gate hides the product's prices.
    pub question: Option<Question>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Aisle {
    pub category: Category,
    /// The newest first.
    pub stickers: Vec<Sticker>,
    /// How many a full aisle holds.
    pub places: usize,
}

/// A Daily's closest guess. One that is still being played has none: the album would be a clue.
fn closest_guess(game: &daily::Game, today: Day) -> Option<Answer> {
    let guesses = game.guesses.iter().copied();
    let guess = guesses.min_by_key(|guess| (guess - game.question.price).abs())?;
    (game.status_on(today) != Status::Playing).then(|| Answer {
        question: game.question.clone(),
        guess,
        hinted: false,
    })
}

/// Whether the album would lose by `winner` taking the place of `loser`.
pub(super) fn is_worth_keeping(loser: &Answered, winner: &Answered) -> bool {
    collects(&loser.answer) && Kept(loser.clone()).rank() > Kept(winner.clone()).rank()
}

impl Store {
    /// The aisles that the market has, in the order of the shop.
    pub(crate) fn album(&self, catalogue: &'static Catalogue, today: Day) -> Vec<Aisle> {
        let mut first_wins: BTreeMap<String, (Day, Question)> = BTreeMap::new();
        for (day, answer) in self.album_answers(catalogue.market, today) {
            let id = &answer.question.product;
            if collects(&answer) && first_wins.get(id).is_none_or(|(first, _)| day < *first) {
                first_wins.insert(id.clone(), (day, answer.question));
            }
        }
        let gate = self.gate(catalogue, today);
        let mut aisles = Vec::new();
        for category in Category::all() {
            let mut won = Vec::new();
            let mut to_win = 0;
            for product in catalogue
                .products
                .iter()
                .filter(|it| it.category == category)
            {
                match first_wins.remove(product.id) {
                    Some((day, question)) => {
                        let question = (!gate.hides(product.id)).then_some(question);
                        won.push((day, Sticker { product, question }));
                    }
                    None => to_win += usize::from(can_be_asked(product)),
                }
            }
            sort_by_key(&mut won, |(day, _)| *day);
            aisles.push(Aisle {
                category,
                places: won.len() + to_win,
                stickers: won.into_iter().rev().map(|(_, sticker)| sticker).collect(),
            });
        }
        aisles.retain(|aisle| aisle.places > 0);
        aisles
    }

    fn album_answers(&self, market: Market, today: Day) -> Vec<(Day, Answer)> {
        let mut answers = Vec::new();
        for key in self.keys_under("") {
            if let Some(kind) = Kind::of(&key)
                && keys::market_of(&key) == Some(market)
            {
                answers.extend(self.answers_under(&key, kind, today));
            }
        }
        answers
    }

    /// The answers about real products that one key holds. Those to links are not dated.
    pub(super) fn answers_under(&self, key: &str, kind: Kind, today: Day) -> Vec<(Day, Answer)> {
        let mut answers = Vec::new();
        match kind {
            Kind::Seen | Kind::Free | Kind::Kept => {
                for Answered { day, answer } in self.records(key, kind) {
                    answers.push((day, answer));
                }
            }
            Kind::Daily => {
                for game in self.records::<daily::Game>(key, kind) {
                    answers.extend(closest_guess(&game, today).map(|answer| (game.day, answer)));
                }
            }
            Kind::Receipt => {
                for Receipt { day, rounds } in self.records(key, kind) {
                    answers.extend(rounds.answers().map(|answer| (day, answer.clone())));
                }
            }
            Kind::Linked => {
                for rounds in self.records::<Rounds>(key, kind) {
                    let undated = |answer: &Answer| (Day::FIRST_PUZZLE, answer.clone());
                    answers.extend(rounds.answers().map(undated));
                }
            }
            _ => {}
        }
        answers
    }

    /// Holds the latest answer to a question, and keeps the one that it replaces if the album needs it.
    pub(super) fn hold_answer(&self, market: Market, key: &Key<Answered>, answered: &Answered) {
        if let Some(earlier) = self.find(key, &answered.identity())
            && is_worth_keeping(&earlier, answered)
        {
            self.keep_for_album(market, earlier);
        }
        self.hold(key, answered);
    }

    pub(super) fn keep_for_album(&self, market: Market, answered: Answered) {
        let kept = Kept(answered);
        let earlier = self.find(&keys::kept(market), &kept.identity());
        if collects(&kept.0.answer) && earlier.is_none_or(|it| kept.rank() > it.rank()) {
            self.hold(&keys::kept(market), &kept);
        }
    }
}

fn can_be_asked(product: &Product) -> bool {
    let is_in_back_then = !product.is_retired() && product.askable().next().is_some();
    product.shelf_price().is_some() || is_in_back_then
}
