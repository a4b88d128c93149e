//! What the date means for the daily puzzles: which one shows, and which answers are still secret.

use super::keys;
use super::settings::Setting;
use super::store::Store;
use crate::catalogue::{Catalogue, Gate, Puzzle};
use crate::game::calendar::Day;
use crate::game::daily::Status;
use crate::game::market::Market;
use crate::game::ordering::sort_by_key;
use crate::game::question::Question;
use crate::route::Route;
use std::collections::BTreeSet;

/// Until this hour, a game begun before midnight stays on screen.
const NIGHT_ENDS: u32 = 3;

/// A begun Daily on the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub status: Status,
    /// Begun after its own date, so it is no part of a streak.
    pub counts_apart: bool,
}

impl Store {
    /// `None` until the puzzle is begun. A receipt is finished by its last answer.
    pub fn is_finished(&self, puzzle: Puzzle, market: Market, day: Day) -> Option<bool> {
        Some(match puzzle {
            Puzzle::Daily => self.daily(market, day)?.status() != Status::Playing,
            Puzzle::Receipt => self.receipt(market, day)?.is_all_answered(),
        })
    }

    /// Whether today's puzzle has yet to be finished.
    pub fn is_waiting(&self, puzzle: Puzzle, market: Market, today: Day) -> bool {
        self.is_finished(puzzle, market, today.puzzle_day()) != Some(true)
    }

    /// Yesterday, if its puzzle is begun and not finished.
    pub(crate) fn left_yesterday(&self, puzzle: Puzzle, market: Market, today: Day) -> Option<Day> {
        let yesterday = today.puzzle_day().plus(-1);
        (self.is_finished(puzzle, market, yesterday) == Some(false)).then_some(yesterday)
    }

    /// The date of the puzzle that an address with no date shows.
    pub(crate) fn shown_day(&self, puzzle: Puzzle, market: Market, today: Day, hour: u32) -> Day {
        let today = today.puzzle_day();
        let has_begun_today = self.is_finished(puzzle, market, today).is_some();
        if hour >= NIGHT_ENDS || has_begun_today {
            return today;
        }
        let yesterday = today.plus(-1);
        let is_on_screen = match puzzle {
            Puzzle::Daily => self.left_yesterday(puzzle, market, today).is_some(),
            // The last answer's receipt must not vanish while it is being read.
            Puzzle::Receipt => self
                .receipt(market, yesterday)
                .is_some_and(|rounds| rounds.current().is_some()),
        };
        if is_on_screen { yesterday } else { today }
    }

    /// The unanswered questions of today's puzzles, and of yesterday's while they are being played.
    pub(super) fn open_questions(&self, catalogue: &Catalogue, today: Day) -> Vec<Question> {
        let mut open = Vec::new();
        for puzzle in [Puzzle::Receipt, Puzzle::Daily] {
            open.extend(self.unanswered(catalogue, puzzle, today.puzzle_day()));
            if let Some(yesterday) = self.left_yesterday(puzzle, catalogue.market, today) {
                open.extend(self.unanswered(catalogue, puzzle, yesterday));
            }
        }
        open
    }

    /// A begun game keeps its own questions, whatever the schedule has said since.
    fn unanswered(&self, catalogue: &Catalogue, puzzle: Puzzle, day: Day) -> Vec<Question> {
        let market = catalogue.market;
        let of_begun_game = match puzzle {
            Puzzle::Daily => self.daily(market, day).map(|game| match game.status() {
                Status::Playing => vec![game.question],
                Status::Won | Status::Lost => Vec::new(),
            }),
            Puzzle::Receipt => self.receipt(market, day).map(|rounds| {
                let unanswered = rounds.questions().skip(rounds.answered());
                unanswered.cloned().collect()
            }),
        };
        of_begun_game.unwrap_or_else(|| catalogue.questions_on(puzzle, day))
    }

    /// What everything that shows or deals a price must ask first.
    pub(crate) fn gate(&self, catalogue: &Catalogue, today: Day) -> Gate {
        Gate::new(catalogue, &self.open_questions(catalogue, today))
    }

    /// The products that today's schedule has yet to ask about. The app asks the gate instead,
    /// which also knows of twins, of yesterday's games and of a begun game's own questions.
    pub fn spoilers(&self, catalogue: &Catalogue, today: Day) -> Vec<String> {
        let receipt = self.receipt(catalogue.market, today.puzzle_day());
        let answered = receipt.map_or(0, |rounds| rounds.answered());
        let scheduled = catalogue.questions_on(Puzzle::Receipt, today);
        let mut open: Vec<Question> = scheduled.into_iter().skip(answered).collect();
        if self.is_waiting(Puzzle::Daily, catalogue.market, today) {
            open.extend(catalogue.questions_on(Puzzle::Daily, today));
        }
        open.into_iter().map(|question| question.product).collect()
    }

    /// The begun Daily games of the month that holds `month`, in order of date.
    pub(crate) fn calendar_marks(
        &self,
        market: Market,
        month: Day,
        today: Day,
    ) -> Vec<(Day, Mark)> {
        let first = month.start_of_month();
        let mut marks = Vec::new();
        for game in self.list(&keys::daily(market).in_year(month.year())) {
            if game.day.start_of_month() == first {
                let mark = Mark {
                    status: game.status_on(today),
                    counts_apart: !game.start.on_time,
                };
                marks.push((game.day, mark));
            }
        }
        sort_by_key(&mut marks, |(day, _)| *day);
        marks
    }

    /// The first past Daily after `after` that is not begun, going round from puzzle 1 if need be.
    pub(crate) fn next_unplayed(&self, market: Market, after: Day, today: Day) -> Option<Day> {
        let games = self.all_years(&keys::daily(market));
        let begun: BTreeSet<Day> = games.iter().map(|game| game.day).collect();
        let between =
            |first: Day, end: Day| (0..end.since(first)).map(move |days| first.plus(days));
        let later = between(after.plus(1).puzzle_day(), today);
        let earlier = between(Day::FIRST_PUZZLE, after.min(today));
        later.chain(earlier).find(|day| !begun.contains(day))
    }

    /// Call after a guess. It remembers the game for the next launch, and lets a first game, even
    /// one from a link, settle the market that its tab opens.
    pub(crate) fn note_played(&self, game: &Route, today: Day) {
        self.set(Setting::LastPlayed, &today.to_string());
        self.set(Setting::LastGame, &game.to_string());
        let (setting, market) = match *game {
            Route::Daily(Some(market), _) => (Setting::Shelf, market),
            Route::FreePlay(market) | Route::Receipt(market, _) => (Setting::History, market),
            _ => return,
        };
        // Blocked storage may hold a choice that cannot be seen.
        if self.settings().get(setting).is_empty() && !self.is_blocked() {
            self.set(setting, market.code());
        }
    }
}
