//! The player's accuracy, week by week.

use super::History;
use crate::domain::{Answer, Day, divide_rounded, sort_by_key};

/// How many weeks the chart shows.
const SHOWN: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Week {
    pub first_day: Day,
    pub guesses: usize,
    /// The mean, in whole percent.
    pub accuracy: i64,
}

/// Of guesses at real products, on the dates that they were made.
pub fn accuracy_by_week(history: &History, first_weekday: i32) -> Vec<Week> {
    // A wrong clock may have left some in the future.
    let tomorrow = history.today.day.puzzle_day().plus(1);
    let mut answers = Vec::new();
    for summary in history
        .all()
        .filter(|it| !it.counts_apart && it.day <= tomorrow)
    {
        answers.extend(
            summary
                .guesses
                .iter()
                .map(|answer| (summary.day, answer.clone())),
        );
    }
    by_week(&answers, first_weekday)
}

/// The latest weeks that have a guess, the oldest first. `first_weekday` is 0 for Monday.
fn by_week(answers: &[(Day, Answer)], first_weekday: i32) -> Vec<Week> {
    let mut accuracies: Vec<(Day, i64)> = Vec::new();
    for (day, answer) in answers {
        let first_day = day.plus(-(day.weekday() - first_weekday).rem_euclid(7));
        let accuracy = answer.accuracy();
        accuracies.push((first_day, accuracy));
    }
    sort_by_key(&mut accuracies, |&(first_day, _)| first_day);

    let mut weeks = Vec::new();
    for week in accuracies.chunk_by(|one, next| one.0 == next.0) {
        let sum = week.iter().map(|&(_, accuracy)| accuracy).sum();
        weeks.push(Week {
            first_day: week[0].0,
            guesses: week.len(),
            accuracy: divide_rounded(sum, week.len() as i64 * 1_000_000),
        });
    }
    weeks.split_off(weeks.len().saturating_sub(SHOWN))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Question;

    /// For a price of 1000.
    fn guessed(date: &str, days_later: i32, guess: i64) -> (Day, Answer) {
        let answer = Answer {
            question: Question::priced(1000),
            guess,
            hinted: false,
        };
        (Day::parse(date).unwrap().plus(days_later), answer)
    }

    #[test]
    fn a_sunday_joins_the_week_that_the_language_puts_it_in() {
        let sunday = "2026-12-27";
        let answers = [(1, 500), (-1, 900), (0, 9000)].map(|(n, guess)| guessed(sunday, n, guess));
        let weeks = |first_weekday| -> Vec<String> {
            let line =
                |week: Week| format!("{} {} {}%", week.first_day, week.guesses, week.accuracy);
            by_week(&answers, first_weekday)
                .into_iter()
                .map(line)
                .collect()
        };
        assert_eq!(weeks(0), ["2026-12-21 2 45%", "2026-12-28 1 50%"]);
        assert_eq!(weeks(6), ["2026-12-20 1 90%", "2026-12-27 2 25%"]);
    }

    #[test]
    fn only_the_latest_twelve_are_kept() {
        let fortnightly = |n| guessed("2026-09-07", 14 * n, 1000 - 10 * i64::from(n));
        let answers: Vec<_> = (0..20).map(fortnightly).collect();
        let weeks = by_week(&answers, 0);
        assert_eq!(
            (weeks.len(), weeks[0].accuracy, weeks[11].accuracy),
            (12, 92, 81)
        );
    }
}
