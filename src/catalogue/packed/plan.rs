//! Decides which file holds each thing in a catalogue, by who shows it.

use super::need::CatalogueFile;
use crate::catalogue::source::label_id;
use crate::catalogue::{Catalogue, Note, Price, Product, Puzzle, Series, Source, Tag};
use crate::domain::Period;
use std::collections::BTreeSet;

pub(super) struct Plan<'a> {
    /// Every page has its latest price, so that all agree on the market's newest year.
    pub newest: Option<&'a Product>,
    /// By product and date.
    daily_prices: BTreeSet<(&'static str, Period)>,
    daily: Shown,
    back_then: Shown,
}

/// The ids of what one game shows.
#[derive(Default)]
struct Shown {
    products: BTreeSet<&'static str>,
    sources: BTreeSet<&'static str>,
    notes: BTreeSet<String>,
}

impl Shown {
    fn add_price(&mut self, product: &Product, price: &Price) {
        self.products.insert(product.id);
        self.add_source(price.source);
        let notes = price.notes.iter();
        self.notes.extend(notes.map(|note| note.id.to_owned()));
    }

    fn add_source(&mut self, source: &Source) {
        self.sources.insert(source.id);
        self.notes.insert(label_id(source.id));
    }
}

impl<'a> Plan<'a> {
    pub fn of(catalogue: &'a Catalogue) -> Self {
        let latest_date = |product: &&Product| product.latest().map(|price| price.period);
        let newest = catalogue.products.iter().max_by_key(latest_date);
        let newest_price = newest.and_then(|product| Some((product, product.latest()?)));

        let mut daily = Shown::default();
        let mut daily_prices = BTreeSet::new();
        let on_shelf = catalogue.tagged(Tag::Daily);
        daily.products.extend(on_shelf.map(|product| product.id));
        for (product, period) in scheduled(catalogue, Puzzle::Daily) {
            daily.products.insert(product.id);
            if let Some(price) = product.price_near(period) {
                daily.add_price(product, price);
                daily_prices.insert((product.id, price.period));
            }
        }
        if let Some((product, price)) = newest_price {
            daily.add_price(product, price);
            daily_prices.insert((product.id, price.period));
        }

        let mut back_then = Shown::default();
        for product in back_then_products(catalogue).chain(newest) {
            back_then.products.insert(product.id);
            for price in product.prices.iter().chain(&product.like_price) {
                back_then.add_price(product, price);
            }
        }
        for figure in &catalogue.figures {
            back_then.add_source(figure.source);
        }
        Self {
            newest,
            daily_prices,
            daily,
            back_then,
        }
    }

    /// Where a product's names, picture and tags go.
    pub fn file_of_product(&self, product: &Product) -> CatalogueFile {
        self.file_for(|shown| shown.products.contains(product.id))
    }

    /// Daily's prices are in the core, since no hint may give one away.
    pub fn file_of_price(&self, product: &Product, price: &Price) -> CatalogueFile {
        if self.daily_prices.contains(&(product.id, price.period)) {
            CatalogueFile::Core
        } else if self.back_then.products.contains(product.id) {
            CatalogueFile::Histories
        } else {
            CatalogueFile::Rest
        }
    }

    pub fn file_of_source(&self, source: &Source) -> CatalogueFile {
        self.file_for(|shown| shown.sources.contains(source.id))
    }

    pub fn file_of_note(&self, note: &Note) -> CatalogueFile {
        self.file_for(|shown| shown.notes.contains(note.id))
    }

    pub fn file_of_seasons(puzzle: Puzzle) -> CatalogueFile {
        match puzzle {
            Puzzle::Daily => CatalogueFile::Core,
            Puzzle::Receipt => CatalogueFile::Histories,
        }
    }

    fn file_for(&self, is_in: impl Fn(&Shown) -> bool) -> CatalogueFile {
        match (is_in(&self.daily), is_in(&self.back_then)) {
            (true, true) => CatalogueFile::Core,
            (true, false) => CatalogueFile::Shelf,
            (false, true) => CatalogueFile::Histories,
            (false, false) => CatalogueFile::Rest,
        }
    }
}

/// The product and the date of each of a puzzle's questions.
fn scheduled(catalogue: &Catalogue, puzzle: Puzzle) -> impl Iterator<Item = (&Product, Period)> {
    let seasons = catalogue.seasons.iter();
    seasons
        .filter(move |season| season.puzzle == puzzle)
        .flat_map(|season| season.questions())
        .filter_map(|question| Some((catalogue.product(&question.product)?, question.period)))
}

/// Those that Back Then asks about, and those that its spoiler filter must know when Daily asks about them:
/// their twins, and whatever a hint could give away.
fn back_then_products(catalogue: &Catalogue) -> impl Iterator<Item = &Product> {
    let asked: BTreeSet<&str> = scheduled(catalogue, Puzzle::Receipt)
        .map(|(product, _)| product)
        .chain(catalogue.tagged(Tag::Then))
        .map(|product| product.id)
        .collect();
    catalogue.products.iter().filter(move |product| {
        let mut series = Series::ALL.into_iter();
        asked.contains(product.id)
            || product.twins().iter().any(|twin| asked.contains(twin))
            || series.any(|series| product.hint_leaves_out(series))
    })
}
