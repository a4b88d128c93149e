//! The player's choices. Only those that were made are stored, each as text.

use crate::catalogue::Puzzle;
use crate::domain::{HouseRules, Language, Market, Weekend};
use crate::store::{Key, Layout, Named, Store, Writer};

/// By the name under which it is stored. A game declares those that only it uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting(pub &'static str);

impl Setting {
    /// `system`, `light` or `dark`. The shell reads this and the language before first paint.
    pub(crate) const THEME: Self = Self("theme");
    /// `auto` or a language code.
    pub(crate) const LANGUAGE: Self = Self("language");
    pub(crate) const OWN_KEYBOARD: Self = Self("ownKeyboard");
    pub(crate) const RELAXED: Self = Self("relaxed");
    pub(crate) const COLOUR_BLIND: Self = Self("colourBlind");
    pub(crate) const MUTED: Self = Self("muted");
    /// As last typed at the end of a game.
    pub(crate) const NAME: Self = Self("name");
    pub(crate) const DAILY_MARKET: Self = Self("shelf");
    /// Also Party's and Higher or Lower's.
    pub(crate) const SPREE_MARKET: Self = Self("basket");
    /// Also Which Year's.
    pub(crate) const BACK_THEN_MARKET: Self = Self("history");
    /// The market that the player chose when asked where they shop.
    pub(crate) const HOME_MARKET: Self = Self("home");
    /// The currency in which foreign prices are also shown.
    pub(crate) const CURRENCY: Self = Self("currency");
    /// The market whose weekend breaks no streak, or `off`.
    pub(crate) const WEEKENDS_OFF: Self = Self("weekendsOff");
    pub(crate) const WITHOUT_GOING_OVER: Self = Self("withoutGoingOver");
    /// Whether a hosted quiz ends in a showcase.
    pub(crate) const QUIZ_SHOWCASE: Self = Self("quizShowcase");
    /// The address of the game last played, and the date of the last guess.
    pub(crate) const LAST_GAME: Self = Self("lastGame");
    pub(crate) const LAST_PLAYED: Self = Self("lastPlayed");

    pub(crate) fn set(self, writer: &Writer, value: &str) {
        if Settings::read(writer).get(self) != value {
            writer.put(&key(), &Named(self.0.to_owned(), value.to_owned()));
        }
    }

    pub(crate) fn switch(self, writer: &Writer, is_on: bool) {
        self.set(writer, if is_on { "on" } else { "off" });
    }

    /// The setting that holds a puzzle's market.
    pub(crate) fn market_of(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Daily => Self::DAILY_MARKET,
            Puzzle::Receipt => Self::BACK_THEN_MARKET,
        }
    }

    /// The markets that this setting may name.
    pub fn markets(self) -> &'static [Market] {
        match self {
            Self::DAILY_MARKET | Self::SPREE_MARKET => &Market::SHELVES,
            Self::BACK_THEN_MARKET => &Market::HISTORIES,
            _ => &Market::ALL,
        }
    }

    /// The settings that may choose this one's market, the strongest first.
    pub fn with_fallback(self) -> Vec<Self> {
        match self {
            Self::SPREE_MARKET => vec![self, Self::DAILY_MARKET],
            _ => vec![self],
        }
    }
}

/// A setting's value for "follow the device".
pub const AUTOMATIC: &str = "auto";
pub const NO_CURRENCY: &str = "none";

pub fn key() -> Key<Named> {
    Key::new("settings", Layout::Object)
}

/// A backup never changes the language or the theme.
pub fn drop_appearance(backup: &Writer) {
    let appearance = [Setting::THEME.0, Setting::LANGUAGE.0];
    backup.edit(&key(), |all| all.retain(|it| !appearance.contains(&&*it.0)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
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
pub struct Settings(Vec<Named>);

impl Settings {
    /// How a quiz is scored, on paper and on the screen alike.
    pub fn house_rules(&self) -> HouseRules {
        HouseRules {
            without_going_over: self.is_on(Setting::WITHOUT_GOING_OVER),
            has_showcase: self.is_on(Setting::QUIZ_SHOWCASE),
        }
    }

    pub fn read(store: &Store) -> Self {
        Self(store.list(&key()))
    }

    /// Without the note of the last game, which a guess changes and no page shows.
    pub fn choices(store: &Store) -> Self {
        let Self(mut all) = Self::read(store);
        let notes = [Setting::LAST_GAME.0, Setting::LAST_PLAYED.0];
        all.retain(|Named(name, _)| !notes.contains(&name.as_str()));
        Self(all)
    }

    /// Empty where no choice was made.
    pub fn get(&self, setting: Setting) -> &str {
        let found = self.0.iter().find(|Named(name, _)| name == setting.0);
        found.map_or("", |Named(_, value)| value)
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == "on"
    }

    pub fn theme(&self) -> Theme {
        match self.get(Setting::THEME) {
            "light" => Theme::Light,
            "dark" => Theme::Dark,
            _ => Theme::System,
        }
    }

    /// `None` follows the device.
    pub fn language(&self) -> Option<Language> {
        Language::from_tag(self.get(Setting::LANGUAGE))
    }

    /// The chosen market, if it is one that the setting may name.
    pub fn market(&self, setting: Setting) -> Option<Market> {
        Market::from_code(self.get(setting)).filter(|market| setting.markets().contains(market))
    }

    /// The days that break no streak.
    pub fn days_off(&self) -> Weekend {
        let market = self.market(Setting::WEEKENDS_OFF);
        market.map(Market::weekend).unwrap_or_default()
    }
}
