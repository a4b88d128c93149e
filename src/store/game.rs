//! The one path by which a move is made: load, compare with what was seen, apply and save.

use super::{Key, Record, Stage, Store, Writer};
use crate::domain::LocalDay;

/// One place where a game is kept, joined to the game's pure reducer.
pub trait SavedGame: Clone + PartialEq + 'static {
    type State: Record + Clone + PartialEq + 'static;
    type Action: 'static;

    /// True where moves do not depend on each other, so that one may follow another tab's unseen.
    const MOVES_ARE_INDEPENDENT: bool = false;

    fn key(&self) -> Key<Self::State>;

    fn load(&self, store: &Store) -> Option<Self::State> {
        store.get(&self.key())
    }

    fn is_under_way(&self, store: &Store) -> bool {
        self.load(store)
            .is_some_and(|game| game.stage() == Stage::UnderWay)
    }

    /// Stores a new game, unless another tab has started one meanwhile.
    fn start_unless_stored(&self, writer: &Writer, game: &Self::State) {
        if self.load(writer).is_none() {
            writer.put(&self.key(), game);
        }
    }

    /// Makes way for a new game. Returns false, and keeps this one, if it is under way.
    fn clear_if_idle(&self, writer: &Writer) -> bool {
        if !self.is_under_way(writer) {
            writer.move_on(&self.key(), None);
        }
        self.load(writer).is_none()
    }

    /// Makes the move, and writes whatever follows from it under other keys.
    fn apply(
        &self,
        writer: &Writer,
        state: &mut Self::State,
        action: Self::Action,
        today: LocalDay,
    ) -> Result<(), Refused>;

    /// `seen` is what the player saw: the loaded state, or a fresh one where nothing is stored yet.
    fn play(
        &self,
        writer: &Writer,
        seen: &Self::State,
        action: Self::Action,
        today: LocalDay,
    ) -> Result<Self::State, Refused> {
        let mut state = match self.load(writer) {
            Some(stored) if stored == *seen || Self::MOVES_ARE_INDEPENDENT => stored,
            // A begun game that is no longer stored was deleted, and must not come back.
            None if seen.stage() == Stage::NotBegun => seen.clone(),
            _ => return Err(Refused::Stale),
        };
        self.apply(writer, &mut state, action, today)?;
        writer.put(&self.key(), &state);
        Ok(state)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    /// The move does not fit the game as it is stored now.
    Stale,
    /// The game has had this very move already.
    Repeated,
}

impl Refused {
    /// For a reducer that says whether it took the move.
    pub fn unless(was_taken: bool) -> Result<(), Self> {
        was_taken.then_some(()).ok_or(Self::Stale)
    }
}
