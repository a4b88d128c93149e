//! What the catalogues offer to a player's own quiz: pictures for its names, and whole items.

use crate::catalogue::search::{Found, search};
use crate::catalogue::{Catalogue, Price, Product, SpoilerFilter, fold, is_emoji};
use crate::domain::Language;
use unicode_segmentation::UnicodeSegmentation;

/// Words that say nothing of what a thing looks like, folded.
const FILLERS: &str =
    "the and for with pack set big small large new del con para los las ile icin adet paket";

/// What may follow the letters that a singular and its plural share, folded.
const PLURAL_ENDINGS: [&str; 10] = ["s", "es", "y", "ies", "ler", "lar", "ימ", "ות", "ה", "מ"];

/// An emoji in the name, else the picture of the products that are most nearly called that.
pub fn suggest_picture(catalogues: &[&Catalogue], name: &str) -> String {
    if let Some(emoji) = name.graphemes(true).find(|character| is_emoji(character)) {
        return emoji.to_owned();
    }
    let wanted = telling_words(name);
    let mut votes: Vec<(&str, usize)> = Vec::new();
    for product in catalogues.iter().flat_map(|catalogue| &catalogue.products) {
        let Some(picture) = product.own_picture else {
            continue;
        };
        let mut names = product.search_names().iter();
        if names.all(|name| shared(&wanted, &name.words) == 0) {
            continue;
        }
        let titles = Language::ALL.map(|language| product.name.get(language));
        let titles = titles.into_iter().chain([product.local_name]);
        let vote = titles
            .map(|title| likeness(&wanted, title))
            .max()
            .unwrap_or(0);
        match votes.iter_mut().find(|(known, _)| *known == picture) {
            Some((_, sum)) => *sum += vote,
            None => votes.push((picture, vote)),
        }
    }
    let winner = votes
        .into_iter()
        .filter(|&(_, sum)| sum > 0)
        .max_by_key(|&(_, sum)| sum);
    winner.map_or_else(String::new, |(picture, _)| picture.to_owned())
}

fn telling_words(name: &str) -> Vec<String> {
    let mut words = fold::words(name);
    words.retain(|word| {
        let is_filler = FILLERS.split(' ').any(|filler| filler == word);
        word.chars().count() > 1 && word.chars().all(char::is_alphabetic) && !is_filler
    });
    words
}

/// How many of `wanted` are among `words`, in the singular or the plural.
fn shared(wanted: &[String], words: &[String]) -> usize {
    let is_among = |one: &&String| words.iter().any(|other| are_one_word(one, other));
    wanted.iter().filter(is_among).count()
}

fn are_one_word(one: &str, other: &str) -> bool {
    let is_ending = |ending: &str| ending.is_empty() || PLURAL_ENDINGS.contains(&ending);
    let pairs = one.chars().zip(other.chars());
    let stem: usize = pairs
        .take_while(|(one, other)| one == other)
        .map(|(letter, _)| letter.len_utf8())
        .sum();
    one == other || (stem > 2 && is_ending(&one[stem..]) && is_ending(&other[stem..]))
}

/// Rises steeply, so that one close title outvotes many that merely share a word.
fn likeness(wanted: &[String], title: &str) -> usize {
    let words = telling_words(title.split([',', '(']).next().unwrap_or(title));
    let percent = 200 * shared(wanted, &words) / (wanted.len() + words.len()).max(1);
    percent.pow(3)
}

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::picture::subject;
    use crate::catalogue::tests::real;
    use crate::domain::Market;

    #[test]
    fn a_name_in_any_language_suggests_its_picture() {
        let catalogues = Market::ALL.map(real);
        for (name, expected) in [
            ("Nappies", "nappy"),
            ("Pañales", "nappy"),
            ("bebek bezi", "nappy"),
            ("חיתולים", "nappy"),
            ("A bunch of bananas", "🍌"),
            ("Bananas 🎁", "🎁"),
            ("Zzyzx 44 pack", ""),
        ] {
            assert_eq!(
                subject(&suggest_picture(&catalogues, name)),
                expected,
                "{name}"
            );
        }
    }

    #[test]
    fn a_secret_product_is_not_offered() {
        let catalogue = real(Market::Uk);
        let (product, price) = offer(
            catalogue,
            "bananas",
            Language::English,
            &SpoilerFilter::default(),
        )[0];
        let spoilers = SpoilerFilter::new(catalogue, &[product.question(price)]);
        assert!(
            offer(catalogue, "bananas", Language::English, &spoilers)
                .iter()
                .all(|(other, _)| *other != product)
        );
    }
}
