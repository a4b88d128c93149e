//! A game of ten rounds that ends on a board: Classic, or Shopping Spree.

use super::answers::{Answered, note_seen};
use super::boards::Score;
use super::finished::{Finished, MAX_SCORE};
use super::{Setting, Settings, boards, finished};
use crate::catalogue::Category;
use crate::domain::{Action, Day, LocalDay, Market, Question, Rounds, Rule, name};
use crate::store::{
    Flag, Key, Layout, Record, Refused, SavedGame, Stage, Store, StoredRounds, Writer, decode,
    encode, rank_of, stage_of,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub id: u32,
    pub rounds: Rounds,
    pub status: BoardStatus,
    /// Classic has none.
    pub shelf: Option<Shelf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardStatus {
    NotEntered,
    Entered(Score),
    MissedTheTen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub market: Market,
    pub season: i64,
    pub category: Option<Category>,
    /// The score of the friend whose link set the products.
    pub rival: Option<i64>,
}

impl Run {
    pub fn new(id: u32, shelf: Option<Shelf>, questions: Vec<Question>) -> Self {
        Self {
            id,
            rounds: Rounds::new(rule_of(shelf), questions),
            status: BoardStatus::NotEntered,
            shelf,
        }
    }

    pub fn market(&self) -> Option<Market> {
        self.shelf.map(|shelf| shelf.market)
    }

    /// True for a game that release 2 left without Save.
    pub fn awaits_its_board(&self) -> bool {
        self.status == BoardStatus::NotEntered && self.rounds.is_all_answered()
    }

    /// Puts its score on the board, under the name that was last typed.
    fn enter(&mut self, writer: &Writer, day: Day) {
        let score = Score {
            name: name::tidy(Settings::read(writer).get(Setting::NAME)),
            score: self.rounds.score(),
            accuracy_tenths: self.rounds.accuracy_tenths().unwrap_or(0),
            day,
        };
        self.status = if boards::enter(writer, self.market(), &score) {
            BoardStatus::Entered(score)
        } else {
            BoardStatus::MissedTheTen
        };
    }

    /// Its line on the board, unless better scores have pushed that off or it was cleared.
    pub fn listed_score(&self, store: &Store) -> Option<Score> {
        let BoardStatus::Entered(score) = &self.status else {
            return None;
        };
        let board = boards::board(store, self.market());
        board.contains(score).then(|| score.clone())
    }
}

fn rule_of(shelf: Option<Shelf>) -> Rule {
    if shelf.is_some() {
        Rule::Ratio
    } else {
        Rule::Bands
    }
}

/// `[id, rounds, status]`, and for a Spree also `market, season, category, rival`. The status is 0
/// until the end, then the score, or 1 for one that missed the ten. No category is `""`, no rival −1.
#[derive(Serialize, Deserialize)]
struct StoredRun(
    u32,
    StoredRounds,
    Value,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<i64>,
);

impl Record for Run {
    fn read(json: &Value) -> Option<Self> {
        let StoredRun(id, rounds, status, market, season, category, rival) = decode(json)?;
        let shelf = match market {
            Some(code) => Some(Shelf {
                market: Market::from_code(&code)?,
                season: season?,
                category: Category::from_code(&category?),
                rival: Some(rival?).filter(|score| (0..=MAX_SCORE).contains(score)),
            }),
            None => None,
        };
        let status = match decode(&status) {
            Some(Flag(false)) => BoardStatus::NotEntered,
            Some(Flag(true)) => BoardStatus::MissedTheTen,
            None => BoardStatus::Entered(Score::read(&status)?),
        };
        Some(Self {
            id,
            rounds: rounds.replay(rule_of(shelf))?,
            status,
            shelf,
        })
    }

    fn write(&self) -> Value {
        let status = match &self.status {
            BoardStatus::NotEntered => encode(Flag(false)),
            BoardStatus::MissedTheTen => encode(Flag(true)),
            BoardStatus::Entered(score) => score.write(),
        };
        let shelf = self.shelf;
        encode(StoredRun(
            self.id,
            StoredRounds::of(&self.rounds),
            status,
            shelf.map(|it| it.market.code().to_owned()),
            shelf.map(|it| it.season),
            shelf.map(|it| it.category.map_or("", Category::code).to_owned()),
            shelf.map(|it| it.rival.unwrap_or(-1)),
        ))
    }

    /// A friend's products can be played only once, so their link names the game.
    fn identity(&self) -> String {
        let Some((shelf, rival)) = self.shelf.and_then(|it| Some((it, it.rival?))) else {
            return self.id.to_string();
        };
        let products: Vec<&str> = self.rounds.questions().map(|it| &*it.product).collect();
        let (market, products) = (shelf.market.code(), products.join("."));
        format!("{market}/{}/{products}/{rival}", shelf.season)
    }

    fn rank(&self) -> i64 {
        rank_of(&self.rounds)
    }

    fn stage(&self) -> Stage {
        stage_of(&self.rounds)
    }
}

/// Where a run is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunPlace {
    /// The current game under this key.
    Own(&'static str),
    /// One of the latest under this key, by its identity.
    Linked(&'static str, String),
}

impl SavedGame for RunPlace {
    type State = Run;
    type Action = Action;

    fn key(&self) -> Key<Run> {
        match self {
            Self::Own(name) => Key::new(name, Layout::Current),
            Self::Linked(name, _) => Key::new(name, Layout::Latest),
        }
    }

    fn load(&self, store: &Store) -> Option<Run> {
        match self {
            Self::Own(_) => store.get(&self.key()),
            Self::Linked(_, identity) => store.find(&self.key(), identity),
        }
    }

    fn apply(
        &self,
        writer: &Writer,
        run: &mut Run,
        action: Action,
        today: LocalDay,
    ) -> Result<(), Refused> {
        Refused::unless(run.rounds.apply(action))?;
        if count_answer(writer, run.market(), run.id, &run.rounds, today.day) {
            run.enter(writer, today.day);
        }
        Ok(())
    }
}

impl RunPlace {
    /// Names a finished run's score, if that is on its board.
    pub fn name_score(&self, writer: &Writer, typed: &str) {
        let Some(mut run) = self.load(writer) else {
            return;
        };
        let Some(old) = run.listed_score(writer) else {
            return;
        };
        let new = Score {
            name: name::tidy(typed),
            ..old.clone()
        };
        writer.edit(&boards::key(run.market()), |board| {
            // Of twins, the last is the newest.
            if let Some(line) = board.iter_mut().rfind(|line| **line == old) {
                *line = new.clone();
            }
        });
        run.status = BoardStatus::Entered(new);
        writer.put(&self.key(), &run);
    }
}

/// Counts the answer on show, if any, for Classic or a shelf. Returns whether it ended the game.
pub fn count_answer(
    writer: &Writer,
    shelf: Option<Market>,
    id: u32,
    rounds: &Rounds,
    day: Day,
) -> bool {
    let Some(answer) = rounds.showing().cloned() else {
        return false;
    };
    if let Some(market) = shelf {
        note_seen(writer, market, &Answered { day, answer });
    }
    if rounds.is_all_answered() {
        let score = rounds.score();
        finished::count(
            writer,
            boards::game_of(shelf),
            shelf,
            Finished { id, day, score },
        );
    }
    rounds.is_all_answered()
}

/// Puts on their boards the games that release 2 left without Save.
pub fn enter_unsaved(writer: &Writer, key: &Key<Run>, today: Day) {
    writer.edit(key, |runs| {
        for run in runs.iter_mut().filter(|run| run.awaits_its_board()) {
            let lines = finished::lines(writer, boards::game_of(run.market()));
            let line = lines.iter().rfind(|line| line.id == run.id);
            run.enter(writer, line.map_or(today, |line| line.day));
        }
    });
}
