//! Money, dates, scoring and rounds. Everything here is pure: dates and seeds come in as arguments.

mod calendar;
pub mod chart;
pub mod confetti;
mod currency;
mod ending;
mod house_rules;
mod language;
mod market;
mod money;
pub mod name;
mod ordering;
mod question;
mod random;
mod rounds;
mod scoring;
mod sound;
mod streak;
pub mod typed;
mod weekend;

pub use calendar::{Day, Period};
pub use chart::{Chart, HEIGHT, MarkedChart, WIDTH};
pub use currency::Currency;
pub use ending::{Best, Title};
pub use house_rules::{HouseRules, SHOWCASE_SIZE, points_for};
pub use language::{Language, Marks, Translated};
pub use market::{Market, region_of};
pub use money::{
    MAX_AMOUNT, MIN_ASKED, Minor, Money, divide_rounded, is_amount, parse_fixed, parse_whole,
};
pub use name::{clip_to, tidy_line};
pub use ordering::sort_by_key;
pub use question::Question;
pub use random::Dice;
pub use rounds::{Action, Answer, Phase, Rounds};
pub use scoring::{
    FULL_MARKS, Grade, Rule, accuracy_millionths, after_hint, factor_hundredths, is_under_double,
    is_within, median, miss_tenths,
};
pub use sound::{SAMPLE_RATE, Sound};
pub use streak::{LocalDay, Streak, streak};
pub use typed::{Misread, Refusal, is_invisible, read_guess, read_price};
pub use weekend::Weekend;
