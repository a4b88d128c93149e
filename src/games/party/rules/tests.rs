use super::party::{Action, Bid, MAX_PLAYERS, MIN_PLAYERS, Mode, Party, Phase, Player, Rules};
use super::round::{Round, total};
use super::scores::Placing;
use crate::catalogue::DeckId;
use crate::domain::{Dice, HouseRules, MAX_AMOUNT, Minor, Question, is_amount};

const WITH_SHOWCASE: HouseRules = HouseRules {
    without_going_over: false,
    has_showcase: true,
};

/// A name that starts with a small letter is a child's.
fn party_of(names: &[&str], mode: Mode, without_going_over: bool, prices: &[Minor]) -> Party {
    let player = |name: &&str| Player {
        name: (*name).to_owned(),
        is_child: name.starts_with(char::is_lowercase),
    };
    let rules = Rules {
        players: names.iter().map(player).collect(),
        mode,
        without_going_over,
    };
    let questions: Vec<Question> = prices.iter().copied().map(Question::priced).collect();
    let rounds = Round::all_of(&questions, WITH_SHOWCASE, &mut Dice::new(1));
    Party::new(DeckId::Classic, rules, rounds).unwrap()
}

/// `guesses` are by seat.
fn play_round(party: &mut Party, guesses: &[Minor]) {
    assert!(party.apply(Action::Next));
    while let Phase::Turn { player } = party.phase() {
        assert!(party.apply(Action::Guess(guesses[player])));
    }
    assert!(party.apply(Action::Next) && party.apply(Action::Next));
}

/// By seat.
fn points_in(party: &Party, round: usize) -> Vec<usize> {
    let mut placings = party.scoresheet().placings(round);
    placings.sort_by_key(|placing| placing.player);
    placings.iter().map(|placing| placing.points).collect()
}

#[test]
fn points_go_by_closeness_in_money_and_the_showcase_is_a_total_for_double() {
    for (guesses, without_going_over, points) in [
        // $7.48 under beats $7.52 over, though it is further off by ratio.
        ([252, 1752, 3000, 9000], false, [3, 2, 1, 0]),
        ([500, 1500, 2000, 2001], false, [3, 3, 1, 0]),
        ([1000, 1001, 999, 1], true, [3, 0, 2, 1]),
        ([1001, 1002, 1003, 1004], true, [0; 4]),
    ] {
        let (names, prices) = (["A", "B", "C", "D"], [1000, 200, 300, 500]);
        let mut party = party_of(&names, Mode::Host, without_going_over, &prices);
        for (round, worth) in [(0, 1), (1, 2)] {
            play_round(&mut party, &guesses);
            assert_eq!(
                points_in(&party, round),
                points.map(|it| it * worth),
                "{guesses:?}"
            );
        }
        assert_eq!(party.phase(), Phase::Podium);
        assert_eq!(party.scoresheet().winners().is_empty(), points == [0; 4]);
    }
}

#[test]
fn there_is_a_showcase_only_where_the_rules_have_one() {
    let lengths =
        |rules: HouseRules| Vec::from_iter(rules.rounds(&[(); 5]).iter().map(|it| it.len()));
    assert_eq!(lengths(HouseRules::default()), [1; 5]);
    assert_eq!(lengths(WITH_SHOWCASE), [1, 1, 3]);
}

#[test]
fn a_tie_goes_to_more_rounds_won_or_else_stands() {
    for (rounds, winners, is_broken) in [
        // A scores 3 and 1, and B scores 2 twice.
        ([[100, 101, 999], [900, 101, 100]], vec![0], true),
        ([[100, 101, 999], [101, 100, 999]], vec![0, 1], false),
    ] {
        let mut party = party_of(
            &["A", "B", "C"],
            Mode::Secret,
            false,
            &[100, 100, 20, 30, 50],
        );
        for guesses in rounds {
            play_round(&mut party, &guesses);
        }
        play_round(&mut party, &[100, 100, 999]);
        let scores = party.scoresheet();
        assert_eq!(scores.standings()[0].points, scores.standings()[1].points);
        assert_eq!(
            (scores.winners(), scores.has_broken_tie()),
            (winners, is_broken)
        );
    }
}

#[test]
fn a_host_sees_the_answers_marks_none_and_corrects_one_after_the_reveal() {
    let bid = |player, amount| Bid { player, amount };
    let mut party = party_of(&["A", "B", "C"], Mode::Host, false, &[100, 20, 30, 50]);
    for action in [Action::Next, Action::Guess(900), Action::NoAnswer] {
        assert!(party.apply(action));
    }
    assert_eq!(party.shown_bids(), [bid(0, Some(900)), bid(1, None)]);
    assert!(
        !party.apply(Action::Correct(bid(2, Some(5)))),
        "C has not answered yet"
    );
    assert!(party.apply(Action::Guess(50)) && party.apply(Action::Next));
    assert_eq!(points_in(&party, 0), [2, 0, 3]);

    assert!(party.apply(Action::Correct(bid(0, Some(90)))));
    assert!(party.apply(Action::Correct(bid(2, None))));
    assert_eq!(
        (party.phase(), points_in(&party, 0)),
        (Phase::Reveal, vec![3, 0, 0])
    );
    for refused in [bid(0, Some(90)), bid(0, Some(0)), bid(3, Some(5))] {
        assert!(!party.apply(Action::Correct(refused)));
    }
}

#[test]
fn with_no_host_a_revealed_guess_is_final() {
    for mode in [Mode::Secret, Mode::Open] {
        let mut party = party_of(&["A", "B"], mode, false, &[20, 30, 50]);
        assert!(party.apply(Action::Next) && !party.apply(Action::NoAnswer));
        for action in [Action::Guess(7), Action::Guess(8), Action::Next] {
            assert!(party.apply(action));
        }
        assert!(!party.apply(Action::Correct(Bid {
            player: 0,
            amount: Some(100)
        })));
    }
}

