//! A language's plural rule. The build reads this file too.

use std::ops::RangeInclusive;

/// The condition of each form but the last, in the notation of Unicode's CLDR:
/// `n % 10 = 1 and n % 100 != 11 | n = 2..4, 7 | other`.
pub struct PluralRule(Vec<Condition>);

/// Holds when all the relations of any one alternative do.
type Condition = Vec<Vec<Relation>>;

struct Relation {
    modulus: Option<usize>,
    is_negated: bool,
    ranges: Vec<RangeInclusive<usize>>,
}

impl PluralRule {
    pub fn parse(text: &str) -> Option<Self> {
        let mut forms: Vec<&str> = text.split('|').map(str::trim).collect();
        if forms.pop()? != "other" {
            return None;
        }
        let alternative = |text: &str| text.split(" and ").map(Relation::parse).collect();
        let condition = |text: &str| text.split(" or ").map(alternative).collect();
        forms
            .into_iter()
            .map(condition)
            .collect::<Option<_>>()
            .map(Self)
    }

    #[allow(dead_code, reason = "the build checks each word by it")]
    pub fn forms(&self) -> usize {
        self.0.len() + 1
    }

    /// Which form goes with a count.
    pub fn form_for(&self, count: usize) -> usize {
        let all_hold = |relations: &Vec<Relation>| relations.iter().all(|one| one.holds(count));
        self.0
            .iter()
            .position(|condition| condition.iter().any(all_hold))
            .unwrap_or(self.0.len())
    }
}

impl Relation {
    fn parse(text: &str) -> Option<Self> {
        let number = |text: &str| text.trim().parse::<usize>().ok();
        let (subject, ranges) = text.split_once('=')?;
        let is_negated = subject.ends_with('!');
        let modulus = match subject.trim_end_matches('!').trim().strip_prefix('n')? {
            "" => None,
            rest => Some(number(rest.trim().strip_prefix('%')?).filter(|&modulus| modulus > 0)?),
        };
        let range = |text: &str| {
            let (first, last) = text.split_once("..").unwrap_or((text, text));
            Some(number(first)?..=number(last)?)
        };
        Some(Self {
            modulus,
            is_negated,
            ranges: ranges.split(',').map(range).collect::<Option<_>>()?,
        })
    }

    fn holds(&self, count: usize) -> bool {
        let value = self.modulus.map_or(count, |modulus| count % modulus);
        self.ranges.iter().any(|range| range.contains(&value)) != self.is_negated
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_take_their_forms() {
        let russian = "n % 10 = 1 and n % 100 != 11 | n % 10 = 2..4 and n % 100 != 12..14 | other";
        for (text, forms, expected) in [
            ("other", 1, [0, 0, 0, 0, 0, 0]),
            ("n = 1 | other", 2, [1, 0, 1, 1, 1, 1]),
            ("n = 1 | n = 2 | other", 3, [2, 0, 1, 2, 2, 2]),
            ("n = 0, 1 or n = 12 | other", 2, [0, 0, 1, 1, 0, 1]),
            (russian, 3, [2, 0, 1, 2, 2, 0]),
        ] {
            let rule = PluralRule::parse(text).unwrap();
            let found = [0, 1, 2, 11, 12, 21].map(|count| rule.form_for(count));
            assert_eq!((rule.forms(), found), (forms, expected), "{text}");
        }
    }

    #[test]
    fn a_rule_that_cannot_be_read_is_refused() {
        for text in ["", "n = 1", "x = 1 | other", "n % 0 = 1 | other"] {
            assert!(PluralRule::parse(text).is_none(), "{text}");
        }
    }
}
