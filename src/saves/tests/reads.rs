//! What the app's store asks of storage, and when a view reads again.

use super::support::*;

fn remembering(phone: &Phone) -> Store {
    Store::remembering(phone.clone())
}

/// What the tabs, a game and its streak read.
fn view(store: &Store) -> (Option<Game>, usize, usize) {
    let streak = store.daily_streak(Uk, local(1)).current;
    (
        store.daily(Uk, day(1)),
        streak,
        store.answer_streak(local(1)),
    )
}

#[test]
fn storage_is_asked_once_until_it_is_said_to_have_changed() {
    let (phone, other) = fresh();
    guess_daily(&other, 1, 5, 1).unwrap();
    let store = remembering(&phone);
    phone.asked.take();

    let before = store.look(view);
    let asked = phone.asked.take();
    let times = |key: &str| asked.iter().filter(|it| it.contains(key)).count();
    assert_eq!([ALL_KEYS, "daily", "settings"].map(times), [1, 1, 1]);

    guess_daily(&other, 1, 1000, 1).unwrap();
    phone.asked.take();
    assert_eq!(store.look(view), before);
    assert!(phone.asked.take().is_empty());

    store.storage_changed();
    assert_eq!(store.look(view), view(&other));
    assert_eq!(store.look(view).1, 1);
}

#[test]
fn a_guess_asks_only_for_its_own_keys_and_the_views_then_ask_for_none() {
    let phone = Phone::default();
    let store = remembering(&phone);
    guess_daily(&store, 1, 5, 1).unwrap();
    store.look(view);
    phone.asked.take();

    store.afresh(|store| guess_daily(store, 1, 6, 1)).unwrap();
    let daily = keys::daily(Uk).in_year(day(1).year()).name;
    assert_eq!(phone.asked.take(), [&daily, "guessPrice.settings"]);
    assert_eq!(store.look(view).0.unwrap().guesses, [5, 6]);
    assert!(phone.asked.take().is_empty());
}

#[test]
fn free_play_deals_from_the_history_that_it_has_read() {
    let phone = Phone::default();
    let store = remembering(&phone);
    let deal = |store: &Store| store.deal_free_play(catalogue(Uk), None, None, 1, day(1));
    assert!(store.afresh(deal));
    phone.asked.take();
    assert!(store.afresh(deal));
    assert_eq!(phone.asked.take(), [keys::asking(Uk).name]);
}

#[test]
fn nothing_is_overwritten_before_word_of_it_has_come() {
    let (phone, other) = fresh();
    let store = remembering(&phone);
    store.look(view);

    guess_daily(&other, 1, 5, 1).unwrap();
    let game = store.afresh(|store| guess_daily(store, 1, 6, 1));
    assert_eq!(game.unwrap().guesses, [5, 6]);

    other.set(Setting::Name, "Ada");
    store.switch(Setting::Muted, true);
    assert_eq!(other.settings().get(Setting::Name), "Ada");
    assert!(other.settings().is_on(Setting::Muted));

    answer_receipt(&other, Uk, 1, 1);
    assert!(store.afresh(Store::delete_everything));
    assert!(stored(&phone).is_empty());
    assert_eq!(store.look(view), (None, 0, 0));
}

#[test]
fn a_reading_is_outdated_only_by_what_it_read() {
    type Act = fn(&Store);
    let readings: [Act; 4] = [
        |store| _ = store.daily(Uk, day(1)),
        |store| _ = store.answer_streak(local(1)),
        |store| _ = store.board(None),
        |store| _ = store.troubles(),
    ];
    let changes: [(Act, _); 6] = [
        (
            |store| _ = guess_daily(store, 1, 5, 1),
            [true, false, false, true],
        ),
        // The first answer of a year makes a key that the streak could not have read.
        (
            |store| answer_receipt(store, Uk, 1, 1),
            [false, true, false, true],
        ),
        // The date is stored already.
        (
            |store| answer_receipt(store, Uk, 1, 1),
            [false, false, false, true],
        ),
        (
            |store| score_classic(store, 1, "Ada", 90),
            [false, false, true, true],
        ),
        (|store| _ = store.delete_everything(), [true; 4]),
        (Store::storage_changed, [true; 4]),
    ];
    let store = remembering(&Phone::default());
    for (step, (change, expected)) in changes.into_iter().enumerate() {
        let sources = readings.map(|read| store.look_with_sources(read).1);
        store.afresh(change);
        let outdated = sources.map(|sources| store.is_outdated(&sources));
        assert_eq!(outdated, expected, "step {step}");
    }
}

#[test]
fn what_a_block_hid_is_read_once_it_is_lifted() {
    let (phone, other) = fresh();
    guess_daily(&other, 1, 1000, 1).unwrap();
    let store = remembering(&phone);
    phone.is_blocked.set(true);
    let (hidden, sources) = store.look_with_sources(view);
    assert_eq!(hidden, (None, 0, 0));

    phone.is_blocked.set(false);
    assert!(store.is_outdated(&sources));
    assert_eq!(store.look(view), view(&other));
}

#[test]
fn years_gone_by_are_read_ahead_once() {
    let (phone, other) = fresh();
    for puzzle in 0..400 {
        guess_daily(&other, puzzle, if puzzle == 300 { 1 } else { 1000 }, puzzle).unwrap();
    }
    let store = remembering(&phone);
    assert!(!store.has_unread_years(day(0)));
    assert!(store.has_unread_years(day(399)));
    for key in store.keys_to_read_ahead(day(399)) {
        store.read_ahead(&key, day(399));
    }
    assert!(store.keys_to_read_ahead(day(399)).is_empty());

    let streak = store.daily_streak(Uk, local(399));
    assert_eq!((streak.current, streak.best), (99, 300));
    assert_eq!(streak, store.daily_statistics(Uk, local(399)).streak);

    guess_daily(&store, 400, 5, 399).unwrap();
    assert_eq!(store.keys_to_read_ahead(day(399)).len(), 1);
}
