//! A duel: a challenge on rounds of one guess each. Its link holds each side's guesses and no
//! score, which each phone works out by the deck's own rule.

use super::{Challenge, LinkFault, Route, Side, Terms};
use crate::catalogue::{Deck, DeckId, MOST_ITEMS, Puzzle, Quiz, QuizFault, classic};
use crate::domain::{Minor, Question, Rounds, is_amount};
use crate::store::fingerprint;

pub type Duel = Challenge<DuelTerms>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelTerms {
    /// The code of a [`DeckId`].
    pub deck: String,
    /// The Daily season whose prices both players face. It is 0 for a deck with no seasons.
    pub season: i64,
    pub products: Vec<String>,
}

impl Terms for DuelTerms {
    type Play = Vec<Minor>;

    fn read(deck: &str, season: i64, products: &str) -> Result<Self, LinkFault> {
        Ok(Self {
            deck: deck.to_owned(),
            season,
            products: products.split('.').map(str::to_owned).collect(),
        })
    }

    fn write(&self) -> String {
        format!("{}/{}/{}", self.deck, self.season, self.products.join("."))
    }

    fn fits(&self, challenger: &Vec<Minor>, reply: Option<&Vec<Minor>>) -> bool {
        let is_whole = |guesses: &Vec<Minor>| {
            guesses.len() == self.products.len() && guesses.iter().copied().all(is_amount)
        };
        self.products.len() <= MOST_ITEMS && is_whole(challenger) && reply.is_none_or(is_whole)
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
    pub fn of_game(deck: &str, season: i64, id: u32, rounds: &Rounds) -> Self {
        let terms = DuelTerms {
            deck: deck.to_owned(),
            season,
            products: rounds.questions().map(|it| it.product.clone()).collect(),
        };
        Self::new(terms, Side::new(id, rounds.guesses()))
    }
}

impl DuelTerms {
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
        let offered: Vec<Question> = match deck {
            Deck::Classic => classic::questions(),
            Deck::Quiz(quiz) => quiz.questions().collect(),
            Deck::Shelf(catalogue) => {
                let season = catalogue.season(Puzzle::Daily, self.season);
                season
                    .ok_or(LinkFault::Newer)?
                    .questions()
                    .cloned()
                    .collect()
            }
        };
        let find = |id: &String| offered.iter().find(|question| question.product == *id);
        let found = self.products.iter().map(|id| find(id).cloned());
        found.collect::<Option<_>>().ok_or(LinkFault::Damaged)
    }
}
