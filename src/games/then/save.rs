//! Back Then's receipts, its single questions, and the dates with an answer.

use crate::catalogue::Puzzle;
use crate::domain::{Action, Answer, Day, LocalDay, Market, Question, Rounds, Rule};
use crate::player::answers::{Answered, keep_for_album, note_answer};
use crate::player::finished::MAX_SCORE;
use crate::player::streak::{self, CountedDay, DAYS};
use crate::player::{Content, KeyFamily, PuzzleInfo, PuzzleProgress, PuzzleState, Summary};
use crate::store::{
    DayNumber, Key, Layout, Record, Refused, SavedGame, Stage, Store, StoredRounds, Writer, decode,
    encode, rank_of, stage_of,
};
use serde_json::Value;

/// The kinds of its summaries, which are also their keys' names.
pub const RECEIPT: &str = "receipt";
pub const FREE_PLAY: &str = "free";

/// One date's five questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub day: Day,
    pub rounds: Rounds,
}

impl Record for Receipt {
    fn read(json: &Value) -> Option<Self> {
        let (DayNumber(day), rounds): (DayNumber, StoredRounds) = decode(json)?;
        let rounds = rounds.replay(Rule::Ratio)?;
        Some(Self { day, rounds })
    }

    fn write(&self) -> Value {
        encode((DayNumber(self.day), StoredRounds::of(&self.rounds)))
    }

    fn identity(&self) -> String {
        self.day.to_string()
    }

    /// Of two finished receipts the higher stays, since either may be the best.
    fn rank(&self) -> i64 {
        match self.stage() {
            Stage::Finished => MAX_SCORE + self.rounds.score(),
            _ => rank_of(&self.rounds),
        }
    }

    fn stage(&self) -> Stage {
        stage_of(&self.rounds)
    }
}

/// One question, of free play or from a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Single(pub Rounds);

impl Single {
    pub fn new(question: Question) -> Self {
        Self(Rounds::new(Rule::Ratio, vec![question]))
    }

    fn showing(answer: &Answer) -> Self {
        let Self(mut rounds) = Self::new(answer.question.clone());
        if answer.hinted {
            rounds.apply(Action::Hint);
        }
        Self(rounds.after(&[answer.guess], 0))
    }
}

fn identity_of(question: &Question) -> String {
    format!("{} {}", question.product, question.period)
}

impl Record for Single {
    fn read(json: &Value) -> Option<Self> {
        decode::<StoredRounds>(json)?.replay(Rule::Ratio).map(Self)
    }

    fn write(&self) -> Value {
        encode(StoredRounds::of(&self.0))
    }

    fn identity(&self) -> String {
        self.0
            .questions()
            .next()
            .map(identity_of)
            .unwrap_or_default()
    }

    fn rank(&self) -> i64 {
        rank_of(&self.0)
    }

    fn stage(&self) -> Stage {
        stage_of(&self.0)
    }
}

fn receipts_key() -> Key<Receipt> {
    Key::new(RECEIPT, Layout::List)
}

fn asking_key() -> Key<Single> {
    Key::new("asking", Layout::Current)
}

fn asked_key() -> Key<Single> {
    Key::new("asked", Layout::Latest)
}

/// Release 1 kept only the last link's question.
pub const OLD_KEY: &str = "linked";

fn old_linked_key() -> Key<Single> {
    Key::new(OLD_KEY, Layout::List)
}

fn answers_key() -> Key<Answered> {
    Key::new(FREE_PLAY, Layout::List)
}

pub fn receipts_family() -> KeyFamily {
    let summary = |Receipt { day, rounds }, market| {
        let score = rounds.is_all_answered().then(|| rounds.score());
        Summary::new(RECEIPT, market, day, score).with_answers(rounds.answers().cloned().collect())
    };
    KeyFamily::summarised(receipts_key(), summary).holding(Content::Receipts)
}

fn answers_family() -> KeyFamily {
    let summary = |Answered { day, answer }, market| {
        Summary::new(FREE_PLAY, market, day, None).with_answers(vec![answer])
    };
    KeyFamily::summarised(answers_key(), summary).holding(Content::Answers)
}

fn days_family() -> KeyFamily {
    KeyFamily::summarised(streak::key(), |CountedDay(date), _| Summary {
        run_day: Some((date, true)),
        ..Summary::new(DAYS, None, date.day, None)
    })
}

pub fn key_families() -> Vec<KeyFamily> {
    let mut families = vec![receipts_family(), answers_family(), days_family()];
    families.extend([asking_key(), asked_key(), old_linked_key()].map(KeyFamily::of));
    families
}

pub fn migrate(writer: &Writer, _: Day) {
    for market in Market::ALL {
        let (old, new) = (
            old_linked_key().within(market.code()),
            asked_key().within(market.code()),
        );
        writer.merge(
            &new.name,
            new.format,
            &writer.entries(&old.name, old.format),
        );
        writer.edit(&old, |singles| {
            for answer in singles
                .drain(..)
                .filter_map(|single| single.0.showing().cloned())
            {
                // Its date was not stored.
                keep_for_album(
                    writer,
                    market,
                    Answered {
                        day: Day::FIRST_PUZZLE,
                        answer,
                    },
                );
            }
        });
    }
}

