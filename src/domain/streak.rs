//! Runs of consecutive dates.

use super::{Day, Weekend, sort_by_key};

/// A date on the player's calendar, with the zone that the calendar was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalDay {
    pub day: Day,
    /// Whole hours ahead of UTC.
    pub zone: i32,
}

impl LocalDay {
    /// A clock that leaps half a day or more has crossed the date line, and may lose one date.
    pub fn follows(self, earlier: Self, days_off: Weekend) -> bool {
        let may_lose = usize::from(self.zone - earlier.zone >= 12);
        let last_chance = days_off.working_days_after(earlier.day).nth(may_lose);
        last_chance.is_some_and(|day| self.day <= day)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

/// `days` holds each date played and whether it was a success. Dates far from `today`, left by a
/// wrong clock, make runs of their own and so end nothing.
///
/// A day off that is not played ends nothing. One that is played counts like any other.
pub fn streak(mut days: Vec<(LocalDay, bool)>, today: LocalDay, days_off: Weekend) -> Streak {
    let mut streak = Streak::default();
    let mut run = 0;
    let mut last: Option<LocalDay> = None;
    sort_by_key(&mut days, |(date, _)| date.day);
    for (date, succeeded) in days {
        let joins = last.is_some_and(|last| date.follows(last, days_off));
        run = match (succeeded, joins) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => run + 1,
        };
        streak.best = streak.best.max(run);
        // After a flight east over the date line, a run can reach past today.
        let extends_current = joins && run == streak.current + 1 && date.day.since(today.day) <= 2;
        if date.day <= today.day || extends_current {
            streak.current = if today.follows(date, days_off) {
                run
            } else {
                0
            };
        }
        last = Some(date);
    }
    streak
}

#[cfg(test)]
mod tests {
    use super::*;

    fn local(day: i32, zone: i32) -> LocalDay {
        LocalDay {
            day: Day::FIRST_PUZZLE.plus(day),
            zone,
        }
    }

    #[track_caller]
    fn check(days: &[(i32, i32, bool)], today: (i32, i32), (current, best): (usize, usize)) {
        let days = days
            .iter()
            .map(|&(day, zone, won)| (local(day, zone), won))
            .collect();
        assert_eq!(
            streak(days, local(today.0, today.1), Weekend::default()),
            Streak { current, best }
        );
    }

    #[test]
    fn a_streak_lives_until_a_date_is_missed() {
        let days = [(2, 0, true), (1, 0, true)];
        check(&days, (2, 0), (2, 2));
        check(&days, (3, 0), (2, 2));
        check(&days, (4, 0), (0, 2));
        check(&[(1, 0, true), (2, 0, true), (4, 0, true)], (4, 0), (1, 2));
        check(&[], (4, 0), (0, 0));
    }

    #[test]
    fn an_unplayed_weekend_ends_nothing_for_those_who_take_it_off() {
        use crate::domain::Market::{Il, Us};
        // Day 2 is a Thursday. A negative day is a lost one.
        for (market, played, today, current) in [
            (Us, &[2, 3][..], 6, 2),
            (Us, &[2, 3], 7, 0),
            (Us, &[2, 3, 6], 6, 3),
            (Us, &[2, 3, 4, 6], 6, 4),
            (Us, &[2, 3, -4, 6], 6, 1),
            (Us, &[1, 2, 5], 5, 1),
            (Il, &[1, 2, 5], 5, 3),
            (Il, &[2, 3, 6], 6, 1),
        ] {
            let days = played
                .iter()
                .map(|&day: &i32| (local(day.abs(), 0), day > 0));
            let streak = streak(days.collect(), local(today, 0), market.weekend());
            assert_eq!(streak.current, current, "{market:?} {played:?} {today}");
        }
    }

    #[test]
    fn a_loss_ends_it() {
        check(&[(1, 0, true), (2, 0, false)], (2, 0), (0, 1));
        check(
            &[(1, -8, true), (2, -8, false), (3, 11, true)],
            (3, 11),
            (1, 1),
        );
    }

    #[test]
    fn the_date_line_may_take_one_date() {
        check(&[(1, -8, true)], (3, 11), (1, 1));
        check(&[(1, -8, true), (3, 11, true)], (3, 11), (2, 2));
        check(&[(1, -8, true), (4, 11, true)], (4, 11), (1, 1));
        check(&[(1, 0, true), (3, 1, true)], (3, 1), (1, 1));
        check(&[(1, 13, true), (2, 13, true)], (1, -10), (2, 2));
    }

    #[test]
    fn a_wrong_clock_ends_nothing() {
        check(
            &[
                (1, 0, true),
                (2, 0, true),
                (900, 0, false),
                (-900, 0, true),
                (4, 0, true),
            ],
            (2, 0),
            (2, 2),
        );
    }
}
