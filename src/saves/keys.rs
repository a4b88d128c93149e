//! The storage keys, and what each holds.

use super::document::{Format, Layout};
use super::records::{
    Accepted, Answered, Answering, Asked, DuelResult, Finished, Named, Receipt, Run, Sent, Staged,
};
use super::records::{Awarded, Kept};
use super::records::{HigherBest, HigherChallengeRun, HigherRun};
use crate::game::board::Score;
use crate::game::daily;
use crate::game::deck::DeckId;
use crate::game::higher::HigherDeck;
use crate::game::market::Market;
use crate::game::party::Party;
use crate::game::quiz::{Draft, Solo};
use crate::game::rounds::Rounds;
use crate::game::streak::LocalDay;
use crate::game::year;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::marker::PhantomData;

const CLASSIC_BOARD: &str = "guessPriceLeaderboard";
const PREFIX: &str = "guessPrice.";

/// Other sites may share the origin, so only these keys are ever touched.
pub fn is_ours(key: &str) -> bool {
    key == CLASSIC_BOARD || key.starts_with(PREFIX)
}

/// What a key holds. A [`Key`] cannot be made without one, a variant does not compile without a
/// format, and its stored name is derived in both directions. So no key can go unsaved.
///
/// The variants' names are on players' phones: never rename one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    /// The one key outside the prefix.
    #[serde(skip_deserializing)]
    ClassicBoard,
    Board,
    Settings,
    Aside,
    Classic,
    Spree,
    Challenge,
    Challenges,
    Duels,
    Sent,
    Rivals,
    Finished,
    Seen,
    Free,
    Kept,
    Badges,
    Daily,
    Receipt,
    Year,
    Asking,
    Linked,
    Higher,
    HigherBests,
    HigherChallenges,
    Asked,
    Days,
    Party,
    Show,
    Quiz,
    Solo,
}

impl Kind {
    /// `None` for a key that this release does not know.
    pub fn of(key: &str) -> Option<Self> {
        if key == CLASSIC_BOARD {
            return Some(Self::ClassicBoard);
        }
        let word = key.strip_prefix(PREFIX)?.split('.').next()?;
        Self::deserialize(json!(word)).ok()
    }

    fn key_name(self) -> String {
        match self {
            Self::ClassicBoard => CLASSIC_BOARD.to_owned(),
            _ => format!("{PREFIX}{}", json!(self).as_str().unwrap_or_default()),
        }
    }

    pub fn format(self) -> Format {
        match self {
            Self::ClassicBoard => Format::of::<Score>(Layout::BareBoard),
            Self::Board => Format::of::<Score>(Layout::Board),
            Self::Settings => Format::of::<Named>(Layout::Object),
            Self::Aside => Format::of::<Named>(Layout::List),
            Self::Classic | Self::Spree | Self::Challenge => Format::of::<Run>(Layout::List),
            Self::Challenges => Format::of::<Accepted>(Layout::Latest),
            Self::Duels => Format::of::<Answering>(Layout::Latest),
            Self::Sent => Format::of::<Sent>(Layout::Latest),
            Self::Rivals => Format::of::<DuelResult>(Layout::List),
            Self::Finished => Format::of::<Finished>(Layout::List),
            Self::Seen | Self::Free => Format::of::<Answered>(Layout::List),
            Self::Kept => Format::of::<Kept>(Layout::List),
            Self::Badges => Format::of::<Awarded>(Layout::List),
            Self::Daily => Format::of::<daily::Game>(Layout::List),
            Self::Receipt => Format::of::<Receipt>(Layout::List),
            Self::Year => Format::of::<year::Game>(Layout::List),
            Self::Asking | Self::Linked => Format::of::<Rounds>(Layout::List),
            Self::Higher => Format::of::<HigherRun>(Layout::List),
            Self::HigherBests => Format::of::<HigherBest>(Layout::List),
            Self::HigherChallenges => Format::of::<HigherChallengeRun>(Layout::Latest),
            Self::Asked => Format::of::<Asked>(Layout::Latest),
            Self::Solo => Format::of::<Solo>(Layout::Latest),
            Self::Quiz => Format::of::<Draft>(Layout::List),
            Self::Days => Format::of::<LocalDay>(Layout::List),
            Self::Show => Format::of::<Staged>(Layout::List),
            Self::Party => Format::of::<Party<DeckId>>(Layout::List),
        }
    }
}

/// The market that a key's name gives after its kind.
pub(super) fn market_of(key: &str) -> Option<Market> {
    Market::from_code(key.strip_prefix(PREFIX)?.split('.').nth(1)?)
}

/// The year that a history's key ends in.
pub(super) fn year_of(key: &str) -> Option<i32> {
    key.rsplit('.').next()?.parse().ok()
}

/// A key that holds records of type `T`.
pub struct Key<T> {
    pub name: String,
    pub(super) kind: Kind,
    holds: PhantomData<T>,
}

impl<T> Key<T> {
    fn new(kind: Kind) -> Self {
        Self {
            name: kind.key_name(),
            kind,
            holds: PhantomData,
        }
    }

