//! What the texts that players send have in common. None holds a price or a guess.

use super::Locale;
use crate::domain::{Answer, Day, FULL_MARKS, Grade, Market, Rounds};

/// "325/500"
pub fn tally(rounds: &Rounds) -> String {
    format!("{}/{}", rounds.score(), rounds.total() as i64 * FULL_MARKS)
}

pub fn squares(rounds: &Rounds) -> Vec<&'static str> {
    let square = |answer: &Answer| Grade::of(answer.points(rounds.rule())).square();
    rounds.answers().map(square).collect()
}

impl Locale {
    /// "Guess the Price · Daily Israel #116"
    pub(crate) fn puzzle_line(self, game: &str, market: Market, day: Day) -> String {
        let (market, number) = (self.market(market), day.puzzle_number());
        format!("{} · {game} {market} #{number}", self.app_name)
    }

    pub(crate) fn result_message(self, title: &str, lines: &[String], link: &str) -> String {
        // A line of squares has no letter that would tell a chat their direction.
        let mark = if self.language.is_right_to_left() {
            "\u{200f}"
        } else {
            ""
        };
        let body: String = lines.iter().flat_map(|line| [mark, line, "\n"]).collect();
        format!("{title}\n{body}{link}")
    }
}
