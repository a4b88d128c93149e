//! Shufersal's price-transparency XML: one store's shelf prices, under `root/Items/Item`.

use super::{Job, NO_PRICE, NOT_IN_CATALOGUE, Quotes, REPEATED, Recognised};
use crate::import::feeds::{self, key};
use crate::import::ledger::Keep;
use crate::import::spelling::{Habit, date, number};
use anyhow::{Context, Result, anyhow, bail, ensure};
use guess_the_price::Period;
use quick_xml::Reader;
use quick_xml::events::Event;
use rust_decimal::Decimal;
use std::collections::BTreeMap;
use std::io::BufReader;
use std::mem::take;

const SHUFERSAL: &str = "7290027600007";

/// Their files look much the same, but a shelf must not mix chains.
const OTHER_CHAINS: [(&str, &str); 8] = [
    ("7290055700007", "Carrefour"),
    ("7290058140886", "Rami Levy"),
    ("7290103152017", "Osher Ad"),
    ("7290172900007", "Super-Pharm"),
    ("7290696200003", "Victory"),
    ("7290700100008", "Hazi Hinam"),
    ("7290803800003", "Yohananof"),
    ("7290873255550", "Tiv Taam"),
];

const MAX_DEPTH: usize = 16;
const MAX_FIELD: usize = 1 << 16;

#[derive(Default)]
struct PriceList {
    is_shufersal: bool,
    store: String,
    /// An item's date is when its price last changed, so the newest one dates the whole file.
    month: Option<Period>,
    items: usize,
    prices: BTreeMap<String, Option<Decimal>>,
    barcode: String,
    price: Option<String>,
}

pub fn read(job: &mut Job, file: &Recognised) -> Result<()> {
    let mut list = PriceList {
        prices: job.feeds.wanted(feeds::SHUFERSAL),
        ..PriceList::default()
    };
    each_element(file, |path, text| list.take(job, path, text))?;
    ensure!(
        list.is_shufersal,
        "there is no ChainId, so this is not a Shufersal price file"
    );
    ensure!(
        list.items > 0,
        "there is no Items/Item; only Price and PriceFull files hold shelf prices"
    );
    let month = list.month.context("no item has a PriceUpdateDate")?;
    job.report.read.push(format!(
        "{}: Shufersal store {} in {month}",
        file.name(),
        list.store
    ));

    for feed in job.feeds.of(feeds::SHUFERSAL) {
        let source = job
            .source(&format!("{}-{}", feed.source.id, list.store))
            .unwrap_or(feed.source);
        let quotes: Quotes = list.prices[&feed.key]
            .map(|price| (month, price))
            .into_iter()
            .collect();
        let history = job.history(feed, &quotes, |_| source)?;
        job.extend(feed.target, history, Keep::HalfYears);
    }
    Ok(())
}

impl PriceList {
    fn take(&mut self, job: &mut Job, path: &[String], text: &str) -> Result<()> {
        match path {
            [.., name] if name == "chainid" => {
                check_chain(text)?;
                self.is_shufersal = true;
            }
            [_, name] if name == "storeid" => self.store = key(text),
            [_, items, _] if items == "items" => self.finish_item(job)?,
            [_, items, _, field] if items == "items" => match field.as_str() {
                "itemcode" => self.barcode = key(text),
                "itemprice" => self.price = Some(text.to_owned()),
                "priceupdatedate" | "priceupdatetime" if !text.is_empty() => {
                    let month = date::read(text, Habit::default(), job.today)?.period;
                    job.check_date(month)?;
                    self.month = self.month.max(Some(month));
                }
                _ => {}
            },
            _ => {}
        }
        Ok(())
    }

    fn finish_item(&mut self, job: &mut Job) -> Result<()> {
        self.items += 1;
        let barcode = take(&mut self.barcode);
        let price = self.price.take();
        let Some(slot) = self.prices.get_mut(&barcode) else {
            job.report.skip(NOT_IN_CATALOGUE, 1);
            return Ok(());
        };
        let price = match price.filter(|text| !number::is_missing(text)) {
            Some(text) => number::read_expecting_point(&text, Habit::default())
                .with_context(|| format!("item {barcode}"))?,
            None => Decimal::ZERO,
        };
        if price.is_zero() {
            job.report.skip(NO_PRICE, 1);
        } else if let Some(earlier) = slot.replace(price) {
            ensure!(
                earlier == price,
                "a second, different price for item {barcode}"
            );
            job.report.skip(REPEATED, 1);
        }
        Ok(())
    }
}

fn check_chain(id: &str) -> Result<()> {
    let name = OTHER_CHAINS
        .iter()
        .find(|(known, _)| *known == id)
        .map_or("another chain", |(_, name)| name);
    ensure!(
        id == SHUFERSAL,
        "this file is from {name} ({id}); only Shufersal's ({SHUFERSAL}) are imported"
    );
    Ok(())
}

/// As each element closes, hands over its path in lower case and its text. An error gets its line.
fn each_element(
    file: &Recognised,
    mut visit: impl FnMut(&[String], &str) -> Result<()>,
) -> Result<()> {
    let mut reader = Reader::from_reader(BufReader::new(file.input.open()?));
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut path = Vec::new();
    let mut text = String::new();
    let mut step = |buffer: &mut Vec<u8>| {
        reader.get_mut().get_mut().start_record();
        match reader.read_event_into(buffer)? {
            Event::Start(element) => {
                ensure!(
                    path.len() < MAX_DEPTH,
                    "elements nest too deeply for a price file"
                );
                path.push(element.local_name().as_ref().to_ascii_lowercase());
                text.clear();
            }
            Event::End(_) => {
                visit(&path, text.trim())?;
                path.pop();
                text.clear();
            }
            Event::Text(part) => text += &part,
            Event::CData(part) => text += &part,
            // No field that is read can hold `&amp;` or its like, so one must not vanish from a price.
            Event::GeneralRef(entity) => text.push(entity.resolve_char_ref()?.unwrap_or('&')),
            Event::Eof => match path.last() {
                Some(open) => bail!("the file ends inside <{open}>; is it cut short?"),
                None => return Ok(false),
            },
            _ => {}
        }
        ensure!(
            text.len() <= MAX_FIELD,
            "an element's text is too long for a price file"
        );
        Ok(true)
    };
    let mut line = 1;
    while step(&mut buffer).map_err(|error| anyhow!("line {line}: {error:#}"))? {
        line += buffer.drain(..).filter(|&byte| byte == b'\n').count();
    }
    Ok(())
}
