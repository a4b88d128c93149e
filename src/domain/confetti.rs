//! How much confetti a result earns, and how each piece falls.

use super::{Answer, Dice, is_within};

pub const FOR_CLOSE: usize = 45;
pub const FOR_EXACT: usize = 90;
pub const FOR_FINISH: usize = 120;

pub const COLOURS: [&str; 5] = ["#e4472b", "#f2b632", "#23a08e", "#3d7be0", "#e56fb0"];

pub fn earned_by(answer: &Answer) -> usize {
    match answer.question.price {
        price if price == answer.guess => FOR_EXACT,
        price if is_within(20, answer.guess, price) => FOR_CLOSE,
        _ => 0,
    }
}

#[derive(Debug)]
pub struct Piece {
    pub colour: &'static str,
    pub is_circle: bool,
    /// In pixels, as is `drift`.
    pub size: f64,
    drift: f64,
    /// A share of the screen's width.
    across: f64,
    /// A share of the screen's height, so that the pieces do not enter as one line.
    above: f64,
    turns: f64,
    fall_ms: f64,
    pub age_ms: f64,
}

impl Piece {
    pub fn new(dice: &mut Dice) -> Self {
        Self {
            colour: COLOURS[dice.below(COLOURS.len())],
            is_circle: dice.below(10) < 4,
            size: dice.between(7.0, 13.0),
            drift: dice.between(-100.0, 100.0),
            across: dice.between(0.0, 1.0),
            above: dice.between(0.03, 0.25),
            turns: dice.between(-3.0, 3.0),
            fall_ms: dice.between(1800.0, 3400.0),
            age_ms: 0.0,
        }
    }

    pub fn has_landed(&self) -> bool {
        self.age_ms >= self.fall_ms
    }

    /// x and y in pixels, and the angle in radians.
    pub fn pose(&self, width: f64, height: f64) -> (f64, f64, f64) {
        let progress = self.age_ms / self.fall_ms;
        let y = (progress * (1.03 + self.above) - self.above) * height;
        (
            self.across * width + self.drift * progress,
            y,
            self.turns * std::f64::consts::TAU * progress,
        )
    }
}

/// A frame that comes this long after the last one has missed its turn at 60 Hz.
const LATE_MS: f64 = 25.0;
/// Fewer in one shower may be the page's doing.
const LATE_FRAMES_BORNE: u32 = 2;

/// Whether the device keeps up with confetti at its screen's full density.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    late_frames: u32,
}

impl Pace {
    fn is_too_slow(self) -> bool {
        self.late_frames > LATE_FRAMES_BORNE
    }

    /// A device that was too slow once is not tried again.
    pub fn begin_shower(&mut self) {
        if !self.is_too_slow() {
            self.late_frames = 0;
        }
    }

    pub fn note_frame(&mut self, took_ms: f64) {
        self.late_frames += u32::from(took_ms >= LATE_MS);
    }

    /// The canvas's pixels for each of the page's.
    pub fn density(self, of_screen: f64) -> f64 {
        if self.is_too_slow() {
            of_screen.min(1.0)
        } else {
            of_screen
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Question;

    #[test]
    fn close_and_exact_guesses_earn_confetti() {
        let earned = |guess| {
            earned_by(&Answer {
                question: Question::priced(100),
                guess,
                hinted: false,
            })
        };
        assert_eq!(
            [100, 101, 120, 80, 121, 79].map(earned),
            [90, 45, 45, 45, 0, 0]
        );
    }

    #[test]
    fn the_third_late_frame_of_a_shower_lowers_the_density_for_good() {
        let mut pace = Pace::default();
        let mut density_after = |frames: &[f64]| {
            pace.begin_shower();
            frames.iter().for_each(|&took| pace.note_frame(took));
            pace.density(3.0)
        };
        assert_eq!(density_after(&[16.7, 33.4, 16.7, 100.0]), 3.0);
        assert_eq!(density_after(&[33.4, 33.4]), 3.0);
        assert_eq!(density_after(&[33.4, 16.7, 33.4, 33.4]), 1.0);
        assert_eq!(density_after(&[16.7]), 1.0);
    }

    #[test]
    fn pieces_keep_to_their_ranges_and_cross_the_whole_screen() {
        let mut dice = Dice::new(3);
        let mut pieces: Vec<Piece> = (0..5000).map(|_| Piece::new(&mut dice)).collect();
        assert!((1900..2100).contains(&pieces.iter().filter(|piece| piece.is_circle).count()));
        assert!(
            COLOURS
                .iter()
                .all(|&colour| pieces.iter().any(|piece| piece.colour == colour))
        );
        for piece in &mut pieces {
            let (start_x, start_y, _) = piece.pose(390.0, 844.0);
            assert!((1800.0..=3400.0).contains(&piece.fall_ms) && !piece.has_landed());
            piece.age_ms = piece.fall_ms;
            let (end_x, end_y, _) = piece.pose(390.0, 844.0);
            assert!(
                start_y < 0.0
                    && end_y > 844.0
                    && (end_x - start_x).abs() <= 100.0
                    && piece.has_landed()
            );
        }
    }
}
