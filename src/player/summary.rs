//! What a finished game leaves to bests, streaks, badges, the album and the statistics.

use crate::domain::{Answer, Day, LocalDay, Market};
use crate::store::{Format, Key, Record, Store, market_of};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The kind of game, such as `classic`.
    pub game: &'static str,
    pub market: Option<Market>,
    pub day: Day,
    /// None where only answers or a date are left.
    pub score: Option<i64>,
    /// The player's first idea of each real price.
    pub guesses: Vec<Answer>,
    /// The answers that were close enough for the album.
    pub collected: Vec<Answer>,
    /// For a run of days: the date with its zone, and whether it was a success.
    pub run_day: Option<(LocalDay, bool)>,
    /// It is no game played on `day`, but a line of a board or a puzzle from the calendar.
    pub counts_apart: bool,
    /// An unfinished game counts from this date on. Until then it would be a clue.
    pub counts_from: Option<Day>,
}

impl Summary {
    pub fn new(game: &'static str, market: Option<Market>, day: Day, score: Option<i64>) -> Self {
        Self {
            game,
            market,
            day,
            score,
            guesses: Vec::new(),
            collected: Vec::new(),
            run_day: None,
            counts_apart: false,
            counts_from: None,
        }
    }

    /// For a game of one guess at each price.
    pub fn with_answers(self, guesses: Vec<Answer>) -> Self {
        let collected = guesses.iter().filter(|it| it.is_close()).cloned().collect();
        Self {
            guesses,
            collected,
            ..self
        }
    }
}

/// What an import's preview calls a key's records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    Dailies,
    Receipts,
    Answers,
    Scores,
    FinishedGames,
    UnfinishedGames,
    Duels,
    Quizzes,
    Photos,
}

type Summarise = Box<dyn Fn(&Store, &str) -> Vec<Summary>>;

/// A key and those within it, with what backups and the player's history need to know of them.
pub struct KeyFamily {
    pub name: String,
    pub format: Format,
    pub content: Option<Content>,
    pub summarise: Option<Summarise>,
}

impl KeyFamily {
    pub fn of<T>(key: Key<T>) -> Self {
        Self {
            name: key.name,
            format: key.format,
            content: None,
            summarise: None,
        }
    }

    /// `summary` is given each record, and the market in its key's name.
    pub fn summarised<T: Record>(
        key: Key<T>,
        summary: impl Fn(T, Option<Market>) -> Summary + 'static,
    ) -> Self {
        let format = key.format;
        let summarise = move |store: &Store, name: &str| {
            let records = store.list(&Key::named(name.to_owned(), format));
            let market = market_of(name);
            records.into_iter().map(|it| summary(it, market)).collect()
        };
        Self {
            summarise: Some(Box::new(summarise)),
            ..Self::of(key)
        }
    }

    pub fn holding(self, content: Content) -> Self {
        let content = Some(content);
        Self { content, ..self }
    }

    /// Those of one of the family's keys. They are worked out once for each change of the key.
    pub fn summaries(&self, store: &Store, name: &str) -> Option<Rc<Vec<Summary>>> {
        let summarise = self.summarise.as_ref()?;
        Some(store.derived(name, self.format, || summarise(store, name)))
    }
}

/// The name of each stored key that has summaries, with its family.
pub fn summarised_keys<'a>(
    store: &Store,
    families: &'a [KeyFamily],
) -> Vec<(&'a KeyFamily, String)> {
    let mut keys = Vec::new();
    for family in families.iter().filter(|it| it.summarise.is_some()) {
        keys.extend(
            store
                .names(&family.name)
                .into_iter()
                .map(|name| (family, name)),
        );
    }
    keys
}
