//! Products, their sourced prices and the schedule, read from the tables in `assets/catalogue`.
//! `docs/data.md` describes the format.

mod bands;
mod category;
mod chatter;
mod context;
mod deal;
mod deck;
mod difficulty;
mod draw;
mod fold;
mod gate;
pub(crate) mod higher;
mod lessons;
mod licence;
pub mod packed;
pub mod picture;
mod product;
mod rates;
mod read;
mod reference;
mod schedule;
pub mod search;
mod show;
mod source;
pub(crate) mod suggest;
pub mod table;
#[cfg(test)]
pub(crate) mod tests;
mod typo;
mod world;
mod years;

pub use category::Category;
pub use context::Purchase;
pub use deal::Basket;
pub use difficulty::SingleNumber;
pub use draw::{Draw, Draw as Wish};
pub use higher::BlindBets;
pub use lessons::Lessons;
pub use product::{Note, NoteKind, Price, Product, Tag};
pub use rates::Rates;
pub use read::bundle;
pub use reference::{Figure, Series};
pub use schedule::{Lane, Puzzle, Season};
pub use source::{Kind, Source, is_web_link, split_links};
pub use world::World;

pub(crate) use {
    deck::{Deal, Dealt, Deck},
    gate::Gate,
    higher::{Cards, Dealer, Secrets},
    licence::{Licence, licence_of},
    show::Part,
    world::{LOCAL_DECIMALS, WORLD_SOURCES, WorldPrice},
    years::YearDeal,
};

use crate::game::language::Translated;
use crate::game::market::Market;
use crate::game::question::Question;
use std::cmp::Reverse;

/// One market's catalogue, or the part of it that a page needs. It is read once and kept for good,
/// so what it holds is `'static`.
#[derive(Debug)]
pub struct Catalogue {
    pub market: Market,
    /// Rises with every import, so that a link can tell that it came from a newer release.
    pub edition: i64,
    /// In order of id.
    pub products: Vec<Product>,
    pub sources: &'static [Source],
    /// Those of the prices, then the sources' labels.
    pub notes: &'static [Note],
    pub figures: Vec<Figure>,
    pub remarks: Vec<Remark>,
    pub seasons: Vec<Season>,
}

/// Something the cashier can say.
#[derive(Debug, PartialEq)]
pub struct Remark {
    /// `product:<id>`, `year:<yyyy>`, `score:<grade>` or `hint`.
    pub topic: &'static str,
    pub text: Translated,
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Catalogue {
    pub fn product(&self, id: &str) -> Option<&Product> {
        let place = self.products.binary_search_by(|product| product.id.cmp(id));
        self.products.get(place.ok()?)
    }

    pub fn tagged(&self, tag: Tag) -> impl Iterator<Item = &Product> {
        self.products.iter().filter(move |product| product.is(tag))
    }

    /// The picture of every product, repeats included.
    pub fn pictures(&self) -> impl Iterator<Item = String> {
        self.products.iter().map(Product::picture)
    }

    /// Whether free play could have dealt a question.
    pub(crate) fn is_in_free_play(&self, question: &Question) -> bool {
        let product = self.product(&question.product);
        product.is_some_and(|product| {
            product
                .askable()
                .any(|price| price.period == question.period)
        })
    }

    /// The products that have a history, the longest first.
    pub(crate) fn histories(&self) -> Vec<&Product> {
        let mut products: Vec<&Product> = self.products.iter().collect();
        products.retain(|product| product.has_history());
        products.sort_by_key(|product| Reverse(product.months_of_history()));
        products
    }
}
