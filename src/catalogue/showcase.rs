//! Prices that are shown for their own sake: "Did you know?" and the intro's parade of years.

use super::{Catalogue, NoteKind, Price, Product, Tag};
use crate::domain::Dice;
use std::cmp::Reverse;

const PARADE_LENGTH: i32 = 7;

impl Catalogue {
    /// Everyday products whose prices may be shown: no opener, and none of `avoid`.
    fn showable(&self, avoid: &[String]) -> Vec<&Product> {
        let is_plain = |product: &Product| {
            product
                .prices
                .iter()
                .all(|price| price.note(NoteKind::Variant).is_none())
        };
        self.tagged(Tag::Everyday)
            .filter(|product| !product.is(Tag::Opener) && !avoid.iter().any(|id| id == product.id))
            .filter(|product| product.askable().next().is_some() && is_plain(product))
            .collect()
    }

    /// A product that has at least doubled in price, with its first and latest prices.
    pub(crate) fn did_you_know(
        &self,
        avoid: &[String],
        dice: &mut Dice,
    ) -> Option<(&Product, &Price, &Price)> {
        let spans = self.showable(avoid).into_iter();
        let spans = spans
            .filter_map(|product| Some((product, product.askable().next()?, product.latest()?)));
        let doubled: Vec<_> = spans
            .filter(|(_, first, latest)| latest.amount >= first.amount * 2)
            .collect();
        dice.pick(&doubled).copied()
    }

    /// Prices of different products in evenly spaced years, the newest first.
    pub(crate) fn parade(&self, avoid: &[String], dice: &mut Dice) -> Vec<(&Product, &Price)> {
        let mut products = self.showable(avoid);
        dice.shuffle(&mut products);
        let first_prices = products.iter().filter_map(|product| product.prices.first());
        let Some(oldest) = first_prices.map(|price| price.period.year()).min() else {
            return Vec::new();
        };
        let newest = self.newest_year();

        let mut parade = Vec::new();
        for step in 0..PARADE_LENGTH {
            let year = newest - (newest - oldest) * step / (PARADE_LENGTH - 1);
            if let Some((product, price)) = nearest_to(year, &products) {
                parade.push((product, price));
                products.retain(|&unused| unused != product);
            }
        }
        parade.sort_by_key(|(_, price)| Reverse(price.period.year()));
        parade.dedup_by_key(|(_, price)| price.period.year());
        parade
    }
}

fn nearest_to<'a>(year: i32, products: &[&'a Product]) -> Option<(&'a Product, &'a Price)> {
    products
        .iter()
        .flat_map(|&product| product.prices.iter().map(move |price| (product, price)))
        .min_by_key(|(_, price)| (price.period.year() - year).abs())
}
