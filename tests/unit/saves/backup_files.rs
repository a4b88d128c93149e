//! Finds a backup in whatever a player brings, or says why not.

use super::play::*;
use crate::text::decoding;

#[test]
fn a_backup_survives_mail_chats_and_editors() {
    let file = Tab::holding(STORAGE_V1).export();
    let pretty = serde_json::to_string_pretty(&json(&file)).unwrap();
    let characters: Vec<char> = file.chars().collect();
    let wrapped = |width, ending| {
        Vec::from_iter(characters.chunks(width).map(String::from_iter)).join(ending)
    };
    let marked = format!("\u{feff}{file}\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let imported = |text: &str| {
        let tab = Tab::fresh();
        tab.import(text);
        tab.stored()
    };
    let expected = imported(&file);
    let texts = [
        marked.clone(),
        format!("\n\t {file}\u{a0}\n\n"),
        pretty.replace('\n', "\r\n").replace("  ", "\u{a0}\t"),
        wrapped(72, "\r\n"),
        wrapped(1, " \r\n  "),
        file.replace(' ', "\r\n"),
        format!("{file}\n\n-- \nSent from my \"phone {{:"),
        format!("[25/12/2026, 09:41] Ada: my 5\" {{backup}} {{\"x\"}}: {file} 👍"),
        format!("```json\n{file}\n```"),
        format!("Ada wrote:\r\n> {}\r\n", wrapped(70, "\r\n> ")),
        format!("{file}\n{file}"),
        file.replace(
            r#""app":"guess-the-price","v":1"#,
            r#""v":1,"app":"guess-the-price""#,
        ),
    ];
    let encoded: [Vec<u8>; 3] = [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&file, u16::to_le_bytes),
    ];
    for (case, bytes) in texts
        .map(String::into_bytes)
        .into_iter()
        .chain(encoded)
        .enumerate()
    {
        assert_eq!(
            imported(&decoding::decode(&bytes, None)),
            expected,
            "case {case}"
        );
    }
}

#[test]
fn two_backups_in_one_text_are_both_added() {
    let files = [(1, "Ada"), (2, "Bo")].map(|(seed, name)| {
        let tab = Tab::fresh();
        tab.score_classic(seed, name, 100);
        tab.export()
    });
    let tab = Tab::fresh();
    tab.import(&files.join("\nAnd the other phone's:\n"));
    assert_eq!(tab.names(None), ["Ada", "Bo"]);
}

#[track_caller]
fn check(file: &str, fault: BackupFault) {
    assert_eq!(Tab::fresh().plan(file, 0).err(), Some(fault));
}

#[test]
fn a_wrong_or_damaged_file_is_refused() {
    check(
        &decoding::decode("\u{feff} \r\n".as_bytes(), None),
        BackupFault::Empty,
    );
    for wrong in [
        "Dear Ada",
        "product,price\ntea,1",
        "[]",
        r#"{"app":"other","v":1,"saves":{}}"#,
        &decoding::decode(b"\x89PNG\r\n\x1a\n\xff\0", None),
        &decoding::decode(b"\xff\xfe\0\xd8\x41", None),
        &"[".repeat(100_000),
    ] {
        check(wrong, BackupFault::NotABackup);
    }
    for damaged in [
        BACKUP_V1.trim_end().strip_suffix('}').unwrap(),
        &format!("Here: {}\nBye", &BACKUP_V1[..90]),
        &format!(
            r#"{{"app":"guess-the-price","v":{}"#,
            "{\"app\":".repeat(100_000)
        ),
        &backup_of([(
            DAILY_KEY.to_owned(),
            vec!["[".repeat(50_000) + &"]".repeat(50_000)],
        )]),
    ] {
        check(damaged, BackupFault::Damaged);
    }
    for (sound, spoilt, fault) in [
        (r#""v":1,"saves""#, r#""saves""#, BackupFault::Damaged),
        (r#""saves""#, r#""safes""#, BackupFault::Damaged),
        ("[301,200,0,0,350]", "[301,0]", BackupFault::Damaged),
        (
            r#""guessPrice.party""#,
            r#""guessPrice.sent":{"v":1,"data":[]}}},"guessPrice.party""#,
            BackupFault::Damaged,
        ),
        (
            "guessPrice.party\"",
            "otherSite.party\"",
            BackupFault::Damaged,
        ),
        (r#""v":1,"saves""#, r#""v":2,"saves""#, BackupFault::Newer),
        (r#"party":{"v":1"#, r#"party":{"v":2"#, BackupFault::Newer),
        (
            "guessPrice.party\"",
            "guessPrice.future\"",
            BackupFault::Newer,
        ),
    ] {
        check(&BACKUP_V1.replace(sound, spoilt), fault);
    }
}

#[test]
fn only_its_length_makes_a_file_too_large() {
    check(
        &(BACKUP_V1.to_owned() + &" ".repeat(crate::store::MAX_BYTES)),
        BackupFault::TooLarge,
    );
    let quiz = |id| {
        format!("guessPrice.quiz.{id}\t{{\"v\":1,\"data\":[[{id},\"Quiz {id}\",\"USD\",[]]]}}\n")
    };
    Tab::holding(&(1..=1001).map(quiz).collect::<String>()).assert_travels_whole();
}

/// At this size, comparing every entry with every other would hold the whole run up for minutes.
#[test]
fn a_huge_list_in_any_order_is_merged() {
    let mut entries: Vec<String> = (0..40_000)
        .map(|id| format!("[{},20697,0]", id % 39_000))
        .collect();
    Dice::new(5).shuffle(&mut entries);
    let tab = Tab::fresh();
    tab.import(&backup_of([(
        "guessPrice.finished.classic.2026".to_owned(),
        entries,
    )]));
    assert_eq!(finished::lines(&tab, CLASSIC).len(), 39_000);
}

#[test]
fn a_swollen_board_or_a_repeated_puzzle_counts_for_what_is_kept() {
    let name = "a".repeat(100);
    let score =
        |score| format!(r#"{{"name":"{name}","score":{score},"accuracy":1,"date":"2026-09-01"}}"#);
    let game = |guess| format!(r#"[20697,"tea",202601,1000,[{guess}],2,0]"#);
    let tab = Tab::fresh();
    let preview = tab.import(&backup_of([
        (boards::key(Some(Uk)).name, (0..=1000).map(score).collect()),
        (DAILY_KEY.to_owned(), (1..=1000).map(game).collect()),
    ]));
    assert_eq!(
        [Content::Dailies, Content::Scores].map(|it| preview.gains[&it].added),
        [1, 10]
    );
    assert_eq!(
        (tab.names(Some(Uk))[0].len(), tab.daily_guesses(0)),
        (24, vec![950])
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
        let tab = Tab::holding(&Vec::from_iter(STORAGE_V1.lines().skip(turn % 2 * 10)).join("\n"));
        let before = tab.stored();
        let is_a_backup = tab.plan(&file, LATER).is_ok();
        assert_eq!(tab.stored(), before, "{file}");
        if is_a_backup {
            tab.import(&file);
            let reloaded = tab.reopened();
            reloaded.export();
            assert_eq!(reloaded.troubles(), [], "{file}");
            accepted += 1;
        }
    }
    assert!(accepted > 30, "only {accepted} were backups");
}
