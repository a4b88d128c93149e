//! The files that a market is split into, and which of them a page needs.

use crate::domain::Market;

/// What a page needs of a market.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Daily's products, with the prices that it asks, and its seasons.
    Daily,
    /// Back Then's products with all their prices, and the seasons of both puzzles.
    Histories,
    /// The histories, with the figures of hints and receipts.
    BackThen,
    /// Daily's part and the histories: a game that deals from the shelf must also keep the
    /// receipt's answers secret.
    Dealing,
    Everything,
}

impl Need {
    /// The logical names of the files to load.
    pub fn files(self, market: Market) -> Vec<String> {
        use CatalogueFile::{Core, Histories, Rest, Shelf, Till};
        let parts: &[CatalogueFile] = match self {
            Self::Daily => &[Core, Shelf],
            Self::Histories => &[Core, Histories],
            Self::BackThen => &[Core, Histories, Till],
            Self::Dealing => &[Core, Shelf, Histories],
            Self::Everything => &[Core, Shelf, Histories, Till, Rest],
        };
        parts.iter().map(|part| part.file_name(market)).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CatalogueFile {
    /// Every product's id, Daily's questions, and whatever both Daily and Back Then show.
    Core,
    Shelf,
    Histories,
    Till,
    /// What only the archive shows.
    Rest,
}

impl CatalogueFile {
    pub(super) fn file_name(self, market: Market) -> String {
        let part = match self {
            Self::Core => "core",
            Self::Shelf => "shelf",
            Self::Histories => "histories",
            Self::Till => "till",
            Self::Rest => "rest",
        };
        format!("catalogue/{}-{part}", market.code())
    }
}
