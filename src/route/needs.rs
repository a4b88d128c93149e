//! The catalogue files that a page opens with, so that they can be asked for before it is drawn.

use super::Route;
use crate::catalogue::packed::Need;
use crate::game::higher::HigherDeck;
use crate::game::market::Market;
use crate::saves::Setting;

/// What says which market a page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarketFrom {
    Address(Market),
    Setting(Setting),
}

impl Route {
    /// `None` for a page that opens with no catalogue, or with several.
    pub fn need(&self) -> Option<(MarketFrom, Need)> {
        use MarketFrom::Address;
        let or_own = |market: Option<Market>, own| market.map_or(MarketFrom::Setting(own), Address);
        Some(match *self {
            Self::Daily(market, _) => (or_own(market, Setting::Shelf), Need::Daily),
            Self::Receipt(market, _) | Self::FreePlay(market) => (Address(market), Need::BackThen),
            Self::ThenMenu => (MarketFrom::Setting(Setting::History), Need::Histories),
            Self::Year(market) => (or_own(market, Setting::History), Need::Histories),
            Self::Higher(Some(HigherDeck::Shelf(market))) => (Address(market), Need::Dealing),
            Self::Spree | Self::Party => (MarketFrom::Setting(Setting::Basket), Need::Dealing),
            Self::Archive(ref browse) => (Address(browse.market?), Need::Everything),
            Self::Product(market, _) => (Address(market), Need::Everything),
            _ => return None,
        })
    }
}
