//! The cards of a new Daily season, and what the days before it rule out.

use super::aims::Aims;
use super::reveals::{Reveals, SECRET_DAYS, asked_on};
use super::week::Kind;
use anyhow::{Result, ensure};
use guess_the_price::{Catalogue, Category, Day, Minor, Price, Product, Puzzle, Tag};
use std::collections::BTreeMap;

/// A price from this year on is current.
pub const CURRENT_YEAR: i32 = 2025;
pub const MOST_APPEAL: i32 = 8;
/// How the English label of a national average's source begins.
const AVERAGE_LABELS: [&str; 2] = ["National average", "Average of all"];

/// A place is a day of the season, counted from 0. Days before it are negative.
#[derive(Clone)]
pub struct Card<'a> {
    pub product: &'a Product,
    pub price: &'a Price,
    /// The percentage of the shelf that is cheaper.
    pub rank: i32,
    pub kinds: Vec<Kind>,
    /// How much a newcomer would want to guess it, up to [`MOST_APPEAL`].
    pub appeal: i32,
    /// A national average, in a market that limits them.
    pub is_rationed: bool,
    /// The first place that it may take, and why it may take none before.
    pub earliest: i32,
    pub waits_because: String,
    /// The last place at which a twin was asked before the season.
    pub twin_asked: Option<i32>,
}

pub struct Shelf<'a> {
    pub cards: Vec<Card<'a>>,
    pub first_day: Day,
    pub aisle_before: Option<Category>,
    /// The market's aims, less what a small shelf cannot give.
    pub product_gap: i32,
    pub twin_gap: i32,
    /// 1 where averages are not limited.
    pub average_every: i32,
}

impl<'a> Shelf<'a> {
    pub fn new(
        catalogue: &'a Catalogue,
        reveals: &Reveals,
        aims: &Aims,
        first_day: Day,
    ) -> Result<Self> {
        let cards = cards(catalogue, aims);
        let sure_days = cards.iter().filter(|card| !card.is_rationed).count() as i32;
        ensure!(
            sure_days > 0,
            "{} has no priced product tagged daily that can fill a day",
            catalogue.market.code()
        );
        let day_before = asked_on(catalogue, Puzzle::Daily, first_day.plus(-1));
        let mut shelf = Self {
            cards,
            first_day,
            aisle_before: day_before.first().map(|product| product.category),
            product_gap: aims.product_gap.min(sure_days - 1),
            twin_gap: aims.twin_gap.min(sure_days / 5),
            average_every: aims.average_every.unwrap_or(1),
        };
        shelf.wait_for_dailies(catalogue);
        shelf.wait_for_averages(catalogue);
        shelf.wait_for_receipts(catalogue, reveals);
        Ok(shelf)
    }

    fn wait_for_dailies(&mut self, catalogue: &Catalogue) {
        let mut last_asked = BTreeMap::new();
        for place in -self.product_gap..0 {
            for product in asked_on(catalogue, Puzzle::Daily, self.first_day.plus(place)) {
                last_asked.insert(product.id, place);
            }
        }
        for card in &mut self.cards {
            if let Some(&place) = last_asked.get(card.product.id) {
                let cause = format!("it was the Daily on {}", self.first_day.plus(place));
                card.wait_until(place + self.product_gap + 1, cause);
            }
            let twins = card.product.twins().iter();
            card.twin_asked = twins.filter_map(|twin| last_asked.get(twin)).max().copied();
            if let Some(place) = card.twin_asked {
                let cause = format!("its twin was the Daily on {}", self.first_day.plus(place));
                card.wait_until(place + self.twin_gap + 1, cause);
            }
        }
    }

    fn wait_for_averages(&mut self, catalogue: &Catalogue) {
        for place in 1 - self.average_every..0 {
            let day = self.first_day.plus(place);
            let was_average = catalogue
                .questions_on(Puzzle::Daily, day)
                .iter()
                .filter_map(|asked| catalogue.product(&asked.product)?.price_at(asked.period))
                .any(|price| is_average(catalogue, price));
            for card in &mut self.cards {
                if was_average && card.is_rationed {
                    let cause = format!("{day} was a national average too");
                    card.wait_until(place + self.average_every, cause);
                }
            }
        }
    }

    /// Only the receipts before the season are settled. A new receipt season sees to the rest.
    fn wait_for_receipts(&mut self, catalogue: &Catalogue, reveals: &Reveals) {
        for place in -SECRET_DAYS..0 {
            let day = self.first_day.plus(place);
            let revealed = reveals.on(catalogue, day);
            for card in &mut self.cards {
                if revealed.contains(card.product.id) {
                    let cause = format!("the receipt of {day} gives it away");
                    card.wait_until(place + SECRET_DAYS + 1, cause);
                }
            }
        }
    }
}

impl Card<'_> {
    fn wait_until(&mut self, place: i32, cause: String) {
        if place > self.earliest {
            (self.earliest, self.waits_because) = (place, cause);
        }
    }
}

fn cards<'a>(catalogue: &'a Catalogue, aims: &Aims) -> Vec<Card<'a>> {
    let amounts = amounts(catalogue);
    let card = |product: &'a Product| {
        let price = product.shelf_price()?;
        let (rank, is_average) = (rank(&amounts, price.amount), is_average(catalogue, price));
        Some(Card {
            product,
            price,
            rank,
            kinds: Kind::all_of(product, rank),
            appeal: 3 * i32::from(product.is(Tag::Famous))
                + 2 * i32::from(price.period.year() >= CURRENT_YEAR)
                + i32::from(product.is_family || product.is(Tag::Odd))
                + i32::from(product.own_picture.is_some())
                + i32::from(!is_average),
            is_rationed: is_average && aims.average_every.is_some(),
            earliest: 0,
            waits_because: String::new(),
            twin_asked: None,
        })
    };
    catalogue.products.iter().filter_map(card).collect()
}

/// The shelf's prices.
pub fn amounts(catalogue: &Catalogue) -> Vec<Minor> {
    let prices = catalogue.products.iter().filter_map(Product::shelf_price);
    prices.map(|price| price.amount).collect()
}

/// The percentage of `amounts` that are lower.
pub fn rank(amounts: &[Minor], amount: Minor) -> i32 {
    let cheaper = amounts.iter().filter(|&&other| other < amount).count();
    (cheaper * 100 / amounts.len().max(1)) as i32
}

fn is_average(catalogue: &Catalogue, price: &Price) -> bool {
    let label = catalogue.label(price.source).map_or("", |label| label.en);
    AVERAGE_LABELS.iter().any(|start| label.starts_with(start))
}
