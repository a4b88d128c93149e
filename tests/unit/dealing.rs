//! What free play, Shopping Spree and Party deal from the real catalogues.

use super::support::*;
use crate::games::then::deal::{Draw, draw};
use std::collections::{BTreeMap, BTreeSet};

/// Plays `count` more questions, each avoiding the product before it.
fn free_play(
    catalogue: &Catalogue,
    mut answered: Vec<Question>,
    count: usize,
    seed: u64,
) -> Vec<Question> {
    let (mut dice, start) = (Dice::new(seed), answered.len());
    for _ in 0..count {
        let avoid = Vec::from_iter(answered[start..].last().map(|last| last.product.clone()));
        let wish = Draw {
            answered: &answered,
            avoid: &avoid,
            year: None,
        };
        answered.push(draw(catalogue, wish, &mut dice).unwrap());
    }
    let drawn = answered.split_off(start);
    assert!(
        drawn
            .windows(2)
            .all(|pair| pair[0].product != pair[1].product)
    );
    drawn
}

fn product_year(question: &Question) -> (&str, i32) {
    (&question.product, question.period.year())
}

fn products(questions: &[Question]) -> BTreeSet<&str> {
    questions
        .iter()
        .map(|question| &*question.product)
        .collect()
}

#[test]
fn no_question_is_won_by_typing_todays_price() {
    for catalogue in Market::HISTORIES.map(catalogue) {
        for question in askable(catalogue) {
            let product = catalogue.product(&question.product).unwrap();
            let latest = product.latest().unwrap();
            assert!(question.price >= 20 && latest.period.months_since(question.period) >= 24);
            assert!(
                product.is(Tag::Exchange) || latest.amount * 100 >= question.price * 130,
                "{question:?}"
            );
        }
    }
}

#[test]
fn free_play_starts_with_the_openers_and_repeats_no_product_year() {
    for catalogue in Market::HISTORIES.map(catalogue) {
        let openers: BTreeSet<_> = catalogue
            .tagged(Tag::Opener)
            .map(|product| product.id)
            .collect();
        let (drawn, pool) = (free_play(catalogue, Vec::new(), 150, 1), askable(catalogue));
        assert_eq!(products(&drawn[..openers.len()]), openers);
        assert_eq!(
            drawn
                .iter()
                .map(product_year)
                .collect::<BTreeSet<_>>()
                .len(),
            drawn.len()
        );
        assert!(drawn.iter().all(|question| pool.contains(question)));
    }
}

#[test]
fn the_last_unanswered_product_years_come_first_and_then_play_goes_on() {
    for catalogue in Market::HISTORIES.map(catalogue) {
        let pool = askable(catalogue);
        let left: BTreeSet<_> = pool
            .iter()
            .step_by(pool.len() / 7)
            .map(product_year)
            .collect();
        let answered = pool
            .iter()
            .filter(|question| !left.contains(&product_year(question)))
            .cloned();
        let drawn = free_play(catalogue, answered.collect(), left.len() + 10, 2);
        assert_eq!(
            drawn[..left.len()]
                .iter()
                .map(product_year)
                .collect::<BTreeSet<_>>(),
            left
        );
    }
}

#[test]
fn everyday_things_come_up_more_than_fees_and_current_prices_most() {
    let (catalogue, mut dice) = (catalogue(Tr), Dice::new(3));
    let answered = free_play(
        catalogue,
        Vec::new(),
        catalogue.tagged(Tag::Opener).count(),
        3,
    );
    let mut counts = BTreeMap::new();
    for _ in 0..1500 {
        let question = draw(
            catalogue,
            Draw {
                answered: &answered,
                avoid: &[],
                year: None,
            },
            &mut dice,
        );
        *counts.entry(question.unwrap().product).or_insert(0.0) += 1.0;
    }
    let newest = catalogue.newest_year();
    let mean = |tag, is_current| {
        let fits =
            |product: &&Product| (product.latest().unwrap().period.year() == newest) == is_current;
        let group = catalogue
            .tagged(tag)
            .filter(fits)
            .map(|product| counts.get(product.id).unwrap_or(&0.0));
        let group: Vec<f64> = group.copied().collect();
        group.iter().sum::<f64>() / group.len() as f64
    };
    let (everyday, stale, fees) = (
        mean(Tag::Everyday, true),
        mean(Tag::Everyday, false),
        mean(Tag::Fee, true),
    );
    assert!(
        everyday > 2.0 * fees && everyday > 2.0 * stale && stale > 0.0,
        "{everyday} {stale} {fees}"
    );
}

#[test]
fn the_same_year_gives_another_everyday_product_wherever_there_is_one() {
    let mut dice = Dice::new(4);
    for catalogue in Market::HISTORIES.map(catalogue) {
        let pool = askable(catalogue);
        for asked in pool.iter().step_by(60) {
            let (avoid, year) = ([asked.product.clone()], asked.period.year());
            let fits = |next: &Question| {
                next.period.year() == year
                    && next.product != asked.product
                    && catalogue.product(&next.product).unwrap().is(Tag::Everyday)
            };
            let next = draw(
                catalogue,
                Draw {
                    answered: &[],
                    avoid: &avoid,
                    year: Some(year),
                },
                &mut dice,
            );
            assert_eq!(
                next.as_ref().map(fits),
                pool.iter().any(fits).then_some(true),
                "{asked:?}"
            );
        }
    }
}

