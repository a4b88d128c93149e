//! The coming days as a table to read. Daily's can be saved as `order.tsv` and edited.

use super::shelf::{amounts, rank};
use super::week::{Kind, weekday};
use crate::tables::amount_text;
use guess_the_price::{Catalogue, Day, Puzzle};

const HEADER: &str = "date\tweekday\tkind\taisle\tproduct\tname\tquantity\tprice\tpriced\tsource\n";
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub fn table(catalogue: &Catalogue, puzzle: Puzzle, from: Day, days: u16) -> String {
    let amounts = amounts(catalogue);
    let mut text = HEADER.to_owned();
    for day in (0..days).map(|days| from.plus(days.into())) {
        for asked in catalogue.questions_on(puzzle, day) {
            let Some(product) = catalogue.product(&asked.product) else {
                continue;
            };
            let kinds = Kind::all_of(product, rank(&amounts, asked.price));
            let kinds: Vec<&str> = kinds.into_iter().map(Kind::name).collect();
            let price = product.price_at(asked.period);
            let label = price.and_then(|price| catalogue.label(price.source));
            let cells: [&str; 10] = [
                &day.to_string(),
                WEEKDAYS[weekday(day)],
                &kinds.join(" "),
                product.category.code(),
                product.id,
                product.name.en,
                product.quantity.en,
                &amount_text(asked.price, catalogue.market.currency()),
                &asked.period.to_string(),
                label.map_or("", |label| label.en),
            ];
            text += &(cells.join("\t") + "\n");
        }
    }
    text
}
