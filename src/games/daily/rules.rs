//! Daily: one product, six guesses.

use crate::domain::{
    Day, Grade, LocalDay, MAX_AMOUNT, Minor, Question, Streak, Weekend, is_within, streak,
};
use std::cmp::Ordering;
use std::ops::RangeInclusive;

pub const MAX_GUESSES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Band {
    Green,
    Yellow,
    Red,
}

/// What one row tells the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub band: Band,
    /// `Greater` when the guess is too high.
    pub side: Ordering,
}

/// The widest miss, in percent of the price, that is still green and still yellow.
pub fn limits(relaxed: bool) -> (i64, i64) {
    if relaxed { (15, 30) } else { (5, 15) }
}

pub fn judge(guess: Minor, price: Minor, relaxed: bool) -> Verdict {
    let (green, yellow) = limits(relaxed);
    let band = if is_within(green, guess, price) {
        Band::Green
    } else if is_within(yellow, guess, price) {
        Band::Yellow
    } else {
        Band::Red
    };
    Verdict {
        band,
        side: guess.cmp(&price),
    }
}

/// The prices for which [`judge`] gives a guess this verdict.
fn prices_behind(guess: Minor, verdict: Verdict, relaxed: bool) -> RangeInclusive<Minor> {
    let (green, yellow) = limits(relaxed);
    // The ends of the prices that the guess is within a percentage of.
    let lowest = |percent| (guess * 100 + 99 + percent) / (100 + percent);
    let highest = |percent| guess * 100 / (100 - percent);
    match (verdict.band, verdict.side) {
        (Band::Green, _) => lowest(green)..=highest(green),
        (Band::Yellow, Ordering::Greater) => lowest(yellow)..=lowest(green) - 1,
        (Band::Yellow, _) => highest(green) + 1..=highest(yellow),
        (Band::Red, Ordering::Greater) => 1..=lowest(yellow) - 1,
        (Band::Red, _) => highest(yellow) + 1..=MAX_AMOUNT,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    Repeated,
    Finished,
}

/// The circumstances of a guess. Only those of the first one are kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub relaxed: bool,
    /// Begun on the puzzle's own date, so it counts towards the streak.
    pub on_time: bool,
    /// Whole hours ahead of UTC.
    pub zone: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub day: Day,
    pub question: Question,
    pub guesses: Vec<Minor>,
    pub start: Start,
}

impl Game {
    /// How the cashier takes a game that is over.
    pub fn grade(&self) -> Grade {
        match (self.status(), self.guesses.len()) {
            (Status::Won, 1) => Grade::Perfect,
            (Status::Won, 2 | 3) => Grade::Great,
            (Status::Won, _) => Grade::Good,
            (Status::Lost | Status::Playing, _) => Grade::Poor,
        }
    }

    pub fn new(day: Day, question: Question) -> Self {
        Self {
            day,
            question,
            guesses: Vec::new(),
            start: Start::default(),
        }
    }

    pub fn guess(&mut self, guess: Minor, now: Start) -> Result<(), Rejection> {
        if self.status() != Status::Playing {
            return Err(Rejection::Finished);
        }
        if self.guesses.contains(&guess) {
            return Err(Rejection::Repeated);
        }
        if self.guesses.is_empty() {
            self.start = now;
        }
        self.guesses.push(guess);
        Ok(())
    }

    pub fn verdict(&self, guess: Minor) -> Verdict {
        judge(guess, self.question.price, self.start.relaxed)
    }

    pub fn status(&self) -> Status {
        match self.guesses.last() {
            Some(&last) if self.verdict(last).band == Band::Green => Status::Won,
            _ if self.guesses.len() >= MAX_GUESSES => Status::Lost,
            _ => Status::Playing,
        }
    }

    /// The prices that would have earned every verdict so far.
    pub fn possible_prices(&self) -> RangeInclusive<Minor> {
        let (mut lowest, mut highest) = (1, MAX_AMOUNT);
        for &guess in &self.guesses {
            let prices = prices_behind(guess, self.verdict(guess), self.start.relaxed);
            lowest = lowest.max(*prices.start());
            highest = highest.min(*prices.end());
        }
        lowest..=highest
    }

    /// Its date, on the calendar that it was begun on.
    pub fn date(&self) -> LocalDay {
        LocalDay {
            day: self.day,
            zone: self.start.zone,
        }
    }

    /// A game begun on its own date can be played until the end of the next. Others can wait.
    pub fn last_chance(&self) -> Option<Day> {
        self.start.on_time.then(|| self.day.plus(1))
    }

