//! Cuts a shelf into bands of price. A game takes one product from each, so that typing the same
//! number every time does not pay. Every `shelf` here is in order of price.

use crate::domain::{Minor, Question, Rule};

/// The most that one number, typed every time, should average in a round.
const MAX_BLIND_POINTS: f64 = 44.0;

/// A smaller band would show the same few products in every game.
const MIN_BAND: usize = 5;

/// How many steps lie between bands of equal size and bands of equal width.
const STRETCH_STEPS: u8 = 10;

/// Each number that is tried as a blind guess is this many times the last.
const GUESS_STEP: f64 = 1.1;

pub(super) type Band<'a> = &'a [&'a Question];

/// `count` bands of equal size, or one for each product of a smaller shelf.
pub(super) fn even<'a>(shelf: Band<'a>, count: usize) -> Vec<Band<'a>> {
    cut(shelf, count, 0.0)
}

/// The most even bands that reward knowledge. A shelf of groceries crowds round one price, so its
/// cheap and dear ends need narrower bands, whose products then come up more often.
pub(super) fn spread<'a>(shelf: Band<'a>, count: usize) -> Vec<Band<'a>> {
    let mut best = (f64::INFINITY, Vec::new());
    for step in 0..=STRETCH_STEPS {
        let bands = cut(shelf, count, f64::from(step) / f64::from(STRETCH_STEPS));
        let points = blind_points(&bands);
        if points <= MAX_BLIND_POINTS {
            return bands;
        }
        if points < best.0 {
            best = (points, bands);
        }
    }
    best.1
}

pub(super) fn reward_knowledge(bands: &[Band]) -> bool {
    blind_points(bands) <= MAX_BLIND_POINTS
}

/// At a `stretch` of 0 the bands hold equally many products. At 1 each spans the same ratio of
/// prices, as far as [`MIN_BAND`] allows.
fn cut<'a>(shelf: Band<'a>, count: usize, stretch: f64) -> Vec<Band<'a>> {
    let count = count.min(shelf.len());
    if count == 0 {
        return Vec::new();
    }
    let smallest = MIN_BAND.min(shelf.len() / count);
    let (cheapest, dearest) = (shelf[0].price as f64, shelf[shelf.len() - 1].price as f64);

    let mut bands = Vec::new();
    let mut start = 0;
    for number in 1..count {
        let share = number as f64 / count as f64;
        let end_by_size = shelf.len() as f64 * share;
        let price_limit = cheapest * (dearest / cheapest).powf(share);
        let end_by_width = shelf.partition_point(|item| item.price as f64 <= price_limit) as f64;
        let end = (end_by_size + (end_by_width - end_by_size) * stretch).round() as usize;
        let room_for_the_rest = (count - number) * smallest;
        let end = end.clamp(start + smallest, shelf.len() - room_for_the_rest);
        bands.push(&shelf[start..end]);
        start = end;
    }
    bands.push(&shelf[start..]);
    bands
}

/// What the best single number averages in a round.
fn blind_points(bands: &[Band]) -> f64 {
    let prices = || bands.iter().copied().flatten().map(|item| item.price);
    let (Some(cheapest), Some(dearest)) = (prices().min(), prices().max()) else {
        return 0.0;
    };
    let mut best: f64 = 0.0;
    let mut guess = cheapest as f64;
    while guess <= dearest as f64 {
        let means = bands.iter().map(|band| mean_points(guess as Minor, band));
        best = best.max(means.sum::<f64>() / bands.len() as f64);
        guess *= GUESS_STEP;
    }
    best
}

fn mean_points(guess: Minor, band: Band) -> f64 {
    let points = band
        .iter()
        .map(|item| Rule::Ratio.points(guess, item.price));
    points.sum::<i64>() as f64 / band.len() as f64
}
