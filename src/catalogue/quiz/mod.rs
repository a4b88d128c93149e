//! A player's own quiz, whole and ready to be played or shared.

pub mod code;
#[cfg(test)]
mod tests;

use super::{Item, QuizFault};
use crate::domain::{Currency, Day, Period, Question, is_amount, tidy_line};
use std::ops::Deref;
use std::rc::Rc;
use unicode_segmentation::UnicodeSegmentation;

pub const FEWEST_ITEMS: usize = 3;
pub const MOST_ITEMS: usize = 50;
/// Of a title or an item's name, in characters.
pub const NAME_LENGTH: usize = 80;
pub const SIZE_LENGTH: usize = 40;
const PICTURE_LENGTH: usize = 60;

impl Item {
    fn tidied(self) -> Self {
        Self {
            name: tidy_line(&self.name, NAME_LENGTH),
            price: self.price,
            size: tidy_line(&self.size, SIZE_LENGTH),
            picture: tidy_line(&self.picture, PICTURE_LENGTH),
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct QuizContent {
    pub title: String,
    pub currency: Currency,
    pub items: Vec<Item>,
}

/// A whole quiz, which never changes. Clones share it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz(Rc<(QuizContent, String)>);

impl Deref for Quiz {
    type Target = QuizContent;

    fn deref(&self) -> &QuizContent {
        &self.0.0
    }
}

impl Quiz {
    /// `None` unless it has a title and 3 to 50 items, each with a name and a price.
    pub fn new(title: &str, currency: Currency, items: Vec<Item>) -> Option<Self> {
        let content = QuizContent::checked(title, currency, items)?;
        let code = code::write(&content.title, content.currency, &content.items);
        Some(Self(Rc::new((content, code))))
    }

    pub fn from_code(code: &str) -> Result<Self, QuizFault> {
        let (title, currency, items) = code::read(code)?;
        let content = QuizContent::checked(&title, currency, items).ok_or(QuizFault::Damaged)?;
        Ok(Self(Rc::new((content, code.to_owned()))))
    }

    /// The whole quiz in letters, digits, `-` and `_`, for links and saved games. Another release
    /// may pack the same content differently.
    pub fn code(&self) -> &str {
        &self.0.1
    }
}

impl QuizContent {
    /// A question names its item by number, from 1. Its date means nothing.
    pub fn questions(&self) -> impl Iterator<Item = Question> {
        self.items.iter().zip(1..).map(|(item, number)| Question {
            product: format!("{number}"),
            period: Period::year_of(Day::FIRST_PUZZLE),
            price: item.price,
        })
    }

    pub fn item(&self, question: &Question) -> Option<&Item> {
        self.items.get(self.place_of(question)?)
    }

    /// From 0.
    pub fn place_of(&self, question: &Question) -> Option<usize> {
        question.product.parse::<usize>().ok()?.checked_sub(1)
    }

    /// What [`Quiz::new`] would hold, without the work of compressing its code.
    pub fn checked(title: &str, currency: Currency, items: Vec<Item>) -> Option<Self> {
        let quiz = Self {
            title: tidy_line(title, NAME_LENGTH),
            currency,
            items: items.into_iter().map(Item::tidied).collect(),
        };
        let is_whole = |item: &Item| !item.name.is_empty() && is_amount(item.price);
        let is_playable = !quiz.title.is_empty()
            && (FEWEST_ITEMS..=MOST_ITEMS).contains(&quiz.items.len())
            && quiz.items.iter().all(is_whole);
        is_playable.then_some(quiz)
    }
}

/// True for one character that is drawn as a picture, and is no letter or digit.
pub fn is_emoji(text: &str) -> bool {
    let is_pictorial = |point| matches!(point, '\u{20e3}' | '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}');
    text.graphemes(true).count() == 1 && text.chars().any(is_pictorial)
}
