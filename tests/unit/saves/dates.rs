//! Midnight, wrong clocks, abandoned games and today's secrets.

use super::phone::puzzles;
use super::play::*;
use crate::games::daily::save::{DAILY, PUZZLE as DAILY_PUZZLE, next_unplayed};
use crate::games::then::deal::deal_free_play;
use crate::games::then::save::PUZZLE as RECEIPT_PUZZLE;

#[test]
fn a_game_begun_before_midnight_stays_on_screen_until_three() {
    let tab = Tab::fresh();
    let shown = |today, hour| DAILY_PUZZLE.shown_day(&tab, Uk, day(today), hour);
    assert_eq!((shown(5, 0), shown(-9, 0)), (day(5), day(0)));
    tab.play_daily(4, &[1]);
    assert_eq!([0, 2, 3].map(|hour| shown(5, hour)), [4, 4, 5].map(day));
    assert_eq!(shown(6, 0), day(6));
    tab.play_daily(5, &[1]);
    assert_eq!(shown(5, 0), day(5));
    let left = || DAILY_PUZZLE.left_yesterday(&tab, Uk, day(5));
    assert_eq!(left(), Some(day(4)));
    tab.guess_daily(4, 1000, 5).unwrap();
    assert_eq!(left(), None);
}

#[test]
fn a_daily_begun_before_midnight_counts_and_one_begun_after_does_not() {
    let tab = Tab::fresh();
    tab.play_daily(1, &[100]);
    for puzzle in [1, 0] {
        tab.guess_daily(puzzle, 1000, 2).unwrap();
    }
    let statistics = tab.daily_statistics(2);
    assert_eq!((statistics.run.current, statistics.late_won), (1, 1));
}

#[test]
fn an_abandoned_daily_is_lost_after_the_next_day_and_cannot_mend_the_streak() {
    let tab = Tab::fresh();
    let record = |today| {
        let statistics = tab.daily_statistics(today);
        assert_eq!(tab.history(today).run(DAILY, Some(Uk)), statistics.run);
        (statistics.played, statistics.run.current)
    };
    tab.play_daily(6, &[1000]);
    tab.play_daily(7, &[1]);
    tab.guess_daily(7, 2, 8).unwrap();
    tab.play_daily(8, &[1000]);
    assert_eq!(record(8), (2, 1));
    assert_eq!(tab.guess_daily(7, 1000, 9), Err(Refused::Stale));
    assert_eq!(record(9), (3, 1));

    // A puzzle from the calendar counts apart, so it can wait.
    tab.guess_daily(2, 1, 9).unwrap();
    assert_eq!(tab.guess_daily(2, 1, 40), Err(Refused::Repeated));
    assert!(tab.guess_daily(2, 1000, 40).is_ok());
}

#[test]
fn a_wrong_clock_destroys_no_streak() {
    for wrong in [-20_000, -800, 10, 130, 4000, 2_900_000] {
        let tab = Tab::fresh();
        let play = |puzzle| {
            tab.play_daily(puzzle, &[1000]);
            tab.answer_receipt(Uk, puzzle, 1, 100);
        };
        // The streak runs over New Year, and so over two keys.
        (120..=122).for_each(play);
        (1..=6).for_each(|guess| _ = tab.guess_daily(wrong.max(0), guess, wrong).unwrap());
        let (place, receipt) = tab.receipt(Uk, wrong.max(0));
        tab.play(&place, &receipt, Action::Guess(1), wrong).unwrap();
        play(123);
        let streak = tab.daily_statistics(123).run;
        assert_eq!(
            [streak.current, streak.best, tab.streak(123)],
            [4; 3],
            "{wrong}"
        );
    }
}

#[test]
fn the_next_unplayed_day_is_in_the_past_and_wraps_round() {
    let tab = Tab::fresh();
    let next = |after| next_unplayed(&tab, Uk, day(after), day(4));
    tab.guess_daily(0, 1, 4).unwrap();
    tab.guess_daily(2, 1, 4).unwrap();
    assert_eq!([0, 1, 3, 4].map(next), [1, 3, 1, 1].map(|it| Some(day(it))));
    tab.guess_daily(1, 1, 4).unwrap();
    assert_eq!(next(3), None);
}

#[test]
fn a_puzzle_has_its_state_and_a_receipt_is_finished_without_next() {
    let tab = Tab::fresh();
    let states = || [DAILY_PUZZLE, RECEIPT_PUZZLE].map(|puzzle| puzzle.state(&tab, Uk, day(5)));
    assert_eq!(states(), [PuzzleState::Waiting; 2]);
    tab.play_daily(5, &[1]);
    tab.answer_receipt(Uk, 5, 2, 100);
    assert_eq!(
        states(),
        [
            PuzzleState::Begun { made: 1, most: 6 },
            PuzzleState::Begun { made: 2, most: 5 }
        ]
    );
    tab.play_daily(5, &[1000]);
    tab.answer_receipt(Uk, 5, 3, 100);
    assert_eq!(
        states(),
        [PuzzleState::Won { guesses: 2 }, PuzzleState::Scored(500)]
    );
    assert_eq!(RECEIPT_PUZZLE.left_yesterday(&tab, Uk, day(6)), None);
}

