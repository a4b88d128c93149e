//! Deals Party's show from any part of a deck.

use super::{Basket, Catalogue, Category, Deal, Deck, Price, Product, Puzzle, Tag};
use crate::game::question::Question;
use crate::game::random::Dice;
use crate::game::show::SHOWCASE_SIZE;

/// The part of a market's catalogue that a show asks about. Other decks are played whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Part {
    #[default]
    Whole,
    Aisle(Category),
    /// Things that a child knows.
    Family,
    /// Back Then's prices.
    History,
}

impl Part {
    /// The name under which it is stored.
    pub fn code(self) -> &'static str {
        match self {
            Self::Whole => "whole",
            Self::Aisle(aisle) => aisle.code(),
            Self::Family => "family",
            Self::History => "then",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        match code {
            "whole" => Some(Self::Whole),
            "family" => Some(Self::Family),
            "then" => Some(Self::History),
            _ => Category::from_code(code).map(Self::Aisle),
        }
    }
}

impl Deck {
    /// The show's questions in order, with none of the products in `played`: fewer than were asked
    /// for where the deck runs out. A quiz is dealt whole, in its author's order.
    pub fn deal_show(
        self,
        part: Part,
        request: &Deal,
        played: &[String],
        dice: &mut Dice,
    ) -> Vec<Question> {
        let Self::Shelf(catalogue) = self else {
            let everything = Deal {
                count: usize::MAX,
                ..*request
            };
            let mut questions = self.deal(&everything, dice).questions;
            questions.retain(|question| !played.contains(&question.product));
            if self == Self::Classic {
                questions.truncate(request.count);
            }
            return questions;
        };
        let avoid = [request.gate.hidden(), played].concat();
        let mut questions = match part {
            Part::History => catalogue.deal_history(request, avoid, dice),
            _ => catalogue.deal_part(part, request, avoid, dice),
        };
        // The dearest make the showcase, so that no chewing gum is added to a car.
        questions.sort_by_key(|question| question.price);
        let singles = questions.len().saturating_sub(SHOWCASE_SIZE);
        dice.shuffle(&mut questions[..singles]);
        questions
    }
}

impl Catalogue {
    /// The parts of this market that Party's set-up offers. The aisles come last.
    pub(crate) fn show_parts(&self) -> Vec<Part> {
        let mut parts = vec![Part::Whole];
        if self.products.iter().any(|product| product.is_family) {
            parts.push(Part::Family);
        }
        if self.tagged(Tag::Then).next().is_some() {
            parts.push(Part::History);
        }
        parts.extend(self.large_categories().into_iter().map(Part::Aisle));
        parts
    }

    fn deal_part(
        &self,
        part: Part,
        request: &Deal,
        mut avoid: Vec<String>,
        dice: &mut Dice,
    ) -> Vec<Question> {
        let Some(season) = self.newest_season(Puzzle::Daily) else {
            return Vec::new();
        };
        if part == Part::Family {
            let for_adults = self.products.iter().filter(|product| !product.is_family);
            avoid.extend(for_adults.map(|product| product.id.to_owned()));
        }
        let basket = Basket {
            season,
            category: match part {
                Part::Aisle(aisle) => Some(aisle),
                _ => None,
            },
            count: request.count,
            avoid: &avoid,
        };
        self.deal(basket, request.today, request.seen, dice)
    }

    /// One old price of each product. As in free play, what Daily will soon ask is a last resort.
    fn deal_history(
        &self,
        request: &Deal,
        mut avoid: Vec<String>,
        dice: &mut Dice,
    ) -> Vec<Question> {
        // A wage or an exchange rate cannot be added up in a showcase.
        let is_for_sale = |product: &&Product| {
            !product.is_retired() && !product.is(Tag::Income) && !product.is(Tag::Exchange)
        };
        let mut products: Vec<&Product> = self.tagged(Tag::Then).filter(is_for_sale).collect();
        dice.shuffle(&mut products);
        let coming = self.coming_dailies(request.today);
        let is_coming = |product: &&Product| coming.iter().any(|id| id == product.id);
        let (soon, free): (Vec<_>, Vec<_>) = products.into_iter().partition(is_coming);

        let mut questions = Vec::new();
        for product in free.into_iter().chain(soon) {
            let prices: Vec<&Price> = product.askable().collect();
            if questions.len() < request.count
                && !avoid.iter().any(|id| id == product.id)
                && let Some(price) = dice.pick(&prices)
            {
                questions.push(product.question(price));
                avoid.extend(product.twins().iter().map(|&twin| twin.to_owned()));
            }
        }
        questions
    }
}
