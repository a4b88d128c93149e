//! Shuffles Classic's ten.

use crate::catalogue::classic;
use crate::domain::{Dice, Question};
use crate::player::{Run, RunPlace};
use crate::store::{SavedGame, Writer};

pub const PLACE: RunPlace = RunPlace::Own("classic");

fn shuffled(seed: u32) -> Vec<Question> {
    let mut questions = classic::questions();
    Dice::new(seed.into()).shuffle(&mut questions);
    questions
}

/// Starts a game that opens with another product than the last one did.
pub fn deal(writer: &Writer, seed: u32) {
    let mut questions = shuffled(seed);
    let last = PLACE.load(writer);
    if last.is_some_and(|last| last.rounds.questions().next() == questions.first()) {
        questions.rotate_left(1);
    }
    writer.move_on(&PLACE.key(), Some(&Run::new(seed, None, questions)));
}

/// Goes on from the round that a newcomer already sees, unless another tab has dealt meanwhile.
pub fn deal_first(writer: &Writer, product: &str, seed: u32) {
    if PLACE.load(writer).is_none() {
        let mut questions = shuffled(seed);
        let place = questions.iter().position(|it| it.product == product);
        questions.swap(0, place.unwrap_or(0));
        writer.put(&PLACE.key(), &Run::new(seed, None, questions));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::GADGETS;
    use crate::store::{Store, Transaction};
    use std::collections::BTreeSet;

    fn products(saves: &Store) -> Vec<String> {
        let rounds = PLACE.load(saves).unwrap().rounds;
        rounds.questions().map(|it| it.product.clone()).collect()
    }

    #[test]
    fn a_game_holds_each_product_once_and_opens_unlike_the_last() {
        let saves = Transaction::in_memory();
        let mut last_opener = String::new();
        for seed in (0..400).map(|turn| turn / 2) {
            deal(&saves.writer(), seed);
            let dealt = products(&saves);
            assert_eq!(BTreeSet::from_iter(&dealt).len(), 10);
            assert_ne!(dealt[0], last_opener);
            last_opener.clone_from(&dealt[0]);
        }
    }

    #[test]
    fn a_first_game_opens_with_the_product_on_screen_and_replaces_none() {
        for (seed, gadget) in (0..).zip(&GADGETS) {
            let saves = Transaction::in_memory();
            deal_first(&saves.writer(), gadget.id, seed);
            deal_first(&saves.writer(), "toaster", seed + 1);
            assert_eq!(products(&saves)[0], gadget.id);
        }
    }

    #[test]
    fn a_perfect_game_is_1000() {
        let prices = GADGETS.map(|gadget| gadget.price);
        assert!(prices.contains(&159_900));
        assert_eq!(prices.iter().filter(|&price| price % 100 == 95).count(), 1);
        let game = Run::new(0, None, classic::questions())
            .rounds
            .after(&prices, 10);
        assert_eq!((game.score(), game.accuracy_tenths()), (1000, Some(1000)));
    }
}
