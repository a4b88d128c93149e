//! Higher or Lower's runs and bests.

use super::link::{HigherLink, side_of};
use super::rules::{Action, Call, Game, HigherDeck, Pair, Phase};
use crate::domain::{Day, LocalDay, Question};
use crate::links::Side;
use crate::player::challenges::{note_answered, note_received};
use crate::player::{Content, KeyFamily, Summary};
use crate::store::{
    DayNumber, Flag, Key, Layout, Record, Refused, SavedGame, Stage, Store, StoredQuestion, Writer,
    decode, encode, fingerprint,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const HIGHER: &str = "higher";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HigherRun {
    /// Seeds its pairs. A challenge's is the key of its link.
    pub id: u32,
    pub deck: HigherDeck,
    /// The Daily season that it is dealt from, or 0 around the world.
    pub season: i64,
    /// The best of the deck's other runs, as of its last call.
    pub best_before: usize,
    /// When it was last played.
    pub day: Day,
    pub game: Game,
}

impl HigherRun {
    /// Its side of a challenge. The id stays the same once the lives are gone.
    pub fn reply(&self) -> Side<u16> {
        let mark = |is_right| if is_right { '+' } else { '-' };
        let results: String = self.game.results().map(mark).collect();
        side_of(
            fingerprint(&format!("{results}{}", self.best_before)),
            &self.game,
        )
    }

    /// The best of the deck's other runs, which a challenge may have raised since the last call.
    pub fn best_of_others(&self, store: &Store) -> usize {
        let best = Some(best_of(store, self.deck)).filter(|&best| best > self.game.score());
        best.unwrap_or(0).max(self.best_before)
    }
}

/// `[id, deck, season, best before, day, legs, calls, showing]`. In a leg, each card is the known
/// one for the next. The calls are a text of `h` and `l`.
#[derive(Serialize, Deserialize)]
struct StoredRun(
    u32,
    String,
    i64,
    u32,
    DayNumber,
    Vec<Vec<StoredQuestion>>,
    String,
    Flag,
);

impl Record for HigherRun {
    fn read(json: &Value) -> Option<Self> {
        let StoredRun(id, deck, season, best_before, DayNumber(day), legs, calls, Flag(is_showing)) =
            decode(json)?;
        let mut pairs = Vec::new();
        for leg in legs {
            let cards: Vec<Question> = leg.into_iter().map(Question::from).collect();
            pairs.extend(Pair::along(&cards));
        }
        let read_call = |letter| match letter {
            'h' => Some(Call::Higher),
            'l' => Some(Call::Lower),
            _ => None,
        };
        let calls = calls.chars().map(read_call).collect::<Option<_>>()?;
        Some(Self {
            id,
            deck: HigherDeck::from_code(&deck)?,
            season,
            best_before: best_before as usize,
            day,
            game: Game::resume(pairs, calls, is_showing)?,
        })
    }

    fn write(&self) -> Value {
        let write_leg = |leg: Vec<&Question>| leg.into_iter().map(StoredQuestion::from).collect();
        let legs = Pair::legs(self.game.pairs()).into_iter().map(write_leg);
        let calls = self.game.calls().iter().map(|call| match call {
            Call::Higher => 'h',
            Call::Lower => 'l',
        });
        encode(StoredRun(
            self.id,
            self.deck.code().to_owned(),
            self.season,
            self.best_before as u32,
            DayNumber(self.day),
            legs.collect(),
            calls.collect(),
            Flag(matches!(self.game.phase(), Phase::Showing(_))),
        ))
    }

    fn identity(&self) -> String {
        self.id.to_string()
    }

    fn rank(&self) -> i64 {
        self.stage().rank_after(self.game.calls().len())
    }

    fn stage(&self) -> Stage {
        Stage::of_game(self.game.is_begun(), self.game.is_lost())
    }
}

/// A deck's longest run: `[deck, score, day]`.
struct DeckBest(HigherDeck, u16, Day);

impl Record for DeckBest {
    fn read(json: &Value) -> Option<Self> {
        let (deck, score, DayNumber(day)): (String, u16, DayNumber) = decode(json)?;
        Some(Self(HigherDeck::from_code(&deck)?, score, day))
    }

    fn write(&self) -> Value {
        encode((self.0.code(), self.1, DayNumber(self.2)))
    }

    fn identity(&self) -> String {
        self.0.code().to_owned()
    }

    fn rank(&self) -> i64 {
        self.1.into()
    }
}

fn runs_key() -> Key<HigherRun> {
    Key::new(HIGHER, Layout::Current)
}

fn challenges_key() -> Key<HigherRun> {
    Key::new("higherchallenges", Layout::Latest)
}

fn bests_key() -> Key<DeckBest> {
    Key::new("higherbests", Layout::List)
}

pub fn key_families() -> Vec<KeyFamily> {
    let summary = |DeckBest(deck, score, day), _| {
        Summary::new(HIGHER, deck.market(), day, Some(score.into()))
    };
    vec![
        KeyFamily::of(runs_key()).holding(Content::UnfinishedGames),
        KeyFamily::of(challenges_key()).holding(Content::UnfinishedGames),
        KeyFamily::summarised(bests_key(), summary).holding(Content::FinishedGames),
    ]
}

/// 0 until a call is right.
pub fn best_of(store: &Store, deck: HigherDeck) -> usize {
    let best = store.find(&bests_key(), deck.code());
    best.map_or(0, |DeckBest(_, score, _)| score.into())
}

/// Where a run is kept. A friend's challenge leaves the player's own run alone.
#[derive(Clone, Debug, PartialEq)]
pub enum HigherPlace {
    Own(HigherDeck),
    Challenge(HigherLink),
}

impl SavedGame for HigherPlace {
    type State = HigherRun;
    type Action = Action;

    fn key(&self) -> Key<HigherRun> {
        match self {
            Self::Own(deck) => runs_key().within(deck.code()),
            Self::Challenge(_) => challenges_key(),
        }
    }

    fn load(&self, store: &Store) -> Option<HigherRun> {
        match self {
            Self::Own(deck) => store.get(&self.key()).filter(|run| run.deck == *deck),
            Self::Challenge(link) => store.find(&self.key(), &link.key().to_string()),
        }
    }

    fn apply(
        &self,
        writer: &Writer,
        run: &mut HigherRun,
        action: Action,
        today: LocalDay,
    ) -> Result<(), Refused> {
        let is_call = matches!(action, Action::Call { .. });
        if is_call {
            run.best_before = run.best_of_others(writer);
        }
        Refused::unless(run.game.apply(action))?;
        run.day = today.day;
        let score = u16::try_from(run.game.score()).unwrap_or(u16::MAX);
        // At every call, so that a run which is never finished still counts.
        if run.game.score() > best_of(writer, run.deck) {
            writer.put(&bests_key(), &DeckBest(run.deck, score, today.day));
        }
        if let Self::Challenge(link) = self
            && is_call
            && run.game.is_lost()
        {
            let result = score.cmp(&link.challenger.play);
            note_answered(writer, &link.with_reply(Some(run.reply())), result);
        }
        Ok(())
    }
}

impl HigherPlace {
    /// A run that is under way stays, and so does any run of a challenge: there is no second try.
    pub fn start(&self, writer: &Writer, season: i64, game: Game, seed: u32, today: Day) {
        let run = |id, deck| HigherRun {
            id,
            deck,
            season,
            best_before: best_of(writer, deck),
            day: today,
            game,
        };
        match (self, self.load(writer)) {
            (&Self::Own(deck), last) if last.as_ref().is_none_or(|last| last.game.is_lost()) => {
                writer.move_on(&self.key(), Some(&run(seed, deck)));
            }
            (Self::Challenge(link), None) => {
                note_received(writer, link);
                writer.put(&self.key(), &run(link.key(), link.terms.deck));
            }
            _ => {}
        }
    }
}
