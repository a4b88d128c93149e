use super::support::*;
use crate::route::{Date, Route};
use crate::saves::keys::Counted;

const DAILY: Route = Route::Daily(Some(Uk), Date::TODAY);

fn unfinished(store: &Store, today: i32) -> Vec<Route> {
    [
        store.unfinished_classic(),
        store.unfinished_puzzles(Puzzle::Daily, day(today)),
        store.unfinished_puzzles(Puzzle::Receipt, day(today)),
        store.unfinished_sprees(),
        store.unfinished_party(),
    ]
    .concat()
}

fn launch(store: &Store, today: i32) -> Route {
    store.launch_route(day(today), &unfinished(store, today))
}

#[test]
fn a_launch_is_classic_until_the_first_guess() {
    let (_, store) = fresh();
    assert_eq!(launch(&store, 5), Route::Classic);
    store.deal_classic("", 1, day(5));
    assert_eq!(unfinished(&store, 5), []);
    assert_eq!(launch(&store, 6), Route::Classic);
}

#[test]
fn a_launch_resumes_only_what_was_left_unfinished_today() {
    let (_, store) = fresh();
    store.deal_classic("", 1, day(5));
    play(&store, &RunPlace::Classic, 3, 100, 5);
    store.note_played(&Route::Classic, day(5));
    assert_eq!(launch(&store, 5), Route::Classic);
    assert_eq!(launch(&store, 6), Route::Today);
    assert_eq!(unfinished(&store, 6), [Route::Classic]);
    play(&store, &RunPlace::Classic, 7, 100, 5);
    assert_eq!(launch(&store, 5), Route::Today);

    guess_daily(&store, 5, 1, 5).unwrap();
    store.note_played(&DAILY, day(5));
    assert_eq!(launch(&store, 5), DAILY);
    assert_eq!(launch(&store, 6), Route::Today);
    guess_daily(&store, 5, 1000, 5).unwrap();
    assert_eq!(launch(&store, 5), Route::Today);
}

#[test]
fn a_launch_resumes_a_past_puzzle_and_a_challenge() {
    let (_, store) = fresh();
    let past = Route::Daily(Some(Uk), Date::on(day(1)));
    guess_daily(&store, 1, 1, 5).unwrap();
    store.note_played(&past, day(5));
    assert_eq!(launch(&store, 5), past);

    let place = accept(&store, 100);
    play(&store, &place, 1, 100, 5);
    let challenge = Route::Challenge(Ok(place.load(&store).unwrap().link().unwrap()));
    store.note_played(&challenge, day(5));
    assert_eq!(launch(&store, 5), challenge);
}

#[test]
fn a_player_of_release_1_or_a_damaged_setting_opens_today() {
    let (_, store) = holding(STORAGE_V1);
    assert_eq!(launch(&store, 500), Route::Today);
    store.set(Setting::LastGame, "#/nowhere");
    store.set(Setting::LastPlayed, &day(500).to_string());
    assert_eq!(launch(&store, 500), Route::Today);
}

#[test]
fn an_abandoned_daily_is_unfinished_until_it_is_lost() {
    let (_, store) = fresh();
    guess_daily(&store, 5, 1, 5).unwrap();
    let dated = Route::Daily(Some(Uk), Date::on(day(5)));
    store.note_played(&dated, day(6));
    assert_eq!(unfinished(&store, 5), [DAILY]);
    assert_eq!(unfinished(&store, 6), [dated]);
    assert_eq!(unfinished(&store, 7), []);
}

#[test]
fn a_puzzle_has_its_state_and_its_streak_before_it_is_played() {
    let (_, store) = fresh();
    let state = |puzzle| store.puzzle_state(puzzle, Uk, day(5));
    let waiting = || store.waiting_puzzles(day(5), |_| Some(Uk)).len();
    for past in [3, 4] {
        guess_daily(&store, past, 1000, past).unwrap();
    }
    assert_eq!(store.puzzle_streak(Puzzle::Daily, Uk, local(5)), 2);
    assert_eq!((state(Puzzle::Daily), waiting()), (PuzzleState::Waiting, 2));
    guess_daily(&store, 5, 1, 5).unwrap();
    assert_eq!(
        state(Puzzle::Daily),
        PuzzleState::Begun { made: 1, most: 6 }
    );
    guess_daily(&store, 5, 1000, 5).unwrap();
    assert_eq!(
        (state(Puzzle::Daily), waiting()),
        (PuzzleState::Won { guesses: 2 }, 1)
    );

    answer_receipt(&store, Uk, 5, 2);
    assert_eq!(
        state(Puzzle::Receipt),
        PuzzleState::Begun { made: 2, most: 5 }
    );
    assert_eq!(store.top_receipt(day(0)), None);
    answer_receipt(&store, Uk, 5, 3);
    assert_eq!(
        (state(Puzzle::Receipt), waiting()),
        (PuzzleState::Scored(500), 0)
    );
    assert_eq!(store.top_receipt(day(0)), Some(500));
}

#[test]
fn a_best_needs_no_saved_name() {
    let (_, store) = fresh();
    assert_eq!(store.top_score(Counted::Classic), None);
    store.deal_classic("", 1, day(0));
    play(&store, &RunPlace::Classic, 10, 100, 0);
    assert_eq!(store.top_score(Counted::Classic), Some(1000));
    assert_eq!(store.top_score(Counted::Spree), None);
}
