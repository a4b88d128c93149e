//! What is waiting for the player, what they have left unfinished, and what a launch opens.

use super::games::{PartyTable, SavedGame};
use super::keys::{self, Counted};
use super::runs::RunPlace;
use super::settings::Setting;
use super::shows::ShowStage;
use super::store::Store;
use crate::catalogue::Puzzle;
use crate::game::calendar::Day;
use crate::game::daily::{MAX_GUESSES, Status};
use crate::game::market::Market;
use crate::game::party::Phase;
use crate::game::show;
use crate::game::streak::LocalDay;
use crate::route::{Date, Route};

/// How far the player is with a daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleState {
    Waiting,
    Begun { made: usize, most: usize },
    Won { guesses: usize },
    Lost,
    Scored(i64),
}

impl Store {
    pub(crate) fn puzzle_state(&self, puzzle: Puzzle, market: Market, today: Day) -> PuzzleState {
        let day = today.puzzle_day();
        let state = match puzzle {
            Puzzle::Daily => self.daily(market, day).map(|game| match game.status() {
                Status::Playing => PuzzleState::Begun {
                    made: game.guesses.len(),
                    most: MAX_GUESSES,
                },
                Status::Won => PuzzleState::Won {
                    guesses: game.guesses.len(),
                },
                Status::Lost => PuzzleState::Lost,
            }),
            Puzzle::Receipt => self.receipt(market, day).map(|rounds| {
                if rounds.is_all_answered() {
                    PuzzleState::Scored(rounds.score())
                } else {
                    PuzzleState::Begun {
                        made: rounds.answered(),
                        most: rounds.total(),
                    }
                }
            }),
        };
        state.unwrap_or(PuzzleState::Waiting)
    }

    /// The streak that a puzzle's ending shows. It lives on while today's is waiting.
    pub(crate) fn puzzle_streak(&self, puzzle: Puzzle, market: Market, today: LocalDay) -> usize {
        match puzzle {
            Puzzle::Daily => self.daily_streak(market, today).current,
            Puzzle::Receipt => self.answer_streak(today),
        }
    }

    /// What a launch from the home screen opens. `unfinished` holds every game's unfinished ones.
    pub(crate) fn launch_route(&self, today: Day, unfinished: &[Route]) -> Route {
        let settings = self.settings();
        let last_game = settings.get(Setting::LastGame);
        if last_game.is_empty() {
            let has_played = !self.board(None).is_empty() || self.has_finished(Counted::Classic);
            return if has_played {
                Route::Today
            } else {
                Route::Classic
            };
        }
        let last_game = Route::parse(last_game);
        let was_today = Day::parse(settings.get(Setting::LastPlayed)) == Some(today);
        if was_today && unfinished.contains(&last_game) {
            last_game
        } else {
            Route::Today
        }
    }

    /// Today's puzzles that have yet to be finished, in the markets that `market_of` gives.
    pub(crate) fn waiting_puzzles(
        &self,
        today: Day,
        market_of: impl Fn(Setting) -> Option<Market>,
    ) -> Vec<(Puzzle, Route)> {
        let mut waiting = Vec::new();
        for puzzle in [Puzzle::Daily, Puzzle::Receipt] {
            let market = market_of(Setting::market_of(puzzle));
            if market.is_none_or(|market| self.is_waiting(puzzle, market, today)) {
                waiting.push((puzzle, Route::todays(puzzle, market)));
            }
        }
        waiting
    }

    /// Those of today and yesterday in any market, and an older one if it was the last game played.
    pub(crate) fn unfinished_puzzles(&self, puzzle: Puzzle, today: Day) -> Vec<Route> {
        let is_open = |market, day| match puzzle {
            Puzzle::Daily => self
                .daily(market, day)
                .is_some_and(|game| game.status_on(today) == Status::Playing),
            Puzzle::Receipt => self.is_finished(puzzle, market, day) == Some(false),
        };
        let yesterday = today.puzzle_day().plus(-1);
        let mut open = Vec::new();
        for &market in Setting::market_of(puzzle).markets() {
            if is_open(market, today.puzzle_day()) {
                open.push(Route::of_puzzle(puzzle, market, Date::TODAY));
            }
            if is_open(market, yesterday) {
                open.push(Route::of_puzzle(puzzle, market, Date::on(yesterday)));
            }
        }
        let last_game = Route::parse(self.settings().get(Setting::LastGame));
        if let Route::Daily(Some(market), date) | Route::Receipt(market, date) = last_game
            && last_game == Route::of_puzzle(puzzle, market, date)
            && date
                .day
                .is_some_and(|day| day < yesterday && is_open(market, day))
        {
            open.push(last_game);
        }
        open
    }

    pub(crate) fn unfinished_classic(&self) -> Vec<Route> {
        let is_open = RunPlace::Classic
            .load(self)
            .is_some_and(|run| run.rounds.is_begun() && !run.rounds.is_all_answered());
        Vec::from_iter(is_open.then_some(Route::Classic))
    }

    /// The player's own, then friends' challenges.
    pub(crate) fn unfinished_sprees(&self) -> Vec<Route> {
        let own = self.own_spree_is_unfinished().then_some(Route::Spree);
        own.into_iter().chain(self.unfinished_links()).collect()
    }

    pub(crate) fn unfinished_party(&self) -> Vec<Route> {
        let is_open = match (ShowStage.load(self), PartyTable.load(self)) {
            (Some(staged), _) => staged.show.phase() != show::Phase::Podium,
            (None, party) => party.is_some_and(|party| party.phase() != Phase::Podium),
        };
        Vec::from_iter(is_open.then_some(Route::Party))
    }

    /// The highest score of any finished game. A board may be older than the list of those.
    pub(crate) fn top_score(&self, game: Counted) -> Option<i64> {
        let shelves = match game {
            Counted::Classic => vec![None],
            Counted::Spree => Market::ALL.map(Some).to_vec(),
            _ => Vec::new(),
        };
        let finished = self.all_years(&keys::finished(game));
        let listed = shelves.into_iter().flat_map(|shelf| self.board(shelf));
        let scores = finished.iter().map(|game| game.score);
        scores.chain(listed.map(|entry| entry.score)).max()
    }

    /// The highest score on a finished daily receipt.
    pub(crate) fn top_receipt(&self, today: Day) -> Option<i64> {
        let markets = Market::HISTORIES.into_iter();
        let digests = markets.flat_map(|market| self.digests_of(&keys::receipt(market), today));
        digests
            .filter_map(|digest| digest.receipts.iter().map(|&(_, score)| score).max())
            .max()
    }
}
