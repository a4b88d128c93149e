//! Party's page.

mod bidding;
mod players;
mod podium;
mod products;
mod reveal;
mod rule;
mod setup;
mod standings;
mod table;
mod turn;

use super::save::{CurrentParty, PARTY, clear_finished_party};
use crate::links::Route;
use crate::player::{History, Setting};
use crate::text::Locale;
use crate::ui::{
    InOwnMarket, figure, full_screen, navigation, statistics_panel, use_feedback, use_game,
    use_locale, use_saves,
};
use setup::SetupPage;
use table::PartyTable;
use yew::prelude::*;

pub fn page(route: Route) -> Html {
    full_screen(match route {
        Route::NewParty => html! { <NewParty /> },
        _ => html! { <PartyPage /> },
    })
}

pub fn statistics(locale: Locale, history: &History) -> Html {
    let rounds = history.played(PARTY);
    let tiles = html! {
        <dl class="tiles">
            {figure(locale.played, &rounds.len().to_string())}
            {figure(locale.rounds, &rounds.iter().sum::<i64>().to_string())}
        </dl>
    };
    statistics_panel(locale.party, tiles)
}

#[component]
fn PartyPage() -> Html {
    let locale = use_locale();
    let game = use_game(CurrentParty);
    match &game.state {
        Some(saved) => html! { <PartyTable saved={saved.clone()} play={game.moves_from(saved)} /> },
        None => html! {
            <InOwnMarket setting={Setting::SPREE_MARKET} title={locale.party} page={|market| html! { <SetupPage {market} /> }} />
        },
    }
}

/// Leads on to the set-up, unless a party is under way.
#[component]
fn NewParty() -> Html {
    let (locale, saves, feedback) = (use_locale(), use_saves(), use_feedback());
    use_effect_with((), move |()| {
        if !saves.write(|writer, _| clear_finished_party(writer)) {
            feedback.toast(locale.party_under_way);
        }
        navigation::replace(&Route::Party);
    });
    html! { <div aria-busy="true" /> }
}
