//! A catalogue that is read only as far as a page needs it. An excerpt takes no longer to read when
//! the market has more products.

use super::read::{Entry, Pack, PackedLane, product_number};
use crate::catalogue::{Catalogue, Excerpt, PartyDeck};
use crate::domain::{Day, Question};
use std::ops::Deref;

/// What the daily puzzles open with, and the games that are resumed in mid-round.
#[derive(Clone, Copy)]
pub struct LazyCatalogue {
    pack: &'static Pack,
    /// It can show the questions that it was made for, and tell that day's spoilers. Its seasons ask
    /// those questions whatever the date.
    pub excerpt: &'static Excerpt,
}

impl PartialEq for LazyCatalogue {
    fn eq(&self, other: &Self) -> bool {
        self.excerpt == other.excerpt
    }
}

impl LazyCatalogue {
    /// Every day and every product of the files that the excerpt is from.
    pub fn whole(self) -> Option<&'static Catalogue> {
        self.pack.catalogue()
    }

    /// Whether [`Self::whole`] has nothing left to read.
    pub fn is_read_whole(self) -> bool {
        self.pack.catalogue_if_read().is_some()
    }

    /// What Party's set-up offers of the whole market, as the build found it.
    pub fn party_decks(self) -> &'static [PartyDeck] {
        &self.pack.party_decks
    }

    /// The excerpt, if that can show the `asked` questions. With none, or with others, everything.
    pub fn enough_for(self, asked: &[Question]) -> Option<&'static Excerpt> {
        let is_there = |question: &Question| self.excerpt.product(&question.product).is_some();
        if !asked.is_empty() && asked.iter().all(is_there) {
            Some(self.excerpt)
        } else {
            self.whole().map(Deref::deref)
        }
    }
}

impl Pack {
    /// What each season asks on `day`, and the products of the `begun` games' own questions.
    pub fn excerpt(&'static self, day: Day, begun: &[Question]) -> Option<LazyCatalogue> {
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
        let excerpt = match excerpts.get(&key) {
            Some(&known) => known,
            None => {
                let entries = key.1.iter().map(|&number| self.entry(number));
                let entries: Vec<Entry> = entries.collect::<Option<_>>()?;
                let catalogue = &*Box::leak(Box::new(self.excerpt_of(&entries, seasons)?));
                excerpts.insert(key, catalogue);
                catalogue
            }
        };
        Some(LazyCatalogue {
            pack: self,
            excerpt,
        })
    }

    /// For a game that is dealt by chance. Excerpts are kept for good, so none is made once the
    /// whole has been read.
    pub fn excerpt_to_resume(&'static self, day: Day, begun: &[Question]) -> Option<LazyCatalogue> {
        match self.catalogue_if_read() {
            Some(whole) => Some(LazyCatalogue {
                pack: self,
                excerpt: whole,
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
