//! Sizes, and what a price is for: the `lb` of `$1.49/lb`.

use super::amount::{has_cents, is_amount, is_signed};
use super::plain::{has_digit, has_letter, is_among, lower_case};

const MEASURES: &str = "kg kilo kilos g gr gram lb lbs oz l lt litre liter litro ml cl gal gallon \
    pint ק\"ג קג קילו גרם ליטר מ\"ל";
/// These are dropped from the size, as a slash is.
const PER: &str = "per por";
/// These start what a price is for, and stay in the size.
const FOR: &str = "ea apiece a an for pack dozen el la al cada c/u ud unidad docena \
    adet adedi tane tanesi kilosu litresi paket kişi aylik yillik";
/// No price with its unit is longer.
const MOST_CELL_BYTES: usize = 100;

/// What `price` is for, if the `rest` of its line says so.
pub fn after<'a>(price: &str, rest: &'a str) -> Option<&'a str> {
    let rest = rest.trim();
    let (first, others) = rest.split_once(' ').unwrap_or((rest, ""));
    let first = lower_case(first.trim_end_matches(['.', ',']));
    // Hebrew's "per" is the word's first letter.
    let starts_unit = is_among(&first, FOR) || is_among(&first, MEASURES) || first.starts_with('ל');
    let unit = match rest.strip_prefix('/') {
        Some(unit) => unit.trim_start(),
        None if is_among(&first, PER) => others,
        None if first == "each" => rest,
        // With no sign, "0.75 l" is a size.
        None if starts_unit && is_signed(price) => rest,
        None => return None,
    };
    let is_price = is_signed(price) || has_cents(price);
    (is_price && has_letter(unit) && !is_amount(unit)).then_some(unit)
}

/// A cell's price, and what it is for.
pub fn split_cell(cell: &str) -> (&str, Option<&str>) {
    if cell.len() > MOST_CELL_BYTES || !has_digit(cell) {
        return (cell, None);
    }
    let cut = cell
        .match_indices([' ', '/'])
        .take(4)
        .find_map(|(place, _)| {
            let (price, rest) = cell.split_at(place);
            let unit = after(price, rest).filter(|_| is_amount(price))?;
            Some((price, Some(unit)))
        });
    cut.unwrap_or((cell, None))
}

/// True for `kg` and `per lb`.
pub fn is_measure(cell: &str) -> bool {
    let cell = lower_case(cell);
    is_among(
        cell.trim_start_matches('/').trim_start_matches("per "),
        MEASURES,
    )
}

/// True for `100 g` and `2 x 40`.
pub fn is_size(text: &str) -> bool {
    text.starts_with(char::is_numeric) && has_letter(text) && !is_amount(text)
}

/// The `g` of "Weight (g)", or the `100 g` of "Price per 100 g".
pub fn of_heading(heading: &str) -> Option<String> {
    let words: Vec<&str> = heading.split([' ', '(', ')', '[', ']', '/', ',']).collect();
    let names_measure = |word: &str| is_measure(word.trim_start_matches(char::is_numeric));
    words.iter().enumerate().find_map(|(place, &word)| {
        let without_per = word.strip_prefix('ל').filter(|word| names_measure(word));
        let measure = without_per.or(Some(word).filter(|word| names_measure(word)))?;
        Some(
            match words[..place].last().filter(|count| has_digit(count)) {
                Some(count) => format!("{count} {measure}"),
                None => measure.to_owned(),
            },
        )
    })
}
