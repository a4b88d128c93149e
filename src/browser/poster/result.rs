//! The end of any game as a picture. It has no place for a price.

use super::paper::{INK, Paper, RED};
use crate::text::Locale;
use web_sys::Element;

const MOST_ROWS: usize = 3;
const MOST_FIGURES: usize = 3;
/// The paper between the rule and the address.
const TOP: i32 = 470;
const BOTTOM: i32 = 950;

#[derive(Clone, PartialEq)]
pub struct ResultPoster {
    pub game: String,
    pub subtitle: String,
    pub headline: String,
    /// Rows of emoji, such as squares.
    pub marks: Vec<Vec<&'static str>>,
    /// Labels, each with its value.
    pub figures: Vec<(String, String)>,
    pub stamp: &'static str,
    /// "640/1000", or a bare number.
    pub score: String,
}

impl ResultPoster {
    pub(super) fn draw(&self, locale: Locale, picture: Option<&Element>) -> Option<Paper> {
        let paper = Paper::new(locale.language.is_right_to_left())?;
        paper.draw_plate(picture, (272, 215), 140.0)?;
        paper.write(locale.app_name, 44, RED, (690, 150), 500);
        paper.write(&self.game, 76, INK, (690, 240), 500);
        paper.write(&self.subtitle, 38, INK, (690, 304), 500);
        paper.write(&self.headline, 60, INK, (540, 425), 800);
        paper.draw_rule(TOP - 14);

        let middle = (self.draw_marks(&paper) + BOTTOM) / 2;
        self.draw_figures(&paper, middle);
        let (score, out_of) = self
            .score
            .split_at(self.score.find('/').unwrap_or(self.score.len()));
        let across = if self.figures.is_empty() { 540 } else { 785 };
        paper.draw_stamp((across, middle), self.stamp, score, out_of)?;
        Some(paper)
    }

    /// Returns how far down they reach.
    fn draw_marks(&self, paper: &Paper) -> i32 {
        let rows = &self.marks[..self.marks.len().min(MOST_ROWS)];
        let columns = rows.first().map_or(1, Vec::len).max(1) as i32;
        let side = (800 / columns).min(124).min(190 / rows.len().max(1) as i32);
        let left = 540 - side * (columns - 1) / 2;
        let mut y = TOP;
        for row in rows {
            y += side;
            for (column, mark) in (0..).zip(row) {
                paper.write(
                    mark,
                    side as usize * 7 / 10,
                    INK,
                    (left + column * side, y),
                    400,
                );
            }
        }
        y + 30
    }

    fn draw_figures(&self, paper: &Paper, middle: i32) {
        const HEIGHT: i32 = 116;
        let figures = &self.figures[..self.figures.len().min(MOST_FIGURES)];
        let top = middle - HEIGHT * figures.len() as i32 / 2;
        for (row, (label, value)) in (0..).zip(figures) {
            let y = top + row * HEIGHT;
            paper.write(label, 32, RED, (365, y + 32), 450);
            paper.write(value, 64, INK, (365, y + 98), 450);
        }
    }
}
