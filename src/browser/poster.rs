//! Draws a Back Then result as a picture. Few words and large ones, to survive as a thumbnail.

use super::canvas::{draw_image, pen};
use super::{create, files, window};
use crate::domain::{Chart, MarkedChart, chart};
use js_sys::Reflect;
use std::f64::consts::TAU;
use web_sys::{CanvasRenderingContext2d, Element, File, HtmlCanvasElement, Path2d};

const SIDE: f64 = 1080.0;
const INK: &str = "#2b2118";
const RED: &str = "#c8381e";
const PAPER: &str = "#fffdf7";
const PLATE: &str = "#d3e3d7";

pub struct Poster {
    pub app_name: &'static str,
    pub date: String,
    pub product: String,
    pub quantity: String,
    pub price: String,
    pub guess: String,
    /// Says that a hint was taken, if one was.
    pub hint: &'static str,
    pub latest: String,
    /// The model or rule that the latest price is for, where that has changed.
    pub latest_variant: &'static str,
    pub is_right_to_left: bool,
    pub score: String,
    /// On the stamp, above the score.
    pub title: &'static str,
    /// Where a friend finds the game.
    pub site: String,
    /// None while the history is secret.
    pub chart: Option<MarkedChart>,
}

impl Poster {
    /// All in one go, with no waiting, so that the tap still counts for the share sheet.
    pub fn to_file(&self, picture: Option<&Element>) -> Option<File> {
        let canvas: HtmlCanvasElement = create("canvas")?;
        canvas.set_width(SIDE as u32);
        canvas.set_height(SIDE as u32);
        let pen = pen(&canvas)?;
        draw_paper(&pen);
        self.draw_picture(&pen, picture)?;
        self.draw_words(&pen);
        if let Some(chart) = &self.chart {
            draw_chart(&pen, chart)?;
        }
        self.draw_stamp(&pen)?;
        let address = canvas.to_data_url().ok()?;
        let bytes: Vec<u8> = window()
            .atob(address.split_once(',')?.1)
            .ok()?
            .chars()
            .map(|byte| byte as u8)
            .collect();
        files::new("guess-the-price.png", "image/png", &bytes)
    }

    /// The layout is given left to right, and mirrored for a language that runs the other way.
    fn across(&self, x: i32) -> i32 {
        if self.is_right_to_left {
            SIDE as i32 - x
        } else {
            x
        }
    }

    fn draw_picture(
        &self,
        pen: &CanvasRenderingContext2d,
        picture: Option<&Element>,
    ) -> Option<()> {
        let (x, y) = (f64::from(self.across(262)), 198.0);
        pen.set_fill_style_str(PLATE);
        pen.arc(x, y, 122.0, 0.0, TAU).ok()?;
        pen.fill();
        if let Some(picture) = picture {
            draw_image(pen, picture, (x, y), 180.0);
        }
        Some(())
    }

    fn draw_words(&self, pen: &CanvasRenderingContext2d) {
        pen.set_text_align("center");
        let direction = if self.is_right_to_left { "rtl" } else { "ltr" };
        Reflect::set(pen, &"direction".into(), &direction.into()).ok();
        let site = format!("\u{2066}{}\u{2069}", self.site);
        for (text, size, colour, x, y, width) in [
            (self.app_name, 44, RED, 675, 165, 530),
            (&self.date, 76, INK, 675, 255, 530),
            (&self.product, 60, INK, 540, 378, 800),
            (&self.quantity, 38, INK, 540, 428, 800),
            (&self.price, 130, INK, 380, 585, 480),
            (&self.guess, 44, INK, 380, 645, 480),
            (self.hint, 32, RED, 380, 684, 480),
            (&self.latest, 38, INK, 540, 922, 800),
            (self.latest_variant, 28, INK, 540, 956, 800),
            (&site, 36, RED, 540, 1002, 800),
        ] {
            write(pen, text, size, colour, (self.across(x), y), width);
        }
        pen.set_fill_style_str(INK);
        for dash in 0..27 {
            pen.fill_rect(140.0 + f64::from(dash) * 30.0, 452.0, 18.0, 4.0);
        }
    }

    fn draw_stamp(&self, pen: &CanvasRenderingContext2d) -> Option<()> {
        let x = self.across(795).into();
        pen.set_transform(0.99, -0.12, 0.12, 0.99, x, 580.0).ok()?;
        pen.set_stroke_style_str(RED);
        pen.set_line_join("round");
        pen.set_line_width(10.0);
        pen.stroke_rect(-150.0, -92.0, 300.0, 184.0);
        pen.set_fill_style_str(RED);
        pen.fill_rect(-150.0, -92.0, 300.0, 66.0);
        write(pen, self.title, 38, PAPER, (0, -48), 280);
        write(pen, &self.score, 84, RED, (0, 46), 280);
        write(pen, "\u{2066}/100\u{2069}", 28, RED, (0, 77), 280);
        Some(())
    }
}

fn draw_chart(pen: &CanvasRenderingContext2d, marked: &MarkedChart) -> Option<()> {
    let left = (SIDE - f64::from(chart::WIDTH)) / 2.0;
    pen.set_transform(1.0, 0.0, 0.0, 1.0, left, 688.0).ok()?;
    pen.set_line_cap("round");
    pen.set_line_join("round");
    let MarkedChart {
        chart,
        mark: (x, y),
        guess_y,
    } = marked;
    for (path, width, colour) in [
        (chart.line(), 6, INK),
        (chart.dots(), 10, INK),
        (
            guess_y.map(|y| Chart::cross(*x, y)).unwrap_or_default(),
            7,
            "#1f7a6d",
        ),
        (Chart::dot(*x, *y), 28, RED),
    ] {
        pen.set_line_width(width.into());
        pen.set_stroke_style_str(colour);
        pen.stroke_with_path(&Path2d::new_with_path_string(&path).ok()?);
    }
    Some(())
}

fn draw_paper(pen: &CanvasRenderingContext2d) {
    pen.set_fill_style_str(RED);
    pen.fill_rect(0.0, 0.0, SIDE, SIDE);
    let teeth = |step: &str| step.repeat(25);
    let outline = [
        "M90 56",
        &teeth("l18-18 18 18"),
        "V1024",
        &teeth("l-18 18-18-18"),
        "z",
    ]
    .concat();
    pen.set_fill_style_str(PAPER);
    if let Ok(paper) = Path2d::new_with_path_string(&outline) {
        pen.fill_with_path_2d(&paper);
    }
}

/// Long text gets smaller type, and is squeezed only as a last resort.
fn write(
    pen: &CanvasRenderingContext2d,
    text: &str,
    size: usize,
    colour: &str,
    (x, y): (i32, i32),
    width: usize,
) {
    let size = size.min(width * 19 / 10 / text.chars().count().max(1));
    pen.set_font(&format!(
        "bold {size}px ui-monospace,Menlo,Consolas,monospace"
    ));
    pen.set_fill_style_str(colour);
    pen.fill_text_with_max_width(text, x.into(), y.into(), width as f64)
        .ok();
}
