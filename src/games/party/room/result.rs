//! What a guest hands back: `<room>/<title>/<id>/<guesses>/<name>/<check>`. The last three before the
//! check are a duel's side. It holds no question and no score, which keeps its code coarse.

use crate::catalogue::DeckId;
use crate::domain::{Minor, name};
use crate::games::party::lineup::Lineup;
use crate::links::{LinkFault, Route, Side, sealed, short_side, unsealed};

/// One guess for each round.
pub type Guest = Side<Vec<Minor>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuestResult {
    /// The [key](Lineup::key) of what was played.
    pub room: u32,
    /// The start of the quiz's title, so that another room can say whose result it is. Empty for a shelf.
    pub title: String,
    pub guest: Guest,
}

impl GuestResult {
    pub fn new(lineup: &Lineup, guest: Guest) -> Self {
        let title = match &lineup.deck {
            DeckId::Quiz(quiz) => name::tidy(&quiz.title),
            DeckId::Classic | DeckId::Shelf(_) => String::new(),
        };
        Self {
            room: lineup.key(),
            title,
            guest,
        }
    }

    pub fn read(link: &str) -> Result<Self, LinkFault> {
        let parts = unsealed(link)?;
        let read = || {
            let ([room, title], side) = parts.split_first_chunk()?;
            Some(Self {
                room: u32::from_str_radix(room, 16).ok()?,
                title: short_side::read_name(title)?,
                guest: short_side::read(side)?,
            })
        };
        read().ok_or(if parts.len() > 2 + short_side::PARTS {
            LinkFault::Newer
        } else {
            LinkFault::Damaged
        })
    }

    pub fn route(&self) -> Route {
        let (title, side) = (
            short_side::write_name(&self.title),
            short_side::write(&self.guest),
        );
        Route::RoomResult(sealed(&format!("{:x}/{title}/{side}", self.room)))
    }
}
