//! Deals a party, from a quiz or from any part of a market's catalogue.

use super::rules::party::{Party, Rules};
use super::rules::round::Round;
use super::save::SavedParty;
use crate::catalogue::{
    Catalogue, DealRequest, DeckId, PartyDeck, Price, Product, Puzzle, Quiz, SpoilerFilter, Tag,
};
use crate::domain::{Day, Dice, HouseRules, Question, SHOWCASE_SIZE, sort_by_key};
use crate::player::answers;
use crate::store::Store;

/// Everything that a party on a market's products is dealt from.
#[derive(Clone, Debug, PartialEq)]
pub struct PartySetup {
    pub rules: Rules,
    pub part: PartyDeck,
    pub length: u8,
    /// The products of the party just played, which are never dealt.
    last: Vec<String>,
    /// Those of the parties before it, which come back only when the deck runs out.
    earlier: Vec<String>,
}

impl PartySetup {
    pub fn new(rules: Rules, part: PartyDeck, length: u8) -> Self {
        Self {
            rules,
            part,
            length,
            last: Vec::new(),
            earlier: Vec::new(),
        }
    }

    pub fn rematch(saved: &SavedParty) -> Self {
        let questions = saved
            .party
            .rounds()
            .iter()
            .flat_map(|round| &round.questions);
        Self {
            last: questions.map(|question| question.product.clone()).collect(),
            earlier: saved.earlier.clone(),
            ..Self::new(saved.party.rules().clone(), saved.part, saved.length)
        }
    }

    /// `None` where the deck has too little left for a showcase.
    pub fn deal(
        &self,
        store: &Store,
        catalogue: &Catalogue,
        spoilers: &SpoilerFilter,
        seed: u32,
        today: Day,
    ) -> Option<SavedParty> {
        let count = usize::from(self.length) + SHOWCASE_SIZE - 1;
        let seen = answers::seen(store, catalogue.market);
        let mut dice = Dice::new(seed.into());
        let mut deal_without = |played: &[String]| {
            let avoid = [spoilers.hidden(), played].concat();
            match self.part {
                PartyDeck::History => from_histories(catalogue, count, avoid, today, &mut dice),
                part => from_shelf(catalogue, part, count, avoid, today, &seen, &mut dice),
            }
        };
        let mut played = [self.earlier.as_slice(), &self.last].concat();
        let mut questions = deal_without(&played);
        if questions.len() < count {
            played.clone_from(&self.last);
            questions = deal_without(&played);
        }
        // The dearest make the showcase, so that no chewing gum is added to a car.
        sort_by_key(&mut questions, |question| question.price);
        let singles = questions.len().checked_sub(SHOWCASE_SIZE)?;
        dice.shuffle(&mut questions[..singles]);
        let rounds = Round::all_of(&questions, self.house_rules(true), &mut dice);
        Some(SavedParty {
            id: seed,
            party: Party::new(DeckId::Shelf(catalogue.market), self.rules.clone(), rounds)?,
            part: self.part,
            length: self.length,
            earlier: played,
        })
    }

    /// Whole, and in its author's order, which is that of the printed sheets.
    pub fn deal_quiz(&self, quiz: &Quiz, has_showcase: bool, seed: u32) -> Option<SavedParty> {
        let questions: Vec<Question> = quiz.questions().collect();
        let rules = self.house_rules(has_showcase);
        let rounds = Round::all_of(&questions, rules, &mut Dice::new(seed.into()));
        Some(SavedParty {
            id: seed,
            party: Party::new(DeckId::Quiz(quiz.clone()), self.rules.clone(), rounds)?,
            part: self.part,
            length: self.length,
            earlier: Vec::new(),
        })
    }

    fn house_rules(&self, has_showcase: bool) -> HouseRules {
        HouseRules {
            without_going_over: self.rules.without_going_over,
            has_showcase,
        }
    }
}

pub(super) fn from_shelf(
    catalogue: &Catalogue,
    part: PartyDeck,
    count: usize,
    mut avoid: Vec<String>,
    today: Day,
    seen: &[Question],
    dice: &mut Dice,
) -> Vec<Question> {
    let Some(season) = catalogue.newest_season(Puzzle::Daily) else {
        return Vec::new();
    };
    if part == PartyDeck::Family {
        let for_adults = catalogue
            .products
            .iter()
            .filter(|product| !product.is_family);
        avoid.extend(for_adults.map(|product| product.id.to_owned()));
    }
    let request = DealRequest {
        season,
        category: match part {
            PartyDeck::Aisle(aisle) => Some(aisle),
            _ => None,
        },
        count,
        avoid: &avoid,
    };
    catalogue.deal(request, today, seen, dice)
}

/// One old price of each product. As in free play, what Daily will soon ask is a last resort.
fn from_histories(
    catalogue: &Catalogue,
    count: usize,
    mut avoid: Vec<String>,
    today: Day,
    dice: &mut Dice,
) -> Vec<Question> {
    // A wage or an exchange rate cannot be added up in a showcase.
    let is_for_sale = |product: &&Product| {
        !product.is_retired() && !product.is(Tag::Income) && !product.is(Tag::Exchange)
    };
    let mut products: Vec<&Product> = catalogue.tagged(Tag::Then).filter(is_for_sale).collect();
    dice.shuffle(&mut products);
    let coming = catalogue.coming_dailies(today);
    let is_coming = |product: &&Product| coming.iter().any(|id| id == product.id);
    let (soon, free): (Vec<_>, Vec<_>) = products.into_iter().partition(is_coming);

    let mut questions = Vec::new();
    for product in free.into_iter().chain(soon) {
        let prices: Vec<&Price> = product.askable().collect();
        if questions.len() < count
            && !avoid.iter().any(|id| id == product.id)
            && let Some(price) = dice.pick(&prices)
        {
            questions.push(product.question(price));
            avoid.extend(product.twins().iter().map(|&twin| twin.to_owned()));
        }
    }
    questions
}
