//! A receipt season: whole days of five, each taken from the front of a queue of questions.

mod queue;

use super::aims::Aims;
use super::reveals::{Reveals, SECRET_DAYS, YEAR, asked_on};
use anyhow::{Result, bail};
use guess_the_price::{Catalogue, Day, Dice, Lane, Puzzle};
use queue::{Card, PER_DAY};
use std::collections::BTreeSet;

/// A round outlasts the aim by this much, so that the next season has questions to choose from.
const SPARE_DAYS: usize = 20;
/// Where it can, a product stays away for this many days.
const REST_DAYS: usize = 3;
/// Shuffles of the queue to try, before a shorter round.
const TRIES: usize = 3;

pub fn lane(
    catalogue: &Catalogue,
    reveals: &Reveals,
    aims: &Aims,
    first_day: Day,
    dice: &mut Dice,
) -> Result<Lane> {
    let cards = queue::cards(catalogue, reveals, first_day, aims.question_gap, dice);
    let aisles: BTreeSet<_> = cards.iter().map(|card| card.product.category).collect();
    let rules = Rules {
        reveals,
        dailies: dailies(catalogue, first_day),
        aisles: aims.receipt_aisles.min(aisles.len()),
        gap: aims.question_gap,
    };
    // As long as the current questions last, with one in six to spare. Any longer is older ones.
    let current = cards.iter().filter(|card| card.is_current).count();
    let longest = (current / (PER_DAY + 1))
        .min(YEAR as usize)
        .max(aims.question_gap as usize + SPARE_DAYS)
        .min(cards.len() / PER_DAY);
    for days in (1..=longest).rev() {
        let mut tries = 0..TRIES;
        let filled = tries.find_map(|_| rules.fill(queue::line_up(&cards, days, dice), days));
        let Some(mut receipts) = filled else { continue };
        if days as i32 <= aims.question_gap {
            eprintln!("warning: questions return after {days} days, which misses question-gap");
        }
        receipts.iter_mut().for_each(|cards| dice.shuffle(cards));
        let cards = receipts.iter().flatten();
        let questions = cards.map(|card| card.product.question(card.price));
        return Ok(Lane {
            per_day: PER_DAY,
            questions: questions.collect(),
        });
    }
    bail!(
        "too few everyday products for {PER_DAY} a day from {} aisles, none of them a coming Daily",
        rules.aisles
    )
}

/// Each day's product, until a year into this season and into the newest Daily season.
fn dailies(catalogue: &Catalogue, first_day: Day) -> Vec<&'static str> {
    let newest = catalogue.newest_season(Puzzle::Daily);
    let wait = newest.map_or(0, |season| season.first_day.since(first_day).max(0));
    let days = (0..wait + YEAR + SECRET_DAYS).map(|days| first_day.plus(days));
    let products = days.flat_map(|day| asked_on(catalogue, Puzzle::Daily, day));
    products.map(|product| product.id).collect()
}

struct Rules<'a> {
    reveals: &'a Reveals,
    dailies: Vec<&'static str>,
    aisles: usize,
    gap: i32,
}

impl Rules<'_> {
    /// `None` where the queue runs dry.
    fn fill<'a>(&self, mut queue: Vec<Card<'a>>, days: usize) -> Option<Vec<Vec<Card<'a>>>> {
        let gap = self.gap.min(days as i32 - 1);
        let mut receipts: Vec<Vec<Card>> = Vec::new();
        for place in 0..days {
            let secrets = self.secrets(place, days);
            let lately = receipts.iter().rev().take(REST_DAYS).flatten();
            let resting: BTreeSet<&str> = lately.map(|card| card.product.id).collect();
            let mut receipt = Vec::new();
            while receipt.len() < PER_DAY {
                let fits = |card: &Card| {
                    card.asked.is_none_or(|asked| place as i32 - asked > gap)
                        && self.goes_with(card, &receipt)
                        && !self.reveals.of(card.product).any(|id| secrets.contains(id))
                };
                let is_rested = |card: &Card| !resting.contains(card.product.id);
                let rested = queue.iter().position(|card| is_rested(card) && fits(card));
                let next = rested.or_else(|| queue.iter().position(fits))?;
                receipt.push(queue.remove(next));
            }
            receipts.push(receipt);
        }
        Some(receipts)
    }

    /// The Dailies that follow this day's receipt, in every round of the season.
    fn secrets(&self, place: usize, days: usize) -> BTreeSet<&'static str> {
        let starts = (place..self.dailies.len()).step_by(days);
        let following = |start: usize| self.dailies[start..].iter().take(SECRET_DAYS as usize + 1);
        starts.flat_map(following).copied().collect()
    }

    fn goes_with(&self, card: &Card, receipt: &[Card]) -> bool {
        let product = card.product;
        let is_alike =
            |other: &Card| other.product == product || product.twins().contains(&other.product.id);
        let cards = receipt.iter().chain([card]);
        let aisles: BTreeSet<_> = cards.map(|card| card.product.category).collect();
        let still_to_come = PER_DAY - receipt.len() - 1;
        !receipt.iter().any(is_alike) && aisles.len() + still_to_come >= self.aisles
    }
}
