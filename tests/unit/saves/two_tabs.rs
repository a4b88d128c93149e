//! Moves from two tabs, one of which may not have heard of the other's.

use super::play::*;

fn two_tabs() -> (Tab, Tab) {
    let one = Tab::fresh();
    (one.reopened(), one)
}

#[test]
fn two_tabs_taking_turns_at_random_store_what_one_tab_would() {
    for seed in 0..10 {
        let ((one, other), only) = (two_tabs(), Tab::fresh());
        let mut dice = Dice::new(seed);
        for turn in 0..50 {
            let (kind, puzzle, percent) = (
                dice.below(8),
                dice.below(4) as i32,
                80 + dice.below(40) as i64,
            );
            for tab in [[&one, &other][dice.below(2)], &only] {
                match kind {
                    0 => tab.score_classic(turn, &turn.to_string(), percent),
                    1 => tab.set(
                        [Setting::NAME, Setting::THEME][turn as usize % 2],
                        &turn.to_string(),
                    ),
                    2 | 3 if !tab.receipt(Uk, puzzle).1.rounds.is_all_answered() => {
                        tab.answer_receipt(Uk, puzzle, 1, percent)
                    }
                    _ => _ = tab.guess_daily(puzzle, percent * 10, puzzle),
                }
            }
        }
        assert_eq!(one.stored(), only.stored(), "seed {seed}");
        assert_eq!(one.export(), other.export());
    }
}

#[test]
fn daily_guesses_join_and_a_finished_game_stays_finished() {
    let (one, other) = two_tabs();
    one.play_daily(0, &[100]);
    other.play_daily(0, &[200]);
    assert_eq!(one.guess_daily(0, 200, 0), Err(Refused::Repeated));
    assert_eq!(one.guess_daily(0, 1000, 0).unwrap().status(), Status::Won);
    assert_eq!(other.guess_daily(0, 300, 0), Err(Refused::Stale));
    assert_eq!(other.daily_guesses(0), [100, 200, 1000]);
}

#[test]
fn a_stale_tab_gets_no_second_try_at_a_round() {
    let (one, other) = two_tabs();
    one.deal_classic(1);
    let (run, (place, receipt)) = (CLASSIC_GAME.load(&other).unwrap(), other.receipt(Uk, 0));
    let single = Single::new(Question::priced(1000));
    let guess = |tab: &Tab, guess| {
        [
            tab.play(&CLASSIC_GAME, &run, guess, 0).is_ok(),
            tab.play(&place, &receipt, guess, 0).is_ok(),
            tab.play(&FreePlay(Uk), &single, guess, 0).is_ok(),
        ]
    };
    assert_eq!(guess(&one, Action::Guess(1)), [true; 3]);
    let after = one.stored();
    assert_eq!(guess(&other, Action::Guess(1000)), [false; 3]);
    assert_eq!(other.stored(), after);
}

#[test]
fn a_move_in_a_game_that_was_replaced_does_nothing() {
    let (one, other) = two_tabs();
    one.deal_classic(1);
    let seen = CLASSIC_GAME.load(&one).unwrap();
    other.deal_classic(2);
    assert_eq!(
        one.play(&CLASSIC_GAME, &seen, Action::Guess(1), 0),
        Err(Refused::Stale)
    );
}

#[test]
fn a_setting_is_not_overwritten_before_word_of_it_has_come() {
    let (one, other) = two_tabs();
    one.set(Setting::THEME, "dark");
    other.set(Setting::NAME, "Ada");
    one.set(Setting::MUTED, "on");
    assert_eq!(
        [Setting::THEME, Setting::NAME, Setting::MUTED].map(|it| other.setting(it)),
        ["dark", "Ada", "on"]
    );
}

#[test]
fn a_cleared_board_stays_cleared() {
    let (one, other) = two_tabs();
    one.score_classic(1, "Ada", 100);
    delete(&other, BOARD_KEY);
    one.score_classic(2, "Bo", 1);
    assert_eq!(other.names(None), ["Bo"]);
}

#[test]
fn deleted_data_does_not_come_back_from_a_stale_tab() {
    let (one, other) = two_tabs();
    one.deal_classic(1);
    one.play_rounds(&CLASSIC_GAME, 1, 100, 0);
    one.answer_receipt(Uk, 0, 1, 100);
    let single = one
        .play(
            &FreePlay(Uk),
            &Single::new(Question::priced(1000)),
            Action::Hint,
            0,
        )
        .unwrap();
    let game = one.guess_daily(0, 100, 0).unwrap();
    let (run, (place, receipt)) = (CLASSIC_GAME.load(&one).unwrap(), one.receipt(Uk, 0));

    delete(&other, "");
    one.play(&CLASSIC_GAME, &run, Action::Guess(1), 0)
        .unwrap_err();
    one.play(&place, &receipt, Action::Next, 0).unwrap_err();
    one.play(&FreePlay(Uk), &single, Action::Guess(1), 0)
        .unwrap_err();
    one.play(
        &DailyOn {
            market: Uk,
            day: day(0),
        },
        &game,
        200,
        0,
    )
    .unwrap_err();
    assert_eq!(one.stored().len(), 0);
}

#[test]
fn moves_that_waited_join_what_another_tab_has_saved_since() {
    let (one, other) = two_tabs();
    one.phone.fill();
    one.score_classic(1, "Ada", 100);
    one.play_daily(0, &[100]);
    one.play_daily(1, &[100]);
    one.phone.make_room();
    other.score_classic(2, "Bo", 1);
    other.play_daily(1, &[1000]);
    one.retry();
    assert_eq!(other.names(None), ["Ada", "Bo"]);
    assert_eq!(
        [0, 1].map(|puzzle| other.daily_guesses(puzzle)),
        [[100], [1000]]
    );
}

#[test]
fn a_move_that_waited_does_not_wind_a_game_back_and_the_player_is_told() {
    let (one, other) = two_tabs();
    one.deal_classic(1);
    one.phone.fill();
    one.play_rounds(&CLASSIC_GAME, 1, 1, 0);
    one.phone.make_room();
    other.play_rounds(&CLASSIC_GAME, 5, 100, 0);
    one.retry();
    assert_eq!(
        [&one, &other].map(|tab| CLASSIC_GAME.load(tab).unwrap().rounds.score()),
        [500, 500]
    );
    assert_eq!(one.troubles(), [Trouble::Replaced]);
}
