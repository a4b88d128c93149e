//! Classic's page.

use super::deal::{PLACE, deal};
use crate::catalogue::Deck;
use crate::domain::Currency;
use crate::links::{Date, Route};
use crate::player::finished::CLASSIC;
use crate::player::{History, finished};
use crate::text::{Locale, fill};
use crate::ui::{
    Header, InstallTool, MuteTool, TenRounds, ThemeTool, full_screen, page_link, statistics_panel,
    tally_tiles, use_deal_when, use_game, use_locale, use_preferences, use_saved, use_saves,
};
use yew::prelude::*;

pub fn page(_: Route) -> Html {
    full_screen(html! { <Classic /> })
}

pub fn statistics(locale: Locale, history: &History) -> Html {
    statistics_panel(
        locale.classic,
        tally_tiles(locale, locale.played, history.tally(CLASSIC)),
    )
}

/// The rules, and for a player whose money is not the dollar, the way to their own prices.
fn welcome(locale: Locale, own: Option<Currency>) -> Html {
    html! {
        <>
            <p class="tip">{locale.classic_tip}</p>
            if let Some(own) = own.filter(|&own| own != Currency::Dollar) {
                {page_link("button small own-prices", &Route::Daily(None, Date::TODAY), fill(locale.own_prices, &[own.sign_abroad()]))}
            }
        </>
    }
}

#[component]
fn Classic() -> Html {
    let locale = use_locale();
    let currency = use_preferences().currency();
    let game = use_game(PLACE);
    let is_newcomer = !*use_saved((), |store, ()| finished::has_any(store, CLASSIC));
    let deal: Callback<()> = use_saves().on(|writer, now| deal(writer, now.seed));
    use_deal_when(game.state.is_none(), deal.clone());
    html! {
        <>
            <Header title={locale.app_name} subtitle={locale.classic_subtitle}>
                <InstallTool />
                <MuteTool />
                <ThemeTool />
            </Header>
            if let Some(run) = &game.state {
                <TenRounds
                    place={PLACE}
                    deck={Deck::Classic}
                    run={run.clone()}
                    play={game.moves_from(run)}
                    game={Route::Classic}
                    tip={if is_newcomer { welcome(locale, currency) } else { Html::default() }}
                    on_play_again={deal}
                />
            }
        </>
    }
}
