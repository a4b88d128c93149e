//! The current party.

use super::room::guest;
use super::room::host::CurrentRoom;
use super::rules::party::{Action, Bid, Mode, Party, Phase, Player, Rules};
use super::rules::round::Round;
use super::slideshow::CurrentSlideshow;
use crate::catalogue::{DeckId, PartyDeck};
use crate::domain::{Day, LocalDay, Minor, Question};
use crate::player::finished::Finished;
use crate::player::{Content, KeyFamily, finished};
use crate::store::{
    Amount, Entries, Entry, Flag, Key, Layout, MaybeGuess, Record, Refused, SavedGame, Stage,
    StoredQuestion, Writer, decode, encode, fingerprint,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const PARTY: &str = "party";

/// Where release 1 kept its party.
pub const OLD_KEY: &str = "party";

pub const SHORT_PARTY: u8 = 5;
pub const LONG_PARTY: u8 = 10;

/// A party, with what its rematch needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedParty {
    pub id: u32,
    pub party: Party,
    pub part: PartyDeck,
    /// The rounds that were asked for. A deck that ran out gave fewer.
    pub length: u8,
    /// The products of the parties of which this is a rematch.
    pub earlier: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredParty {
    id: u32,
    deck: String,
    part: String,
    length: u8,
    mode: String,
    under: Flag,
    /// `[name, is a child]`
    players: Vec<(String, Flag)>,
    /// `[questions, a child's three prices]`
    rounds: Vec<(Vec<StoredQuestion>, [Amount; 3])>,
    actions: Vec<Value>,
    earlier: Vec<String>,
}

/// Any other number is a guess.
const NEXT: Minor = 0;
const UNDO: Minor = -1;
const NO_ANSWER: Minor = -2;

fn action_of(number: Minor) -> Action {
    match number {
        NEXT => Action::Next,
        UNDO => Action::Undo,
        NO_ANSWER => Action::NoAnswer,
        guess => Action::Guess(guess),
    }
}

/// A correction is `[player, guess]`.
fn read_action(json: &Value) -> Option<Action> {
    if let Some(number) = json.as_i64() {
        return Some(action_of(number));
    }
    let (player, MaybeGuess(amount)) = decode(json)?;
    Some(Action::Correct(Bid { player, amount }))
}

fn write_action(action: &Action) -> Value {
    match *action {
        Action::Next => NEXT.into(),
        Action::Undo => UNDO.into(),
        Action::NoAnswer => NO_ANSWER.into(),
        Action::Guess(guess) => guess.into(),
        Action::Correct(bid) => encode((bid.player, MaybeGuess(bid.amount))),
    }
}

impl Record for SavedParty {
    /// Version 1 always ends in a showcase. Version 3 adds corrections and "no answer".
    const VERSION: i64 = 3;

    fn read(json: &Value) -> Option<Self> {
        let stored: StoredParty = decode(json)?;
        let player = |(name, Flag(is_child))| Player { name, is_child };
        let round = |(questions, choices): (Vec<StoredQuestion>, [Amount; 3])| Round {
            questions: questions.into_iter().map(Question::from).collect(),
            choices: choices.map(|Amount(amount)| amount),
        };
        let rules = Rules {
            players: stored.players.into_iter().map(player).collect(),
            mode: Mode::from_code(&stored.mode)?,
            without_going_over: stored.under.0,
        };
        let rounds = stored.rounds.into_iter().map(round).collect();
        let mut party = Party::new(DeckId::from_code(&stored.deck)?, rules, rounds)?;
        for action in &stored.actions {
            party.apply(read_action(action)?).then_some(())?;
        }
        Some(Self {
            id: stored.id,
            party,
            part: PartyDeck::from_code(&stored.part)?,
            length: stored.length,
            earlier: stored.earlier,
        })
    }

    fn write(&self) -> Value {
        let rules = self.party.rules();
        let player = |player: &Player| (player.name.clone(), Flag(player.is_child));
        let round = |round: &Round| {
            let questions = round.questions.iter().map(StoredQuestion::from);
            (questions.collect(), round.choices.map(Amount))
        };
        encode(StoredParty {
            id: self.id,
            deck: self.party.deck.code().to_owned(),
            part: self.part.code().to_owned(),
            length: self.length,
            mode: rules.mode.code().to_owned(),
            under: Flag(rules.without_going_over),
            players: rules.players.iter().map(player).collect(),
            rounds: self.party.rounds().iter().map(round).collect(),
            actions: self.party.actions().iter().map(write_action).collect(),
            earlier: self.earlier.clone(),
        })
    }

    fn identity(&self) -> String {
        self.id.to_string()
    }

    fn rank(&self) -> i64 {
        self.stage().rank_after(self.party.actions().len())
    }

    /// Names were typed and a room is waiting, so it is under way from the deal.
    fn stage(&self) -> Stage {
        Stage::of_game(true, self.party.is_over())
    }
}

/// Release 1's party, read as one with no showcase: `[deck, without going over, names, questions,
/// actions]`. It is only ever read in order to be moved.
struct OldParty(SavedParty, Value);

impl Record for OldParty {
    fn read(json: &Value) -> Option<Self> {
        let (deck, Flag(without_going_over), names, questions, actions): (
            String,
            Flag,
            Vec<String>,
            Vec<StoredQuestion>,
            Vec<Minor>,
        ) = decode(json)?;
        // It does not change as the game goes on, so two copies of one party stay one.
        let id = fingerprint(&json!([json[2], json[3]]).to_string());
        let length = if questions.len() > SHORT_PARTY.into() {
            LONG_PARTY
        } else {
            SHORT_PARTY
        };
        let round = |question: Question| Round {
            choices: [question.price; 3],
            questions: vec![question],
        };
        let rules = Rules {
            players: names
                .into_iter()
                .map(|name| Player {
                    name,
                    is_child: false,
                })
                .collect(),
            mode: Mode::Secret,
            without_going_over,
        };
        let rounds = questions
            .into_iter()
            .map(Question::from)
            .map(round)
            .collect();
        let mut party = Party::new(DeckId::from_code(&deck)?, rules, rounds)?;
        for number in actions {
            // Its rounds began with no look at the product.
            if party.phase() == Phase::Look {
                party.apply(Action::Next);
            }
            party.apply(action_of(number)).then_some(())?;
        }
        let saved = SavedParty {
            id,
            party,
            part: PartyDeck::Whole,
            length,
            earlier: Vec::new(),
        };
        Some(Self(saved, json.clone()))
    }

    fn write(&self) -> Value {
        self.1.clone()
    }

    fn identity(&self) -> String {
        self.0.identity()
    }
}

fn old_key() -> Key<OldParty> {
    Key::new(OLD_KEY, Layout::List)
}

pub fn key_families() -> Vec<KeyFamily> {
    vec![
        KeyFamily::of(CurrentParty.key()).holding(Content::UnfinishedGames),
        KeyFamily::of(CurrentRoom.key()).holding(Content::UnfinishedGames),
        KeyFamily::of(guest::key()).holding(Content::UnfinishedGames),
        KeyFamily::of(CurrentSlideshow.key()),
        KeyFamily::of(old_key()),
        finished::key_family(PARTY),
    ]
}

pub fn migrate(writer: &Writer, _: Day) {
    let key = CurrentParty.key();
    writer.edit(&old_key(), |old| {
        let moved: Entries = old.drain(..).map(|it| Entry::of(&it.0)).collect();
        writer.merge(&key.name, key.format, &moved);
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CurrentParty;

impl SavedGame for CurrentParty {
    type State = SavedParty;
    type Action = Action;

    fn key(&self) -> Key<SavedParty> {
        Key::new("show", Layout::Current)
    }

    fn apply(
        &self,
        writer: &Writer,
        saved: &mut SavedParty,
        action: Action,
        today: LocalDay,
    ) -> Result<(), Refused> {
        Refused::unless(saved.party.apply(action))?;
        // Only the game is counted, by its rounds. No guess is the phone's owner's, so none is kept.
        if saved.party.is_over() {
            let (id, day, score) = (saved.id, today.day, saved.party.rounds().len() as i64);
            finished::count(writer, PARTY, None, Finished { id, day, score });
        }
        Ok(())
    }
}
