//! The little of JSON that the saves need.

pub use serde_json::Value as Json;

pub fn parse(text: &str) -> Option<Json> {
    serde_json::from_str(text).ok()
}

/// Reads the value that `text` starts with, and says how many bytes it took.
pub fn parse_start(text: &str) -> Option<(Json, usize)> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    Some((values.next()?.ok()?, values.byte_offset()))
}

pub fn object(members: Vec<(&str, Json)>) -> Json {
    Json::Object(members.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
}

pub fn members(json: &Json) -> Option<Vec<(&str, &Json)>> {
    Some(json.as_object()?.iter().map(|(name, value)| (name.as_str(), value)).collect())
}

pub fn items(json: &Json) -> Option<&[Json]> {
    json.as_array().map(Vec::as_slice)
}

pub fn from_tenths(tenths: i64) -> Json {
    (tenths as f64 / 10.0).into()
}

/// An array of anything that converts to JSON.
macro_rules! row {
    ($($cell:expr),*) => { Json::Array(vec![$(Json::from($cell)),*]) };
}
pub(super) use row;