fn request(market: Market) -> DealRequest<'static> {
    let season = catalogue(market).newest_season(Puzzle::Daily).unwrap();
    DealRequest {
        season,
        category: None,
        count: 10,
        avoid: &[],
    }
}

#[test]
fn the_uk_shelf_gives_thirty_five_sprees_before_a_repeat() {
    for days_between in [0, 1, 9] {
        let (mut seen, mut dice) = (Vec::new(), Dice::new(5));
        for game in 0..35 {
            seen.extend(catalogue(Uk).deal(
                request(Uk),
                day(game * days_between),
                &seen,
                &mut dice,
            ));
        }
        assert_eq!(products(&seen).len(), 350);
    }
}

#[test]
fn no_deal_holds_what_daily_asks_in_sixty_days_or_a_quarter_of_its_season() {
    let mut dice = Dice::new(6);
    for market in Market::SHELVES {
        let catalogue = catalogue(market);
        let everything = DealRequest {
            count: usize::MAX,
            ..request(market)
        };
        let size = everything.season.questions().count();
        // Before puzzle 1, on it, near a change of season, and as the season starts again.
        for today in [-400, 0, 115, 130, size as i32 - 3] {
            let running = catalogue.season_on(Puzzle::Daily, day(today)).unwrap();
            let days = 60.min(running.questions().count() as i32 / 4);
            let coming: Vec<_> = (0..=days)
                .flat_map(|ahead| catalogue.questions_on(Puzzle::Daily, day(today.max(0) + ahead)))
                .collect();
            let dealt = catalogue.deal(everything, day(today), &[], &mut dice);
            assert!(products(&dealt).is_disjoint(&products(&coming)));
            assert!(dealt.len() * 2 > size, "{market:?} has {}", dealt.len());
            let is_retired = |id: &&str| catalogue.product(id).unwrap().is_retired();
            assert!(!products(&dealt).iter().any(is_retired));
        }
    }
}

#[test]
fn sprees_span_the_shelf_and_stay_varied() {
    for market in Market::SHELVES {
        let (catalogue, mut dice) = (catalogue(market), Dice::new(9));
        let mut seen = Vec::new();
        for game in 0..10 {
            let dealt = catalogue.deal(request(market), day(150 + game), &seen, &mut dice);
            let prices = || dealt.iter().map(|question| question.price);
            assert!(prices().max().unwrap() > 5 * prices().min().unwrap());
            let ids = products(&dealt);
            let twins = |id: &&str| catalogue.product(id).unwrap().twins();
            assert!(!ids.iter().flat_map(twins).any(|twin| ids.contains(twin)));
            let last_two_games = &seen[seen.len().saturating_sub(20)..];
            assert!(products(&dealt).is_disjoint(&products(last_two_games)));
            seen.extend(dealt);
        }
        let different = products(&seen).len();
        assert!(different >= 70, "{market:?} dealt {different} products");
    }
}

#[test]
fn every_large_category_fills_a_game_and_what_is_to_be_avoided_is_left_out() {
    let mut dice = Dice::new(7);
    for market in Market::SHELVES {
        let catalogue = catalogue(market);
        assert!(!catalogue.large_categories().is_empty());
        for category in catalogue.large_categories() {
            let request = DealRequest {
                category: Some(category),
                ..request(market)
            };
            let first = catalogue.deal(request, day(0), &[], &mut dice);
            let avoid: Vec<_> = first[..5]
                .iter()
                .map(|question| question.product.clone())
                .collect();
            let dealt = catalogue.deal(
                DealRequest {
                    avoid: &avoid,
                    ..request
                },
                day(0),
                &[],
                &mut dice,
            );
            assert_eq!(products(&dealt).len(), 10);
            assert!(products(&dealt).is_disjoint(&products(&first[..5])));
            assert!(
                products(&dealt)
                    .iter()
                    .all(|id| catalogue.product(id).unwrap().category == category)
            );
        }
    }
}

#[test]
fn once_the_shelf_is_used_up_those_seen_longest_ago_return() {
    let (catalogue, mut dice) = (catalogue(Uk), Dice::new(8));
    let shelf = catalogue.deal(
        DealRequest {
            count: usize::MAX,
            ..request(Uk)
        },
        day(0),
        &[],
        &mut dice,
    );
    // Answers to an earlier season's prices stay in the list, ahead of the newer ones.
    let earlier = shelf.iter().map(|question| Question {
        period: period("2001"),
        ..question.clone()
    });
    let seen: Vec<_> = earlier.chain(shelf[..10].iter().cloned()).collect();
    let dealt = catalogue.deal(request(Uk), day(0), &seen, &mut dice);
    // Each band of prices gives its own oldest, so they come from the front of the queue.
    assert!(dealt.contains(&shelf[10]));
    assert!(products(&dealt).is_subset(&products(&shelf[10..80])));
    assert_eq!(dealt.len(), 10);
}
