//! Storage that is blocked, full or emptied.

use super::play::*;

#[test]
fn play_goes_on_from_memory_and_saving_resumes() {
    for is_blocked in [true, false] {
        let tab = Tab::fresh();
        tab.deal_classic(1);
        tab.play_rounds(&CLASSIC_GAME, 2, 100, 0);
        tab.play_daily(0, &[1]);
        let before = tab.stored();

        tab.phone.fill();
        tab.phone.is_blocked.set(is_blocked);
        tab.play_rounds(&CLASSIC_GAME, 8, 100, 0);
        tab.play_daily(0, &[2]);
        tab.answer_receipt(Uk, 0, 1, 100);
        assert_eq!(
            (tab.daily_guesses(0), tab.streak(0), tab.names(None).len()),
            (vec![1, 2], 1, 1)
        );
        assert_eq!(tab.troubles(), [Trouble::CannotSave]);
        assert!(before.keys().eq(tab.stored().keys()));
        let in_memory = tab.export();

        tab.phone.make_room();
        tab.retry();
        assert_eq!(tab.troubles(), []);
        assert_eq!(json(&tab.reopened().export()), json(&in_memory));
    }
}

#[test]
fn a_game_begun_while_blocked_goes_on_and_the_older_one_waits_for_its_turn() {
    let earlier = Tab::fresh();
    earlier.deal_classic(1);
    earlier.play_rounds(&CLASSIC_GAME, 1, 100, 0);

    earlier.phone.is_blocked.set(true);
    let tab = earlier.reopened();
    tab.deal_classic(2);
    tab.play_rounds(&CLASSIC_GAME, 4, 100, 0);
    tab.phone.make_room();
    tab.retry();
    assert_eq!(
        (tab.classic_progress(), tab.troubles()),
        ((2, 4), vec![Trouble::Queued])
    );

    let tab = tab.reopened();
    tab.play_rounds(&CLASSIC_GAME, 6, 100, 0);
    tab.deal_classic(3);
    assert_eq!(tab.classic_progress(), (1, 1));
}

#[test]
fn what_was_only_dealt_while_blocked_gives_way_and_no_result_is_lost() {
    let earlier = Tab::fresh();
    earlier.deal_spree(Uk, 3, 0);
    earlier.play_rounds(&OWN_SPREE, 1, 100, 0);
    earlier.play_daily(0, &[1]);
    earlier.score_classic(1, "Bo", 50);

    earlier.phone.is_blocked.set(true);
    let tab = earlier.reopened();
    tab.deal_spree(Uk, 4, 0);
    tab.play_daily(0, &[1000]);
    tab.score_classic(2, "Ada", 100);
    tab.phone.make_room();
    tab.retry();
    for tab in [tab.reopened(), tab] {
        assert_eq!(OWN_SPREE.load(&tab).unwrap().id, 3);
        assert_eq!(tab.daily_guesses(0), [1000]);
        assert_eq!(tab.names(None), ["Ada", "Bo"]);
        assert_eq!(tab.troubles(), []);
    }
}

#[test]
fn a_game_left_while_blocked_goes_once_it_can() {
    let tab = Tab::fresh();
    tab.deal_spree(Uk, 3, 0);
    tab.phone.is_blocked.set(true);
    tab.leave_spree();
    assert_eq!(tab.troubles(), [Trouble::CannotSave]);
    tab.phone.make_room();
    tab.retry();
    assert_eq!(tab.stored().len(), 0);
}

#[test]
fn leaving_a_game_spares_a_newer_releases_data() {
    let tab = Tab::holding("guessPrice.spree\t{\"v\":9}");
    let before = tab.stored();
    tab.deal_spree(Uk, 1, 0);
    assert!(OWN_SPREE.load(&tab).is_some());
    tab.leave_spree();
    assert_eq!((OWN_SPREE.load(&tab), tab.stored()), (None, before));
}

#[test]
fn deleting_says_whether_it_happened() {
    let tab = Tab::holding(STORAGE_V1);
    let before = (tab.stored(), tab.names(None));
    tab.phone.is_blocked.set(true);
    assert!(!delete(&tab, BOARD_KEY));
    assert!(!delete(&tab, ""));
    assert_eq!(tab.names(None), before.1);
    tab.phone.make_room();
    tab.retry();
    assert_eq!(tab.stored(), before.0);

    assert!(delete(&tab, &boards::key(Some(Uk)).name));
    assert_eq!((tab.names(Some(Uk)), tab.names(None)), (vec![], before.1));
    assert!(delete(&tab, ""));
    assert_eq!(tab.stored().len(), 0);
}

#[test]
fn deleting_everything_also_drops_what_was_waiting() {
    let tab = Tab::fresh();
    tab.phone.fill();
    tab.play_daily(0, &[100]);
    assert!(delete(&tab, ""));
    tab.phone.make_room();
    tab.retry();
    assert_eq!((tab.stored().len(), tab.troubles()), (0, vec![]));
}

#[test]
fn other_sites_keys_are_never_touched_or_exported() {
    let tab = Tab::holding("theme\tprivate\nguessPrice\tprivate\nguessPriceX.daily\t[private");
    let before = tab.stored();
    tab.import(BACKUP_V1);
    assert!(!tab.export().contains("private"));
    delete(&tab, "");
    assert_eq!(tab.stored(), before);
}

#[test]
fn a_migration_that_finds_no_room_loses_nothing_and_is_made_later() {
    let roomy = Tab::holding(STORAGE_V1);
    let tab = Tab::fresh();
    for (key, text) in STORAGE_V1.lines().filter_map(|line| line.split_once('\t')) {
        tab.phone.set(key, Some(text));
    }
    let before = tab.stored();
    tab.phone.fill();
    let full = tab.reopened();
    assert_eq!(full.unfinished(LATER), roomy.unfinished(LATER));
    assert_eq!(full.stored(), before);
    tab.phone.make_room();
    assert_eq!(tab.reopened().stored(), roomy.stored());
}
