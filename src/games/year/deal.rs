//! Chooses Which Year's questions: prices that point to their year.

use super::rules::QUESTIONS;
use crate::catalogue::{Catalogue, NoteKind, Price, Product, Tag};
use crate::domain::{Day, Dice, Language, Question, is_within};
use std::ops::RangeInclusive;

/// Prices this close to each other could be taken for one another…
const ALIKE_PERCENT: i64 = 10;
/// …which is fair only if their years are this close too.
const ALIKE_YEARS: i32 = 3;
/// The record must have a price in each of this many years before and after.
const GAPLESS_YEARS: i32 = 2;
/// A longer slider would have too many years to a thumb's width.
const LONGEST_SLIDER: i32 = 60;
/// A year comes up more often the more products it has, up to this many. Without a limit, one
/// guess in the well-stocked years would do for every question.
const MOST_TICKETS: usize = 8;
/// With fewer products than this to deal from, games would repeat themselves.
const ENOUGH_PRODUCTS: usize = 15;

/// A price that may be asked about.
type Clue<'a> = (&'a Product, &'a Price);

fn year_of(price: &Price) -> i32 {
    price.period.year()
}

/// Whether the price belongs to its own years alone, in a history that is long enough to show it.
fn points_to_its_year(product: &Product, price: &Price, newest_year: i32) -> bool {
    let year = year_of(price);
    let years = || product.prices.iter().map(year_of);
    let has_earlier = years().any(|other| other < year - ALIKE_YEARS);
    let has_later = years().any(|other| other > year + ALIKE_YEARS || other >= newest_year - 1);
    let is_lookalike = |other: &Price| {
        (year_of(other) - year).abs() > ALIKE_YEARS
            && (is_within(ALIKE_PERCENT, other.amount, price.amount)
                || is_within(ALIKE_PERCENT, price.amount, other.amount))
    };
    has_earlier && has_later && !product.prices.iter().any(is_lookalike)
}

/// A gap in the record could hide years with the very same price.
fn is_beside_a_gap(product: &Product, price: &Price) -> bool {
    let (year, last) = (year_of(price), product.latest().map_or(0, year_of));
    let is_priced = |year| product.prices.iter().any(|it| year_of(it) == year);
    !(year - GAPLESS_YEARS..=last.min(year + GAPLESS_YEARS)).all(is_priced)
}

/// A question shows its model or rule, and some of those are named after a year.
fn names_a_year(price: &Price) -> bool {
    price.note(NoteKind::Variant).is_some_and(|variant| {
        let text = variant.get(Language::English);
        let mut numbers = text.split(|letter: char| !letter.is_ascii_digit());
        numbers.any(|number| matches!(number.parse(), Ok(1900..=2100)))
    })
}

fn year_clues(catalogue: &Catalogue) -> Vec<Clue<'_>> {
    let newest_year = catalogue.newest_year();
    let mut clues = Vec::new();
    for product in catalogue.tagged(Tag::Then).filter(|it| !it.is_retired()) {
        let prices = product.prices.iter().filter(|price| {
            price.is_large_enough()
                && year_of(price) >= newest_year - LONGEST_SLIDER
                && !names_a_year(price)
                && !is_beside_a_gap(product, price)
                && points_to_its_year(product, price, newest_year)
        });
        clues.extend(prices.map(|price| (product, price)));
    }
    clues
}

/// The slider's ends: from a round year before any question's, to the market's newest.
pub fn slider_years(catalogue: &Catalogue) -> RangeInclusive<i32> {
    let newest = catalogue.newest_year();
    let clues = year_clues(catalogue);
    let oldest = clues.iter().map(|(_, price)| year_of(price)).min();
    (oldest.unwrap_or(newest) - 1) / 5 * 5..=newest
}

/// Up to five questions from different years about unrelated products, none of them `secret` or related to one of
/// `beside`. A chart shows the latest price, so what Daily will soon ask is left out too, as are
/// the `recent` products, where enough is left to play.
pub fn deal_years(catalogue: &Catalogue, request: YearDeal, dice: &mut Dice) -> Vec<Question> {
    let mut clues = year_clues(catalogue);
    leave_out(&mut clues, request.secret);
    leave_out(&mut clues, &catalogue.with_twins(request.beside));
    leave_out_years(&mut clues, request.beside);
    for unwanted in [
        catalogue.coming_dailies(request.today),
        catalogue.with_twins(request.recent),
    ] {
        let mut fewer = clues.clone();
        leave_out(&mut fewer, &unwanted);
        if fewer.chunk_by(|one, next| one.0 == next.0).count() >= ENOUGH_PRODUCTS {
            clues = fewer;
        }
    }

    let mut dealt = Vec::new();
    while dealt.len() < QUESTIONS
        && let Some((product, price)) = draw(&clues, dice)
    {
        dealt.push(product.question(price));
        leave_out(&mut clues, &catalogue.with_twins(&dealt));
        leave_out_years(&mut clues, &dealt);
    }
    dealt
}

