//! Export and Import.

use crate::support::*;
use guess_the_price::game::market::Market::Uk;
use guess_the_price::game::random::Dice;
use guess_the_price::saves::backup::{Addition, Conflict, MAX_BYTES, Refusal};
use guess_the_price::saves::keys::{self, Counted, RunSlot};
use guess_the_price::saves::{Setting, Store, Trouble};
use guess_the_price::text::decoding::decode;

/// Imports, and holds a second import to changing nothing.
#[track_caller]
fn import(store: &Store, file: &str) {
    store.import(file).unwrap();
    let (once, plan) = (store.export(), store.plan_import(file).unwrap());
    assert!(plan.changes_nothing() && plan.added == [0; 6], "{plan:?}");
    store.import(file).unwrap();
    assert_eq!(store.export(), once);
}

#[test]
fn import_shows_what_it_will_add_and_then_merges() {
    let ((memory, phone), (_, safari)) = (fresh(), fresh());
    for (store, offset, name) in [(&phone, 0, "Ada"), (&safari, 1, "Bo")] {
        guess_daily(store, offset, 1000).unwrap();
        guess_daily(store, 5, 100).unwrap();
        answer_receipt(store, offset, 100);
        score_classic(store, offset as u32, name, 1000);
        store.set(Setting::Name, name);
    }
    safari.set(Setting::Theme, "dark");
    let (file, before) = (safari.export(), stored(&memory));
    let plan = phone.plan_import(&file).unwrap();
    assert_eq!(
        (plan.added, plan.conflicts, stored(&memory)),
        ([1, 1, 0, 1, 1, 2], vec![], before)
    );

    import(&phone, &file);
    let phone = tab(&memory);
    assert_eq!(
        [0, 1, 5].map(|offset| daily_guesses(&phone, offset)),
        [[1000], [1000], [100]]
    );
    assert_eq!(
        (board_names(&phone).join(" "), phone.answer_streak(local(1))),
        ("Ada Bo".to_owned(), 2)
    );
    let settings = phone.settings();
    assert_eq!(
        [Setting::Name, Setting::Theme].map(|setting| settings.get(setting)),
        ["Ada", "dark"]
    );
}

#[test]
fn a_finished_record_wins_then_more_guesses_then_the_stored_one() {
    let rows: [(bool, &[i64], &[i64], bool); 9] = [
        (false, &[1, 2, 3], &[1000], true),
        (false, &[1000], &[1, 2, 3], false),
        (false, &[1], &[2, 3], true),
        (false, &[2, 3], &[1], false),
        (false, &[1000], &[1, 2, 3, 4, 5, 6], true),
        (false, &[1, 1000], &[2, 1000], false),
        (true, &[1, 1, 1, 1], &[2, 2, 2, 2, 2], true),
        (true, &[1, 1], &[2], false),
        (true, &[1], &[2], false),
    ];
    for (is_receipt, ours, theirs, backup_wins) in rows {
        let [store, other] = [ours, theirs].map(|guesses| {
            let (_, store) = fresh();
            for &guess in guesses {
                if is_receipt {
                    answer_receipt(&store, 0, guess)
                } else {
                    _ = guess_daily(&store, 0, guess)
                }
            }
            store
        });
        let plan = store.plan_import(&other.export()).unwrap();
        assert_eq!(
            plan.conflicts,
            [Conflict {
                is_receipt,
                market: Uk,
                day: day(0),
                backup_wins
            }]
        );
        assert_eq!((plan.added, plan.changes_nothing()), ([0; 6], !backup_wins));
        import(&store, &other.export());
        let answers = receipt(&store, 0)
            .rounds
            .answers()
            .map(|answer| answer.guess)
            .collect();
        assert_eq!(
            [daily_guesses(&store, 0), answers].concat(),
            if backup_wins { theirs } else { ours }
        );
    }
}

