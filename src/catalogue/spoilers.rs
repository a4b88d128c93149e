//! Keeps today's answers secret. Everything that shows or deals a price asks this filter.

use super::{Excerpt, Figure, Price, Product, Series};
use crate::domain::{Period, Question, is_within};

/// A figure this close in time to a question about the same thing all but answers it.
const TELLING_MONTHS: i32 = 12;
/// So does one that would earn full marks.
const TELLING_PERCENT: i64 = 5;

/// One market's secrets.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpoilerFilter {
    open: Vec<Question>,
    hidden: Vec<String>,
}

impl SpoilerFilter {
    /// `open` holds the puzzles' questions that have no answer yet: today's, and yesterday's while
    /// they are being played.
    pub fn new(catalogue: &Excerpt, open: &[Question]) -> Self {
        Self {
            open: open.to_vec(),
            hidden: catalogue.with_twins(open),
        }
    }

    pub fn hides(&self, product: &str) -> bool {
        self.hidden.iter().any(|id| id == product)
    }

    /// A question that was dealt on another day may be about a product of today's puzzles, or one
    /// that is gone.
    pub fn may_show(&self, catalogue: &Excerpt, question: &Question) -> bool {
        catalogue.product(&question.product).is_some() && !self.hides(&question.product)
    }

    /// The questions themselves.
    pub fn open(&self) -> &[Question] {
        &self.open
    }

    /// The products of the open questions, and their twins.
    pub fn hidden(&self) -> &[String] {
        &self.hidden
    }

    /// What a receipt may print beside its own answer: the latest price, the chart, the wage line.
    pub fn history<'a>(&self, product: &'a Product) -> &'a [Price] {
        if self.hides(product.id) {
            &[]
        } else {
            &product.prices
        }
    }

    /// The hint's figures, less any that would give away an open question.
    pub fn hint<'a>(
        &self,
        catalogue: &'a Excerpt,
        product: &Product,
        period: Period,
    ) -> Vec<&'a Figure> {
        let mut figures = catalogue.hint(product, period);
        figures.retain(|figure| {
            let mut open = self.open.iter();
            !open.any(|question| gives_away(catalogue, figure, period, question))
        });
        figures
    }
}

/// Whether `figure`, shown as that of `period`, tells the answer to `question`.
fn gives_away(catalogue: &Excerpt, figure: &Figure, period: Period, question: &Question) -> bool {
    let amount = catalogue.figure_amount(figure);
    let months_apart = period.months_since(question.period).abs();
    if is_measured_by(catalogue, question, figure.series) {
        months_apart <= TELLING_MONTHS || is_within(TELLING_PERCENT, amount, question.price)
    } else {
        months_apart == 0 && amount == question.price
    }
}

/// A product whose own hint leaves a series out is the kind of thing that the series measures.
fn is_measured_by(catalogue: &Excerpt, question: &Question, series: Series) -> bool {
    let product = catalogue.product(&question.product);
    product.is_some_and(|product| product.hint_leaves_out(series))
}

impl Excerpt {
    /// The products that `questions` ask about, and those whose prices give them away.
    pub(crate) fn with_twins(&self, questions: &[Question]) -> Vec<String> {
        let mut ids = Vec::new();
        for question in questions {
            ids.push(question.product.clone());
            if let Some(product) = self.product(&question.product) {
                ids.extend(product.twins().iter().map(|&twin| twin.to_owned()));
            }
        }
        ids.sort();
        ids.dedup();
        ids
    }
}
