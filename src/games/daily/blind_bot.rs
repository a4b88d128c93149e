//! How well somebody who knows no prices does. It measures how hard a shelf is.

use super::rules::{Band, judge};
use crate::catalogue::{Catalogue, Puzzle, Season};
use crate::domain::{Minor, sort_by_key};

/// The guesses taken by a bot that never looks at the product, and always guesses the median of
/// the shelf's prices that are still possible. It may take more than six.
pub fn blind_bot_guesses(shelf: &[Minor], price: Minor, relaxed: bool) -> usize {
    let mut possible = shelf.to_vec();
    if !possible.contains(&price) {
        possible.push(price);
    }
    sort_by_key(&mut possible, |&price| price);
    let mut guesses = 1;
    loop {
        let guess = possible[possible.len() / 2];
        let verdict = judge(guess, price, relaxed);
        if verdict.band == Band::Green {
            return guesses;
        }
        possible.retain(|&candidate| judge(guess, candidate, relaxed) == verdict);
        guesses += 1;
    }
}

/// How many guesses it takes over each question of the newest Daily season.
pub fn blind_bot_results(catalogue: &Catalogue, relaxed: bool) -> Vec<usize> {
    let season = catalogue.newest_season(Puzzle::Daily);
    let questions = season.into_iter().flat_map(Season::questions);
    let mut shelf: Vec<Minor> = questions.map(|question| question.price).collect();
    shelf.sort();
    let guesses = |&price: &Minor| blind_bot_guesses(&shelf, price, relaxed);
    shelf.iter().map(guesses).collect()
}
