//! What is left unfinished, and what a launch resumes.

use super::play::*;

const DAILY: Route = Route::Daily(Some(Uk), Date::TODAY);

fn note_played(tab: &Tab, game: &Route, today: i32) {
    tab.write(|writer| launch::note_played(writer, game, day(today)));
}

fn resumed(tab: &Tab, today: i32) -> Option<Route> {
    launch::played_on(tab, day(today)).filter(|game| tab.unfinished(today).contains(game))
}

#[test]
fn a_player_is_new_until_the_first_guess_and_release_1s_is_not() {
    let tab = Tab::fresh();
    tab.deal_classic(1);
    assert_eq!(
        (launch::has_played(&tab), tab.unfinished(5)),
        (false, vec![])
    );
    note_played(&tab, &Route::Classic, 5);
    assert!(launch::has_played(&tab));
    assert!(launch::has_played(&Tab::holding(
        STORAGE_V1.lines().next().unwrap()
    )));
}

#[test]
fn a_launch_resumes_only_what_was_left_unfinished_today() {
    let tab = Tab::fresh();
    tab.deal_classic(1);
    tab.play_rounds(&CLASSIC_GAME, 3, 100, 5);
    note_played(&tab, &Route::Classic, 5);
    assert_eq!(
        [resumed(&tab, 5), resumed(&tab, 6)],
        [Some(Route::Classic), None]
    );
    assert_eq!(tab.unfinished(6), [Route::Classic]);
    tab.play_rounds(&CLASSIC_GAME, 7, 100, 5);
    assert_eq!(resumed(&tab, 5), None);

    tab.play_daily(5, &[1]);
    note_played(&tab, &DAILY, 5);
    assert_eq!([resumed(&tab, 5), resumed(&tab, 6)], [Some(DAILY), None]);
    tab.play_daily(5, &[1000]);
    assert_eq!(resumed(&tab, 5), None);
    tab.set(Setting::LAST_GAME, "#/nowhere");
    assert_eq!(resumed(&tab, 5), None);
}

#[test]
fn a_launch_resumes_a_past_puzzle_and_a_challenge() {
    let tab = Tab::fresh();
    tab.guess_daily(1, 1, 5).unwrap();
    tab.play_rounds(&tab.accept(100), 1, 100, 5);
    for game in [
        Route::Daily(Some(Uk), Date::on(day(1))),
        Route::SpreeChallenge(sealed("uk/1/item-100.item-200/100")),
    ] {
        note_played(&tab, &game, 5);
        assert_eq!(resumed(&tab, 5), Some(game));
    }
}

#[test]
fn an_abandoned_daily_is_unfinished_until_it_is_lost() {
    let tab = Tab::fresh();
    tab.play_daily(5, &[1]);
    let dated = Route::Daily(Some(Uk), Date::on(day(5)));
    note_played(&tab, &dated, 6);
    assert_eq!(
        [5, 6, 7].map(|today| tab.unfinished(today)),
        [vec![DAILY], vec![dated], vec![]]
    );
}

#[test]
fn a_friends_foreign_link_chooses_no_market() {
    let tab = Tab::fresh();
    tab.play_daily(5, &[1]);
    note_played(&tab, &DAILY, 5);
    assert_eq!(
        Settings::read(&tab).market_for(Setting::DAILY_MARKET, "de-DE"),
        None
    );
}
