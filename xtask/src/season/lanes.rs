//! Chooses a season's questions, and puts them in order.

use anyhow::{Result, ensure};
use guess_the_price::{Catalogue, Dice, Lane, Price, Product, Tag};

const RECEIPT_LENGTH: usize = 5;
/// Products that are still priced in [`RECENT_YEAR`] or later fill at least this much of a receipt.
const MIN_RECENT: usize = 2;
const RECENT_YEAR: i32 = 2025;
/// With fewer products than this, a lane of their own would show the same few all week.
const MIN_LANE_PRODUCTS: usize = 10;

#[derive(Clone, Copy)]
struct Card<'a> {
    product: &'a Product,
    price: &'a Price,
}

pub fn daily(catalogue: &Catalogue, dice: &mut Dice) -> Result<Vec<Lane>> {
    let mut cards = Vec::new();
    for product in &catalogue.products {
        cards.extend(product.shelf_price().map(|price| Card { product, price }));
    }
    ensure!(
        !cards.is_empty(),
        "{} has no priced product tagged daily",
        catalogue.market.code()
    );
    dice.shuffle(&mut cards);
    // One category may fill over half a shelf, and then some neighbours must share it.
    let share_an_aisle = |one: &Card, other: &Card| one.product.category == other.product.category;
    keep_apart(&mut cards, 1, share_an_aisle, dice);
    Ok(vec![lane(1, &cards)])
}

pub fn receipt(catalogue: &Catalogue, dice: &mut Dice) -> Result<Vec<Lane>> {
    let mut products: Vec<&Product> = catalogue.tagged(Tag::Everyday).collect();
    products.retain(|product| !product.is_retired() && product.askable().next().is_some());
    let (recent, older): (Vec<&Product>, Vec<&Product>) =
        products.iter().partition(|product| is_recent(product));
    if recent.len() < MIN_LANE_PRODUCTS {
        let cards = one_card_a_year(&products, dice);
        return Ok(vec![receipt_lane(RECEIPT_LENGTH, cards, dice)?]);
    }

    let recent_cards = one_card_a_year(&recent, dice);
    let older_cards = one_card_a_year(&older, dice);
    let all_cards = recent_cards.len() + older_cards.len();
    let fair_share = (RECEIPT_LENGTH * recent_cards.len() + all_cards / 2) / all_cards;
    let recent_per_day = fair_share.max(MIN_RECENT);
    if recent_per_day == RECEIPT_LENGTH || older.len() < MIN_LANE_PRODUCTS {
        return Ok(vec![receipt_lane(RECEIPT_LENGTH, recent_cards, dice)?]);
    }
    Ok(vec![
        receipt_lane(recent_per_day, recent_cards, dice)?,
        receipt_lane(RECEIPT_LENGTH - recent_per_day, older_cards, dice)?,
    ])
}

fn is_recent(product: &Product) -> bool {
    let latest = product.latest();
    latest.is_some_and(|latest| latest.period.year() >= RECENT_YEAR)
}

fn one_card_a_year<'a>(products: &[&'a Product], dice: &mut Dice) -> Vec<Card<'a>> {
    let mut cards = Vec::new();
    for &product in products {
        let askable: Vec<&Price> = product.askable().collect();
        for year in askable.chunk_by(|one, next| one.period.year() == next.period.year()) {
            cards.extend(dice.pick(year).map(|&price| Card { product, price }));
        }
    }
    cards
}

/// Days fall differently each time a lane starts over, so any `per_day` neighbours must differ.
fn receipt_lane(per_day: usize, mut cards: Vec<Card>, dice: &mut Dice) -> Result<Lane> {
    dice.shuffle(&mut cards);
    let are_alike = |one: &Card, other: &Card| {
        one.product == other.product || one.product.twins().contains(&other.product.id)
    };
    // First try for more: no product on two days running.
    let fits = keep_apart(&mut cards, 2 * per_day - 1, are_alike, dice)
        || keep_apart(&mut cards, per_day - 1, are_alike, dice);
    ensure!(
        fits && cards.len() >= per_day,
        "too few everyday products for {per_day} different ones a day"
    );
    Ok(lane(per_day, &cards))
}

fn lane(per_day: usize, cards: &[Card]) -> Lane {
    let questions = cards.iter().map(|card| card.product.question(card.price));
    Lane {
        per_day,
        questions: questions.collect(),
    }
}

/// Swaps cards in a ring until none is within `reach` of one alike. False if some still are.
fn keep_apart(
    ring: &mut [Card],
    reach: usize,
    are_alike: impl Fn(&Card, &Card) -> bool,
    dice: &mut Dice,
) -> bool {
    const PASSES: usize = 2000;
    let size = ring.len();
    let clashes = |ring: &[Card], place: usize| {
        let near = (1..=reach.min(size - 1)).flat_map(|step| [place + step, place + size - step]);
        near.filter(|other| are_alike(&ring[other % size], &ring[place]))
            .count()
    };
    for _ in 0..PASSES {
        let crowded: Vec<usize> = (0..size)
            .filter(|&place| clashes(ring, place) > 0)
            .collect();
        if crowded.is_empty() {
            return true;
        }
        for place in crowded {
            let other = dice.below(size);
            let before = clashes(ring, place) + clashes(ring, other);
            ring.swap(place, other);
            if clashes(ring, place) + clashes(ring, other) > before {
                ring.swap(place, other);
            }
        }
    }
    false
}
