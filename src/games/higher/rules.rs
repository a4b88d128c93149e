//! Higher or Lower: pairs of prices, called one by one until three lives are gone.

use crate::domain::{Market, Question};

pub const LIVES: usize = 3;

/// What a run is dealt from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HigherDeck {
    Shelf(Market),
    /// The same thing in two countries.
    World,
}

impl HigherDeck {
    pub fn all() -> impl Iterator<Item = Self> {
        let shelves = Market::SHELVES.into_iter().map(Self::Shelf);
        shelves.chain([Self::World])
    }

    pub fn market(self) -> Option<Market> {
        match self {
            Self::Shelf(market) => Some(market),
            Self::World => None,
        }
    }

    pub fn code(self) -> &'static str {
        self.market().map_or("world", Market::code)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|deck| deck.code() == code)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Higher,
    Lower,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair {
    pub known: Question,
    pub asked: Question,
}

impl Pair {
    pub fn answer(&self) -> Call {
        if self.asked.price > self.known.price {
            Call::Higher
        } else {
            Call::Lower
        }
    }

    /// The dearer price, in percent of the cheaper.
    pub fn gap(&self) -> i64 {
        let (known, asked) = (self.known.price, self.asked.price);
        known.max(asked) * 100 / known.min(asked)
    }

    /// Whether the product that `earlier` asked about is this pair's known one.
    pub fn follows(&self, earlier: &Self) -> bool {
        self.known == earlier.asked
    }

    /// The pairs of a leg, in which each card is the known one for the next.
    pub fn along(leg: &[Question]) -> impl Iterator<Item = Self> {
        leg.windows(2).map(|cards| Self {
            known: cards[0].clone(),
            asked: cards[1].clone(),
        })
    }

    /// The reverse of [`Self::along`].
    pub fn legs(pairs: &[Self]) -> Vec<Vec<&Question>> {
        let mut legs = Vec::new();
        for leg in pairs.chunk_by(|earlier, later| later.follows(earlier)) {
            let mut cards = vec![&leg[0].known];
            cards.extend(leg.iter().map(|pair| &pair.asked));
            legs.push(cards);
        }
        legs
    }

