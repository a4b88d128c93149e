//! A duel: a challenge on rounds of one guess each. Its link holds each side's guesses and no
//! score, which each phone works out by the deck's own rule.
//!
//! A link that spells out its products has the envelope's usual sides, as earlier releases wrote it.
//! It keeps that form when it is sent back, and so its identity. Any other has short sides.

mod products;
pub mod side;
#[cfg(test)]
mod tests;

use super::{Challenge, LinkFault, Route, Side, Terms};
use crate::catalogue::{Deck, DeckId, Puzzle, Quiz, QuizFault, classic};
use crate::domain::{Minor, Question, Rounds, is_amount};
use crate::store::fingerprint;
use products::Products;

pub type Duel = Challenge<DuelTerms>;

/// Some questions of a deck, in the order that they are asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelTerms {
    /// The code of a [`DeckId`].
    pub deck: String,
    /// The Daily season whose prices both players face. It is 0 for a deck with no seasons.
    pub season: i64,
    products: Products,
}

impl Terms for DuelTerms {
    type Play = Vec<Minor>;

    fn read(deck: &str, season: i64, products: &str) -> Result<Self, LinkFault> {
        Ok(Self {
            deck: deck.to_owned(),
            season,
            products: Products::read(products).ok_or(LinkFault::Damaged)?,
        })
    }

    fn write(&self) -> String {
        format!("{}/{}/{}", self.deck, self.season, self.products)
    }

    fn read_sides(&self, parts: &[&str]) -> Result<Vec<Side<Vec<Minor>>>, LinkFault> {
        if self.is_spelled_out() {
            return Side::read_each(parts);
        }
        if parts.len() > side::PARTS && parts.len() != 2 * side::PARTS {
            return Err(LinkFault::Newer);
        }
        let sides: Option<_> = parts.chunks(side::PARTS).map(side::read).collect();
        sides.ok_or(LinkFault::Damaged)
    }

    fn write_side(&self, side: &Side<Vec<Minor>>) -> String {
        if self.is_spelled_out() {
            side.write()
        } else {
            side::write(side)
        }
    }

    fn fits(&self, challenger: &Vec<Minor>, reply: Option<&Vec<Minor>>) -> bool {
        let is_whole = |guesses: &Vec<Minor>| {
            guesses.len() == self.count() && guesses.iter().copied().all(is_amount)
        };
        is_whole(challenger) && reply.is_none_or(is_whole)
    }

    fn route(link: String) -> Route {
        Route::Duel(link)
    }

    fn identity(&self, challenger: &Side<Vec<Minor>>) -> String {
        let guesses = challenger.play.iter().map(|guess| format!("/{guess}"));
        let guesses: String = guesses.collect();
        format!("{}/{}{guesses}", self.write(), challenger.id)
    }

    fn reply_identity(challenge: &str, reply_id: u32, _: &str) -> String {
        format!("reply {} {reply_id}", fingerprint(challenge))
    }
}

impl Duel {
    /// From a game in which every question is answered.
    pub fn of_game(deck: &Deck, season: i64, id: u32, rounds: &Rounds) -> Self {
        let terms = DuelTerms::new(deck, season, rounds.questions());
        Self::new(terms, Side::new(id, rounds.guesses()))
    }
}

impl DuelTerms {
    /// Names the questions by their places in the deck. Where it cannot place one, it spells all out.
    pub fn new<'a>(
        deck: &Deck,
        season: i64,
        questions: impl IntoIterator<Item = &'a Question>,
    ) -> Self {
        let offered = offered(deck, season).unwrap_or_default();
        Self {
            deck: deck.id().code().to_owned(),
            season,
            products: Products::of(&Vec::from_iter(questions), &offered),
        }
    }

    /// The number of questions.
    pub fn count(&self) -> usize {
        self.products.count()
    }

    pub fn is_spelled_out(&self) -> bool {
        matches!(self.products, Products::Ids(_))
    }

    pub fn deck_id(&self) -> Result<DeckId, LinkFault> {
        // Any other code is a market, or a kind of deck, that came after this release.
        DeckId::from_code(&self.deck).ok_or_else(|| match Quiz::from_code(&self.deck) {
            Err(QuizFault::Damaged | QuizFault::TooLarge) if self.deck.starts_with("q1") => {
                LinkFault::Damaged
            }
            _ => LinkFault::Newer,
        })
    }

    /// A shelf's are at the season's prices, which a refreshed catalogue leaves as they were.
    pub fn questions(&self, deck: &Deck) -> Result<Vec<Question>, LinkFault> {
        let offered = offered(deck, self.season).ok_or(LinkFault::Newer)?;
        self.products.among(&offered).ok_or(LinkFault::Damaged)
    }
}

/// Every question that a link may name, in order. `None` for a season that the deck lacks.
fn offered(deck: &Deck, season: i64) -> Option<Vec<Question>> {
    Some(match deck {
        Deck::Classic => classic::questions(),
        Deck::Quiz(quiz, _) => quiz.questions().collect(),
        // Places in one day's excerpt would name other products on the friend's phone.
        Deck::Shelf(shelf) if !shelf.has_whole_seasons => return None,
        Deck::Shelf(shelf) => {
            let season = shelf.season(Puzzle::Daily, season)?;
            season.questions().cloned().collect()
        }
    })
}
