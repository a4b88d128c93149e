//! The host's side of a room: the results as they come in, and then their reveal.

use super::result::{Guest, GuestResult};
use crate::domain::{LocalDay, Minor, Question, is_amount, name};
use crate::games::party::lineup::Lineup;
use crate::games::party::rules::scores::{RevealedRound, Scoresheet};
use crate::games::party::save::PARTY;
use crate::games::party::slideshow::Turn;
use crate::player::finished::{self, Finished};
use crate::store::{Key, Layout, Record, Refused, SavedGame, Stage, Writer, decode, encode};
use serde_json::Value;

pub const MOST_GUESTS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// Tells it from another room on the same quiz, in the statistics.
    pub id: u32,
    pub lineup: Lineup,
    guests: Vec<Guest>,
    position: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Collecting,
    /// Of this round, from 0.
    Item(usize),
    Price(usize),
    Podium,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Turn(Turn),
    /// The guest with this id.
    Remove(u32),
}

/// What became of a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reception {
    Added,
    /// Its guest is in already. Any answer that they changed since is taken.
    Repeated,
    OtherQuiz,
    RoomIsFull,
    RevealHasBegun,
}

impl Room {
    pub fn new(id: u32, lineup: Lineup) -> Self {
        Self {
            id,
            lineup,
            guests: Vec::new(),
            position: 0,
        }
    }

    /// In the order in which they came.
    pub fn guests(&self) -> &[Guest] {
        &self.guests
    }

    /// By guest, and all different.
    pub fn names(&self, seat_name: &dyn Fn(usize) -> String) -> Vec<String> {
        let typed = self.guests.iter().map(|guest| guest.name.clone());
        name::seat(&Vec::from_iter(typed), seat_name)
    }

    pub fn phase(&self) -> Phase {
        self.phases()[self.position]
    }

    fn phases(&self) -> Vec<Phase> {
        let mut phases = vec![Phase::Collecting];
        if !self.guests.is_empty() {
            let rounds = 0..self.lineup.round_count();
            phases.extend(rounds.flat_map(|round| [Phase::Item(round), Phase::Price(round)]));
            phases.push(Phase::Podium);
        }
        phases
    }

    pub fn receive(&mut self, result: &GuestResult) -> Reception {
        let guest = &result.guest;
        if result.room != self.lineup.key() || !self.fits(&guest.play) {
            return Reception::OtherQuiz;
        }
        let is_collecting = self.phase() == Phase::Collecting;
        let is_full = self.guests.len() == MOST_GUESTS;
        match self.guests.iter_mut().find(|known| known.id == guest.id) {
            Some(known) => {
                if is_collecting {
                    known.clone_from(guest);
                }
                Reception::Repeated
            }
            None if !is_collecting => Reception::RevealHasBegun,
            None if is_full => Reception::RoomIsFull,
            None => {
                self.guests.push(guest.clone());
                Reception::Added
            }
        }
    }

    fn fits(&self, guesses: &[Minor]) -> bool {
        guesses.len() == self.lineup.round_count() && guesses.iter().copied().all(is_amount)
    }

    /// `rounds` are the line-up's.
    pub fn scoresheet(
        &self,
        rounds: &[Vec<Question>],
        seat_name: &dyn Fn(usize) -> String,
    ) -> Scoresheet {
        let revealed = |(round, questions): (usize, &Vec<Question>)| RevealedRound {
            questions: questions.clone(),
            guesses: Vec::from_iter(
                self.guests
                    .iter()
                    .map(|guest| guest.play.get(round).copied()),
            ),
        };
        Scoresheet {
            rules: self.lineup.rules,
            names: self.names(seat_name),
            rounds: rounds.iter().enumerate().map(revealed).collect(),
        }
    }
}

type StoredGuest = (u32, String, Vec<Minor>);

impl Record for Room {
    /// `[id, the line-up's link, [[id, name, guesses], …], position]`
    fn read(json: &Value) -> Option<Self> {
        let (id, link, guests, position): (u32, String, Vec<StoredGuest>, usize) = decode(json)?;
        let guest = |(id, name, play)| Guest { id, name, play };
        let room = Self {
            id,
            lineup: Lineup::read(&link).ok()?,
            guests: guests.into_iter().map(guest).collect(),
            position,
        };
        let is_sound = room.guests.len() <= MOST_GUESTS
            && room.guests.iter().all(|guest| room.fits(&guest.play))
            && position < room.phases().len();
        is_sound.then_some(room)
    }

    fn write(&self) -> Value {
        let guests = self.guests.iter().map(|it| (it.id, &it.name, &it.play));
        encode((
            self.id,
            self.lineup.write(),
            Vec::from_iter(guests),
            self.position,
        ))
    }

    fn identity(&self) -> String {
        self.id.to_string()
    }

    fn rank(&self) -> i64 {
        self.stage().rank_after(self.guests.len() + self.position)
    }

    fn stage(&self) -> Stage {
        Stage::of_game(!self.guests.is_empty(), self.phase() == Phase::Podium)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CurrentRoom;

impl CurrentRoom {
    /// One answer for each result. `None` if no room is open.
    pub fn receive(self, writer: &Writer, results: &[GuestResult]) -> Option<Vec<Reception>> {
        let mut room = self.load(writer)?;
        let receptions = results.iter().map(|result| room.receive(result)).collect();
        writer.put(&self.key(), &room);
        Some(receptions)
    }
}

impl SavedGame for CurrentRoom {
    type State = Room;
    type Action = Action;

    fn key(&self) -> Key<Room> {
        Key::new("room", Layout::Current)
    }

    fn apply(
        &self,
        writer: &Writer,
        room: &mut Room,
        action: Action,
        today: LocalDay,
    ) -> Result<(), Refused> {
        match action {
            Action::Turn(turn) => {
                room.position = turn
                    .from(room.position, room.phases().len())
                    .ok_or(Refused::Stale)?;
            }
            Action::Remove(id) => {
                Refused::unless(room.phase() == Phase::Collecting)?;
                room.guests.retain(|guest| guest.id != id);
            }
        }
        // It counts as a party.
        if room.phase() == Phase::Podium {
            let (id, day, score) = (room.id, today.day, room.lineup.round_count() as i64);
            finished::count(writer, PARTY, None, Finished { id, day, score });
        }
        Ok(())
    }
}
