//! Higher or Lower's saves.

use super::fixtures::HIGHER as FIXTURE;
use super::play::*;
use crate::games::higher::deal::cards::{Secrets, Stock};
use crate::games::higher::link::{HigherLink, challenge_of};
use crate::games::higher::rules::tests::{any_action, pair};
use crate::games::higher::rules::{self, Call, HigherDeck};
use crate::games::higher::save::{HigherPlace, HigherRun, best_of};

const DECK: HigherDeck = HigherDeck::Shelf(Uk);
const OWN: HigherPlace = HigherPlace::Own(DECK);

fn start(tab: &Tab, place: &HigherPlace, seed: u32) -> HigherRun {
    let game = rules::Game::new(vec![pair(3, 6)]).unwrap();
    tab.write(|writer| place.start(writer, 1, game, seed, day(0)));
    place.load(tab).unwrap()
}

/// Plays a whole run by chance, and holds each move to being stored and to counting once.
pub fn play_run(tab: &Tab, seed: u32) -> HigherRun {
    let mut dice = Dice::new(seed.into());
    let mut run = start(tab, &OWN, seed);
    while !run.game.is_lost() {
        assert_eq!(start(tab, &OWN, 99), run);
        let action = any_action(&run.game, &mut dice);
        if let Ok(moved) = tab.play(&OWN, &run, action.clone(), 0)
            && moved != run
        {
            assert!(tab.play(&OWN, &run, action, 0).is_err());
            run = moved;
        }
    }
    run
}

/// Makes `right` right calls, and then loses every life.
fn finish(tab: &Tab, place: &HigherPlace, mut right: usize) -> HigherRun {
    let mut run = start(tab, place, 1);
    while let Some(waiting) = run.game.waiting() {
        let is_higher = (waiting.answer() == Call::Higher) == (right > 0);
        let call = if is_higher { Call::Higher } else { Call::Lower };
        right = right.saturating_sub(1);
        run = tab
            .play(
                place,
                &run,
                rules::Action::Call {
                    call,
                    next: pair(3, 6),
                },
                0,
            )
            .unwrap();
        run = tab.play(place, &run, rules::Action::Next, 0).unwrap();
    }
    run
}

fn a_friends_link() -> HigherLink {
    let stock = Stock::Shelf(catalogue(Uk));
    let first = stock.dealer(1, &Secrets::default()).next(1, &[]).unwrap();
    let game = rules::Game::resume(
        vec![first.clone(), first.clone()],
        vec![first.answer()],
        false,
    )
    .unwrap();
    challenge_of(stock, 1, 1, &game).unwrap().signed("Ada")
}

#[test]
fn the_fixture_opens_whole_and_a_backup_lowers_no_best() {
    let tab = Tab::holding(FIXTURE);
    assert_eq!(
        (
            OWN.load(&tab).unwrap().game.score(),
            best_of(&tab, HigherDeck::World)
        ),
        (1, 14)
    );
    let better = Tab::holding(&FIXTURE.replace("\"world\",14", "\"world\",20"));
    better.import(&tab.export());
    assert_eq!(best_of(&better, HigherDeck::World), 20);
}

#[test]
fn every_move_is_stored_and_there_is_no_second_try() {
    let (tab, mut best) = (Tab::fresh(), 0);
    for seed in 0..20 {
        let run = play_run(&tab, seed);
        assert_eq!((run.id, run.best_of_others(&tab)), (seed, best));
        best = best.max(run.game.score());
        assert_eq!(
            (OWN.load(&tab.reopened()), best_of(&tab, DECK)),
            (Some(run), best)
        );
    }
}

#[test]
fn a_run_is_no_new_best_once_a_challenge_has_made_a_longer_one() {
    let (tab, link) = (Tab::fresh(), a_friends_link());
    start(&tab, &OWN, 1);
    finish(&tab, &HigherPlace::Challenge(link), 7);
    assert_eq!(finish(&tab, &OWN, 2).best_of_others(&tab), 7);
    assert_eq!(challenges::waiting(&tab, Stage::Finished)[0].friend, "Ada");
    assert_eq!(challenges::rivalries(&tab)[0].won, 1);
}
