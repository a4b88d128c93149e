//! The one chart geometry, shared by the receipt, the archive and the result image.

use super::{Minor, Period};

pub const WIDTH: i32 = 600;
pub const HEIGHT: i32 = 200;
const MARGIN: i32 = 14;

/// No line is drawn across a longer silence.
const MAX_JOINED_MONTHS: i32 = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// From zero.
    Linear,
    /// Doubling is the same height everywhere, as in the score, so an old guess stays visible.
    Ratio,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    /// Oldest first.
    pub points: Vec<(Period, Minor)>,
    scale: Scale,
    low: Minor,
    pub high: Minor,
}

impl Chart {
    /// The range stretches for a guess, but only so far: a wild one sits on the edge.
    pub fn new(points: Vec<(Period, Minor)>, scale: Scale, guess: Option<Minor>) -> Self {
        let amounts = || points.iter().map(|&(_, amount)| amount.max(1));
        let (low, high) = (amounts().min().unwrap_or(1), amounts().max().unwrap_or(1));
        let guess = guess.unwrap_or(low).max(low / 4).min(high * 4).max(1);
        Self {
            points,
            scale,
            low: low.min(guess),
            high: high.max(guess),
        }
    }

    pub fn place(&self, period: Period, amount: Minor) -> (i32, i32) {
        let first = self.points.first().map_or(period, |point| point.0);
        let months = self
            .points
            .last()
            .map_or(0, |last| last.0.months_since(first));
        let across = MARGIN + (WIDTH - 2 * MARGIN) * period.months_since(first) / months.max(1);
        let [amount, low, high] =
            [amount.max(self.low).min(self.high), self.low, self.high].map(|n| n as f64);
        let share = match self.scale {
            Scale::Ratio if high > low => (amount / low).ln() / (high / low).ln(),
            _ => amount / high,
        };
        (
            across,
            HEIGHT - MARGIN - (share * f64::from(HEIGHT - 2 * MARGIN)) as i32,
        )
    }

    /// SVG path data for the line, broken at gaps.
    pub fn line(&self) -> String {
        let mut path = String::new();
        let mut previous = None;
        for &(period, amount) in &self.points {
            let is_joined =
                previous.is_some_and(|last| period.months_since(last) <= MAX_JOINED_MONTHS);
            let command = if is_joined { 'L' } else { 'M' };
            let (x, y) = self.place(period, amount);
            path += &format!("{command}{x} {y}");
            previous = Some(period);
        }
        path
    }

    /// SVG path data that a round line cap turns into a dot at each price.
    pub fn dots(&self) -> String {
        let places = self
            .points
            .iter()
            .map(|&(period, amount)| self.place(period, amount));
        places.map(|(x, y)| Self::dot(x, y)).collect()
    }

    /// SVG path data for the mark of one price.
    pub fn dot(x: i32, y: i32) -> String {
        format!("M{x} {y}h.1")
    }

    /// SVG path data for the mark of a guess: its shape, not only its colour, tells it from a price.
    pub fn cross(x: i32, y: i32) -> String {
        format!("M{x} {y}m-10-10 20 20m0-20-20 20")
    }

    /// The index of the point nearest to `x`.
    pub fn nearest(&self, x: i32) -> usize {
        let distance = |&index: &usize| (self.place(self.points[index].0, 1).0 - x).abs();
        (0..self.points.len()).min_by_key(distance).unwrap_or(0)
    }
}

/// A chart with a dot on one price, and a cross at the height of a guess.
#[derive(Clone, PartialEq)]
pub struct MarkedChart {
    pub chart: Chart,
    pub mark: (i32, i32),
    pub guess_y: Option<i32>,
}

impl Chart {
    pub fn marked(self, period: Period, amount: Minor, guess: Option<Minor>) -> MarkedChart {
        MarkedChart {
            mark: self.place(period, amount),
            guess_y: guess.map(|guess| self.place(period, guess).1),
            chart: self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(points: &[(&str, Minor)], scale: Scale, guess: Option<Minor>) -> Chart {
        Chart::new(
            points
                .iter()
                .map(|&(date, amount)| (Period::parse(date).unwrap(), amount))
                .collect(),
            scale,
            guess,
        )
    }

    #[test]
    fn the_line_breaks_at_a_gap_of_over_18_months() {
        let chart = chart(
            &[("2010-01", 50), ("2011-07", 100), ("2013-02", 100)],
            Scale::Linear,
            None,
        );
        assert_eq!(chart.line(), "M14 100L292 14M586 14");
        assert_eq!([0, 300, 500].map(|x| chart.nearest(x)), [0, 1, 2]);
    }

    #[test]
    fn a_wild_guess_and_a_lone_price_stay_in_the_frame() {
        for guess in [1, 100, 9_999_999_999] {
            let chart = chart(&[("2010", 100)], Scale::Ratio, Some(guess));
            let (x, y) = chart.place(chart.points[0].0, guess);
            assert!(
                (MARGIN..=WIDTH - MARGIN).contains(&x) && (MARGIN..=HEIGHT - MARGIN).contains(&y)
            );
        }
    }
}
