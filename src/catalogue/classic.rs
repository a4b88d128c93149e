//! Classic's ten products. Their prices are rough US list prices: the only ones with no source.

use crate::domain::{Day, Minor, Period, Question};

/// The deck's name in links and saves.
pub const CODE: &str = "classic";

pub const ROUNDS: usize = 10;

#[derive(PartialEq, Eq)]
pub struct Gadget {
    pub id: &'static str,
    pub file_type: &'static str,
    pub price: Minor,
}

const fn gadget(id: &'static str, file_type: &'static str, price: Minor) -> Gadget {
    Gadget {
        id,
        file_type,
        price,
    }
}

/// Links name these by their places, so the order must stay.
pub const GADGETS: [Gadget; ROUNDS] = [
    gadget("speaker", "png", 4_999),
    gadget("earbuds", "png", 24_900),
    gadget("e-reader", "svg", 13_999),
    gadget("air-fryer", "svg", 16_995),
    gadget("console", "svg", 34_999),
    gadget("headphones", "svg", 39_800),
    gadget("mouse", "svg", 9_999),
    gadget("laptop", "svg", 159_900),
    gadget("robot-vacuum", "svg", 54_900),
    gadget("streaming-stick", "svg", 3_999),
];

pub fn questions() -> Vec<Question> {
    let question = |gadget: &Gadget| Question {
        product: gadget.id.to_owned(),
        period: Period::year_of(Day::FIRST_PUZZLE),
        price: gadget.price,
    };
    GADGETS.iter().map(question).collect()
}
