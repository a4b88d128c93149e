//! What an imported number belongs to: a product, or a reference series such as `@wage`.

use anyhow::{Context, Result, ensure};
use guess_the_price::{Catalogue, Figure, MAX_AMOUNT, Period, Series, is_amount};
use rust_decimal::{Decimal, RoundingStrategy};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Product(&'static str),
    Series(Series),
}

impl Target {
    pub fn find(catalogue: &Catalogue, name: &str) -> Result<Self> {
        let name = name.to_lowercase();
        let Some(code) = name.strip_prefix('@') else {
            let product = catalogue
                .product(&name)
                .with_context(|| format!("no product {name:?}; add it to products.tsv first"))?;
            return Ok(Self::Product(product.id));
        };
        let series = Series::from_code(code).with_context(|| {
            let known = Series::ALL.map(Series::code).join(", @");
            format!("no series {name}; there are @{known}")
        })?;
        Ok(Self::Series(series))
    }

    /// `price × factor` as the tables hold it: minor units for a product, and ten-thousandths for
    /// a series. `decimals` are the currency's. This is the only place
    /// where a number is rounded.
    pub fn value(
        self,
        period: Period,
        price: Decimal,
        factor: Decimal,
        decimals: usize,
    ) -> Result<i64> {
        let total = price.checked_mul(factor);
        let price = price.normalize();
        match self {
            Self::Product(_) => total
                .and_then(|total| rounded(total, decimals as u32))
                .filter(|&amount| is_amount(amount))
                .with_context(|| {
                    let least = Decimal::new(1, decimals as u32);
                    let most = Decimal::new(MAX_AMOUNT, decimals as u32);
                    format!("{price} × {factor} for {self} is not between {least} and {most}")
                }),
            Self::Series(series) => {
                ensure!(
                    period.month().is_some(),
                    "{self} needs a month, not only a year"
                );
                let value = total
                    .filter(|&total| total <= Decimal::from(MAX_FIGURE))
                    .and_then(|total| rounded(total, Figure::PLACES as u32))
                    .with_context(|| format!("{price} × {factor} is too large for {self}"))?;
                ensure!(
                    value > 0 || is_tax_rate(series),
                    "{self} cannot be 0; leave out a figure that is missing"
                );
                Ok(value)
            }
        }
    }

    /// Whether a figure holds until the next one, so that a month's last change is what counts.
    pub fn is_set_by_law(self) -> bool {
        matches!(self, Self::Series(series) if series == Series::Wage || is_tax_rate(series))
    }
}

/// As large as the largest price.
const MAX_FIGURE: i64 = 100_000_000;

/// A tax can be abolished, so these alone may be 0.
fn is_tax_rate(series: Series) -> bool {
    matches!(
        series,
        Series::CultureFund | Series::TrtLevy | Series::Excise | Series::Vat
    )
}

/// `value` as a count of `10^-places`, with a half rounded up.
fn rounded(value: Decimal, places: u32) -> Option<i64> {
    let scaled = value.checked_mul(10_i64.pow(places).into())?;
    scaled
        .round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero)
        .try_into()
        .ok()
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Product(id) => f.write_str(id),
            Self::Series(series) => write!(f, "@{}", series.code()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_price_is_rounded_once_to_its_currencys_decimals() {
        let period = Period::parse("2024").unwrap();
        for (price, decimals, expected) in [
            ("12.4495", 0, Some(12)),
            ("12.4495", 2, Some(1245)),
            ("12.4495", 3, Some(12450)),
            ("0.5", 0, Some(1)),
            ("0.4", 0, None),
            ("0.001", 3, Some(1)),
            ("10000000", 2, Some(1_000_000_000)),
            ("10000000", 3, None),
        ] {
            let value = Target::Product("tea").value(
                period,
                price.parse().unwrap(),
                Decimal::ONE,
                decimals,
            );
            assert_eq!(value.ok(), expected, "{price} to {decimals} decimals");
        }
    }
}
