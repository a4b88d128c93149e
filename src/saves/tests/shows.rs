//! Party's show, as it is dealt and kept. The fixture's prices are made up.

use super::support::*;
use crate::catalogue::Part;
use crate::catalogue::tests::real;
use crate::game::money::Currency;
use crate::game::party;
use crate::game::quiz::{Item, Quiz};
use crate::game::show::{self, Mode, Phase, Player};

const SHOW: &str = include_str!("../../../tests/fixtures/saves/storage-v1-show.tsv");

fn booking(store: &Store, market: Market) -> Booking {
    store.booking(real(market), &|seat| format!("P{seat}"))
}

fn questions(staged: &Staged) -> Vec<Question> {
    let rounds = staged.show.rounds().iter();
    rounds.flat_map(|round| round.questions.clone()).collect()
}

fn finish(store: &Store) -> Staged {
    let mut staged = ShowStage.load(store).unwrap();
    loop {
        let action = match staged.show.phase() {
            Phase::Podium => return staged,
            Phase::Turn { player } => show::Action::Guess(100 + player as i64),
            _ => show::Action::Next,
        };
        let seen = staged;
        staged = ShowStage.play(store, &seen, action, local(0)).unwrap();
        let again = ShowStage.play(store, &seen, action, local(0));
        assert_eq!(again, Err(Refused::Stale));
    }
}

#[test]
fn a_saved_show_opens_whole_and_travels_in_a_backup() {
    let (phone, store) = holding(SHOW);
    let staged = ShowStage.load(&store).unwrap();
    assert_eq!(
        (staged.part, staged.show.phase()),
        (Part::Family, Phase::Reveal)
    );
    assert_eq!(staged.show.winners(), [1]);
    assert_eq!(store.settings().cast(), staged.show.rules().players);
    assert_eq!(store.settings().show_mode(), Mode::Open);
    assert!(SHOW.contains(&staged.write().to_string()));

    let (other_phone, other) = fresh();
    other.import_whole(&store.export()).unwrap();
    assert_eq!(stored(&other_phone), stored(&phone));
    assert_eq!(store.troubles(), []);
}

#[test]
fn every_deck_fills_a_long_show_keeps_secrets_and_repeats_nothing_in_a_rematch() {
    for market in Market::SHELVES {
        let catalogue = real(market);
        let parts = catalogue.show_parts();
        assert!(parts.contains(&Part::Family), "{market:?}");
        for (part, seed) in parts.into_iter().zip(0..) {
            let (_, store) = fresh();
            store.switch(Setting::LongParty, true);
            store.set(Setting::PartyDeck, part.code());
            let today = day(seed as i32 * 17);
            let gate = store.gate(catalogue, today);
            let mut booking = booking(&store, market);
            for game in 0..4 {
                let case = format!("{market:?} {part:?} game {game}");
                assert!(store.deal_show(&booking, seed + game, today), "{case}");
                let staged = ShowStage.load(&store).unwrap();
                let is_large = matches!(part, Part::Whole | Part::Family);
                if game == 0 || is_large {
                    assert_eq!(staged.show.rounds().len(), 10, "{case}");
                }
                for question in questions(&staged) {
                    let product = catalogue.product(&question.product).unwrap();
                    assert!(!gate.hides(product.id), "{case}");
                    assert!(!booking.last.contains(&question.product), "{case}");
                    // The smallest family deck lasts three long shows.
                    let may_come_round = !is_large || game == 3;
                    assert!(
                        may_come_round || !booking.earlier.contains(&question.product),
                        "{case}"
                    );
                    assert!(match part {
                        Part::Whole => true,
                        Part::Aisle(aisle) => product.category == aisle,
                        Part::Family => product.is_family,
                        Part::History => catalogue.is_in_free_play(&question),
                    });
                }
                booking = Booking::rematch(&staged, booking.deck);
            }
        }
    }
}

#[test]
fn a_quiz_is_played_whole_and_counted_without_its_prices() {
    let item = |price| Item {
        name: format!("Thing {price}"),
        price,
        size: String::new(),
        picture: String::new(),
    };
    let quiz = Quiz::new(
        "Ours",
        Currency::Dollar,
        (101..116).rev().map(item).collect(),
    )
    .unwrap();
    let (_, store) = fresh();
    store.choose_show_deck(quiz.code());
    assert!(store.deal_show(&booking(&store, Uk), 1, day(0)));
    assert!(!store.make_way_for_a_show());
    let staged = finish(&store);
    assert!(questions(&staged).into_iter().eq(quiz.questions()));
    let history = store.history(local(0));
    assert_eq!((history.parties, history.party_rounds), (1, 13));
    assert_eq!(history.guesses, []);

    assert!(!store.deal_show(&Booking::rematch(&staged, Deck::Quiz(quiz)), 2, day(0)));
    assert_eq!(ShowStage.load(&store), Some(staged));
    assert!(store.make_way_for_a_show());
}

#[test]
fn release_1s_party_finishes_under_its_rules_and_its_rematch_is_a_show() {
    let (_, store) = holding(STORAGE_V1);
    let mut party = PartyTable.load(&store).unwrap();
    for action in [
        party::Action::Guess(401),
        party::Action::Next,
        party::Action::Next,
    ] {
        party = PartyTable.play(&store, &party, action, local(0)).unwrap();
    }
    assert_eq!(
        (party.standings()[0].player, party.standings()[0].wins),
        (1, 2)
    );

    let rematch = Booking::after_party(&party, Deck::Shelf(real(Market::Us)));
    assert!(store.deal_show(&rematch, 1, day(0)));
    assert_eq!(PartyTable.load(&store), None);
    let show = ShowStage.load(&store).unwrap().show;
    assert_eq!(
        (show.name(1), show.rules().without_going_over),
        ("Bo", true)
    );
}

#[test]
fn the_set_up_falls_back_on_the_whole_shelf() {
    let (_, store) = fresh();
    for choice in ["then", "fees", "own.7", "own.x", "sent.!", "?"] {
        store.set(Setting::PartyDeck, choice);
        let whole = (Deck::Shelf(real(Market::Es)), Part::Whole);
        assert_eq!(store.show_deck(real(Market::Es)), whole, "{choice}");
    }
    let player = |seat: usize| Player {
        name: seat.to_string(),
        is_child: seat == 11,
    };
    let cast: Vec<Player> = (0..12).map(player).collect();
    store.set_cast(&cast);
    assert_eq!(booking(&store, Uk).rules.players, cast);
}
