//! What the date means for the daily puzzles: which one shows, and which answers are still secret.

use super::{Setting, Settings};
use crate::catalogue::{Excerpt, Puzzle, SpoilerFilter};
use crate::domain::{Day, LocalDay, Market, Question};
use crate::links::{Date, Route};
use crate::store::Store;

/// Until this hour, a game begun before midnight stays on screen.
const NIGHT_ENDS: u32 = 3;

/// What a game says of the puzzle that it sets each day.
#[derive(Clone, Copy)]
pub struct PuzzleInfo {
    pub puzzle: Puzzle,
    /// `None` until the puzzle is begun.
    pub progress: fn(&Store, Market, Day) -> Option<PuzzleProgress>,
    /// The dates that its game adds to the streak.
    pub days_played: fn(&Store) -> Vec<LocalDay>,
}

impl PartialEq for PuzzleInfo {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

/// A begun puzzle. It keeps its own questions, whatever the schedule has said since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleProgress {
    pub questions: Vec<Question>,
    /// How many of those have shown their price.
    pub answered: usize,
    /// Something is left to do, if only to dismiss the last result.
    pub is_on_screen: bool,
    /// The last date on which it can be played, if there is one.
    pub open_until: Option<Day>,
    pub state: PuzzleState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleState {
    Waiting,
    Begun { made: usize, most: usize },
    Won { guesses: usize },
    Lost,
    Scored(i64),
}

impl PuzzleState {
    pub fn is_finished(self) -> bool {
        !matches!(self, Self::Waiting | Self::Begun { .. })
    }
}

impl PuzzleInfo {
    pub fn state(self, store: &Store, market: Market, day: Day) -> PuzzleState {
        (self.progress)(store, market, day).map_or(PuzzleState::Waiting, |begun| begun.state)
    }

    /// Whether today's puzzle has yet to be finished. With no market, it has.
    pub fn is_waiting(self, store: &Store, market: Option<Market>, today: Day) -> bool {
        market.is_none_or(|market| !self.state(store, market, today.puzzle_day()).is_finished())
    }

    /// Whether a date's puzzle is begun, and can still be finished.
    fn is_open(self, store: &Store, market: Market, day: Day, today: Day) -> bool {
        (self.progress)(store, market, day).is_some_and(|begun| {
            !begun.state.is_finished() && begun.open_until.is_none_or(|last| today <= last)
        })
    }

    /// Yesterday, if its puzzle is begun and not finished.
    pub fn left_yesterday(self, store: &Store, market: Market, today: Day) -> Option<Day> {
        let yesterday = today.puzzle_day().plus(-1);
        self.is_open(store, market, yesterday, today)
            .then_some(yesterday)
    }

    /// The date of the puzzle that an address with no date shows.
    pub fn shown_day(self, store: &Store, market: Market, today: Day, hour: u32) -> Day {
        let today = today.puzzle_day();
        let progress = |day| (self.progress)(store, market, day);
        let stays = hour < NIGHT_ENDS
            && progress(today).is_none()
            && progress(today.plus(-1)).is_some_and(|begun| begun.is_on_screen);
        if stays { today.plus(-1) } else { today }
    }

    /// Those of today and yesterday in any market, and an older one if it was the last game played.
    pub fn unfinished(self, store: &Store, today: Day) -> Vec<Route> {
        let (this_day, yesterday) = (today.puzzle_day(), today.puzzle_day().plus(-1));
        let last_game = Route::parse(Settings::read(store).get(Setting::LAST_GAME));
        let mut open = Vec::new();
        for &market in Setting::market_of(self.puzzle).markets() {
            let route = |date| Route::of_puzzle(self.puzzle, market, date);
            let mut dates = vec![(this_day, Date::TODAY), (yesterday, Date::on(yesterday))];
            if let Route::Daily(_, date) | Route::Receipt(_, date) = last_game
                && let Some(day) = date
                    .day
                    .filter(|&day| day < yesterday && last_game == route(date))
            {
                dates.push((day, date));
            }
            dates.retain(|&(day, _)| self.is_open(store, market, day, today));
            open.extend(dates.into_iter().map(|(_, date)| route(date)));
        }
        open
    }
}

/// The puzzles whose answers are secret: today's, and yesterday's while they are being played.
fn open_puzzles(
    store: &Store,
    puzzles: &[PuzzleInfo],
    market: Market,
    today: Day,
) -> Vec<(PuzzleInfo, Day)> {
    let mut open = Vec::new();
    for &info in puzzles {
        open.push((info, today.puzzle_day()));
        open.extend(
            info.left_yesterday(store, market, today)
                .map(|day| (info, day)),
        );
    }
    open
}

/// The questions that those puzzles were begun with.
pub fn begun_questions(
    store: &Store,
    puzzles: &[PuzzleInfo],
    market: Market,
    today: Day,
) -> Vec<Question> {
    let open = open_puzzles(store, puzzles, market, today).into_iter();
    let begun = open.filter_map(|(info, day)| (info.progress)(store, market, day));
    begun.flat_map(|begun| begun.questions).collect()
}

/// What everything that shows or deals a price must ask first. A puzzle's own page leaves itself
/// out with `besides`, to learn what it would give away of the others.
pub fn spoiler_filter(
    store: &Store,
    puzzles: &[PuzzleInfo],
    catalogue: &Excerpt,
    today: Day,
    besides: Option<(Puzzle, Day)>,
) -> SpoilerFilter {
    let mut open = Vec::new();
    for (info, day) in open_puzzles(store, puzzles, catalogue.market, today) {
        if besides != Some((info.puzzle, day)) {
            open.extend(match (info.progress)(store, catalogue.market, day) {
                Some(mut begun) => begun.questions.split_off(begun.answered),
                None => catalogue.questions_on(info.puzzle, day),
            });
        }
    }
    SpoilerFilter::new(catalogue, &open)
}
