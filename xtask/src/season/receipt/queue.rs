//! The questions that a receipt season may ask, and the order in which it would like them.

use crate::season::reveals::Reveals;
use crate::season::shelf::CURRENT_YEAR;
use guess_the_price::{Catalogue, Category, Day, Dice, Price, Product, Puzzle, Tag};
use std::collections::BTreeMap;

pub const PER_DAY: usize = 5;
/// No product is chosen more often than once in this many days.
const PRODUCT_EVERY: usize = 5;

/// One year of one product.
#[derive(Clone, Copy)]
pub struct Card<'a> {
    pub product: &'a Product,
    pub price: &'a Price,
    /// The receipt can say what it costs today.
    pub is_current: bool,
    /// The day on which it was lately asked, counted from the season's first, so negative.
    pub asked: Option<i32>,
}

/// The most wanted first: current, then not asked lately, then from every product in turn.
pub fn cards<'a>(
    catalogue: &'a Catalogue,
    reveals: &Reveals,
    first_day: Day,
    gap: i32,
    dice: &mut Dice,
) -> Vec<Card<'a>> {
    let mut last_asked = BTreeMap::new();
    for place in Day::FIRST_PUZZLE.since(first_day).max(-gap)..0 {
        for asked in catalogue.questions_on(Puzzle::Receipt, first_day.plus(place)) {
            last_asked.insert((asked.product, asked.period.year()), place);
        }
    }
    let mut cards = Vec::new();
    let everyday = catalogue.tagged(Tag::Everyday);
    for product in everyday.filter(|product| !product.is_retired()) {
        let latest_year = product.latest().map(|latest| latest.period.year());
        let is_current = latest_year >= Some(CURRENT_YEAR) || reveals.has_like(product);
        let askable: Vec<&Price> = product.askable().collect();
        let years = askable.chunk_by(|one, next| one.period.year() == next.period.year());
        let mut prices: Vec<&Price> = years.filter_map(|year| dice.pick(year).copied()).collect();
        dice.shuffle(&mut prices);
        for (turn, price) in prices.into_iter().enumerate() {
            let question = (product.id.to_owned(), price.period.year());
            let card = Card {
                product,
                price,
                is_current,
                asked: last_asked.get(&question).copied(),
            };
            cards.push((turn, card));
        }
    }
    cards.sort_by_key(|(turn, card)| (!card.is_current, card.asked.is_some(), *turn));
    cards.into_iter().map(|(_, card)| card).collect()
}

/// Enough of the most wanted for `days`, each product's spread evenly. The rest follow as spares.
pub fn line_up<'a>(cards: &[Card<'a>], days: usize, dice: &mut Dice) -> Vec<Card<'a>> {
    let mut chosen: BTreeMap<&str, Vec<Card>> = BTreeMap::new();
    let mut in_aisle: BTreeMap<Category, usize> = BTreeMap::new();
    let mut spares = Vec::new();
    // An aisle can have one place a day, and the aisles share one second place between them.
    let (mut places, mut second_places) = (days * PER_DAY, days * 3 / 4);
    for &card in cards {
        let of_product = chosen.entry(card.product.id).or_default();
        let of_aisle = in_aisle.entry(card.product.category).or_default();
        let is_second = *of_aisle >= days;
        let has_room = places > 0 && (!is_second || second_places > 0);
        if has_room && of_product.len() * PRODUCT_EVERY < days {
            of_product.push(card);
            *of_aisle += 1;
            places -= 1;
            second_places -= usize::from(is_second);
        } else {
            spares.push(card);
        }
    }
    let mut timed = Vec::new();
    for of_product in chosen.values() {
        let offset = dice.below(days);
        let day_of = |turn| (turn * days + offset) / of_product.len();
        timed.extend((0..).map(day_of).zip(of_product.iter().copied()));
    }
    dice.shuffle(&mut timed);
    timed.sort_by_key(|&(day, _)| day);
    let queue = timed.into_iter().map(|(_, card)| card);
    queue.chain(spares).collect()
}