#[test]
fn a_backup_carries_a_game_on_but_never_ends_another() {
    // The stored game and the backup's, as (id, rounds played), and whether the backup's is taken.
    for (ours, theirs, is_taken) in [
        ((1, 2), (1, 7), true),
        ((1, 7), (1, 2), false),
        ((1, 2), (1, 10), true),
        ((1, 0), (2, 3), true),
        ((1, 1), (2, 9), false),
        ((1, 0), (2, 10), false),
    ] {
        let [store, other] = [ours, theirs].map(|(id, rounds)| {
            let (_, store) = fresh();
            start_classic(&store, id);
            play_classic(&store, rounds, 1000);
            store
        });
        import(&store, &other.export());
        let run = classic(&store);
        assert_eq!(
            (run.id, run.rounds.answered()),
            if is_taken { theirs } else { ours }
        );
    }
}

#[test]
fn an_old_backup_does_not_let_a_score_be_saved_again() {
    let (_, store) = fresh();
    start_classic(&store, 1);
    play_classic(&store, 10, 1000);
    let file = store.export();
    store.save_score(RunSlot::Classic, "Ada".to_owned(), day(0));
    start_classic(&store, 2);
    import(&store, &file);
    store.save_score(RunSlot::Classic, "Ada".to_owned(), day(0));
    assert_eq!(board_names(&store), ["Ada"]);
}

#[test]
fn boards_merge_to_the_best_ten_and_keep_true_twins() {
    let ((_, store), (_, other)) = (fresh(), fresh());
    score_classic(&store, 0, "Twin", 1000);
    (1..8).for_each(|id| score_classic(&store, id, "Ours", 950));
    (10..12).for_each(|id| score_classic(&other, id, "Twin", 1000));
    (12..16).for_each(|id| score_classic(&other, id, "Theirs", 950));
    assert_eq!(
        store.plan_import(&other.export()).unwrap().added[Addition::Scores as usize],
        2
    );
    import(&store, &other.export());
    assert_eq!(
        board_names(&store),
        [&["Twin"; 2][..], &["Ours"; 7], &["Theirs"]].concat()
    );
}

#[test]
fn a_file_survives_mail_clients_and_editors() {
    let file = holding(version_1()).1.export();
    let pretty = serde_json::to_string_pretty(&json(&file)).unwrap();
    let characters: Vec<char> = file.chars().collect();
    let wrapped = |width, ending| {
        Vec::from_iter(characters.chunks(width).map(String::from_iter)).join(ending)
    };
    let marked = format!("\u{feff}{file}\r\n");
    for (name, bytes) in [
        ("a byte-order mark", marked.clone().into_bytes()),
        ("padding", format!("\n\t {file}\u{a0}\n\n").into_bytes()),
        (
            "reformatted",
            pretty
                .replace('\n', "\r\n")
                .replace("  ", "\u{a0}\t")
                .into_bytes(),
        ),
        ("wrapped", wrapped(72, "\r\n").into_bytes()),
        (
            "wrapped everywhere, and indented",
            wrapped(1, " \r\n  ").into_bytes(),
        ),
        ("broken at spaces", file.replace(' ', "\r\n").into_bytes()),
        (
            "UTF-16 LE",
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ),
        (
            "UTF-16 BE",
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ),
    ] {
        let (_, store) = fresh();
        assert_eq!(store.import(&decode(&bytes, None)), Ok(()), "{name}");
        assert_eq!(json(&store.export()), json(&file), "{name}");
    }
}

/// A refused file must change nothing.
#[track_caller]
fn check(file: &str, refusal: Refusal) {
    let (memory, store) = fresh();
    guess_daily(&store, 0, 100).unwrap();
    let before = (stored(&memory), store.export());
    assert_eq!(store.import(file), Err(refusal));
    assert_eq!((stored(&memory), store.export()), before);
}

