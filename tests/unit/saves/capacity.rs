//! Ten years of play must fit in the smallest storage quota, with room to spare.

use super::play::*;
use crate::games::daily::rules::Start;
use crate::player::answers::Answered;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const DAYS: i32 = 3653;
const RELEASE_1_BUDGET: usize = 1_250_000;
const WHOLE_BUDGET: usize = 2_000_000;
/// As many characters as a zone can take.
const ZONE: i32 = -10;

/// Each key's entries. Playing every move through the store would take minutes.
#[derive(Default)]
struct Saves(BTreeMap<String, Vec<String>>);

impl Saves {
    fn add(&mut self, key: &str, record: impl Record) {
        self.add_json(key, record.write());
    }

    /// The import checks each.
    fn add_json(&mut self, key: &str, record: Value) {
        let entries = self.0.entry(format!("guessPrice.{key}")).or_default();
        entries.push(record.to_string());
    }

    fn length(&self) -> usize {
        self.0.values().flatten().map(String::len).sum()
    }
}

/// Every game takes six guesses, all too high.
fn dailies(market: Market) -> Saves {
    let mut saves = Saves::default();
    for day in (0..DAYS).map(day) {
        let mut game = Game::new(
            day,
            catalogue(market).questions_on(Puzzle::Daily, day).remove(0),
        );
        for turn in 0..6 {
            let start = Start {
                relaxed: true,
                on_time: true,
                zone: ZONE,
            };
            game.guess(game.question.price * 2 + turn, start).unwrap();
        }
        saves.add(&format!("daily.{}.{}", market.code(), day.year()), game);
    }
    saves
}

/// Every question takes its hint, and a guess of twice the price.
fn receipts(market: Market) -> Saves {
    let mut saves = Saves::default();
    for day in (0..DAYS).map(day) {
        let mut rounds = Rounds::new(
            Rule::Ratio,
            catalogue(market).questions_on(Puzzle::Receipt, day),
        );
        while let Some(question) = rounds.current() {
            for action in [
                Action::Hint,
                Action::Guess(question.price * 2),
                Action::Next,
            ] {
                rounds.apply(action);
            }
        }
        saves.add(
            &format!("receipt.{}.{}", market.code(), day.year()),
            Receipt { day, rounds },
        );
        saves.add_json(&format!("days.{}", day.year()), json!([day.number(), ZONE]));
    }
    saves
}

/// Both puzzles every day, each in the market whose records are longest, and all of free play.
fn ten_years(shelves: &[Market], histories: &[Market]) -> Saves {
    let worst = |markets: Vec<Saves>| markets.into_iter().max_by_key(Saves::length).unwrap().0;
    let mut saves = Saves(worst(shelves.iter().copied().map(dailies).collect()));
    saves
        .0
        .extend(worst(histories.iter().copied().map(receipts).collect()));
    for &market in histories {
        for question in askable(catalogue(market)) {
            let answer = Answer {
                guess: question.price * 2,
                question,
                hinted: true,
            };
            saves.add(
                &format!("free.{}", market.code()),
                Answered {
                    day: day(DAYS),
                    answer,
                },
            );
        }
    }
    saves
}

/// Daily's bonus, a Spree, a game of Which Year and a duel every day.
fn add_finished_games(saves: &mut Saves) {
    for (count, day) in (0..).zip((0..DAYS).map(day)) {
        let (long_id, year) = (u32::MAX - count, day.year());
        saves.add_json(
            &format!("finished.spree.us.{year}"),
            json!([long_id, day.number(), 1000]),
        );
        saves.add_json(
            &format!("finished.year.{year}"),
            json!([99_999 - count, day.number(), 500]),
        );
        saves.add_json(
            &format!("bonus.us.{year}"),
            json!([day.number(), [1, 1, 1]]),
        );
        saves.add_json("rivals", json!([long_id, "Sophie", -1]));
    }
}

/// Every product is collected and later missed, so the album keeps a copy of each.
fn add_products(saves: &mut Saves, market: Market) {
    let date = day(DAYS).number();
    for product in &catalogue(market).products {
        let latest = product.latest().unwrap();
        let answer = |guess| {
            json!([
                date,
                product.id,
                latest.period.number(),
                latest.amount,
                guess
            ])
        };
        saves.add_json(&format!("kept.{}", market.code()), answer(latest.amount));
        if product.shelf_price().is_some() {
            saves.add_json(
                &format!("seen.{}", market.code()),
                answer(latest.amount * 2),
            );
        }
    }
}

/// A run of 30 right calls on every deck, and in as many challenges as are kept.
fn add_higher_runs(saves: &mut Saves) {
    let date = day(DAYS).number();
    let products = catalogue(Us).products.iter().take(32);
    let cards: Vec<Value> = (10_000..)
        .step_by(10_000)
        .zip(products)
        .map(|(price, product): (i64, _)| json!([product.id, 202601, price]))
        .collect();
    let run = |id: u32, deck| json!([id, deck, 1, 30, date, [cards], "h".repeat(30), 0]);
    for deck in Market::SHELVES
        .map(Market::code)
        .into_iter()
        .chain(["world"])
    {
        saves.add_json(&format!("higher.{deck}"), run(u32::MAX, deck));
        saves.add_json("higherbests", json!([deck, 30, date]));
    }
    for count in 0..50 {
        saves.add_json("higherchallenges", run(u32::MAX - count, "us"));
    }
}

/// Twenty quizzes of the greatest length.
fn add_quizzes(saves: &mut Saves) {
    let items = vec![json!(["Wholemeal sliced bread", 12_345, "800 g", "round-loaf", 1]); 50];
    for id in 1..=20 {
        saves.add_json(
            &format!("quiz.{id}"),
            json!([id, format!("Our corner shop {id}"), "USD", items]),
        );
    }
}

/// The UTF-16 units of every key and its text, once the store has taken them all.
fn characters(saves: Saves) -> usize {
    let tab = Tab::fresh();
    assert!(tab.try_import(&backup_of(saves.0), DAYS));
    assert_eq!(tab.streak(DAYS - 1), DAYS as usize);

    let mut parts = BTreeMap::new();
    for (key, text) in tab.stored() {
        let part = key
            .trim_end_matches(|character: char| !character.is_ascii_alphabetic())
            .to_owned();
        *parts.entry(part).or_insert(0) += key.len() + text.encode_utf16().count();
    }
    let total: usize = parts.values().sum();
    println!("{total} characters: {parts:#?}");
    total
}

#[test]
fn ten_years_of_release_1s_games_and_markets_fit_in_their_budget() {
    let total = characters(ten_years(&[Uk, Il, Us], &[Us, Uk, Tr]));
    assert!(total <= RELEASE_1_BUDGET, "{total} characters");
}

#[test]
fn ten_years_of_every_game_and_market_fit_in_the_whole_budget() {
    let mut saves = ten_years(&Market::SHELVES, &Market::HISTORIES);
    for market in Market::ALL {
        add_products(&mut saves, market);
    }
    add_finished_games(&mut saves);
    add_higher_runs(&mut saves);
    add_quizzes(&mut saves);
    let total = characters(saves);
    assert!(total <= WHOLE_BUDGET, "{total} characters");
}
