//! One date's puzzle in one market, and the addresses that lead to it.

use super::{Date, ResultCode, Route};
use crate::catalogue::{Excerpt, Puzzle};
use crate::domain::{Day, Market, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dated {
    pub puzzle: Puzzle,
    pub market: Market,
    pub day: Day,
    /// As the address has it, which may be just "today".
    pub address: Date,
}

/// Why a puzzle cannot be begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    BeforeTheFirst,
    UntilTomorrow,
    UntilLater,
    NewerSeason,
}

impl Route {
    pub(crate) fn of_puzzle(puzzle: Puzzle, market: Market, date: Date) -> Self {
        match puzzle {
            Puzzle::Daily => Self::Daily(Some(market), date),
            Puzzle::Receipt => Self::Receipt(market, date),
        }
    }

    /// Today's puzzle. With no market, the page that asks for one.
    pub(crate) fn todays(puzzle: Puzzle, market: Option<Market>) -> Self {
        match (puzzle, market) {
            (_, Some(market)) => Self::of_puzzle(puzzle, market, Date::TODAY),
            (Puzzle::Daily, None) => Self::Daily(None, Date::TODAY),
            (Puzzle::Receipt, None) => Self::ThenMenu,
        }
    }
}

impl Dated {
    pub fn route(self, date: Date) -> Route {
        Route::of_puzzle(self.puzzle, self.market, date)
    }

    /// The address by which a launch comes back to this puzzle.
    pub fn resumed(self, today: Day) -> Route {
        if self.day == today.puzzle_day() {
            self.route(Date::TODAY)
        } else {
            self.route(Date::on(self.day))
        }
    }

    /// At least one.
    pub fn questions(self, catalogue: &Excerpt, today: Day) -> Result<Vec<Question>, Closed> {
        if self.day < Day::FIRST_PUZZLE {
            return Err(Closed::BeforeTheFirst);
        }
        if self.day > today.puzzle_day() {
            let is_tomorrow = self.day == today.plus(1);
            return Err(if is_tomorrow {
                Closed::UntilTomorrow
            } else {
                Closed::UntilLater
            });
        }
        let season = self.address.season;
        let is_known = season.is_none_or(|number| catalogue.season(self.puzzle, number).is_some());
        let questions = catalogue.questions_of(self.puzzle, self.day, season);
        if is_known && !questions.is_empty() {
            Ok(questions)
        } else {
            Err(Closed::NewerSeason)
        }
    }

    /// For a friend: it names the date and the season, so it gives them the same questions.
    pub fn shared(self, catalogue: &Excerpt, result: Option<ResultCode>) -> Route {
        let current = || Some(catalogue.season_on(self.puzzle, self.day)?.number);
        self.route(Date {
            day: Some(self.day),
            season: self.address.season.or_else(current),
            result,
        })
    }

    /// The address that keeps this puzzle on screen, where "today" no longer will.
    pub fn pinned(self, today: Day) -> Option<Route> {
        let is_slipping = self.address.day.is_none() && self.day != today.puzzle_day();
        is_slipping.then(|| self.route(Date::on(self.day)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::tests::real;

    fn day(text: &str) -> Day {
        Day::parse(text).unwrap()
    }

    fn daily(date: &str, season: Option<i64>) -> Dated {
        let address = Date {
            day: Some(day(date)),
            season,
            result: None,
        };
        Dated {
            puzzle: Puzzle::Daily,
            market: Market::Uk,
            day: day(date),
            address,
        }
    }

    #[test]
    fn a_puzzle_opens_from_its_own_date() {
        for (date, season, today, closed) in [
            ("2026-12-25", None, "2026-12-25", None),
            ("2026-09-01", Some(1), "2026-12-25", None),
            ("2026-09-01", None, "2001-01-01", None),
            (
                "2026-08-31",
                None,
                "2026-12-25",
                Some(Closed::BeforeTheFirst),
            ),
            (
                "2026-12-26",
                Some(1),
                "2026-12-25",
                Some(Closed::UntilTomorrow),
            ),
            ("2026-12-27", None, "2026-12-25", Some(Closed::UntilLater)),
            (
                "2026-12-25",
                Some(99),
                "2026-12-25",
                Some(Closed::NewerSeason),
            ),
        ] {
            let questions = daily(date, season).questions(real(Market::Uk), day(today));
            assert_eq!(questions.err(), closed, "{date}");
        }
    }

    #[test]
    fn a_shared_link_names_the_season_that_was_played() {
        let shared = |dated: Dated| dated.shared(real(Market::Uk), None).to_string();
        assert_eq!(
            shared(daily("2026-12-25", None)),
            "#/daily/uk/2026-12-25?s=1"
        );
        assert_eq!(
            shared(daily("2027-03-01", None)),
            "#/daily/uk/2027-03-01?s=3"
        );
        assert_eq!(
            shared(daily("2027-03-01", Some(1))),
            "#/daily/uk/2027-03-01?s=1"
        );
    }

    #[test]
    fn only_an_address_with_no_date_is_pinned_and_only_after_midnight() {
        let dated = daily("2026-12-25", None);
        let todays = Dated {
            address: Date::TODAY,
            ..dated
        };
        assert_eq!(todays.pinned(day("2026-12-25")), None);
        assert_eq!(dated.pinned(day("2026-12-26")), None);
        assert_eq!(
            todays.pinned(day("2026-12-26")),
            Some(dated.route(dated.address))
        );
    }
}