    pub fn status_on(&self, today: Day) -> Status {
        match self.status() {
            Status::Playing if self.last_chance().is_some_and(|last| today > last) => Status::Lost,
            status => status,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub played: usize,
    /// Wins by the number of guesses taken, from one.
    pub wins_in: [usize; MAX_GUESSES],
    /// Wins on dates in a row.
    pub run: Streak,
    pub stars: usize,
    /// Games from the calendar, which count apart.
    pub late_played: usize,
    pub late_won: usize,
}

impl Statistics {
    pub fn of(games: &[Game], today: LocalDay, days_off: Weekend) -> Self {
        let mut statistics = Self::default();
        let mut days = Vec::new();
        for game in games {
            let won = match game.status_on(today.day) {
                Status::Playing => continue,
                Status::Won => true,
                Status::Lost => false,
            };
            if !game.start.on_time {
                statistics.late_played += 1;
                statistics.late_won += usize::from(won);
                continue;
            }
            statistics.played += 1;
            if won {
                statistics.wins_in[game.guesses.len() - 1] += 1;
            }
            let is_excused = game.status() == Status::Playing && days_off.has(game.day);
            if !is_excused {
                days.push((game.date(), won));
            }
        }
        statistics.run = streak(days, today, days_off);
        statistics
    }

    pub fn won(&self) -> usize {
        self.wins_in.iter().sum()
    }
}

#[cfg(test)]
mod tests {
    use super::Band::*;
    use super::*;
    use crate::games::daily::blind_bot::blind_bot_guesses;

    fn game() -> Game {
        Game::new(Day::FIRST_PUZZLE, Question::priced(1000))
    }

    #[test]
    fn bands_include_their_limits() {
        for (guess, strict, relaxed) in [
            (1000, Green, Green),
            (1050, Green, Green),
            (950, Green, Green),
            (1051, Yellow, Green),
            (949, Yellow, Green),
            (1150, Yellow, Green),
            (1151, Red, Yellow),
            (700, Red, Yellow),
            (699, Red, Red),
        ] {
            assert_eq!(
                [false, true].map(|mode| judge(guess, 1000, mode).band),
                [strict, relaxed],
                "{guess}"
            );
        }
    }

    #[test]
    fn a_repeated_guess_costs_no_turn_and_the_sixth_miss_loses() {
        let mut game = game();
        for guess in 1..=6 {
            assert_eq!(game.status(), Status::Playing);
            assert_eq!(game.guess(guess, Start::default()), Ok(()));
            assert!(game.guess(guess, Start::default()).is_err());
        }
        assert_eq!((game.status(), game.guesses.len()), (Status::Lost, 6));
        assert_eq!(game.guess(1000, Start::default()), Err(Rejection::Finished));
    }

    #[test]
    fn relaxed_is_fixed_at_the_first_guess() {
        let mut game = game();
        game.guess(1, Start::default()).unwrap();
        game.guess(
            1100,
            Start {
                relaxed: true,
                ..Start::default()
            },
        )
        .unwrap();
        assert_eq!(game.status(), Status::Playing);
    }

    #[test]
    fn games_from_the_calendar_count_apart_from_the_streak() {
        let won = |day, on_time| {
            let mut game = Game::new(Day::FIRST_PUZZLE.plus(day), Question::priced(1000));
            game.guess(
                1,
                Start {
                    on_time,
                    ..Start::default()
                },
            )
            .unwrap();
            game.guess(1000, Start::default()).unwrap();
            game
        };
        let today = LocalDay {
            day: Day::FIRST_PUZZLE.plus(2),
            zone: 0,
        };
        let run = Streak {
            current: 1,
            best: 1,
        };
        assert_eq!(
            Statistics::of(
                &[won(0, true), won(1, false), won(2, true), game()],
                today,
                Weekend::default()
            ),
            Statistics {
                played: 2,
                wins_in: [0, 2, 0, 0, 0, 0],
                run,
                stars: 0,
                late_played: 1,
                late_won: 1
            }
        );
    }

    #[test]
    fn the_possible_prices_are_exactly_those_that_earn_the_same_verdicts() {
        let mut dice = crate::domain::Dice::new(20);
        for _ in 0..300 {
            let mut amount = || dice.below(600) as i64 + 1;
            let mut game = Game::new(Day::FIRST_PUZZLE, Question::priced(amount()));
            let start = Start {
                relaxed: amount() % 2 == 0,
                ..Start::default()
            };
            while game.guess(amount(), start).is_ok() && game.status() == Status::Playing {
                let possible = game.possible_prices();
                for price in 1..1000 {
                    let fits =
                        |&guess: &Minor| judge(guess, price, start.relaxed) == game.verdict(guess);
                    assert_eq!(
                        possible.contains(&price),
                        game.guesses.iter().all(fits),
                        "{game:?} {price}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_bot_halves_the_shelf() {
        let shelf = [100, 200, 400, 800, 1600, 3200, 6400];
        assert_eq!(
            shelf.map(|price| blind_bot_guesses(&shelf, price, false)),
            [3, 2, 3, 1, 3, 2, 3]
        );
        assert_eq!(blind_bot_guesses(&[], 500, false), 1);
    }
}
