//! Duels between phones.

use super::fixtures::DUELS;
use super::play::*;
use crate::games::spree::duel::DuelPlace;
use crate::player::challenges::{self, Seat};

/// As the other phone reads it from the link.
fn opened(duel: &Duel) -> DuelPlace {
    let duel = Duel::read(Route::parse(&duel.route().to_string()).link().unwrap()).unwrap();
    let deck = duel.terms.deck_id().unwrap();
    let shown = deck
        .market()
        .map_or(Deck::Classic, |market| Deck::Shelf(catalogue(market)));
    let questions = duel.terms.questions(&shown).unwrap();
    DuelPlace {
        duel,
        deck,
        questions,
    }
}

/// Plays a UK Spree at double each price, which scores 520, and sends it.
fn challenge(tab: &Tab, seed: u32, name: &str) -> DuelPlace {
    tab.deal_spree(Uk, seed, 0);
    tab.play_rounds(&OWN_SPREE, 10, 200, 0);
    let run = OWN_SPREE.load(tab).unwrap();
    let deck = Deck::Shelf(catalogue(Uk));
    let duel = Duel::of_game(&deck, run.shelf.unwrap().season, run.id, &run.rounds);
    tab.write(|writer| challenges::note_sent(writer, &duel));
    opened(&duel.signed(name))
}

/// Plays up to `count` more rounds.
fn play(tab: &Tab, place: &DuelPlace, seed: u32, count: usize, percent: i64) -> Side<Vec<Minor>> {
    tab.write(|writer| place.accept(writer, seed));
    let mut run = place.load(tab).unwrap();
    for question in place.questions.iter().skip(run.side.play.len()).take(count) {
        run = tab
            .play(
                place,
                &run,
                Action::Guess(question.price * percent / 100),
                0,
            )
            .unwrap();
        run = tab.play(place, &run, Action::Next, 0).unwrap();
    }
    run.side
}

fn answer(tab: &Tab, place: &DuelPlace, seed: u32, name: &str, percent: i64) -> DuelPlace {
    opened(
        &place
            .duel
            .with_reply(Some(play(tab, place, seed, 10, percent)))
            .signed(name),
    )
}

fn count_reply(tab: &Tab, place: &DuelPlace) {
    let duel = &place.duel;
    let scores =
        [&duel.challenger, duel.reply.as_ref().unwrap()].map(|side| place.game_of(side).score());
    tab.write(|writer| challenges::count_reply(writer, duel, scores[0].cmp(&scores[1])));
}

fn record(tab: &Tab) -> Vec<String> {
    let rivalries = challenges::rivalries(tab).into_iter();
    rivalries
        .map(|it| format!("{} {}-{}-{}", it.name, it.won, it.lost, it.tied))
        .collect()
}

fn seat(tab: &Tab, place: &DuelPlace) -> Seat {
    challenges::seat(tab, &place.duel, place.load(tab).map(|run| run.side.id))
}

#[test]
fn both_phones_keep_the_same_result_however_often_a_link_is_opened() {
    let (ada, ipek) = (Tab::fresh(), Tab::fresh());
    for (seed, name, percent) in [
        (1, "İpek", 100),
        (2, "ipek", 200),
        (3, "İPEK", 900),
        (4, "İpek", 100),
    ] {
        let sent = challenge(&ada, seed, "Ada");
        let reply = answer(&ipek, &sent, 100 + seed, name, percent);
        let again = answer(
            &ipek,
            &opened(&sent.duel.signed("Ada L")),
            200 + seed,
            "Bob",
            100,
        );
        assert_eq!(again.duel.reply.as_ref().unwrap().id, 100 + seed);
        for link in [&reply, &reply, &again] {
            count_reply(&ada, link);
        }
    }
    assert_eq!(record(&ada), ["İpek 1-2-1"]);
    assert_eq!(record(&ipek), ["Ada 2-1-1"]);
    assert_eq!(ipek.history(0).tally(SPREE).count, 4);
}

