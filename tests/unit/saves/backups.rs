//! The app's import: a preview that is complete, and a merge that is whole or nothing.

use super::support::*;
use crate::saves::backup::{Addition, ImportFailure, Note, OpenGame, Preview, Refusal};
use crate::text::decoding::decode;

const CLASSIC: RunPlace = RunPlace::Classic;

/// Returns the preview, and holds a second import to changing nothing.
#[track_caller]
fn import(store: &Store, file: &str) -> Preview {
    let (before, preview) = (store.export(), store.preview_import(file).unwrap());
    store.import_whole(file).unwrap();
    assert_eq!(preview.changes_nothing, store.export() == before);
    assert!(store.preview_import(file).unwrap().changes_nothing);
    preview
}

#[test]
fn an_import_is_whole_or_nothing_at_any_quota() {
    let played = || {
        let (phone, store) = fresh();
        guess_daily(&store, 3, 1, 3).unwrap();
        score_classic(&store, 1, "Bo", 100);
        (phone, store)
    };
    let (roomy, store) = played();
    let used = size(&stored(&roomy));
    store.import_whole(BACKUP_V1).unwrap();
    let needed = size(&stored(&roomy));

    for quota in (used..needed).step_by(40).chain([needed - 1]) {
        let (phone, store) = played();
        let before = (stored(&phone), store.export());
        phone.quota.set(Some(quota));
        assert_eq!(
            store.import_whole(BACKUP_V1),
            Err(ImportFailure::CannotSave)
        );
        phone.quota.set(Some(needed));
        store.settle();
        assert_eq!((stored(&phone), store.export()), before);
        assert_eq!(store.import_whole(BACKUP_V1), Ok(()));
        assert_eq!(stored(&phone), stored(&roomy));
    }
}

#[test]
fn blocked_storage_or_newer_data_fails_the_whole_import() {
    for (lines, is_blocked) in [("", true), ("guessPrice.party\t{\"v\":2}", false)] {
        let (phone, store) = holding(lines);
        let before = stored(&phone);
        phone.is_blocked.set(is_blocked);
        assert_eq!(
            store.import_whole(BACKUP_V1),
            Err(ImportFailure::CannotSave)
        );
        phone.is_blocked.set(false);
        store.settle();
        assert_eq!(stored(&phone), before);
    }
}

#[test]
fn this_phones_scores_are_never_pushed_off() {
    let ((_, store), (_, other)) = (fresh(), fresh());
    (0..9).for_each(|seed| score_classic(&store, seed, "Ours", 50));
    score_classic(&other, 20, "Good", 95);
    score_classic(&other, 21, "Best", 100);
    let preview = import(&store, &other.export());
    assert_eq!(names(&store, None), [&["Best"][..], &["Ours"; 9]].concat());
    assert_eq!(preview.added, [(Addition::Scores, 1), (Addition::Games, 2)]);
    let left_out = Note::ScoreLeftOut {
        shelf: None,
        score: other.board(None).remove(1),
    };
    assert_eq!(preview.notes, [left_out]);
}

