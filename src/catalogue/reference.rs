//! The figures that prices are compared with: wages, exchange rates, indexes and tax rates.

use super::Source;
use crate::domain::{Period, divide_rounded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Wage,
    Dollar,
    Fuel,
    Index,
    CultureFund,
    TrtLevy,
    Excise,
    Vat,
}

impl Series {
    pub const ALL: [Self; 8] = [
        Self::Wage,
        Self::Dollar,
        Self::Fuel,
        Self::Index,
        Self::CultureFund,
        Self::TrtLevy,
        Self::Excise,
        Self::Vat,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Self::Wage => "wage",
            Self::Dollar => "dollar",
            Self::Fuel => "fuel",
            Self::Index => "index",
            Self::CultureFund => "culture-fund",
            Self::TrtLevy => "trt-levy",
            Self::Excise => "excise",
            Self::Vat => "vat",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|series| series.code() == code)
    }

    /// A rate set by law holds until the next one. A measured figure is never carried forward.
    pub(super) fn is_set_by_law(self) -> bool {
        !matches!(self, Self::Dollar | Self::Fuel | Self::Index)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Figure {
    pub series: Series,
    pub period: Period,
    /// In ten-thousandths.
    pub value: i64,
    pub source: &'static Source,
}

impl Figure {
    pub const PLACES: usize = 4;

    /// The `value` of one whole unit.
    pub(super) const ONE: i64 = 10_i64.pow(Self::PLACES as u32);

    pub(super) fn rounded_to(&self, decimals: usize) -> i64 {
        divide_rounded(self.value, Self::ONE / 10_i64.pow(decimals as u32))
    }
}
