//! The player's options, and their data.

mod backup;
mod preview;
mod routine;

use crate::browser::photos;
use crate::domain::{Currency, Language};
use crate::player::{AUTOMATIC, NO_CURRENCY, Setting, Theme};
use crate::store::delete;
use crate::ui::{
    Alternative, Confirm, GamesProps, Header, InstallPanel, Select, SettingSwitch, choice, panel,
    use_feedback, use_locale, use_preferences, use_saves, use_setter,
};
use backup::Backup;
use routine::{ReminderForm, WeekendsOff};
use yew::platform::spawn_local;
use yew::prelude::*;

#[component]
pub fn SettingsPage(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let feedback = use_feedback();
    let saves = use_saves();
    let on_confirm = Callback::from(move |_| {
        let is_gone = saves.manage(|store| delete(store, ""));
        let feedback = feedback.clone();
        spawn_local(async move {
            // Where the photos cannot even be listed, none was ever stored.
            let has_photos = photos::kept().await.is_ok_and(|kept| !kept.is_empty());
            let is_all_gone = is_gone && (!has_photos || photos::clear().await.is_ok());
            feedback.toast(if is_all_gone {
                locale.deleted
            } else {
                locale.not_deleted
            });
        });
    });
    let appearance = html! {
        <>
            <ThemeChoice />
            <LanguageChoice />
            <SettingSwitch setting={Setting::COLOUR_BLIND} label={locale.colour_blind} text={locale.colour_blind_text} />
        </>
    };
    let playing = html! {
        <>
            <CurrencyChoice />
            <SettingSwitch setting={Setting::OWN_KEYBOARD} label={locale.own_keyboard} text={locale.own_keyboard_text} />
            <SettingSwitch setting={Setting::RELAXED} label={locale.relaxed} text={locale.relaxed_text} />
            <SettingSwitch setting={Setting::MUTED} label={locale.mute} text={locale.mute_text} />
        </>
    };
    html! {
        <>
            <Header title={locale.settings} />
            {panel(locale.appearance, appearance)}
            {panel(locale.playing, playing)}
            {panel(locale.reminder, html! { <><ReminderForm /><WeekendsOff /></> })}
            <InstallPanel />
            {panel(locale.your_data, html! { <Backup {games} /> })}
            <Confirm label={locale.delete_data} title={locale.delete_data_title} text={locale.delete_data_text} {on_confirm} />
        </>
    }
}

#[component]
fn ThemeChoice() -> Html {
    let locale = use_locale();
    let value = use_preferences().settings.theme().code();
    let on_pick = use_setter(Setting::THEME);
    let alternatives = vec![
        Alternative::new(Theme::System.code(), locale.theme_system),
        Alternative::new(Theme::Light.code(), locale.theme_light),
        Alternative::new(Theme::Dark.code(), locale.theme_dark),
    ];
    choice("theme", locale.theme, &alternatives, value, on_pick)
}

#[component]
fn LanguageChoice() -> Html {
    let locale = use_locale();
    let value = use_preferences()
        .settings
        .language()
        .map_or(AUTOMATIC, Language::code);
    let on_pick = use_setter(Setting::LANGUAGE);
    let mut alternatives = vec![Alternative::new(AUTOMATIC, locale.automatic)];
    alternatives.extend(
        Language::ALL.map(|language| Alternative::new(language.code(), language.own_name())),
    );
    choice(
        "language",
        locale.language_setting,
        &alternatives,
        value,
        on_pick,
    )
}

#[component]
fn CurrencyChoice() -> Html {
    let locale = use_locale();
    let value = match use_preferences().settings.get(Setting::CURRENCY) {
        NO_CURRENCY => NO_CURRENCY,
        code => Currency::from_code(code).map_or(AUTOMATIC, Currency::code),
    };
    let on_pick = use_setter(Setting::CURRENCY);
    let mut alternatives = vec![Alternative::new(AUTOMATIC, locale.automatic)];
    alternatives.extend(
        Currency::ALL.map(|currency| Alternative::new(currency.code(), locale.currency(currency))),
    );
    alternatives.push(Alternative::new(NO_CURRENCY, locale.no_currency));
    html! {
        <div>
            <Select id="currency" label={locale.your_currency} {alternatives} {value} {on_pick} />
            <p class="muted">{locale.your_currency_text}</p>
        </div>
    }
}
