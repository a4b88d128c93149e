//! Arbitrary actions, fed to each reducer and saved after every step.

use super::saves::play::*;
use crate::games::daily::rules::{Band, MAX_GUESSES, Rejection, Start};
use std::fmt::Debug;

/// A record must come back the same from its stored text.
#[track_caller]
fn check<T: Record + Debug + PartialEq>(record: T) {
    assert_eq!(T::read(&json(&record.write().to_string())), Some(record));
}

fn amount(dice: &mut Dice) -> Minor {
    [
        1,
        20,
        950,
        1000,
        1100,
        MAX_AMOUNT,
        1 + dice.below(3000) as Minor,
    ][dice.below(7)]
}

fn any_number(dice: &mut Dice) -> Minor {
    if dice.below(5) == 0 {
        [0, -1, MAX_AMOUNT + 1, Minor::MIN, Minor::MAX][dice.below(5)]
    } else {
        amount(dice)
    }
}

fn deck(dice: &mut Dice) -> Vec<Question> {
    (0..=dice.below(10))
        .map(|index| question(&format!("item-{index}"), amount(dice)))
        .collect()
}

#[test]
fn rounds_keep_their_questions_and_answers_under_both_rules() {
    let shelf = Shelf {
        market: Market::Uk,
        season: 1,
        category: None,
        rival: Some(0),
    };
    let mut finished = 0;
    for seed in 0..100 {
        let dice = &mut Dice::new(seed);
        let (rule, shelf) = [(Rule::Bands, None), (Rule::Ratio, Some(shelf))][seed as usize % 2];
        let questions = deck(dice);
        let mut rounds = Rounds::new(rule, questions.clone());
        for _ in 0..70 {
            let action =
                [Action::Hint, Action::Next, Action::Guess(any_number(dice))][dice.below(3)];
            let before = rounds.clone();
            let fits = match (before.phase(), action) {
                (Phase::Asking { hinted, .. }, Action::Hint) => !hinted,
                (Phase::Asking { .. }, Action::Guess(guess)) => is_amount(guess),
                (phase, action) => matches!((phase, action), (Phase::Showing(_), Action::Next)),
            };
            assert_eq!(
                (rounds.apply(action), rounds != before),
                (fits, fits),
                "seed {seed}"
            );
            assert!(rounds.questions().eq(&questions));
            assert!(
                rounds
                    .answers()
                    .take(before.answered())
                    .eq(before.answers())
            );
            assert!((before.score()..=before.score() + 100).contains(&rounds.score()));
            assert!(
                rounds
                    .accuracy_tenths()
                    .is_none_or(|tenths| (0..=1000).contains(&tenths))
            );
            assert_eq!(
                *rounds.phase() == Phase::Over,
                rounds.index() == questions.len()
            );
            if fits {
                let run = Run {
                    id: u32::MAX,
                    rounds: rounds.clone(),
                    status: BoardStatus::NotEntered,
                    shelf,
                };
                check(run);
            }
        }
        finished += usize::from(rounds.is_all_answered());
    }
    assert!(finished > 50);
}

#[test]
fn a_daily_takes_six_different_guesses_at_most_and_ends_at_the_first_green() {
    let mut endings = Vec::new();
    for seed in 0..300 {
        let dice = &mut Dice::new(seed);
        let mut game = Game::new(day(0), question("tea", amount(dice) / 2 + 1));
        for _ in 0..14 {
            let (guess, before) = (amount(dice), game.clone());
            let (relaxed, on_time) = (dice.below(2) == 0, dice.below(2) == 0);
            let now = Start {
                relaxed,
                on_time,
                zone: dice.below(27) as i32 - 12,
            };
            let expected = match before.status() {
                Status::Playing if before.guesses.contains(&guess) => Err(Rejection::Repeated),
                Status::Playing => Ok(()),
                _ => Err(Rejection::Finished),
            };
            assert_eq!(
                (game.guess(guess, now), game != before),
                (expected, expected.is_ok()),
                "seed {seed}"
            );
            assert_eq!(
                game.start,
                if before.guesses.is_empty() {
                    now
                } else {
                    before.start
                }
            );
            let greens = game
                .guesses
                .iter()
                .filter(|&&guess| game.verdict(guess).band == Band::Green);
            assert_eq!(greens.count(), usize::from(game.status() == Status::Won));
            assert!(game.guesses.len() <= MAX_GUESSES);
            check(game.clone());
        }
        endings.push(game.status());
    }
    assert!(endings.contains(&Status::Won) && endings.contains(&Status::Lost));
}
