//! Party: a price show for two to twelve players or teams.

mod bidding;
mod old_rules;
mod players;
mod podium;
mod products;
mod reveal;
mod rule;
mod setup;
mod stage;
mod standings;
mod turn;

use super::listing::{Listing, Statistics};
use crate::components::figures::Figure;
use crate::components::market_picker::InOwnMarket;
use crate::hooks::game::use_game;
use crate::hooks::locale::use_locale;
use crate::route::Route;
use crate::saves::keys::{self, Counted};
use crate::saves::{PartyTable, Setting, ShowStage};
use crate::text::fill;
use old_rules::Table;
use setup::PartySetup;
use stage::Stage;
use yew::prelude::*;

pub const LISTING: Listing = Listing {
    name: |words| words.party,
    tagline: |words| words.party_tagline,
    rules: |words| words.party_how,
    emoji: "🎉",
    tab: None,
    home: Route::Party,
    owns: |route| *route == Route::Party,
    puzzle: None,
    is_suggested: false,
    best: |store, locale, _| {
        let parties = store.all_years(&keys::finished(Counted::Party)).len();
        (parties > 0).then(|| fill(locale.shelf_parties, &[&parties.to_string()]))
    },
    unfinished: |store, _| store.unfinished_party(),
};

pub const STATISTICS: Statistics = |locale, history| {
    html! {
        <div class="panel">
            <h3>{locale.party}</h3>
            <dl class="tiles">
                <Figure label={locale.played} value={history.parties.to_string()} />
                <Figure label={locale.rounds} value={history.party_rounds.to_string()} />
            </dl>
        </div>
    }
};

#[component]
pub fn PartyPage() -> Html {
    let locale = use_locale();
    let show = use_game(ShowStage);
    let old_party = use_game(PartyTable);
    match (&show.state, &old_party.state) {
        (Some(staged), _) => {
            html! { <Stage staged={staged.clone()} play={show.moves_from(staged)} /> }
        }
        (None, Some(party)) => {
            html! { <Table party={party.clone()} play={old_party.moves_from(party)} /> }
        }
        (None, None) => html! {
            <InOwnMarket setting={Setting::Basket} title={locale.party} page={|market| html! { <PartySetup {market} /> }} />
        },
    }
}
