//! Rules for what a product's card shows.

use super::{in_repository, repeats};
use guess_the_price::{Catalogue, Language, Product, Series, Tag, picture};

/// Ids fill a player's saves and links.
const MAX_ID: usize = 14;
const MAX_NAME: usize = 40;
const MAX_QUANTITY: usize = 32;
/// At most one product in this many may borrow its category's picture.
const PRODUCTS_PER_CATEGORY_PICTURE: usize = 20;

pub fn ids(catalogue: &Catalogue) -> Vec<String> {
    let is_sound = |id: &str| {
        id.len() <= MAX_ID
            && id.starts_with(|c: char| c.is_ascii_lowercase())
            && id.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
    };
    let unsound = catalogue
        .products
        .iter()
        .filter(|product| !is_sound(product.id));
    unsound
        .map(|product| {
            format!(
                "{}: an id is a letter, then a-z, 0-9 or -, up to {MAX_ID} in all",
                product.id
            )
        })
        .collect()
}

pub fn labels(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = Vec::new();
    for language in Language::ALL {
        let label =
            |product: &Product| (product.name.get(language), product.quantity.get(language));
        for product in &catalogue.products {
            let (name, quantity) = label(product);
            for (text, limit) in [(name, MAX_NAME), (quantity, MAX_QUANTITY)] {
                if text.chars().count() > limit || text.trim() != text {
                    breaches.push(format!(
                        "{}: {text:?} is padded, or over {limit} characters",
                        product.id
                    ));
                }
            }
        }
        let doubles = repeats(catalogue.products.iter().map(label));
        breaches.extend(
            doubles.map(|(name, quantity)| format!("two products are labelled {name}, {quantity}")),
        );
    }
    if let Some(language) = catalogue.market.language() {
        for product in &catalogue.products {
            if !product.name.has(language) {
                breaches.push(format!("{} has no name in {}", product.id, language.code()));
            }
        }
    }
    breaches
}

/// Emoji and containers are looked up by `cargo test -p xtask`.
pub fn pictures(catalogue: &Catalogue) -> Vec<String> {
    let is_drawn = |name: &str| in_repository(&format!("assets/pictures/{name}.svg")).is_file();
    let missing = catalogue
        .pictures()
        .map(|name| picture::subject(&name).to_owned())
        .filter(|name| name.is_ascii() && !is_drawn(name));
    let mut breaches: Vec<_> = missing
        .map(|name| format!("there is no drawing {name}"))
        .collect();
    for shelf in [Tag::Daily, Tag::Then] {
        let in_play = || {
            catalogue
                .tagged(shelf)
                .filter(|product| !product.is_retired())
        };
        let borrowed = in_play()
            .filter(|product| product.own_picture.is_none())
            .count();
        if borrowed * PRODUCTS_PER_CATEGORY_PICTURE > in_play().count() {
            breaches.push(format!(
                "{borrowed} category pictures are over one in {PRODUCTS_PER_CATEGORY_PICTURE} of the {shelf:?} products"
            ));
        }
    }
    breaches
}

pub fn tags(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = Vec::new();
    for product in &catalogue.products {
        let any = |tags: &[Tag]| tags.iter().any(|&tag| product.is(tag));
        if any(&[Tag::Everyday, Tag::Opener]) && !product.is(Tag::Then) {
            breaches.push(format!(
                "{} is everyday or an opener, but not tagged then",
                product.id
            ));
        }
        if product.is(Tag::Everyday) && any(&[Tag::Fee, Tag::Income, Tag::Exchange]) {
            breaches.push(format!(
                "{} is a fee, an income or a rate, so not everyday",
                product.id
            ));
        }
    }
    breaches
}

/// A hint must not give the answer away. A product is known by its name, or by prices that match.
pub fn hint_exclusions(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = Vec::new();
    for product in catalogue.tagged(Tag::Then) {
        let name = product.name.en.to_lowercase();
        let is_called = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let is_fuel = product.category.code() == "energy"
            && is_called(&[
                "petrol", "gasoline", "diesel", "oil", "lpg", "fuel", "kerosene",
            ]);
        for (series, tag, is_that_kind) in [
            (Series::Dollar, Tag::NoDollar, product.is(Tag::Exchange)),
            (Series::Fuel, Tag::NoFuel, is_fuel),
            (Series::Wage, Tag::NoWage, is_called(&["wage"])),
        ] {
            let figure = |period| {
                catalogue
                    .figure(series, period)
                    .map(|figure| catalogue.figure_amount(figure))
            };
            let matching = product
                .prices
                .iter()
                .filter(|price| figure(price.period) == Some(price.amount));
            if !product.is(tag) && (is_that_kind || matching.count() * 2 > product.prices.len()) {
                breaches.push(format!("{} needs the tag no-{}", product.id, series.code()));
            }
        }
    }
    breaches
}
