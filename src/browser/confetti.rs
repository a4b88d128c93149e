//! Draws falling confetti. The frame loop runs only while a piece is in the air.

use super::canvas::pen;
use super::clock::{self, AfterPaint, AnimationFrame};
use super::{device, window};
use crate::domain::Dice;
use crate::domain::confetti::{COLOURS, Pace, Piece};
use js_sys::Math;
use std::cell::RefCell;
use std::f64::consts::TAU;
use std::rc::Rc;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub struct Shower {
    canvas: HtmlCanvasElement,
    pieces: RefCell<Vec<Piece>>,
    pace: RefCell<Pace>,
    start: RefCell<Option<AfterPaint>>,
    next_frame: RefCell<Option<AnimationFrame>>,
}

impl Shower {
    pub fn on(canvas: HtmlCanvasElement) -> Rc<Self> {
        Rc::new(Self {
            canvas,
            pieces: RefCell::default(),
            pace: RefCell::default(),
            start: RefCell::default(),
            next_frame: RefCell::default(),
        })
    }

    pub fn throw(self: &Rc<Self>, count: usize) {
        if count == 0 || device::prefers_reduced_motion() {
            return;
        }
        let mut dice = Dice::new(clock::seed().into());
        let mut pieces = self.pieces.borrow_mut();
        if pieces.is_empty() {
            self.pace.borrow_mut().begin_shower();
            // The result comes first.
            let shower = self.clone();
            let start = clock::after_paint(move || shower.await_frame(None));
            self.start.replace(Some(start));
        }
        pieces.extend((0..count).map(|_| Piece::new(&mut dice)));
    }

    fn await_frame(self: &Rc<Self>, last_time: Option<f64>) {
        let shower = self.clone();
        let frame = clock::next_frame(move |time| shower.fall(time, last_time.unwrap_or(time)));
        self.next_frame.replace(Some(frame));
    }

    fn fall(self: &Rc<Self>, time: f64, last_time: f64) {
        let mut pieces = self.pieces.borrow_mut();
        for piece in pieces.iter_mut() {
            piece.age_ms += time - last_time;
        }
        pieces.retain(|piece| !piece.has_landed());
        let mut pace = self.pace.borrow_mut();
        pace.note_frame(time - last_time);
        let density = pace.density(window().device_pixel_ratio());
        draw(&self.canvas, &pieces, density);
        if pieces.is_empty() {
            // Frees a screenful of pixels.
            self.canvas.set_width(0);
        } else {
            self.await_frame(Some(time));
        }
    }
}

fn draw(canvas: &HtmlCanvasElement, pieces: &[Piece], density: f64) -> Option<()> {
    let (width, height) = (
        f64::from(canvas.client_width()),
        f64::from(canvas.client_height()),
    );
    let pixels = (
        (width * density).round() as u32,
        (height * density).round() as u32,
    );
    if (canvas.width(), canvas.height()) != pixels {
        canvas.set_width(pixels.0);
        canvas.set_height(pixels.1);
    }
    let pen = pen(canvas)?;
    pen.reset_transform().ok()?;
    pen.clear_rect(0.0, 0.0, pixels.0.into(), pixels.1.into());
    // By colour, since a change of colour costs more than a piece.
    for colour in COLOURS {
        pen.set_fill_style_str(colour);
        for piece in pieces.iter().filter(|piece| piece.colour == colour) {
            let (x, y, angle) = piece.pose(width, height);
            // The browser's own, since Rust's would add to the first download.
            let (sin, cos) = (Math::sin(angle) * density, Math::cos(angle) * density);
            pen.set_transform(cos, sin, -sin, cos, x * density, y * density)
                .ok()?;
            draw_piece(&pen, piece)?;
        }
    }
    Some(())
}

fn draw_piece(pen: &CanvasRenderingContext2d, piece: &Piece) -> Option<()> {
    let size = piece.size;
    if piece.is_circle {
        pen.begin_path();
        pen.arc(0.0, 0.0, size / 2.5, 0.0, TAU).ok()?;
        pen.fill();
    } else {
        pen.fill_rect(-size / 2.0, -size / 4.0, size, size / 2.0);
    }
    Some(())
}
