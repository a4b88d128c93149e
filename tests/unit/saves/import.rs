//! What an import keeps of two phones, and what its preview says.

use super::play::*;
use crate::app::games::SAVES;

fn phones() -> [Tab; 2] {
    [Tab::fresh(), Tab::fresh()]
}

fn added(preview: &Preview) -> Vec<(Content, usize)> {
    let gains = preview.gains.iter();
    gains
        .map(|(&content, gain)| (content, gain.added))
        .filter(|&(_, count)| count > 0)
        .collect()
}

#[test]
fn the_preview_counts_what_is_added_and_changes_nothing() {
    let [phone, safari] = phones();
    for (tab, puzzle, name) in [(&phone, 0, "Ada"), (&safari, 1, "Bo")] {
        tab.play_daily(puzzle, &[1000]);
        tab.play_daily(5, &[100]);
        tab.answer_receipt(Uk, puzzle, 1, 100);
        tab.score_classic(puzzle as u32, name, 100);
    }
    let before = phone.stored();
    let preview = phone.plan(&safari.export(), 5).unwrap().preview;
    let contents = [
        Content::Dailies,
        Content::Receipts,
        Content::Scores,
        Content::FinishedGames,
    ];
    assert_eq!(
        (added(&preview), phone.stored()),
        (contents.map(|it| (it, 1)).to_vec(), before)
    );

    phone.import_on(&safari.export(), 5);
    assert_eq!(
        [0, 1, 5].map(|puzzle| phone.daily_guesses(puzzle)),
        [[1000], [1000], [100]]
    );
    assert_eq!(
        (phone.names(None).join(" "), phone.streak(1)),
        ("Ada Bo".to_owned(), 2)
    );
}

#[test]
fn an_import_is_whole_or_nothing_at_any_quota() {
    let played = || {
        let tab = Tab::fresh();
        tab.play_daily(3, &[1]);
        tab.score_classic(1, "Bo", 100);
        tab
    };
    let roomy = played();
    let used = roomy.phone.used();
    roomy.import(BACKUP_V1);
    let needed = roomy.phone.used();

    for quota in (used..needed - 400).step_by(40) {
        let tab = played();
        let before = (tab.stored(), tab.export());
        tab.phone.quota.set(Some(quota));
        assert!(!tab.try_import(BACKUP_V1, LATER));
        tab.phone.make_room();
        tab.retry();
        assert_eq!((tab.stored(), tab.export()), before);
        tab.import(BACKUP_V1);
        assert_eq!(tab.stored(), roomy.stored());
    }
}

#[test]
fn blocked_storage_or_newer_data_fails_the_whole_import() {
    for (lines, is_blocked) in [("", true), ("guessPrice.show\t{\"v\":9}", false)] {
        let tab = Tab::holding(lines);
        let before = tab.stored();
        tab.phone.is_blocked.set(is_blocked);
        assert!(!tab.try_import(BACKUP_V1, LATER));
        tab.phone.make_room();
        tab.retry();
        assert_eq!(tab.stored(), before);
    }
}

#[test]
fn a_game_played_between_the_preview_and_the_import_is_kept() {
    let [tab, other] = phones();
    other.score_classic(1, "Theirs", 90);
    let plan = tab.plan(&other.export(), 0).unwrap();
    tab.score_classic(2, "Ours", 100);
    assert!(plan.store(&tab, SAVES, local(0)));
    assert_eq!(tab.names(None), ["Ours", "Theirs"]);
}

#[test]
fn a_board_keeps_the_best_ten_of_both_and_the_preview_names_those_that_leave() {
    let [tab, other] = phones();
    tab.score_classic(0, "Twin", 100);
    (1..9).for_each(|seed| tab.score_classic(seed, "Ours", 95));
    tab.score_classic(9, "Worst", 1);
    (10..12).for_each(|seed| other.score_classic(seed, "Twin", 100));
    other.score_classic(12, "Theirs", 2);
    let preview = tab.import(&other.export());
    assert_eq!(tab.names(None), [&["Twin"; 2][..], &["Ours"; 8]].concat());
    assert_eq!(
        Vec::from_iter(preview.leaving.iter().map(|(_, score)| &score.name)),
        ["Worst"]
    );
}

#[test]
fn a_score_that_was_renamed_between_two_imports_is_listed_once() {
    let [tab, other] = phones();
    other.score_classic(1, "Ad", 100);
    tab.import(&other.export());
    other.name_score(&CLASSIC_GAME, "Ada");
    tab.import(&other.export());
    assert_eq!(tab.names(None).len(), 1);
}

#[test]
fn of_two_dailies_a_win_stays_and_then_the_one_that_got_further() {
    let rows: [(&[i64], &[i64], bool); 7] = [
        (&[1, 2, 3], &[1000], true),
        (&[1000], &[1, 2, 3], false),
        (&[1000], &[1, 2, 3, 4, 5, 6], false),
        (&[1, 2, 3, 4, 5, 6], &[1000], true),
        (&[1], &[2, 3], true),
        (&[2, 3], &[1], false),
        (&[1, 1000], &[2, 1000], false),
    ];
    for (ours, theirs, is_taken) in rows {
        let [tab, other] = phones();
        tab.play_daily(0, ours);
        other.play_daily(0, theirs);
        let preview = tab.import_on(&other.export(), 0);
        assert_eq!(tab.daily_guesses(0), if is_taken { theirs } else { ours });
        assert_eq!(
            preview.gains.get(&Content::Dailies),
            is_taken.then_some(&Gain {
                added: 0,
                improved: 1
            })
        );
    }
}