    fn within(&self, part: &str) -> Self {
        Self {
            name: format!("{}.{part}", self.name),
            kind: self.kind,
            holds: PhantomData,
        }
    }

    /// Histories are split by year, so that a launch never reads more than one year of them.
    pub fn in_year(&self, year: i32) -> Self {
        self.within(&year.to_string())
    }
}

/// The games that are counted as they finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Classic,
    Spree,
    Party,
}

/// Where a ten-round game is kept. A friend's challenge leaves the player's own Spree alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunSlot {
    Classic,
    Spree,
    /// Release 1's only challenge. Those accepted since are kept in a list.
    Challenge,
}

pub fn run(slot: RunSlot) -> Key<Run> {
    Key::new(match slot {
        RunSlot::Classic => Kind::Classic,
        RunSlot::Spree => Kind::Spree,
        RunSlot::Challenge => Kind::Challenge,
    })
}

/// The latest challenges from friends.
pub(super) fn challenges() -> Key<Accepted> {
    Key::new(Kind::Challenges)
}

/// The latest duels from friends.
pub(super) fn duels() -> Key<Answering> {
    Key::new(Kind::Duels)
}

/// The latest duels that the player sent.
pub(super) fn sent() -> Key<Sent> {
    Key::new(Kind::Sent)
}

/// The result of every duel.
pub(super) fn rivals() -> Key<DuelResult> {
    Key::new(Kind::Rivals)
}

/// A shelf's board, or Classic's.
pub fn board(shelf: Option<Market>) -> Key<Score> {
    match shelf {
        Some(market) => Key::new(Kind::Board).within(market.code()),
        None => Key::new(Kind::ClassicBoard),
    }
}

/// By year.
pub fn finished(game: Counted) -> Key<Finished> {
    Key::new(Kind::Finished).within(match game {
        Counted::Classic => "classic",
        Counted::Spree => "spree",
        Counted::Party => "party",
    })
}

/// Shopping Spree's latest answer for each product.
pub fn seen(market: Market) -> Key<Answered> {
    Key::new(Kind::Seen).within(market.code())
}

/// By year.
pub fn daily(market: Market) -> Key<daily::Game> {
    Key::new(Kind::Daily).within(market.code())
}

/// By year.
pub fn receipt(market: Market) -> Key<Receipt> {
    Key::new(Kind::Receipt).within(market.code())
}

/// Which Year's current game.
pub(super) fn year(market: Market) -> Key<year::Game> {
    Key::new(Kind::Year).within(market.code())
}

/// Which Year's finished games, by year.
pub(super) fn finished_years() -> Key<Finished> {
    Key::new(Kind::Finished).within("year")
}

/// A deck's current run of Higher or Lower.
pub(super) fn higher(deck: HigherDeck) -> Key<HigherRun> {
    Key::new(Kind::Higher).within(deck.code())
}

pub(super) fn higher_bests() -> Key<HigherBest> {
    Key::new(Kind::HigherBests)
}

/// The latest runs that friends' links began.
pub(super) fn higher_challenges() -> Key<HigherChallengeRun> {
    Key::new(Kind::HigherChallenges)
}

/// Free play's current question.
pub fn asking(market: Market) -> Key<Rounds> {
    Key::new(Kind::Asking).within(market.code())
}

/// The last question that a link opened in release 1.
pub fn linked(market: Market) -> Key<Rounds> {
    Key::new(Kind::Linked).within(market.code())
}

/// The latest questions that links opened.
pub(super) fn asked(market: Market) -> Key<Asked> {
    Key::new(Kind::Asked).within(market.code())
}

/// Free play's latest answer to each question.
pub fn free(market: Market) -> Key<Answered> {
    Key::new(Kind::Free).within(market.code())
}

/// The album's answers that no other key holds any more.
pub(super) fn kept(market: Market) -> Key<Kept> {
    Key::new(Kind::Kept).within(market.code())
}

/// The badges that the player has been told of.
pub(super) fn badges() -> Key<Awarded> {
    Key::new(Kind::Badges)
}

/// The dates with a Back Then answer, by year.
pub fn days() -> Key<LocalDay> {
    Key::new(Kind::Days)
}

/// Party's current show.
pub(super) fn show() -> Key<Staged> {
    Key::new(Kind::Show)
}

/// The current party, if it plays a market's shelf.
pub fn party() -> Key<Party> {
    Key::new(Kind::Party)
}

/// The current party, whatever its deck.
pub(super) fn party_of_any_deck() -> Key<Party<DeckId>> {
    Key::new(Kind::Party)
}

/// The latest quizzes that were played alone.
pub(super) fn solo() -> Key<Solo> {
    Key::new(Kind::Solo)
}

/// What every quiz's key starts with.
pub(super) fn quizzes() -> Key<Draft> {
    Key::new(Kind::Quiz)
}

/// Each quiz has its own key, so that typing in one rewrites no other.
pub(super) fn quiz(id: u32) -> Key<Draft> {
    quizzes().within(&id.to_string())
}

pub(super) fn settings() -> Key<Named> {
    Key::new(Kind::Settings)
}

/// Damaged text.
pub(super) fn aside() -> Key<Named> {
    Key::new(Kind::Aside)
}
