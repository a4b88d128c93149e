//! The player's own game in a friend's duel.

use crate::catalogue::DeckId;
use crate::domain::{Action, LocalDay, Minor, Question, Rounds};
use crate::links::{Duel, Side};
use crate::player::challenges::{RECEIVED, note_answered, note_received};
use crate::player::count_answer;
use crate::store::{Amount, Key, Layout, Record, Refused, SavedGame, Stage, Store, Writer, decode};
use serde_json::{Value, json};

const DUELS: &str = "duels";

/// The duel's link gives the questions.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelRun {
    duel: Duel,
    pub side: Side<Vec<Minor>>,
    /// The number of results that were dismissed.
    dismissed: usize,
}

impl Record for DuelRun {
    /// `[link, id, dismissed, [guess, …]]`
    fn read(json: &Value) -> Option<Self> {
        let (link, id, dismissed, guesses): (String, u32, usize, Vec<Amount>) = decode(json)?;
        let duel = Duel::read(&link).ok()?;
        let is_playable = guesses.len() <= duel.terms.count()
            && matches!(guesses.len().checked_sub(dismissed), Some(0 | 1));
        let side = Side::new(id, guesses.into_iter().map(|Amount(guess)| guess).collect());
        is_playable.then_some(Self {
            duel,
            side,
            dismissed,
        })
    }

    fn write(&self) -> Value {
        json!([
            self.duel.write(),
            self.side.id,
            self.dismissed,
            self.side.play
        ])
    }

    fn identity(&self) -> String {
        self.duel.key().to_string()
    }

    fn rank(&self) -> i64 {
        self.stage()
            .rank_after(self.side.play.len() + self.dismissed)
    }

    fn stage(&self) -> Stage {
        let made = self.side.play.len();
        Stage::of_game(made > 0, made == self.duel.terms.count())
    }
}

pub fn key() -> Key<DuelRun> {
    Key::new(DUELS, Layout::Latest)
}

/// Release 2 kept no list of the challenges that were received.
pub fn has_old_saves(store: &Store) -> bool {
    store.has_named(DUELS) && !store.has_named(RECEIVED)
}

pub fn migrate(writer: &Writer) {
    if has_old_saves(writer) {
        for run in writer.list(&key()) {
            let reply = (run.stage() == Stage::Finished).then_some(run.side);
            note_received(writer, &run.duel.with_reply(reply));
        }
    }
}

/// A duel with the questions that its link names.
#[derive(Clone, Debug, PartialEq)]
pub struct DuelPlace {
    pub duel: Duel,
    pub deck: DeckId,
    pub questions: Vec<Question>,
}

impl DuelPlace {
    fn after(&self, guesses: &[Minor], dismissed: usize) -> Rounds {
        Rounds::new(self.deck.rule(), self.questions.clone()).after(guesses, dismissed)
    }

    pub fn game_of(&self, side: &Side<Vec<Minor>>) -> Rounds {
        self.after(&side.play, side.play.len())
    }

    pub fn rounds_of(&self, run: &DuelRun) -> Rounds {
        self.after(&run.side.play, run.dismissed)
    }

    /// A duel that was accepted before stays as it is.
    pub fn accept(&self, writer: &Writer, seed: u32) {
        if self.load(writer).is_none() {
            let run = DuelRun {
                duel: self.duel.with_reply(None),
                side: Side::new(seed, Vec::new()),
                dismissed: 0,
            };
            note_received(writer, &run.duel);
            writer.put(&key(), &run);
        }
    }
}

impl SavedGame for DuelPlace {
    type State = DuelRun;
    type Action = Action;

    fn key(&self) -> Key<DuelRun> {
        key()
    }

    fn load(&self, store: &Store) -> Option<DuelRun> {
        store.find(&key(), &self.duel.key().to_string())
    }

    fn apply(
        &self,
        writer: &Writer,
        run: &mut DuelRun,
        action: Action,
        today: LocalDay,
    ) -> Result<(), Refused> {
        let mut rounds = self.rounds_of(run);
        Refused::unless(action != Action::Hint && rounds.apply(action))?;
        (run.side.play, run.dismissed) = (rounds.guesses(), rounds.index());
        // It counts as the game that it came from does. A quiz's prices count nowhere.
        if !matches!(self.deck, DeckId::Quiz(_)) {
            count_answer(writer, self.deck.market(), run.side.id, &rounds, today.day);
        }
        if rounds.is_all_answered() && action != Action::Next {
            let result = rounds
                .score()
                .cmp(&self.game_of(&self.duel.challenger).score());
            note_answered(
                writer,
                &self.duel.with_reply(Some(run.side.clone())),
                result,
            );
        }
        Ok(())
    }
}
