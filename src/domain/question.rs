//! What every game asks.

use super::{Minor, Period};

/// A product at a date, with its answer, so that a started game outlives a change of catalogue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub product: String,
    pub period: Period,
    pub price: Minor,
}

impl Question {
    /// True for the same product and date, even if the price was corrected in between.
    pub(crate) fn same_as(&self, other: &Self) -> bool {
        self.period == other.period && self.product == other.product
    }
}

#[cfg(test)]
impl Question {
    pub(crate) fn priced(price: Minor) -> Self {
        Self {
            product: format!("item-{price}"),
            period: Period::new(2012, Some(1)).unwrap(),
            price,
        }
    }
}
