//! The data policy, held against the tables in `assets/catalogue`. `docs/data.md` lists the rules.

mod policy;

use guess_the_price::{Catalogue, Market};
use policy::{
    aims, columns, dailies, markets, money, prices, products, read, receipts, released, seasons,
    shelves, sources, terms,
};

#[track_caller]
fn check(rules: &[fn(&Catalogue) -> Vec<String>]) {
    let mut breaches = Vec::new();
    for market in Market::ALL {
        let catalogue =
            read(market, |_, _| ()).unwrap_or_else(|fault| panic!("{}/{fault}", market.code()));
        let found = rules.iter().flat_map(|rule| rule(&catalogue));
        breaches.extend(found.map(|breach| format!("{}: {breach}", market.code())));
    }
    assert!(
        breaches.is_empty(),
        "the data policy is broken:\n{}",
        breaches.join("\n")
    );
}

#[test]
fn products_have_sound_ids_labels_pictures_and_tags() {
    check(&[
        products::ids,
        products::labels,
        products::pictures,
        products::tags,
        products::hint_exclusions,
    ]);
}

#[test]
fn prices_are_in_the_past_and_their_jumps_explained() {
    check(&[prices::dates, prices::jumps, prices::playable]);
}

#[test]
fn products_that_give_each_other_away_are_twins() {
    check(&[prices::twins]);
}

#[test]
fn sources_have_labels_and_their_licences_statements() {
    check(&[sources::ids, sources::labels, sources::licences]);
}

#[test]
fn publishers_are_credited_as_their_terms_ask() {
    check(&[terms::of_market, terms::statistics_canada]);
    let mut breaches = terms::credits(&terms::world_sources());
    breaches.extend(terms::world_rates(include_str!(
        "../assets/world/rates.tsv"
    )));
    assert_eq!(breaches, Vec::<String>::new());
}

#[test]
fn knowing_prices_pays() {
    check(&[shelves::difficulty]);
}

#[test]
fn shelves_and_histories_are_large_enough() {
    check(&[
        shelves::size,
        shelves::aisles,
        markets::history,
        markets::remarks,
    ]);
}

#[test]
fn seasons_give_notice_and_repeat_nothing() {
    check(&[seasons::calendar, seasons::questions, seasons::receipts]);
}

#[test]
fn the_coming_dailies_have_a_rhythm() {
    check(&[
        dailies::aisles,
        dailies::returns,
        dailies::twins,
        dailies::averages,
        dailies::weeks,
        dailies::swings,
        dailies::opening,
    ]);
}

#[test]
fn the_coming_receipts_are_varied_and_give_no_daily_away() {
    check(&[
        receipts::aisles,
        receipts::returns,
        receipts::secrets,
        receipts::current,
    ]);
}

#[test]
fn every_shelf_price_converts_into_every_markets_money() {
    let markets = Market::ALL.map(|market| read(market, |_, _| ()).unwrap());
    let breaches: Vec<String> = markets
        .iter()
        .flat_map(|catalogue| money::conversions(catalogue, &markets))
        .collect();
    assert!(breaches.is_empty(), "{}", breaches.join("\n"));
}

#[test]
fn what_was_released_still_stands() {
    if std::env::var_os("RECORD_RELEASE").is_some() {
        Market::ALL
            .into_iter()
            .for_each(|market| released::record(&read(market, |_, _| ()).unwrap()));
    }
    check(&[released::promises]);
}

#[test]
fn every_aim_is_checked() {
    assert_eq!(aims::unchecked(), Vec::<String>::new());
}

#[test]
fn every_column_is_read() {
    let has_no_unknown_column = |path: &str, text: &mut String| {
        assert_eq!(columns::unknown(path, text), Vec::<String>::new());
    };
    for market in Market::ALL {
        read(market, has_no_unknown_column).unwrap();
    }
}
