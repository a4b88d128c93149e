//! The one streak, and Daily's own run of wins.

use super::phone::Tab;
use crate::domain::Market::{Tr, Uk};
use crate::games::daily::bonus::{Bonus, BonusOn};
use crate::player::Setting;
use crate::player::streak::DayMark::{Before, DayOff, Missed, Open, Played};
use crate::store::Refused;
use crate::tests::support::*;

const SIX_MISSES: [Minor; 6] = [1, 2, 3, 4, 5, 6];

#[test]
fn any_guess_in_a_days_puzzle_or_back_then_counts_once() {
    let tab = Tab::fresh();
    tab.play_daily(0, &SIX_MISSES);
    tab.play_daily(1, &[1]);
    tab.answer_receipt(Tr, 2, 1, 100);
    tab.answer_freely(Question::priced(1000), 5, 3);
    tab.play_daily(4, &[1000]);
    tab.answer_receipt(Uk, 4, 5, 100);
    assert_eq!([4, 5, 6].map(|today| tab.streak(today)), [5, 5, 0]);
    assert_eq!(tab.played_days(6).streak().best, 5);
}

#[test]
fn a_daily_from_the_calendar_mends_nothing() {
    let tab = Tab::fresh();
    tab.play_daily(0, &[1000]);
    tab.guess_daily(1, 1000, 2).unwrap();
    assert_eq!(tab.streak(2), 0);
}

/// Puzzle 4 is of a Saturday.
#[test]
fn the_week_tells_a_day_off_from_a_missed_one() {
    let tab = Tab::fresh();
    tab.set(Setting::WEEKENDS_OFF, "uk");
    for puzzle in [1, 3] {
        tab.play_daily(puzzle, &[1000]);
    }
    let played = tab.played_days(6);
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6].map(|puzzle| played.mark(day(puzzle))),
        [Before, Played, Missed, Played, DayOff, DayOff, Open]
    );
    assert_eq!(
        [3, 5, 6].map(|today| tab.played_days(today).is_at_stake()),
        [false, false, true]
    );
}

#[test]
fn days_7_30_and_100_are_celebrated_on_the_day_alone() {
    let tab = Tab::fresh();
    let mut celebrated = Vec::new();
    for today in 0..105 {
        assert_eq!(tab.played_days(today).milestone(), None);
        tab.play_daily(today, &[1]);
        celebrated.extend(tab.played_days(today).milestone());
    }
    assert_eq!(celebrated, [7, 30, 100]);
}

#[test]
fn an_unfinished_daily_on_a_day_off_breaks_no_run_of_wins_but_a_lost_one_does() {
    for (saturday, run) in [(&[1][..], 2), (&SIX_MISSES, 1)] {
        let tab = Tab::fresh();
        tab.set(Setting::WEEKENDS_OFF, "uk");
        tab.play_daily(3, &[1000]);
        tab.play_daily(4, saturday);
        tab.play_daily(6, &[1000]);
        assert_eq!(tab.daily_statistics(6).run.current, run);
        assert_eq!(tab.history(6).run("daily", Some(Uk)).current, run);
    }
}

#[test]
fn a_backups_late_win_replaces_a_loss_and_leaves_its_day_in_the_streak() {
    let (phone, other) = (Tab::fresh(), Tab::fresh());
    for puzzle in 0..3 {
        phone.play_daily(puzzle, &SIX_MISSES);
    }
    other.guess_daily(1, 1000, 2).unwrap();
    phone.import_on(&other.export(), 2);
    assert_eq!((phone.daily_guesses(1), phone.streak(2)), (vec![1000], 3));
    assert!(!phone.import_on(&other.export(), 2).changes_anything);
}

#[test]
fn the_bonus_takes_three_answers_and_leaves_the_win_alone() {
    let tab = Tab::fresh();
    tab.play_daily(0, &SIX_MISSES);
    let place = BonusOn {
        market: Uk,
        day: day(0),
    };
    let mut bonus = Bonus::new(place.day);
    for is_right in [true, false, true] {
        bonus = tab.play(&place, &bonus, is_right, 0).unwrap();
    }
    assert_eq!(tab.play(&place, &bonus, true, 0), Err(Refused::Stale));
    assert_eq!(
        tab.play(&place, &Bonus::new(place.day), true, 0),
        Err(Refused::Stale)
    );
    let other = Tab::fresh();
    other.import_on(&tab.export(), 0);
    let statistics = other.daily_statistics(0);
    assert_eq!(
        (statistics.stars, statistics.played, statistics.won()),
        (2, 1, 0)
    );
}
