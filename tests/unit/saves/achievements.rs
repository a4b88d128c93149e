//! Badges, the album, weeks and weekends off.

use super::fixtures::GROWTH;
use super::play::*;
use crate::app::games::SAVES;
use crate::player::album::Sticker;
use crate::player::awards::BadgeProgress;

fn progress(tab: &Tab, today: i32) -> Vec<BadgeProgress> {
    awards::progress(tab, SAVES, &tab.history(today))
}

pub fn earned(tab: &Tab, today: i32) -> Vec<&'static str> {
    let all = progress(tab, today).into_iter();
    all.filter(BadgeProgress::is_earned)
        .map(|it| it.badge.code)
        .collect()
}

fn reached(tab: &Tab, code: &str, today: i32) -> i64 {
    progress(tab, today)
        .iter()
        .find(|it| it.badge.code == code)
        .unwrap()
        .reached
}

fn stickers(tab: &Tab, market: Market, today: i32) -> Vec<Sticker> {
    let aisles = album::aisles(
        &tab.history(today),
        catalogue(market),
        &tab.spoilers(market, today),
    );
    aisles
        .into_iter()
        .flat_map(|aisle| aisle.stickers)
        .collect()
}

fn collected(tab: &Tab, market: Market, today: i32) -> Vec<&'static str> {
    stickers(tab, market, today)
        .iter()
        .map(|it| it.product.id)
        .collect()
}

/// A real UK product, at a made-up price of 10.00.
fn big_mac() -> Question {
    question("big-mac", 1000)
}

#[test]
fn every_badge_has_its_words_and_a_place_of_its_own() {
    let all = progress(&Tab::fresh(), 0);
    assert!(all.is_sorted_by(|one, next| one.badge.order < next.badge.order));
    for locale in Language::ALL.map(crate::text::Locale::of) {
        for BadgeProgress { badge, .. } in &all {
            assert!(
                !badge.name(locale).is_empty() && !badge.description(locale).is_empty(),
                "{}",
                badge.code
            );
        }
    }
}

#[test]
fn old_saves_earn_their_badges_and_stickers() {
    let tab = Tab::holding(STORAGE_V1);
    assert_eq!(
        earned(&tab, LATER),
        ["first-game", "first-daily", "exact", "party"]
    );
    // Tea and milk in the UK, and petrol and gold in Türkiye.
    let left = [
        "album-10",
        "countries-3",
        "classic-500",
        "daily-7",
        "then-7",
    ];
    assert_eq!(
        left.map(|code| reached(&tab, code, LATER)),
        [4, 2, 450, 2, 2]
    );
    assert!(collected(&tab, Tr, LATER).contains(&"petrol"));
    assert!(!collected(&tab, Tr, LATER).contains(&"bread"));

    let tab = Tab::holding(GROWTH);
    assert_eq!(
        (earned(&tab, LATER), reached(&tab, "album-10", LATER)),
        (vec!["daily-7"], 1)
    );
    assert_eq!(Settings::read(&tab).days_off(), Il.weekend());
}

#[test]
fn a_badge_is_awarded_once_and_is_new_for_that_day() {
    let tab = Tab::fresh();
    let award = |today| -> Vec<&str> {
        let mut new = awards::to_award(&tab, SAVES, local(today));
        new.retain(|badge| tab.write(|writer| awards::award(writer, badge, day(today))));
        new.iter().map(|badge| badge.code).collect()
    };
    let new = |today| {
        progress(&tab, today)
            .iter()
            .filter(|it| it.is_new(day(today)))
            .count()
    };
    assert!(award(0).is_empty());
    tab.play_daily(0, &[1020]);
    assert_eq!(award(0), ["first-daily", "first-guess"]);
    assert!(award(0).is_empty());
    assert_eq!([new(0), new(1)], [2, 0]);
    tab.play_daily(1, &[1, 2, 3, 4, 5, 1000]);
    assert_eq!(award(1), ["exact", "last-guess"]);
    tab.answer_receipt(Tr, 1, 4, 100);
    assert!(award(1).is_empty());
    tab.answer_receipt(Tr, 1, 1, 100);
    assert_eq!(award(1), ["receipt-400", "receipt-500"]);
    assert!(delete(&tab, ""));
    assert!(earned(&tab, 1).is_empty());
}

