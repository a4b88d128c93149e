//! Chooses the next question of Back Then's free play.

use super::{Catalogue, Gate, Price, Product, Tag};
use crate::game::calendar::Day;
use crate::game::question::Question;
use crate::game::random::Dice;
use std::collections::BTreeSet;

/// With fewer products than this left, free play would go round in circles.
const ENOUGH_TO_PLAY: usize = 10;

/// What free play has to go on.
#[derive(Clone, Copy)]
pub struct Draw<'a> {
    pub answered: &'a [Question],
    /// The product just asked, and those that the gate hides.
    pub avoid: &'a [String],
    /// Asks for an everyday product from this year.
    pub year: Option<i32>,
}

impl Draw<'_> {
    /// The prices of `product` that may be asked about.
    fn prices_of<'p>(&self, product: &'p Product) -> Vec<&'p Price> {
        let is_avoided = self.avoid.iter().any(|id| id == product.id);
        if is_avoided || product.is_retired() {
            return Vec::new();
        }
        match self.year {
            None => product.askable().collect(),
            Some(_) if !product.is(Tag::Everyday) => Vec::new(),
            Some(year) => product
                .askable()
                .filter(|price| price.period.year() == year)
                .collect(),
        }
    }
}

/// A product that may be drawn, with the prices to choose from.
#[derive(Clone)]
struct Candidate<'a> {
    product: &'a Product,
    prices: Vec<&'a Price>,
}

impl Catalogue {
    pub fn newest_year(&self) -> i32 {
        self.products
            .iter()
            .filter_map(Product::latest)
            .map(|price| price.period.year())
            .max()
            .unwrap_or(0)
    }

    /// Openers come first, then product-years not yet answered, then anything.
    pub fn draw(&self, request: Draw, dice: &mut Dice) -> Option<Question> {
        self.draw_among(&self.candidates(request), request, dice)
    }

    fn draw_among(
        &self,
        candidates: &[Candidate],
        request: Draw,
        dice: &mut Dice,
    ) -> Option<Question> {
        let openers = match request.year {
            None => unmet_openers(candidates, request.answered),
            Some(_) => Vec::new(),
        };
        self.pick(&openers, dice)
            .or_else(|| self.pick(&unanswered_years(candidates, request.answered), dice))
            .or_else(|| self.pick(candidates, dice))
    }

    /// Like [`Self::draw`]. A receipt prints the latest price, so this also leaves out what Daily
    /// will soon ask, where enough is left to play.
    pub(crate) fn draw_on(&self, today: Day, request: Draw, dice: &mut Dice) -> Option<Question> {
        let avoid = [request.avoid, &self.coming_dailies(today)].concat();
        let careful = Draw {
            avoid: &avoid,
            ..request
        };
        let enough = match request.year {
            None => ENOUGH_TO_PLAY,
            Some(_) => 1,
        };
        let candidates = self.candidates(careful);
        if candidates.len() >= enough {
            self.draw_among(&candidates, careful, dice)
        } else {
            self.draw(request, dice)
        }
    }

    /// Whether free play has another everyday product from that year.
    pub(crate) fn has_more_from(&self, year: i32, besides: &Question, gate: &Gate) -> bool {
        let mut avoid = gate.hidden().to_vec();
        avoid.push(besides.product.clone());
        let request = Draw {
            answered: &[],
            avoid: &avoid,
            year: Some(year),
        };
        let mut products = self.products.iter();
        products.any(|product| !request.prices_of(product).is_empty())
    }

    fn candidates(&self, request: Draw) -> Vec<Candidate<'_>> {
        self.products
            .iter()
            .map(|product| Candidate {
                product,
                prices: request.prices_of(product),
            })
            .filter(|candidate| !candidate.prices.is_empty())
            .collect()
    }

    /// A raffle, in which each product holds as many tickets as its weight.
    fn pick(&self, candidates: &[Candidate], dice: &mut Dice) -> Option<Question> {
        let newest_year = self.newest_year();
        let mut tickets = Vec::new();
        for candidate in candidates {
            let count = weight(candidate.product, newest_year);
            tickets.extend(std::iter::repeat_n(candidate, count));
        }
        let winner = dice.pick(&tickets)?;
        let price = dice.pick(&winner.prices)?;
        Some(winner.product.question(price))
    }
}

fn unmet_openers<'a>(candidates: &[Candidate<'a>], answered: &[Question]) -> Vec<Candidate<'a>> {
    let is_met = |product: &Product| answered.iter().any(|asked| asked.product == product.id);
    candidates
        .iter()
        .filter(|candidate| candidate.product.is(Tag::Opener) && !is_met(candidate.product))
        .cloned()
        .collect()
}

fn unanswered_years<'a>(candidates: &[Candidate<'a>], answered: &[Question]) -> Vec<Candidate<'a>> {
    let answered: BTreeSet<(&str, i32)> = answered
        .iter()
        .map(|asked| (asked.product.as_str(), asked.period.year()))
        .collect();
    let mut candidates = candidates.to_vec();
    for Candidate { product, prices } in &mut candidates {
        prices.retain(|price| !answered.contains(&(product.id, price.period.year())));
    }
    candidates.retain(|candidate| !candidate.prices.is_empty());
    candidates
}

/// Everyday things come up more than fees, and things that are still priced most of all.
fn weight(product: &Product, newest_year: i32) -> usize {
    let familiarity = if product.is(Tag::Everyday) {
        4
    } else if product.is(Tag::Fee) {
        1
    } else {
        2
    };
    let latest_year = product.latest().map(|price| price.period.year());
    if latest_year == Some(newest_year) {
        familiarity * 5
    } else {
        familiarity
    }
}
