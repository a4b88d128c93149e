//! What Back Then's player sends. It holds no price.

use crate::catalogue::Product;
use crate::domain::{Day, Market, Question, Rounds};
use crate::text::{Locale, fill, squares, tally};

pub fn ask_text(locale: Locale, product: &Product, question: &Question, link: &str) -> String {
    let quantity = locale.quantity(product, product.price_at(question.period));
    let [name, quantity] =
        [product.name.get(locale.language), &quantity].map(|text| locale.join(&[text], ""));
    fill(
        locale.ask_text,
        &[&locale.period(question.period), &name, &quantity, link],
    )
}

pub fn receipt_text(
    locale: Locale,
    market: Market,
    day: Day,
    rounds: &Rounds,
    link: &str,
) -> String {
    let headline = format!(
        "{} {}",
        locale.puzzle_line(locale.daily_receipt, market, day),
        tally(rounds)
    );
    locale.result_message(&headline, &[squares(rounds).concat()], link)
}
