//! What an import added, changed, removed and skipped, and what deserves a second look.

use super::ledger::figure_text;
use crate::tables::amount_text;
use anyhow::{Result, ensure};
use guess_the_price::{
    Catalogue, Currency, Figure, Market, NoteKind, Price, Product, Question, Series,
};
use std::collections::BTreeMap;

/// How many lines of each kind are listed without `--verbose`.
const SAMPLE: usize = 10;

#[derive(Default)]
pub struct Report {
    /// What each file turned out to be.
    pub read: Vec<String>,
    /// Products whose key the publisher's file lacks.
    pub absent: Vec<String>,
    /// How many keys it has.
    pub found: usize,
    pub flagged: Vec<String>,
    added: Vec<String>,
    changed: Vec<String>,
    removed: Vec<String>,
    /// By reason.
    skipped: BTreeMap<&'static str, usize>,
}

impl Report {
    pub fn skip(&mut self, reason: &'static str, count: usize) {
        if count > 0 {
            *self.skipped.entry(reason).or_default() += count;
        }
    }

    pub fn has_changes(&self) -> bool {
        self.added.len() + self.changed.len() + self.removed.len() > 0
    }

    /// A publisher drops a product now and then. When most are gone, it has renamed them.
    pub fn expect_most_keys(&self, market: Market) -> Result<()> {
        ensure!(
            self.absent.len() <= self.found,
            "the file lacks {} of the {} keys in {}/feeds.tsv; were they renamed? The first is {}",
            self.absent.len(),
            self.absent.len() + self.found,
            market.code(),
            self.absent[0]
        );
        Ok(())
    }

    pub fn compare(&mut self, before: &Catalogue, after: &Catalogue) {
        let currency = after.market.currency();
        for (old, new) in before.products.iter().zip(&after.products) {
            self.compare_prices(old, new, currency);
            self.flag_jumps(old, new, currency);
        }
        for series in Series::ALL {
            let old = figures_of(before, series);
            let new = figures_of(after, series);
            self.compare_figures(&old, &new);
            self.flag_figure_jumps(&old, &new);
        }
        self.flag_seasons(before, after);
    }

    fn compare_figures(&mut self, old: &[&Figure], new: &[&Figure]) {
        let describe =
            |figure: &Figure| format!("{} ({})", figure_text(figure.value), figure.source.id);
        for figure in new {
            let name = format!("@{} {}", figure.series.code(), figure.period);
            match old.iter().find(|was| was.period == figure.period) {
                None => self.added.push(format!("{name}: {}", describe(figure))),
                Some(was) if was != figure => {
                    let change = format!("{name}: {} → {}", describe(was), describe(figure));
                    if is_figure_jump(was, figure) {
                        self.flagged
                            .push(format!("suspicious revision of {change}"));
                    }
                    self.changed.push(change);
                }
                Some(_) => {}
            }
        }
    }

    fn flag_figure_jumps(&mut self, old: &[&Figure], new: &[&Figure]) {
        let describe =
            |figure: &Figure| format!("{} in {}", figure_text(figure.value), figure.period);
        for (from, to) in new.iter().zip(new.iter().skip(1)) {
            if is_figure_jump(from, to) && !(old.contains(from) && old.contains(to)) {
                self.flagged.push(format!(
                    "suspicious jump of @{}: {} → {}; check it",
                    to.series.code(),
                    describe(from),
                    describe(to)
                ));
            }
        }
    }

    fn flag_seasons(&mut self, before: &Catalogue, after: &Catalogue) {
        let amount = |catalogue: &Catalogue, question: &Question| {
            let product = catalogue.product(&question.product)?;
            Some(product.price_at(question.period)?.amount)
        };
        for season in &after.seasons {
            let revised = season.questions().filter(|question| {
                let now = amount(after, question);
                now != amount(before, question) && now != Some(question.price)
            });
            let count = revised.count();
            if count > 0 {
                self.flagged.push(format!(
                    "{} season {} keeps its old amount for {count} of these prices",
                    season.puzzle.code(),
                    season.number
                ));
            }
        }
    }

