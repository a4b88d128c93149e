//! What a receipt and its picture both say.

use crate::browser::poster::Poster;
use crate::catalogue::{Excerpt, Figure, Price, Product, Purchase};
use crate::domain::{Answer, Chart, Day, MarkedChart, Minor, Period, Rule};
use crate::text::{Locale, fill};

#[derive(Clone, PartialEq)]
pub struct Sale {
    pub locale: Locale,
    pub catalogue: &'static Excerpt,
    pub product: &'static Product,
    /// The product's prices. Empty while they would give one of today's answers away.
    pub history: &'static [Price],
    pub answer: Answer,
    pub today: Day,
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
            .chain(self.like())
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
            _ if self.is_current(index.period) => self.locale.in_todays_money.to_owned(),
            year => fill(self.locale.in_money_of, &[&year.to_string()]),
        };
        Some((label, self.money(amount), index))
    }

    /// The newest price, if it is newer than the one asked.
    pub fn latest(&self) -> Option<&'static Price> {
        let latest = self.like().or(self.history.last());
        latest.filter(|latest| latest.period > self.answer.question.period)
    }

    /// The shelf's price of the like product, which carries on a history that has ended.
    pub fn like(&self) -> Option<&'static Price> {
        self.product
            .like_price()
            .filter(|_| !self.history.is_empty())
    }

    /// Only a figure of the last twelve months is "today's".
    fn is_current(&self, period: Period) -> bool {
        let (year, month, _) = self.today.parts();
        Period::new(year, Some(month)).is_some_and(|now| now.months_since(period) <= 12)
    }

    pub fn label_of(&self, latest: &Price) -> String {
        let locale = self.locale;
        let label = if self.is_current(latest.period) {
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
            let date = if self.is_current(price.period) {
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
