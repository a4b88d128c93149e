//! The one list of games. Today, the tabs, About and the statistics are drawn from it.

use crate::pages::listing::{Listing, Statistics};

/// Takes the games' modules in `pages`.
macro_rules! games {
    ($($game:ident),+) => {
        pub const GAMES: &[Listing] = &[$(crate::pages::$game::LISTING),+];
        pub const STATISTICS: &[Statistics] = &[$(crate::pages::$game::STATISTICS),+];
    };
}

games!(classic, daily, then, year, higher, spree, party, quiz);
