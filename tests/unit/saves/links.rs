//! Release 1's challenges, and questions from friends.

use super::play::*;
use crate::games::then::deal::deal_about;
use crate::games::then::save::LinkedQuestion;

fn linked(question: Question) -> LinkedQuestion {
    LinkedQuestion {
        market: Uk,
        question,
        counts: false,
        has_score: false,
    }
}

/// As its page does: on the stored question, else on a fresh one.
fn guess(tab: &Tab, link: &LinkedQuestion, guess: Minor) -> Result<Single, Refused> {
    let seen = link
        .load(tab)
        .unwrap_or_else(|| Single::new(link.question.clone()));
    tab.play(link, &seen, Action::Guess(guess), 0)
}

fn own_guess(tab: &Tab, link: &LinkedQuestion) -> Option<Minor> {
    Some(link.load(tab)?.0.showing()?.guess)
}

#[test]
fn the_limit_drops_a_finished_challenge_and_keeps_its_score_and_the_players_own_spree() {
    let tab = Tab::fresh();
    tab.deal_spree(Uk, 1, 0);
    tab.play_rounds(&OWN_SPREE, 1, 100, 0);
    let (half_played, finished) = (tab.accept(0), tab.accept(1));
    tab.play_rounds(&half_played, 1, 100, 0);
    tab.play_rounds(&finished, 2, 100, 0);
    (2..=50).for_each(|score| tab.play_rounds(&tab.accept(score), 1, 100, 0));

    let tab = tab.reopened();
    assert_eq!((finished.load(&tab), tab.names(Some(Uk)).len()), (None, 1));
    assert_eq!(tab.unfinished(0).len(), 51);
    assert_eq!(tab.accept(0).load(&tab).unwrap().rounds.answered(), 1);
}

#[test]
fn release_1s_half_played_challenge_goes_on_where_it_was() {
    let tab = Tab::holding(
        "guessPrice.challenge\t\
        {\"v\":1,\"data\":[[9,[1,[\"item-100\",201201,100,100],[\"item-200\",201201,200,0]],0,\"uk\",1,\"\",7]]}",
    );
    assert_eq!(tab.unfinished(0).len(), 1);
    let challenge = tab.accept(7);
    tab.play_rounds(&challenge, 1, 100, 0);
    let run = challenge.load(&tab).unwrap();
    assert_eq!(
        (run.id, run.rounds.score(), tab.unfinished(0)),
        (9, 200, vec![])
    );
}

#[test]
fn none_of_the_latest_50_questions_can_be_answered_again() {
    let tab = Tab::fresh();
    let link = |price| linked(Question::priced(price));
    (100..=150).for_each(|price| _ = guess(&tab, &link(price), 1).unwrap());
    let tab = tab.reopened();
    for price in 101..=150 {
        assert_eq!(guess(&tab, &link(price), price), Err(Refused::Stale));
        assert_eq!(own_guess(&tab, &link(price)), Some(1));
    }
    assert_eq!(link(100).load(&tab), None);
    assert!(!FreePlay(Uk).has_answers(&tab));
}

#[test]
fn a_friends_reply_shows_the_senders_own_answer_and_takes_no_second_one() {
    let tab = Tab::fresh();
    tab.answer_freely(Question::priced(1000), 700, 0);
    tab.answer_receipt(Uk, 0, 1, 100);
    let on_receipt = catalogue(Uk)
        .questions_on(Puzzle::Receipt, day(0))
        .remove(0);
    for (expected, question) in [
        (700, Question::priced(1000)),
        (on_receipt.price, on_receipt),
    ] {
        let reply = LinkedQuestion {
            has_score: true,
            counts: true,
            ..linked(question)
        };
        assert_eq!(own_guess(&tab, &reply), Some(expected));
        assert_eq!(guess(&tab, &reply, 5), Err(Refused::Stale));
    }
}

#[test]
fn quiz_me_can_be_answered_afresh_and_only_the_latest_answer_is_kept() {
    let tab = Tab::fresh();
    let product = catalogue(Uk)
        .products
        .iter()
        .find(|it| it.askable().count() > 0)
        .unwrap();
    for amount in [1, 2] {
        let question =
            tab.write(|writer| deal_about(writer, Uk, product, &SpoilerFilter::default(), 1));
        guess(
            &tab,
            &LinkedQuestion {
                counts: true,
                ..linked(question.unwrap())
            },
            amount,
        )
        .unwrap();
        assert_eq!(
            Vec::from_iter(tab.history(0).guesses_in(Uk).iter().map(|it| it.guess)),
            [amount]
        );
    }
}