#[test]
fn a_reload_does_not_undo_a_hint() {
    let tab = Tab::fresh();
    let (place, receipt) = tab.receipt(Uk, 0);
    tab.play(&place, &receipt, Action::Hint, 0).unwrap();
    assert_eq!(tab.streak(0), 0);
    let tab = tab.reopened();
    tab.answer_receipt(Uk, 0, 1, 100);
    assert_eq!(
        (tab.receipt(Uk, 0).1.rounds.score(), tab.streak(0)),
        (80, 1)
    );
}

/// Begins both of a date's puzzles, and returns the questions that it leaves open.
fn begin_puzzles(tab: &Tab, market: Market, puzzle: i32) -> Vec<Question> {
    let mut open = catalogue(market).questions_on(Puzzle::Daily, day(puzzle));
    for question in &open {
        let place = DailyOn {
            market,
            day: day(puzzle),
        };
        tab.play(&place, &Game::new(place.day, question.clone()), 1, puzzle)
            .unwrap();
    }
    let receipt = catalogue(market).questions_on(Puzzle::Receipt, day(puzzle));
    if !receipt.is_empty() {
        tab.answer_receipt(market, puzzle, 2, 100);
        open.extend_from_slice(&receipt[2..]);
    }
    open
}

fn deal_freely(tab: &Tab, market: Market, seed: u32, today: i32) -> Option<Question> {
    let spoilers = tab.spoilers(market, today);
    tab.write(|writer| {
        deal_free_play(writer, catalogue(market), &spoilers, None, seed, day(today))
    });
    FreePlay(market).load(tab)?.0.current().cloned()
}

#[test]
fn for_a_year_nothing_shows_or_deals_an_open_question() {
    for market in Market::ALL {
        for today in 115..115 + 365 {
            let tab = Tab::fresh();
            let mut open = begin_puzzles(&tab, market, today - 1);
            for puzzle in Puzzle::ALL {
                open.extend(catalogue(market).questions_on(puzzle, day(today)));
            }
            let spoilers = tab.spoilers(market, today);
            let when = format!("{} on {}", market.code(), day(today));
            assert!(
                open.iter()
                    .all(|it| !spoilers.may_show(catalogue(market), it)),
                "{when}"
            );

            // Dealing is the slow part, and its dice differ on any date.
            if today % 7 == 0 {
                let mut dealt = Vec::from_iter(deal_freely(&tab, market, today as u32, today));
                tab.deal_spree(market, today as u32, today);
                dealt.extend(
                    OWN_SPREE
                        .load(&tab)
                        .iter()
                        .flat_map(|run| run.rounds.questions().cloned()),
                );
                assert_eq!(dealt.is_empty(), open.is_empty(), "{when}");
                assert!(
                    dealt.iter().all(|it| !spoilers.hides(&it.product)),
                    "{when}"
                );
            }
        }
    }
}

#[test]
fn a_secret_ends_with_its_answer_or_when_yesterday_is_past() {
    let tab = Tab::fresh();
    let open = |today| tab.spoilers(Uk, today).open().len();
    assert_eq!(open(4), 6);
    begin_puzzles(&tab, Uk, 3);
    assert_eq!([3, 4, 5].map(open), [4, 10, 6]);
    tab.answer_receipt(Uk, 3, 3, 100);
    assert_eq!(open(4), 7);
}

#[test]
fn an_old_receipt_knows_which_of_its_questions_is_todays_too() {
    let (tab, tr) = (Tab::fresh(), catalogue(Tr));
    let [old, today] = ["2026-11-06", "2026-12-31"].map(|date| Day::parse(date).unwrap());
    let hidden = |shown| {
        let spoilers = spoiler_filter(&tab, &puzzles(), tr, today, Some((Puzzle::Receipt, shown)));
        tr.questions_on(Puzzle::Receipt, shown)
            .iter()
            .any(|it| spoilers.hides(&it.product))
    };
    assert_eq!([hidden(old), hidden(today)], [true, false]);
}

#[test]
fn a_begun_daily_keeps_its_question_and_its_secret_through_a_change_of_schedule() {
    let tab = Tab::fresh();
    tab.play_daily(3, &[1]);
    assert!(tab.spoilers(Uk, 3).hides("item-1000"));
    let rescheduled = Game::new(day(3), question("jam", 500));
    let game = tab.play(
        &DailyOn {
            market: Uk,
            day: day(3),
        },
        &rescheduled,
        1000,
        3,
    );
    assert_eq!(game.unwrap().status(), Status::Won);
}

#[test]
fn free_play_never_asks_the_same_product_twice_running() {
    let tab = Tab::fresh();
    let dealt = Vec::from_iter((0..10).map(|_| deal_freely(&tab, Uk, 1, 0).unwrap().product));
    assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]), "{dealt:?}");
}
