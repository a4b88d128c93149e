//! The top ten.

use super::calendar::Day;
use super::ordering::sort_by_key;
use std::cmp::Reverse;

pub const PLACES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub name: String,
    pub score: i64,
    pub accuracy_tenths: i64,
    pub day: Day,
}

impl Score {
    /// Sorts by score, then accuracy, then date.
    pub(crate) fn order(&self) -> (Reverse<i64>, Reverse<i64>, Day) {
        (Reverse(self.score), Reverse(self.accuracy_tenths), self.day)
    }

    /// True if only the names differ, or nothing does.
    pub(crate) fn is_same_result(&self, other: &Self) -> bool {
        self.order() == other.order()
    }
}

/// Ranks by score, then accuracy, then who came first. Returns the index, if it is in the ten.
pub fn enter(board: &mut Vec<Score>, score: Score) -> Option<usize> {
    let place = board.partition_point(|entry| entry.order() <= score.order());
    board.insert(place, score);
    board.truncate(PLACES);
    (place < PLACES).then_some(place)
}

/// Of equal scores, the one given first stays ahead.
pub(crate) fn top_ten(scores: impl IntoIterator<Item = Score>) -> Vec<Score> {
    let mut board: Vec<Score> = scores.into_iter().collect();
    sort_by_key(&mut board, Score::order);
    board.truncate(PLACES);
    board
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(name: &str, score: i64, accuracy_tenths: i64) -> Score {
        Score {
            name: name.to_owned(),
            score,
            accuracy_tenths,
            day: Day::FIRST_PUZZLE,
        }
    }

    #[test]
    fn order_is_score_then_accuracy_then_who_came_first() {
        let mut board = Vec::new();
        for entry in [
            score("c", 100, 500),
            score("d", 100, 500),
            score("b", 100, 501),
            score("a", 120, 0),
        ] {
            enter(&mut board, entry);
        }
        assert_eq!(
            board
                .iter()
                .map(|entry| entry.name.as_str())
                .collect::<String>(),
            "abcd"
        );
    }

    #[test]
    fn a_tie_with_tenth_place_misses_the_board() {
        let mut board = vec![score("old", 100, 500); PLACES];
        assert_eq!(enter(&mut board, score("tie", 100, 500)), None);
        assert_eq!(enter(&mut board, score("better", 100, 501)), Some(0));
        assert_eq!(board.len(), PLACES);
    }
}
