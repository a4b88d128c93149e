//! Works out what a file is, and which markets it is for.

use super::feeds;
use super::formats::{Format, Recognised};
use super::input::Input;
use super::layouts::{self, Layout};
use super::sheet::Sheet;
use crate::tables::{Tables, market_codes};
use anyhow::{Context, Result, anyhow, bail, ensure};
use guess_the_price::Market;
use std::collections::BTreeSet;

/// One entry for each market that takes something from the file. `asked` is `--market`.
pub fn recognise(
    input: &Input,
    markets: &[Tables],
    asked: Option<Market>,
) -> Result<Vec<Recognised>> {
    let named = asked.or(market_in_name(input));
    let head = named.map_or_else(|| input.head(), |market| input.for_market(market).head())?;
    ensure!(!head.trim().is_empty(), "the file is empty");

    let mut search = LayoutSearch::new(input, markets, asked)?;
    if !search.found.is_empty() {
        search.keep_closest_names();
        search.refuse_one_series_for_two_markets()?;
        return Ok(search.into_files(input));
    }
    let Some(format) = Format::built_in(&head) else {
        return Err(search.explain_failure());
    };
    let takers = match format.feed() {
        Some(feed) => markets_fed_by(feed, markets, asked)?,
        None if search.misfits.is_empty() || format.is_whole_csv() => {
            let market = named.with_context(|| {
                format!(
                    "no layout's `file` starts this name. If it is a simple CSV, say which market \
                     it is for, with --market {}",
                    market_codes()
                )
            })?;
            vec![market]
        }
        None => return Err(search.explain_failure()),
    };
    let file_for = |market| Recognised {
        input: input.for_market(market),
        market,
        format: format.clone(),
        remarks: Vec::new(),
    };
    Ok(takers.into_iter().map(file_for).collect())
}

fn markets_fed_by(feed: &str, markets: &[Tables], asked: Option<Market>) -> Result<Vec<Market>> {
    let mut fed = Vec::new();
    for tables in markets {
        if feeds::is_used(tables, feed)? {
            fed.push(tables.market());
        }
    }
    let first = fed
        .first()
        .with_context(|| format!("no market's feeds.tsv has the feed {feed}"))?;
    match asked {
        None => Ok(fed),
        Some(market) if fed.contains(&market) => Ok(vec![market]),
        Some(_) => bail!("this file is for --market {}", first.code()),
    }
}

/// `us-fix.csv` is for the US.
fn market_in_name(input: &Input) -> Option<Market> {
    let name = input.file_name().to_lowercase();
    Market::from_code(name.split(['-', '_', '.', ' ']).next()?)
}

/// `uk/cpi.csv` is for the UK alone, though another market has a layout for its own `cpi.csv`.
fn market_of_folder(input: &Input) -> Option<Market> {
    let path = std::path::absolute(&input.path).ok()?;
    Market::from_code(path.parent()?.file_name()?.to_str()?)
}

struct Match {
    market: Market,
    layout: Layout,
    sheet: Sheet,
}

/// The layouts whose `file` starts a file's name.
#[derive(Default)]
struct LayoutSearch {
    found: Vec<Match>,
    /// Why each of the others does not apply.
    misfits: Vec<String>,
    /// Markets with such a layout, which `--market` or the file's folder rules out.
    elsewhere: BTreeSet<&'static str>,
}

impl LayoutSearch {
    fn new(input: &Input, markets: &[Tables], asked: Option<Market>) -> Result<Self> {
        let name = input.file_name().to_lowercase();
        let only_market = asked.or(market_of_folder(input));
        let mut search = Self::default();
        for tables in markets {
            let market = tables.market();
            for layout in layouts::read(tables)? {
                if !name.starts_with(&layout.file) {
                    continue;
                }
                if only_market.is_some_and(|only| only != market) {
                    search.elsewhere.insert(market.code());
                } else {
                    search.try_layout(market, layout, &input.for_market(market).head()?);
                }
            }
        }
        Ok(search)
    }

    fn try_layout(&mut self, market: Market, layout: Layout, head: &str) {
        let closest = Sheet::candidates(head).min_by_key(|sheet| layout.missing_from(sheet).len());
        let Some(sheet) = closest else {
            return;
        };
        match layout.missing_from(&sheet).first() {
            None => self.found.push(Match {
                market,
                layout,
                sheet,
            }),
            Some(column) => self.misfits.push(format!(
                "line {}: there is no column {column:?}, which the {} layout {} reads",
                sheet.header_line,
                market.code(),
                layout.feed
            )),
        }
    }

    /// `aldi_finds_2024-04.csv` belongs to the layout for `aldi_finds`, not the one for `aldi`.
    fn keep_closest_names(&mut self) {
        let length = |found: &Match| found.layout.stem().len();
        let longest = self.found.iter().map(length).max();
        for passed in self
            .found
            .extract_if(.., |found| Some(length(found)) < longest)
        {
            self.misfits.push(format!(
                "another layout's `file` is closer than {:?}, that of the {} layout {}",
                passed.layout.file,
                passed.market.code(),
                passed.layout.feed
            ));
        }
    }

    /// With no key and no filter, nothing in the file says whose figures these are.
    fn refuse_one_series_for_two_markets(&self) -> Result<()> {
        let is_bare =
            |found: &&Match| found.layout.key.is_empty() && found.layout.filters.is_empty();
        let bare: Vec<&Match> = self.found.iter().filter(is_bare).collect();
        for one in &bare {
            let rival = bare
                .iter()
                .find(|other| other.market != one.market && other.layout.price == one.layout.price);
            if let Some(rival) = rival {
                bail!(
                    "this could be the series of {} or of {}; say which with --market",
                    one.market.code(),
                    rival.market.code()
                );
            }
        }
        Ok(())
    }

    fn into_files(self, input: &Input) -> Vec<Recognised> {
        let by_market = self.found.chunk_by(|one, other| one.market == other.market);
        let file_for = |matches: &[Match]| Recognised {
            input: input.for_market(matches[0].market),
            market: matches[0].market,
            format: Format::LaidOut(
                matches[0].sheet.clone(),
                matches.iter().map(|found| found.layout.clone()).collect(),
            ),
            remarks: self.misfits.clone(),
        };
        by_market.map(file_for).collect()
    }

    fn explain_failure(&self) -> anyhow::Error {
        let elsewhere = Vec::from_iter(self.elsewhere.iter().copied()).join(" or ");
        match self.misfits.first() {
            Some(cause) => anyhow!("{cause}"),
            None if !elsewhere.is_empty() => {
                anyhow!("this market has no layout for the file; only --market {elsewhere} has")
            }
            None => anyhow!(
                "line 1: no known header, and no layout's `file` starts this name. Expected a BLS \
                 time series (series_id, year, period, value), the ONS pair (ID_NAME), Shufersal's \
                 XML, or a CSV of product, month, price and source"
            ),
        }
    }
}
