//! What Daily and the daily receipt share: which date's puzzle shows, and what comes after it.

use crate::catalogue::{LazyCatalogue, Puzzle, SpoilerFilter};
use crate::domain::{Day, Market};
use crate::links::{Closed, Date, Dated, LinkFault};
use crate::player::{PuzzleInfo, PuzzleState, Setting, spoiler_filter};
use crate::text::fill;
use crate::ui::{
    BadLink, message, navigation, page_link, use_locale, use_now, use_preferences, use_puzzles,
    use_saved, use_saves, use_today,
};
use std::rc::Rc;
use yew::prelude::*;

/// The puzzle that an address stands for at this hour.
#[hook]
pub fn use_dated(info: PuzzleInfo, market: Market, date: Date) -> Dated {
    let now = use_now();
    let shown = use_saved(
        (info, market, now.today.day, now.hour),
        |store, &(info, market, today, hour)| info.shown_day(store, market, today, hour),
    );
    Dated {
        puzzle: info.puzzle,
        market,
        day: date.day.unwrap_or(*shown),
        address: date,
    }
}

/// The callback for after a move. A game finished after midnight keeps its result on screen, and a
/// game in the player's own market settles that choice. A link to another market settles nothing.
#[hook]
pub fn use_after_move(dated: Dated) -> Callback<()> {
    let setting = Setting::market_of(dated.puzzle);
    let is_own = use_preferences().market(setting) == Some(dated.market);
    use_saves().on(move |writer, now| {
        // Blocked storage may hold a choice that cannot be seen.
        if is_own && !writer.is_blocked() {
            setting.set(writer, dated.market.code());
        }
        if let Some(pinned) = dated.pinned(now.today.day) {
            navigation::replace(&pinned);
        }
    })
}

/// What a past puzzle would give away of those that are open today.
#[hook]
pub fn use_spoilers_besides(dated: Dated, catalogue: LazyCatalogue) -> Rc<SpoilerFilter> {
    let inputs = (dated, catalogue, use_puzzles(), use_today().day);
    use_saved(inputs, |store, (dated, catalogue, puzzles, today)| {
        let is_past = dated.day != today.puzzle_day();
        match is_past.then(|| catalogue.whole()).flatten() {
            Some(whole) => spoiler_filter(
                store,
                puzzles,
                whole,
                *today,
                Some((dated.puzzle, dated.day)),
            ),
            None => SpoilerFilter::default(),
        }
    })
}

#[derive(PartialEq, Properties)]
pub struct DatedProps {
    pub info: PuzzleInfo,
    pub dated: Dated,
}

#[derive(PartialEq, Properties)]
pub struct ClosedPuzzleProps {
    pub dated: Dated,
    pub cause: Closed,
}

/// Says why a puzzle cannot be played.
#[component]
pub fn ClosedPuzzle(&ClosedPuzzleProps { dated, cause }: &ClosedPuzzleProps) -> Html {
    let locale = use_locale();
    let minutes = use_now().minutes_to_midnight;
    let todays = page_link("button", &dated.route(Date::TODAY), locale.todays_puzzle);
    let (title, text, when) = match cause {
        Closed::BeforeTheFirst => (
            locale.before_first_title,
            locale.before_first_text,
            locale.day(Day::FIRST_PUZZLE),
        ),
        Closed::UntilTomorrow => (
            locale.opens_tomorrow_title,
            locale.opens_tomorrow_text,
            locale.duration(minutes),
        ),
        Closed::UntilLater => (
            locale.opens_later_title,
            locale.opens_later_text,
            locale.day(dated.day),
        ),
        Closed::NewerSeason => {
            return html! { <BadLink fault={LinkFault::Newer}>{todays}</BadLink> };
        }
    };
    message("🗓️", title, &fill(text, &[&when]), todays)
}

/// Above today's puzzle, until that is begun: a way back to yesterday's, if it was left unfinished.
#[component]
pub fn YesterdayLink(&DatedProps { info, dated }: &DatedProps) -> Html {
    let locale = use_locale();
    let today = use_today();
    let left = use_saved((info, dated, today.day), |store, &(info, dated, today)| {
        let is_fresh =
            dated.day == today && info.state(store, dated.market, today) == PuzzleState::Waiting;
        info.left_yesterday(store, dated.market, today)
            .filter(|_| is_fresh)
    });
    html! {
        if let Some(yesterday) = *left {
            {page_link("button small", &dated.route(Date::on(yesterday)), locale.finish_yesterday)}
        }
    }
}

/// Below a finished puzzle: today's if that is waiting, else the time until tomorrow's.
#[component]
pub fn WhatIsNext(&DatedProps { info, dated }: &DatedProps) -> Html {
    let locale = use_locale();
    let now = use_now();
    let is_waiting = use_saved(
        (info, dated.market, now.today.day),
        |store, &(info, market, today)| info.is_waiting(store, Some(market), today),
    );
    let next_in = match dated.puzzle {
        Puzzle::Daily => locale.next_product_in,
        Puzzle::Receipt => locale.next_receipt_in,
    };
    html! {
        if *is_waiting {
            {page_link("button small", &dated.route(Date::TODAY), locale.todays_puzzle)}
        } else if now.today.day >= Day::FIRST_PUZZLE {
            <p class="countdown">{fill(next_in, &[&locale.duration(now.minutes_to_midnight)])}</p>
        }
    }
}
