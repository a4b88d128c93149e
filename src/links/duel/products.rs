//! How a link names some of a deck's questions.
//!
//! A place counts from the start of a released season, of Classic's list or of the quiz in the same
//! link. None of those ever changes its order, so a place means the same in every later release.

use crate::catalogue::MOST_ITEMS;
use crate::domain::Question;
use std::fmt;

/// A place is two of these. They are letters so that none can be taken for a price.
const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// An id has no capitals, which tells it from the other two forms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Products {
    /// `F25`: so many from the start of the deck, in its order.
    First(usize),
    /// `P`, then two letters for each.
    Places(Vec<usize>),
    /// `bread.cake`, as in the links of earlier releases.
    Ids(Vec<String>),
}

impl Products {
    /// In the shortest form that can name the `asked` questions.
    pub fn of(asked: &[&Question], offered: &[Question]) -> Self {
        let place_of = |question: &&Question| {
            let place = offered.iter().position(|it| it.product == question.product);
            place.filter(|&place| place < LETTERS.len().pow(2))
        };
        match asked.iter().map(place_of).collect::<Option<Vec<_>>>() {
            Some(places) if places.iter().copied().eq(0..places.len()) => Self::First(places.len()),
            Some(places) => Self::Places(places),
            None => Self::Ids(asked.iter().map(|it| it.product.clone()).collect()),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        let products = if let Some(count) = text.strip_prefix('F') {
            Self::First(count.parse().ok()?)
        } else if let Some(letters) = text.strip_prefix('P') {
            let places = letters.as_bytes().chunks(2).map(read_place);
            Self::Places(places.collect::<Option<_>>()?)
        } else {
            Self::Ids(text.split('.').map(str::to_owned).collect())
        };
        Some(products).filter(|it| (1..=MOST_ITEMS).contains(&it.count()))
    }

    pub fn count(&self) -> usize {
        match self {
            Self::First(count) => *count,
            Self::Places(places) => places.len(),
            Self::Ids(ids) => ids.len(),
        }
    }

    /// `None` if one is not offered.
    pub fn among(&self, offered: &[Question]) -> Option<Vec<Question>> {
        let with_id = |id: &String| offered.iter().find(|it| it.product == *id).cloned();
        match self {
            Self::First(count) => offered.get(..*count).map(<[_]>::to_vec),
            Self::Places(places) => places.iter().map(|&at| offered.get(at).cloned()).collect(),
            Self::Ids(ids) => ids.iter().map(with_id).collect(),
        }
    }
}

impl fmt::Display for Products {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::First(count) => write!(f, "F{count}"),
            Self::Places(places) => {
                let letters: String = places.iter().copied().flat_map(write_place).collect();
                write!(f, "P{letters}")
            }
            Self::Ids(ids) => f.write_str(&ids.join(".")),
        }
    }
}

fn write_place(place: usize) -> [char; 2] {
    [place / LETTERS.len(), place].map(|digit| LETTERS[digit % LETTERS.len()].into())
}

fn read_place(pair: &[u8]) -> Option<usize> {
    let digit = |at| LETTERS.iter().position(|it| Some(it) == pair.get(at));
    Some(digit(0)? * LETTERS.len() + digit(1)?)
}
