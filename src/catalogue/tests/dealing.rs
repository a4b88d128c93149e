//! Decks and links across a change of season.

use super::{made_up, real};
use crate::catalogue::packed::{Need, tests::packed};
use crate::catalogue::{Catalogue, Deal, Dealt, Deck, Gate, Puzzle};
use crate::game::calendar::Day;
use crate::game::daily::{Game, blind_bot_guesses};
use crate::game::market::Market;
use crate::game::random::Dice;
use std::collections::BTreeSet;

/// Season 1 asks `p0` to `p39` in turn. From day 50, season 2 asks `p399` down to `p0`.
/// `p100` is retired, and `p200` and `p201` are twins.
fn two_seasons() -> &'static Catalogue {
    let mut products =
        "id|category|picture|tags|name_en|quantity_en|name_tr|quantity_tr|name_local".to_owned();
    let mut schedule = "puzzle|season|lane|product|date|amount".to_owned();
    for number in 0..400 {
        let tags = if number == 100 {
            "daily retired"
        } else {
            "daily"
        };
        products += &format!("\np{number}|home|x|{tags}|P|1");
    }
    for number in 0..40 {
        schedule += &format!("\ndaily|1|1|p{number}|2025|{}", number + 1);
    }
    for number in (0..400).rev() {
        schedule += &format!("\ndaily|2|1|p{number}|2026|{}", number * number + 1);
    }
    let seasons = format!(
        "puzzle|season|first_day|added|per_day\ndaily|1|{0}|{0}|1\ndaily|2|{1}|{0}|1",
        on(0),
        on(50)
    );
    let tables = [
        ("products", &*products),
        ("seasons", &seasons),
        ("schedule", &schedule),
        ("twins", "product|twin\np200|p201"),
    ];
    Box::leak(Box::new(made_up(Market::Us, &tables)))
}

fn on(days: i32) -> Day {
    Day::FIRST_PUZZLE.plus(days)
}

fn deal(deck: Deck, count: usize, today: Day, seed: u64) -> Dealt {
    let request = Deal {
        count,
        category: None,
        today,
        seen: &[],
        gate: &Gate::default(),
    };
    deck.deal(&request, &mut Dice::new(seed))
}

fn numbers(dealt: &Dealt) -> BTreeSet<usize> {
    let ids = dealt.questions.iter().map(|question| &question.product);
    ids.map(|id| id[1..].parse().unwrap()).collect()
}

#[test]
fn the_newest_season_is_dealt_at_once_less_the_retired_and_what_daily_will_soon_ask() {
    let deck = Deck::Shelf(two_seasons());
    for (days, kept_back) in [
        // A quarter of season 1, and the first eleven days of season 2.
        (0, [0..=10, 389..=399]),
        (45, [5..=9, 344..=399]),
        (60, [329..=389, 100..=100]),
        // The last of these has a twin.
        (188, [200..=261, 100..=100]),
    ] {
        let dealt = deal(deck, usize::MAX, on(days), 1);
        let mut expected: BTreeSet<usize> = (0..400).collect();
        expected.retain(|number| !kept_back.iter().any(|range| range.contains(number)));
        expected.remove(&100);
        assert_eq!(numbers(&dealt), expected, "day {days}");
        assert_eq!(dealt.season, Some(2));
    }
}

#[test]
fn classic_deals_as_many_different_products_as_are_asked_for() {
    let dealt = deal(Deck::Classic, 5, on(0), 1);
    let products: BTreeSet<_> = dealt.questions.iter().map(|asked| &asked.product).collect();
    assert_eq!((products.len(), dealt.season), (5, None));
    assert_ne!(dealt, deal(Deck::Classic, 5, on(0), 2));
}

#[test]
fn a_link_gives_the_question_of_the_season_that_it_names() {
    let catalogue = two_seasons();
    for (days, season, expected) in [
        (51, None, Some("p398")),
        (51, Some(2), Some("p398")),
        (51, Some(1), Some("p11")),
        (3, Some(2), Some("p3")),
        (51, Some(3), None),
    ] {
        let questions = catalogue.questions_of(Puzzle::Daily, on(days), season);
        let product = questions.first().map(|question| &*question.product);
        assert_eq!(product, expected, "day {days} of {season:?}");
    }
}

#[test]
fn the_blind_bot_knows_the_shelf_of_the_games_own_date() {
    let catalogue = two_seasons();
    let pack = packed(catalogue, Need::Daily);
    let first_shelf: Vec<_> = (1..=40).map(|units| units * 100).collect();
    for days in 0..40 {
        let question = catalogue.questions_on(Puzzle::Daily, on(days)).remove(0);
        let expected = blind_bot_guesses(&first_shelf, question.price, false);
        let excerpt = pack.excerpt(on(days), &[]).unwrap();
        assert_eq!(
            excerpt.blind_bot_on(&Game::new(on(days), question)),
            expected
        );
    }
}

#[test]
fn every_shelf_fills_every_length_of_party() {
    for market in Market::SHELVES {
        for count in [0, 1, 3, 5, 10] {
            let dealt = deal(Deck::Shelf(real(market)), count, on(120), 3);
            assert_eq!(dealt.questions.len(), count);
        }
    }
}