#[test]
fn an_older_answer_that_is_left_out_is_told_of() {
    let answered_on = |day| {
        let data = format!(r#"{{"v":1,"data":[[{day},"gold",201301,9000,8000]]}}"#);
        holding(&format!("guessPrice.free.tr\t{data}")).1
    };
    let (earlier, later) = (answered_on(20817), answered_on(20818));
    let preview = import(&later, &earlier.export());
    assert_eq!(preview.notes, [Note::OlderAnswersLeftOut]);
    let preview = import(&earlier, &later.export());
    assert_eq!(preview.added, [(Addition::Answers, 1)]);
    assert_eq!(preview.notes, []);
}

#[test]
fn the_language_and_theme_stay_and_every_setting_is_listed() {
    let ((_, store), (_, other)) = (fresh(), fresh());
    store.set(Setting::Name, "Ada");
    for (setting, value) in [
        (Setting::Language, "tr"),
        (Setting::Muted, "on"),
        (Setting::Name, "Bo"),
        (Setting::Theme, "dark"),
    ] {
        other.set(setting, value);
    }
    let preview = import(&store, &other.export());
    assert_eq!(
        preview.notes,
        [
            Note::SettingLeftOut(Setting::Language),
            Note::SettingTaken(Setting::Muted),
            Note::SettingLeftOut(Setting::Name),
            Note::SettingLeftOut(Setting::Theme),
        ]
    );
    assert_eq!(preview.added, []);
    let settings = store.settings();
    assert_eq!(
        (settings.language(), settings.theme()),
        (None, Theme::System)
    );
    assert!(settings.is_on(Setting::Muted));
}

#[test]
fn a_game_under_way_is_listed_as_taken_or_left_out() {
    for (rounds_here, note) in [
        (0, Note::GameTaken(OpenGame::Classic)),
        (1, Note::GameLeftOut(OpenGame::Classic)),
    ] {
        let ((_, store), (_, other)) = (fresh(), fresh());
        for (store, seed, rounds) in [(&store, 1, rounds_here), (&other, 2, 4)] {
            store.deal_classic("", seed, day(0));
            play(store, &CLASSIC, rounds, 100, 0);
        }
        assert_eq!(import(&store, &other.export()).notes, [note]);
    }
}

#[test]
fn a_finished_unsaved_game_goes_on_the_board_once() {
    let ((_, store), (_, other)) = (fresh(), fresh());
    store.deal_classic("", 1, day(0));
    other.set(Setting::Name, "Ad");
    other.deal_classic("", 2, day(0));
    play(&other, &CLASSIC, 10, 100, 3);
    let note = Note::ScoreOfUnsavedGame {
        shelf: None,
        score: 1000,
    };
    assert!(import(&store, &other.export()).notes.contains(&note));
    assert_eq!(store.board(None)[0].day, day(3));

    other.name_score(&CLASSIC, "Ada", day(4));
    import(&store, &other.export());
    assert_eq!(names(&store, None), ["Ad"]);
}

#[test]
fn a_game_finished_differently_on_two_phones_counts_on_both_with_the_right_best() {
    let ((_, one), (_, other)) = (fresh(), fresh());
    one.deal_classic("", 1, day(0));
    play(&one, &CLASSIC, 5, 100, 0);
    import(&other, &one.export());
    play(&one, &CLASSIC, 5, 10, 0);
    play(&other, &CLASSIC, 5, 100, 0);
    other.name_score(&CLASSIC, "Bo", day(0));

    import(&one, &other.export());
    assert_eq!(CLASSIC.load(&one).unwrap().rounds.score(), 500);
    one.name_score(&CLASSIC, "Ada", day(0));
    import(&other, &one.export());
    for store in [one, other] {
        let classic = store.history(local(0)).classic;
        assert_eq!((classic.count, classic.best), (2, Some(1000)));
        assert_eq!(names(&store, None), ["Bo", "Ada"]);
    }
}

#[test]
fn a_backups_challenges_push_none_of_this_phones_out() {
    let ((_, store), (_, other)) = (fresh(), fresh());
    (0..49).for_each(|score| _ = accept(&store, score));
    (100..103).for_each(|score| play(&other, &accept(&other, score), 1, 100, 0));
    assert_eq!(
        import(&store, &other.export()).notes,
        [
            Note::GameTaken(OpenGame::Challenge),
            Note::GameLeftOut(OpenGame::Challenge)
        ]
    );
    let links = store.unfinished_challenges();
    assert_eq!((links.len(), links[49].score), (50, 0));
}

#[test]
fn a_backup_is_found_in_the_text_around_it() {
    let file = holding(STORAGE_V1).1.export();
    let characters: Vec<char> = file.chars().collect();
    let lines: Vec<String> = characters.chunks(70).map(String::from_iter).collect();
    let unmarked_utf16: Vec<u8> = file.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let imported = |text: &str| {
        let (phone, store) = fresh();
        store.import_whole(text).map(|()| stored(&phone))
    };
    let expected = imported(&file).unwrap();
    for text in [
        format!("{file}\n\n-- \nSent from my \"phone {{:"),
        format!("[25/12/2026, 09:41] Ada: my 5\" {{backup}} {{\"x\"}}: {file} 👍"),
        format!("```json\n{file}\n```"),
        format!("Ada wrote:\r\n> {}\r\n", lines.join("\r\n> ")),
        format!("{file}\n{file}"),
        file.replace(
            r#""app":"guess-the-price","v":1"#,
            r#""v":1,"app":"guess-the-price""#,
        ),
        decode(&unmarked_utf16, None),
    ] {
        assert_eq!(imported(&text).as_ref(), Ok(&expected), "{text}");
    }

    let ended_early = file.replace(r#","guessPrice.party""#, r#"}},"guessPrice.party""#);
    let cut_short = format!("Here: {}\nBye", lines[..5].concat());
    let nested = format!(
        r#"{{"app":"guess-the-price","v":{}"#,
        "{\"app\":".repeat(100_000)
    );
    for text in [ended_early, cut_short, nested] {
        assert_eq!(
            imported(&text),
            Err(ImportFailure::Refused(Refusal::Damaged))
        );
    }
}

#[test]
fn two_backups_in_one_text_are_both_added() {
    let files = [(1, "Ada"), (2, "Bo")].map(|(seed, name)| {
        let (_, store) = fresh();
        score_classic(&store, seed, name, 100);
        store.export()
    });
    let (_, store) = fresh();
    import(&store, &files.join("\nAnd the other phone's:\n"));
    assert_eq!(names(&store, None), ["Ada", "Bo"]);
}
