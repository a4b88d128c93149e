//! Stored text that is broken, or that a newer release wrote.

use super::fixtures::EVERY_FIXTURE;
use super::play::*;
use crate::app::games::SAVES;
use crate::text::Locale;

const ASIDE: &str = "guessPrice.aside";
const FIRST: &str = r#"[20697,"tea",202601,1000,[100],2,0]"#;
const SECOND: &str = r#"[20698,"jam",202601,1000,[200],2,0]"#;

fn set_aside(tab: &Tab) -> Vec<String> {
    tab.retry();
    let aside = tab.reopened().list(&aside_key());
    aside.into_iter().map(|Named(_, text)| text).collect()
}

/// Damaged Daily text must be set aside, and leave these first guesses.
#[track_caller]
fn check(text: &str, kept: &[i64]) {
    let tab = Tab::holding_each([(DAILY_KEY, text)]);
    let guesses = |tab: &Tab| [0, 1].map(|puzzle| tab.daily_guesses(puzzle)).concat();
    assert_eq!(guesses(&tab), kept);
    assert_eq!(
        (tab.troubles(), set_aside(&tab)),
        (vec![Trouble::Damaged], vec![text.to_owned()])
    );
    let reloaded = tab.reopened();
    assert_eq!(
        (guesses(&reloaded), reloaded.troubles()),
        (kept.to_vec(), vec![])
    );
}

