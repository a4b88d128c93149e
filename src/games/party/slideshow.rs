//! A slideshow for guests with paper: every item, and then every price.

use super::lineup::Lineup;
use crate::domain::LocalDay;
use crate::store::{Key, Layout, Record, Refused, SavedGame, Writer, decode};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slide {
    Rules,
    /// Of this round, from 0.
    Item(usize),
    /// Keeps one press too many from showing a price.
    PensDown,
    Price(usize),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Back,
    Next,
}

impl Turn {
    /// `None` past either end of `count` slides.
    pub fn from(self, position: usize, count: usize) -> Option<usize> {
        match self {
            Self::Back => position.checked_sub(1),
            Self::Next => Some(position + 1).filter(|&next| next < count),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slideshow {
    pub lineup: Lineup,
    position: usize,
}

impl Slideshow {
    pub fn new(lineup: Lineup) -> Self {
        Self {
            lineup,
            position: 0,
        }
    }

    pub fn slide(&self) -> Slide {
        self.slides()[self.position]
    }

    fn slides(&self) -> Vec<Slide> {
        let rounds = 0..self.lineup.round_count();
        let mut slides = vec![Slide::Rules];
        slides.extend(rounds.clone().map(Slide::Item));
        slides.push(Slide::PensDown);
        slides.extend(rounds.map(Slide::Price));
        slides.push(Slide::End);
        slides
    }
}

impl Record for Slideshow {
    /// `[the line-up's link, position]`
    fn read(json: &Value) -> Option<Self> {
        let (link, position): (String, usize) = decode(json)?;
        let lineup = Lineup::read(&link).ok()?;
        Some(Self { lineup, position }).filter(|show| position < show.slides().len())
    }

    fn write(&self) -> Value {
        json!([self.lineup.write(), self.position])
    }

    fn identity(&self) -> String {
        String::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CurrentSlideshow;

impl SavedGame for CurrentSlideshow {
    type State = Slideshow;
    type Action = Turn;

    fn key(&self) -> Key<Slideshow> {
        Key::new("slideshow", Layout::Current)
    }

    fn apply(
        &self,
        _: &Writer,
        show: &mut Slideshow,
        turn: Turn,
        _: LocalDay,
    ) -> Result<(), Refused> {
        show.position = turn
            .from(show.position, show.slides().len())
            .ok_or(Refused::Stale)?;
        Ok(())
    }
}
