//! What puts a past price in its place: the hint, today's money, the wage and the tax.

use super::{Excerpt, Figure, Price, Product, Series, Tag};
use crate::domain::{Minor, Period, Question, divide_rounded};

/// What the minimum wage made of a price. Tenths are rounded as they are printed: to a whole
/// number from ten upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    /// How many one wage bought, in tenths.
    Count(i64),
    Minutes(i64),
    /// In tenths, as are `Months`.
    Hours(i64),
    Months(i64),
}

impl Excerpt {
    /// Whether the minimum wage is a month's, rather than an hour's.
    pub(crate) fn wage_is_monthly(&self) -> bool {
        self.market.wage_is_monthly()
    }

    /// The figures that a hint may show. With none, there is no hint.
    pub(crate) fn hint(&self, product: &Product, period: Period) -> Vec<&Figure> {
        let answer = product.price_at(period).map(|price| price.amount);
        [Series::Dollar, Series::Wage, Series::Fuel]
            .into_iter()
            .filter(|&series| !product.hint_leaves_out(series))
            .filter_map(|series| self.figure(series, period))
            // Now and then eggs cost just what gasoline does.
            .filter(|figure| Some(self.figure_amount(figure)) != answer)
            .collect()
    }

    /// A past price in the money of the price index's last month, with that month's figure.
    /// `history` is what the spoiler filter allows of the product: where it hides today's price,
    /// this would be a good guess at it.
    pub(crate) fn worth_today(
        &self,
        question: &Question,
        history: &[Price],
    ) -> Option<(Minor, &Figure)> {
        let index = self.last_figure(Series::Index)?;
        if history.is_empty() || question.period.year() >= index.period.year() {
            return None;
        }
        Some((
            self.in_todays_money(question.price, question.period)?,
            index,
        ))
    }

    /// Those of `prices` whose wage is known, all in one unit so that they can be compared.
    pub(crate) fn purchases<'a>(
        &self,
        product: &Product,
        prices: &[&'a Price],
    ) -> Vec<(&'a Price, Purchase)> {
        let with_wage = |&price: &&'a Price| {
            let wage = self.figure_amount(self.figure(Series::Wage, price.period)?);
            (wage > 0 && !product.is(Tag::Income)).then_some((price, wage))
        };
        let waged: Vec<(&Price, Minor)> = prices.iter().filter_map(with_wage).collect();
        let all = |holds: fn(Minor, Minor) -> bool| {
            waged.iter().all(|&(price, wage)| holds(price.amount, wage))
        };
        let is_affordable = all(|amount, wage| amount <= wage);
        let is_under_two_wages = all(|amount, wage| amount < wage * 2);
        let purchase = |amount, wage| {
            if is_affordable {
                Purchase::Count(rough_tenths(wage, amount))
            } else if self.wage_is_monthly() {
                Purchase::Months(rough_tenths(amount, wage))
            } else if is_under_two_wages {
                Purchase::Minutes(divide_rounded(amount * 60, wage))
            } else {
                Purchase::Hours(rough_tenths(amount, wage))
            }
        };
        let in_one_unit =
            |&(price, wage): &(&'a Price, Minor)| (price, purchase(price.amount, wage));
        waged.iter().map(in_one_unit).collect()
    }

    /// The estimated percentage of a phone's shelf price that is tax, where every rate is sourced.
    pub(crate) fn tax_percent(&self, product: &Product, period: Period) -> Option<i64> {
        let rate = |series| Some(self.figure(series, period)?.value as f64 / Figure::ONE as f64);
        let markup = (1.0 + rate(Series::CultureFund)? + rate(Series::TrtLevy)?)
            * (1.0 + rate(Series::Excise)?)
            * (1.0 + rate(Series::Vat)?);
        product
            .is(Tag::PhoneTax)
            .then(|| (100.0 - 100.0 / markup).round() as i64)
    }
}

/// A quotient in tenths, rounded once: to one decimal under ten, and to a whole number from there.
fn rough_tenths(dividend: Minor, divisor: Minor) -> i64 {
    if dividend < divisor * 10 {
        divide_rounded(dividend * 10, divisor)
    } else {
        divide_rounded(dividend, divisor) * 10
    }
}

#[cfg(test)]
mod tests {
    use super::Purchase::*;
    use crate::catalogue::tests::real;
    use crate::domain::Market;

    #[test]
    fn every_receipt_compares_in_one_unit_and_no_figure_rounds_to_nothing() {
        let mut compared = 0;
        for catalogue in Market::HISTORIES.map(real) {
            for product in &catalogue.products {
                for price in product.askable() {
                    let prices = [price, product.latest().unwrap()];
                    let [(_, then), (_, now)] = catalogue.purchases(product, &prices)[..] else {
                        continue;
                    };
                    let ((Count(then), Count(now))
                    | (Minutes(then), Minutes(now))
                    | (Hours(then), Hours(now))
                    | (Months(then), Months(now))) = (then, now)
                    else {
                        panic!("{}: {then:?} against {now:?}", product.id);
                    };
                    assert!(then > 0 && now > 0, "{} {}", product.id, price.period);
                    compared += 1;
                }
            }
        }
        assert!(compared > 1000);
    }
}
