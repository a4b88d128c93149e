//! The player's choices. Only those that were made are stored, each as text.

use super::keys;
use super::records::Named;
use super::store::Store;
use crate::game::language::Language;
use crate::game::market::Market;
use crate::game::show::{MAX_PLAYERS, MIN_PLAYERS};
use crate::game::weekend::Weekend;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// `system`, `light` or `dark`. The shell reads this and the language before first paint.
    Theme,
    /// `auto` or a language code.
    Language,
    OwnKeyboard,
    Relaxed,
    ColourBlind,
    Muted,
    /// As last typed at the end of a game.
    Name,
    /// A party's names, one to a line.
    Players,
    LongParty,
    WithoutGoingOver,
    /// Daily's market.
    Shelf,
    /// The market of Shopping Spree and Party.
    Basket,
    /// Back Then's market.
    History,
    IntroSeen,
    /// The address of the game last played.
    LastGame,
    /// The market that the player chose when asked where they shop.
    Home,
    /// The currency in which foreign prices are also shown.
    Currency,
    /// The market whose weekend breaks no streak, or `off`.
    WeekendsOff,
    /// The date of the last guess.
    LastPlayed,
    /// The seats of a party's children, from 0, with spaces between.
    Children,
    PartyMode,
    /// A part of the market's catalogue, or a quiz.
    PartyDeck,
}

impl Setting {
    const ALL: [Self; 22] = [
        Self::Theme,
        Self::Language,
        Self::OwnKeyboard,
        Self::Relaxed,
        Self::ColourBlind,
        Self::Muted,
        Self::Name,
        Self::Players,
        Self::LongParty,
        Self::Children,
        Self::PartyMode,
        Self::PartyDeck,
        Self::WithoutGoingOver,
        Self::Shelf,
        Self::Basket,
        Self::History,
        Self::IntroSeen,
        Self::LastGame,
        Self::LastPlayed,
        Self::Home,
        Self::Currency,
        Self::WeekendsOff,
    ];

    /// The name under which it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Theme => "theme",
            Self::Language => "language",
            Self::OwnKeyboard => "ownKeyboard",
            Self::Relaxed => "relaxed",
            Self::ColourBlind => "colourBlind",
            Self::Muted => "muted",
            Self::Name => "name",
            Self::Players => "players",
            Self::LongParty => "longParty",
            Self::Children => "children",
            Self::PartyMode => "partyMode",
            Self::PartyDeck => "partyDeck",
            Self::WithoutGoingOver => "withoutGoingOver",
            Self::Shelf => "shelf",
            Self::Basket => "basket",
            Self::History => "history",
            Self::IntroSeen => "introSeen",
            Self::LastGame => "lastGame",
            Self::LastPlayed => "lastPlayed",
            Self::Home => "home",
            Self::Currency => "currency",
            Self::WeekendsOff => "weekendsOff",
        }
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|setting| setting.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub fn code(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings(pub(super) Vec<Named>);

impl Settings {
    /// Empty where no choice was made.
    pub fn get(&self, setting: Setting) -> &str {
        self.0
            .iter()
            .find(|Named(name, _)| name == setting.name())
            .map_or("", |Named(_, value)| value)
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == "on"
    }

    pub(crate) fn theme(&self) -> Theme {
        match self.get(Setting::Theme) {
            "light" => Theme::Light,
            "dark" => Theme::Dark,
            _ => Theme::System,
        }
    }

    /// `None` follows the device.
    pub(crate) fn language(&self) -> Option<Language> {
        Language::from_tag(self.get(Setting::Language))
    }

    /// The chosen market, if it is one of `offered`.
    pub(crate) fn market(&self, setting: Setting, offered: &[Market]) -> Option<Market> {
        Market::from_code(self.get(setting)).filter(|market| offered.contains(market))
    }

    pub(crate) fn weekend_market(&self) -> Option<Market> {
        self.market(Setting::WeekendsOff, &Market::ALL)
    }

    /// The days that break no streak.
    pub(crate) fn days_off(&self) -> Weekend {
        self.weekend_market()
            .map(Market::weekend)
            .unwrap_or_default()
    }

    /// A party's names as they were typed, with blanks up to the smallest party.
    pub(crate) fn players(&self) -> Vec<String> {
        let lines = self.get(Setting::Players).split('\n');
        let mut names: Vec<String> = lines.take(MAX_PLAYERS).map(str::to_owned).collect();
        if names.len() < MIN_PLAYERS {
            names.resize(MIN_PLAYERS, String::new());
        }
        names
    }

    /// The name for a score that is saved while nobody is there to be asked. It may be empty.
    pub(super) fn last_name(&self) -> &str {
        self.get(Setting::Name).trim()
    }
}

impl Store {
    pub fn settings(&self) -> Settings {
        Settings(self.list(&keys::settings()))
    }

    /// The settings without the note of the last game, which a guess changes and no page shows.
    pub(crate) fn choices(&self) -> Settings {
        let Settings(mut all) = self.settings();
        let notes = [Setting::LastGame.name(), Setting::LastPlayed.name()];
        all.retain(|Named(name, _)| !notes.contains(&name.as_str()));
        Settings(all)
    }

    pub fn set(&self, setting: Setting, value: &str) {
        if self.settings().get(setting) != value {
            let choice = Named(setting.name().to_owned(), value.to_owned());
            self.put(&keys::settings(), &choice);
        }
    }

    pub fn switch(&self, setting: Setting, on: bool) {
        self.set(setting, if on { "on" } else { "off" });
    }

    pub(crate) fn set_players(&self, names: &[String]) {
        let lines: Vec<String> = names.iter().map(|name| name.replace('\n', " ")).collect();
        self.set(Setting::Players, &lines.join("\n"));
    }
}
