//! A guest's game. It shows no price: those wait for the host's reveal.

use super::result::{Guest, GuestResult};
use crate::domain::{Day, LocalDay, Minor, is_amount, name};
use crate::games::party::lineup::Lineup;
use crate::links::Route;
use crate::store::{
    DayNumber, Key, Layout, Record, Refused, SavedGame, Stage, Store, Writer, decode, encode,
};
use serde_json::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuestGame {
    pub lineup: Lineup,
    pub guest: Guest,
    /// When it was begun.
    day: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Guess(Minor),
    /// Takes back the last guess.
    Undo,
}

impl GuestGame {
    /// `None` until every round is answered.
    pub fn result(&self) -> Option<GuestResult> {
        self.is_finished()
            .then(|| GuestResult::new(&self.lineup, self.guest.clone()))
    }

    fn is_finished(&self) -> bool {
        self.guest.play.len() == self.lineup.round_count()
    }

    fn apply(&mut self, action: Action) -> bool {
        match action {
            Action::Guess(guess) if is_amount(guess) && !self.is_finished() => {
                self.guest.play.push(guess);
                true
            }
            Action::Guess(_) => false,
            Action::Undo => self.guest.play.pop().is_some(),
        }
    }
}

impl Record for GuestGame {
    /// `[the line-up's link, day, id, name, guesses]`
    fn read(json: &Value) -> Option<Self> {
        let (link, DayNumber(day), id, name, guesses): (String, _, u32, String, Vec<Minor>) =
            decode(json)?;
        let mut game = Self {
            lineup: Lineup::read(&link).ok()?,
            guest: Guest {
                id,
                name,
                play: Vec::new(),
            },
            day,
        };
        let is_playable = guesses
            .into_iter()
            .all(|guess| game.apply(Action::Guess(guess)));
        is_playable.then_some(game)
    }

    fn write(&self) -> Value {
        let Guest { id, name, play } = &self.guest;
        encode((self.lineup.write(), DayNumber(self.day), id, name, play))
    }

    fn identity(&self) -> String {
        self.lineup.key().to_string()
    }

    fn rank(&self) -> i64 {
        self.stage().rank_after(self.guest.play.len())
    }

    fn stage(&self) -> Stage {
        Stage::of_game(!self.guest.play.is_empty(), self.is_finished())
    }
}

pub fn key() -> Key<GuestGame> {
    Key::new("guest", Layout::Latest)
}

/// Today's, the latest first. A finished one is among them, since the host may not have its code yet.
pub fn todays_games(store: &Store, today: Day) -> Vec<Route> {
    let games = store.list(&key()).into_iter().rev();
    let todays = games.filter(|game| game.day == today);
    todays.map(|game| game.lineup.invitation()).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuestIn(pub Lineup);

impl GuestIn {
    /// In the place of whoever played it on this phone before.
    pub fn join(&self, writer: &Writer, typed_name: &str, id: u32, day: Day) {
        let guest = Guest {
            id,
            name: name::tidy(typed_name),
            play: Vec::new(),
        };
        let lineup = self.0.clone();
        writer.put(&key(), &GuestGame { lineup, guest, day });
    }

    /// Makes way for another player on this phone.
    pub fn leave(&self, writer: &Writer) {
        writer.edit(&key(), |games| games.retain(|game| game.lineup != self.0));
    }
}

impl SavedGame for GuestIn {
    type State = GuestGame;
    type Action = Action;

    fn key(&self) -> Key<GuestGame> {
        key()
    }

    fn load(&self, store: &Store) -> Option<GuestGame> {
        store.find(&key(), &self.0.key().to_string())
    }

    fn apply(
        &self,
        _: &Writer,
        game: &mut GuestGame,
        action: Action,
        _: LocalDay,
    ) -> Result<(), Refused> {
        Refused::unless(game.apply(action))
    }
}
