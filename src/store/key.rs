//! The names under which records are stored. They are on players' phones: never change one.

use super::{Format, Layout, Record};
use crate::domain::{Day, Market};
use std::marker::PhantomData;

const PREFIX: &str = "guessPrice.";

/// The one key outside the prefix.
const UNPREFIXED: &str = "guessPriceLeaderboard";

/// Other sites may share the origin, so only these keys are ever touched.
pub fn is_ours(name: &str) -> bool {
    name == UNPREFIXED || name.starts_with(PREFIX)
}

/// True for `family` itself, and for the names that go on from it after a dot.
pub fn is_in_family(name: &str, family: &str) -> bool {
    let rest = name.strip_prefix(family);
    rest.is_some_and(|rest| family.is_empty() || rest.is_empty() || rest.starts_with('.'))
}

/// A key that holds records of type `T`. The keys [`within`](Self::within) it are its family.
pub struct Key<T> {
    pub name: String,
    pub format: Format,
    holds: PhantomData<T>,
}

impl<T: Record> Key<T> {
    pub fn new(name: &str, layout: Layout) -> Self {
        Self::named(format!("{PREFIX}{name}"), Format::of::<T>(layout))
    }

    /// It holds a plain array, with no version.
    pub fn unprefixed(layout: Layout) -> Self {
        let format = Format {
            version: None,
            ..Format::of::<T>(layout)
        };
        Self::named(UNPREFIXED.to_owned(), format)
    }

    pub fn named(name: String, format: Format) -> Self {
        Self {
            name,
            format,
            holds: PhantomData,
        }
    }

    pub fn within(&self, part: &str) -> Self {
        Self::named(format!("{}.{part}", self.name), self.format)
    }

    /// Histories are split by year, so that a move never rewrites more than one year of them.
    pub fn in_year_of(&self, day: Day) -> Self {
        self.within(&day.year().to_string())
    }
}

/// The market that a key's name gives, if any.
pub fn market_of(name: &str) -> Option<Market> {
    name.split('.').skip(2).find_map(Market::from_code)
}
