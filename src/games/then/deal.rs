//! Chooses the next question of Back Then's free play.

use super::save::{FreePlay, Single, forget_linked};
use crate::catalogue::{Catalogue, Price, Product, SpoilerFilter, Tag};
use crate::domain::{Day, Dice, Market, Question};
use crate::store::{SavedGame, Writer};
use std::collections::BTreeSet;

/// With fewer products than this left, free play would go round in circles.
const ENOUGH_TO_PLAY: usize = 10;

/// What free play has to go on.
#[derive(Clone, Copy)]
pub struct Draw<'a> {
    pub answered: &'a [Question],
    /// The product just asked, and those that are in today's puzzles.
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

/// Openers come first, then product-years not yet answered, then anything.
pub fn draw(catalogue: &Catalogue, request: Draw, dice: &mut Dice) -> Option<Question> {
    draw_among(catalogue, &candidates(catalogue, request), request, dice)
}

fn draw_among(
    catalogue: &Catalogue,
    candidates: &[Candidate],
    request: Draw,
    dice: &mut Dice,
) -> Option<Question> {
    let openers = match request.year {
        None => unmet_openers(candidates, request.answered),
        Some(_) => Vec::new(),
    };
    pick(catalogue, &openers, dice)
        .or_else(|| {
            pick(
                catalogue,
                &unanswered_years(candidates, request.answered),
                dice,
            )
        })
        .or_else(|| pick(catalogue, candidates, dice))
}

/// Like [`draw`]. A receipt prints the latest price, so this also leaves out what Daily
/// will soon ask, where enough is left to play.
pub fn draw_on(
    catalogue: &Catalogue,
    today: Day,
    request: Draw,
    dice: &mut Dice,
) -> Option<Question> {
    let avoid = [request.avoid, &catalogue.coming_dailies(today)].concat();
    let careful = Draw {
        avoid: &avoid,
        ..request
    };
    let enough = match request.year {
        None => ENOUGH_TO_PLAY,
        Some(_) => 1,
    };
    let candidates = candidates(catalogue, careful);
    if candidates.len() >= enough {
        draw_among(catalogue, &candidates, careful, dice)
    } else {
        draw(catalogue, request, dice)
    }
}

/// Whether free play has another everyday product from that year.
pub fn has_more_from(
    catalogue: &Catalogue,
    year: i32,
    besides: &Question,
    spoilers: &SpoilerFilter,
) -> bool {
    let mut avoid = spoilers.hidden().to_vec();
    avoid.push(besides.product.clone());
    let request = Draw {
        answered: &[],
        avoid: &avoid,
        year: Some(year),
    };
    let mut products = catalogue.products.iter();
    products.any(|product| !request.prices_of(product).is_empty())
}

fn candidates<'a>(catalogue: &'a Catalogue, request: Draw) -> Vec<Candidate<'a>> {
    catalogue
        .products
        .iter()
        .map(|product| Candidate {
            product,
            prices: request.prices_of(product),
        })
        .filter(|candidate| !candidate.prices.is_empty())
        .collect()
}

/// By chance, in proportion to each product's weight.
fn pick(catalogue: &Catalogue, candidates: &[Candidate], dice: &mut Dice) -> Option<Question> {
    let newest_year = catalogue.newest_year();
    let mut tickets = Vec::new();
    for candidate in candidates {
        let count = weight(candidate.product, newest_year);
        tickets.extend(std::iter::repeat_n(candidate, count));
    }
    let winner = dice.pick(&tickets)?;
    let price = dice.pick(&winner.prices)?;
    Some(winner.product.question(price))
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
    let current_year = product.current_price().map(|price| price.period.year());
    if current_year >= Some(newest_year) {
        familiarity * 5
    } else {
        familiarity
    }
}

/// Deals free play a question about another product than the last. With `more_like`, it is about an
/// everyday product from that question's year. Returns false if there is no such question.
pub fn deal_free_play(
    writer: &Writer,
    catalogue: &Catalogue,
    spoilers: &SpoilerFilter,
    more_like: Option<&Question>,
    seed: u32,
    today: Day,
) -> bool {
    let place = FreePlay(catalogue.market);
    let stored = place.load(writer);
    let last = more_like.or_else(|| stored.as_ref()?.0.questions().next());
    let mut avoid = spoilers.hidden().to_vec();
    avoid.extend(last.map(|question| question.product.clone()));
    let request = Draw {
        answered: &place.answered(writer),
        avoid: &avoid,
        year: more_like.map(|question| question.period.year()),
    };
    let question = draw_on(catalogue, today, request, &mut Dice::new(seed.into()));
    let single = question.map(Single::new);
    if single.is_some() {
        writer.move_on(&place.key(), single.as_ref());
    }
    single.is_some()
}

/// "Quiz me": picks a question about the product, and lets it be answered afresh. It picks one that
/// today's puzzles ask only if there is no other: the player has uncovered the product.
pub fn deal_about(
    writer: &Writer,
    market: Market,
    product: &Product,
    spoilers: &SpoilerFilter,
    seed: u32,
) -> Option<Question> {
    let questions = product
        .quiz_prices()
        .into_iter()
        .map(|price| product.question(price));
    let is_secret = |question: &Question| spoilers.open().iter().any(|open| open.same_as(question));
    let (secret, free): (Vec<Question>, Vec<Question>) = questions.partition(is_secret);
    let choices = if free.is_empty() { secret } else { free };
    let question = Dice::new(seed.into()).pick(&choices)?.clone();
    forget_linked(writer, market, &question);
    Some(question)
}
