//! A product's prices as a file for a spreadsheet.

use super::Locale;
use crate::catalogue::Product;
use crate::domain::{Market, Minor};

/// Amounts keep a point and dates their ISO form in every language, so that programs can read them.
pub fn prices_csv(locale: Locale, market: Market, product: &Product) -> String {
    // Without a byte-order mark, Excel garbles Turkish and Hebrew.
    let mut csv = format!("\u{feff}{}\r\n", locale.csv_header);
    for price in &product.prices {
        let notes: Vec<&str> = price
            .notes
            .iter()
            .map(|note| note.text.get(locale.language))
            .collect();
        let source = price.source;
        let amount = plain_amount(price.amount, market.currency().decimals());
        csv += &format!("{},{amount}", price.period);
        for text in [
            market.currency().code(),
            product.name.get(locale.language),
            product.quantity.get(locale.language),
            locale.publisher(source),
            locale.kind(source.kind),
            source.link,
            &notes.join(" "),
        ] {
            csv += &text_cell(text);
        }
        csv += "\r\n";
    }
    csv
}

fn plain_amount(amount: Minor, decimals: usize) -> String {
    let unit = 10_i64.pow(decimals as u32);
    match decimals {
        0 => amount.to_string(),
        _ => format!("{}.{:0decimals$}", amount / unit, amount % unit),
    }
}

/// With its comma. An apostrophe disarms anything that a spreadsheet would run, also after a
/// semicolon, where a Turkish spreadsheet starts a new cell.
fn text_cell(text: &str) -> String {
    let (mut cell, mut at_start) = (String::from(",\""), true);
    for character in text.chars() {
        if at_start
            && matches!(
                character,
                '=' | '+' | '-' | '@' | '\t' | '\r' | '＝' | '＋' | '－' | '＠'
            )
        {
            cell.push('\'');
        }
        if character == '"' {
            cell.push('"');
        }
        cell.push(character);
        at_start = character == ';' || at_start && matches!(character, ' ' | '"');
    }
    cell + "\""
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_amount_has_its_currencys_decimals() {
        let amounts = [0, 2, 3].map(|decimals| super::plain_amount(1205, decimals));
        assert_eq!(amounts, ["1205", "12.05", "1.205"]);
    }

    #[test]
    fn a_text_cell_is_never_a_formula() {
        for (text, cell) in [
            ("Tea, 80 bags", r#","Tea, 80 bags""#),
            ("=1+1", r#","'=1+1""#),
            (" @SUM(A1)", r#"," '@SUM(A1)""#),
            ("-5", r#","'-5""#),
            ("a;+b", r#","a;'+b""#),
            ("12\" pizza", r#","12"" pizza""#),
        ] {
            assert_eq!(super::text_cell(text), cell);
        }
    }
}
