//! Classic's ten products. Their prices are rough US list prices: the only ones with no source.

use super::calendar::{Day, Period};
use super::money::Minor;
use super::question::Question;
use super::random::Dice;
use super::rounds::Rounds;
use super::scoring::Rule;

pub const ROUNDS: usize = 10;

#[derive(PartialEq, Eq)]
pub struct Item {
    pub id: &'static str,
    pub file_type: &'static str,
    pub price: Minor,
}

const fn item(id: &'static str, file_type: &'static str, price: Minor) -> Item {
    Item {
        id,
        file_type,
        price,
    }
}

pub const ITEMS: [Item; ROUNDS] = [
    item("speaker", "png", 4_999),
    item("earbuds", "png", 24_900),
    item("e-reader", "svg", 13_999),
    item("air-fryer", "svg", 16_995),
    item("console", "svg", 34_999),
    item("headphones", "svg", 39_800),
    item("mouse", "svg", 9_999),
    item("laptop", "svg", 159_900),
    item("robot-vacuum", "svg", 54_900),
    item("streaming-stick", "svg", 3_999),
];

pub fn place_of(id: &str) -> Option<usize> {
    ITEMS.iter().position(|item| item.id == id)
}

pub(crate) fn shuffled(dice: &mut Dice) -> Vec<Question> {
    let period = Period::year_of(Day::FIRST_PUZZLE);
    let mut questions: Vec<Question> = ITEMS
        .iter()
        .map(|item| Question {
            product: item.id.to_owned(),
            period,
            price: item.price,
        })
        .collect();
    dice.shuffle(&mut questions);
    questions
}

/// A shuffled game, in another order than the one before.
pub fn deal(seed: u64, previous: Option<&Rounds>) -> Rounds {
    let mut questions = shuffled(&mut Dice::new(seed));
    if previous.is_some_and(|previous| previous.questions().next() == questions.first()) {
        questions.rotate_left(1);
    }
    Rounds::new(Rule::Bands, questions)
}

/// The first seed from `start` on whose game opens with `product`, or `start` for an unknown product.
pub(crate) fn seed_opening_with(product: &str, start: u32) -> u32 {
    let opens_with_it = |&seed: &u32| shuffled(&mut Dice::new(seed.into()))[0].product == product;
    let mut seeds = (0..u32::MAX).map(|step| start.wrapping_add(step));
    let found = place_of(product).and_then(|_| seeds.find(opens_with_it));
    found.unwrap_or(start)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::rounds::Action;

    #[test]
    fn the_laptop_is_1599_and_one_price_ends_in_95() {
        assert_eq!(ITEMS[place_of("laptop").unwrap()].price, 159_900);
        assert_eq!(
            ITEMS.iter().filter(|item| item.price % 100 == 95).count(),
            1
        );
    }

    #[test]
    fn a_game_holds_each_product_once_in_a_new_order() {
        for seed in 0..200 {
            let game = deal(seed, None);
            let mut places: Vec<_> = game
                .questions()
                .filter_map(|question| place_of(&question.product))
                .collect();
            places.sort();
            assert_eq!(places, Vec::from_iter(0..ROUNDS));
            assert_ne!(deal(seed, Some(&game)), game);
        }
    }

    #[test]
    fn a_first_game_can_open_with_any_product() {
        for (item, start) in ITEMS.iter().zip([0, 77, u32::MAX].into_iter().cycle()) {
            let game = deal(seed_opening_with(item.id, start).into(), None);
            assert_eq!(game.current().unwrap().product, item.id);
        }
        assert_eq!(seed_opening_with("toaster", 77), 77);
    }

    #[test]
    fn a_perfect_game_is_1000() {
        let mut game = deal(7, None);
        while let Some(question) = game.current() {
            game.apply(Action::Guess(question.price));
            game.apply(Action::Next);
        }
        assert_eq!((game.score(), game.accuracy_tenths()), (1000, Some(1000)));
    }
}