#[test]
fn each_games_own_records_earn_its_badges() {
    for (key, data, badges) in [
        ("higherbests", r#"["uk",9,20811]"#, &[][..]),
        (
            "higherbests",
            r#"["uk",25,20811]"#,
            &["higher-10", "higher-25"],
        ),
        (
            "higherbests",
            r#"["world",15,20811]"#,
            &["higher-10", "world-15"],
        ),
        (
            "finished.spree.2026",
            "[1,20811,949]",
            &["first-game", "spree-800"],
        ),
        (
            "finished.classic.2026",
            "[1,20811,950]",
            &["first-game", "classic-500"],
        ),
    ] {
        let tab = Tab::holding(&format!("guessPrice.{key}\t{{\"v\":1,\"data\":[{data}]}}"));
        assert_eq!(earned(&tab, LATER), badges, "{key} {data}");
    }
}

#[test]
fn ten_percent_collects_and_a_later_worse_guess_takes_nothing_away() {
    for (guess, count) in [(899, 0), (900, 1), (1100, 1), (1101, 0)] {
        let tab = Tab::fresh();
        tab.answer_freely(big_mac(), guess, 0);
        assert_eq!(collected(&tab, Uk, 0).len(), count, "{guess}");
        tab.answer_freely(big_mac(), 5000, 1);
        assert_eq!(collected(&tab, Uk, 1).len(), count, "{guess}");
    }
    let tab = Tab::fresh();
    for (score, percent) in [(1, 100), (2, 300)] {
        tab.play_rounds(&tab.accept(score), 2, percent, 0);
        assert_eq!(
            [reached(&tab, "album-10", 0), reached(&tab, "exact", 0)],
            [2, 1]
        );
    }
}

#[test]
fn an_import_in_either_direction_leaves_a_product_collected() {
    for answers in [[(1000, 0), (5000, 1)], [(5000, 1), (1000, 0)]] {
        let [tab, other] = answers.map(|(guess, today)| {
            let tab = Tab::fresh();
            tab.answer_freely(big_mac(), guess, today);
            tab
        });
        tab.import(&other.export());
        assert_eq!(collected(&tab, Uk, 1), ["big-mac"]);
    }
}

#[test]
fn the_album_hides_todays_prices_and_no_figure_gives_a_clue_to_an_open_daily() {
    let tab = Tab::fresh();
    let todays = catalogue(Uk).questions_on(Puzzle::Daily, day(5)).remove(0);
    tab.answer_freely(todays.clone(), todays.price, 0);
    assert_eq!(stickers(&tab, Uk, 5)[0].question, None);
    assert_eq!(stickers(&tab, Uk, 4)[0].question, Some(todays));

    let tab = Tab::fresh();
    tab.play_daily(0, &[1080]);
    assert_eq!(
        (
            reached(&tab, "album-10", 0),
            tab.history(0).guesses_in(Uk).len()
        ),
        (0, 0)
    );
    assert_eq!(accuracy_by_week(&tab.history(0), 0), []);
    tab.play_daily(0, &[1000]);
    assert_eq!(reached(&tab, "album-10", 0), 1);
    assert_eq!(accuracy_by_week(&tab.history(0), 0)[0].accuracy, 92);
}

#[test]
fn weekends_off_carries_both_streaks_over_the_chosen_markets_weekend() {
    let tab = Tab::fresh();
    // A Thursday, and the Sunday after it.
    for today in [2, 5] {
        tab.play_daily(today, &[1000]);
        tab.answer_receipt(Tr, today, 1, 100);
    }
    for (setting, days) in [("il", 2), ("us", 1), ("off", 1)] {
        tab.set(Setting::WEEKENDS_OFF, setting);
        let streaks = [
            tab.daily_statistics(5).run.current,
            tab.streak(5),
            reached(&tab, "daily-7", 5) as usize,
        ];
        assert_eq!(streaks, [days; 3], "{setting}");
    }
}

#[test]
fn the_lessons_leave_out_a_product_that_the_catalogue_lacks() {
    let tab = Tab::fresh();
    tab.answer_freely(big_mac(), 2000, 0);
    tab.answer_freely(question("gone", 1000), 1, 0);
    let lessons = Lessons::of(&tab.history(0), &[catalogue(Uk)]);
    assert_eq!((lessons.too_high, lessons.too_low), (1, 0));
}