#[test]
fn a_daily_of_its_own_date_is_kept_over_a_replay_from_the_calendar() {
    for is_ours in [true, false] {
        let [on_time, late] = phones();
        (0..3).for_each(|puzzle| on_time.play_daily(puzzle, &[1, 1000]));
        late.guess_daily(1, 1000, 2).unwrap();
        let (tab, other) = if is_ours {
            (on_time, late)
        } else {
            (late, on_time)
        };
        tab.import_on(&other.export(), 2);
        assert_eq!(tab.daily_statistics(2).run.current, 3);
    }
}

#[test]
fn of_two_receipts_the_higher_finished_one_stays_and_then_the_one_that_got_further() {
    for (ours, theirs, is_taken) in [
        ((4, 100), (5, 50), true),
        ((2, 50), (1, 100), false),
        ((1, 50), (1, 100), false),
        ((5, 50), (5, 100), true),
        ((5, 100), (5, 50), false),
    ] {
        let [tab, other] = phones();
        tab.answer_receipt(Uk, 0, ours.0, ours.1);
        other.answer_receipt(Uk, 0, theirs.0, theirs.1);
        let expected = if is_taken { &other } else { &tab }.receipt(Uk, 0);
        tab.import(&other.export());
        assert_eq!(tab.receipt(Uk, 0), expected);
    }
}

#[test]
fn a_backup_carries_a_game_on_and_ends_none() {
    // Each as (id, rounds played): ours, theirs, the current game, and the one after Play again.
    for (ours, theirs, current, next) in [
        ((1, 2), (1, 7), (1, 7), (9, 0)),
        ((1, 7), (1, 2), (1, 7), (9, 0)),
        ((1, 2), (1, 10), (1, 10), (9, 0)),
        ((1, 10), (1, 2), (1, 10), (9, 0)),
        ((1, 0), (2, 3), (2, 3), (9, 0)),
        ((1, 10), (2, 3), (2, 3), (9, 0)),
        ((1, 1), (2, 9), (1, 1), (2, 9)),
        ((1, 0), (2, 10), (1, 0), (9, 0)),
    ] {
        let [tab, other] = phones();
        for (tab, (id, rounds)) in [(&tab, ours), (&other, theirs)] {
            tab.deal_classic(id);
            tab.play_rounds(&CLASSIC_GAME, rounds, 100, 0);
        }
        tab.import(&other.export());
        assert_eq!(tab.classic_progress(), current, "{ours:?} {theirs:?}");
        tab.deal_classic(9);
        assert_eq!(tab.classic_progress(), next, "{ours:?} {theirs:?}");
    }
}

#[test]
fn an_old_backup_does_not_bring_back_a_game_that_was_finished_since() {
    let tab = Tab::fresh();
    tab.deal_classic(1);
    tab.play_rounds(&CLASSIC_GAME, 9, 100, 0);
    let file = tab.export();
    tab.play_rounds(&CLASSIC_GAME, 1, 100, 0);
    tab.deal_classic(2);
    assert!(!tab.import(&file).changes_anything);
}

#[test]
fn a_game_finished_differently_on_two_phones_counts_on_both_with_the_right_best() {
    let [one, other] = phones();
    one.deal_classic(1);
    one.play_rounds(&CLASSIC_GAME, 5, 100, 0);
    other.import(&one.export());
    one.play_rounds(&CLASSIC_GAME, 5, 10, 0);
    other.play_rounds(&CLASSIC_GAME, 5, 100, 0);
    one.import(&other.export());
    other.import(&one.export());
    assert_eq!(CLASSIC_GAME.load(&one).unwrap().rounds.score(), 500);
    for tab in [one, other] {
        let tally = tab.history(0).tally(CLASSIC);
        assert_eq!((tally.count, tally.best), (2, Some(1000)));
    }
}

#[test]
fn this_phones_choices_stay_and_so_do_its_language_and_theme() {
    let [tab, other] = phones();
    tab.set(Setting::NAME, "Ada");
    let settings = [
        Setting::LANGUAGE,
        Setting::MUTED,
        Setting::NAME,
        Setting::THEME,
    ];
    for (setting, value) in settings.into_iter().zip(["tr", "on", "Bo", "dark"]) {
        other.set(setting, value);
    }
    assert!(tab.import(&other.export()).takes_settings);
    assert_eq!(settings.map(|it| tab.setting(it)), ["", "on", "Ada", ""]);
}

#[test]
fn the_later_of_two_answers_stays() {
    let [earlier, later] = phones();
    earlier.answer_freely(Question::priced(9000), 1, 0);
    later.answer_freely(Question::priced(9000), 2, 1);
    assert_eq!(
        later.import(&earlier.export()).gains.get(&Content::Answers),
        None
    );
    earlier.import(&later.export());
    assert_eq!(earlier.history(1).guesses_in(Uk)[0].guess, 2);
}

#[test]
fn no_half_played_challenge_of_either_phone_is_dropped() {
    let [tab, other] = phones();
    (0..49).for_each(|score| tab.play_rounds(&tab.accept(score), 1, 100, 0));
    (100..103).for_each(|score| other.play_rounds(&other.accept(score), 1, 100, 0));
    tab.import(&other.export());
    assert_eq!(tab.unfinished(0).len(), 52);
}
