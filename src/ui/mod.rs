//! The hooks and components that several games or pages use.

mod challenge;
mod components;
mod ending;
mod hooks;
pub mod navigation;
mod scanner;
mod share;
mod ten_rounds;

pub use challenge::page::{ChallengePage, Invitation, OwnGame};
pub use challenge::rivals::{RecordLine, Rivals, WaitingChallenges};
pub use challenge::send::duel_offer;
pub use components::bad_link::BadLink;
pub use components::board::Board;
pub use components::buttons::{ToolKind, enter_button, tool, tool_of_kind};
pub use components::cashier::{Mood, cashier_bubble};
pub use components::chart::price_chart;
pub use components::covered::Covered;
pub use components::dated::{
    ClosedPuzzle, WhatIsNext, YesterdayLink, use_after_move, use_dated, use_spoilers_besides,
};
pub use components::dialog::{
    Confirm, DialogHandle, LazyDialog, dialog, quit_tool, use_dialog, use_lazy_dialog,
};
pub use components::did_you_know::DidYouKnow;
pub use components::fields::{
    Alternative, FieldKind, Select, choice, inline_form, text_area, text_field,
};
pub use components::figures::{entry, figure, isolated, player_name, table_head, total_entry};
pub use components::file_button::{FileKind, choose_file, file_button, file_input};
pub use components::game_picture::{GamePicture, use_game_picture};
pub use components::header::Header;
pub use components::house_rules::house_rule_switches;
pub use components::icon::{Glyph, emoji, icon};
pub use components::install::{InstallPanel, InstallTool};
pub use components::item_picture::ItemPicture;
pub use components::links::{
    link_to_address, on_link, page_link, signpost, signpost_content, web_link,
};
pub use components::market_picker::{InOwnMarket, MarketPicker, flag};
pub use components::message::{LoadFailed, Refusal, StepHeading, message, when_loaded};
pub use components::own_money::OwnMoney;
pub use components::panel::panel;
pub use components::price_field::{accept_any, price_field};
pub use components::product::{ProductCard, Sprite, local_name};
pub use components::qr_code::QrCode;
pub use components::remark::cashier_says;
pub use components::reveal::{CountUp, real_price, stamp};
pub use components::round::{Pace, full_screen, round, scrolling};
pub use components::shop_window::ShopWindow;
pub use components::source::{cited, source_line, source_link};
pub use components::streak::{Milestone, StreakLine, use_played_days};
pub use components::tally::{StatisticsPanels, statistics_panel, tally_tiles};
pub use components::ticket::Outcome;
pub use components::toggles::{MuteTool, SettingSwitch, ThemeTool};
pub use components::what_to_play::WhatToPlay;
pub use ending::{Ending, MainAction, dated_entry, poster_of, typical_miss};
pub use hooks::basic::{use_provided, use_subscription};
pub use hooks::catalogue::{
    use_catalogue, use_catalogue_of, use_catalogue_to_resume, use_catalogues,
    use_catalogues_to_resume, use_deck, use_picture, use_puzzle_catalogue, use_reading_ahead,
};
pub(crate) use hooks::chunk::chunk;
pub use hooks::chunk::{CodeChunk, Pages, use_chunk, use_chunk_if};
pub use hooks::clock::{ClockProvider, use_now, use_today};
pub use hooks::feedback::{Feedback, use_feedback, use_sound};
pub use hooks::files::{Files, Load, Loading, use_file, use_files};
pub use hooks::focus::use_step_focus;
pub use hooks::game::{
    GamesProps, Play, use_deal_when, use_game, use_games, use_history, use_puzzles, use_spoilers,
};
pub use hooks::locale::{LocaleProvider, load_first_language, use_locale};
pub use hooks::money::use_exchange;
pub use hooks::photos::{
    photo_fault, release_photos, store_with_photos, use_deck_with_photos, use_photo_ids,
    use_photos, use_thumbnails,
};
pub use hooks::picture::use_drawing;
pub use hooks::reveal::{COUNT_MILLIS, use_count, use_is_painted, use_reveal};
pub use hooks::router::{AddressRouter, use_address};
pub use hooks::saves::{Moment, Saves, use_is_saving, use_saved, use_saves};
pub use hooks::settings::{
    Preferences, SettingsProvider, use_market_setter, use_preferences, use_setter, use_switch,
};
pub use hooks::share::use_sharing;
pub use hooks::shell::{use_can_update, use_shell};
pub use hooks::signal::{Signal, Subscription};
pub use scanner::Scanner;
pub use share::button::Share;
pub use share::choices::{Choices, ChoicesProps, SendLink};
pub use share::offer::{ChallengeOffer, Offer, Picture};
pub use ten_rounds::current_round::{CurrentRound, Rival};
pub use ten_rounds::props::TenRoundsProps;
pub use ten_rounds::run::TenRounds;
pub use ten_rounds::run_over::{RunOver, recap};
pub use ten_rounds::verdict::verdict;
