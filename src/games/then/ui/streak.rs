//! Days in a row with a Back Then answer.

use crate::games::then::save::{DAYS, days_family};
use crate::player::History;
use crate::ui::{use_locale, use_saved, use_today};
use yew::prelude::*;

#[component]
pub fn AnswerStreak() -> Html {
    let locale = use_locale();
    let today = use_today();
    let days = *use_saved(today, |store, &today| {
        History::read(store, &[days_family()], today)
            .streak(DAYS, None)
            .current
    });
    html! {
        if days > 0 {
            <p class="streak">{locale.plural(locale.days_in_a_row, days)}</p>
        }
    }
}
