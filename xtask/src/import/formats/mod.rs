//! Tells the formats apart by their contents, and reads each into the ledger.

mod bls;
mod laid_out;
mod ons;
mod shufersal;
mod simple;

use super::feeds::{self, Feed, Feeds};
use super::input::Input;
use super::layouts::Layout;
use super::ledger::{Entry, History, Keep, Ledger};
use super::report::Report;
use super::sheet::Sheet;
use super::spelling::{Habit, date};
use super::target::Target;
use anyhow::{Context, Result, bail, ensure};
use guess_the_price::{Catalogue, Currency, Day, Market, Period, Source};
use rust_decimal::Decimal;
use std::collections::BTreeMap;

/// No source here goes back further, so an earlier year is a slip.
const FIRST_YEAR: i32 = 1900;

const NOT_IN_CATALOGUE: &str = "rows for things that the catalogue does not have";
const BEFORE_SINCE: &str = "months before those that are refreshed";
const NO_PRICE: &str = "rows with no price";
const REPEATED: &str = "repeated rows";
const THINNED: &str = "months between those that are kept";

#[derive(Clone)]
pub enum Format {
    Bls(Sheet),
    OnsItems(Sheet),
    OnsPrices(Sheet),
    Shufersal,
    Simple(Sheet),
    LaidOut(Sheet, Vec<Layout>),
}

impl Format {
    /// The format, other than a layout, of a file that starts with `head`.
    pub fn built_in(head: &str) -> Option<Self> {
        if head.trim_start().starts_with('<') {
            return Some(Self::Shufersal);
        }
        Sheet::candidates(head).find_map(Self::with_header)
    }

    fn with_header(sheet: Sheet) -> Option<Self> {
        let has = |name: &str| sheet.find(&[name]).is_some();
        if has("series_id") && has("period") {
            Some(Self::Bls(sheet))
        } else if has("id_name") && has("average_price") {
            Some(Self::OnsItems(sheet))
        } else if has("id_name") {
            Some(Self::OnsPrices(sheet))
        } else if simple::is_header(&sheet) {
            Some(Self::Simple(sheet))
        } else {
            None
        }
    }

    /// What `feeds.tsv` calls a publisher's built-in format.
    pub fn feed(&self) -> Option<&'static str> {
        match self {
            Self::Bls(_) => Some(feeds::BLS),
            Self::OnsItems(_) | Self::OnsPrices(_) => Some(feeds::ONS),
            Self::Shufersal => Some(feeds::SHUFERSAL),
            Self::Simple(_) | Self::LaidOut(..) => None,
        }
    }

    /// Whether this is a simple CSV that lacks no column.
    pub fn is_whole_csv(&self) -> bool {
        matches!(self, Self::Simple(sheet) if simple::missing_columns(sheet) == 0)
    }
}

/// A file, as one market reads it.
pub struct Recognised {
    pub input: Input,
    pub market: Market,
    pub format: Format,
    /// Why a layout that has the file's name was not used.
    pub remarks: Vec<String>,
}

impl Recognised {
    fn name(&self) -> String {
        self.input.path.display().to_string()
    }
}

/// A publisher's prices for one key, for the publisher's own unit.
type Quotes = BTreeMap<Period, Decimal>;

/// One market's import.
pub struct Job<'a> {
    pub catalogue: &'a Catalogue,
    pub feeds: &'a Feeds,
    pub today: Day,
    pub date_order: Option<date::Order>,
    /// A feed's earlier months are left as they are.
    pub since: Option<Period>,
    pub ledger: Ledger,
    pub report: Report,
}

impl Job<'_> {
    /// Feeds come first, so that a CSV in the same run can correct them or add notes.
    pub fn read(&mut self, files: &[&Recognised]) -> Result<()> {
        let mut series = Vec::new();
        let mut items = Vec::new();
        let mut prices = Vec::new();
        let mut laid_out = Vec::new();
        let mut sheets = Vec::new();
        for &file in files {
            match &file.format {
                Format::Bls(sheet) => series.push((file, sheet)),
                Format::OnsItems(sheet) => items.push((file, sheet)),
                Format::OnsPrices(sheet) => prices.push((file, sheet)),
                Format::Simple(sheet) => sheets.push((file, sheet)),
                Format::LaidOut(sheet, layouts) => laid_out.push((file, sheet, &layouts[..])),
                Format::Shufersal => shufersal::read(self, file).with_context(|| file.name())?,
            }
        }
        if !series.is_empty() {
            bls::read(self, &series)?;
        }
        match (&items[..], &prices[..]) {
            ([], []) => {}
            (&[items], &[prices]) => ons::read(self, items, prices)?,
            _ => bail!(
                "give the ONS files as one pair: the items (metadata.csv) and their prices (avgprice.csv)"
            ),
        }
        laid_out::read(self, &laid_out)?;
        simple::read(self, &sheets)
    }

    fn currency(&self) -> Currency {
        self.catalogue.market.currency()
    }

    /// What `--dates` says, if anything.
    fn date_habit(&self) -> Habit {
        self.date_order.map(date::Order::habit).unwrap_or_default()
    }

    fn check_date(&self, period: Period) -> Result<()> {
        // East of Greenwich it may be tomorrow already.
        let (year, month, _) = self.today.plus(1).parts();
        ensure!(
            Some(period) <= Period::new(year, Some(month)),
            "{period} is in the future"
        );
        ensure!(
            period.year() >= FIRST_YEAR,
            "{period} is before {FIRST_YEAR}"
        );
        Ok(())
    }

    fn source(&self, id: &str) -> Option<&'static Source> {
        self.catalogue
            .sources
            .iter()
            .find(|source| source.id.eq_ignore_ascii_case(id))
    }

    fn add_quote(&mut self, quotes: &mut Quotes, period: Period, price: Decimal) -> Result<()> {
        self.check_date(period)?;
        if price.is_zero() {
            self.report.skip(NO_PRICE, 1);
        } else if let Some(earlier) = quotes.insert(period, price) {
            ensure!(
                earlier == price,
                "a second price for {period}; the first was {}",
                earlier.normalize()
            );
            self.report.skip(REPEATED, 1);
        }
        Ok(())
    }

    /// A feed's quotes as amounts for the quantity asked. Reports a feed that has none.
    fn history(
        &mut self,
        feed: &Feed,
        quotes: &Quotes,
        cite: impl Fn(Period) -> &'static Source,
    ) -> Result<History> {
        if quotes.is_empty() {
            let place = if feed.key.is_empty() {
                &feed.name
            } else {
                &feed.key
            };
            self.report.absent.push(format!(
                "{}: no price under {place:?}; left as it was",
                feed.target
            ));
        } else {
            self.report.found += 1;
        }
        let mut history = History::new();
        for (&period, &price) in quotes {
            if Some(period) < self.since {
                self.report.skip(BEFORE_SINCE, 1);
                continue;
            }
            let amount = feed
                .target
                .value(period, price, feed.factor, self.currency().decimals());
            let entry = Entry {
                amount: amount.with_context(|| period.to_string())?,
                source: cite(period),
                notes: Vec::new(),
            };
            history.insert(period, entry);
        }
        Ok(history)
    }

    /// Adds a feed's history to the ledger. A reference series keeps every month.
    fn extend(&mut self, target: Target, history: History, keep: Keep) {
        match target {
            Target::Product(product) => {
                let left_out = self.ledger.extend(product, history, keep);
                self.report.skip(THINNED, left_out);
            }
            Target::Series(series) => {
                for (period, entry) in history {
                    self.ledger
                        .set_figure(series, period, entry.amount, entry.source);
                }
            }
        }
    }
}