    fn compare_prices(&mut self, old: &Product, new: &Product, currency: Currency) {
        let describe = |price| describe_price(price, currency);
        for price in &new.prices {
            let name = format!("{} {}", new.id, price.period);
            match old.price_at(price.period) {
                None => self.added.push(format!("{name}: {}", describe(price))),
                Some(was) if was != price => {
                    let change = format!("{name}: {} → {}", describe(was), describe(price));
                    if is_jump(was, price) {
                        self.flagged
                            .push(format!("suspicious revision of {change}"));
                    }
                    self.changed.push(change);
                }
                Some(_) => {}
            }
        }
        for price in old
            .prices
            .iter()
            .filter(|price| new.price_at(price.period).is_none())
        {
            self.removed
                .push(format!("{} {}: {}", old.id, price.period, describe(price)));
        }
    }

    fn flag_jumps(&mut self, old: &Product, new: &Product, currency: Currency) {
        for (from, to) in new.prices.iter().zip(new.prices.iter().skip(1)) {
            let is_news = [from, to].iter().any(|price| !old.prices.contains(price));
            if is_news && is_jump(from, to) && to.note(NoteKind::Jump).is_none() {
                let [from, to] = [from, to].map(|price| {
                    format!(
                        "{} in {}",
                        amount_text(price.amount, currency),
                        price.period
                    )
                });
                self.flagged.push(format!(
                    "suspicious jump of {}: {from} → {to}; check it, or add a jump note",
                    new.id
                ));
            }
        }
    }

    pub fn print(&self, market: Market, edition: i64, verbose: bool) -> String {
        let mut text = format!(
            "{}: {} added, {} changed, {} removed, {} skipped, {} flagged; edition {edition}\n",
            market.code(),
            self.added.len(),
            self.changed.len(),
            self.removed.len(),
            self.skipped.values().sum::<usize>(),
            self.flagged.len(),
        );
        let skipped = self
            .skipped
            .iter()
            .map(|(reason, count)| format!("{count} {reason}"))
            .collect();
        let sample = if verbose { usize::MAX } else { SAMPLE };
        for (label, lines, limit) in [
            ("read", &self.read, usize::MAX),
            ("added", &self.added, sample),
            ("changed", &self.changed, sample),
            ("removed", &self.removed, sample),
            ("skipped", &skipped, usize::MAX),
            ("absent", &self.absent, sample),
            ("flagged", &self.flagged, usize::MAX),
        ] {
            text.extend(
                lines
                    .iter()
                    .take(limit)
                    .map(|line| format!("  {label:8}{line}\n")),
            );
            if lines.len() > limit {
                text += &format!(
                    "  {label:8}and {} more (--verbose lists them)\n",
                    lines.len() - limit
                );
            }
        }
        text
    }
}

fn figures_of(catalogue: &Catalogue, series: Series) -> Vec<&Figure> {
    let figures = catalogue.figures.iter();
    figures.filter(|figure| figure.series == series).collect()
}

/// Doubled or halved, however long the gap: a wage holds until the next one, and then changes
/// overnight. A tax may begin or end at 0.
fn is_figure_jump(from: &Figure, to: &Figure) -> bool {
    let smaller = from.value.min(to.value);
    smaller > 0 && from.value.max(to.value) / smaller >= 2
}

fn describe_price(price: &Price, currency: Currency) -> String {
    let cited: Vec<_> = [price.source.id]
        .into_iter()
        .chain(price.notes.iter().map(|note| note.id))
        .collect();
    format!(
        "{} ({})",
        amount_text(price.amount, currency),
        cited.join(", ")
    )
}

/// The data policy's rule: doubled or halved for each year between them, and at least once.
fn is_jump(from: &Price, to: &Price) -> bool {
    let years = f64::from(to.period.months_since(from.period).max(12)) / 12.0;
    from.amount.max(to.amount) as f64 >= from.amount.min(to.amount) as f64 * years.exp2()
}
