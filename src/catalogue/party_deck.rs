//! The parts of a catalogue that Party can play. The build lists each market's in its packed file.

use super::{Catalogue, Category, Tag};

/// The part of a market's catalogue that a party asks about. Other decks are played whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PartyDeck {
    #[default]
    Whole,
    Aisle(Category),
    /// Things that a child knows.
    Family,
    /// Back Then's prices.
    History,
}

impl PartyDeck {
    /// The name under which it is stored.
    pub fn code(self) -> &'static str {
        match self {
            Self::Whole => "whole",
            Self::Aisle(aisle) => aisle.code(),
            Self::Family => "family",
            Self::History => "then",
        }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        match code {
            "whole" => Some(Self::Whole),
            "family" => Some(Self::Family),
            "then" => Some(Self::History),
            _ => Category::from_code(code).map(Self::Aisle),
        }
    }
}

impl Catalogue {
    /// The parts of this market that Party's set-up offers. The aisles come last.
    pub(crate) fn party_decks(&self) -> Vec<PartyDeck> {
        let mut parts = vec![PartyDeck::Whole];
        if self.products.iter().any(|product| product.is_family) {
            parts.push(PartyDeck::Family);
        }
        if self.tagged(Tag::Then).next().is_some() {
            parts.push(PartyDeck::History);
        }
        parts.extend(self.large_categories().into_iter().map(PartyDeck::Aisle));
        parts
    }
}
