//! The words that head a list's columns, in the app's languages and a few others.

use super::amount::is_unit;
use super::plain::{has_digit, is_among, words};
use super::{Cause, Found, Line, Reading};

const PRICE: &str = "price prices cost costs rrp fiyat fiyati ücret precio precios coste pvp מחיר המחיר עלות prix preis";
/// These head the price only where no word above does: "Amount" may be a quantity.
const SUM: &str = "amount value answer total tutar importe valor סכום";
const NAME: &str = "name item items product products title thing gift ürün ad adi isim ismi nombre de del producto artículo שם מוצר המוצר פריט הפריט";
const DESCRIPTION: &str = "description açiklama descripción תיאור";
const CATEGORY: &str = "category group type brand shop store aisle kategori grup grubu marka reyon categoría categoria grupo tipo marca tienda קטגוריה קבוצה סוג מותג מחלקה";
const SIZE: &str =
    "size quantity qty pack weight boyut miktar adet tamaño cantidad formato גודל כמות משקל";
const TOTAL: [&str; 11] = [
    "total",
    "subtotal",
    "grand total",
    "sum",
    "toplam",
    "ara toplam",
    "genel toplam",
    "suma",
    "סה כ",
    "סך הכול",
    "סך הכל",
];
/// A longer cell is no heading, and is not searched for these words.
const MOST_HEADING_BYTES: usize = 120;

fn words_of(cell: &str) -> Vec<String> {
    if cell.len() > MOST_HEADING_BYTES {
        return Vec::new();
    }
    words(cell)
}

fn has_one_of(cell: &str, known: &str) -> bool {
    words_of(cell).iter().any(|word| is_among(word, known))
}

pub fn is_price(cell: &str) -> bool {
    has_one_of(cell, PRICE)
}

pub fn is_sum(cell: &str) -> bool {
    has_one_of(cell, SUM)
}

pub fn is_size(cell: &str) -> bool {
    has_one_of(cell, SIZE) && !is_price(cell)
}

/// Any other word makes it something else: "Product category", "Product code", "Shop name".
pub fn is_name(cell: &str) -> bool {
    let words = words_of(cell.split('(').next().unwrap_or(cell));
    !words.is_empty() && words.iter().all(|word| is_among(word, NAME))
}

pub fn is_description(cell: &str) -> bool {
    has_one_of(cell, DESCRIPTION)
}

pub fn is_category(cell: &str) -> bool {
    has_one_of(cell, CATEGORY)
}

pub fn is_total(cell: &str) -> bool {
    TOTAL.contains(&words_of(cell).join(" ").as_str())
}

/// The `£` of "Price (£)".
pub fn unit_in(cell: &str) -> Option<&str> {
    let words = cell.split([' ', '(', ')', '[', ']', '_', '/', ',']);
    words
        .map(|word| word.trim_end_matches(['0', '\'']))
        .find(|word| is_unit(word))
}

/// A title has no number and a blank line below it. Other lines with no price may be items.
pub fn skip_title_and_totals(lines: &mut [Line<Found>]) {
    if let [first, next, ..] = lines
        && matches!(first.reading, Reading::Fault(Cause::NoPrice))
        && !has_digit(&first.text)
        && next.number > first.number + 1
    {
        first.reading = Reading::Heading;
    }
    for line in lines {
        if line.item().is_some_and(|found| is_total(&found.name)) {
            line.reading = Reading::Heading;
        }
    }
}
