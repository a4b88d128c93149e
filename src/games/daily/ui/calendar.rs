//! A shelf's statistics, and the calendar of its past puzzles. The address holds the month on show.

use super::statistics::shelf_statistics;
use crate::browser::history;
use crate::domain::{Day, Market};
use crate::games::daily::rules::{Game, Status};
use crate::games::daily::save;
use crate::games::daily::save::{games_in, next_unplayed};
use crate::links::{Date, Dated, Route, option};
use crate::player::Setting;
use crate::text::{Locale, fill};
use crate::ui::{
    Glyph, Header, MarketPicker, ToolKind, icon, link_to_address, navigation, on_link, page_link,
    panel, tool_of_kind, use_address, use_locale, use_saved, use_today,
};
use yew::prelude::*;

/// The query's name for a day of the month on show.
const AROUND: &str = "around";

fn month_address(market: Market, around: Option<Day>) -> String {
    let query = around.map(|day| format!("?{AROUND}={day}"));
    format!("{}{}", Route::Calendar(market), query.unwrap_or_default())
}

/// From a puzzle to its own month.
pub fn calendar_link(class: &'static str, dated: Dated, content: Html) -> Html {
    link_to_address(
        class,
        month_address(dated.market, dated.address.day),
        content,
    )
}

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub market: Market,
}

#[component]
pub fn Calendar(&CalendarProps { market }: &CalendarProps) -> Html {
    let locale = use_locale();
    let today = use_today();
    let statistics = use_saved((market, today), |store, &(market, today)| {
        save::statistics(store, market, today)
    });
    // Looking at another shelf is not choosing it.
    let on_pick = move |market| navigation::replace(&Route::Calendar(market));
    html! {
            <>
                <Header title={locale.daily} subtitle={locale.market(market)}>
                    <MarketPicker offered={Setting::DAILY_MARKET.markets()} current={market} {on_pick} />
                </Header>
                {panel(locale.statistics, shelf_statistics(locale, &statistics))}
                {panel(locale.calendar, html! {
    <>
    <Month {market} />
                    <p class="muted">{locale.calendar_note}</p>
    </>
    })}
            </>
        }
}

#[component]
fn Month(&CalendarProps { market }: &CalendarProps) -> Html {
    let locale = use_locale();
    let today = use_today().day.puzzle_day();
    let address = use_address();
    let around = option(&address, AROUND).and_then(Day::parse);
    let around = around.unwrap_or(today).clamp(Day::FIRST_PUZZLE, today);
    let first = around.start_of_month();
    let games = use_saved((market, first), |store, &(market, first)| {
        let mut games = games_in(store, market);
        games.retain(|game| game.day.start_of_month() == first);
        games
    });
    let unplayed = use_saved((market, first, today), |store, &(market, first, today)| {
        next_unplayed(store, market, first.plus(-1), today)
    });

    let turn = |glyph, label: &'static str, to: Day| {
        let to = to.clamp(Day::FIRST_PUZZLE, today).start_of_month();
        let onclick = Callback::from(move |_| history::replace(month_address(market, Some(to))));
        html! { <div class={(to == first).then_some("spent")}>{tool_of_kind(ToolKind::Repeating, glyph, label, onclick)}</div> }
    };
    let days = (0..31)
        .map(|days| first.plus(days))
        .filter(|day| day.start_of_month() == first);
    let cell = |day: Day| {
        day_cell(
            locale,
            market,
            day,
            today,
            games.iter().find(|game| game.day == day),
        )
    };
    html! {
        <>
            <div class="months">
                {turn(Glyph::EARLIER, locale.earlier_month, first.plus(-1))}
                <h3 aria-live="polite">{locale.month_of(first)}</h3>
                {turn(Glyph::LATER, locale.later_month, first.plus(31))}
            </div>
            <div class="month">
                <>{for locale.week().map(|name| html! { <span class="muted" aria-hidden="true">{name}</span> })}</>
                <>{for (0..locale.place_in_week(first)).map(|_| html! { <span /> })}</>
                <>{for days.map(cell)}</>
            </div>
            if let Some(day) = *unplayed {
                {page_link("button", &Route::Daily(Some(market), Date::on(day)), locale.next_unplayed)}
            }
        </>
    }
}

fn day_cell(locale: Locale, market: Market, day: Day, today: Day, game: Option<&Game>) -> Html {
    let (_, _, number) = day.parts();
    if day > today {
        return html! { <span class="muted" aria-hidden="true">{number}</span> };
    }
    let (colour, state, sign) = match game.map(|game| game.status_on(today)) {
        Some(Status::Won) => ("green", locale.day_won, icon(Glyph::CHECK)),
        Some(Status::Lost) => ("red", locale.day_lost, icon(Glyph::CLOSE)),
        Some(Status::Playing) => (
            "yellow",
            locale.day_begun,
            html! { <span aria-hidden="true">{"…"}</span> },
        ),
        None => ("", locale.day_not_played, Html::default()),
    };
    let is_apart = game.is_some_and(|game| !game.start.on_time);
    let state = if is_apart {
        fill(locale.day_apart, &[state])
    } else {
        state.to_owned()
    };
    let href = Route::Daily(Some(market), Date::on(day)).to_string();
    let onclick = on_link(navigation::follow, href.clone());
    html! {
        <a {href} class={classes!(colour, is_apart.then_some("apart"))} aria-current={(day == today).then_some("date")} {onclick}>
            <span aria-hidden="true">{number}</span>
            {sign}
            <span class="unseen">{format!("{}: {state}", locale.day(day))}</span>
        </a>
    }
}