/// What Which Year wants dealt.
#[derive(Clone, Copy)]
pub struct YearDeal<'a> {
    pub today: Day,
    /// The products that the spoiler filter hides.
    pub secret: &'a [String],
    /// The questions that the game has already.
    pub beside: &'a [Question],
    /// The last game's questions.
    pub recent: &'a [Question],
}

fn leave_out(clues: &mut Vec<Clue>, ids: &[String]) {
    clues.retain(|(product, _)| !ids.iter().any(|id| id == product.id));
}

fn leave_out_years(clues: &mut Vec<Clue>, asked: &[Question]) {
    clues.retain(|(_, price)| asked.iter().all(|it| it.period.year() != year_of(price)));
}

/// A raffle, in which each year holds a ticket for some of its prices.
fn draw<'a>(clues: &[Clue<'a>], dice: &mut Dice) -> Option<Clue<'a>> {
    let mut shuffled = clues.to_vec();
    dice.shuffle(&mut shuffled);
    let mut tickets: Vec<Clue> = Vec::new();
    for clue @ (_, price) in shuffled {
        let of_its_year = tickets.iter().filter(|it| year_of(it.1) == year_of(price));
        if of_its_year.count() < MOST_TICKETS {
            tickets.push(clue);
        }
    }
    dice.pick(&tickets).copied()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Puzzle;
    use crate::catalogue::tests::real;
    use crate::domain::Market;
    use crate::games::year::rules::{Answer, Game};
    use crate::text::Locale;

    #[test]
    fn every_question_points_to_its_year_and_does_not_print_it() {
        for market in Market::HISTORIES {
            let clues = year_clues(real(market));
            let products = clues.chunk_by(|one, next| one.0 == next.0).count();
            println!("{market:?}: {} prices, {products} products", clues.len());
            assert!(products >= ENOUGH_PRODUCTS, "{market:?}");
            for (product, price) in clues {
                let (year, last) = (year_of(price), year_of(product.latest().unwrap()));
                for beside in [year - 1, last.min(year + 1)] {
                    assert!(
                        product.prices.iter().any(|it| year_of(it) == beside),
                        "{} {year}",
                        product.id
                    );
                }
                for other in &product.prices {
                    let is_alike = (other.amount - price.amount).abs() * 10 <= price.amount;
                    let years_apart = (year_of(other) - year_of(price)).abs();
                    assert!(!is_alike || years_apart <= 3, "{}", product.id);
                }
                for language in Language::ALL {
                    let quantity = Locale::of(language).quantity(product, Some(price));
                    let card = format!("{} {quantity}", product.name.get(language));
                    assert!(!card.contains(&year_of(price).to_string()), "{card}");
                }
            }
        }
    }

    #[test]
    fn games_keep_secrets_and_no_single_year_does_well() {
        for market in Market::HISTORIES {
            let catalogue = real(market);
            let years = slider_years(catalogue);
            let mut asked = Vec::new();
            for seed in 0..60 {
                let today = Day::FIRST_PUZZLE.plus(seed * 6);
                let puzzles = [Puzzle::Daily, Puzzle::Receipt];
                let open = puzzles.map(|puzzle| catalogue.questions_on(puzzle, today));
                let secret = catalogue.with_twins(&open.concat());
                let request = YearDeal {
                    today,
                    secret: &secret,
                    beside: &[],
                    recent: &[],
                };
                let dealt = deal_years(catalogue, request, &mut Dice::new(seed as u64));
                for (place, question) in dealt.iter().enumerate() {
                    assert!(!secret.contains(&question.product));
                    let earlier = catalogue.with_twins(&dealt[..place]);
                    assert!(!earlier.contains(&question.product));
                    assert!(
                        dealt[..place]
                            .iter()
                            .all(|it| it.period.year() != question.period.year())
                    );
                }
                assert!(Game::new(0, years.clone(), dealt.clone()).is_some());
                asked.extend(dealt);
            }
            let average = |guess| {
                let points = asked
                    .iter()
                    .map(|question| Answer { question, guess }.points());
                points.sum::<i64>() / asked.len() as i64
            };
            let best = years.clone().map(average).max().unwrap();
            println!("{market:?}: slider {years:?}, the best single year averages {best}");
            assert!(best < 45, "{market:?}: {best}");
        }
    }
}
