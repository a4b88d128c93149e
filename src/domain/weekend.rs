//! The days of the week that a country takes off.

use super::Day;

/// The default has no days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weekend {
    /// As [`Day::weekday`] counts them. The build allows three at most.
    pub weekdays: &'static [i32],
}

impl Weekend {
    pub(crate) fn has(self, day: Day) -> bool {
        self.weekdays.contains(&day.weekday())
    }

    /// The working days of the fortnight after `day`, in order.
    pub(crate) fn working_days_after(self, day: Day) -> impl Iterator<Item = Day> {
        let fortnight = (1..=14).map(move |days| day.plus(days));
        fortnight.filter(move |&day| !self.has(day))
    }
}