#[test]
fn only_open_bidding_refuses_a_repeat_and_only_secrets_cannot_be_undone() {
    for (mode, takes_repeat, undoes) in [
        (Mode::Secret, true, false),
        (Mode::Open, false, true),
        (Mode::Host, true, true),
    ] {
        let mut party = party_of(&["A", "B"], mode, false, &[20, 30, 50]);
        assert!(party.apply(Action::Next) && party.apply(Action::Guess(7)));
        assert_eq!(party.clone().apply(Action::Guess(7)), takes_repeat);
        assert_eq!(party.apply(Action::Undo), undoes);
        assert_eq!(party.phase() == Phase::Turn { player: 0 }, undoes);
    }
}

#[test]
fn turns_rotate_and_children_come_last_where_all_see_their_prices() {
    for (mode, second_round) in [
        (Mode::Secret, [1, 2, 0]),
        (Mode::Open, [2, 0, 1]),
        (Mode::Host, [0, 2, 1]),
    ] {
        let mut party = party_of(&["A", "b", "C"], mode, false, &[100, 20, 30, 50]);
        play_round(&mut party, &[1, 100, 2]);
        assert_eq!(party.order(), second_round);
    }
}

#[test]
fn a_childs_prices_hold_the_real_one_in_any_place() {
    let mut dice = Dice::new(2);
    let mut places = [0; 3];
    let random: Vec<Minor> = (0..3000).map(|_| dice.below(500_000) as i64 + 1).collect();
    for price in (1..30).chain([MAX_AMOUNT]).chain(random) {
        let questions = vec![Question::priced(price); 4];
        let rounds = Round::all_of(&questions, WITH_SHOWCASE, &mut dice);
        for Round { choices, .. } in &rounds {
            assert!(choices.is_sorted_by(|low, high| low < high), "{choices:?}");
            assert!(choices.iter().copied().all(is_amount));
        }
        let choices = rounds[0].choices;
        assert!(price < 100 || choices.iter().all(|it| it % 10 == price % 10));
        places[choices.iter().position(|&it| it == price).unwrap()] += 1;
    }
    assert!(places.iter().all(|&count| count > 900), "{places:?}");
}

fn random_party(dice: &mut Dice) -> Party {
    let seats = MIN_PLAYERS + dice.below(MAX_PLAYERS - 1);
    let names: Vec<&str> = (0..seats).map(|_| ["A", "a"][dice.below(2)]).collect();
    let products = 3 + dice.below(4);
    let prices: Vec<Minor> = (0..products).map(|_| dice.below(30) as i64 + 1).collect();
    let mode = *dice.pick(&Mode::ALL).unwrap();
    party_of(&names, mode, dice.below(2) == 0, &prices)
}

fn random_action(party: &Party, dice: &mut Dice) -> Action {
    match (dice.below(10), party.choices()) {
        (8, _) => Action::NoAnswer,
        (9, _) => Action::Correct(Bid {
            player: dice.below(MAX_PLAYERS + 1),
            amount: Some(dice.below(40) as i64 - 2).filter(|&amount| amount < 30),
        }),
        (0, _) => Action::Undo,
        (1 | 2, _) => Action::Next,
        (3 | 4, Some(choices)) => Action::Guess(*dice.pick(&choices).unwrap()),
        _ => Action::Guess(dice.below(40) as i64 - 2),
    }
}

#[test]
fn any_presses_end_a_party_and_none_leaks_or_repeats_a_guess() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut party = random_party(&mut dice);
        let mut replayed = party.clone();
        for _ in 0..5000 {
            if party.phase() == Phase::Podium {
                break;
            }
            let before = party.clone();
            let is_taken = party.apply(random_action(&before, &mut dice));
            assert_eq!(is_taken, party != before, "seed {seed}");
            assert!(party.choices().is_none_or(|choices| choices.len() == 3));
            if !matches!(party.phase(), Phase::Reveal | Phase::Podium) {
                assert!(party.rules().mode != Mode::Secret || party.shown_bids().is_empty());
                assert_eq!(
                    party.scoresheet().rounds.len(),
                    party.round_number(),
                    "seed {seed}"
                );
                assert_eq!(party.scoresheet(), before.scoresheet(), "seed {seed}");
            }
        }
        assert_eq!(party.phase(), Phase::Podium, "seed {seed}");
        for round in 0..party.rounds().len() {
            check_placings(&party, round);
        }
        assert!(party.actions().iter().all(|&action| replayed.apply(action)));
        assert_eq!(replayed, party);
    }
}

fn check_placings(party: &Party, round: usize) {
    let placings = party.scoresheet().placings(round);
    let price = total(&party.rounds()[round].questions);
    let gap = |it: &Placing| it.guess.map(|guess| guess.abs_diff(price));
    assert_eq!(placings.len(), party.rules().players.len());
    for (turn, one) in placings.iter().enumerate() {
        let is_over = |guess| party.rules().without_going_over && guess > price;
        let is_out = one.guess.is_none_or(is_over);
        assert_eq!(one.place.is_none(), is_out);
        assert!(!is_out || one.points == 0);
        for other in &placings[..turn] {
            assert_ne!(one.player, other.player);
            assert!(party.rules().mode != Mode::Open || one.guess != other.guess);
            if !is_out {
                assert_eq!(one.place.cmp(&other.place), gap(one).cmp(&gap(other)));
            }
        }
    }
}
