//! What the store asks of storage, and when a view reads again.

use super::play::*;
use crate::app::games::SAVES;
use crate::games::then;
use std::rc::Rc;

#[test]
fn a_key_is_read_once_until_storage_is_said_to_have_changed() {
    let other = Tab::fresh();
    other.play_daily(1, &[5]);
    let tab = other.reopened();
    let view = || {
        DailyOn {
            market: Uk,
            day: day(1),
        }
        .load(&tab.store)
        .unwrap()
        .guesses
    };
    tab.phone.asked.take();
    assert_eq!([view(), view()], [[5], [5]]);
    assert_eq!(tab.phone.asked.take(), [DAILY_KEY]);

    other.play_daily(1, &[6]);
    assert_eq!(view(), [5]);
    tab.store.storage_changed();
    assert_eq!(view(), [5, 6]);
}

#[test]
fn a_guess_asks_only_for_its_own_keys_and_the_views_then_ask_for_none() {
    let tab = Tab::fresh();
    tab.play_daily(1, &[5]);
    tab.history(1);
    tab.phone.asked.take();
    tab.play_daily(1, &[6]);
    assert_eq!(tab.phone.asked.take(), [DAILY_KEY, "guessPrice.settings"]);
    tab.history(1);
    assert_eq!(tab.daily_guesses(1), [5, 6]);
    assert!(tab.phone.asked.take().is_empty());
}

#[test]
fn a_start_with_nothing_to_migrate_reads_no_puzzle_and_writes_nothing() {
    let tab = Tab::holding(STORAGE_V1);
    let before = tab.stored();
    tab.phone.asked.take();
    tab.reopened();
    let asked = tab.phone.asked.take().join(" ");
    assert!(
        !asked.contains("daily") && !asked.contains("receipt"),
        "{asked}"
    );
    assert_eq!(tab.stored(), before);
}

#[test]
fn a_read_never_writes_even_where_it_finds_damage() {
    let tab = Tab::holding(&format!("{BOARD_KEY}\trubbish"));
    let before = tab.stored();
    assert_eq!(tab.names(None), [""; 0]);
    assert_eq!(
        (tab.troubles(), tab.stored()),
        (vec![Trouble::Damaged], before)
    );
    assert!(tab.has_untried_changes());
    tab.phone.fill();
    tab.retry();
    // Or the app would write again and again.
    assert!(!tab.has_untried_changes());
}

#[test]
fn a_reading_is_outdated_only_by_what_it_read() {
    let readings: [fn(&Store); 3] = [
        |store| {
            _ = DailyOn {
                market: Uk,
                day: day(1),
            }
            .load(store)
        },
        |store| _ = PlayedDays::read(store, &[then::save::PUZZLE], local(1)),
        |store| _ = boards::board(store, None),
    ];
    type Change = fn(&Tab);
    let changes: [(Change, _); 6] = [
        (|tab| tab.play_daily(1, &[5]), [true, false, false]),
        // The first answer of a year makes a key that the streak could not have read.
        (
            |tab| tab.answer_receipt(Uk, 1, 1, 100),
            [false, true, false],
        ),
        // The date is stored already.
        (|tab| tab.answer_receipt(Uk, 1, 1, 100), [false; 3]),
        (|tab| tab.score_classic(1, "Ada", 90), [false, false, true]),
        (|tab| _ = delete(tab, ""), [true; 3]),
        (|tab| tab.storage_changed(), [true; 3]),
    ];
    let tab = Tab::fresh();
    for (step, (change, expected)) in changes.into_iter().enumerate() {
        let dependencies = readings.map(|read| tab.track(read).1);
        change(&tab);
        assert_eq!(
            dependencies.map(|read| tab.is_outdated(&read)),
            expected,
            "step {step}"
        );
    }
}

#[test]
fn what_a_block_hid_is_read_once_it_is_lifted() {
    let other = Tab::fresh();
    other.play_daily(1, &[1000]);
    other.phone.is_blocked.set(true);
    let tab = other.reopened();
    let (hidden, dependencies) = tab.track(|_| tab.daily_guesses(1));
    assert!(hidden.is_empty());

    tab.phone.make_room();
    tab.retry();
    assert!(tab.is_outdated(&dependencies));
    assert_eq!(tab.daily_guesses(1), [1000]);
}

#[test]
fn a_guess_has_only_its_own_keys_summaries_worked_out_again() {
    let tab = Tab::holding(STORAGE_V1);
    let families = all_key_families(SAVES);
    let summaries = || {
        let keys = summarised_keys(&tab, &families).into_iter();
        Vec::from_iter(keys.filter_map(|(family, name)| family.summaries(&tab, &name)))
    };
    let before = summaries();
    tab.play_daily(LATER, &[1000]);
    let after = summaries();
    let changed = before
        .iter()
        .zip(&after)
        .filter(|(old, new)| !Rc::ptr_eq(old, new));
    assert_eq!((changed.count(), after.len()), (1, before.len()));
}
