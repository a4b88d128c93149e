//! Tables are read by column name, in any of the app's languages.

use super::{all_real, made_up, real};
use crate::catalogue::Remarks;
use crate::catalogue::{Catalogue, Source, Tag, licence_of, table};
use crate::domain::Language::*;
use crate::domain::{Dice, Grade, Language, Market, Question};

const PRODUCTS: &str = "\
name_es|id|category|picture|tags|name_en|quantity_en|name_tr|quantity_tr|name_local|quantity_he
Leche|milk|dairy|x|daily retired|Milk|1 L|||חלב|ליטר
|tea|drinks|x|daily|Tea|20 bags|Çay";

fn with(tables: &[(&str, &str)]) -> Catalogue {
    made_up(Market::Il, &[&[("products", PRODUCTS)], tables].concat())
}

#[test]
fn a_name_is_its_own_column_then_the_local_name_then_english() {
    let catalogue = with(&[]);
    let (milk, tea) = (&catalogue.products[0], &catalogue.products[1]);
    for (text, language, expected) in [
        (milk.name, Spanish, "Leche"),
        (milk.name, Hebrew, "חלב"),
        (milk.name, Turkish, "Milk"),
        (milk.quantity, Hebrew, "ליטר"),
        (milk.quantity, Spanish, "1 L"),
        (tea.name, Turkish, "Çay"),
        (tea.name, Hebrew, "Tea"),
    ] {
        assert_eq!(text.get(language), expected);
    }
}

#[test]
fn a_retired_product_keeps_its_tags_and_prices_but_leaves_the_shelf() {
    let prices = "product|date|amount|source|notes\nmilk|2026|7|s\ntea|2026|9.9|s";
    let catalogue = with(&[("prices", prices)]);
    let (milk, tea) = (&catalogue.products[0], &catalogue.products[1]);
    assert!(milk.is_retired() && milk.is(Tag::Daily));
    assert_eq!(milk.latest().unwrap().amount, 700);
    assert_eq!(milk.shelf_price(), None);
    assert_eq!(tea.shelf_price().unwrap().amount, 990);
}

#[test]
fn twins_are_mutual_and_a_source_may_have_a_label() {
    let sources = "id|kind|publisher|licence|link|label_en|label_he\n\
        s|official|S|none stated|https://example.org|Average|ממוצע\n\
        t|official|T|none stated|https://example.org";
    let catalogue = with(&[("twins", "product|twin\nmilk|tea"), ("sources", sources)]);
    assert_eq!(catalogue.product("milk").unwrap().twins(), ["tea"]);
    assert_eq!(catalogue.product("tea").unwrap().twins(), ["milk"]);
    let label = catalogue.label(&catalogue.sources[0]).unwrap();
    assert_eq!(
        (label.get(Hebrew), label.get(Spanish)),
        ("ממוצע", "Average")
    );
    assert_eq!(catalogue.label(&catalogue.sources[1]), None);
}

#[test]
fn a_publisher_is_named_in_english_unless_a_column_says_otherwise() {
    let sources = "id|kind|publisher|licence|link|publisher_he\n\
        s|official|Shufersal|none stated|https://example.org|שופרסל";
    let publisher = with(&[("sources", sources)]).sources[0].publisher;
    let names = [Hebrew, Spanish].map(|language| publisher.get(language));
    assert_eq!(names, ["שופרסל", "Shufersal"]);
}

#[test]
fn a_row_has_the_tables_own_columns_and_a_fault_names_its_line() {
    let read = |text| {
        let mut rows = Vec::new();
        let result = table::TWINS.read(text, &mut |[product, twin, rest, ..]| {
            rows.push([product, twin, rest]);
            Ok(())
        });
        result.map(|()| rows).map_err(|fault| fault.to_string())
    };
    assert_eq!(
        read("why\ttwin\tproduct\nx\tb\ta"),
        Ok(vec![["a", "b", ""]])
    );
    assert_eq!(
        read("product\ttwine").unwrap_err(),
        "twins.tsv, line 1: the header has no column `twin`"
    );
    assert_eq!(
        read("product\ttwin\n\na\tb\tc").unwrap_err(),
        "twins.tsv, line 3: more cells than columns"
    );
}

#[test]
fn a_joke_is_told_only_in_a_language_that_has_it() {
    let catalogue = with(&[(
        "remarks",
        "topic|en|tr|he
product:tea|Joke||בדיחה",
    )]);
    let topic = format!("{}/product:tea", catalogue.market.code());
    let jokes_in = |language| {
        let file = Remarks::file(
            language,
            "topic	text
",
            [&catalogue],
        );
        Remarks::read(file).unwrap().on(&topic).concat()
    };
    let languages = [Language::English, Language::Turkish, Language::Hebrew];
    assert_eq!(languages.map(jokes_in), ["Joke", "", "בדיחה"]);
}

#[test]
fn a_like_product_carries_on_a_history_and_is_its_twin() {
    let products = "id|category|picture|tags|name_en|quantity_en|name_local\n\
        old|meat|🥩|then|Beef|1 kg\nnew|meat|🥩|daily|Shop beef|1 kg";
    let prices =
        "product|date|amount|source|notes\nnew|2026-08|900|s\nold|2010|20|s\nold|2022|111|s";
    let tables = [
        ("products", products),
        ("prices", prices),
        ("likes", "product|like\nold|new"),
    ];
    let whole = made_up(Market::Il, &tables);
    let packed = crate::catalogue::packed::tests::packed(&whole, crate::catalogue::Need::BackThen);
    for catalogue in [&whole, packed.catalogue().unwrap()] {
        let old = catalogue.product("old").unwrap();
        let amounts = [old.latest(), old.current_price()].map(|price| price.unwrap().amount);
        assert_eq!((amounts, old.twins()), ([11_100, 90_000], &["new"][..]));
    }
}

#[test]
fn histories_come_longest_first() {
    let prices = "product|date|amount|source|notes\n\
        milk|2020|5|s\nmilk|2021|6|s\nmilk|2022|7|s\ntea|1990|1|s\ntea|2020|9|s";
    let catalogue = with(&[("prices", prices)]);
    let ids: Vec<_> = catalogue
        .histories()
        .iter()
        .map(|product| product.id)
        .collect();
    assert_eq!(ids, ["tea", "milk"]);
    assert!(with(&[]).histories().is_empty());
}

#[test]
fn every_licence_that_asks_for_a_statement_has_one() {
    for source in all_real().iter().flat_map(|catalogue| catalogue.sources) {
        let is_free = [Source::NO_LICENCE, "public domain"].contains(&source.licence);
        assert_eq!(licence_of(source).is_none(), is_free, "{}", source.id);
    }
    let mut british = real(Market::Uk).sources.iter().filter_map(licence_of);
    assert!(british.any(|licence| {
        licence.statement
            == "Contains public sector information licensed under the Open Government Licence v3.0."
    }));
}

#[test]
fn israeli_averages_under_three_shekels_are_kept_but_never_asked() {
    let prices = real(Market::Il).products.iter().flat_map(|p| &p.prices);
    let averages: Vec<_> = prices.filter(|price| price.source.id == "cbs").collect();
    assert!(averages.iter().any(|price| price.amount < 300));
    for price in averages {
        assert_eq!(price.is_large_enough(), price.amount >= 300, "{price:?}");
    }
}
