//! What a round of a party asks.

use crate::domain::{Dice, HouseRules, MAX_AMOUNT, Minor, Question, SHOWCASE_SIZE, is_amount};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// One, or the showcase's three.
    pub questions: Vec<Question>,
    /// What a child picks from, the lowest first. One is the price.
    pub choices: [Minor; 3],
}

impl Round {
    pub fn all_of(questions: &[Question], rules: HouseRules, dice: &mut Dice) -> Vec<Self> {
        let round = |questions: &[Question]| Self {
            choices: choices_around(total(questions), dice),
            questions: questions.to_vec(),
        };
        rules.rounds(questions).into_iter().map(round).collect()
    }

    pub fn is_showcase(&self) -> bool {
        self.questions.len() == SHOWCASE_SIZE
    }
}

pub fn total(questions: &[Question]) -> Minor {
    questions.iter().map(|question| question.price).sum()
}

/// Three prices, each about twice the last. The real one is as often first as second or third.
fn choices_around(price: Minor, dice: &mut Dice) -> [Minor; 3] {
    let price = price.min(MAX_AMOUNT);
    // All end alike, or 3.49 would stand out between 1.74 and 6.98.
    let unit = 10_i64.pow(price.max(10).ilog10() - 1);
    let alike = |amount: Minor| amount / unit * unit + price % unit;
    let ladder = [price / 4, price / 2, price, price * 2, price * 4].map(alike);
    let mut sets: Vec<&[Minor]> = ladder.windows(3).collect();
    sets.retain(|set| set.iter().copied().all(is_amount));
    let set = dice.pick(&sets).and_then(|&set| set.try_into().ok());
    set.unwrap_or([price; 3])
}
