//! How a Daily ended.

use super::calendar::CalendarLink;
use crate::catalogue::Deck;
use crate::catalogue::packed::Excerpt;
use crate::components::figures::Entry;
use crate::components::qr::QrButton;
use crate::components::reveal::{CashierSays, RealPrice, Stamp};
use crate::components::source::SourceLine;
use crate::components::ticket::Outcome;
use crate::game::daily::{Game, MAX_GUESSES, Status};
use crate::game::scoring::Rule;
use crate::hooks::clock::use_today;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::use_saved;
use crate::hooks::share::use_sharing;
use crate::hooks::shell::use_update_check;
use crate::pages::dated::{WhatIsNext, link_for_a_friend};
use crate::pages::what_to_play::WhatToPlay;
use crate::route::Dated;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SummaryProps {
    pub excerpt: Excerpt,
    pub dated: Dated,
    pub game: Game,
    /// The game has ended just now.
    pub is_fresh: bool,
}

#[component]
pub fn Summary(
    &SummaryProps {
        excerpt,
        dated,
        ref game,
        is_fresh,
    }: &SummaryProps,
) -> Html {
    let locale = use_locale();
    let market = dated.market;
    let catalogue = excerpt.that_day();
    let today = use_today();
    let streak = *use_saved((market, today), |store, &(market, today)| {
        store.daily_streak(market, today).current
    });
    use_update_check();
    let shared = game.clone();
    let share = use_sharing().on(move |sharing| {
        sharing.send_text(locale.share_daily(
            market,
            &shared,
            &link_for_a_friend(dated, catalogue),
        ));
    });

    let headline = match game.status() {
        Status::Won => locale.plural(locale.won_in, game.guesses.len()),
        Status::Lost => locale.lost.to_owned(),
        Status::Playing => locale.out_of_time.to_owned(),
    };
    let par = excerpt.blind_bot_on(game);
    let grade = game.grade(par);
    let guesses_taken = match game.status() {
        Status::Won => game.guesses.len().to_string(),
        Status::Lost | Status::Playing => "X".to_owned(),
    };
    let price = market.currency().of(game.question.price);
    html! {
        <div class="outcome">
            <Outcome class="ticket" step={format!("{} over", dated.day)}>
                <div class="headline">
                    <p class="title">{headline}</p>
                    if streak > 1 && game.start.on_time {
                        <p class="streak">{locale.plural(locale.days_in_a_row, streak)}</p>
                    }
                    // The headline has said as much.
                    <p aria-hidden="true"><Stamp {grade} lands={is_fresh}>{format!("{guesses_taken}/{MAX_GUESSES}")}</Stamp></p>
                </div>
                <RealPrice {price} date={game.question.period} counts_up={is_fresh} />
                if let Some(&first) = game.guesses.first() {
                    <Entry label={locale.first_guess} amount={locale.miss_by(Rule::Bands, price.currency, first, price.minor)} />
                }
                <Entry label={locale.par} amount={locale.plural(locale.guess_count, par)} />
                <SourceLine deck={Deck::Shelf(catalogue)} question={game.question.clone()} />
            </Outcome>
            <CashierSays {grade} turn={dated.day.number() as usize} />
            <div class="onward stack">
                <div class="whats-next">
                    <WhatIsNext {dated} />
                    <WhatToPlay />
                </div>
                <div class="buttons ends-in-qr">
                    <CalendarLink class="button" {dated}>{locale.statistics}</CalendarLink>
                    <button class="button primary" onclick={share}>{locale.share}</button>
                    <QrButton link={link_for_a_friend(dated, catalogue)} />
                </div>
            </div>
        </div>
    }
}
