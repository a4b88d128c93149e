//! The one thing that a Daily's ending teaches. Every figure in it is sourced, and none is a secret.

use crate::catalogue::{
    Catalogue, Category, NoteKind, Price, Product, Puzzle, Series, Source, SpoilerFilter, World,
    WorldPrice,
};
use crate::domain::{Day, Minor, Money, Question, divide_rounded};

/// An old price is worth telling from this age.
const LEAST_YEARS_AGO: i32 = 5;
/// A place in an aisle means little among fewer products.
const LEAST_NEIGHBOURS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub enum Fact {
    YearsAgo(&'static Price),
    /// With the price in the market's own money.
    Abroad(&'static WorldPrice, Money),
    /// On the minimum wage, which this source gives.
    Work(Work, &'static Source),
    /// It is dearer than `cheaper` of the `others`: those of an aisle, or else of the whole shelf.
    Rank {
        aisle: Option<Category>,
        cheaper: usize,
        others: usize,
    },
}

/// A monthly wage names no hours, so it is never turned into any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Minutes(i64),
    Hours(i64),
    PercentOfAMonth(i64),
    Months(i64),
}

pub struct Lesson<'a> {
    pub catalogue: &'static Catalogue,
    pub world: Option<&'static World>,
    pub spoilers: &'a SpoilerFilter,
    pub day: Day,
    pub question: &'a Question,
}

impl Lesson<'_> {
    /// Few products have a price abroad or a history, so those come first. The rest take turns.
    pub fn fact(&self) -> Option<Fact> {
        let product = self.catalogue.product(&self.question.product)?;
        let is_works_turn = self.day.number() % 2 == 0;
        self.abroad(product)
            .or_else(|| self.years_ago(product))
            .or_else(|| self.work(product).filter(|_| is_works_turn))
            .or_else(|| self.rank(product))
    }

    /// Never in one of our markets, where it could be a puzzle's answer.
    fn abroad(&self, product: &Product) -> Option<Fact> {
        let (world, currency) = (self.world?, self.catalogue.market.currency());
        // A twin may be another model or plan, so the name must agree too.
        let is_fit = |price: &&WorldPrice| {
            price.country.market.is_none()
                && price.thing.twins.split(' ').any(|id| id == product.id)
                && product.name.en.contains(price.thing.name.en)
        };
        let prices: Vec<&WorldPrice> = world.prices.iter().filter(is_fit).collect();
        let price = *prices.get(self.day.number() as usize % prices.len().max(1))?;
        let money = world.money(&price.question, Some(currency));
        (money.currency == currency).then_some(Fact::Abroad(price, money))
    }

    /// The oldest price of the very same model and size.
    fn years_ago(&self, product: &'static Product) -> Option<Fact> {
        let period = self.question.period;
        let variant = product.price_near(period)?.note(NoteKind::Variant);
        let mut history = self.spoilers.history(product).iter();
        let oldest =
            history.find(|it| it.is_large_enough() && it.note(NoteKind::Variant) == variant)?;
        (period.year() - oldest.period.year() >= LEAST_YEARS_AGO).then_some(Fact::YearsAgo(oldest))
    }

    fn work(&self, product: &Product) -> Option<Fact> {
        let figures = self
            .spoilers
            .hint(self.catalogue, product, self.question.period);
        let figure = figures.into_iter().find(|it| it.series == Series::Wage)?;
        let wage = self.catalogue.figure_amount(figure);
        let work = Work::of(
            self.question.price,
            wage,
            self.catalogue.market.wage_is_monthly(),
        )?;
        Some(Fact::Work(work, figure.source))
    }

    fn rank(&self, product: &Product) -> Option<Fact> {
        let season = self.catalogue.season_on(Puzzle::Daily, self.day)?;
        let mut others: Vec<&Question> = season.questions().collect();
        others.retain(|it| it.product != product.id && !self.spoilers.hides(&it.product));
        let is_neighbour = |it: &&Question| {
            let other = self.catalogue.product(&it.product);
            other.is_some_and(|other| other.category == product.category)
        };
        let neighbours: Vec<&Question> = others.iter().copied().filter(is_neighbour).collect();
        let aisle = (neighbours.len() >= LEAST_NEIGHBOURS).then_some(product.category);
        let others = if aisle.is_some() { neighbours } else { others };
        Some(Fact::Rank {
            aisle,
            cheaper: others
                .iter()
                .filter(|it| it.price < self.question.price)
                .count(),
            others: others.len(),
        })
    }
}

impl Work {
    /// `None` where it would round to nothing.
    fn of(price: Minor, wage: Minor, is_monthly: bool) -> Option<Self> {
        let wages =
            |parts: i64| Some(divide_rounded(price * parts, wage.max(1))).filter(|&it| it > 0);
        match (is_monthly, price < 2 * wage) {
            (false, true) => wages(60).map(Self::Minutes),
            (false, false) => wages(1).map(Self::Hours),
            (true, true) => wages(100).map(Self::PercentOfAMonth),
            (true, false) => wages(1).map(Self::Months),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::tests::real;
    use crate::domain::Market;

    #[test]
    fn work_is_counted_in_the_wages_own_unit() {
        for (price, wage, is_monthly, work) in [
            (363, 725, false, Some(Work::Minutes(30))),
            (16_900, 725, false, Some(Work::Hours(23))),
            (5, 725, false, None),
            (30_000, 600_000, true, Some(Work::PercentOfAMonth(5))),
            (1_800_000, 600_000, true, Some(Work::Months(3))),
            (550, 600_000, true, None),
        ] {
            assert_eq!(Work::of(price, wage, is_monthly), work, "{price}");
        }
    }

    #[test]
    fn a_price_abroad_is_of_the_same_thing_in_no_market_of_ours() {
        let world = Some(crate::tests::support::world());
        let mut things = std::collections::BTreeSet::new();
        for catalogue in Market::SHELVES.map(real) {
            for day in (0..600).map(|days| Day::FIRST_PUZZLE.plus(days)) {
                let question = &catalogue.questions_on(Puzzle::Daily, day)[0];
                let lesson = Lesson {
                    catalogue,
                    world,
                    spoilers: &SpoilerFilter::default(),
                    day,
                    question,
                };
                if let Some(Fact::Abroad(price, money)) = lesson.fact() {
                    let name = catalogue.product(&question.product).unwrap().name.en;
                    assert!(name.contains(price.thing.name.en), "{name}");
                    assert_eq!(
                        (price.country.market, money.currency),
                        (None, catalogue.market.currency())
                    );
                    things.insert(price.thing.id);
                }
            }
        }
        assert!(things.contains("big-mac"), "{things:?}");
    }

    #[test]
    fn every_daily_has_a_fact_and_a_hidden_history_is_never_it() {
        let mut histories = 0;
        for catalogue in Market::SHELVES.map(real) {
            for day in (0..200).map(|days| Day::FIRST_PUZZLE.plus(days)) {
                let asked = catalogue.questions_on(Puzzle::Daily, day);
                let is_history = |spoilers: SpoilerFilter| {
                    let lesson = Lesson {
                        catalogue,
                        world: None,
                        spoilers: &spoilers,
                        day,
                        question: &asked[0],
                    };
                    matches!(lesson.fact().unwrap(), Fact::YearsAgo(_))
                };
                histories += usize::from(is_history(SpoilerFilter::default()));
                assert!(!is_history(SpoilerFilter::new(catalogue, &asked)), "{day}");
            }
        }
        assert!(histories > 100, "{histories}");
    }
}
