//! Who published a figure.

use crate::domain::Translated;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Official,
    Dataset,
    News,
    Derived,
}

impl Kind {
    pub(crate) const ALL: [Self; 4] = [Self::Official, Self::Dataset, Self::News, Self::Derived];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Official => "official",
            Self::Dataset => "dataset",
            Self::News => "news",
            Self::Derived => "derived",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.code() == code)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    pub id: &'static str,
    pub kind: Kind,
    pub publisher: Translated,
    /// `none stated` where the publisher gives none.
    pub licence: &'static str,
    pub link: &'static str,
}

impl Source {
    pub const NO_LICENCE: &str = "none stated";
}

/// A source's label is kept among the notes. No price can cite it: a space separates their ids.
pub(super) fn label_id(source: &str) -> String {
    format!("label of {source}")
}

/// Only these addresses are ever made into links.
pub fn is_web_link(text: &str) -> bool {
    text.strip_prefix("https://")
        .or(text.strip_prefix("http://"))
        .is_some_and(|rest| !rest.is_empty())
}

/// Cuts a note into runs of plain text, each with the web address that follows it.
pub fn split_links(mut text: &str) -> Vec<(&str, Option<&str>)> {
    let mut parts = Vec::new();
    while let Some((start, link)) = first_link(text) {
        parts.push((&text[..start], Some(link)));
        text = &text[start + link.len()..];
    }
    parts.push((text, None));
    parts
}

/// The first web address in `text`, and where it starts.
fn first_link(text: &str) -> Option<(usize, &str)> {
    text.match_indices("http").find_map(|(start, _)| {
        let word = text[start..].split(' ').next()?;
        let link = word.trim_end_matches(['.', ',', ';', ')']);
        is_web_link(link).then_some((start, link))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_web_addresses_become_links() {
        assert_eq!(
            split_links("Şu (https://a.example/x), http://b.example."),
            [
                ("Şu (", Some("https://a.example/x")),
                ("), ", Some("http://b.example")),
                (".", None)
            ]
        );
        let others = "javascript:alert(1) ftp://c.example https://";
        assert_eq!(split_links(others), [(others, None)]);
    }
}
