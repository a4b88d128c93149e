//! A Daily season: first an order in which every card may stand, which `rhythm` then improves.

use super::aims::Aims;
use super::order::{self, Pins};
use super::reveals::Reveals;
use super::rhythm::{self, Slot, days_apart};
use super::shelf::{Card, Shelf};
use super::week::{Kind, spread};
use crate::tables::Tables;
use anyhow::{Result, ensure};
use guess_the_price::{Catalogue, Day, Dice, Lane};
use std::cmp::Reverse;

pub fn lane(
    tables: &Tables,
    catalogue: &Catalogue,
    reveals: &Reveals,
    aims: &Aims,
    first_day: Day,
    dice: &mut Dice,
) -> Result<Lane> {
    let shelf = Shelf::new(catalogue, reveals, aims, first_day)?;
    let pins = order::read(tables, &shelf)?;
    let mut free = shelf.cards.clone();
    free.retain(|card| pins.values().all(|pin| pin.product != card.product));
    dice.shuffle(&mut free);
    let (mut averages, others): (Vec<_>, Vec<_>) =
        free.into_iter().partition(|card| card.is_rationed);

    // The dullest and oldest averages go, until the rest have a day each.
    averages.sort_by_key(|card| Reverse((card.appeal, card.price.period)));
    let mut slots = loop {
        let slots = slots(&shelf, &pins, pins.len() + others.len() + averages.len());
        if have_room(&averages, &slots) {
            break slots;
        }
        averages.pop();
    };
    want_kinds(&mut slots, first_day, &others);
    let cards = first_order(&slots, pins, averages, others)?;
    let cards = rhythm::improve(&shelf, &slots, cards, dice);

    let left_out = shelf.cards.len() - cards.len();
    if left_out > 0 {
        eprintln!("note: {left_out} national averages are left out, for want of days");
    }
    if cards.len() as i32 <= aims.product_gap {
        let days = cards.len();
        eprintln!("warning: products return after {days} days, which misses the aim product-gap");
    }
    let questions = cards.iter().map(|card| card.product.question(card.price));
    Ok(Lane {
        per_day: 1,
        questions: questions.collect(),
    })
}

/// Averages keep to the staples' weekday, which holds them a week apart however cards are swapped.
fn slots(shelf: &Shelf, pins: &Pins, days: usize) -> Vec<Slot> {
    let pinned_averages = pins.iter().filter(|(_, card)| card.is_rationed);
    let mut average_places: Vec<usize> = pinned_averages.map(|(&place, _)| place).collect();
    let slot = |place: usize| {
        let is_pinned = pins.contains_key(&place);
        let is_clear = |&other: &usize| days_apart(place, other, days) >= shelf.average_every;
        let takes_average = !is_pinned
            && Kind::of_day(shelf.first_day.plus(place as i32)) == Some(Kind::Staple)
            && average_places.iter().all(is_clear);
        if takes_average {
            average_places.push(place);
        }
        Slot {
            is_pinned,
            takes_average,
            wants: None,
        }
    };
    (0..days).map(slot).collect()
}

/// Whether each has a day, when the one that must wait longest takes the last.
fn have_room(averages: &[Card], slots: &[Slot]) -> bool {
    let mut waits: Vec<i32> = averages.iter().map(|card| card.earliest).collect();
    waits.sort_by_key(|&wait| Reverse(wait));
    let mut places = (0..slots.len()).filter(|&place| slots[place].takes_average);
    let mut fits = |wait| places.next_back().is_some_and(|place| place as i32 >= wait);
    waits.into_iter().all(&mut fits)
}

/// Averages are not among the `cards`, since they cannot move to another weekday.
fn want_kinds(slots: &mut [Slot], first_day: Day, cards: &[Card]) {
    for kind in Kind::WEEK {
        let is_its_day = |place: usize| Kind::of_day(first_day.plus(place as i32)) == Some(kind);
        let days: Vec<usize> = (0..slots.len())
            .filter(|&place| is_its_day(place) && !slots[place].is_pinned)
            .collect();
        let count = cards.iter().filter(|card| card.kinds.contains(&kind));
        for place in spread(&days, count.count()) {
            slots[place].wants = Some(kind);
        }
    }
}

/// Fills the days from the last, each with the card that must wait longest.
fn first_order<'a>(
    slots: &[Slot],
    mut pins: Pins<'a>,
    mut averages: Vec<Card<'a>>,
    mut others: Vec<Card<'a>>,
) -> Result<Vec<Card<'a>>> {
    let days = slots.len();
    ensure!(
        pins.keys().all(|&place| place < days),
        "order.tsv runs past the season, which has {days} days"
    );
    averages.sort_by_key(|card| card.earliest);
    others.sort_by_key(|card| card.earliest);
    let mut cards = Vec::new();
    for (place, slot) in slots.iter().enumerate().rev() {
        let card = (pins.remove(&place))
            .or_else(|| averages.pop_if(|_| slot.takes_average))
            .or_else(|| others.pop())
            .expect("there is a card for each day");
        ensure!(
            card.earliest <= place as i32,
            "too few products may be asked this soon: day {} would need {}, but {}. \
             Add products, start later, or lower the aim product-gap",
            place + 1,
            card.product.id,
            card.waits_because
        );
        cards.push(card);
    }
    cards.reverse();
    Ok(cards)
}
