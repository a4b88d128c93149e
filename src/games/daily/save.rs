//! Daily's games, by market and year.

use super::rules::{Game, MAX_GUESSES, Rejection, Start, Statistics, Status};
use super::{bonus, scorecard};
use crate::catalogue::Puzzle;
use crate::domain::{Answer, Day, LocalDay, Market, Minor, Question, is_amount, sort_by_key};
use crate::player::streak;
use crate::player::{
    Content, History, KeyFamily, PuzzleInfo, PuzzleProgress, PuzzleState, Setting, Settings,
    Summary,
};
use crate::store::{
    Amount, DayNumber, Key, Layout, Month, Record, Refused, SavedGame, Stage, Store, Writer, Zone,
    decode, encode, market_of,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

pub const DAILY: &str = "daily";

/// `[day, product, month, price, guesses, flags, zone]`
#[derive(Serialize, Deserialize)]
struct StoredGame(DayNumber, String, Month, Amount, Vec<Amount>, u8, Zone);

const RELAXED: u8 = 1;
const ON_TIME: u8 = 2;

impl Record for Game {
    fn read(json: &Value) -> Option<Self> {
        let StoredGame(DayNumber(day), product, Month(period), Amount(price), guesses, flags, zone) =
            decode(json)?;
        let question = Question {
            product,
            period,
            price,
        };
        let start = Start {
            relaxed: flags & RELAXED != 0,
            on_time: flags & ON_TIME != 0,
            zone: zone.0,
        };
        let mut game = Self::new(day, question);
        for Amount(guess) in guesses {
            game.guess(guess, start).ok()?;
        }
        Some(game)
    }

    fn write(&self) -> Value {
        encode(StoredGame(
            DayNumber(self.day),
            self.question.product.clone(),
            Month(self.question.period),
            Amount(self.question.price),
            self.guesses.iter().copied().map(Amount).collect(),
            u8::from(self.start.relaxed) * RELAXED + u8::from(self.start.on_time) * ON_TIME,
            Zone(self.start.zone),
        ))
    }

    fn identity(&self) -> String {
        self.day.to_string()
    }

    /// A win comes first, then a game of its own date, then the one that got further.
    fn rank(&self) -> i64 {
        let on_time = i64::from(self.start.on_time) * 10;
        match self.status() {
            Status::Won => 100 + on_time,
            Status::Playing | Status::Lost => on_time + self.guesses.len() as i64,
        }
    }

    fn stage(&self) -> Stage {
        Stage::of_game(!self.guesses.is_empty(), self.status() != Status::Playing)
    }
}

fn family() -> Key<Game> {
    Key::new(DAILY, Layout::List)
}

pub fn games_in(store: &Store, market: Market) -> Vec<Game> {
    store.list_family(&family().within(market.code()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyOn {
    pub market: Market,
    pub day: Day,
}

impl SavedGame for DailyOn {
    type State = Game;
    type Action = Minor;

    const MOVES_ARE_INDEPENDENT: bool = true;

    fn key(&self) -> Key<Game> {
        family().within(self.market.code()).in_year_of(self.day)
    }

    fn load(&self, store: &Store) -> Option<Game> {
        store.find(&self.key(), &self.day.to_string())
    }

    fn apply(
        &self,
        writer: &Writer,
        game: &mut Game,
        guess: Minor,
        today: LocalDay,
    ) -> Result<(), Refused> {
        Refused::unless(is_amount(guess) && game.status_on(today.day) == Status::Playing)?;
        let start = Start {
            relaxed: Settings::read(writer).is_on(Setting::RELAXED),
            on_time: today.day == game.day,
            zone: today.zone,
        };
        game.guess(guess, start)
            .map_err(|rejection| match rejection {
                Rejection::Repeated => Refused::Repeated,
                Rejection::Finished => Refused::Stale,
            })
    }
}

/// A game counts for the streak from its first guess, if that was made on its own date.
fn played_on(game: Game) -> Option<LocalDay> {
    game.start.on_time.then(|| game.date())
}

pub const PUZZLE: PuzzleInfo = PuzzleInfo {
    puzzle: Puzzle::Daily,
    days_played: |store| streak::dates_in(store, &family(), played_on),
    progress: |store, market, day| {
        let game = DailyOn { market, day }.load(store)?;
        let made = game.guesses.len();
        let state = match game.status() {
            Status::Playing => PuzzleState::Begun {
                made,
                most: MAX_GUESSES,
            },
            Status::Won => PuzzleState::Won { guesses: made },
            Status::Lost => PuzzleState::Lost,
        };
        Some(PuzzleProgress {
            answered: state.is_finished().into(),
            is_on_screen: !state.is_finished(),
            open_until: game.last_chance(),
            questions: vec![game.question],
            state,
        })
    },
};

pub fn key_families() -> Vec<KeyFamily> {
    vec![
        KeyFamily::summarised(family(), summary).holding(Content::Dailies),
        KeyFamily::of(bonus::family()),
        KeyFamily::of(scorecard::key()),
    ]
}

/// The score is the number of guesses that won, or 0.
fn summary(game: Game, market: Option<Market>) -> Summary {
    let answer = |&guess: &Minor| Answer {
        question: game.question.clone(),
        guess,
        hinted: false,
    };
    let closest = game.guesses.iter().map(answer).max_by_key(Answer::accuracy);
    let is_won = game.status() == Status::Won;
    let score = if is_won { game.guesses.len() as i64 } else { 0 };
    let lost_from = game.last_chance().unwrap_or(Day::LAST).plus(1);
    Summary {
        guesses: Vec::from_iter(game.guesses.first().map(answer)),
        collected: Vec::from_iter(closest.filter(Answer::is_close)),
        run_day: game.start.on_time.then_some((game.date(), is_won)),
        counts_apart: !game.start.on_time,
        counts_from: (game.status() == Status::Playing).then_some(lost_from),
        ..Summary::new(DAILY, market, game.day, Some(score))
    }
}

pub fn prepare_import(backup: &Writer, ours: &Store, today: LocalDay) {
    keep_streak_days(backup, ours);
    spare_our_runs(backup, ours, today);
}

/// A win from the calendar replaces a loss on its date, and that date must still count.
fn keep_streak_days(backup: &Writer, ours: &Store) {
    for key in backup.family(&family()) {
        let own_games = ours.list(&key);
        for theirs in backup.list(&key) {
            let Some(own) = own_games.iter().find(|own| own.day == theirs.day) else {
                continue;
            };
            let (better, worse) = if theirs.rank() > own.rank() {
                (&theirs, own)
            } else {
                (own, &theirs)
            };
            if worse.start.on_time && !better.start.on_time {
                streak::count_day(backup, worse.date());
            }
        }
    }
}

/// A backup's loss counts apart if it falls within one of this phone's runs: on a day off, or today.
fn spare_our_runs(backup: &Writer, ours: &Store, today: LocalDay) {
    let history = History::read(ours, &key_families(), today);
    let days_off = Settings::read(ours).days_off();
    for key in backup.family(&family()) {
        let mut days = history.run_days(DAILY, market_of(&key.name));
        sort_by_key(&mut days, |(date, _)| date.day);
        let is_within_a_run = |day: Day| {
            let (before, after) = days.split_at(days.partition_point(|(date, _)| date.day < day));
            let next = after.first().map_or(today, |&(date, _)| date);
            let is_ours = !after.is_empty() && next.day == day;
            !is_ours
                && before
                    .last()
                    .is_some_and(|&(last, won)| won && next.follows(last, days_off))
        };
        backup.edit(&key, |games| {
            for game in games.iter_mut().filter(|game| game.start.on_time) {
                if game.status_on(today.day) == Status::Lost && is_within_a_run(game.day) {
                    streak::count_day(backup, game.date());
                    game.start.on_time = false;
                }
            }
        });
    }
}

/// The first past Daily after `after` that is not begun, going round from puzzle 1 if need be.
pub fn next_unplayed(store: &Store, market: Market, after: Day, today: Day) -> Option<Day> {
    let begun: BTreeSet<Day> = games_in(store, market)
        .iter()
        .map(|game| game.day)
        .collect();
    let between = |first: Day, end: Day| (0..end.since(first)).map(move |days| first.plus(days));
    let later = between(after.plus(1).puzzle_day(), today);
    let earlier = between(Day::FIRST_PUZZLE, after.min(today));
    later.chain(earlier).find(|day| !begun.contains(day))
}

pub fn statistics(store: &Store, market: Market, today: LocalDay) -> Statistics {
    let days_off = Settings::read(store).days_off();
    Statistics {
        stars: bonus::stars_in(store, market),
        ..Statistics::of(&games_in(store, market), today, days_off)
    }
}
