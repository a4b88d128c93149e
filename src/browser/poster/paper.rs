//! The till roll that every picture of a result is drawn on.

use crate::browser::canvas::{draw_image, pen};
use crate::browser::{address, create};
use js_sys::Reflect;
use std::f64::consts::TAU;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, Path2d};

pub const SIDE: f64 = 1080.0;
pub const INK: &str = "#2b2118";
pub const RED: &str = "#c8381e";
pub const PAPER: &str = "#fffdf7";
const PLATE: &str = "#d3e3d7";

/// Places are given left to right, and mirrored for a language that runs the other way.
pub struct Paper {
    canvas: HtmlCanvasElement,
    pub pen: CanvasRenderingContext2d,
    is_right_to_left: bool,
}

impl Paper {
    /// Blank, but for the address at which a friend finds the game.
    pub fn new(is_right_to_left: bool) -> Option<Self> {
        let canvas: HtmlCanvasElement = create("canvas")?;
        canvas.set_width(SIDE as u32);
        canvas.set_height(SIDE as u32);
        let pen = pen(&canvas)?;
        let direction = if is_right_to_left { "rtl" } else { "ltr" };
        Reflect::set(&pen, &"direction".into(), &direction.into()).ok();
        pen.set_text_align("center");
        pen.set_line_join("round");

        pen.set_fill_style_str(RED);
        pen.fill_rect(0.0, 0.0, SIDE, SIDE);
        let [top, bottom] = ["l18-18 18 18", "l-18 18-18-18"].map(|tooth| tooth.repeat(25));
        let outline = Path2d::new_with_path_string(&format!("M90 56{top}V1024{bottom}z")).ok()?;
        pen.set_fill_style_str(PAPER);
        pen.fill_with_path_2d(&outline);

        let paper = Self {
            canvas,
            pen,
            is_right_to_left,
        };
        let site = left_to_right(spoken_address(&address::site()));
        paper.write(&site, 36, RED, (540, 1002), 800);
        Some(paper)
    }

    pub fn across(&self, x: i32) -> f64 {
        if self.is_right_to_left {
            SIDE - f64::from(x)
        } else {
            f64::from(x)
        }
    }

    /// Centred on `x`.
    pub fn write(&self, text: &str, size: usize, colour: &str, (x, y): (i32, i32), width: usize) {
        self.write_at(text, size, colour, (self.across(x), y.into()), width);
    }

    /// Long text gets smaller type, and is squeezed only as a last resort.
    fn write_at(&self, text: &str, size: usize, colour: &str, (x, y): (f64, f64), width: usize) {
        let size = size.min(width * 19 / 10 / text.chars().count().max(1));
        let pen = &self.pen;
        pen.set_font(&format!(
            "bold {size}px ui-monospace,Menlo,Consolas,monospace"
        ));
        pen.set_fill_style_str(colour);
        pen.fill_text_with_max_width(text, x, y, width as f64).ok();
    }

    /// A dashed line across the paper.
    pub fn draw_rule(&self, y: i32) {
        self.pen.set_fill_style_str(INK);
        for dash in 0..27 {
            let x = 140 + dash * 30;
            self.pen.fill_rect(x.into(), y.into(), 18.0, 4.0);
        }
    }

    pub fn draw_plate(
        &self,
        picture: Option<&Element>,
        (x, y): (i32, i32),
        radius: f64,
    ) -> Option<()> {
        let (pen, centre) = (&self.pen, (self.across(x), f64::from(y)));
        pen.set_fill_style_str(PLATE);
        pen.begin_path();
        pen.arc(centre.0, centre.1, radius, 0.0, TAU).ok()?;
        pen.fill();
        if let Some(picture) = picture {
            draw_image(pen, picture, centre, radius * 1.8);
        }
        Some(())
    }

    /// `out_of` stands under the score.
    pub fn draw_stamp(
        &self,
        (x, y): (i32, i32),
        title: &str,
        score: &str,
        out_of: &str,
    ) -> Option<()> {
        let pen = &self.pen;
        pen.save();
        pen.set_transform(0.99, -0.12, 0.12, 0.99, self.across(x), y.into())
            .ok()?;
        pen.set_stroke_style_str(RED);
        pen.set_line_width(10.0);
        pen.stroke_rect(-150.0, -92.0, 300.0, 184.0);
        pen.set_fill_style_str(RED);
        pen.fill_rect(-150.0, -92.0, 300.0, 66.0);
        self.write_at(title, 38, PAPER, (0.0, -48.0), 280);
        self.write_at(&left_to_right(score), 84, RED, (0.0, 46.0), 280);
        self.write_at(&left_to_right(out_of), 28, RED, (0.0, 77.0), 280);
        pen.restore();
        Some(())
    }

    pub fn to_address(&self) -> Option<String> {
        self.canvas.to_data_url().ok()
    }
}

fn left_to_right(text: &str) -> String {
    format!("\u{2066}{text}\u{2069}")
}

/// An address as people say it: `example.org/prices`.
fn spoken_address(site: &str) -> &str {
    let (_, rest) = site.split_once("://").unwrap_or(("", site));
    rest.trim_end_matches("index.html").trim_end_matches('/')
}
