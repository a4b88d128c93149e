//! Decks and links across a change of season.

use super::made_up;
use crate::catalogue::packed::tests::packed;
use crate::catalogue::{Catalogue, Category, DealRequest, Need, Puzzle};
use crate::domain::{Day, Dice, Market, Question};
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

/// From the newest season, as Spree and Party do.
pub fn deal(
    catalogue: &Catalogue,
    category: Option<Category>,
    count: usize,
    avoid: &[String],
    today: Day,
) -> Vec<Question> {
    let request = DealRequest {
        season: catalogue.newest_season(Puzzle::Daily).unwrap(),
        category,
        count,
        avoid,
    };
    catalogue.deal(request, today, &[], &mut Dice::new(today.number() as u64))
}

#[test]
fn the_newest_season_is_dealt_at_once_less_the_retired_and_what_daily_will_soon_ask() {
    let catalogue = two_seasons();
    for (days, kept_back) in [
        // A quarter of season 1, and the first eleven days of season 2.
        (0, [0..=10, 389..=399]),
        (45, [5..=9, 344..=399]),
        (60, [329..=389, 100..=100]),
        // The last of these has a twin.
        (188, [200..=261, 100..=100]),
    ] {
        let dealt = deal(catalogue, None, usize::MAX, &[], on(days));
        let numbers: BTreeSet<usize> = dealt
            .iter()
            .map(|it| it.product[1..].parse().unwrap())
            .collect();
        let mut expected: BTreeSet<usize> = (0..400).collect();
        expected.retain(|number| !kept_back.iter().any(|range| range.contains(number)));
        expected.remove(&100);
        assert_eq!(numbers, expected, "day {days}");
    }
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
fn a_replaced_season_has_no_date_and_keeps_its_links() {
    let products = "id|category|picture|tags|name_en|quantity_en|name_local\n\
                    a|home|x|daily|A|1\nb|home|x|daily|B|1\nc|home|x|daily|C|1";
    let seasons = format!(
        "puzzle|season|first_day|added|per_day\n\
         daily|1|{0}|{0}|1\ndaily|2|{1}|{0}|1\ndaily|3|{2}|{0}|1",
        on(0),
        on(20),
        on(10)
    );
    let schedule = "puzzle|season|lane|product|date|amount\n\
                    daily|1|1|a|2026|1\ndaily|2|1|b|2026|2\ndaily|3|1|c|2026|3";
    let tables = [
        ("products", products),
        ("seasons", &seasons),
        ("schedule", schedule),
    ];
    let catalogue = made_up(Market::Us, &tables);
    let loaded = packed(&catalogue, Need::Daily).catalogue().unwrap();
    for (days, season, expected) in [
        (9, None, "a"),
        (10, None, "c"),
        (20, None, "c"),
        (20, Some(2), "b"),
        (15, Some(1), "a"),
    ] {
        for catalogue in [&catalogue, loaded] {
            let questions = catalogue.questions_of(Puzzle::Daily, on(days), season);
            assert_eq!(questions[0].product, expected, "day {days} of {season:?}");
        }
    }
}
