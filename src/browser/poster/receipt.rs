//! A Back Then answer as a picture.

use super::paper::{INK, Paper, RED, SIDE};
use crate::domain::chart::{self, Chart, Label, MarkedChart};
use web_sys::{Element, Path2d};

const CHART_TOP: i32 = 724;
const FAINT: &str = "#b5a68f";

#[derive(Clone, PartialEq)]
pub struct Poster {
    pub app_name: &'static str,
    pub date: String,
    pub product: String,
    pub quantity: String,
    pub price: String,
    pub guess: String,
    /// Says that a hint was taken, if one was.
    pub hint: &'static str,
    /// The model or rule that the latest price is for, where that has changed.
    pub latest_variant: &'static str,
    pub is_right_to_left: bool,
    pub score: String,
    /// On the stamp, above the score.
    pub title: &'static str,
    /// None while the history is secret.
    pub chart: Option<MarkedChart>,
}

impl Poster {
    pub(super) fn draw(&self, picture: Option<&Element>) -> Option<Paper> {
        let paper = Paper::new(self.is_right_to_left)?;
        paper.draw_plate(picture, (262, 198), 122.0)?;
        self.draw_words(&paper);
        if let Some(chart) = &self.chart {
            draw_chart(&paper, chart)?;
        }
        paper.draw_stamp((795, 570), self.title, &self.score, "/100")?;
        Some(paper)
    }

    fn draw_words(&self, paper: &Paper) {
        for (text, size, colour, x, y, width) in [
            (self.app_name, 44, RED, 675, 165, 530),
            (&self.date, 76, INK, 675, 255, 530),
            (&self.product, 60, INK, 540, 378, 800),
            (&self.quantity, 38, INK, 540, 428, 800),
            (&self.price, 130, INK, 380, 575, 480),
            (&self.guess, 44, INK, 380, 632, 480),
            (self.hint, 32, RED, 380, 668, 480),
            (self.latest_variant, 28, INK, 540, 960, 800),
        ] {
            paper.write(text, size, colour, (x, y), width);
        }
        paper.draw_rule(452);
    }
}

/// Time runs left to right in every language.
fn draw_chart(paper: &Paper, marked: &MarkedChart) -> Option<()> {
    let MarkedChart {
        chart,
        mark: (x, y),
        guess_y,
        labels,
    } = marked;
    let left = (SIDE as i32 - chart::WIDTH) / 2;
    let write = |text: &str, colour, x: i32, y: i32| {
        let unmirrored = paper.across(left + x) as i32;
        let size = chart::LABEL_SIZE as usize + 2;
        paper.write(text, size, colour, (unmirrored, CHART_TOP + y), 400);
    };
    for (label, colour) in labels.iter().zip([RED, INK]) {
        write(&label.text, colour, label.middle, -13);
    }
    for (year, x) in chart.years().iter().zip([-52, chart::WIDTH + 52]) {
        write(year, INK, x, chart::HEIGHT);
    }

    let pen = &paper.pen;
    pen.save();
    pen.translate(left.into(), CHART_TOP.into()).ok()?;
    pen.set_line_cap("round");
    let axis = format!("M0 {}h{}", chart::HEIGHT, chart::WIDTH);
    let cross = guess_y.map(|y| Chart::cross(*x, y)).unwrap_or_default();
    for (path, width, colour) in [
        (axis, 2, FAINT),
        (labels.iter().map(Label::leader).collect(), 2, FAINT),
        (chart.line(), 6, INK),
        (chart.dots(), 10, INK),
        (Chart::dot(*x, *y), 28, RED),
        (cross, 7, "#1f7a6d"),
    ] {
        pen.set_line_width(width.into());
        pen.set_stroke_style_str(colour);
        pen.stroke_with_path(&Path2d::new_with_path_string(&path).ok()?);
    }
    pen.restore();
    Some(())
}
