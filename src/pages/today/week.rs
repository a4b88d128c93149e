//! The streak, and a strip of the last seven days.

use crate::domain::Day;
use crate::player::streak::{DayMark, PlayedDays};
use crate::text::Locale;
use crate::ui::{Glyph, icon, use_locale, use_played_days, use_today};
use yew::prelude::*;

#[component]
pub fn Week() -> Html {
    let locale = use_locale();
    let today = use_today().day;
    let played = use_played_days();
    let played = played.as_ref().as_ref();
    let day = |days_ago: i32| {
        let day = today.plus(-days_ago);
        cell(
            locale,
            day,
            played.map_or(DayMark::Before, |it| it.mark(day)),
        )
    };
    let (headline, advice) = played.map(|it| news(locale, it)).unwrap_or_default();
    html! {
        <section class="week" aria-label={locale.streak}>
            <p><strong>{headline}</strong>{" "}<span class="muted">{advice}</span></p>
            <ol aria-label={locale.last_seven_days}>{for (0..7).rev().map(day)}</ol>
        </section>
    }
}

fn news(locale: Locale, played: &PlayedDays) -> (String, String) {
    let streak = played.streak();
    let best = locale.plural(locale.streak_best, streak.best);
    if streak.current > 0 {
        let advice = match played.is_at_stake() {
            true => locale.streak_keep.to_owned(),
            false if streak.best > streak.current => best,
            false => String::new(),
        };
        (locale.plural(locale.days_in_a_row, streak.current), advice)
    } else if streak.best > 0 {
        (locale.streak_again.to_owned(), best)
    } else {
        (locale.streak_begin.to_owned(), locale.streak_how.to_owned())
    }
}

fn cell(locale: Locale, day: Day, mark: DayMark) -> Html {
    let (class, glyph, state) = match mark {
        DayMark::Played => ("played", Some(Glyph::CHECK), locale.day_played),
        DayMark::Missed => ("missed", Some(Glyph::CLOSE), locale.day_missed),
        DayMark::DayOff => ("off", Some(Glyph::MOON), locale.day_off),
        DayMark::Open => ("open", None, locale.day_open),
        DayMark::Before => ("before", None, locale.day_not_played),
    };
    html! {
        <li {class}>
            <span aria-hidden="true">{locale.weekday(day)}</span>
            <span class="dot">{glyph.map(icon)}</span>
            <span class="unseen">{format!("{}: {state}", locale.day(day))}</span>
        </li>
    }
}
