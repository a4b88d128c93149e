//! What is said about a result, in any game.

use super::{Locale, fill};
use crate::domain::{Grade, Title};

const REMARKS_PER_GRADE: usize = 5;

impl Locale {
    pub(crate) fn ending_title(self, title: Title) -> &'static str {
        self.of_group("ending", title.code())
    }

    /// "Best: 640"
    pub(crate) fn best_score(self, score: Option<i64>) -> Option<String> {
        Some(fill(self.shelf_best, &[&self.number(score?)]))
    }

    /// A score with no name has the language's own.
    pub(crate) fn board_name(self, name: &str) -> &str {
        if name.is_empty() {
            self.default_name
        } else {
            name
        }
    }

    /// "3 of 25"
    pub(crate) fn so_many_of(self, count: i64, all: i64) -> String {
        fill(self.count_of, &[&self.number(count), &self.number(all)])
    }

    /// A friend's name, ready to stand in a line of either direction.
    pub(crate) fn rival(self, name: &str) -> String {
        match name {
            "" => self.duel_friend.to_owned(),
            name => self.isolate(name),
        }
    }

    /// What the result image's stamp calls the player.
    pub(crate) fn stamp_title(self, grade: Grade) -> &'static str {
        self.of_group("stamp_title", grade.code())
    }

    /// The remarks on a grade come round in turn.
    pub(crate) fn remark(self, grade: Grade, turn: usize) -> &'static str {
        let number = turn % REMARKS_PER_GRADE + 1;
        self.of_group("remark", &format!("{}.{number}", grade.code()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Language;

    #[test]
    fn every_grade_has_short_remarks_that_are_not_said_twice_running() {
        for locale in Language::ALL.map(Locale::of) {
            for grade in [100, 85, 60, 30, 0].map(Grade::of) {
                for turn in 0..REMARKS_PER_GRADE {
                    let remark = locale.remark(grade, turn);
                    assert!((5..=48).contains(&remark.chars().count()), "{remark}");
                    assert_ne!(remark, locale.remark(grade, turn + 1));
                }
            }
        }
    }
}
