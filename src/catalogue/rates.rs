//! Every market's exchange rate, for a page that loads only one catalogue.

use super::{Catalogue, Figure, Puzzle, Series};
use crate::domain::{Currency, Minor, Money, Period, parse_whole};
use std::collections::BTreeMap;

/// The currency that the `dollar` series is measured against.
const BASE: &str = "USD";

/// A month with no rate may borrow that of one of this many months before it.
const MAX_MONTHS_EARLIER: i32 = 6;

/// So that a page which is not the rates, or a part of them, is noticed.
const FIRST_LINE: &str = "currency\tmonth\tper_dollar\n";
const LAST_LINE: &str = "end\n";

/// Each currency's money per US dollar in ten-thousandths, by its code and the month.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rates(BTreeMap<(String, Period), i64>);

impl Rates {
    /// The file that [`Self::read`] reads. It goes back as far as the oldest price on any shelf.
    pub fn bundle(catalogues: &[Catalogue]) -> String {
        let oldest = catalogues.iter().filter_map(oldest_on_shelf).min();
        let is_needed = |figure: &Figure| {
            oldest.is_none_or(|oldest| oldest.months_since(figure.period) <= MAX_MONTHS_EARLIER)
        };
        let mut text = FIRST_LINE.to_owned();
        for catalogue in catalogues {
            let code = catalogue.market.currency().code();
            for figure in &catalogue.figures {
                if figure.series == Series::Dollar && figure.value > 0 && is_needed(figure) {
                    text += &format!("{code}\t{}\t{}\n", figure.period, figure.value);
                }
            }
        }
        text + LAST_LINE
    }

    /// `None` for anything but a whole file.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let rows = text.strip_prefix(FIRST_LINE)?.strip_suffix(LAST_LINE)?;
        let mut rates = BTreeMap::new();
        for row in rows.lines() {
            let (code, rest) = row.split_once('\t')?;
            let (month, value) = rest.split_once('\t')?;
            let value = parse_whole(value).filter(|&value| value > 0)?;
            rates.insert((code.to_owned(), Period::parse(month)?), value);
        }
        Some(Self(rates))
    }

    /// About what `money` came to at `date`, with the month whose rate says so. `None` where there
    /// is no rate, nothing to convert, or less than a coin to show.
    pub(crate) fn convert(
        &self,
        money: Money,
        to: Currency,
        date: Period,
    ) -> Option<(Money, Period)> {
        if money.currency == to {
            return None;
        }
        let mut months = std::iter::successors(Some(date.middle()), |&month| month_before(month))
            .take_while(|&month| date.months_since(month) <= MAX_MONTHS_EARLIER);
        let (rate, month) = months.find_map(|month| {
            let rate = self.per_dollar(to, month)? / self.per_dollar(money.currency, month)?;
            Some((rate, month))
        })?;
        let minor = (money.minor as f64 * rate).round() as Minor;
        (minor > 0).then_some((to.of(minor), month))
    }

    /// How many of the currency's minor units a dollar bought.
    fn per_dollar(&self, currency: Currency, month: Period) -> Option<f64> {
        let units = match currency.code() {
            BASE => 1.0,
            code => *self.0.get(&(code.to_owned(), month))? as f64 / Figure::ONE as f64,
        };
        Some(units * 10_f64.powi(currency.decimals() as i32))
    }
}

fn oldest_on_shelf(catalogue: &Catalogue) -> Option<Period> {
    catalogue
        .seasons
        .iter()
        .filter(|season| season.puzzle == Puzzle::Daily)
        .flat_map(|season| season.questions())
        .map(|question| question.period.middle())
        .min()
}

fn month_before(month: Period) -> Option<Period> {
    match month.month()? {
        1 => Period::new(month.year() - 1, Some(12)),
        number => Period::new(month.year(), Some(number - 1)),
    }
}
