//! The questions and the rule of a slideshow or a room. Its link is what a room's guests scan:
//! `<deck>/<season>/<products>/<rule>/<check>`, of which the first three are as in a duel.

use super::deal::from_shelf;
use crate::catalogue::{Catalogue, Deck, DeckId, PartyDeck, Photos, Puzzle, Quiz, SpoilerFilter};
use crate::domain::{Day, Dice, HouseRules, Question, parse_whole};
use crate::links::{DuelTerms, LinkFault, Route, Terms, sealed, unsealed};
use crate::player::{Settings, answers};
use crate::store::{Store, fingerprint};

/// How many products are dealt from a shelf.
pub const SHELF_PRODUCTS: usize = 10;

/// The rule is the sum of those that apply.
const WITHOUT_GOING_OVER: i64 = 1;
const SHOWCASE: i64 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub deck: DeckId,
    pub rules: HouseRules,
    terms: DuelTerms,
}

impl Lineup {
    /// Whole, and in the order of the printed sheets.
    pub fn of_quiz(quiz: &Quiz, rules: HouseRules) -> Self {
        let deck = Deck::Quiz(quiz.clone(), Photos::default());
        Self::new(&deck, 0, &Vec::from_iter(quiz.questions()), rules)
    }

    /// `None` where the deck has too little left.
    pub fn deal(
        store: &Store,
        catalogue: &'static Catalogue,
        part: PartyDeck,
        spoilers: &SpoilerFilter,
        seed: u32,
        today: Day,
    ) -> Option<Self> {
        let season = catalogue.newest_season(Puzzle::Daily)?.number;
        let (avoid, seen) = (
            spoilers.hidden().to_vec(),
            answers::seen(store, catalogue.market),
        );
        let mut dice = Dice::new(seed.into());
        let questions = from_shelf(
            catalogue,
            part,
            SHELF_PRODUCTS,
            avoid,
            today,
            &seen,
            &mut dice,
        );
        let rules = HouseRules {
            has_showcase: false,
            ..Settings::read(store).house_rules()
        };
        (!questions.is_empty())
            .then(|| Self::new(&Deck::Shelf(catalogue), season, &questions, rules))
    }

    fn new(deck: &Deck, season: i64, questions: &[Question], rules: HouseRules) -> Self {
        Self {
            deck: deck.id(),
            rules,
            terms: DuelTerms::new(deck, season, questions),
        }
    }

    pub fn read(link: &str) -> Result<Self, LinkFault> {
        let (deck, season, products, rule) = match unsealed(link)?[..] {
            [deck, season, products, rule] => (deck, season, products, rule),
            [_, _, _, _, _, ..] => return Err(LinkFault::Newer),
            _ => return Err(LinkFault::Damaged),
        };
        let number = |text| parse_whole(text).ok_or(LinkFault::Damaged);
        let (terms, rule) = (
            DuelTerms::read(deck, number(season)?, products)?,
            number(rule)?,
        );
        if rule > WITHOUT_GOING_OVER + SHOWCASE {
            return Err(LinkFault::Newer);
        }
        Ok(Self {
            deck: terms.deck_id()?,
            rules: HouseRules {
                without_going_over: rule & WITHOUT_GOING_OVER != 0,
                has_showcase: rule & SHOWCASE != 0,
            },
            terms,
        })
    }

    pub fn write(&self) -> String {
        let rule = WITHOUT_GOING_OVER * i64::from(self.rules.without_going_over)
            + SHOWCASE * i64::from(self.rules.has_showcase);
        sealed(&format!("{}/{rule}", self.terms.write()))
    }

    pub fn invitation(&self) -> Route {
        Route::JoinRoom(self.write())
    }

    /// Names it in a guest's result. A room that is opened anew on the same quiz takes the same results.
    pub fn key(&self) -> u32 {
        fingerprint(&self.write())
    }

    pub fn round_count(&self) -> usize {
        self.rules.rounds(&vec![(); self.terms.count()]).len()
    }

    /// What each round asks.
    pub fn rounds(&self, deck: &Deck) -> Result<Vec<Vec<Question>>, LinkFault> {
        let questions = self.terms.questions(deck)?;
        Ok(Vec::from_iter(
            self.rules.rounds(&questions).into_iter().map(<[_]>::to_vec),
        ))
    }
}
