//! Search, over the real names.

use super::support::*;
use crate::catalogue::search::{Found, search};
use crate::domain::Language::{English, Turkish};

fn shelf(market: Market) -> Vec<Found<'static>> {
    catalogue(market)
        .products
        .iter()
        .map(|product| (catalogue(market), product))
        .collect()
}

fn find(market: Market, query: &str) -> (Vec<&'static str>, bool) {
    let matches = search(&shelf(market), query, English);
    (
        matches.products.iter().map(|found| found.1.id).collect(),
        matches.forgiven,
    )
}

#[track_caller]
fn check(market: Market, query: &str, id: &str, forgiven: bool) {
    let found = find(market, query);
    assert!(
        found.0.contains(&id) && found.0.len() < 20 && found.1 == forgiven,
        "{query}: {found:?}"
    );
}

#[test]
fn case_accents_language_and_word_order_do_not_matter() {
    for query in ["sut", "SÜT", "su\u{308}t", "milk", " Mil "] {
        check(Tr, query, "milk", false);
    }
    for query in [
        "ISTANBUL",
        "İSTANBUL",
        "ıstanbul",
        "istanbul simit",
        "simit (ist",
    ] {
        check(Tr, query, "simit", false);
    }
    check(Tr, "cay", "tea", false);
    check(Tr, "women's boots", "boots", false);
    check(Tr, "womens", "boots", false);
}

#[test]
fn hebrew_is_found_with_points_direction_marks_or_a_plain_last_letter() {
    for query in ["לחם אחיד", "לֶחֶם", "\u{200f}לחם\u{200f}", "לחמ"] {
        check(Il, query, "bread", false);
    }
    check(Il, "לחם אחדי", "bread", true);
}

#[test]
fn one_typo_is_forgiven_and_in_a_short_word_only_when_nothing_matches_exactly() {
    for query in [
        "disel",
        "diessel",
        "diezel",
        "deisel",
        "xiesel",
        "idesel",
        "motorin istanbl",
    ] {
        check(Tr, query, "diesel", true);
    }
    check(Tr, "sumit", "simit", true);
    let [typo, exact] = ["beez", "beef"].map(|query| find(Uk, query).0);
    assert!(
        exact.iter().all(|id| typo.contains(id)) && typo.len() > exact.len(),
        "beer is not beef"
    );
}

#[test]
fn near_matches_follow_the_exact_ones() {
    for (query, exact, near) in [("ekmek", "bread", "loaf"), ("elektrik", "vacuum", "power")] {
        let (ids, forgiven) = find(Tr, query);
        let place = |id| ids.iter().position(|&found| found == id).expect(id);
        assert!(!forgiven && place(exact) < place(near), "{query}: {ids:?}");
    }
}

/// The English names that the archive lists first, among the histories of every market.
fn first_in_archive(query: &str, count: usize) -> (Vec<String>, bool) {
    let mut among: Vec<Found> = Market::ALL.into_iter().flat_map(shelf).collect();
    among.retain(|found| found.1.has_history());
    let matches = search(&among, query, English);
    let first = matches.products.iter().take(count);
    let names = first.map(|found| found.1.name.en.to_lowercase()).collect();
    (names, matches.forgiven)
}

#[test]
fn the_closest_come_first() {
    for (query, expected, forgiven) in [
        ("mlik", "milk", true),
        ("egs", "eggs", true),
        ("bred", "bread", true),
        ("chese", "cheese", true),
        ("hotdog", "hot dog", false),
        ("icecream", "ice cream", false),
        ("bigmac", "big mac", false),
    ] {
        let found = first_in_archive(query, 1);
        assert!(
            found.0.iter().any(|name| name.contains(expected)) && found.1 == forgiven,
            "{query}: {:?}",
            first_in_archive(query, 12)
        );
    }
}

#[test]
fn a_slip_finds_all_that_the_right_word_does() {
    for (slip, word) in [("mlik", "milk"), ("egs", "eggs")] {
        let (mut meant, _) = first_in_archive(word, usize::MAX);
        meant.retain(|name| name.split([' ', ',']).any(|part| part == word));
        assert_eq!(first_in_archive(slip, meant.len()).0, meant);
    }
}

/// In Turkish, `pasta` is a cake.
#[test]
fn the_shown_language_comes_before_the_others() {
    for (shown, expected) in [(English, "pasta"), (Turkish, "cake")] {
        let (_, first) = search(&shelf(Tr), "pasta", shown).products[0];
        assert!(
            first.name.en.to_lowercase().contains(expected),
            "{}",
            first.id
        );
    }
}

#[test]
fn a_model_is_found_by_its_name() {
    check(Tr, "iphone 15", "iphone", false);
    check(Tr, "iPhone 5s", "iphone", false);
}

#[test]
fn no_match_is_empty_and_no_query_is_everything() {
    for query in ["zzzzzz", "deizle", "disel istanbl", "qx", "🦄"] {
        assert_eq!(find(Tr, query), (vec![], false), "{query}");
    }
    assert_eq!(find(Tr, " ").0.len(), catalogue(Tr).products.len());
}

#[test]
fn a_match_at_the_start_of_a_word_comes_first() {
    let shelf = shelf(Us);
    let starts = |found: &Found| {
        let names = format!("{} {}", found.1.name.en, found.1.name.tr).to_lowercase();
        names
            .split(|character: char| !character.is_alphabetic())
            .any(|word| word.starts_with("apple"))
    };
    let mut order: Vec<bool> = search(&shelf, "apple", English)
        .products
        .iter()
        .map(starts)
        .collect();
    order.dedup();
    assert_eq!(order, [true, false]);
}

#[test]
fn a_whole_word_comes_before_a_longer_one() {
    let products = search(&shelf(Uk), "sut", English).products;
    let first = |word| {
        products
            .iter()
            .position(|found| found.1.name.en.to_lowercase().contains(word))
    };
    assert!(first("milk").unwrap() < first("bra").unwrap());
}

#[test]
fn every_product_is_found_by_each_of_its_names() {
    for found in Market::ALL.into_iter().flat_map(shelf) {
        let names = Language::ALL.map(|language| found.1.name.get(language));
        for name in names.into_iter().chain([found.1.local_name]) {
            for query in [name.to_owned(), name.to_uppercase()] {
                let matches = search(&[found], &query, English);
                assert!(matches.products.len() == 1 && !matches.forgiven, "{query}");
            }
        }
    }
}

#[test]
fn an_arbitrary_query_finds_no_product_twice() {
    let mut dice = Dice::new(7);
    for _ in 0..200 {
        let query = arbitrary(&mut dice, "a|e|İ|ş|t| |'|\u{301}|ם");
        let (mut ids, _) = find(Tr, &query);
        ids.sort();
        assert!(ids.windows(2).all(|pair| pair[0] != pair[1]), "{query:?}");
    }
}
