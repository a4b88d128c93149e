//! Getting the app onto the home screen. These show nothing where it is there already, or cannot be.

use crate::browser::{device, shell};
use crate::ui::{Glyph, panel, tool, use_locale, use_shell};
use yew::prelude::*;

#[component]
pub fn InstallTool() -> Html {
    let locale = use_locale();
    let can_install = use_shell().can_install;
    html! {
        if can_install {
            {tool(Glyph::INSTALL, locale.install, Callback::from(|_| shell::install()))}
        }
    }
}

/// iOS has no install prompt, so there it describes the steps.
#[component]
pub fn InstallPanel() -> Html {
    let locale = use_locale();
    let can_install = use_shell().can_install;
    let how = if can_install {
        html! { <button class="button" onclick={|_| shell::install()}>{locale.install}</button> }
    } else if device::is_ios() && !device::is_installed() {
        html! { <><p>{locale.ios_steps}</p><p class="muted">{locale.ios_storage}</p></> }
    } else {
        return Html::default();
    };
    panel(
        locale.install_title,
        html! { <><p>{locale.install_reason}</p>{how}</> },
    )
}