#[test]
fn a_duel_takes_its_friends_name_once_that_arrives() {
    let (ada, bo) = (Tab::fresh(), Tab::fresh());
    let sent = challenge(&ada, 1, "");
    let reply = answer(&bo, &sent, 2, "", 100);
    count_reply(&ada, &reply);
    assert_eq!([record(&ada), record(&bo)], [[" 0-1-0"], [" 1-0-0"]]);
    count_reply(&ada, &opened(&reply.duel.signed("Bo")));
    bo.write(|writer| challenges::note_name(writer, &sent.duel.signed("Ada")));
    assert_eq!([record(&ada), record(&bo)], [["Bo 0-1-0"], ["Ada 1-0-0"]]);
}

#[test]
fn each_phone_knows_its_own_seat() {
    let [ada, bo, cy] = [(); 3].map(|()| Tab::fresh());
    let sent = challenge(&ada, 1, "Ada");
    let seats = |place: &DuelPlace| [&ada, &bo, &cy].map(|tab| seat(tab, place));
    assert_eq!(seats(&sent), [Seat::Challenger, Seat::Friend, Seat::Friend]);

    let from_bo = answer(&bo, &sent, 2, "Bo", 100);
    let from_cy = answer(&cy, &sent, 3, "Cy", 900);
    assert_eq!(
        seats(&from_bo),
        [Seat::Challenger, Seat::Friend, Seat::Onlooker]
    );
    count_reply(&ada, &from_bo);
    count_reply(&ada, &from_cy);
    assert_eq!(record(&ada), ["Cy 1-0-0", "Bo 0-1-0"]);

    let adas_other_browser = Tab::fresh();
    count_reply(&adas_other_browser, &from_bo);
    assert_eq!(seat(&adas_other_browser, &from_bo), Seat::Challenger);
}

#[test]
fn a_duel_can_be_found_until_it_is_sent_back() {
    let (place, bo) = (challenge(&Tab::fresh(), 1, "Ada"), Tab::fresh());
    play(&bo, &place, 2, 1, 100);
    assert_eq!(bo.unfinished(0), [place.duel.route()]);
    let reply = answer(&bo, &place, 2, "", 100).duel;
    assert_eq!(
        (
            bo.unfinished(0),
            &challenges::waiting(&bo, Stage::Finished)[0].route
        ),
        (vec![], &reply.route())
    );
    bo.write(|writer| challenges::note_sent(writer, &reply));
    assert_eq!(challenges::waiting(&bo, Stage::Finished), []);
}

#[test]
fn the_limit_drops_no_half_played_duel_and_a_forgotten_one_counts_once() {
    let (ada, bo) = (Tab::fresh(), Tab::fresh());
    let (half_played, forgotten) = (challenge(&ada, 1, "Ada"), challenge(&ada, 2, "Ada"));
    play(&bo, &half_played, 1, 3, 100);
    answer(&bo, &forgotten, 2, "", 100);
    let mut next = forgotten.clone();
    for id in 3..60 {
        next.duel.challenger.id = id;
        answer(&bo, &next, id, "", 100);
    }
    assert_eq!(half_played.load(&bo).unwrap().side.play.len(), 3);
    assert_eq!(forgotten.load(&bo), None);
    assert!(challenges::own_result(&bo, &forgotten.duel).is_some());
    assert_eq!(record(&bo), ["Ada 58-0-0"]);
}

#[test]
fn release_2s_duel_goes_on_and_its_record_stays() {
    let tab = Tab::holding(DUELS);
    assert_eq!(record(&tab), [" 0-0-1", "Ada 1-1-0"]);
    let place = opened(&Duel::read(tab.unfinished(0)[0].link().unwrap()).unwrap());
    let rounds = place.rounds_of(&place.load(&tab).unwrap());
    assert_eq!(
        (place.deck, rounds.index(), rounds.score()),
        (DeckId::Classic, 1, 100)
    );
}
