//! Challenges in any game: those that friends sent, those sent to friends, and the record against
//! each name.

use super::{Content, KeyFamily};
use crate::domain::name;
use crate::links::{Challenge, Route, Side, Terms};
use crate::store::{Key, Layout, Record, Stage, Store, Writer, decode, encode, fingerprint};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// Who is looking at a challenge's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Challenger,
    Friend,
    /// Someone else in the chat, or one of the two in a browser that does not know the game.
    Onlooker,
}

/// A friend's challenge that the player has taken up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Received {
    pub key: u32,
    /// Once it is played, the link has the player's reply.
    pub route: Route,
    pub friend: String,
    /// `Finished` until it is sent back or put away.
    pub stage: Stage,
}

/// Stored as their places in this list.
const STAGES: [Stage; 3] = [Stage::UnderWay, Stage::Finished, Stage::Closed];

impl Record for Received {
    fn read(json: &Value) -> Option<Self> {
        let (key, address, friend, stage): (u32, String, String, usize) = decode(json)?;
        Some(Self {
            key,
            route: Route::parse(&address),
            friend: name::tidy(&friend),
            stage: *STAGES.get(stage)?,
        })
    }

    fn write(&self) -> Value {
        json!([self.key, self.route.to_string(), self.friend, self.rank()])
    }

    fn identity(&self) -> String {
        self.key.to_string()
    }

    fn rank(&self) -> i64 {
        let place = STAGES.iter().position(|&stage| stage == self.stage);
        place.unwrap_or(0) as i64
    }

    fn stage(&self) -> Stage {
        self.stage
    }
}

/// The key of a challenge that the player has offered to friends.
#[derive(Serialize, Deserialize)]
struct Sent(u32);

impl Record for Sent {
    fn read(json: &Value) -> Option<Self> {
        decode(json)
    }

    fn write(&self) -> Value {
        encode(self)
    }

    fn identity(&self) -> String {
        self.0.to_string()
    }
}

/// One line in the record against a name: `[key, name, result]`, where 1 is a win and −1 a loss.
struct Counted {
    key: u32,
    name: String,
    result: Ordering,
}

impl Record for Counted {
    fn read(json: &Value) -> Option<Self> {
        let (key, name, result): (u32, String, i64) = decode(json)?;
        (-1..=1).contains(&result).then(|| Self {
            key,
            name: name::tidy(&name),
            result: result.cmp(&0),
        })
    }

    fn write(&self) -> Value {
        json!([self.key, self.name, self.result as i8])
    }

    fn identity(&self) -> String {
        self.key.to_string()
    }

    fn rank(&self) -> i64 {
        (!self.name.is_empty()).into()
    }
}

pub const RECEIVED: &str = "received";

fn received_key() -> Key<Received> {
    Key::new(RECEIVED, Layout::Latest)
}

fn sent_key() -> Key<Sent> {
    Key::new("sent", Layout::Latest)
}

fn rivals_key() -> Key<Counted> {
    Key::new("rivals", Layout::List)
}

pub fn key_families() -> [KeyFamily; 3] {
    [
        KeyFamily::of(received_key()),
        KeyFamily::of(sent_key()),
        KeyFamily::of(rivals_key()).holding(Content::Duels),
    ]
}

/// Those to finish, or to send back. The newest first.
pub fn waiting(store: &Store, stage: Stage) -> Vec<Received> {
    let received = store.list(&received_key()).into_iter().rev();
    received.filter(|it| it.stage == stage).collect()
}

/// Remembers a friend's challenge as begun or, with the player's reply, as played.
pub fn note_received<T: Terms>(writer: &Writer, challenge: &Challenge<T>) {
    let received = Received {
        key: challenge.key(),
        route: challenge.route(),
        friend: challenge.challenger.name.clone(),
        stage: match challenge.reply {
            Some(_) => Stage::Finished,
            None => Stage::UnderWay,
        },
    };
    writer.put(&received_key(), &received);
}

/// Ends the friend's part. `result` compares the player's score with the challenger's.
pub fn note_answered<T: Terms>(writer: &Writer, challenge: &Challenge<T>, result: Ordering) {
    note_received(writer, challenge);
    if own_result(writer, challenge).is_none() {
        let (key, name) = (own_result_key(challenge), challenge.challenger.name.clone());
        writer.put(&rivals_key(), &Counted { key, name, result });
    }
}

fn own_result_key<T: Terms>(challenge: &Challenge<T>) -> u32 {
    fingerprint(&format!("challenge {}", challenge.key()))
}

fn counted(store: &Store, key: u32) -> Option<Counted> {
    store.find(&rivals_key(), &key.to_string())
}

