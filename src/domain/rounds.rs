//! A run of questions with one guess each: Classic, Shopping Spree and Back Then.

use super::{
    FULL_MARKS, Grade, Minor, Question, Rule, accuracy_millionths, after_hint, divide_rounded,
    is_amount, is_within, median, miss_tenths,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub question: Question,
    pub guess: Minor,
    pub hinted: bool,
}

impl Answer {
    /// In millionths of a percent.
    pub fn accuracy(&self) -> i64 {
        accuracy_millionths(self.guess, self.question.price)
    }

    /// Within 10%, which collects a product for the album.
    pub fn is_close(&self) -> bool {
        is_within(10, self.guess, self.question.price)
    }

    pub fn grade(&self) -> Grade {
        Grade::of_guess(self.guess, self.question.price)
    }

    pub fn points_before_hint(&self, rule: Rule) -> i64 {
        rule.points(self.guess, self.question.price)
    }

    pub fn points(&self, rule: Rule) -> i64 {
        let points = self.points_before_hint(rule);
        if self.hinted {
            after_hint(points)
        } else {
            points
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Asking { question: Question, hinted: bool },
    Showing(Answer),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hint,
    Guess(Minor),
    Next,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rounds {
    rule: Rule,
    behind: Vec<Answer>,
    phase: Phase,
    ahead: Vec<Question>,
}

impl Rounds {
    pub fn new(rule: Rule, questions: Vec<Question>) -> Self {
        let mut rounds = Self {
            rule,
            behind: Vec::new(),
            phase: Phase::Over,
            ahead: questions,
        };
        rounds.ask_next();
        rounds
    }

    /// After these guesses, with the first `dismissed` results left behind.
    pub fn after(mut self, guesses: &[Minor], dismissed: usize) -> Self {
        for &guess in guesses {
            self.apply(Action::Guess(guess));
            if self.index() < dismissed {
                self.apply(Action::Next);
            }
        }
        self
    }

    /// Returns whether anything changed. An action that does not fit the phase does nothing.
    pub fn apply(&mut self, action: Action) -> bool {
        match (&mut self.phase, action) {
            (Phase::Asking { hinted, .. }, Action::Hint) if !*hinted => *hinted = true,
            (Phase::Asking { question, hinted }, Action::Guess(guess)) if is_amount(guess) => {
                self.phase = Phase::Showing(Answer {
                    question: question.clone(),
                    guess,
                    hinted: *hinted,
                });
            }
            (Phase::Showing(answer), Action::Next) => {
                self.behind.push(answer.clone());
                self.ask_next();
            }
            _ => return false,
        }
        true
    }

    fn ask_next(&mut self) {
        self.phase = if self.ahead.is_empty() {
            Phase::Over
        } else {
            Phase::Asking {
                question: self.ahead.remove(0),
                hinted: false,
            }
        };
    }

    /// The median miss, in tenths of a percent.
    pub fn typical_miss(&self) -> Option<i64> {
        let miss = |answer: &Answer| miss_tenths(answer.guess, answer.question.price);
        median(self.answers().map(miss).collect())
    }

    /// The praise for a whole game. Only full marks are perfect.
    pub fn grade(&self) -> Grade {
        if self.score() == FULL_MARKS * self.total() as i64 {
            return Grade::Perfect;
        }
        match Grade::of_guess(1000 + self.typical_miss().unwrap_or(1000), 1000) {
            Grade::Perfect => Grade::Great,
            grade => grade,
        }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    pub fn current(&self) -> Option<&Question> {
        match &self.phase {
            Phase::Asking { question, .. } | Phase::Showing(Answer { question, .. }) => {
                Some(question)
            }
            Phase::Over => None,
        }
    }

    /// The answer whose result is on show.
    pub fn showing(&self) -> Option<&Answer> {
        match &self.phase {
            Phase::Showing(answer) => Some(answer),
            _ => None,
        }
    }

    /// The question that waits for a guess, and those after it. None while an answer shows.
    pub fn being_asked(&self) -> Vec<Question> {
        match &self.phase {
            Phase::Asking { question, .. } => {
                [question].into_iter().chain(&self.ahead).cloned().collect()
            }
            Phase::Showing(_) | Phase::Over => Vec::new(),
        }
    }

    pub fn ahead(&self) -> &[Question] {
        &self.ahead
    }

    /// The number of rounds left behind, which is also the current round's index.
    pub fn index(&self) -> usize {
        self.behind.len()
    }

    pub fn total(&self) -> usize {
        self.questions().count()
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.behind
            .iter()
            .map(|answer| &answer.question)
            .chain(self.current())
            .chain(&self.ahead)
    }

    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.behind.iter().chain(self.showing())
    }

    pub fn guesses(&self) -> Vec<Minor> {
        self.answers().map(|answer| answer.guess).collect()
    }

    pub fn answered(&self) -> usize {
        self.answers().count()
    }

    pub fn is_all_answered(&self) -> bool {
        self.answered() == self.total()
    }

    /// True once a guess is made or a hint taken.
    pub fn is_begun(&self) -> bool {
        self.answered() > 0 || matches!(self.phase, Phase::Asking { hinted: true, .. })
    }

    pub fn score(&self) -> i64 {
        self.answers().map(|answer| answer.points(self.rule)).sum()
    }

    /// The mean accuracy so far, in tenths of a percent.
    pub fn accuracy_tenths(&self) -> Option<i64> {
        let sum = self.answers().map(Answer::accuracy).sum();
        (self.answered() > 0).then(|| divide_rounded(sum, self.answered() as i64 * 100_000))
    }
}

#[cfg(test)]
mod tests {
    use super::Action::*;
    use super::*;

    fn play(rule: Rule, prices: &[Minor], actions: &[Action]) -> Rounds {
        let mut rounds = Rounds::new(rule, prices.iter().copied().map(Question::priced).collect());
        for &action in actions {
            rounds.apply(action);
        }
        rounds
    }

    #[test]
    fn two_thousand_for_the_laptop_scores_nothing_at_74_9_percent() {
        let rounds = play(Rule::Bands, &[159_900], &[Guess(200_000)]);
        assert_eq!((rounds.score(), rounds.accuracy_tenths()), (0, Some(749)));
    }

    #[test]
    fn accuracy_is_floored_in_each_round_before_it_is_averaged() {
        let rounds = play(
            Rule::Bands,
            &[100, 200],
            &[Guess(900), Next, Guess(200), Next],
        );
        assert_eq!(
            (rounds.score(), rounds.accuracy_tenths(), rounds.phase()),
            (100, Some(500), &Phase::Over)
        );
    }

    #[test]
    fn a_round_takes_one_guess_and_cannot_be_skipped() {
        let rounds = play(
            Rule::Bands,
            &[100, 200],
            &[Next, Guess(0), Guess(1), Guess(100), Hint],
        );
        let answer = Answer {
            question: Question::priced(100),
            guess: 1,
            hinted: false,
        };
        assert_eq!((rounds.index(), rounds.showing()), (0, Some(&answer)));
    }

    #[test]
    fn a_hint_cuts_only_its_own_round() {
        let rounds = play(
            Rule::Ratio,
            &[100, 200],
            &[Hint, Hint, Guess(100), Next, Guess(400)],
        );
        assert_eq!(rounds.score(), 80 + 52);
    }
}
