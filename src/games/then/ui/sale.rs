//! What a receipt and its picture both say.

use crate::browser::poster::Poster;
use crate::catalogue::{Excerpt, Figure, Price, Product, Purchase};
use crate::domain::{Answer, Chart, MarkedChart, Minor, Rule};
use crate::text::{Locale, fill};

#[derive(Clone, PartialEq)]
pub struct Sale {
    pub locale: Locale,
    pub catalogue: &'static Excerpt,
    pub product: &'static Product,
    /// The product's prices. Empty while they would give one of today's answers away.
    pub history: &'static [Price],
    pub answer: Answer,
    pub this_year: i32,
}

impl Sale {
    pub fn points(&self) -> i64 {
        self.answer.points(Rule::Ratio)
    }

    pub fn money(&self, amount: Minor) -> String {
        self.locale.price(self.catalogue.market, amount)
    }

    pub fn chart(&self) -> Option<MarkedChart> {
        let Answer {
            question, guess, ..
        } = &self.answer;
        let points = self
            .history
            .iter()
            .map(|price| (price.period, price.amount));
        let chart = Chart::new(points.collect(), Some(*guess));
        let now = self.latest().map(|latest| self.money(latest.amount));
        (!self.history.is_empty()).then(|| {
            let marked = chart.marked(question.period, question.price, Some(*guess));
            marked.labelled(self.money(question.price), now)
        })
    }

    /// The line that gives the price in today's money, and the index that says so.
    pub fn worth_today(&self) -> Option<(String, String, &'static Figure)> {
        let question = &self.answer.question;
        let (amount, index) = self.catalogue.worth_today(question, self.history)?;
        let label = match index.period.year() {
            year if year == self.this_year => self.locale.in_todays_money.to_owned(),
            year => fill(self.locale.in_money_of, &[&year.to_string()]),
        };
        Some((label, self.money(amount), index))
    }

    /// The newest price, if it is newer than the one asked.
    pub fn latest(&self) -> Option<&'static Price> {
        self.history
            .last()
            .filter(|latest| latest.period > self.answer.question.period)
    }

    /// A price is "today's" only if it is from this year.
    pub fn label_of(&self, latest: &Price) -> String {
        let locale = self.locale;
        let is_current = latest.period.year() == self.this_year;
        let label = if is_current {
            locale.price_today
        } else {
            locale.price_latest
        };
        fill(label, &[&locale.period(latest.period)])
    }

    /// What the minimum wage made of the price, then and since. One date alone compares nothing.
    pub fn wage_line(&self) -> Option<String> {
        let Self {
            locale,
            catalogue,
            product,
            ..
        } = *self;
        let part = |(price, purchase): (&Price, Purchase)| {
            let date = if price.period.year() == self.this_year {
                locale.now.to_owned()
            } else {
                fill(locale.wage_date, &[&locale.period(price.period.middle())])
            };
            fill(
                locale.wage_part,
                &[&date, &locale.purchase(purchase, product)],
            )
        };
        let prices = [
            product.price_at(self.answer.question.period)?,
            self.latest()?,
        ];
        let purchases = catalogue.purchases(product, &prices);
        let parts: Vec<String> = purchases.into_iter().map(part).collect();
        let line = if catalogue.wage_is_monthly() {
            locale.wage_line_monthly
        } else {
            locale.wage_line_hourly
        };
        (parts.len() == prices.len()).then(|| fill(line, &[&parts.join("; ")]))
    }

    pub fn poster(&self) -> Poster {
        let Self {
            locale, product, ..
        } = *self;
        let Answer {
            question,
            guess,
            hinted,
        } = &self.answer;
        Poster {
            app_name: locale.app_name,
            date: locale.period(question.period),
            // Either may be in English, on a picture that runs right to left.
            product: locale.isolate(product.name.get(locale.language)),
            quantity: locale.isolate(&locale.quantity(product, product.price_at(question.period))),
            price: self.money(question.price),
            guess: fill(locale.my_guess, &[&self.money(*guess)]),
            hint: if *hinted { locale.with_hint } else { "" },
            latest_variant: self
                .latest()
                .and_then(|latest| locale.variant(latest))
                .unwrap_or_default(),
            is_right_to_left: locale.language.is_right_to_left(),
            score: self.points().to_string(),
            title: locale.stamp_title(self.answer.grade()),
            chart: self.chart(),
        }
    }
}
