//! The till's sounds, worked out sample by sample so that they cost no download.

use super::Dice;
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;

/// A sound fades in and out over this many samples, or the speaker clicks.
const FADE_SAMPLES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Printer,
    Tear,
    Beep,
    Bell,
}

impl Sound {
    pub fn millis(self) -> u32 {
        match self {
            Self::Printer => 900,
            Self::Tear => 260,
            Self::Beep => 110,
            Self::Bell => 1300,
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let count = (SAMPLE_RATE * self.millis() / 1000) as usize;
        let mut dice = Dice::new(0);
        let mut hiss = 0.0;
        let mut samples = Vec::with_capacity(count);
        for index in 0..count {
            // White noise with its top taken off sounds like paper.
            hiss += (dice.between(-1.0, 1.0) as f32 - hiss) * 0.45;
            let remaining = 1.0 - index as f32 / count as f32;
            let from_nearest_end = index.min(count - 1 - index);
            let fade = from_nearest_end.min(FADE_SAMPLES) as f32 / FADE_SAMPLES as f32;
            samples.push(self.level(index, remaining, hiss) * fade);
        }
        samples
    }

    /// `remaining` falls from 1 to 0 as the sound plays.
    fn level(self, index: usize, remaining: f32, hiss: f32) -> f32 {
        let seconds = index as f32 / SAMPLE_RATE as f32;
        let tone = |hertz: f32| (TAU * hertz * seconds).sin();
        match self {
            // The motor feeds one line at a time.
            Self::Printer if index % 4400 > 3300 => hiss * 0.03,
            Self::Printer => tone(620.0) * 0.07 + tone(1240.0) * 0.05 + hiss * 0.14,
            // The paper catches on each tooth of the cutter.
            Self::Tear => hiss * remaining * (0.15 + (index % 500) as f32 / 1200.0),
            Self::Beep => tone(1850.0) * 0.14 + tone(3700.0) * 0.02,
            Self::Bell => {
                (tone(2093.0) * 0.25 + tone(5650.0) * 0.1 * remaining) * remaining.powi(3)
            }
        }
    }
}
