//! The player's choices, with the device's preferences where they have made none.

use crate::browser::page::Appearance;
use crate::browser::{device, on_window};
use crate::domain::{Currency, Language, Market};
use crate::player::{MarketFrom, Setting, Settings, Theme};
use crate::ui::{use_provided, use_saved, use_saves, use_subscription};
use std::rc::Rc;
use yew::html::ChildrenProps;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Preferences {
    pub settings: Rc<Settings>,
    pub appearance: Appearance,
    language_tag: String,
}

impl Preferences {
    pub fn new(settings: Rc<Settings>) -> Self {
        let appearance = Appearance {
            language: settings.language().unwrap_or_else(device::language),
            is_dark: match settings.theme() {
                Theme::System => device::prefers_dark(),
                Theme::Light => false,
                Theme::Dark => true,
            },
            is_colour_blind: settings.is_on(Setting::COLOUR_BLIND),
            has_keypad: device::is_touch() && !settings.is_on(Setting::OWN_KEYBOARD),
        };
        Self {
            settings,
            appearance,
            language_tag: device::language_tag(),
        }
    }

    pub fn language(&self) -> Language {
        self.appearance.language
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.settings.is_on(setting)
    }

    /// The market of the game whose choice `setting` holds. `None` means that the player must be asked.
    pub fn market(&self, setting: Setting) -> Option<Market> {
        self.settings.market_for(setting, &self.language_tag)
    }

    pub fn market_from(&self, from: MarketFrom) -> Option<Market> {
        match from {
            MarketFrom::Address(market) => Some(market),
            MarketFrom::Setting(setting) => self.market(setting),
        }
    }

    pub fn currency(&self) -> Option<Currency> {
        self.settings.own_currency(&self.language_tag)
    }
}

#[component]
pub fn SettingsProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let settings = use_saved((), |store, ()| Settings::choices(store));
    let redraw = use_force_update();
    use_subscription((), |()| {
        let on_change = move || redraw.force_update();
        (
            device::on_scheme_change(on_change.clone()),
            on_window("languagechange", on_change),
        )
    });
    let context = Rc::new(Preferences::new(settings));
    html! {
        <ContextProvider<Rc<Preferences>> {context}>{children.clone()}</ContextProvider<Rc<Preferences>>>
    }
}

#[hook]
pub fn use_preferences() -> Rc<Preferences> {
    use_provided()
}

/// Whether a setting is on, and the callback that sets it.
#[hook]
pub fn use_switch(setting: Setting) -> (bool, Callback<bool>) {
    let saves = use_saves();
    let set = move |is_on| saves.write(|writer, _| setting.switch(writer, is_on));
    (use_preferences().is_on(setting), Callback::from(set))
}

/// The callback that sets a setting's text.
#[hook]
pub fn use_setter(setting: Setting) -> Callback<AttrValue> {
    let saves = use_saves();
    Callback::from(move |value: AttrValue| saves.write(|writer, _| setting.set(writer, &value)))
}

/// The callback that remembers a choice of market.
#[hook]
pub fn use_market_setter(setting: Setting) -> Callback<Market> {
    use_setter(setting).reform(|market: Market| market.code().into())
}
