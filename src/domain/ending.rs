//! What an ending is called, and how its score stands to the player's best.

use super::{FULL_MARKS, Rounds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    Flawless,
    Expert,
    Sharp,
    Steady,
    Learning,
    Browsing,
}

impl Title {
    /// For `score` out of `most`.
    pub fn of(score: i64, most: i64) -> Self {
        match score * 100 / most.max(1) {
            100.. => Self::Flawless,
            85.. => Self::Expert,
            70.. => Self::Sharp,
            50.. => Self::Steady,
            25.. => Self::Learning,
            _ => Self::Browsing,
        }
    }

    pub fn of_rounds(rounds: &Rounds) -> Self {
        Self::of(rounds.score(), FULL_MARKS * rounds.total() as i64)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Flawless => "flawless",
            Self::Expert => "expert",
            Self::Sharp => "sharp",
            Self::Steady => "steady",
            Self::Learning => "learning",
            Self::Browsing => "browsing",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// There is no other game to compare with.
    First(i64),
    New {
        beaten: i64,
    },
    Stands(i64),
}

impl Best {
    pub fn of(score: i64, others: impl IntoIterator<Item = i64>) -> Self {
        match others.into_iter().max() {
            None => Self::First(score),
            Some(beaten) if score > beaten => Self::New { beaten },
            Some(best) => Self::Stands(best),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_title_follows_the_share_of_full_marks() {
        for (score, most, title) in [
            (1000, 1000, Title::Flawless),
            (500, 500, Title::Flawless),
            (999, 1000, Title::Expert),
            (425, 500, Title::Expert),
            (849, 1000, Title::Sharp),
            (700, 1000, Title::Sharp),
            (500, 1000, Title::Steady),
            (390, 1000, Title::Learning),
            (249, 1000, Title::Browsing),
            (0, 0, Title::Browsing),
        ] {
            assert_eq!(Title::of(score, most), title, "{score}/{most}");
        }
    }

    #[test]
    fn only_a_higher_score_is_a_new_best() {
        assert_eq!(Best::of(300, []), Best::First(300));
        assert_eq!(Best::of(300, [100, 300]), Best::Stands(300));
        assert_eq!(Best::of(301, [300, 100]), Best::New { beaten: 300 });
    }
}
