//! How a finished Daily went, with no price and no guess: what a link may tell a friend.

use super::bonus::{self, Bonus};
use super::rules::{Band, Game, MAX_GUESSES, Verdict};
use crate::links::{Dated, ResultCode};
use crate::store::{Key, Layout, Named, Store, Writer};
use std::cmp::Ordering;

/// Links hold these: never change one. Letters, so that none can be taken for a price.
const VERDICTS: [(char, Band, Ordering); 5] = [
    ('h', Band::Red, Ordering::Greater),
    ('l', Band::Red, Ordering::Less),
    ('o', Band::Yellow, Ordering::Greater),
    ('u', Band::Yellow, Ordering::Less),
    ('w', Band::Green, Ordering::Equal),
];
const STAR: char = 'y';
const NO_STAR: char = 'n';
const RELAXED: char = 'r';
/// Ends a code, so that one which was cut short tells no false result.
const END: char = 'z';

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    pub verdicts: Vec<Verdict>,
    /// Whether each answer of the bonus was right.
    pub bonus: Vec<bool>,
    pub is_relaxed: bool,
}

impl Scorecard {
    pub fn of(game: &Game, bonus: &Bonus) -> Self {
        let verdict = |&guess| match game.verdict(guess) {
            Verdict {
                band: Band::Green, ..
            } => Verdict {
                band: Band::Green,
                side: Ordering::Equal,
            },
            miss => miss,
        };
        Self {
            verdicts: game.guesses.iter().map(verdict).collect(),
            bonus: bonus.answers.clone(),
            is_relaxed: game.start.relaxed,
        }
    }

    /// The guesses that a win took.
    pub fn won_in(&self) -> Option<usize> {
        let last = self.verdicts.last()?;
        (last.band == Band::Green).then_some(self.verdicts.len())
    }

    pub fn code(&self) -> Option<ResultCode> {
        let letter = |verdict: &Verdict| {
            let mut known = VERDICTS.into_iter();
            Some(
                known
                    .find(|&(_, band, side)| *verdict == Verdict { band, side })?
                    .0,
            )
        };
        let mut code: String = self.verdicts.iter().filter_map(letter).collect();
        code.extend(
            self.bonus
                .iter()
                .map(|&is_right| if is_right { STAR } else { NO_STAR }),
        );
        code.extend(self.is_relaxed.then_some(RELAXED));
        code.push(END);
        ResultCode::from(&code).ok()
    }

    /// `None` for a code that no game could have given.
    pub fn read(code: &str) -> Option<Self> {
        let mut card = Self::default();
        for letter in code.strip_suffix(END)?.chars() {
            match letter {
                STAR | NO_STAR => card.bonus.push(letter == STAR),
                RELAXED => card.is_relaxed = true,
                _ if card.won_in().is_some() => return None,
                _ => {
                    let (_, band, side) = VERDICTS.into_iter().find(|known| known.0 == letter)?;
                    card.verdicts.push(Verdict { band, side });
                }
            }
        }
        let is_possible = (1..=MAX_GUESSES).contains(&card.verdicts.len())
            && card.bonus.len() <= bonus::QUESTIONS;
        is_possible.then_some(card)
    }
}

/// The code from the last friend's link to each of the latest puzzles, by market and date.
pub fn key() -> Key<Named> {
    Key::new("dailylinks", Layout::Latest)
}

fn name_of(dated: Dated) -> String {
    format!("{} {}", dated.market.code(), dated.day)
}

/// So that both results still show to a player who comes back without the link.
pub fn keep_friends(writer: &Writer, dated: Dated) {
    if let Some(code) = dated
        .address
        .result
        .filter(|code| Scorecard::read(code).is_some())
    {
        writer.put(&key(), &Named(name_of(dated), code.to_string()));
    }
}

/// From the address, else from a link that was opened before.
pub fn friends(store: &Store, dated: Dated) -> Option<Scorecard> {
    let linked = dated.address.result.and_then(|code| Scorecard::read(&code));
    linked.or_else(|| Scorecard::read(&store.find(&key(), &name_of(dated))?.1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{Day, Question};
    use crate::games::daily::rules::Start;

    #[test]
    fn a_result_comes_through_its_link_whole() {
        for (guesses, answers, relaxed, code) in [
            (&[1010][..], &[][..], false, "wz"),
            (&[2000, 900, 1100, 980], &[true, false], false, "huowynz"),
            (&[1, 2, 3, 4, 5, 750], &[true; 3], true, "llllluyyyrz"),
        ] {
            let mut game = Game::new(Day::FIRST_PUZZLE, Question::priced(1000));
            for &guess in guesses {
                game.guess(
                    guess,
                    Start {
                        relaxed,
                        ..Start::default()
                    },
                )
                .unwrap();
            }
            let card = Scorecard::of(
                &game,
                &Bonus {
                    day: game.day,
                    answers: answers.to_vec(),
                },
            );
            assert_eq!(card.code().unwrap().as_str(), code);
            assert_eq!(Scorecard::read(code), Some(card));
        }
    }

    #[test]
    fn a_code_that_is_cut_or_made_up_is_no_result() {
        for code in ["", "z", "huo", "whz", "hhhhhhwz", "wyyyyz", "qz", "yz"] {
            assert_eq!(Scorecard::read(code), None, "{code}");
        }
    }
}
