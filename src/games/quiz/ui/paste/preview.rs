//! How each line of a list was read.

use crate::domain::{Currency, clip_to, tidy_line};
use crate::games::quiz::list::{Line, List, Reading};
use crate::games::quiz::text::line_fault;
use crate::text::{Locale, fill};
use yew::prelude::*;

/// Of a line or a cell, as it is quoted back.
const QUOTED_LENGTH: usize = 100;

pub fn quoted(text: &str) -> String {
    let start = clip_to(text.trim(), QUOTED_LENGTH);
    tidy_line(&start.replace(['\t', '\n'], "  "), QUOTED_LENGTH)
}

pub fn preview(locale: Locale, list: &List, quiz_currency: Currency) -> Html {
    let (items, faults) = (list.items().count(), list.faults());
    html! {
        <>
            <ol class="quiz-lines" aria-label={locale.list_reading}>
                {for list.lines.iter().map(|line| reading_of(locale, line, list.currency))}
            </ol>
            if list.currency != quiz_currency {
                <p>{fill(locale.list_currency, &[&locale.currency(list.currency)])}</p>
            }
            if faults > 0 {
                <p class="refusal" role="alert">{locale.plural(locale.list_faults, faults)}</p>
            }
            if items > 0 {
                <p role="status">{locale.plural(locale.list_ready, items)}</p>
            }
        </>
    }
}

fn reading_of(locale: Locale, line: &Line, currency: Currency) -> Html {
    let numbered = || {
        let text = locale.isolate(&quoted(&line.text));
        fill(locale.list_line, &[&line.number.to_string(), &text])
    };
    match &line.reading {
        Reading::Item(item) => html! {
            <li key={line.number} class="taken">
                <span><bdi class="title" dir={locale.direction_of(&item.name)}>{&item.name}</bdi>{" "}<bdi class="muted" dir={locale.direction_of(&item.size)}>{&item.size}</bdi></span>{" "}
                <span class="amount">{locale.money(currency.of(item.price))}</span>
            </li>
        },
        Reading::Heading => html! {
            <li key={line.number} class="muted"><p>{numbered()}</p><p>{locale.list_heading}</p></li>
        },
        Reading::Fault(cause) => html! {
            <li key={line.number}><p>{numbered()}</p><p class="quiz-fault">{line_fault(locale, *cause, currency)}</p></li>
        },
    }
}
