//! A picture in shades of grey, and points on it.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The point that is `share` of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The middle of a pixel has whole coordinates.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub greys: Vec<u8>,
}

impl Picture {
    /// Beyond an edge, that edge goes on.
    pub fn pixel(&self, x: usize, y: usize) -> f32 {
        self.greys[y.min(self.height - 1) * self.width + x.min(self.width - 1)].into()
    }

    /// Blends the four pixels around a point.
    pub fn at(&self, point: Point) -> f32 {
        let x = point.x.clamp(0.0, self.width as f32);
        let y = point.y.clamp(0.0, self.height as f32);
        let (left, top) = (x as usize, y as usize);
        let blend = |one: f32, other: f32, share: f32| one + (other - one) * share;
        let row = |y| {
            blend(
                self.pixel(left, y),
                self.pixel(left + 1, y),
                x - left as f32,
            )
        };
        blend(row(top), row(top + 1), y - top as f32)
    }

    /// Each pixel becomes the mean of the square that reaches `radius` pixels around it.
    pub fn blurred(&self, radius: usize) -> Self {
        self.blurred_and_turned(radius).blurred_and_turned(radius)
    }

    /// Blurs each row, and makes it a column.
    fn blurred_and_turned(&self, radius: usize) -> Self {
        let mut greys = vec![0; self.greys.len()];
        let mut sums = vec![0; self.width + 1];
        for (y, row) in self.greys.chunks(self.width).enumerate() {
            for (x, &grey) in row.iter().enumerate() {
                sums[x + 1] = sums[x] + usize::from(grey);
            }
            for x in 0..self.width {
                let (from, to) = (x.saturating_sub(radius), (x + radius + 1).min(self.width));
                greys[x * self.height + y] = ((sums[to] - sums[from]) / (to - from)) as u8;
            }
        }
        Self {
            width: self.height,
            height: self.width,
            greys,
        }
    }
}
