//! What `aims.tsv` asks of a market's calendar. The policy test reads the same rows.

use crate::tables::read_table;
use anyhow::{Context, Result};
use guess_the_price::Market;
use guess_the_price::table::Table;
use std::collections::BTreeMap;
use std::path::Path;

const AIMS: Table = Table {
    name: "aims",
    header: "market\taim\tvalue",
};

pub struct Aims {
    /// A Daily's product does not return within this many days.
    pub product_gap: i32,
    /// Nor does its twin within this many.
    pub twin_gap: i32,
    /// National averages are at least this many days apart, where the market limits them.
    pub average_every: Option<i32>,
    /// A receipt's question does not return within this many days.
    pub question_gap: i32,
    pub receipt_aisles: usize,
}

impl Aims {
    pub fn read(root: &Path, market: Market) -> Result<Self> {
        let path = root.join("aims.tsv");
        let mut values = BTreeMap::new();
        if path.exists() {
            let text = read_table(&path).context("cannot read aims.tsv")?;
            AIMS.read(text.leak(), &mut |[market, aim, value, ..]| {
                values.insert((market, aim), value);
                Ok(())
            })?;
        }
        let aim = |name: &'static str| -> Result<Option<i32>> {
            let own = values.get(&(market.code(), name));
            let Some(value) = own.or(values.get(&("*", name))) else {
                return Ok(None);
            };
            let number: u16 = value
                .parse()
                .with_context(|| format!("aims.tsv: {value:?} is no value for {name}"))?;
            Ok(Some(number.into()))
        };
        Ok(Self {
            product_gap: aim("product-gap")?.unwrap_or(180),
            twin_gap: aim("twin-gap")?.unwrap_or(60),
            average_every: aim("average-every")?,
            question_gap: aim("question-gap")?.unwrap_or(120),
            receipt_aisles: aim("receipt-aisles")?.unwrap_or(4) as usize,
        })
    }
}
