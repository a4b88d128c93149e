//! Controls for the settings that are on or off.

use crate::player::{Setting, Theme};
use crate::ui::{
    Glyph, ToolKind, tool_of_kind, use_locale, use_preferences, use_setter, use_switch,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SettingSwitchProps {
    pub setting: Setting,
    pub label: &'static str,
    pub text: &'static str,
}

#[component]
pub fn SettingSwitch(
    &SettingSwitchProps {
        setting,
        label,
        text,
    }: &SettingSwitchProps,
) -> Html {
    let (is_on, set) = use_switch(setting);
    html! {
        <label class="switch">
            <span>
                <span class="title">{label}</span>{" "}
                <span class="muted">{text}</span>
            </span>
            <input type="checkbox" role="switch" checked={is_on} onchange={set.reform(move |_| !is_on)} />
        </label>
    }
}

#[component]
pub fn ThemeTool() -> Html {
    let locale = use_locale();
    let is_dark = use_preferences().appearance.is_dark;
    let other = if is_dark { Theme::Light } else { Theme::Dark };
    let onclick = use_setter(Setting::THEME).reform(move |_| other.code().into());
    tool_of_kind(
        ToolKind::Toggle {
            is_pressed: is_dark,
        },
        Glyph::MOON,
        locale.dark_theme,
        onclick,
    )
}

#[component]
pub fn MuteTool() -> Html {
    let locale = use_locale();
    let (is_muted, set) = use_switch(Setting::MUTED);
    let glyph = if is_muted { Glyph::MUTED } else { Glyph::SOUND };
    tool_of_kind(
        ToolKind::Toggle {
            is_pressed: is_muted,
        },
        glyph,
        locale.mute,
        set.reform(move |_| !is_muted),
    )
}
