//! No score is dropped, and what is said of one is true.

use super::play::*;
use crate::games::then::save::RECEIPT;

#[test]
fn a_score_is_on_its_board_from_the_last_guess_under_the_last_name_typed() {
    let tab = Tab::fresh();
    tab.deal_classic(1);
    tab.play_rounds(&CLASSIC_GAME, 9, 100, 115);
    tab.name_score(&CLASSIC_GAME, "Early");
    assert_eq!(tab.names(None), [""; 0]);
    tab.play_rounds(&CLASSIC_GAME, 1, 100, 115);
    let expected = r#"[{"name": "", "score": 1000, "accuracy": 100.0, "date": "2026-12-25"}]"#;
    assert_eq!(json(&tab.stored()[BOARD_KEY]), json(expected));

    tab.set(Setting::NAME, " Bo ");
    tab.deal_spree(Uk, 2, 0);
    tab.play_rounds(&OWN_SPREE, 10, 200, 0);
    tab.leave_spree();
    assert_eq!(
        (tab.names(Some(Uk)), tab.names(None).len()),
        (vec!["Bo".to_owned()], 1)
    );
    assert_eq!(answers::seen(&tab, Uk).len(), 10);
}

#[test]
fn a_score_is_named_once_from_any_tab() {
    let tab = Tab::fresh();
    tab.score_classic(1, "Aad", 100);
    for tab in [&tab, &tab.reopened(), &tab] {
        tab.name_score(&CLASSIC_GAME, "Ada");
    }
    assert_eq!(
        (tab.names(None), tab.history(0).tally(CLASSIC).count),
        (vec!["Ada".to_owned()], 1)
    );
    tab.score_classic(2, "Ada", 100);
    assert_eq!(tab.names(None), ["Ada", "Ada"]);
}

#[test]
fn a_corrected_name_keeps_its_place_also_when_it_has_to_wait() {
    for is_blocked in [false, true] {
        let tab = Tab::fresh();
        let challenge = tab.accept(1);
        for (place, name, percent) in [(&challenge, "Aad", 100), (&tab.accept(2), "Bo", 90)] {
            tab.play_rounds(place, 2, percent, 0);
            tab.name_score(place, name);
        }
        tab.phone.is_blocked.set(is_blocked);
        tab.name_score(&challenge, "Adda");
        tab.name_score(&challenge, "Ada");
        tab.phone.make_room();
        let other = tab.reopened();
        let third = other.accept(3);
        other.play_rounds(&third, 2, 50, 0);
        other.name_score(&third, "Cem");
        tab.retry();
        assert_eq!(other.names(Some(Uk)), ["Ada", "Bo", "Cem"]);
    }
}

#[test]
fn a_score_is_on_the_board_only_while_the_board_holds_it() {
    let tab = Tab::fresh();
    let listed = |place: &RunPlace| place.load(&tab).unwrap().listed_score(&tab).is_some();
    let places = Vec::from_iter((0..=11).map(|score| tab.accept(score)));
    tab.play_rounds(&places[0], 2, 50, 0);
    assert!(listed(&places[0]));
    places[1..]
        .iter()
        .for_each(|place| tab.play_rounds(place, 2, 100, 0));
    assert!(!listed(&places[0]));
    assert_eq!(
        places[11].load(&tab).unwrap().status,
        BoardStatus::MissedTheTen
    );
    assert_eq!(tab.names(Some(Uk)).len(), 10);

    tab.score_classic(1, "Ada", 100);
    delete(&tab, BOARD_KEY);
    tab.name_score(&CLASSIC_GAME, "Again");
    assert_eq!((listed(&CLASSIC_GAME), tab.names(None)), (false, vec![]));
}

#[test]
fn the_newest_line_is_that_of_the_last_game_finished() {
    let tab = Tab::fresh();
    for (seed, percent, place) in [(1, 90, 0), (2, 100, 0), (3, 100, 1), (4, 10, 3)] {
        tab.score_classic(seed, "Ada", percent);
        assert_eq!(boards::newest_place(&tab, None), Some(place));
    }
    assert_eq!(boards::newest_place(&tab, Some(Uk)), None);
}

#[test]
fn a_best_outlasts_a_cleared_board() {
    let tab = Tab::fresh();
    for (seed, percent, best) in [
        (1, 115, Best::First(200)),
        (2, 105, Best::New { beaten: 200 }),
        (3, 105, Best::Stands(500)),
        (4, 100, Best::New { beaten: 500 }),
    ] {
        delete(&tab, BOARD_KEY);
        tab.score_classic(seed, "Ada", percent);
        let score = CLASSIC_GAME.load(&tab).unwrap().rounds.score();
        assert_eq!(tab.history(0).best_beside(CLASSIC, None, score), best);
    }
    for (puzzle, best) in [(0, Best::First(500)), (1, Best::Stands(500))] {
        tab.answer_receipt(Tr, puzzle, 5, 100);
        assert_eq!(tab.history(1).best_beside(RECEIPT, Some(Tr), 500), best);
    }
}

#[test]
fn each_shelf_has_its_own_best() {
    let tab = Tab::fresh();
    tab.deal_spree(Uk, 1, 0);
    tab.play_rounds(&OWN_SPREE, 10, 100, 0);
    let history = tab.history(0);
    assert_eq!(
        [Some(Uk), Some(Market::Es), None].map(|market| history.best(SPREE, market)),
        [Some(1000), None, Some(1000)]
    );
}

#[test]
fn the_history_adds_up_every_game() {
    let history = Tab::holding(STORAGE_V1).history(LATER + 1);
    let tally = |count, average, best| Tally {
        count,
        average: Some(average),
        best: Some(best),
    };
    assert_eq!(
        [history.tally(CLASSIC), history.tally(SPREE)],
        [tally(2, 285, 450), tally(1, 152, 152)]
    );
    assert_eq!(
        (history.tally(RECEIPT).count, history.tally(RECEIPT).best),
        (0, None)
    );
    assert_eq!(
        [Tr, Uk].map(|market| history.guesses_in(market).len()),
        [4, 6]
    );
}
