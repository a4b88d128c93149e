//! Prices as people type them.

use super::support::*;
use crate::text::Locale;

#[track_caller]
fn check(typed: &str, language: &str, expected: &str) {
    let read = match read_price(typed, Language::from_tag(language).unwrap().marks()) {
        Ok(amount) => &format!("{}.{:02}", amount / 100, amount % 100),
        Err(Refusal::Empty) => "empty",
        Err(Refusal::NotAPrice) => "not-a-price",
        Err(Refusal::Ambiguous) => "ambiguous",
        Err(Refusal::TooManyDecimals) => "too-many-decimals",
        Err(Refusal::NotAboveZero) => "not-above-zero",
        Err(Refusal::TooLarge) => "too-large",
    };
    assert_eq!(read, expected, "{typed:?} in {language}");
}

fn unescaped(cell: &str) -> String {
    let mut parts = cell.split("\\u");
    let mut text = parts.next().unwrap().to_owned();
    for (code, rest) in parts.map(|part| part.split_at(4)) {
        text.push(char::from_u32(u32::from_str_radix(code, 16).unwrap()).unwrap());
        text += rest;
    }
    text
}

#[test]
fn every_row_of_the_specification_holds() {
    let lines = include_str!("../cases/typed-prices.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<&str>> = lines
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(rows.len() > 50);
    for row in rows {
        check(&unescaped(row[0]), row[1], row[2]);
    }
}

#[test]
fn others_of_their_kind_hold_too() {
    for (typed, language, expected) in [
        ("US$ 1,599.5", "en", "1599.50"),
        ("5 Dollars", "en", "5.00"),
        ("£1.50p", "en", "1.50"),
        ("150P", "en", "1.50"),
        ("99 cents", "en", "0.99"),
        ("12.90 ש״ח", "en", "12.90"),
        ("1,25,000", "en", "125000.00"),
        ("1’599.95", "en", "1599.95"),
        ("1\u{202f}599,95\u{a0}€", "en", "1599.95"),
        ("١٬٥٩٩", "en", "1599.00"),
        ("＄１，５９９", "en", "1599.00"),
        ("49.99\n", "en", "49.99"),
        ("12,-", "tr", "12.00"),
        (",5", "tr", "0.50"),
        ("1.250 LİRA", "tr", "1250.00"),
        ("12,5tl.", "tr", "12.50"),
        ("75 KURUŞ", "tr", "0.75"),
        ("1.250.000,5", "tr", "1250000.50"),
        ("12.345", "en", "ambiguous"),
        ("₺999,999", "tr", "ambiguous"),
        ("1234.567", "en", "too-many-decimals"),
        ("1,234.567", "en", "too-many-decimals"),
        ("1.5p", "en", "too-many-decimals"),
        (" \u{200f} ", "en", "empty"),
        ("TL", "tr", "empty"),
        ("−$5", "en", "not-above-zero"),
        ("$-5", "en", "not-above-zero"),
        ("0p", "en", "not-above-zero"),
        ("100,000,000", "en", "too-large"),
        ("99999999999999999999p", "en", "too-large"),
        (".", "en", "not-a-price"),
        ("-", "en", "not-a-price"),
        ("5k", "en", "not-a-price"),
        ("1/2", "en", "not-a-price"),
        ("0x10", "en", "not-a-price"),
        ("1,250 000", "en", "not-a-price"),
        ("1,,250", "en", "not-a-price"),
        ("Infinity", "en", "not-a-price"),
    ] {
        check(typed, language, expected);
    }
}

#[test]
fn arbitrary_text_is_refused_or_is_an_amount() {
    let (mut dice, mut accepted) = (Dice::new(1), 0);
    for _ in 0..10_000 {
        let typed = arbitrary(
            &mut dice,
            "0|1|5|99|250|.|,| |'|-|$|₺|p|tl|٤|９|\u{200f}|99999999999",
        );
        for amount in Language::ALL
            .into_iter()
            .filter_map(|language| read_price(&typed, language.marks()).ok())
        {
            assert!(is_amount(amount), "{typed:?} is {amount}");
            accepted += 1;
        }
    }
    assert!(accepted > 500, "only {accepted} were prices");
}

#[test]
fn a_formatted_amount_reads_back_in_either_language() {
    let mut dice = Dice::new(2);
    let random = (0..2000).map(|turn| 1 + dice.below(10_usize.pow(1 + turn % 9)) as Minor);
    for amount in random.chain([1, 100_000, MAX_AMOUNT]) {
        for writer in Language::ALL {
            let text = Locale::of(writer).price(Market::Tr, amount);
            assert_eq!(
                Language::ALL.map(|reader| read_price(&text, reader.marks())),
                [Ok(amount); Language::ALL.len()],
                "{text}"
            );
        }
    }
}
