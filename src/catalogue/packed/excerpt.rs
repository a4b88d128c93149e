//! One day of a catalogue. Reading it takes no longer when the market has more products.

use super::Pack;
use super::read::{Entry, PackedLane, product_number};
use crate::catalogue::{Catalogue, Part, Puzzle};
use crate::game::calendar::Day;
use crate::game::daily::{self, blind_bot_guesses};
use crate::game::question::Question;

/// What the daily puzzles open with, and the games that are resumed in mid-round.
#[derive(Clone, Copy)]
pub(crate) struct Excerpt {
    pack: &'static Pack,
    that_day: &'static Catalogue,
}

impl PartialEq for Excerpt {
    fn eq(&self, other: &Self) -> bool {
        self.that_day == other.that_day
    }
}

impl Excerpt {
    /// Its seasons ask the excerpt's questions whatever the date, and it has no other products. So
    /// it can show those questions, and gate them on their own day. Nothing may be dealt from it.
    pub fn that_day(self) -> &'static Catalogue {
        self.that_day
    }

    /// Every day and every product of the files that the excerpt is from.
    pub fn in_full(self) -> Option<&'static Catalogue> {
        self.pack.catalogue()
    }

    /// Whether [`Self::in_full`] has nothing left to read.
    pub fn is_read_in_full(self) -> bool {
        self.pack.catalogue_if_read().is_some()
    }

    /// What Party's set-up offers of the whole market, as the build found it.
    pub fn show_parts(self) -> &'static [Part] {
        &self.pack.show_parts
    }

    /// The day's part if that can show the `asked` questions. With none, or with others, everything.
    pub fn enough_for(self, asked: &[Question]) -> Option<&'static Catalogue> {
        let is_there = |question: &Question| self.that_day.product(&question.product).is_some();
        if !asked.is_empty() && asked.iter().all(is_there) {
            Some(self.that_day)
        } else {
            self.in_full()
        }
    }

    /// How many guesses the blind bot, which knows the season's prices, takes over this game.
    pub fn blind_bot_on(self, game: &daily::Game) -> usize {
        let season = self.pack.seasons.iter().rfind(|season| {
            let heading = &season.heading;
            heading.puzzle == Puzzle::Daily && heading.first_day <= game.day.puzzle_day()
        });
        let lanes = season.into_iter().flat_map(|season| &season.lanes);
        let shelf: Vec<_> = lanes
            .flat_map(PackedLane::questions)
            .filter_map(|text| Some(self.pack.question(text)?.price))
            .collect();
        blind_bot_guesses(&shelf, game.question.price, game.start.relaxed)
    }
}

impl Pack {
    /// What each season asks on `day`, and the products of the `begun` games' own questions.
    pub fn excerpt(&'static self, day: Day, begun: &[Question]) -> Option<Excerpt> {
        let mut seasons = Vec::new();
        for season in &self.seasons {
            let days_run = day.since(season.heading.first_day).max(0) as usize;
            let mut lanes = Vec::new();
            for lane in &season.lanes {
                lanes.push(lane.holding(self.questions_after(days_run, lane)?));
            }
            seasons.push(season.with(lanes));
        }

        let scheduled = seasons.iter().flat_map(|season| season.questions());
        let mut numbers: Vec<usize> = scheduled
            .chain(begun)
            .filter_map(|question| self.number_of(&question.product))
            .chain(self.newest)
            .collect();
        numbers.sort();
        numbers.dedup();

        let mut excerpts = self.excerpts.borrow_mut();
        let key = (day, numbers);
        let that_day = match excerpts.get(&key) {
            Some(&known) => known,
            None => {
                let entries = key.1.iter().map(|&number| self.entry(number));
                let entries: Vec<Entry> = entries.collect::<Option<_>>()?;
                let catalogue = &*Box::leak(Box::new(self.catalogue_of(&entries, seasons)?));
                excerpts.insert(key, catalogue);
                catalogue
            }
        };
        Some(Excerpt {
            pack: self,
            that_day,
        })
    }

    /// For a game that is dealt by chance. Excerpts are kept for good, so none is made once the
    /// whole has been read.
    pub fn excerpt_to_resume(&'static self, day: Day, begun: &[Question]) -> Option<Excerpt> {
        match self.catalogue_if_read() {
            Some(whole) => Some(Excerpt {
                pack: self,
                that_day: whole,
            }),
            None => self.excerpt(day, begun),
        }
    }

    /// Whether the market's other files may say more about a saved game's question. They do where a
    /// later edition has taken its product or its price out of the game.
    pub fn lacks(&self, question: &Question) -> bool {
        let number = self.number_of(&question.product);
        let entry = number.and_then(|number| self.entry(number));
        entry.is_some_and(|entry| {
            entry.description.is_none() || entry.price_at(question.period).is_none()
        })
    }

    /// As [`crate::catalogue::Season::questions_on`] picks them.
    fn questions_after(&self, days_run: usize, lane: &PackedLane) -> Option<Vec<Question>> {
        if lane.length == 0 {
            return Some(Vec::new());
        }
        let first = days_run * lane.per_day % lane.length;
        let turns = lane.questions().cycle().skip(first).take(lane.per_day);
        turns.map(|text| self.question(text)).collect()
    }

    fn question(&self, text: &str) -> Option<Question> {
        self.entry(product_number(text)?)?.question(text)
    }
}
