//! Single values as they are stored.

use crate::domain::{Day, Minor, Period, Question, is_amount};
use serde::{Deserialize, Serialize};

/// Days since 1970-01-01.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct DayNumber(pub Day);

impl TryFrom<i64> for DayNumber {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, Self::Error> {
        Day::from_number(number).map(Self).ok_or("not a day")
    }
}

impl From<DayNumber> for i64 {
    fn from(DayNumber(day): DayNumber) -> Self {
        day.number()
    }
}

/// `yyyymm`, with `00` for a whole year.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Month(pub Period);

impl TryFrom<i64> for Month {
    type Error = &'static str;

    fn try_from(number: i64) -> Result<Self, Self::Error> {
        Period::from_number(number).map(Self).ok_or("not a month")
    }
}

impl From<Month> for i64 {
    fn from(Month(period): Month) -> Self {
        period.number()
    }
}

/// A price or a guess.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "Minor")]
pub struct Amount(pub Minor);

impl TryFrom<Minor> for Amount {
    type Error = &'static str;

    fn try_from(minor: Minor) -> Result<Self, Self::Error> {
        if is_amount(minor) {
            Ok(Self(minor))
        } else {
            Err("not an amount")
        }
    }
}

/// Whole hours ahead of UTC.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "i32")]
pub struct Zone(pub i32);

impl TryFrom<i32> for Zone {
    type Error = &'static str;

    fn try_from(hours: i32) -> Result<Self, Self::Error> {
        match hours {
            -24..=24 => Ok(Self(hours)),
            _ => Err("not a time zone"),
        }
    }
}

/// 1 or 0.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Flag(pub bool);

impl Flag {
    pub fn is_off(&self) -> bool {
        !self.0
    }
}

impl From<u8> for Flag {
    fn from(number: u8) -> Self {
        Self(number != 0)
    }
}

impl From<Flag> for u8 {
    fn from(Flag(is_on): Flag) -> Self {
        is_on.into()
    }
}

/// A guess, or 0 for none.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "Minor", into = "Minor")]
pub struct MaybeGuess(pub Option<Minor>);

impl From<Minor> for MaybeGuess {
    fn from(minor: Minor) -> Self {
        Self((minor != 0).then_some(minor))
    }
}

impl From<MaybeGuess> for Minor {
    fn from(MaybeGuess(guess): MaybeGuess) -> Self {
        guess.unwrap_or(0)
    }
}

/// `[product, month, price]`
#[derive(Serialize, Deserialize)]
pub struct StoredQuestion(String, Month, Amount);

impl From<&Question> for StoredQuestion {
    fn from(question: &Question) -> Self {
        let product = question.product.clone();
        Self(product, Month(question.period), Amount(question.price))
    }
}

impl From<StoredQuestion> for Question {
    fn from(StoredQuestion(product, Month(period), Amount(price)): StoredQuestion) -> Self {
        Self {
            product,
            period,
            price,
        }
    }
}
