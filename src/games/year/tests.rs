//! Which Year in the saves. The fixture's prices are made up.

use super::rules::{Action, Game, Phase};
use super::save::{YEAR, YearIn, deal, replace_spoiled_questions};
use crate::app::games::SAVES;
use crate::catalogue::SpoilerFilter;
use crate::player::awards;
use crate::store::{Record, Refused, SavedGame};
use crate::tests::saves::play::{Tab, Us, catalogue, day, local};
use serde_json::json;

const FIXTURE: &str = include_str!("../../../tests/fixtures/saves/storage-v1-year.tsv");
const PLACE: YearIn = YearIn(Us);

fn dealt(today: i32) -> (Tab, Game) {
    let tab = Tab::fresh();
    let spoilers = tab.spoilers(Us, today);
    tab.write(|writer| deal(writer, catalogue(Us), &spoilers, 7, day(today)));
    let game = PLACE.load(&tab).unwrap();
    (tab, game)
}

#[test]
fn a_stored_game_opens_whole_and_travels_in_a_backup() {
    let tab = Tab::holding(FIXTURE);
    let game = PLACE.load(&tab).unwrap();
    assert_eq!(
        (game.index(), game.score(), tab.history(0).played(YEAR)),
        (1, 170, vec![355])
    );
    assert_eq!(awards::to_award(&tab, SAVES, local(0))[0].code, "year-350");
    tab.assert_travels_whole();
}

#[test]
fn a_game_that_could_not_have_been_played_is_refused() {
    let sound = PLACE.load(&Tab::holding(FIXTURE)).unwrap().write();
    for (cell, value) in [
        (1, json!(i32::MIN)),
        (2, json!(2000)),
        (3, json!([])),
        (4, json!([1990, 3000])),
        (5, json!(0)),
        (5, json!(3)),
    ] {
        let mut damaged = sound.clone();
        damaged[cell] = value;
        assert_eq!(Game::read(&damaged), None, "{damaged}");
    }
}

#[test]
fn the_last_answer_counts_the_game_once_and_no_answer_gets_a_second_try() {
    let (tab, mut game) = dealt(3);
    while let Phase::Asking(question) = game.phase() {
        let guess = Action::Guess(question.period.year());
        let answered = tab.play(&PLACE, &game, guess, 3).unwrap();
        assert_eq!(tab.play(&PLACE, &game, guess, 3), Err(Refused::Stale));
        game = tab.play(&PLACE, &answered, Action::Next, 4).unwrap();
    }
    assert_eq!(tab.history(4).played(YEAR), [500]);
}

#[test]
fn a_question_that_becomes_a_secret_overnight_is_swapped_and_the_score_stays() {
    let (tab, game) = dealt(0);
    let mut game = tab
        .play(
            &PLACE,
            &game,
            Action::Guess(game.questions()[0].period.year()),
            0,
        )
        .unwrap();
    game = tab.play(&PLACE, &game, Action::Next, 0).unwrap();
    for today in 1..20 {
        let secret = game.questions()[game.index()].clone();
        let spoilers = SpoilerFilter::new(catalogue(Us), std::slice::from_ref(&secret));
        tab.write(|writer| {
            replace_spoiled_questions(writer, catalogue(Us), &spoilers, 8, day(today))
        });
        game = PLACE.load(&tab).unwrap();
        assert_ne!(game.questions()[game.index()].product, secret.product);
        assert_eq!((game.id, game.score(), game.index()), (7, 100, 1));
    }
}
