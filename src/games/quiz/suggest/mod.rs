//! What the catalogues offer to a player's own quiz: pictures for its names, and whole items.

mod picture;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use picture::suggest_picture;

use crate::catalogue::search::{Found, search};
use crate::catalogue::{Catalogue, Price, Product, SpoilerFilter};
use crate::domain::Language;

/// The products that `query` finds, one for each picture.
pub fn find_pictures<'a>(
    catalogues: &[&'a Catalogue],
    query: &str,
    shown: Language,
    most: usize,
) -> Vec<&'a Product> {
    let mut among: Vec<Found> = Vec::new();
    for &catalogue in catalogues {
        among.extend(
            catalogue
                .products
                .iter()
                .map(|product| (catalogue, product)),
        );
    }
    let mut found: Vec<&Product> = Vec::new();
    for (_, product) in search(&among, query, shown).products {
        if found.len() < most
            && found
                .iter()
                .all(|other| other.picture() != product.picture())
        {
            found.push(product);
        }
    }
    found
}

/// The shelf's products that `query` finds, less those that are secret today.
pub fn offer<'a>(
    catalogue: &'a Catalogue,
    query: &str,
    shown: Language,
    spoilers: &SpoilerFilter,
) -> Vec<(&'a Product, &'a Price)> {
    let open = catalogue
        .products
        .iter()
        .filter(|product| !spoilers.hides(product.id));
    let among: Vec<Found> = open.map(|product| (catalogue, product)).collect();
    let found = search(&among, query, shown).products.into_iter();
    found
        .filter_map(|(_, product)| Some((product, product.shelf_price()?)))
        .collect()
}
