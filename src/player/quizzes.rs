//! The player's own quizzes as they are stored. The editor writes them, and Party plays them.

use super::Setting;
use crate::catalogue::{Item, MOST_ITEMS, Quiz, QuizContent};
use crate::domain::{Currency, Minor, sort_by_key};
use crate::store::{
    Amount, CopyOfWork, Entry, Flag, Key, Layout, PhotoId, Record, Store, decode, encode,
    fingerprint,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypedPrice {
    Read(Minor),
    /// What was typed, which is not a price yet.
    Unread(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftItem {
    pub name: String,
    pub price: TypedPrice,
    pub size: String,
    pub picture: String,
    /// Until the author chooses a picture, it follows the name.
    pub is_picture_chosen: bool,
    /// Shown in place of the picture, which links still carry.
    pub photo: Option<PhotoId>,
}

impl From<Item> for DraftItem {
    fn from(item: Item) -> Self {
        Self {
            name: item.name,
            price: TypedPrice::Read(item.price),
            size: item.size,
            is_picture_chosen: !item.picture.is_empty(),
            picture: item.picture,
            photo: None,
        }
    }
}

impl DraftItem {
    pub fn blank() -> Self {
        Self {
            name: String::new(),
            price: TypedPrice::Unread(String::new()),
            size: String::new(),
            picture: String::new(),
            is_picture_chosen: false,
            photo: None,
        }
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::blank()
    }

    fn whole(&self) -> Option<Item> {
        let TypedPrice::Read(price) = self.price else {
            return None;
        };
        Some(Item {
            name: self.name.clone(),
            price,
            size: self.size.clone(),
            picture: self.picture.clone(),
        })
    }
}

/// A quiz as its author has typed it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub id: u32,
    pub title: String,
    pub currency: Currency,
    pub items: Vec<DraftItem>,
    /// A pasted list that has not been added yet.
    pub pasted: String,
}

impl Draft {
    pub fn blank(id: u32, currency: Currency) -> Self {
        Self {
            id,
            title: String::new(),
            currency,
            items: Vec::new(),
            pasted: String::new(),
        }
    }

    pub fn of(quiz: &Quiz) -> Self {
        Self {
            title: quiz.title.clone(),
            items: quiz.items.iter().cloned().map(DraftItem::from).collect(),
            ..Self::blank(0, quiz.currency)
        }
    }

    pub fn with_id(&self, id: u32) -> Self {
        Self { id, ..self.clone() }
    }

    /// A blank row is no item.
    pub fn filled(&self) -> impl Iterator<Item = &DraftItem> {
        self.items.iter().filter(|item| !item.is_blank())
    }

    pub fn photo_ids(&self) -> BTreeSet<PhotoId> {
        self.items.iter().filter_map(|item| item.photo).collect()
    }

    /// `None` until it is ready to play.
    pub fn quiz(&self) -> Option<Quiz> {
        Quiz::new(&self.title, self.currency, self.whole_items()?)
    }

    /// The same with no code, for comparing.
    pub fn content(&self) -> Option<QuizContent> {
        QuizContent::checked(&self.title, self.currency, self.whole_items()?)
    }

    fn whole_items(&self) -> Option<Vec<Item>> {
        self.filled().map(DraftItem::whole).collect()
    }
}

/// `[id, title, currency, items]`, and since version 2 any pasted text after them.
#[derive(Serialize, Deserialize)]
struct StoredDraft(
    u32,
    String,
    String,
    Vec<StoredItem>,
    #[serde(default, skip_serializing_if = "String::is_empty")] String,
);

/// `[name, price, size, picture, whether the picture was chosen]`. A price that cannot be read
/// yet is the text that was typed. Since version 3, the id of any photo follows.
#[derive(Serialize, Deserialize)]
struct StoredItem(
    String,
    Value,
    String,
    String,
    Flag,
    #[serde(default, skip_serializing_if = "String::is_empty")] String,
);

impl StoredItem {
    fn of(item: &DraftItem) -> Self {
        let price = match &item.price {
            TypedPrice::Read(amount) => Value::from(*amount),
            TypedPrice::Unread(typed) => Value::from(typed.as_str()),
        };
        let (name, size, picture) = (item.name.clone(), item.size.clone(), item.picture.clone());
        let photo = item.photo.map(|id| id.to_string()).unwrap_or_default();
        Self(
            name,
            price,
            size,
            picture,
            Flag(item.is_picture_chosen),
            photo,
        )
    }

    fn read(self) -> Option<DraftItem> {
        let Self(name, price, size, picture, Flag(is_picture_chosen), photo) = self;
        let price = match price {
            Value::String(typed) => TypedPrice::Unread(typed),
            number => TypedPrice::Read(decode::<Amount>(&number)?.0),
        };
        Some(DraftItem {
            name,
            price,
            size,
            picture,
            is_picture_chosen,
            photo: match photo.as_str() {
                "" => None,
                id => Some(PhotoId::parse(id)?),
            },
        })
    }
}

impl Record for Draft {
    const VERSION: i64 = 3;

    fn read(json: &Value) -> Option<Self> {
        let StoredDraft(id, title, currency, items, pasted) = decode(json)?;
        if items.len() > MOST_ITEMS {
            return None;
        }
        let items = items.into_iter().map(StoredItem::read);
        Some(Self {
            id,
            title,
            currency: Currency::from_code(&currency)?,
            items: items.collect::<Option<_>>()?,
            pasted,
        })
    }

    fn write(&self) -> Value {
        encode(StoredDraft(
            self.id,
            self.title.clone(),
            self.currency.code().to_owned(),
            self.items.iter().map(StoredItem::of).collect(),
            self.pasted.clone(),
        ))
    }

    fn identity(&self) -> String {
        String::new()
    }
}

pub fn family() -> Key<Draft> {
    Key::new("quiz", Layout::Work(copy_of))
}

/// Each quiz has its own key, so that typing in one rewrites no other.
pub fn key(id: u32) -> Key<Draft> {
    family().within(&id.to_string())
}

/// Its id follows from its text, so that the same copy is never made twice.
fn copy_of(entry: &Entry) -> Option<CopyOfWork> {
    let copy = Draft::read(&entry.json)?.with_id(fingerprint(entry.text()));
    Some((key(copy.id).name, Entry::of(&copy)))
}

/// By title.
pub fn all(store: &Store) -> Vec<Draft> {
    let mut drafts = store.list_family(&family());
    sort_by_key(&mut drafts, |draft| draft.title.clone());
    drafts
}

/// The quiz that a party, a slideshow or a room is to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartyQuiz {
    /// By its id, so that the choice follows an edit.
    Own(u32),
    /// A friend's, by its code.
    Sent(String),
}

impl PartyQuiz {
    /// It may also name a part of the catalogue.
    pub const SETTING: Setting = Setting("partyDeck");

    pub fn from_code(code: &str) -> Option<Self> {
        match code.split_once('.')? {
            ("own", id) => id.parse().ok().map(Self::Own),
            ("sent", code) => Some(Self::Sent(code.to_owned())),
            _ => None,
        }
    }

    pub fn code(&self) -> String {
        match self {
            Self::Own(id) => format!("own.{id}"),
            Self::Sent(code) => format!("sent.{code}"),
        }
    }
}
