//! One side of a short duel link, as three parts in base64url: `<id>/<guesses>/<name>`.

use crate::domain::{Minor, name};
use crate::links::Side;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

pub const PARTS: usize = 3;

/// An address drops an empty part, and no base64 is one character long.
const NO_NAME: &str = "0";

/// A guess takes seven bits of each byte, the lowest first. This bit says that another byte follows.
const MORE: u8 = 0x80;
/// More than the largest amount needs, and too few to overflow.
const MOST_BYTES: usize = 8;

pub fn write(side: &Side<Vec<Minor>>) -> String {
    let mut guesses = Vec::new();
    for mut rest in side.play.iter().map(|guess| guess.unsigned_abs()) {
        while rest >= MORE.into() {
            guesses.push(rest as u8 | MORE);
            rest >>= 7;
        }
        guesses.push(rest as u8);
    }
    let name = write_name(&side.name);
    [encode(&side.id.to_be_bytes()), encode(&guesses), name].join("/")
}

pub fn read(parts: &[&str]) -> Option<Side<Vec<Minor>>> {
    let [id, guesses, typed_name] = *parts else {
        return None;
    };
    let guesses = decode(guesses)?;
    let guesses = guesses.split_inclusive(|byte| byte & MORE == 0);
    Some(Side {
        id: u32::from_be_bytes(decode(id)?.try_into().ok()?),
        name: read_name(typed_name)?,
        play: guesses.map(read_guess).collect::<Option<_>>()?,
    })
}

pub fn write_name(name: &str) -> String {
    match name {
        "" => NO_NAME.to_owned(),
        name => encode(name.as_bytes()),
    }
}

pub fn read_name(text: &str) -> Option<String> {
    match text {
        NO_NAME => Some(String::new()),
        text => Some(name::tidy(&String::from_utf8(decode(text)?).ok()?)),
    }
}

fn read_guess(bytes: &[u8]) -> Option<Minor> {
    let is_whole = bytes.len() <= MOST_BYTES && bytes.last()? & MORE == 0;
    let add = |sum: Minor, byte: &u8| sum << 7 | Minor::from(byte & !MORE);
    is_whole.then(|| bytes.iter().rev().fold(0, add))
}

fn encode(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

fn decode(text: &str) -> Option<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(text).ok()
}
