//! Gives a Daily season its rhythm, by swapping two days whenever that leaves it no worse.

use super::shelf::{Card, MOST_APPEAL, Shelf};
use super::week::Kind;
use guess_the_price::Dice;
use std::collections::BTreeMap;

/// Each day tries this many swaps, and every swap there is while it breaks a rule.
const TRIES: usize = 700;
/// So that a shelf which cannot keep the rules still finishes quickly.
const REPAIR_EVERY: usize = 100;

// What each flaw costs. A broken rule outweighs any matter of taste.
const BROKEN_RULE: i32 = 100_000;
const WRONG_KIND: i32 = 200;
/// Dearer, or a scarce gadget would be spent on a day that only wants something big.
const WRONG_SCARCE_KIND: i32 = 500;
const SCARCE_KIND_TWICE: i32 = 120;
const NEAR_TWIN: i32 = 150;
const SAME_SOURCE: i32 = 30;
const AISLE_AFTER_A_DAY: i32 = 15;
/// Neighbours cost one for each point by which their ranks in price are closer than this.
const PRICE_SWING: i32 = 40;
/// Lack of appeal costs most on the first day, and nothing after this many.
const OPENING_DAYS: i32 = 21;

/// One day of the season.
pub struct Slot {
    pub is_pinned: bool,
    pub takes_average: bool,
    pub wants: Option<Kind>,
}

/// The shorter way round, since a season starts again.
pub fn days_apart(one: usize, other: usize, days: usize) -> i32 {
    let apart = one.abs_diff(other) % days;
    apart.min(days - apart) as i32
}

/// Every card must be where it may stand, and stays so.
pub fn improve<'a>(
    shelf: &Shelf,
    slots: &[Slot],
    cards: Vec<Card<'a>>,
    dice: &mut Dice,
) -> Vec<Card<'a>> {
    let days = cards.len();
    let mut ring = Ring::new(shelf, slots, &cards);
    for turn in 1..=TRIES {
        for place in 0..days {
            ring.try_swap(place, dice.below(days));
            if turn % REPAIR_EVERY == 0 && ring.cost(place) >= BROKEN_RULE {
                (0..days).for_each(|other| ring.try_swap(place, other));
            }
        }
    }
    for place in (0..days).filter(|&place| ring.cost(place) >= BROKEN_RULE) {
        let day = shelf.first_day.plus(place as i32);
        let id = ring.at(place).product.id;
        eprintln!("warning: {id} on {day} is too near its twin, or beside its own aisle");
    }
    (0..days).map(|place| ring.at(place).clone()).collect()
}

/// Cards are known by their number in `cards`.
struct Ring<'s, 'a> {
    shelf: &'s Shelf<'s>,
    slots: &'s [Slot],
    cards: &'s [Card<'a>],
    twins: Vec<Vec<usize>>,
    card_at: Vec<usize>,
    place_of: Vec<usize>,
}

impl<'s, 'a> Ring<'s, 'a> {
    fn new(shelf: &'s Shelf, slots: &'s [Slot], cards: &'s [Card<'a>]) -> Self {
        let ids = cards.iter().map(|card| card.product.id);
        let numbers: BTreeMap<&str, usize> = ids.zip(0..).collect();
        let twins_of = |card: &Card| {
            let ids = card.product.twins().iter();
            ids.filter_map(|id| numbers.get(id).copied()).collect()
        };
        Self {
            shelf,
            slots,
            cards,
            twins: cards.iter().map(twins_of).collect(),
            card_at: (0..cards.len()).collect(),
            place_of: (0..cards.len()).collect(),
        }
    }

    fn at(&self, place: usize) -> &'s Card<'a> {
        &self.cards[self.card_at[place % self.cards.len()]]
    }

    fn try_swap(&mut self, one: usize, other: usize) {
        if !self.may_move(one, other) || !self.may_move(other, one) {
            return;
        }
        let before = self.cost(one) + self.cost(other);
        self.swap(one, other);
        if self.cost(one) + self.cost(other) > before {
            self.swap(one, other);
        }
    }

    fn may_move(&self, from: usize, to: usize) -> bool {
        let (card, slot) = (self.at(from), &self.slots[to]);
        !slot.is_pinned && to as i32 >= card.earliest && (slot.takes_average || !card.is_rationed)
    }

    fn swap(&mut self, one: usize, other: usize) {
        self.card_at.swap(one, other);
        self.place_of[self.card_at[one]] = one;
        self.place_of[self.card_at[other]] = other;
    }

    fn cost(&self, place: usize) -> i32 {
        let card = self.at(place);
        let wants = self.slots[place].wants;
        let wrong_kind = match wants.filter(|kind| !card.kinds.contains(kind)) {
            Some(kind) if kind.is_scarce() => WRONG_SCARCE_KIND,
            Some(_) => WRONG_KIND,
            None => 0,
        };
        let dullness = (MOST_APPEAL - card.appeal) * (OPENING_DAYS - place as i32).max(0);
        wrong_kind
            + dullness
            + self.cost_of_neighbours(place)
            + self.cost_of_repeats(place)
            + self.cost_of_twins(place)
    }

    fn cost_of_neighbours(&self, place: usize) -> i32 {
        let (card, days) = (self.at(place), self.cards.len());
        let aisle = card.product.category;
        let mut cost = 0;
        if place == 0 && self.shelf.aisle_before == Some(aisle) {
            cost += BROKEN_RULE;
        }
        for step in [1, days - 1] {
            let (next, beyond) = (self.at(place + step), self.at(place + 2 * step));
            cost += BROKEN_RULE * i32::from(next.product.category == aisle)
                + SAME_SOURCE * i32::from(next.price.source.id == card.price.source.id)
                + AISLE_AFTER_A_DAY * i32::from(beyond.product.category == aisle)
                + (PRICE_SWING - (card.rank - next.rank).abs()).max(0);
        }
        cost
    }

    /// An odd gadget on a Tuesday is that week's odd thing too, so Thursday's can go to another week.
    fn cost_of_repeats(&self, place: usize) -> i32 {
        let (days, mut cost) = (self.cards.len(), 0);
        for kind in self.at(place).kinds.iter().filter(|kind| kind.is_scarce()) {
            let near = (1..7.min(days)).flat_map(|step| [place + step, place + days - step]);
            let repeats = near.filter(|&other| self.at(other).kinds.contains(kind));
            cost += SCARCE_KIND_TWICE * repeats.count() as i32;
        }
        cost
    }

    /// Three twins cannot all be half a year apart, so they are as far apart as they can be.
    fn cost_of_twins(&self, place: usize) -> i32 {
        let cost_at = |apart: i32| match self.shelf.product_gap - apart {
            ..0 => 0,
            short if apart <= self.shelf.twin_gap => BROKEN_RULE + short * short,
            short => NEAR_TWIN + short * short / 25,
        };
        let before = self.at(place).twin_asked;
        let mut cost = before.map_or(0, |asked| cost_at(place as i32 - asked));
        for &twin in &self.twins[self.card_at[place]] {
            cost += cost_at(days_apart(place, self.place_of[twin], self.cards.len()));
        }
        cost
    }
}
