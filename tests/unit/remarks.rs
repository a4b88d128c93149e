//! The cashier, "Did you know?" and the intro's parade.

use super::saves::phone::Tab;
use super::support::*;
use crate::catalogue::{GADGETS, Occasion, Remarks};
use std::collections::BTreeSet;

#[track_caller]
fn check(product: &Product, spoilers: &[String]) {
    assert!(
        !product.is(Tag::Opener) && !spoilers.iter().any(|id| id == product.id),
        "{}",
        product.id
    );
}

#[test]
fn the_parade_and_did_you_know_avoid_openers_and_todays_puzzles() {
    let tab = Tab::fresh();
    for catalogue in Market::HISTORIES.map(catalogue) {
        for offset in 0..60 {
            let (spoilers, dice) = (
                tab.spoilers(catalogue.market, offset).hidden().to_vec(),
                &mut Dice::new(offset as u64),
            );
            assert!(spoilers.len() >= 5);
            let (product, first, latest) = catalogue.did_you_know(&spoilers, dice).unwrap();
            check(product, &spoilers);
            assert!(first.period < latest.period && first.amount < latest.amount);

            let parade = catalogue.parade(&spoilers, dice);
            assert!(parade.len() >= 5);
            assert!(parade.is_sorted_by(|one, next| one.1.period.year() > next.1.period.year()));
            for (place, &(product, price)) in parade.iter().enumerate() {
                check(product, &spoilers);
                assert!(
                    product.prices.contains(price)
                        && parade[..place].iter().all(|shown| shown.0 != product)
                );
            }
        }
    }
}

fn remarks_in(language: Language) -> Remarks {
    let path = format!("assets/languages/{}/remarks.tsv", language.code());
    let table = std::fs::read_to_string(path).unwrap();
    Remarks::read(Remarks::file(language, &table, Market::ALL.map(catalogue))).unwrap()
}

fn grades() -> [Grade; 5] {
    [100, 85, 60, 30, 0].map(Grade::of)
}

#[test]
fn every_language_has_twenty_short_lines_a_grade_and_a_joke_for_each_gadget() {
    for language in Language::ALL {
        let remarks = remarks_in(language);
        let on_scores = grades().map(|grade| (format!("score:{}", grade.code()), 20, 48));
        let on_gadgets = GADGETS
            .iter()
            .map(|it| (format!("product:{}", it.id), 1, 60));
        let mut said = BTreeSet::new();
        for (topic, fewest, longest) in
            on_scores
                .into_iter()
                .chain(on_gadgets)
                .chain([("hint".into(), 2, 60)])
        {
            let lines = remarks.on(&topic);
            assert!(lines.len() >= fewest, "{language:?} {topic}");
            for line in lines {
                assert!(
                    line.chars().count() <= longest && said.insert(line),
                    "{line}"
                );
            }
        }
    }
}

#[test]
fn no_line_returns_within_two_weeks_of_dailies_and_some_are_about_the_product() {
    for market in [Market::Us, Market::Il, Market::Tr] {
        let remarks = remarks_in(market.language().unwrap());
        for grade in grades() {
            let line_on = |day: Day| {
                let daily = catalogue(market).questions_on(Puzzle::Daily, day).remove(0);
                let occasion = Occasion::TodaysPrice(grade, market, daily);
                remarks.line(&occasion, day.number() as usize, "").unwrap()
            };
            let lines: Vec<&str> = (0..400).map(day).map(line_on).collect();
            for fortnight in lines.windows(15) {
                assert!(
                    !fortnight[1..].contains(&fortnight[0]),
                    "{market:?} {}",
                    fortnight[0]
                );
            }
            let usual = remarks.on(&format!("score:{}", grade.code()));
            assert!(lines.iter().any(|line| !usual.contains(line)), "{market:?}");
        }
    }
}

#[test]
fn a_past_price_gets_lines_on_its_product_its_year_and_its_grade_but_none_twice_running() {
    let remarks = remarks_in(Language::English);
    for market in Market::HISTORIES {
        let (mut previous, mut kinds) = ("", BTreeSet::new());
        for question in askable(catalogue(market)).into_iter().step_by(5) {
            let topics = [
                format!("{}/product:{}", market.code(), question.product),
                format!("{}/year:{}", market.code(), question.period.year()),
                "score:good".to_owned(),
            ];
            let occasion = Occasion::PastPrice(Grade::Good, market, question);
            for turn in [0, 0, 1, 1, 3, 3] {
                let line = remarks.line(&occasion, turn, previous).unwrap();
                assert_ne!(line, previous);
                kinds.insert(
                    topics
                        .iter()
                        .position(|it| remarks.on(it).contains(&line))
                        .unwrap(),
                );
                previous = line;
            }
        }
        assert_eq!(kinds.len(), 3, "{market:?}");
    }
}
