//! The envelope of a challenge in any game: `<deck>/<season>/<questions>/<side>/<check>`, with a
//! second side once it is sent back. A side is `[id, name, play]` as JSON in base64url, so that no
//! guess meets the eye. A game may write its sides in a shorter way.
//!
//! Every later release must read this. A change needs another part, which older ones call newer.

use super::{LinkFault, Route, sealed, unsealed};
use crate::domain::{name, parse_whole};
use crate::store::{decode, fingerprint};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::fmt::Debug;

/// What a game fills the envelope with: the questions that both players face.
pub trait Terms: Clone + PartialEq + Sized + 'static {
    /// What a side says of its game.
    type Play: Clone + Debug + PartialEq + Serialize + DeserializeOwned;

    fn read(deck: &str, season: i64, questions: &str) -> Result<Self, LinkFault>;
    /// The three parts that `read` takes, with slashes between.
    fn write(&self) -> String;
    /// The challenger's side and any reply, from the parts that follow the questions.
    fn read_sides(&self, parts: &[&str]) -> Result<Vec<Side<Self::Play>>, LinkFault> {
        Side::read_each(parts)
    }
    fn write_side(&self, side: &Side<Self::Play>) -> String {
        side.write()
    }
    /// Whether these sides could have been played on these questions.
    fn fits(&self, challenger: &Self::Play, reply: Option<&Self::Play>) -> bool;
    fn route(link: String) -> Route;

    /// Tells a challenge from all others, whatever its names and its reply. It is stored as a hash.
    fn identity(&self, challenger: &Side<Self::Play>) -> String;
    /// The same for one friend's reply, given the challenge's identity.
    fn reply_identity(challenge: &str, reply_id: u32, name: &str) -> String;
}

/// One player's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side<Play> {
    /// Tells this game from any other on the same questions.
    pub id: u32,
    /// May be empty.
    pub name: String,
    pub play: Play,
}

impl<Play: Serialize + DeserializeOwned> Side<Play> {
    pub fn new(id: u32, play: Play) -> Self {
        let name = String::new();
        Self { id, name, play }
    }

    pub(super) fn read_each(parts: &[&str]) -> Result<Vec<Self>, LinkFault> {
        if parts.len() > 2 {
            return Err(LinkFault::Newer);
        }
        let sides: Option<_> = parts.iter().map(|part| Self::read(part)).collect();
        sides.ok_or(LinkFault::Damaged)
    }

    fn read(text: &str) -> Option<Self> {
        let json = String::from_utf8(URL_SAFE_NO_PAD.decode(text).ok()?).ok()?;
        let json: Value = serde_json::from_str(&json).ok()?;
        let (id, typed_name, play): (u32, String, Play) = decode(&json)?;
        let name = name::tidy(&typed_name);
        Some(Self { id, name, play })
    }

    pub(super) fn write(&self) -> String {
        URL_SAFE_NO_PAD.encode(json!([self.id, self.name, self.play]).to_string())
    }
}

/// A finished game that dares a friend, and the friend's own once it is sent back.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge<T: Terms> {
    pub terms: T,
    pub challenger: Side<T::Play>,
    pub reply: Option<Side<T::Play>>,
}

impl<T: Terms> Challenge<T> {
    pub fn new(terms: T, challenger: Side<T::Play>) -> Self {
        Self {
            terms,
            challenger,
            reply: None,
        }
    }

    pub fn read(link: &str) -> Result<Self, LinkFault> {
        let parts = unsealed(link)?;
        let [deck, season, questions, ref sides @ ..] = parts[..] else {
            return Err(LinkFault::Damaged);
        };
        let season = parse_whole(season).ok_or(LinkFault::Damaged)?;
        let terms = match T::read(deck, season, questions) {
            // With more parts than the usual sides, it may name its questions in a new way.
            Err(_) if sides.len() > 2 => return Err(LinkFault::Newer),
            terms => terms?,
        };
        let mut sides = terms.read_sides(sides)?.into_iter();
        let challenge = Self {
            terms,
            challenger: sides.next().ok_or(LinkFault::Damaged)?,
            reply: sides.next(),
        };
        let reply = challenge.reply.as_ref().map(|reply| &reply.play);
        let fits = challenge.terms.fits(&challenge.challenger.play, reply);
        fits.then_some(challenge).ok_or(LinkFault::Damaged)
    }

    pub fn write(&self) -> String {
        let write_side = |side| self.terms.write_side(side);
        let mut parts = vec![self.terms.write(), write_side(&self.challenger)];
        parts.extend(self.reply.as_ref().map(write_side));
        sealed(&parts.join("/"))
    }

    pub fn route(&self) -> Route {
        T::route(self.write())
    }

    pub fn identity(&self) -> String {
        self.terms.identity(&self.challenger)
    }

    /// The hash under which it is stored.
    pub fn key(&self) -> u32 {
        fingerprint(&self.identity())
    }

    pub fn with_reply(&self, reply: Option<Side<T::Play>>) -> Self {
        Self {
            reply,
            ..self.clone()
        }
    }

    /// With a name on the side that is being sent: the reply if there is one.
    pub fn signed(&self, typed_name: &str) -> Self {
        let mut challenge = self.clone();
        let sender = challenge
            .reply
            .as_mut()
            .unwrap_or(&mut challenge.challenger);
        sender.name = name::tidy(typed_name);
        challenge
    }
}
