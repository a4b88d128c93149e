//! What the shell knows: whether the app is ready for offline play, and can update or install.

use crate::browser::{on_window, shell};
use crate::ui::{use_is_saving, use_subscription};
use yew::prelude::*;

#[hook]
pub fn use_shell() -> shell::State {
    let state = use_state_eq(shell::state);
    let setter = state.setter();
    use_subscription((), move |()| {
        setter.set(shell::state());
        on_window("shell:change", move || setter.set(shell::state()))
    });
    *state
}

/// Whether to offer a new release. Taking it reloads the page, which would lose unsaved work.
#[hook]
pub fn use_can_update() -> bool {
    let is_saving = use_is_saving();
    use_shell().has_update && is_saving
}
