//! What is said about a result, in any game.

use super::{Locale, fill};
use crate::domain::{Grade, HouseRules, Title};

impl Locale {
    /// The rule as the sheets, the key and the screens all state it.
    pub(crate) fn house_rules(self, rules: HouseRules) -> String {
        let mut sentences = vec![self.rule_closest];
        sentences.extend(rules.without_going_over.then_some(self.rule_not_over));
        sentences.extend(rules.has_showcase.then_some(self.rule_showcase));
        sentences.push(self.rule_ties);
        sentences.join(" ")
    }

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
}