/// Makes a move. If that was an answer, it notes the date and returns the answer.
fn advance(
    writer: &Writer,
    rounds: &mut Rounds,
    action: Action,
    today: LocalDay,
) -> Result<Option<Answered>, Refused> {
    Refused::unless(rounds.apply(action))?;
    Ok(rounds.showing().cloned().map(|answer| {
        streak::count_day(writer, today);
        Answered {
            day: today.day,
            answer,
        }
    }))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReceiptOn {
    pub market: Market,
    pub day: Day,
}

impl SavedGame for ReceiptOn {
    type State = Receipt;
    type Action = Action;

    fn key(&self) -> Key<Receipt> {
        receipts_key()
            .within(self.market.code())
            .in_year_of(self.day)
    }

    fn load(&self, store: &Store) -> Option<Receipt> {
        store.find(&self.key(), &self.day.to_string())
    }

    fn apply(
        &self,
        writer: &Writer,
        receipt: &mut Receipt,
        action: Action,
        today: LocalDay,
    ) -> Result<(), Refused> {
        advance(writer, &mut receipt.rounds, action, today).map(drop)
    }
}

/// A receipt is finished by its last answer, with or without Next.
pub const PUZZLE: PuzzleInfo = PuzzleInfo {
    puzzle: Puzzle::Receipt,
    days_played: |store| streak::dates_in(store, &streak::key(), |CountedDay(date)| Some(date)),
    progress: |store, market, day| {
        let Receipt { rounds, .. } = ReceiptOn { market, day }.load(store)?;
        let (made, most) = (rounds.answered(), rounds.total());
        Some(PuzzleProgress {
            questions: rounds.questions().cloned().collect(),
            answered: made,
            is_on_screen: rounds.current().is_some(),
            open_until: None,
            state: if made == most {
                PuzzleState::Scored(rounds.score())
            } else {
                PuzzleState::Begun { made, most }
            },
        })
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FreePlay(pub Market);

impl SavedGame for FreePlay {
    type State = Single;
    type Action = Action;

    fn key(&self) -> Key<Single> {
        asking_key().within(self.0.code())
    }

    fn apply(
        &self,
        writer: &Writer,
        single: &mut Single,
        action: Action,
        today: LocalDay,
    ) -> Result<(), Refused> {
        if let Some(answered) = advance(writer, &mut single.0, action, today)? {
            note_answer(writer, &answers_key(), self.0, &answered);
        }
        Ok(())
    }
}

impl FreePlay {
    /// The questions that it has had an answer to.
    pub fn answered(self, store: &Store) -> Vec<Question> {
        let summaries =
            answers_family().summaries(store, &answers_key().within(self.0.code()).name);
        let guesses = summaries
            .iter()
            .flat_map(|all| all.iter())
            .flat_map(|it| &it.guesses);
        guesses.map(|answer| answer.question.clone()).collect()
    }

    pub fn has_answers(self, store: &Store) -> bool {
        store.has(&answers_key().within(self.0.code()))
    }
}

/// The question of an Ask link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkedQuestion {
    pub market: Market,
    pub question: Question,
    /// Whether the answer joins free play's history.
    pub counts: bool,
    /// The link has a friend's score, and so may be the reply to a question that the player sent.
    pub has_score: bool,
}

impl LinkedQuestion {
    /// The player's answer to the same question in free play, or on a receipt.
    fn earlier_answer(&self, store: &Store) -> Option<Single> {
        let code = self.market.code();
        let free = store.list(&answers_key().within(code)).into_iter();
        let receipts = store.list_family(&receipts_key().within(code));
        let on_receipts = receipts
            .iter()
            .rev()
            .flat_map(|it| it.rounds.answers().cloned());
        let mut answers = free.map(|answered| answered.answer).chain(on_receipts);
        let answer = answers.find(|answer| answer.question.same_as(&self.question))?;
        Some(Single::showing(&answer))
    }
}

impl SavedGame for LinkedQuestion {
    type State = Single;
    type Action = Action;

    fn key(&self) -> Key<Single> {
        asked_key().within(self.market.code())
    }

    fn load(&self, store: &Store) -> Option<Single> {
        let asked = store.find(&self.key(), &identity_of(&self.question));
        asked.or_else(|| self.has_score.then(|| self.earlier_answer(store))?)
    }

    fn apply(
        &self,
        writer: &Writer,
        single: &mut Single,
        action: Action,
        today: LocalDay,
    ) -> Result<(), Refused> {
        match advance(writer, &mut single.0, action, today)? {
            Some(answered) if self.counts => {
                note_answer(writer, &answers_key(), self.market, &answered)
            }
            // Only the latest links are remembered, so the album needs a copy of its own.
            Some(answered) => keep_for_album(writer, self.market, answered),
            None => {}
        }
        Ok(())
    }
}

/// Lets a question that a link has opened before be answered again.
pub fn forget_linked(writer: &Writer, market: Market, question: &Question) {
    writer.edit(&asked_key().within(market.code()), |singles| {
        singles.retain(|single| single.identity() != identity_of(question));
    });
}
