//! Single answers about real products, which steer later deals and fill the album.

use super::{Content, KeyFamily, Summary};
use crate::domain::{Answer, Day, Market, Question};
use crate::store::{
    Amount, DayNumber, Entry, Flag, Key, Layout, Month, Record, Store, Writer, decode, encode,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The latest answer to one question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answered {
    pub day: Day,
    pub answer: Answer,
}

/// `[day, product, month, price, guess]`, and a 1 after it if a hint was taken.
#[derive(Serialize, Deserialize)]
struct StoredAnswer(
    DayNumber,
    String,
    Month,
    Amount,
    Amount,
    #[serde(default, skip_serializing_if = "Flag::is_off")] Flag,
);

impl Record for Answered {
    fn read(json: &Value) -> Option<Self> {
        let StoredAnswer(DayNumber(day), product, Month(period), price, guess, Flag(hinted)) =
            decode(json)?;
        let question = Question {
            product,
            period,
            price: price.0,
        };
        let answer = Answer {
            question,
            guess: guess.0,
            hinted,
        };
        Some(Self { day, answer })
    }

    fn write(&self) -> Value {
        let question = &self.answer.question;
        encode(StoredAnswer(
            DayNumber(self.day),
            question.product.clone(),
            Month(question.period),
            Amount(question.price),
            Amount(self.answer.guess),
            Flag(self.answer.hinted),
        ))
    }

    fn identity(&self) -> String {
        let question = &self.answer.question;
        format!("{} {}", question.product, question.period.year())
    }

    fn rank(&self) -> i64 {
        self.day.number()
    }
}

/// The closest answer about a product that no other key holds any more.
struct Kept(Answered);

impl Record for Kept {
    fn read(json: &Value) -> Option<Self> {
        Answered::read(json).map(Self)
    }

    fn write(&self) -> Value {
        self.0.write()
    }

    fn identity(&self) -> String {
        self.0.answer.question.product.clone()
    }

    fn rank(&self) -> i64 {
        self.0.answer.accuracy()
    }
}

/// The answers about a shelf's products, by market, the oldest first.
fn seen_key() -> Key<Answered> {
    Key::new("seen", Layout::List)
}

fn kept_key() -> Key<Kept> {
    Key::new("kept", Layout::List)
}

pub fn key_families() -> [KeyFamily; 2] {
    let summary = |Answered { day, answer }, market| {
        Summary::new("answer", market, day, None).with_answers(vec![answer])
    };
    let kept_summary = move |Kept(answered), market| Summary {
        guesses: Vec::new(),
        ..summary(answered, market)
    };
    [
        KeyFamily::summarised(seen_key(), summary).holding(Content::Answers),
        KeyFamily::summarised(kept_key(), kept_summary),
    ]
}

/// The questions from a market's shelf that the player has answered, the oldest first.
pub fn seen(store: &Store, market: Market) -> Vec<Question> {
    let answers = store.list(&seen_key().within(market.code())).into_iter();
    answers.map(|answered| answered.answer.question).collect()
}

pub fn note_seen(writer: &Writer, market: Market, answered: &Answered) {
    note_answer(writer, &seen_key(), market, answered);
}

/// Stores the latest answer to a question, and keeps the one before it if that was closer.
pub fn note_answer(writer: &Writer, family: &Key<Answered>, market: Market, answered: &Answered) {
    let key = family.within(market.code());
    if let Some(earlier) = writer.find(&key, &answered.identity())
        && earlier.answer.accuracy() > answered.answer.accuracy()
    {
        keep_for_album(writer, market, earlier);
    }
    writer.put(&key, answered);
}

pub fn keep_for_album(writer: &Writer, market: Market, answered: Answered) {
    if answered.answer.is_close() {
        let key = kept_key().within(market.code());
        writer.merge(&key.name, key.format, &[Entry::of(&Kept(answered))]);
    }
}
