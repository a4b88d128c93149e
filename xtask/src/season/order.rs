//! `order.tsv`: the products that an editor has fixed to dates in a Daily season's first days.

use super::shelf::{Card, Shelf};
use crate::tables::Tables;
use anyhow::{Context, Result, ensure};
use guess_the_price::Day;
use std::collections::BTreeMap;

const EDITED_DAYS: usize = 90;

/// By their place in the season.
pub type Pins<'a> = BTreeMap<usize, Card<'a>>;

pub fn read<'a>(tables: &Tables, shelf: &Shelf<'a>) -> Result<Pins<'a>> {
    let (mut pins, mut passed) = (Pins::new(), 0);
    tables.each_row("order", &["date", "product"], |row| {
        let day = Day::parse(row.get("date")).context("write a date like 2027-06-01")?;
        // The table outlives the season that it was written for.
        let Ok(place) = usize::try_from(day.since(shelf.first_day)) else {
            passed += 1;
            return Ok(());
        };
        let id = row.get("product");
        let card = (shelf.cards.iter().find(|card| card.product.id == id)).with_context(|| {
            format!(
                "{id:?} is not on the shelf: it needs a price and the tag daily, and not retired"
            )
        })?;
        check(shelf, &pins, card, place).with_context(|| format!("{id} cannot be on {day}"))?;
        pins.insert(place, card.clone());
        Ok(())
    })?;
    if passed > 0 && !pins.is_empty() {
        let first_day = shelf.first_day;
        eprintln!("note: order.tsv has {passed} rows before {first_day}, which are passed over");
    }
    Ok(pins)
}

fn check(shelf: &Shelf, pins: &Pins, card: &Card, place: usize) -> Result<()> {
    let date = |place: usize| shelf.first_day.plus(place as i32);
    let days = EDITED_DAYS.min(shelf.cards.len());
    ensure!(
        place < days,
        "the table orders only the season's first {days} days, {} to {}",
        date(0),
        date(days - 1)
    );
    ensure!(
        place as i32 >= card.earliest,
        "{}, so it must wait until {}",
        card.waits_because,
        shelf.first_day.plus(card.earliest)
    );
    let aisle = card.product.category;
    ensure!(
        place > 0 || shelf.aisle_before != Some(aisle),
        "the day before the season is from the aisle {} too",
        aisle.code()
    );
    for (&other_place, other) in pins {
        let (id, day) = (other.product.id, date(other_place));
        let apart = place.abs_diff(other_place) as i32;
        ensure!(apart > 0, "{id} has that date already");
        ensure!(id != card.product.id, "it is on {day} already");
        ensure!(
            apart > 1 || other.product.category != aisle,
            "{id} on {day} is from the aisle {} too",
            aisle.code()
        );
        ensure!(
            apart > shelf.twin_gap || !card.product.twins().contains(&id),
            "its twin {id} on {day} is within {} days",
            shelf.twin_gap
        );
        ensure!(
            apart >= shelf.average_every || !(card.is_rationed && other.is_rationed),
            "{id} on {day} is a national average too, and they must be {} days apart",
            shelf.average_every
        );
    }
    Ok(())
}
