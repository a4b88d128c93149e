//! The player's accuracy by week, as bars and as a table.

use crate::player::{History, Week, accuracy_by_week};
use crate::text::Locale;
use crate::ui::{isolated, table_head};
use yew::prelude::*;

pub fn accuracy_panel(locale: Locale, history: &History) -> Html {
    let weeks = accuracy_by_week(history, locale.first_weekday);
    html! {
        <div class="panel">
            <h3>{locale.weeks_title}</h3>
            if weeks.is_empty() {
                <p class="muted">{locale.weeks_wait}</p>
            } else {
                {chart(locale, &weeks)}
                <p class="aside">{locale.weeks_note}</p>
                <details>
                    <summary>{locale.weeks_as_table}</summary>
                    {table(locale, &weeks)}
                </details>
            }
        </div>
    }
}

/// Time runs left to right in every language.
fn chart(locale: Locale, weeks: &[Week]) -> Html {
    let date = |week: &Week| html! { {isolated(locale, &locale.day(week.first_day))} };
    html! {
        <div dir="ltr" aria-hidden="true">
            <div class="weeks">
                for week in weeks {
                    <svg key={week.first_day.number()}>
                        <rect y={format!("{}%", 100 - week.accuracy)} width="100%" height={format!("{}%", week.accuracy)} rx="3" />
                        <text x="50%" y={format!("{}%", 100 - week.accuracy)} dy="-4">{week.accuracy}</text>
                    </svg>
                }
            </div>
            <div class="years weeks-dates">
                {weeks.first().map(date)}
                {weeks.last().filter(|_| weeks.len() > 1).map(date)}
            </div>
        </div>
    }
}

fn table(locale: Locale, weeks: &[Week]) -> Html {
    html! {
        <table class="weeks-table" aria-label={locale.weeks_title}>
            {table_head(&[locale.week_from, locale.guesses, locale.accuracy])}
            <tbody>
                for week in weeks {
                    <tr key={week.first_day.number()}>
                        <td>{locale.day(week.first_day)}</td>
                        <td>{locale.number(week.guesses as i64)}</td>
                        <td>{locale.percent(week.accuracy)}</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
