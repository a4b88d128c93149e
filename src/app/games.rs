//! The one list of games. Today, Play, Friends, About, keys, backups, statistics, badges, the code chunks
//! and the preloads all come from it.

/// Takes the folders in `games`. The first game's code is in the core, and each other's is a chunk.
macro_rules! games {
    ($first:ident $(, $game:ident)+) => {
        pub const GAMES: &[crate::player::GameInfo] =
            &[crate::games::$first::INFO $(, crate::games::$game::INFO)+];

        pub const SAVES: &[crate::player::GameSaves] =
            &[crate::games::$first::SAVES $(, crate::games::$game::SAVES)+];

        pub const NAMES: &[&str] = &[stringify!($first) $(, stringify!($game))+];

        #[cfg(feature = "web")]
        pub const STATISTICS: &[crate::ui::StatisticsPanels] =
            &[crate::games::$first::ui::statistics $(, crate::games::$game::ui::statistics)+];

        #[cfg(feature = "web")]
        pub const CHUNKS: &[crate::ui::CodeChunk<crate::ui::Pages>] = &[
            crate::ui::chunk!($first in core: crate::ui::Pages = crate::games::$first::ui::page)
            $(, crate::ui::chunk!($game: crate::ui::Pages = crate::games::$game::ui::page))+
        ];
    };
}

games!(classic, daily, spree, higher, then, year, party, quiz);
