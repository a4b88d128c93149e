//! A phone whose storage can be filled and blocked, and ways to play on it.

pub(crate) use crate::catalogue::{Catalogue, Deck, Puzzle};
pub(crate) use crate::game::calendar::Day;
pub(crate) use crate::game::daily::{Game, Status};
pub(crate) use crate::game::market::Market::{self, Uk};
pub(crate) use crate::game::question::Question;
pub(crate) use crate::game::rounds::{Action, Rounds};
pub(crate) use crate::game::scoring::Rule;
pub(crate) use crate::route::Challenge;
pub(crate) use crate::saves::*;

use crate::game::money::Minor;
use crate::game::streak::LocalDay;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;
use std::sync::LazyLock;

pub const STORAGE_V1: &str = include_str!("../../../tests/fixtures/saves/storage-v1.tsv");
pub const BACKUP_V1: &str = include_str!("../../../tests/fixtures/saves/backup-v1.json");

#[derive(Default)]
pub struct Storage {
    pub items: RefCell<BTreeMap<String, String>>,
    pub is_blocked: Cell<bool>,
    /// In bytes of text.
    pub quota: Cell<Option<usize>>,
    pub changes_heard: Cell<usize>,
    /// Each key that was read, in order.
    pub asked: RefCell<Vec<String>>,
}

/// Stands in [`Storage::asked`] for the list of keys.
pub const ALL_KEYS: &str = "*";

pub type Phone = Rc<Storage>;

impl Backend for Phone {
    fn get(&self, key: &str) -> Option<String> {
        self.asked.borrow_mut().push(key.to_owned());
        let text = self.items.borrow().get(key).cloned();
        text.filter(|_| !self.is_blocked())
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        let mut items = self.items.borrow().clone();
        match text {
            Some(text) => items.insert(key.to_owned(), text.to_owned()),
            None => items.remove(key),
        };
        let fits = self.quota.get().is_none_or(|quota| size(&items) <= quota);
        let is_taken = fits && !self.is_blocked();
        if is_taken {
            self.items.replace(items);
        }
        is_taken
    }

    fn keys(&self) -> Vec<String> {
        self.asked.borrow_mut().push(ALL_KEYS.to_owned());
        let items = self.items.borrow();
        let keys = items.keys().filter(|_| !self.is_blocked());
        keys.cloned().collect()
    }

    fn changed(&self) {
        self.changes_heard.update(|count| count + 1);
    }

    fn is_blocked(&self) -> bool {
        self.is_blocked.get()
    }
}

pub fn size(items: &BTreeMap<String, String>) -> usize {
    items.values().map(String::len).sum()
}

pub fn stored(phone: &Phone) -> BTreeMap<String, String> {
    phone.items.borrow().clone()
}

pub fn tab(phone: &Phone) -> Store {
    Store::new(phone.clone())
}

/// From lines of a key, a tab and its text.
pub fn holding(lines: &str) -> (Phone, Store) {
    let phone = Phone::default();
    for (key, text) in lines.lines().filter_map(|line| line.split_once('\t')) {
        phone.set(key, Some(text));
    }
    let store = tab(&phone);
    (phone, store)
}

pub fn fresh() -> (Phone, Store) {
    holding("")
}

pub fn catalogue(market: Market) -> &'static Catalogue {
    static ALL: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/catalogue");
        let table = |path: &str| std::fs::read_to_string(folder.join(path)).ok();
        let read = |market| Catalogue::read(market, crate::catalogue::bundle(market, table));
        Market::ALL.map(|market| read(market).unwrap()).into()
    });
    ALL.iter().find(|found| found.market == market).unwrap()
}

/// Counted from puzzle 1.
pub fn day(offset: i32) -> Day {
    Day::FIRST_PUZZLE.plus(offset)
}

pub fn local(offset: i32) -> LocalDay {
    LocalDay {
        day: day(offset),
        zone: 0,
    }
}

/// Plays some rounds, each with a guess of `percent` of the price.
pub fn play(store: &Store, place: &RunPlace, rounds: usize, percent: Minor, today: i32) {
    for _ in 0..rounds {
        let run = place.load(store).unwrap();
        let guess = Action::Guess(run.rounds.current().unwrap().price * percent / 100);
        let run = place.play(store, &run, guess, local(today)).unwrap();
        place.play(store, &run, Action::Next, local(today)).unwrap();
    }
}

/// Plays a whole game of Classic on the first day, and saves it.
pub fn score_classic(store: &Store, seed: u32, name: &str, percent: Minor) {
    store.deal_classic("", seed, day(0));
    play(store, &RunPlace::Classic, 10, percent, 0);
    store.name_score(&RunPlace::Classic, name, day(0));
}

pub fn names(store: &Store, shelf: Option<Market>) -> Vec<String> {
    let board = store.board(shelf).into_iter();
    board.map(|score| score.name).collect()
}

/// Accepts a UK challenge of two products.
pub fn accept(store: &Store, score: i64) -> RunPlace {
    let questions = vec![Question::priced(100), Question::priced(200)];
    let link = Challenge {
        market: Uk,
        season: 1,
        products: vec!["item-100".to_owned(), "item-200".to_owned()],
        score,
    };
    store.accept_challenge(&link, questions, 5000 + score as u32);
    RunPlace::Challenge(link)
}

/// Guesses at a UK Daily that costs 10.00.
pub fn guess_daily(store: &Store, puzzle: i32, guess: Minor, today: i32) -> Result<Game, Refused> {
    let place = DailyOn {
        market: Uk,
        day: day(puzzle),
    };
    let fresh = Game::new(place.day, Question::priced(1000));
    place.play(store, &fresh, guess, local(today))
}

/// Answers the next questions of a date's receipt, and leaves the last result on show.
pub fn answer_receipt(store: &Store, market: Market, puzzle: i32, count: usize) {
    let place = ReceiptOn {
        market,
        day: day(puzzle),
    };
    let questions = catalogue(market).questions_on(Puzzle::Receipt, place.day);
    let mut rounds = place
        .load(store)
        .unwrap_or(Rounds::new(Rule::Ratio, questions));
    for _ in 0..count {
        if rounds.showing().is_some() {
            rounds = place
                .play(store, &rounds, Action::Next, local(puzzle))
                .unwrap();
        }
        let guess = Action::Guess(rounds.current().unwrap().price);
        rounds = place.play(store, &rounds, guess, local(puzzle)).unwrap();
    }
}