    fn has_an_answer(&self) -> bool {
        self.asked.price != self.known.price
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// `next` comes after it, unless a friend's challenge has set that pair already.
    Call { call: Call, next: Pair },
    /// Leaves a result that is showing.
    Next,
    /// Takes the place of the pair that waits for a call.
    Swap(Pair),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<'a> {
    Asking(&'a Pair),
    /// The run waits only where its next pair would not show the price just revealed.
    Showing(&'a Pair),
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The called ones, then those to come.
    pairs: Vec<Pair>,
    calls: Vec<Call>,
    is_showing: bool,
}

impl Game {
    /// `None` without a pair, or with one of equal prices.
    pub fn new(pairs: Vec<Pair>) -> Option<Self> {
        Self::resume(pairs, Vec::new(), false)
    }

    /// `None` for a game that could not have been played.
    pub fn resume(pairs: Vec<Pair>, calls: Vec<Call>, is_showing: bool) -> Option<Self> {
        let game = Self {
            pairs,
            calls,
            is_showing,
        };
        let pairs_needed = game.calls.len() + usize::from(!game.is_lost());
        let ended_in_time = match game.misses() {
            LIVES => game.results().last() == Some(false),
            misses => misses < LIVES,
        };
        let is_possible = game.pairs.len() >= pairs_needed
            && game.pairs.iter().all(Pair::has_an_answer)
            && ended_in_time
            && (game.is_begun() || !is_showing);
        is_possible.then_some(game)
    }

    /// Returns false, with nothing changed, if the action does not fit.
    pub fn apply(&mut self, action: Action) -> bool {
        let turn = self.calls.len();
        match (self.phase(), action) {
            (Phase::Asking(_), Action::Call { call, next }) if next.has_an_answer() => {
                self.calls.push(call);
                if !self.is_lost() && self.pairs.len() == self.calls.len() {
                    self.pairs.push(next);
                }
                self.is_showing =
                    self.is_lost() || !self.pairs[turn + 1].follows(&self.pairs[turn]);
            }
            (Phase::Showing(_), Action::Next) => self.is_showing = false,
            (_, Action::Swap(pair)) if !self.is_lost() && pair.has_an_answer() => {
                self.pairs[turn] = pair;
                self.is_showing = false;
            }
            _ => return false,
        }
        true
    }

    pub fn phase(&self) -> Phase<'_> {
        match (self.called().last(), self.waiting()) {
            (Some(pair), _) if self.is_showing => Phase::Showing(pair),
            (_, Some(pair)) => Phase::Asking(pair),
            (_, None) => Phase::Over,
        }
    }

    /// The pair that the next call is about.
    pub fn waiting(&self) -> Option<&Pair> {
        self.pairs.get(self.calls.len()).filter(|_| !self.is_lost())
    }

    /// The cards of the last call and of the next. None once the run is over.
    pub fn cards_in_play(&self) -> Vec<Question> {
        if self.phase() == Phase::Over {
            return Vec::new();
        }
        let pairs = self.called().last().into_iter().chain(self.waiting());
        let cards = pairs.flat_map(|pair| [&pair.known, &pair.asked]);
        cards.cloned().collect()
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    pub fn called(&self) -> &[Pair] {
        &self.pairs[..self.calls.len()]
    }

    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// Whether each call was right.
    pub fn results(&self) -> impl Iterator<Item = bool> {
        let called = self.pairs.iter().zip(&self.calls);
        called.map(|(pair, &call)| pair.answer() == call)
    }

    /// The run: how many calls were right.
    pub fn score(&self) -> usize {
        self.calls.len() - self.misses()
    }

    pub fn lives(&self) -> usize {
        LIVES.saturating_sub(self.misses())
    }

    pub fn is_begun(&self) -> bool {
        !self.calls.is_empty()
    }

    pub fn is_lost(&self) -> bool {
        self.lives() == 0
    }

    fn misses(&self) -> usize {
        self.results().filter(|is_right| !is_right).count()
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::domain::Dice;

    pub fn pair(known: i64, asked: i64) -> Pair {
        Pair {
            known: Question::priced(known),
            asked: Question::priced(asked),
        }
    }

    /// Any action, whether or not it fits. Some pairs follow on, and some have equal prices.
    pub fn any_action(game: &Game, dice: &mut Dice) -> Action {
        let mut price = || 1 + dice.below(9) as i64;
        let fresh = pair(price(), price());
        let known = game.waiting().map_or(1, |pair| pair.asked.price);
        let following = pair(known, price());
        let call = *dice.pick(&[Call::Higher, Call::Lower]).unwrap();
        match dice.below(6) {
            0 => Action::Swap(fresh),
            1 | 2 => Action::Next,
            3 => Action::Call { call, next: fresh },
            _ => Action::Call {
                call,
                next: following,
            },
        }
    }

    #[test]
    fn the_asked_product_becomes_the_known_one_and_the_third_miss_ends_the_run() {
        let mut game = Game::new(vec![pair(10, 20)]).unwrap();
        for (call, next, score, lives) in [
            (Call::Higher, pair(20, 5), 1, 3),
            (Call::Higher, pair(5, 50), 1, 2),
            (Call::Lower, pair(50, 7), 1, 1),
            (Call::Lower, pair(7, 9), 2, 1),
        ] {
            let asked_next = next.clone();
            assert!(game.apply(Action::Call { call, next }));
            assert_eq!(game.phase(), Phase::Asking(&asked_next));
            assert_eq!((game.score(), game.lives()), (score, lives));
        }
        let (call, next) = (Call::Lower, pair(9, 1));
        assert!(game.apply(Action::Call { call, next }));
        assert_eq!(game.phase(), Phase::Showing(&pair(7, 9)));
        assert!(game.apply(Action::Next));
        assert_eq!((game.phase(), game.score()), (Phase::Over, 2));
    }

    #[test]
    fn set_pairs_come_first_and_a_new_known_product_waits_for_next() {
        let mut game = Game::new(vec![pair(1, 2), pair(8, 4)]).unwrap();
        let (call, next) = (Call::Higher, pair(2, 3));
        game.apply(Action::Call { call, next });
        assert_eq!(game.phase(), Phase::Showing(&pair(1, 2)));
        game.apply(Action::Next);
        assert_eq!(game.phase(), Phase::Asking(&pair(8, 4)));
    }

    #[test]
    fn the_cards_in_play_are_those_of_the_last_call_and_the_next() {
        let prices = |game: &Game| -> Vec<i64> {
            let cards = game.cards_in_play();
            cards.iter().map(|card| card.price).collect()
        };
        let mut game = Game::new(vec![pair(1, 2)]).unwrap();
        assert_eq!(prices(&game), [1, 2]);
        for (next, in_play) in [
            (pair(2, 3), &[1, 2, 2, 3][..]),
            (pair(3, 4), &[2, 3, 3, 4]),
            (pair(4, 5), &[3, 4]),
        ] {
            let call = Call::Lower;
            game.apply(Action::Call { call, next });
            assert_eq!(prices(&game), in_play);
        }
        game.apply(Action::Next);
        assert!(prices(&game).is_empty(), "the run is over");
    }

    #[test]
    fn no_actions_take_back_a_call_or_reach_an_impossible_game() {
        for seed in 0..300 {
            let mut dice = Dice::new(seed);
            let mut game = Game::new(vec![pair(3, 6)]).unwrap();
            for _ in 0..80 {
                let before = game.clone();
                if !game.apply(any_action(&game, &mut dice)) {
                    assert_eq!(game, before, "seed {seed}");
                }
                assert!(game.calls().starts_with(before.calls()), "seed {seed}");
                assert!(game.called().starts_with(before.called()), "seed {seed}");
                assert_eq!(game.score() + LIVES - game.lives(), game.calls().len());
                assert!(game.phase() != Phase::Over || game.is_lost());
                let resumed = Game::resume(game.pairs.clone(), game.calls.clone(), game.is_showing);
                assert_eq!(resumed.as_ref(), Some(&game), "seed {seed}");
            }
        }
    }

    #[test]
    fn a_game_that_could_not_have_been_played_is_refused() {
        use Call::{Higher, Lower};
        for (pairs, calls, is_showing) in [
            (vec![], vec![], false),
            (vec![pair(2, 2)], vec![], false),
            (vec![pair(1, 2)], vec![], true),
            (vec![pair(1, 2)], vec![Higher], false),
            (vec![pair(1, 2)], vec![Higher, Higher], false),
            (
                vec![pair(1, 2); 5],
                vec![Lower, Lower, Lower, Higher],
                false,
            ),
            (vec![pair(1, 2); 5], vec![Lower; 4], false),
        ] {
            assert_eq!(Game::resume(pairs, calls, is_showing), None);
        }
    }
}
