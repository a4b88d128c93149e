//! What an author can do to a quiz, and what it still lacks.

use crate::catalogue::{FEWEST_ITEMS, MOST_ITEMS, NAME_LENGTH};
use crate::domain::{Currency, Marks, is_amount, read_guess, tidy_line};
use crate::player::quizzes::{Draft, DraftItem, TypedPrice};
use crate::store::PhotoId;

pub fn typed_price(text: &str, marks: Marks, currency: Currency) -> TypedPrice {
    read_guess(text, marks, currency)
        .map_or_else(|_| TypedPrice::Unread(text.to_owned()), TypedPrice::Read)
}

/// The same figure in another currency, if that can write it. Unread text gets another try.
fn relabelled(price: &TypedPrice, from: Currency, to: Currency, marks: Marks) -> TypedPrice {
    let amount = match price {
        TypedPrice::Read(amount) => *amount,
        TypedPrice::Unread(text) => return typed_price(text, marks, to),
    };
    let unit = |currency: Currency| 10_i64.pow(currency.decimals() as u32);
    let scaled = amount * unit(to);
    if scaled % unit(from) == 0 && is_amount(scaled / unit(from)) {
        TypedPrice::Read(scaled / unit(from))
    } else {
        let (whole, fraction) = (amount / unit(from), amount % unit(from));
        TypedPrice::Unread(format!(
            "{whole}{}{fraction:01$}",
            marks.decimal,
            from.decimals()
        ))
    }
}

/// The first thing that keeps a draft from being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Title,
    /// Of the item with this number.
    Name(usize),
    Price(usize),
    /// This many more.
    Items(usize),
}

/// A change by the author. Items are named by their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Title(String),
    /// With the marks by which unread prices are read again.
    Currency(Currency, Marks),
    /// The text in the field of "Paste a list".
    Pasted(String),
    AddBlank,
    /// These take the place of any blank rows.
    Add(Vec<DraftItem>),
    /// With the picture that the name suggests.
    Name(usize, String, String),
    Price(usize, TypedPrice),
    Size(usize, String),
    Picture(usize, String),
    Photo(usize, Option<PhotoId>),
    Remove(usize),
}

impl Edit {
    /// An edit of an item that is gone does nothing.
    pub fn apply_to(self, draft: &mut Draft) {
        match self {
            Self::Title(title) => draft.title = title,
            Self::Currency(currency, marks) => {
                for item in &mut draft.items {
                    item.price = relabelled(&item.price, draft.currency, currency, marks);
                }
                draft.currency = currency;
            }
            Self::Pasted(text) => draft.pasted = text,
            Self::AddBlank => draft.items.push(DraftItem::blank()),
            Self::Add(items) => {
                draft.items.retain(|item| !item.is_blank());
                draft.items.extend(items);
            }
            Self::Name(place, name, suggested) => {
                if let Some(item) = draft.items.get_mut(place) {
                    item.name = name;
                    if !item.is_picture_chosen {
                        item.picture = suggested;
                    }
                }
            }
            Self::Price(place, price) => {
                if let Some(item) = draft.items.get_mut(place) {
                    item.price = price;
                }
            }
            Self::Size(place, size) => {
                if let Some(item) = draft.items.get_mut(place) {
                    item.size = size;
                }
            }
            Self::Picture(place, picture) => {
                if let Some(item) = draft.items.get_mut(place) {
                    item.picture = picture;
                    item.is_picture_chosen = true;
                }
            }
            Self::Photo(place, photo) => {
                if let Some(item) = draft.items.get_mut(place) {
                    item.photo = photo;
                }
            }
            Self::Remove(place) => {
                if place < draft.items.len() {
                    draft.items.remove(place);
                }
            }
        }
        draft.items.truncate(MOST_ITEMS);
    }
}

pub fn room(draft: &Draft) -> usize {
    MOST_ITEMS.saturating_sub(draft.filled().count())
}

pub fn has_prices(draft: &Draft) -> bool {
    draft
        .items
        .iter()
        .any(|item| matches!(item.price, TypedPrice::Read(_)))
}

pub fn lack(draft: &Draft) -> Option<Lack> {
    let is_missing = |text: &str| tidy_line(text, NAME_LENGTH).is_empty();
    if is_missing(&draft.title) {
        return Some(Lack::Title);
    }
    for (number, item) in (1..).zip(&draft.items).filter(|(_, item)| !item.is_blank()) {
        if is_missing(&item.name) {
            return Some(Lack::Name(number));
        }
        if matches!(item.price, TypedPrice::Unread(_)) {
            return Some(Lack::Price(number));
        }
    }
    let missing = FEWEST_ITEMS.saturating_sub(draft.filled().count());
    (missing > 0).then_some(Lack::Items(missing))
}
