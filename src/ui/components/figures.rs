//! Labelled figures, tables' heads, and names that keep their own direction.

use crate::text::Locale;
use yew::prelude::*;

/// One of several side by side, in a `<dl class="tiles">` or a `<dl class="status">`.
pub fn figure(label: &str, value: &str) -> Html {
    html! { <div><dt>{label}</dt><dd>{value}</dd></div> }
}

/// A line of till roll: something at its start, and its amount at its end.
pub fn entry(label: &str, amount: &str) -> Html {
    html! { <p class="entry-line"><span>{label}</span>{" "}<span class="amount">{amount}</span></p> }
}

/// The same, with the amount large.
pub fn total_entry(label: &str, amount: &str) -> Html {
    html! { <p class="entry-line total"><span>{label}</span>{" "}<span class="amount">{amount}</span></p> }
}

pub fn table_head(columns: &[&str]) -> Html {
    html! { <thead><tr>for &column in columns { <th>{column}</th> }</tr></thead> }
}

/// A name or a size, which may be in another script than its line.
pub fn isolated(locale: Locale, text: &str) -> Html {
    html! { <bdi dir={locale.direction_of(text)}>{text}</bdi> }
}

/// A player's name, which a page's translation must leave alone.
pub fn player_name(locale: Locale, name: &str) -> Html {
    html! { <bdi class="title player" dir={locale.direction_of(name)} translate="no">{name}</bdi> }
}