#[test]
fn damaged_text_is_set_aside_and_its_readable_entries_are_kept() {
    check(
        &format!(r#"{{"v":1,"data":[{FIRST},{}"#, &SECOND[..20]),
        &[100],
    );
    check(
        &format!(r#"{{"v":1,"data":[{FIRST},%$"ğ{SECOND}]}}"#),
        &[100, 200],
    );
    check(&format!(r#"{{"v":1,"data":[null,{SECOND}]}}"#), &[200]);
    check(&format!(r#"{{"v":"one","data":[{FIRST}]}}"#), &[100]);
    check(&format!("[{FIRST},{SECOND}]"), &[100, 200]);
    for rubbish in ["", "undefined", "null", "[object Object]"] {
        check(rubbish, &[]);
    }
}

#[test]
fn a_save_nested_100_000_deep_is_set_aside() {
    for key in ["guessPrice.settings", "guessPrice.classic"] {
        for piece in ["[", "{\"a\":", "\\\"", ",\""] {
            let tab = Tab::holding_each([(key, &*piece.repeat(100_000))]);
            tab.export();
            assert_eq!(tab.troubles(), [Trouble::Damaged]);
            assert!(tab.stored()[ASIDE].len() > 100_000);
        }
    }
}

#[test]
fn a_game_that_could_not_have_been_played_is_damage() {
    for guesses in [
        "[1,1]",
        "[1000,1]",
        "[1,2,3,4,5,6,7]",
        "[0]",
        "[1.5]",
        "[10000000000]",
    ] {
        check(
            &format!(
                r#"{{"v":1,"data":[{},{SECOND}]}}"#,
                FIRST.replace("[100]", guesses)
            ),
            &[200],
        );
    }
    for rounds in [
        r#"[1,["a",202600,5,0]]"#,
        r#"[0,["a",202600,5,0],["b",202600,5,5]]"#,
        "[0]",
    ] {
        let tab = Tab::holding(&format!(
            "guessPrice.classic\t{{\"v\":1,\"data\":[[1,{rounds},0]]}}"
        ));
        assert_eq!(
            (CLASSIC_GAME.load(&tab), tab.troubles()),
            (None, vec![Trouble::Damaged])
        );
    }
}

#[test]
fn a_cut_board_and_cut_settings_keep_what_is_whole() {
    let tab = Tab::holding_each([
        (
            BOARD_KEY,
            r#"[{"name":"Ada","score":450,"accuracy":81.3,"date":"2026-12-25"},{"name":"Bo","sc"#,
        ),
        (
            "guessPrice.settings",
            r#"{"v":1,"data":{"name":"A, \"B\"","theme":"dark","language":"t"#,
        ),
    ]);
    assert_eq!(tab.names(None), ["Ada"]);
    assert_eq!(
        [Setting::NAME, Setting::THEME, Setting::LANGUAGE].map(|it| tab.setting(it)),
        ["A, \"B\"", "dark", ""]
    );
}

#[test]
fn a_second_mishap_does_not_replace_the_first() {
    let tab = Tab::holding_each([(ASIDE, "zero")]);
    for text in ["one", "two"] {
        tab.phone.set(DAILY_KEY, Some(text));
        tab.play_daily(0, &[100]);
    }
    let mut kept = set_aside(&tab);
    kept.sort();
    assert_eq!(kept, ["one", "two", "zero"]);
}

#[test]
fn damage_stays_in_place_until_there_is_room_to_set_it_aside() {
    let tab = Tab::holding_each([(DAILY_KEY, FIRST)]);
    tab.phone.fill();
    tab.play_daily(0, &[200]);
    assert_eq!(tab.stored()[DAILY_KEY], FIRST);
    assert_eq!(tab.troubles(), [Trouble::CannotSave, Trouble::Damaged]);
    tab.phone.make_room();
    assert_eq!(set_aside(&tab), [FIRST]);
    assert_eq!(tab.reopened().daily_guesses(0), [100, 200]);
}

#[test]
fn damage_is_not_overwritten_when_it_cannot_be_set_aside() {
    let tab = Tab::holding_each([(DAILY_KEY, FIRST), (ASIDE, r#"{"v":2}"#)]);
    let before = tab.stored();
    tab.play_daily(0, &[200]);
    assert_eq!(
        (tab.stored(), tab.daily_guesses(0)),
        (before, vec![100, 200])
    );
}

#[test]
fn newer_data_is_left_intact_by_play_import_and_export() {
    let newer = r#"{"v":2, "games":{"tea":[1]}}"#;
    let items = [
        (DAILY_KEY, newer),
        (BOARD_KEY, newer),
        ("guessPrice.future", r#"{"v":1,"data":[7]}"#),
    ];
    let tab = Tab::holding_each(items);
    tab.play_daily(0, &[100]);
    tab.score_classic(1, "Ada", 100);
    assert!(!tab.try_import(BACKUP_V1, LATER));
    assert_eq!(
        (tab.daily_guesses(0), tab.troubles()),
        (vec![100], vec![Trouble::Newer])
    );
    let file = json(&tab.export());
    for (key, text) in items {
        assert_eq!(
            (&*tab.stored()[key], &file["saves"][key]),
            (text, &json(text))
        );
    }
}

#[test]
fn an_export_from_damaged_storage_holds_the_damage_and_can_be_imported() {
    let other = Tab::fresh();
    other.import(&Tab::holding_each([(DAILY_KEY, FIRST), ("guessPrice.unknown", "5")]).export());
    assert_eq!(
        (other.daily_guesses(0), set_aside(&other)),
        (vec![100], vec![FIRST.to_owned()])
    );
}

/// Works out what the pages do from a save, where a wild number could overflow.
fn derive_everything(tab: &Tab) {
    let history = tab.history(0);
    awards::progress(tab, SAVES, &history);
    accuracy_by_week(&history, 0);
    tab.unfinished(0);
    tab.daily_statistics(0);
    for game in SAVES {
        (game.best)(tab, &history, Locale::of(Language::English));
    }
}

#[test]
fn any_text_under_any_key_is_read_or_set_aside_and_never_lost() {
    let mut dice = Dice::new(4);
    let lines = EVERY_FIXTURE.into_iter().flat_map(str::lines);
    for (key, sound) in lines.filter_map(|line| line.split_once('\t')) {
        for turn in 0..80 {
            let text = if turn < 15 {
                arbitrary(&mut dice, JSON_PIECES)
            } else {
                mutated(&mut dice, sound)
            };
            let tab = Tab::fresh();
            tab.phone.set(key, Some(&text));
            let file = tab.export();
            match tab.troubles()[..] {
                [Trouble::Damaged] => assert!(set_aside(&tab).contains(&text), "{key}: {text}"),
                _ => assert_eq!(tab.stored()[key], text),
            }
            let is_newer = tab.troubles() == [Trouble::Newer];
            assert_eq!(
                Tab::fresh().plan(&file, 0).is_err(),
                is_newer,
                "{key}: {text}"
            );
            let reloaded = tab.reopened();
            derive_everything(&reloaded);
            reloaded.export();
            assert!(
                !reloaded.troubles().contains(&Trouble::Damaged),
                "{key}: {text}"
            );
        }
    }
}
