//! What Daily says and sends. Nothing that is sent holds a price or a guess.

use super::bonus;
use super::fact::{Fact, Work};
use super::rules::{Band, MAX_GUESSES, Verdict};
use super::scorecard::Scorecard;
use crate::domain::{Day, MAX_AMOUNT, Market, Minor};
use crate::text::{Locale, fill};
use std::cmp::Ordering;
use std::ops::RangeInclusive;

impl Scorecard {
    /// "3", or "X".
    pub fn score(&self) -> String {
        self.won_in()
            .map_or_else(|| "X".to_owned(), |guesses| guesses.to_string())
    }

    /// "3/6"
    pub fn tally(&self) -> String {
        format!("{}/{MAX_GUESSES}", self.score())
    }

    pub fn squares(&self) -> Vec<&'static str> {
        let square = |verdict: &Verdict| match verdict.band {
            Band::Green => "🟩",
            Band::Yellow => "🟨",
            Band::Red => "🟥",
        };
        self.verdicts.iter().map(square).collect()
    }

    /// Each points the way to the price.
    pub fn arrows(&self) -> Vec<&'static str> {
        let arrow = |verdict: &Verdict| match verdict.side {
            Ordering::Less => "⬆️",
            Ordering::Equal => "✅",
            Ordering::Greater => "⬇️",
        };
        self.verdicts.iter().map(arrow).collect()
    }

    /// "⭐⭐☆". None until the bonus is begun.
    pub fn stars(&self) -> Option<String> {
        let earned = self.bonus.iter().filter(|&&is_right| is_right).count();
        (!self.bonus.is_empty())
            .then(|| "⭐".repeat(earned) + &"☆".repeat(bonus::QUESTIONS - earned))
    }
}

/// What a Daily's text and its picture both tell.
pub struct Report<'a> {
    pub market: Market,
    pub day: Day,
    pub product: &'a str,
    pub card: &'a Scorecard,
    /// 0 for a puzzle that is not today's.
    pub streak: usize,
}

impl Report<'_> {
    pub fn text(&self, locale: Locale, link: &str) -> String {
        let card = self.card;
        let mut title = format!(
            "{} {}",
            locale.puzzle_line(locale.daily, self.market, self.day),
            card.tally()
        );
        if card.is_relaxed {
            title += &format!(" · {}", locale.relaxed);
        }
        let streak = (self.streak > 0).then(|| locale.plural(locale.days_in_a_row, self.streak));
        let mut lines = vec![card.squares().concat(), card.arrows().concat()];
        lines.extend(card.stars());
        lines.extend(streak);
        lines.push(fill(
            locale.daily_hook,
            &[&locale.join(&[self.product], "")],
        ));
        locale.result_message(&title, &lines, link)
    }
}

/// "Between $3.10 and $4.70"
pub fn possible(locale: Locale, market: Market, prices: &RangeInclusive<Minor>) -> String {
    let [low, high] = [prices.start(), prices.end()].map(|&it| locale.price(market, it));
    match (*prices.start(), *prices.end()) {
        (_, MAX_AMOUNT) => fill(locale.price_at_least, &[&low]),
        (1, _) => fill(locale.price_at_most, &[&high]),
        _ => fill(locale.price_between, &[&low, &high]),
    }
}

pub fn fact(locale: Locale, market: Market, fact: Fact) -> String {
    let language = locale.language;
    let work = |template, count: i64| locale.plural(template, count as usize);
    match fact {
        Fact::YearsAgo(price) => fill(
            locale.fact_years_ago,
            &[
                &price.period.year().to_string(),
                &locale.price(market, price.amount),
            ],
        ),
        Fact::Abroad(price, money) => fill(
            locale.fact_abroad,
            &[
                price.thing.name.get(language),
                price.country.name.get(language),
                &locale.money(money),
                &locale.period(price.question.period),
            ],
        ),
        Fact::Work(Work::Minutes(count), _) => work(locale.fact_minutes, count),
        Fact::Work(Work::Hours(count), _) => work(locale.fact_hours, count),
        Fact::Work(Work::Months(count), _) => work(locale.fact_months, count),
        Fact::Work(Work::PercentOfAMonth(percent), _) => {
            fill(locale.fact_of_a_month, &[&locale.percent(percent)])
        }
        Fact::Rank {
            aisle,
            cheaper,
            others,
        } => {
            let place = aisle.map_or(locale.market(market), |aisle| locale.category(aisle));
            let [cheaper_count, others_count] =
                [cheaper, others].map(|it| locale.number(it as i64));
            match cheaper {
                0 => fill(locale.fact_cheapest, &[place]),
                _ if cheaper == others => fill(locale.fact_dearest, &[place]),
                _ => fill(locale.fact_rank, &[place, &cheaper_count, &others_count]),
            }
        }
    }
}
