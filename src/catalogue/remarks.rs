//! The cashier's remarks on old prices, "Did you know?" and the intro's parade of years.

use super::{Catalogue, Excerpt, NoteKind, Price, Product, Remark, Tag};
use crate::domain::{Dice, Grade, Language, Question};
use std::cmp::Reverse;

const PARADE_LENGTH: i32 = 7;

impl Excerpt {
    /// A product's joke, a note on the year or a line on the score, but never `previous` again.
    pub(crate) fn remark_on(
        &self,
        question: &Question,
        grade: Grade,
        previous: Option<&Remark>,
        dice: &mut Dice,
    ) -> Option<&Remark> {
        pick_on_answer(&self.all_remarks(), question, grade, previous, dice)
    }

    pub(crate) fn remark(
        &self,
        topic: &str,
        previous: Option<&Remark>,
        dice: &mut Dice,
    ) -> Option<&Remark> {
        pick(&self.all_remarks(), topic, previous, dice)
    }

    /// Like [`Self::remark_on`], among the lines that exist in `language`, else the English ones.
    pub(crate) fn remark_in(
        &self,
        language: Language,
        question: &Question,
        grade: Grade,
        previous: Option<&Remark>,
        dice: &mut Dice,
    ) -> Option<&Remark> {
        pick_on_answer(&self.remarks_in(language), question, grade, previous, dice)
            .or_else(|| self.remark_on(question, grade, previous, dice))
    }

    /// What the cashier says with a hint: in `language` if there is such a line, else in English.
    pub(crate) fn hint_remark_in(
        &self,
        language: Language,
        previous: Option<&Remark>,
        dice: &mut Dice,
    ) -> Option<&Remark> {
        pick(&self.remarks_in(language), "hint", previous, dice)
            .or_else(|| self.remark("hint", previous, dice))
    }

    fn all_remarks(&self) -> Vec<&Remark> {
        self.remarks.iter().collect()
    }

    fn remarks_in(&self, language: Language) -> Vec<&Remark> {
        let remarks = self.remarks.iter();
        remarks.filter(|remark| remark.text.has(language)).collect()
    }
}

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

/// Two lines in five are about the product, and one about the year, where there are such lines.
fn pick_on_answer<'a>(
    remarks: &[&'a Remark],
    question: &Question,
    grade: Grade,
    previous: Option<&Remark>,
    dice: &mut Dice,
) -> Option<&'a Remark> {
    let on_score = format!("score:{}", grade.code());
    let topic = match dice.below(5) {
        0 | 1 => format!("product:{}", question.product),
        2 => format!("year:{}", question.period.year()),
        _ => on_score.clone(),
    };
    pick(remarks, &topic, previous, dice).or_else(|| pick(remarks, &on_score, previous, dice))
}

fn pick<'a>(
    remarks: &[&'a Remark],
    topic: &str,
    previous: Option<&Remark>,
    dice: &mut Dice,
) -> Option<&'a Remark> {
    let mut fresh = remarks.to_vec();
    fresh.retain(|&remark| remark.topic == topic && Some(remark) != previous);
    dice.pick(&fresh).copied()
}
