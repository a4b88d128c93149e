//! Products, their sourced prices and the schedule, read from the tables in `assets/catalogue`.
//! `docs/data.md` describes the format.

mod category;
mod chatter;
mod context;
mod draw;
mod lessons;
pub mod picture;
mod product;
mod read;
mod reference;
mod schedule;
pub mod search;
mod source;
pub mod table;

pub use category::Category;
pub use context::Purchase;
pub use draw::{Basket, Wish};
pub use lessons::Lessons;
pub use product::{Note, NoteKind, Price, Product, Tag};
pub use read::bundle;
pub use reference::{Figure, Series};
pub use schedule::{Lane, Puzzle, Season};
pub use source::{Kind, Source, is_web_link, split_links};

use crate::game::language::Translated;
use crate::game::market::Market;

/// One market's catalogue. It is read once and kept for good, so its parts are `'static`.
#[derive(Debug)]
pub struct Catalogue {
    pub market: Market,
    /// Rises with every import, so that a link can tell that it came from a newer release.
    pub edition: i64,
    /// In order of id.
    pub products: Vec<Product>,
    pub sources: &'static [Source],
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
        place_of(&self.products, id).map(|place| &self.products[place])
    }

    pub fn tagged(&self, tag: Tag) -> impl Iterator<Item = &Product> {
        self.products.iter().filter(move |product| product.is(tag))
    }

    /// The picture of every product, repeats included.
    pub fn pictures(&self) -> impl Iterator<Item = String> {
        self.products.iter().map(Product::picture)
    }
}

fn place_of(products: &[Product], id: &str) -> Option<usize> {
    products.binary_search_by(|product| product.id.cmp(id)).ok()
}
