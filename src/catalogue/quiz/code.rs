//! A quiz as text: `q`, the format's number, and then zlib-compressed JSON in base64url.
//!
//! Links hold this, so every later release must read it. A change needs a new number.

use crate::domain::{Currency, Minor};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

const PREFIX: &str = "q1";
const BEST_COMPRESSION: u8 = 9;
/// More than the largest quiz that can be written, which is all families of emoji.
pub(super) const MOST_UNPACKED_BYTES: usize = 512 * 1024;
pub(super) const MOST_CODE_BYTES: usize = MOST_UNPACKED_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizFault {
    Damaged,
    TooLarge,
    /// In a format or a currency that only a later release knows.
    Newer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub name: String,
    pub price: Minor,
    /// May be empty.
    pub size: String,
    /// The name of one of our pictures, an emoji, or empty.
    pub picture: String,
}

/// `[title, currency, [[name, price, size, picture], …]]`
#[derive(Serialize, Deserialize)]
struct Packed(String, String, Vec<PackedItem>);

#[derive(Serialize, Deserialize)]
struct PackedItem(String, Minor, String, String);

pub(super) fn write(title: &str, currency: Currency, items: &[Item]) -> String {
    let items = items.iter().cloned();
    let packed = Packed(
        title.to_owned(),
        currency.code().to_owned(),
        items
            .map(|item| PackedItem(item.name, item.price, item.size, item.picture))
            .collect(),
    );
    let json = serde_json::to_value(packed).expect("a quiz holds only text and numbers");
    pack(json.to_string().as_bytes())
}

pub(super) fn pack(json: &[u8]) -> String {
    let compressed = compress_to_vec_zlib(json, BEST_COMPRESSION);
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(compressed))
}

pub(super) fn read(code: &str) -> Result<(String, Currency, Vec<Item>), QuizFault> {
    let json: serde_json::Value =
        serde_json::from_str(&unpack(code)?).map_err(|_| QuizFault::Damaged)?;
    let Packed(title, currency, items) =
        Packed::deserialize(&json).map_err(|_| QuizFault::Damaged)?;
    let currency = Currency::from_code(&currency).ok_or(QuizFault::Newer)?;
    let item = |PackedItem(name, price, size, picture)| Item {
        name,
        price,
        size,
        picture,
    };
    Ok((title, currency, items.into_iter().map(item).collect()))
}

fn unpack(code: &str) -> Result<String, QuizFault> {
    if code.len() > MOST_CODE_BYTES {
        return Err(QuizFault::TooLarge);
    }
    let letters = match code.as_bytes() {
        [b'q', b'1', letters @ ..] => letters,
        [b'q', b'2'..=b'9', ..] => return Err(QuizFault::Newer),
        _ => return Err(QuizFault::Damaged),
    };
    let compressed = URL_SAFE_NO_PAD
        .decode(letters)
        .map_err(|_| QuizFault::Damaged)?;
    match decompress_to_vec_zlib_with_limit(&compressed, MOST_UNPACKED_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| QuizFault::Damaged),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(QuizFault::TooLarge),
        Err(_) => Err(QuizFault::Damaged),
    }
}