#[test]
fn a_wrong_or_damaged_file_is_refused() {
    check(&decode("\u{feff} \r\n".as_bytes(), None), Refusal::Empty);
    for wrong in [
        "Dear Ada",
        "product,price\ntea,1",
        "[]",
        r#"{"app":"other","v":1,"saves":{}}"#,
    ] {
        check(wrong, Refusal::NotABackup);
    }
    check(
        &decode(b"\x89PNG\r\n\x1a\n\xff\0", None),
        Refusal::NotABackup,
    );
    check(&decode(b"\xff\xfe\0\xd8\x41", None), Refusal::NotABackup);
    check(
        BACKUP_V1.trim_end().strip_suffix('}').unwrap(),
        Refusal::Damaged,
    );
    for (sound, spoilt, refusal) in [
        (r#""v":1,"saves""#, r#""saves""#, Refusal::Damaged),
        (r#""saves""#, r#""safes""#, Refusal::Damaged),
        ("[301,200,0,0,350]", "[301,0]", Refusal::Damaged),
        ("guessPrice.party\"", "otherSite.party\"", Refusal::Damaged),
        (r#""v":1,"saves""#, r#""v":2,"saves""#, Refusal::Newer),
        (r#"party":{"v":1"#, r#"party":{"v":2"#, Refusal::Newer),
        ("guessPrice.party\"", "guessPrice.future\"", Refusal::Newer),
    ] {
        check(&BACKUP_V1.replace(sound, spoilt), refusal);
    }
}

#[test]
fn an_outsize_file_is_refused() {
    check(
        &(BACKUP_V1.to_owned() + &" ".repeat(MAX_BYTES + 1 - BACKUP_V1.len())),
        Refusal::TooLarge,
    );
    check(
        &backup_of((1..=1001).map(|year| (format!("guessPrice.days.{year}"), vec![]))),
        Refusal::TooLarge,
    );
    check(&"[".repeat(100_000), Refusal::NotABackup);
    check(
        &backup_of([(
            DAILY.to_owned(),
            vec!["[".repeat(50_000) + &"]".repeat(50_000)],
        )]),
        Refusal::Damaged,
    );
}

/// At this size, comparing every entry with every other would hold the whole run up for minutes.
#[test]
fn a_huge_list_in_any_order_is_merged() {
    let mut entries: Vec<String> = (0..40_000)
        .map(|id| format!("[{},20697,0]", id % 39_000))
        .collect();
    Dice::new(5).shuffle(&mut entries);
    let file = backup_of([(keys::finished(Counted::Classic).in_year(2026).name, entries)]);
    let (_, store) = fresh();
    store.import(&file).unwrap();
    assert_eq!(
        store.all_years(&keys::finished(Counted::Classic)).len(),
        39_000
    );
}

#[test]
fn a_swollen_board_or_a_repeated_puzzle_counts_for_what_is_kept() {
    let name = "a".repeat(100);
    let score =
        |score| format!(r#"{{"name":"{name}","score":{score},"accuracy":1,"date":"2026-09-01"}}"#);
    let game = |guess| format!(r#"[20697,"tea",202601,1000,[{guess}],2,0]"#);
    let file = backup_of([
        (keys::board(Some(Uk)).name, (0..=1000).map(score).collect()),
        (DAILY.to_owned(), (1..=1000).map(game).collect()),
    ]);
    let (_, store) = fresh();
    let plan = store.plan_import(&file).unwrap();
    assert_eq!((plan.added, plan.conflicts), ([1, 0, 0, 10, 0, 0], vec![]));
    import(&store, &file);
    assert_eq!(
        (
            store.board(Some(Uk))[0].name.len(),
            daily_guesses(&store, 0)
        ),
        (24, vec![950])
    );
}

#[test]
fn an_import_into_full_storage_waits_and_says_so() {
    let (memory, store) = fresh();
    memory.is_full.set(true);
    import(&store, BACKUP_V1);
    assert_eq!(store.troubles(), [Trouble::CannotSave]);
    memory.is_full.set(false);
    store.flush();
    assert!(
        tab(&memory)
            .plan_import(BACKUP_V1)
            .unwrap()
            .changes_nothing()
    );
}

#[test]
fn arbitrary_and_mutated_text_is_refused_whole_or_imported_soundly() {
    let (mut dice, mut accepted) = (Dice::new(6), 0);
    for turn in 0..600 {
        let file = if turn < 200 {
            arbitrary(&mut dice, JSON_PIECES)
        } else {
            mutated(&mut dice, BACKUP_V1)
        };
        let (memory, store) = holding(version_1().skip(turn % 2 * 10));
        let before = stored(&memory);
        if store.import(&file).is_err() {
            assert_eq!(stored(&memory), before, "{file}");
            continue;
        }
        let reloaded = tab(&memory);
        assert!(
            reloaded.plan_import(&file).unwrap().changes_nothing(),
            "{file}"
        );
        assert_eq!(reloaded.troubles(), [], "{file}");
        accepted += 1;
    }
    assert!(accepted > 30, "only {accepted} were backups");
}
