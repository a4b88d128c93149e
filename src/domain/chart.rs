//! The one chart geometry, shared by the receipt, the archive and the result image.

use super::{Minor, Period};

pub const WIDTH: i32 = 600;
pub const HEIGHT: i32 = 200;
const MARGIN: i32 = 14;

/// The size of a label's type, and about the width of one of its characters.
pub const LABEL_SIZE: i32 = 30;
const CHARACTER_WIDTH: i32 = 18;

/// Prices rise from zero, so that a price which doubled is twice as high.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    /// Oldest first.
    pub points: Vec<(Period, Minor)>,
    pub high: Minor,
}

impl Chart {
    /// The range stretches for a guess, but only so far: a wild one sits on the edge.
    pub fn new(points: Vec<(Period, Minor)>, guess: Option<Minor>) -> Self {
        let high = points.iter().map(|point| point.1).fold(1, Minor::max);
        let guess = guess.unwrap_or(0).min(high * 3 / 2);
        Self {
            points,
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
        let up = Minor::from(HEIGHT - 2 * MARGIN) * amount.min(self.high) / self.high;
        (across, HEIGHT - MARGIN - up as i32)
    }

    /// SVG path data for the line. It crosses any gap: the dots tell where the prices are.
    pub fn line(&self) -> String {
        let mut path = String::new();
        for &(period, amount) in &self.points {
            let command = if path.is_empty() { 'M' } else { 'L' };
            let (x, y) = self.place(period, amount);
            path += &format!("{command}{x} {y}");
        }
        path
    }

    /// Those of the first price and of the last.
    pub fn years(&self) -> [String; 2] {
        let ends = [self.points.first(), self.points.last()];
        ends.map(|end| end.map_or_else(String::new, |(period, _)| period.year().to_string()))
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
    /// The marked price's, and then the newest price's.
    pub labels: Vec<Label>,
}

/// A price in figures. It stands above the chart, where no line can cross it.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub middle: i32,
    /// The place of its price.
    pub point: (i32, i32),
}

impl Label {
    /// As nearly above `point` as it can be, without passing `end`.
    fn above(point: (i32, i32), text: String, end: i32) -> Self {
        let half = width_of(&text) / 2;
        Self {
            text,
            middle: point.0.min(end - half).max(half),
            point,
        }
    }

    /// SVG path data for the line from the label down to its price.
    pub fn leader(&self) -> String {
        let (x, y) = self.point;
        format!("M{} -6L{x} 6V{y}", self.middle)
    }
}

fn width_of(text: &str) -> i32 {
    text.chars().count() as i32 * CHARACTER_WIDTH
}

impl Chart {
    pub fn marked(self, period: Period, amount: Minor, guess: Option<Minor>) -> MarkedChart {
        MarkedChart {
            mark: self.place(period, amount),
            guess_y: guess.map(|guess| self.place(period, guess).1),
            labels: Vec::new(),
            chart: self,
        }
    }
}

impl MarkedChart {
    /// `now` is the newest price, unless that is the marked one.
    pub fn labelled(mut self, then: String, now: Option<String>) -> Self {
        let taken = now.as_deref().map_or(0, |now| width_of(now) + LABEL_SIZE);
        self.labels = vec![Label::above(self.mark, then, WIDTH - taken)];
        if let Some((now, &(period, amount))) = now.zip(self.chart.points.last()) {
            let point = self.chart.place(period, amount);
            self.labels.push(Label::above(point, now, WIDTH));
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(points: &[(&str, Minor)], guess: Option<Minor>) -> Chart {
        let point = |&(date, amount): &(&str, Minor)| (Period::parse(date).unwrap(), amount);
        Chart::new(points.iter().map(point).collect(), guess)
    }

    #[test]
    fn a_sparse_history_is_one_line_that_rises_from_zero() {
        let chart = chart(&[("1970", 1), ("1995", 50), ("2020", 100)], None);
        assert_eq!(chart.line(), "M14 185L300 100L586 14");
        assert_eq!(chart.years(), ["1970", "2020"]);
        assert_eq!([0, 300, 500].map(|x| chart.nearest(x)), [0, 1, 2]);
    }

    #[test]
    fn a_wild_guess_and_a_lone_price_stay_in_the_frame() {
        for guess in [1, 100, 9_999_999_999] {
            let chart = chart(&[("2010", 100)], Some(guess));
            let (x, y) = chart.place(chart.points[0].0, guess);
            assert!(
                (MARGIN..=WIDTH - MARGIN).contains(&x) && (MARGIN..=HEIGHT - MARGIN).contains(&y)
            );
        }
    }

    #[test]
    fn labels_keep_inside_the_frame_and_off_each_other() {
        let points = [("1970", 1), ("1995", 50), ("2019", 99), ("2020", 100)];
        for (marked, now, middles) in [
            (0, Some("$1,000.00"), &[45, 519][..]),
            (1, Some("$1,000.00"), &[300, 519]),
            (2, Some("$1,000.00"), &[363, 519]),
            (3, None, &[555]),
        ] {
            let chart = chart(&points, None);
            let (period, amount) = chart.points[marked];
            let chart = chart.marked(period, amount, None);
            let labels = chart.labelled("$9.99".into(), now.map(Into::into)).labels;
            let found: Vec<i32> = labels.iter().map(|label| label.middle).collect();
            assert_eq!(found, middles);
        }
    }
}
