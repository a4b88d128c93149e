//! A game's part of the statistics.

use crate::player::{History, Tally};
use crate::text::Locale;
use crate::ui::figure;
use yew::prelude::*;

/// Draws a game's panels.
pub type StatisticsPanels = fn(Locale, &History) -> Html;

pub fn statistics_panel(title: &str, content: Html) -> Html {
    html! { <div class="panel"><h3>{title}</h3>{content}</div> }
}

/// For a game that is scored in points. `label` says what is counted.
pub fn tally_tiles(locale: Locale, label: &str, tally: Tally) -> Html {
    let or_dash = |score: Option<i64>| score.map_or("–".to_owned(), |score| score.to_string());
    html! {
        <dl class="tiles">
            {figure(label, &locale.number(tally.count as i64))}
            {figure(locale.average, &or_dash(tally.average))}
            {figure(locale.best, &or_dash(tally.best))}
        </dl>
    }
}
