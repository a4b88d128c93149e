//! Which Year: five prices, and a guess at the year of each.

use crate::domain::{FULL_MARKS, Grade, Question, median};
use std::ops::RangeInclusive;

pub const QUESTIONS: usize = 5;
pub const BEST_SCORE: i64 = FULL_MARKS * QUESTIONS as i64;
const COST_PER_YEAR: i64 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Guess(i32),
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer<'a> {
    pub question: &'a Question,
    pub guess: i32,
}

impl Answer<'_> {
    pub fn year(self) -> i32 {
        self.question.period.year()
    }

    pub fn years_off(self) -> u32 {
        self.guess.abs_diff(self.year())
    }

    pub fn points(self) -> i64 {
        (FULL_MARKS - COST_PER_YEAR * i64::from(self.years_off())).max(0)
    }

    pub fn grade(self) -> Grade {
        Grade::of(self.points())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<'a> {
    Asking(&'a Question),
    Showing(Answer<'a>),
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub id: u32,
    years: RangeInclusive<i32>,
    questions: Vec<Question>,
    guesses: Vec<i32>,
    index: usize,
}

impl Game {
    /// `None` unless there are five questions, each from one of `years`.
    pub fn new(id: u32, years: RangeInclusive<i32>, questions: Vec<Question>) -> Option<Self> {
        let is_in_reach = |question: &Question| years.contains(&question.period.year());
        let is_playable = questions.len() == QUESTIONS && questions.iter().all(is_in_reach);
        is_playable.then_some(Self {
            id,
            years,
            questions,
            guesses: Vec::new(),
            index: 0,
        })
    }

    /// Returns false, and changes nothing, for an action that does not fit.
    pub fn apply(&mut self, action: Action) -> bool {
        match (self.phase(), action) {
            (Phase::Asking(_), Action::Guess(year)) if self.years.contains(&year) => {
                self.guesses.push(year);
            }
            (Phase::Showing(_), Action::Next) => self.index += 1,
            _ => return false,
        }
        true
    }

    pub fn phase(&self) -> Phase<'_> {
        match (self.questions.get(self.index), self.guesses.get(self.index)) {
            (Some(question), None) => Phase::Asking(question),
            (Some(question), Some(&guess)) => Phase::Showing(Answer { question, guess }),
            (None, _) => Phase::Over,
        }
    }

    /// The slider's ends. They are the same for every question, and so tell nothing about any.
    pub fn years(&self) -> RangeInclusive<i32> {
        self.years.clone()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    pub fn guesses(&self) -> &[i32] {
        &self.guesses
    }

    pub fn answers(&self) -> impl Iterator<Item = Answer<'_>> {
        let pairs = self.questions.iter().zip(&self.guesses);
        pairs.map(|(question, &guess)| Answer { question, guess })
    }

    pub fn score(&self) -> i64 {
        self.answers().map(Answer::points).sum()
    }

    /// That of its average answer.
    pub fn grade(&self) -> Grade {
        Grade::of(self.score() / QUESTIONS as i64)
    }

    /// The median, in years.
    pub fn typical_miss(&self) -> usize {
        let misses = self.answers().map(|answer| answer.years_off().into());
        median(misses.collect()).unwrap_or(0) as usize
    }

    pub fn squares(&self) -> Vec<&'static str> {
        self.answers()
            .map(|answer| answer.grade().square())
            .collect()
    }

    pub fn is_begun(&self) -> bool {
        !self.guesses.is_empty()
    }

    pub fn is_all_answered(&self) -> bool {
        self.guesses.len() == QUESTIONS
    }

    /// Swaps a question that has no answer yet for another from the slider's years.
    pub fn replace(&mut self, place: usize, question: Question) {
        let is_unanswered = (self.guesses.len()..QUESTIONS).contains(&place);
        if is_unanswered && self.years.contains(&question.period.year()) {
            self.questions[place] = question;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{Dice, Period};

    fn from(year: i32) -> Question {
        Question {
            period: Period::new(year, Some(6)).unwrap(),
            ..Question::priced(100)
        }
    }

    #[test]
    fn the_exact_year_scores_100_and_each_year_off_costs_15() {
        let question = &from(2000);
        for (off, points) in [(0, 100), (1, 85), (2, 70), (6, 10), (7, 0), (40, 0)] {
            for guess in [2000 - off, 2000 + off] {
                assert_eq!(Answer { question, guess }.points(), points, "{guess}");
            }
        }
    }

    #[test]
    fn a_game_needs_five_questions_that_the_slider_can_reach() {
        assert!(Game::new(1, 1990..=2000, vec![from(2000); 5]).is_some());
        assert!(Game::new(1, 1990..=2000, vec![from(2000); 4]).is_none());
        assert!(Game::new(1, 1990..=2000, vec![from(2001); 5]).is_none());
    }

    #[test]
    fn any_presses_give_five_answers_and_never_change_one() {
        for seed in 0..500 {
            let mut dice = Dice::new(seed);
            let questions = (0..QUESTIONS).map(|_| from(1990 + dice.below(21) as i32));
            let mut game = Game::new(1, 1990..=2010, questions.collect()).unwrap();
            let mut moves = 0;
            for _ in 0..200 {
                let before = game.clone();
                let action = match dice.below(2) {
                    0 => Action::Next,
                    _ => Action::Guess(1985 + dice.below(31) as i32),
                };
                if game.apply(action) {
                    moves += 1;
                } else {
                    assert_eq!(game, before);
                }
                game.replace(dice.below(7), from(1985 + dice.below(31) as i32));

                let earlier = before.guesses().len();
                assert!(game.answers().take(earlier).eq(before.answers()));
                assert!((before.score()..=BEST_SCORE).contains(&game.score()));
                for answer in game.answers() {
                    assert!(game.years().contains(&answer.guess));
                    assert!(game.years().contains(&answer.year()));
                }
            }
            assert_eq!((game.phase(), moves), (Phase::Over, 2 * QUESTIONS));
        }
    }
}
