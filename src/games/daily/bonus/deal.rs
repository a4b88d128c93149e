//! Which products a date's bonus asks about. No chance is in it, so everybody gets the same.

use super::QUESTIONS;
use crate::catalogue::{Catalogue, Puzzle};
use crate::domain::{Day, Question, factor_hundredths, sort_by_key};
use crate::store::fingerprint;

/// No price is given away that Daily asks within this many days.
const DAYS_KEPT_BACK: i32 = 60;
/// The least factor, in hundredths, between each price and the Daily's: from the last question back.
const LEAST_FACTORS: [i64; QUESTIONS] = [108, 130, 190];
/// Each question is one of this many that come closest to its factor.
const CHOICES: usize = 6;

/// Each is closer in price to `daily` than the one before. The catalogue needs both puzzles' seasons.
pub fn questions(
    catalogue: &Catalogue,
    day: Day,
    daily: &Question,
) -> Option<[Question; QUESTIONS]> {
    let factor = |question: &Question| factor_hundredths(question.price, daily.price);
    let mut pool = pool(catalogue, day, daily);
    sort_by_key(&mut pool, |question| factor(question));

    let mut chosen: Vec<Question> = Vec::new();
    for (place, least) in LEAST_FACTORS.into_iter().enumerate() {
        let least = chosen
            .last()
            .map_or(least, |last| least.max(factor(last) + 1));
        let given_away = catalogue.with_twins(&chosen);
        pool.retain(|it| factor(it) >= least && !given_away.contains(&it.product));
        let choices = &pool[..CHOICES.min(pool.len())];
        let lot = fingerprint(&format!("{place} {} {day}", daily.product)) as usize / 31;
        chosen.push((*choices.get(lot % choices.len().max(1))?).clone());
    }
    chosen.reverse();
    chosen.try_into().ok()
}

/// The day's shelf, less the coming Dailies and whatever may still be open from today or yesterday.
fn pool<'a>(catalogue: &'a Catalogue, day: Day, daily: &Question) -> Vec<&'a Question> {
    let asked = |puzzle, days| catalogue.questions_on(puzzle, day.plus(days));
    let dailies = (-1..=DAYS_KEPT_BACK).flat_map(|days| asked(Puzzle::Daily, days));
    let receipts = (-1..=0).flat_map(|days| asked(Puzzle::Receipt, days));
    let secret: Vec<Question> = dailies.chain(receipts).chain([daily.clone()]).collect();
    let kept_back = catalogue.with_twins(&secret);
    let may_be_asked = |question: &&Question| {
        let product = catalogue.product(&question.product);
        product.is_some_and(|it| !it.is_retired()) && !kept_back.contains(&question.product)
    };
    let season = catalogue.season_on(Puzzle::Daily, day);
    let shelf = season.into_iter().flat_map(|season| season.questions());
    shelf.filter(may_be_asked).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::tests::real;
    use crate::domain::Market;

    #[test]
    fn every_day_has_three_that_get_closer_and_give_no_coming_daily_away() {
        for catalogue in Market::SHELVES.map(real) {
            let daily_on = |day| catalogue.questions_on(Puzzle::Daily, day).remove(0);
            let mut dearer = 0;
            for day in (0..500).map(|days| Day::FIRST_PUZZLE.plus(days)) {
                let daily = daily_on(day);
                let place = format!("{:?} {day} {daily:?}", catalogue.market);
                let three = questions(catalogue, day, &daily).expect(&place);
                let factors = three
                    .each_ref()
                    .map(|it| factor_hundredths(it.price, daily.price));
                assert!(
                    factors[0] > factors[1] && factors[1] > factors[2] && factors[2] > 105,
                    "{place}"
                );
                let mut secret = catalogue.questions_on(Puzzle::Receipt, day);
                secret.extend((0..=60).map(|days| daily_on(day.plus(days))));
                for question in &three {
                    assert!(
                        secret.iter().all(|it| it.product != question.product),
                        "{place}"
                    );
                    dearer += usize::from(question.price > daily.price);
                }
            }
            // One answer for every question does no better than a coin.
            assert!(
                (600..900).contains(&dearer),
                "{:?} {dearer}",
                catalogue.market
            );
        }
    }
}
