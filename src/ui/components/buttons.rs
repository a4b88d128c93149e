//! The buttons that are more than a `<button class="button">`.

use crate::ui::{Glyph, icon};
use yew::prelude::*;

/// The button that Enter stands for. A page has at most one.
pub fn enter_button(label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="button primary enter" data-enter="" {onclick}>{label}</button> }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ToolKind {
    Plain,
    Toggle {
        is_pressed: bool,
    },
    /// Lets a quick second press through.
    Repeating,
}

/// A button that shows only an icon.
pub fn tool(glyph: Glyph, label: &str, onclick: Callback<MouseEvent>) -> Html {
    tool_of_kind(ToolKind::Plain, glyph, label, onclick)
}

pub fn tool_of_kind(
    kind: ToolKind,
    glyph: Glyph,
    label: &str,
    onclick: Callback<MouseEvent>,
) -> Html {
    let pressed = match kind {
        ToolKind::Toggle { is_pressed } => Some(is_pressed.to_string()),
        ToolKind::Plain | ToolKind::Repeating => None,
    };
    html! {
        <button
            class="tool"
            title={label.to_owned()}
            aria-label={label.to_owned()}
            aria-pressed={pressed}
            data-repeats={(kind == ToolKind::Repeating).then_some("")}
            {onclick}
        >
            {icon(glyph)}
        </button>
    }
}
