//! A photo of a quiz's item. It is too large for a key, so a quiz holds only its id.

use std::fmt;

/// A backup of this many of the largest photos is still within [`MAX_BYTES`](super::MAX_BYTES).
pub const MOST_PHOTOS: usize = 200;
pub const MOST_PHOTO_BYTES: usize = 240_000;

/// Drawn by chance, so that it is the same photo on every phone that it travels to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PhotoId(pub u64);

impl PhotoId {
    pub fn parse(text: &str) -> Option<Self> {
        u64::from_str_radix(text, 16).ok().map(Self)
    }
}

impl fmt::Display for PhotoId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    pub id: PhotoId,
    pub jpeg: Vec<u8>,
}

impl Photo {
    /// `None` unless the bytes begin and end as a JPEG does, and are no larger than ours.
    pub fn checked(id: PhotoId, jpeg: Vec<u8>) -> Option<Self> {
        let is_jpeg = jpeg.starts_with(&[0xff, 0xd8]) && jpeg.ends_with(&[0xff, 0xd9]);
        (is_jpeg && jpeg.len() <= MOST_PHOTO_BYTES).then_some(Self { id, jpeg })
    }
}
