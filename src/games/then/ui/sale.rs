//! What a receipt and its picture both say.

use crate::browser::address;
use crate::browser::poster::Poster;
use crate::catalogue::{Excerpt, Price, Product, Purchase};
use crate::domain::{Answer, Chart, Grade, MarkedChart, Minor, Rule, Scale};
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
        let chart = Chart::new(points.collect(), Scale::Ratio, Some(*guess));
        (!self.history.is_empty())
            .then(|| chart.marked(question.period, question.price, Some(*guess)))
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

    /// What the minimum wage made of the price, then and since.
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
            fill(locale.wage_part, &[&date, &locale.purchase(purchase)])
        };
        let prices = [product.price_at(self.answer.question.period), self.latest()];
        let prices: Vec<&Price> = prices.into_iter().flatten().collect();
        let purchases = catalogue.purchases(product, &prices);
        let parts: Vec<String> = purchases.into_iter().map(part).collect();
        let line = if catalogue.wage_is_monthly() {
            locale.wage_line_monthly
        } else {
            locale.wage_line_hourly
        };
        (!parts.is_empty()).then(|| fill(line, &[&parts.join("; ")]))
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
        let latest = self.latest();
        let latest_line =
            |latest: &Price| format!("{}: {}", self.label_of(latest), self.money(latest.amount));
        Poster {
            app_name: locale.app_name,
            date: locale.period(question.period),
            // Either may be in English, on a picture that runs right to left.
            product: locale.isolate(product.name.get(locale.language)),
            quantity: locale.isolate(&locale.quantity(product, product.price_at(question.period))),
            price: self.money(question.price),
            guess: fill(locale.my_guess, &[&self.money(*guess)]),
            hint: if *hinted { locale.with_hint } else { "" },
            latest: latest.map(latest_line).unwrap_or_default(),
            latest_variant: latest
                .and_then(|latest| locale.variant(latest))
                .unwrap_or_default(),
            is_right_to_left: locale.language.is_right_to_left(),
            score: self.points().to_string(),
            title: locale.stamp_title(Grade::of(self.points())),
            site: spoken_address(&address::site()).to_owned(),
            chart: self.chart(),
        }
    }
}

/// An address as people say it: `example.org/prices`.
fn spoken_address(site: &str) -> &str {
    let (_, rest) = site.split_once("://").unwrap_or(("", site));
    rest.trim_end_matches("index.html").trim_end_matches('/')
}
