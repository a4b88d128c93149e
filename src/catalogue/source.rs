//! Who published a figure.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Official,
    Dataset,
    News,
    Derived,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Official, Self::Dataset, Self::News, Self::Derived];

    pub fn code(self) -> &'static str {
        ["official", "dataset", "news", "derived"][self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.code() == code)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    pub id: &'static str,
    pub kind: Kind,
    pub publisher: &'static str,
    /// `none stated` where the publisher gives none.
    pub licence: &'static str,
    pub link: &'static str,
}

impl Source {
    pub const NO_LICENCE: &str = "none stated";
}

/// Only these addresses are ever made into links.
pub fn is_web_link(text: &str) -> bool {
    text.strip_prefix("https://").or(text.strip_prefix("http://")).is_some_and(|rest| !rest.is_empty())
}
