//! Where the games of one guess a round get their questions.

use super::{Excerpt, Occasion, Product, Quiz, classic};
use crate::domain::{Currency, Grade, Market, Period, Question, Rule};
use std::rc::Rc;

/// Names a deck, in a form that outlives its catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeckId {
    Classic,
    Shelf(Market),
    /// Its code holds the whole quiz, so a game outlives an edit or a deletion of it.
    Quiz(Quiz),
}

impl DeckId {
    /// The name under which the deck is stored. It has only letters, digits, `-` and `_`.
    pub fn code(&self) -> &str {
        match self {
            Self::Classic => classic::CODE,
            Self::Shelf(market) => market.code(),
            Self::Quiz(quiz) => quiz.code(),
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        match Market::from_code(code) {
            Some(market) => Some(Self::Shelf(market)),
            None if code == classic::CODE => Some(Self::Classic),
            None => Quiz::from_code(code).ok().map(Self::Quiz),
        }
    }

    pub fn market(&self) -> Option<Market> {
        match *self {
            Self::Classic | Self::Quiz(_) => None,
            Self::Shelf(market) => Some(market),
        }
    }

    pub fn currency(&self) -> Currency {
        match self {
            Self::Classic => Currency::Dollar,
            Self::Shelf(market) => market.currency(),
            Self::Quiz(quiz) => quiz.currency,
        }
    }

    pub fn rule(&self) -> Rule {
        match self {
            Self::Classic => Rule::Bands,
            Self::Shelf(_) | Self::Quiz(_) => Rule::Ratio,
        }
    }
}

/// The address of each item's photo, as far as they are loaded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Photos(pub Rc<Vec<Option<String>>>);

impl Photos {
    pub fn at(&self, place: usize) -> Option<String> {
        self.0.get(place)?.clone()
    }
}

/// A deck with what it takes to show its questions.
#[derive(Clone, Debug, PartialEq)]
pub enum Deck {
    Classic,
    Shelf(&'static Excerpt),
    Quiz(Quiz, Photos),
}

impl Deck {
    pub fn id(&self) -> DeckId {
        match self {
            Self::Classic => DeckId::Classic,
            Self::Shelf(catalogue) => DeckId::Shelf(catalogue.market),
            Self::Quiz(quiz, _) => DeckId::Quiz(quiz.clone()),
        }
    }

    pub fn catalogue(&self) -> Option<&'static Excerpt> {
        match *self {
            Self::Classic | Self::Quiz(..) => None,
            Self::Shelf(catalogue) => Some(catalogue),
        }
    }

    pub fn product(&self, question: &Question) -> Option<&'static Product> {
        self.catalogue()?.product(&question.product)
    }

    /// What the cashier makes of a guess at one of its questions.
    pub fn occasion(&self, grade: Grade, question: &Question) -> Occasion {
        match self {
            Self::Classic => Occasion::Gadget(grade, question.product.clone()),
            Self::Shelf(shelf) => Occasion::TodaysPrice(grade, shelf.market, question.clone()),
            Self::Quiz(..) => Occasion::Result(grade),
        }
    }

    /// When a price was taken, in a deck whose prices have dates.
    pub fn date_of(&self, question: &Question) -> Option<Period> {
        self.catalogue().map(|_| question.period)
    }
}
