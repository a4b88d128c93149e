use super::*;
use crate::catalogue::Item;
use crate::catalogue::tests::real;
use crate::domain::{Currency, MAX_AMOUNT, Market, Rule};
use crate::links::{sealed, unsealed};

fn played(deck: &Deck, season: i64, questions: &[Question], guesses: &[Minor]) -> Duel {
    let rounds = Rounds::new(Rule::Ratio, questions.to_vec()).after(guesses, guesses.len());
    Duel::of_game(deck, season, 7, &rounds)
}

fn ids(terms: &DuelTerms, deck: &Deck) -> String {
    let questions = terms.questions(deck).unwrap();
    Vec::from_iter(questions.into_iter().map(|it| it.product)).join(" ")
}

#[test]
fn a_short_link_means_what_it_did_when_it_was_sent() {
    let duel = Duel::read(&sealed("uk/1/PabaZbc/AAAABw/jAGEBwE/QWRh")).unwrap();
    assert_eq!(
        ids(&duel.terms, &Deck::Shelf(real(Market::Uk))),
        "yorkshires tv van-hire"
    );
    let Side { id, name, play } = duel.challenger;
    assert_eq!((id, &name[..], &play[..]), (7, "Ada", &[140, 900, 1][..]));

    assert_eq!(
        ids(
            &DuelTerms::read("classic", 0, "F10").unwrap(),
            &Deck::Classic
        ),
        "speaker earbuds e-reader air-fryer console headphones mouse laptop robot-vacuum streaming-stick"
    );
}

#[test]
fn an_old_link_keeps_its_form_and_its_identity_when_it_is_sent_back() {
    // `[7,"Ada",[140,900]]`
    let link = sealed("uk/1/bread.cake/WzcsIkFkYSIsWzE0MCw5MDBdXQ");
    let duel = Duel::read(&link).unwrap();
    assert_eq!(duel.write(), link);
    let reply = duel.with_reply(Some(Side::new(8, vec![1, 2]))).write();
    assert_eq!(unsealed(&reply).unwrap().len(), 5);
    let identity = Duel::read(&reply).unwrap().identity();
    assert_eq!(identity, "uk/1/bread.cake/7/140/900");
}

#[test]
fn every_question_of_every_season_has_a_place() {
    for market in Market::SHELVES {
        let (catalogue, deck) = (real(market), Deck::Shelf(real(market)));
        for season in (catalogue.seasons.iter()).filter(|it| it.puzzle == Puzzle::Daily) {
            for ten in Vec::from_iter(season.questions().cloned()).chunks(10) {
                let terms = DuelTerms::new(&deck, season.number, ten);
                assert!(terms.write().len() <= "us/10/P".len() + 20);
                assert_eq!(terms.questions(&deck).as_deref(), Ok(ten));
            }
        }
    }
}

#[test]
fn a_quiz_is_named_by_its_length_and_any_guess_or_name_comes_back() {
    let item = |price| Item {
        name: "Jam".to_owned(),
        price,
        size: String::new(),
        picture: String::new(),
    };
    let quiz = Quiz::new("Tea", Currency::Dollar, (1..=5).map(item).collect()).unwrap();
    let questions = Vec::from_iter(quiz.questions());
    let guesses = [1, 127, 128, 16_384, MAX_AMOUNT];
    let duel = played(
        &Deck::Quiz(quiz.clone(), Default::default()),
        0,
        &questions,
        &guesses,
    );
    assert_eq!(duel.terms.write(), format!("{}/0/F5", quiz.code()));

    let reply = duel.with_reply(Some(Side::new(u32::MAX, guesses.to_vec())));
    for duel in [duel.signed("0"), duel, reply.signed("שרה 😀"), reply] {
        let link = duel.write();
        // Releases that know only the long form take six parts or more for a newer link.
        assert!(unsealed(&link).unwrap().len() >= 6);
        assert_eq!(Duel::read(&link), Ok(duel));
    }
}

#[test]
fn questions_that_the_deck_cannot_place_are_spelled_out() {
    let deck = Deck::Shelf(real(Market::Uk));
    let terms = DuelTerms::new(&deck, 999, &classic::questions()[..2]);
    assert_eq!(terms.write(), "uk/999/speaker.earbuds");
}

#[test]
fn a_faulty_short_link_is_refused() {
    use LinkFault::{Damaged, Newer};
    for (body, fault) in [
        ("classic/0/F0/AAAABw/AQ/0", Newer),
        ("classic/0/F2/AAAABw/AQ/0", Damaged),
        ("classic/0/F99999999999999999999/AAAABw/AQ/0", Newer),
        ("classic/0/Pa/AAAABw/AQ/0", Newer),
        ("classic/0/P1a/AAAABw/AQ/0", Newer),
        ("classic/0/F1/AAAA/AQ/0", Damaged),
        ("classic/0/F1/AAAABw/gQ/0", Damaged),
        ("classic/0/F1/AAAABw/____________AQ/0", Damaged),
        ("classic/0/F1/AAAABw/AQ/_w", Damaged),
        ("classic/0/F1/AAAABw/AQ", Damaged),
        ("classic/0/F1/AAAABw/AQ/0/more", Newer),
        ("classic/0/F1/AAAABw/AQ/0/AAAABw/AQ/0/more", Newer),
    ] {
        assert_eq!(Duel::read(&sealed(body)), Err(fault), "{body}");
    }
    for products in ["F11", "PZZ"] {
        let terms = DuelTerms::read("classic", 0, products).unwrap();
        assert_eq!(terms.questions(&Deck::Classic), Err(Damaged));
    }
}
