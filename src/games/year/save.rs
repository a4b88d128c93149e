//! Which Year's current game in each market.

use super::deal::{YearDeal, deal_years, slider_years};
use super::rules::{Action, Game, Phase};
use crate::catalogue::{Catalogue, SpoilerFilter};
use crate::domain::{Day, Dice, LocalDay, Market, Period};
use crate::player::finished;
use crate::player::finished::Finished;
use crate::store::{
    Key, Layout, Record, Refused, SavedGame, Stage, StoredQuestion, Writer, decode, encode,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const YEAR: &str = "year";

/// Ids are kept for good with each score, so they are short.
const IDS: u32 = 100_000;

/// `[id, first year, last year, [question, …], [guess, …], index]`
#[derive(Serialize, Deserialize)]
struct StoredGame(u32, i32, i32, Vec<StoredQuestion>, Vec<i32>, usize);

impl Record for Game {
    fn read(json: &Value) -> Option<Self> {
        let StoredGame(id, first, last, questions, guesses, index) = decode(json)?;
        let years = Period::new(first, None)?.year()..=Period::new(last, None)?.year();
        let mut game = Self::new(id, years, questions.into_iter().map(Into::into).collect())?;
        for guess in guesses {
            game.apply(Action::Guess(guess)).then_some(())?;
            if game.index() < index {
                game.apply(Action::Next);
            }
        }
        (game.index() == index).then_some(game)
    }

    fn write(&self) -> Value {
        let (first, last) = self.years().into_inner();
        let questions = self.questions().iter().map(Into::into).collect();
        let guesses = self.guesses().to_vec();
        encode(StoredGame(
            self.id,
            first,
            last,
            questions,
            guesses,
            self.index(),
        ))
    }

    fn identity(&self) -> String {
        self.id.to_string()
    }

    fn rank(&self) -> i64 {
        self.stage().rank_after(self.guesses().len() + self.index())
    }

    fn stage(&self) -> Stage {
        Stage::of_game(self.is_begun(), self.is_all_answered())
    }
}

pub fn family() -> Key<Game> {
    Key::new(YEAR, Layout::Current)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct YearIn(pub Market);

impl SavedGame for YearIn {
    type State = Game;
    type Action = Action;

    fn key(&self) -> Key<Game> {
        family().within(self.0.code())
    }

    fn apply(
        &self,
        writer: &Writer,
        game: &mut Game,
        action: Action,
        today: LocalDay,
    ) -> Result<(), Refused> {
        Refused::unless(game.apply(action))?;
        if game.is_all_answered() && action != Action::Next {
            let (id, day, score) = (game.id, today.day, game.score());
            finished::count(writer, YEAR, None, Finished { id, day, score });
        }
        Ok(())
    }
}

pub fn deal(
    writer: &Writer,
    catalogue: &Catalogue,
    spoilers: &SpoilerFilter,
    seed: u32,
    today: Day,
) {
    let place = YearIn(catalogue.market);
    let last = place.load(writer);
    let request = YearDeal {
        today,
        secret: spoilers.hidden(),
        beside: &[],
        recent: last.as_ref().map_or(&[], Game::questions),
    };
    let questions = deal_years(catalogue, request, &mut Dice::new(seed.into()));
    if let Some(game) = Game::new(seed % IDS, slider_years(catalogue), questions) {
        writer.move_on(&place.key(), Some(&game));
    }
}

/// Moves on from an answer that cannot be shown, and swaps such a question. The score stays. With
/// no game, it deals one.
pub fn replace_spoiled_questions(
    writer: &Writer,
    catalogue: &Catalogue,
    spoilers: &SpoilerFilter,
    seed: u32,
    today: Day,
) {
    let place = YearIn(catalogue.market);
    let Some(mut game) = place.load(writer) else {
        return deal(writer, catalogue, spoilers, seed, today);
    };
    if let Phase::Showing(answer) = game.phase()
        && !spoilers.may_show(catalogue, answer.question)
    {
        game.apply(Action::Next);
    }
    if let Phase::Asking(question) = game.phase()
        && !spoilers.may_show(catalogue, question)
    {
        let request = YearDeal {
            today,
            secret: spoilers.hidden(),
            beside: game.questions(),
            recent: &[],
        };
        // A newer catalogue may reach beyond this game's slider, so there are spares.
        for spare in deal_years(catalogue, request, &mut Dice::new(seed.into())) {
            game.replace(game.index(), spare);
        }
    }
    writer.put(&place.key(), &game);
}
