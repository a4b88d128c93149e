//! How well a player does who never looks at the second card.

use super::cards::{Secrets, Stock};
use super::dealer::Dealer;
use crate::catalogue::{Catalogue, World};
use crate::games::higher::rules::{Call, Pair};

const RUNS: u32 = 200;
const PAIRS_IN_A_RUN: usize = 25;
/// Most runs of a newcomer end within about this many pairs.
const EARLY_PAIRS: usize = 5;

/// The percentage of pairs that each bet wins, over seeded runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlindBets {
    pub always_higher: f64,
    pub towards_median: f64,
}

impl BlindBets {
    /// For the first five pairs of a run, and for the twenty after them.
    pub fn on_shelf(catalogue: &'static Catalogue) -> [Self; 2] {
        Self::early_and_late(Stock::Shelf(catalogue))
    }

    /// As [`Self::on_shelf`]. The median is that of the thing on the cards.
    pub fn around(world: &'static World) -> [Self; 2] {
        Self::early_and_late(Stock::World(world))
    }

    pub(super) fn early_and_late(cards: Stock) -> [Self; 2] {
        let dealer = cards.dealer(cards.newest_season(), &Secrets::default());
        let (mut early, mut late) = (Vec::new(), Vec::new());
        for seed in 0..RUNS {
            let mut pairs = whole_run(&dealer, seed, PAIRS_IN_A_RUN).into_iter();
            early.extend(pairs.by_ref().take(EARLY_PAIRS));
            late.extend(pairs);
        }
        [Self::over(&dealer, &early), Self::over(&dealer, &late)]
    }

    fn over(dealer: &Dealer, pairs: &[Pair]) -> Self {
        let percent = |wins: usize| wins as f64 * 100.0 / pairs.len() as f64;
        let higher = pairs.iter().filter(|pair| pair.answer() == Call::Higher);
        let inward = pairs.iter().filter(|pair| dealer.is_inward(pair));
        Self {
            always_higher: percent(higher.count()),
            towards_median: percent(inward.count()),
        }
    }
}

pub(super) fn whole_run(dealer: &Dealer, seed: u32, length: usize) -> Vec<Pair> {
    let mut pairs = Vec::new();
    while pairs.len() < length
        && let Some(pair) = dealer.next(seed, &pairs)
    {
        pairs.push(pair);
    }
    pairs
}
