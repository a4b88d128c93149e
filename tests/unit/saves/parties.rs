//! A party, as it is dealt and kept.

use super::play::*;
use super::quizzes::quiz_of;
use crate::games::party::deal::PartySetup;
use crate::games::party::rules::party::{self, Phase, Player};
use crate::games::party::save::{CurrentParty, LONG_PARTY, PARTY, SavedParty};
use crate::games::party::setup::{self, ChosenDeck, chosen_deck};
use crate::games::quiz::rules::Edit;
use crate::games::quiz::save::{add, edit};
use crate::player::quizzes::{Draft, PartyQuiz};

fn long_party(tab: &Tab, part: PartyDeck) -> PartySetup {
    PartySetup::new(
        setup::rules(&Settings::read(tab), &|seat| format!("P{seat}")),
        part,
        LONG_PARTY,
    )
}

fn questions(saved: &SavedParty) -> Vec<Question> {
    saved
        .party
        .rounds()
        .iter()
        .flat_map(|round| round.questions.clone())
        .collect()
}

/// Holds each move to being taken once.
fn finish(tab: &Tab) -> SavedParty {
    let mut saved = CurrentParty.load(tab).unwrap();
    loop {
        let action = match saved.party.phase() {
            Phase::Podium => return saved,
            Phase::Turn { player } => party::Action::Guess(100 + player as i64),
            _ => party::Action::Next,
        };
        let seen = saved;
        saved = tab.play(&CurrentParty, &seen, action, 0).unwrap();
        assert_eq!(
            tab.reopened().play(&CurrentParty, &seen, action, 0),
            Err(Refused::Stale)
        );
    }
}

#[test]
fn every_deck_fills_a_long_party_keeps_secrets_and_repeats_nothing_in_a_rematch() {
    for market in Market::SHELVES {
        let (catalogue, tab) = (catalogue(market), Tab::fresh());
        let parts = catalogue.party_decks();
        assert!(parts.contains(&PartyDeck::Family), "{market:?}");
        for (part, seed) in parts.into_iter().zip(0..) {
            let today = seed as i32 * 17;
            let spoilers = tab.spoilers(market, today);
            let (mut setup, mut played) = (long_party(&tab, part), Vec::<Vec<Question>>::new());
            for game in 0..4 {
                let case = format!("{market:?} {part:?} game {game}");
                let saved = setup
                    .deal(&tab, catalogue, &spoilers, seed + game, day(today))
                    .expect(&case);
                let is_large = matches!(part, PartyDeck::Whole | PartyDeck::Family);
                if game == 0 || is_large {
                    assert_eq!(saved.party.rounds().len(), 10, "{case}");
                }
                // The smallest family deck lasts three long parties.
                let remembered = if is_large && game < 3 { 3 } else { 1 };
                for question in questions(&saved) {
                    let product = catalogue.product(&question.product).unwrap();
                    assert!(!spoilers.hides(product.id), "{case}");
                    assert!(
                        played
                            .iter()
                            .rev()
                            .take(remembered)
                            .flatten()
                            .all(|it| it.product != product.id),
                        "{case}"
                    );
                    assert!(match part {
                        PartyDeck::Whole => true,
                        PartyDeck::Aisle(aisle) => product.category == aisle,
                        PartyDeck::Family => product.is_family,
                        PartyDeck::History => catalogue.is_in_free_play(&question),
                    });
                }
                played.push(questions(&saved));
                setup = PartySetup::rematch(&saved);
            }
        }
    }
}

#[test]
fn a_quiz_is_played_whole_and_counted_once_without_its_prices() {
    let (quiz, tab) = (quiz_of(15), Tab::fresh());
    let saved = long_party(&tab, PartyDeck::Whole)
        .deal_quiz(&quiz, false, 1)
        .unwrap();
    tab.write(|writer| writer.put(&CurrentParty.key(), &saved));
    assert!(!tab.write(|writer| CurrentParty.clear_if_idle(writer)));
    assert!(questions(&finish(&tab)).into_iter().eq(quiz.questions()));
    let history = tab.history(0);
    assert_eq!(history.played(PARTY), [15]);
    assert!(history.all().all(|summary| summary.guesses.is_empty()));
    assert!(tab.write(|writer| CurrentParty.clear_if_idle(writer)));
}

#[test]
fn release_1s_party_finishes_with_no_showcase_and_its_rematch_has_one() {
    let tab = Tab::holding(STORAGE_V1);
    let saved = finish(&tab);
    assert_eq!(
        (
            saved.party.rounds().len(),
            saved.party.scoresheet().winners()
        ),
        (2, vec![1])
    );
    assert!(!saved.party.round().is_showcase());

    let rematch =
        PartySetup::rematch(&saved).deal(&tab, catalogue(Us), &SpoilerFilter::default(), 1, day(0));
    let party = rematch.unwrap().party;
    assert_eq!(
        (party.name(1), party.rules().without_going_over),
        ("Bo", true)
    );
    assert!(party.rounds().last().unwrap().is_showcase());
}

#[test]
fn the_set_up_follows_an_edit_of_its_quiz_and_says_when_that_is_unfinished() {
    let tab = Tab::fresh();
    let draft = Draft::of(&quiz_of(3)).with_id(7);
    tab.write(|writer| add(writer, &draft, 7));
    tab.set(PartyQuiz::SETTING, &PartyQuiz::Own(7).code());
    assert_eq!(chosen_deck(&tab, &[]), ChosenDeck::Quiz(quiz_of(3)));
    tab.write(|writer| edit(writer, &draft, Some(Edit::Remove(0))));
    assert!(matches!(chosen_deck(&tab, &[]), ChosenDeck::Unfinished(_)));
}

#[test]
fn a_deck_that_is_gone_gives_the_whole_shelf() {
    let tab = Tab::fresh();
    for choice in ["then", "fees", "own.7", "own.x", "sent.!", "?"] {
        tab.set(PartyQuiz::SETTING, choice);
        let chosen = chosen_deck(&tab, &catalogue(Market::Es).party_decks());
        assert_eq!(chosen, ChosenDeck::Part(PartyDeck::Whole), "{choice}");
    }
}

#[test]
fn two_to_twelve_players_are_kept_for_next_time() {
    let tab = Tab::fresh();
    assert_eq!(
        setup::players(&Settings::read(&tab)),
        [Player::default(), Player::default()]
    );
    let player = |seat: usize, gap| Player {
        name: format!("A{gap}{seat}"),
        is_child: seat == 11,
    };
    tab.write(|writer| {
        setup::set_players(
            writer,
            &Vec::from_iter((0..15).map(|seat| player(seat, '\n'))),
        )
    });
    assert_eq!(
        setup::players(&Settings::read(&tab)),
        Vec::from_iter((0..12).map(|seat| player(seat, ' ')))
    );
}
