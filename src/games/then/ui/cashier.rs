//! The cashier's turn at a question, which stays the same through a reload.

use crate::catalogue::Occasion;
use crate::domain::{Answer, Market, Question};
use crate::store::fingerprint;
use crate::ui::cashier_says;
use yew::prelude::*;

pub fn on_hint(question: &Question) -> Html {
    let turn = fingerprint(&format!("{} {}", question.product, question.period));
    cashier_says(Occasion::Hint, turn as usize)
}

pub fn on_answer(market: Market, answer: &Answer) -> Html {
    let Answer {
        question, guess, ..
    } = answer;
    let turn = fingerprint(&format!("{} {} {guess}", question.product, question.period));
    let occasion = Occasion::PastPrice(answer.grade(), market, question.clone());
    cashier_says(occasion, turn as usize)
}
