//! How a Daily ended.

use super::calendar::calendar_link;
use crate::catalogue::{Deck, LazyCatalogue};
use crate::domain::Rule;
use crate::games::daily::blind_bot::blind_bot_guesses;
use crate::games::daily::rules::{Game, Status};
use crate::games::daily::save::{DAILY, PUZZLE};
use crate::games::daily::text::share_text;
use crate::games::daily::{save, text};
use crate::links::Dated;
use crate::player::History;
use crate::ui::{
    Ending, Offer, Share, WhatIsNext, entry, link_for_a_friend, real_price, source_line, stamp,
    use_locale, use_saved, use_today,
};
use yew::prelude::*;

/// How many guesses the blind bot, which knows the season's prices, takes over this game.
pub fn par_of(lazy: LazyCatalogue, game: &Game) -> usize {
    blind_bot_guesses(
        &lazy.daily_prices_on(game.day),
        game.question.price,
        game.start.relaxed,
    )
}

#[derive(PartialEq, Properties)]
pub struct DailyOverProps {
    pub lazy: LazyCatalogue,
    pub dated: Dated,
    pub game: Game,
    /// The game has ended just now.
    pub is_fresh: bool,
}

#[component]
pub fn DailyOver(
    &DailyOverProps {
        lazy,
        dated,
        ref game,
        is_fresh,
    }: &DailyOverProps,
) -> Html {
    let locale = use_locale();
    let market = dated.market;
    // The run that this very game made, which a loss or a later day does not change.
    let today = use_today();
    let streak = *use_saved(
        (market, game.date(), today),
        |store, &(market, date, today)| {
            History::read(store, &save::key_families(), today).streak_until(
                DAILY,
                Some(market),
                date,
            )
        },
    );
    let title = match game.status() {
        Status::Won => locale.plural(locale.won_in, game.guesses.len()),
        Status::Lost => locale.lost.to_owned(),
        Status::Playing => locale.out_of_time.to_owned(),
    };
    let par = par_of(lazy, game);
    let grade = game.grade(par);
    let stamp = html! {
        <>
            if streak > 1 && game.start.on_time && game.status() == Status::Won {
                <p class="streak">{locale.plural(locale.days_in_a_row, streak)}</p>
            }
            // The title has said as much.
            <p aria-hidden="true">{stamp(grade, is_fresh, &text::tally(game))}</p>
        </>
    };
    let link = link_for_a_friend(dated, lazy.excerpt);
    let actions = html! {
        <div class="buttons ends-in-qr">
            {calendar_link("button", dated, locale.statistics.into())}
            <Share class="primary" text={share_text(locale, market, game, &link)} offer={Offer::Code(link)} />
        </div>
    };
    let price = market.currency().of(game.question.price);
    let (lead, remark) = (
        html! { <WhatIsNext info={PUZZLE} {dated} /> },
        (grade, dated.day.number() as usize),
    );
    html! {
        <Ending step={dated.day.to_string()} is_docked=true {title} {stamp} {remark} {lead} {actions}>
            {real_price(locale, price, Some(game.question.period), is_fresh)}
            if let Some(&first) = game.guesses.first() {
                {entry(locale.first_guess, &locale.miss_by(Rule::Bands, price.currency, first, price.minor))}
            }
            {entry(locale.par, &locale.plural(locale.guess_count, par))}
            {source_line(locale, &Deck::Shelf(lazy.excerpt), &game.question)}
        </Ending>
    }
}
