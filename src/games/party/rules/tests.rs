use super::party::{Action, MAX_PLAYERS, MIN_PLAYERS, Mode, Party, Phase, Player, Rules};
use super::round::Round;
use super::scores::Placing;
use crate::catalogue::DeckId;
use crate::domain::{Dice, MAX_AMOUNT, Minor, Question, is_amount};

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
    let rounds = Round::all_of(&questions, &mut Dice::new(1));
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

#[test]
fn points_go_by_place_and_the_partycase_is_a_total_for_double() {
    for (guesses, without_going_over, points) in [
        ([60, 150, 300, 10], false, [2, 3, 1, 0]),
        ([50, 200, 201, 202], false, [3, 3, 1, 0]),
        ([100, 101, 99, 1], true, [3, 0, 2, 1]),
        ([101, 102, 103, 104], true, [0; 4]),
    ] {
        let names = ["A", "B", "C", "D"];
        let mut party = party_of(&names, Mode::Host, without_going_over, &[100, 20, 30, 50]);
        for (round, worth) in [(0, 1), (1, 2)] {
            play_round(&mut party, &guesses);
            let won: Vec<usize> = party.placings(round).iter().map(|it| it.points).collect();
            assert_eq!(won, points.map(|points| points * worth), "{guesses:?}");
        }
        assert_eq!(party.phase(), Phase::Podium);
        assert_eq!(party.winners().is_empty(), points == [0; 4]);
    }
}

#[test]
fn a_tie_goes_to_the_smaller_total_miss() {
    for (second_miss, winners) in [(150, vec![0]), (200, vec![0, 1]), (250, vec![1])] {
        let mut party = party_of(&["A", "B"], Mode::Secret, false, &[100, 100, 20, 30, 50]);
        for guesses in [[100, 50], [second_miss, 100], [100, 100]] {
            play_round(&mut party, &guesses);
        }
        assert!(party.standings().iter().all(|it| it.points == 11));
        assert_eq!(party.has_broken_tie(), winners.len() == 1);
        assert_eq!(party.winners(), winners);
    }
}

#[test]
fn a_win_by_ratio_that_is_further_in_money_is_told() {
    for (guesses, without_going_over, upset) in [
        ([55, 160], false, Some((1, 0))),
        ([55, 140], false, None),
        ([55, 101], true, None),
    ] {
        let mut party = party_of(&["A", "B"], Mode::Open, without_going_over, &[20, 30, 50]);
        play_round(&mut party, &guesses);
        let told = party.upset(0).map(|it| (it.winner.player, it.loser.player));
        assert_eq!(told, upset, "{guesses:?}");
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
        assert_eq!(party.has_guessed(0), !undoes);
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
        let rounds = Round::all_of(&questions, &mut dice);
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
    match (dice.below(8), party.choices()) {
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
            assert!(party.rules().mode == Mode::Open || party.open_bids().is_empty());
            assert!(party.choices().is_none_or(|choices| choices.len() == 3));
            if !matches!(party.phase(), Phase::Reveal | Phase::Podium) {
                assert_eq!(party.placings(party.round_number()), [], "seed {seed}");
                assert_eq!(party.standings(), before.standings(), "seed {seed}");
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
    let placings = party.placings(round);
    let price = party.rounds()[round].price();
    let ratio = |it: &Placing| it.guess.max(price) as f64 / it.guess.min(price) as f64;
    assert_eq!(placings.len(), party.rules().players.len());
    for (turn, one) in placings.iter().enumerate() {
        let is_out = party.rules().without_going_over && one.guess > price;
        assert_eq!(one.place.is_none(), is_out);
        assert!(!is_out || one.points == 0);
        for other in &placings[..turn] {
            assert_ne!(one.player, other.player);
            assert!(party.rules().mode != Mode::Open || one.guess != other.guess);
            if !is_out && other.place.is_some() {
                assert_eq!(
                    one.place.cmp(&other.place),
                    ratio(one).total_cmp(&ratio(other))
                );
            }
        }
    }
}