/// How the player did in a friend's challenge. This outlasts the game itself.
pub fn own_result<T: Terms>(store: &Store, challenge: &Challenge<T>) -> Option<Ordering> {
    Some(counted(store, own_result_key(challenge))?.result)
}

/// The reply that the player made to this challenge, while it is among the latest.
pub fn own_reply<T: Terms>(store: &Store, challenge: &Challenge<T>) -> Option<Side<T::Play>> {
    let received = store.find(&received_key(), &challenge.key().to_string())?;
    Challenge::<T>::read(received.route.link()?).ok()?.reply
}

/// A friend's first link may have had no name.
pub fn note_name<T: Terms>(writer: &Writer, challenge: &Challenge<T>) {
    let name = challenge.challenger.name.clone();
    if name.is_empty() {
        return;
    }
    if let Some(line) = counted(writer, own_result_key(challenge))
        && line.name.is_empty()
    {
        let name = name.clone();
        writer.put(&rivals_key(), &Counted { name, ..line });
    }
    if let Some(received) = writer.find(&received_key(), &challenge.key().to_string())
        && received.friend.is_empty()
    {
        let route = challenge.with_reply(own_reply(writer, challenge)).route();
        writer.put(
            &received_key(),
            &Received {
                route,
                friend: name,
                ..received
            },
        );
    }
}

/// Remembers a challenge as the player's own so that replies count, or a reply as sent back.
pub fn note_sent<T: Terms>(writer: &Writer, challenge: &Challenge<T>) {
    match challenge.reply {
        Some(_) => put_away(writer, challenge.key()),
        None => writer.put(&sent_key(), &Sent(challenge.key())),
    }
}

/// Takes a played challenge off the list of those to send back.
pub fn put_away(writer: &Writer, key: u32) {
    if let Some(received) = writer.find(&received_key(), &key.to_string()) {
        let stage = Stage::Closed;
        writer.put(&received_key(), &Received { stage, ..received });
    }
}

/// `own_game` is the id of the player's own game of this challenge, if there is one.
pub fn seat<T: Terms>(store: &Store, challenge: &Challenge<T>, own_game: Option<u32>) -> Seat {
    let is_sent = store
        .find(&sent_key(), &challenge.key().to_string())
        .is_some();
    match &challenge.reply {
        Some(reply) if own_game == Some(reply.id) => Seat::Friend,
        Some(reply) if is_sent || counted(store, reply_key(store, challenge, reply)).is_some() => {
            Seat::Challenger
        }
        Some(_) => Seat::Onlooker,
        None if is_sent && own_game.is_none() => Seat::Challenger,
        None => Seat::Friend,
    }
}

/// One reply may come both with its name and without. It has one key, unless another name has that.
fn reply_key<T: Terms>(store: &Store, challenge: &Challenge<T>, reply: &Side<T::Play>) -> u32 {
    let key_with = |name| fingerprint(&T::reply_identity(&challenge.identity(), reply.id, name));
    let is_another = |line: Counted| {
        !line.name.is_empty() && !reply.name.is_empty() && !name::is_same(&line.name, &reply.name)
    };
    let (named, nameless) = (key_with(&reply.name), key_with(""));
    if counted(store, named).is_some() || counted(store, nameless).is_some_and(is_another) {
        named
    } else {
        nameless
    }
}

/// Counts a friend's reply once. `result` compares the challenger's score with the friend's.
pub fn count_reply<T: Terms>(writer: &Writer, challenge: &Challenge<T>, result: Ordering) {
    let Some(reply) = &challenge.reply else {
        return;
    };
    let (key, name) = (reply_key(writer, challenge, reply), reply.name.clone());
    if counted(writer, key).is_none_or(|line| line.name.is_empty() && !name.is_empty()) {
        writer.put(&rivals_key(), &Counted { key, name, result });
    }
}

/// How a player has done against one name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    /// Empty for all the friends who gave none.
    pub name: String,
    pub won: usize,
    pub lost: usize,
    pub tied: usize,
}

/// The friend who was played last comes first.
pub fn rivalries(store: &Store) -> Vec<Rivalry> {
    let mut rivalries: Vec<Rivalry> = Vec::new();
    let mut places = BTreeMap::new();
    for Counted { name, result, .. } in store.list(&rivals_key()).into_iter().rev() {
        let place = *places.entry(name::folded(&name)).or_insert(rivalries.len());
        if place == rivalries.len() {
            rivalries.push(Rivalry {
                name,
                ..Rivalry::default()
            });
        }
        let rivalry = &mut rivalries[place];
        match result {
            Ordering::Greater => rivalry.won += 1,
            Ordering::Less => rivalry.lost += 1,
            Ordering::Equal => rivalry.tied += 1,
        }
    }
    rivalries
}
