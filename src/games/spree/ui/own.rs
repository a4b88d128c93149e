//! The player's own Spree.

use super::aisles::{Aisles, use_dealer};
use crate::catalogue::{Deck, LazyCatalogue, Need};
use crate::games::spree::save::OWN;
use crate::links::Route;
use crate::player::{Run, RunPlace, Setting, Shelf};
use crate::store::SavedGame;
use crate::ui::{
    Header, InOwnMarket, MuteTool, Play, TenRounds, quit_tool, use_catalogue_to_resume, use_game,
    use_locale, use_saves, when_loaded,
};
use yew::prelude::*;

#[component]
pub fn Spree() -> Html {
    let locale = use_locale();
    let game = use_game(OWN);
    match game.state.as_ref().and_then(|run| Some((run, run.shelf?))) {
        Some((run, shelf)) => {
            html! { <OwnSpree run={run.clone()} {shelf} play={game.moves_from(run)} /> }
        }
        None => html! {
            <InOwnMarket setting={Setting::SPREE_MARKET} title={locale.spree} page={|market| html! { <Aisles {market} /> }} />
        },
    }
}

#[derive(PartialEq, Properties)]
struct OwnSpreeProps {
    run: Run,
    shelf: Shelf,
    play: Play<RunPlace>,
}

#[component]
fn OwnSpree(OwnSpreeProps { run, shelf, play }: &OwnSpreeProps) -> Html {
    let locale = use_locale();
    let &Shelf {
        market, category, ..
    } = shelf;
    let asked = run.rounds.being_asked();
    let lazy = use_catalogue_to_resume(market, Need::Dealing, |_| Some(asked.clone()));
    let deal = use_dealer(lazy.ready().map(|lazy| lazy.excerpt));
    let on_play_again = Callback::from(move |()| {
        if let Some(catalogue) = lazy.ready().and_then(LazyCatalogue::whole) {
            deal.emit((catalogue, category));
        }
    });
    let leave = use_saves().on(|writer, _| writer.move_on(&OWN.key(), None));
    let subtitle = category.map_or(locale.market(market), |aisle| locale.category(aisle));
    html! {
        <>
            <Header title={locale.spree} {subtitle}>
                if !run.rounds.is_all_answered() {
                    {quit_tool(locale, leave.clone())}
                }
                <MuteTool />
            </Header>
            {when_loaded(lazy.read(|lazy| lazy.enough_for(&asked)), |catalogue| html! {
                <TenRounds place={OWN} deck={Deck::Shelf(catalogue)} run={run.clone()} {play} game={Route::Spree} {on_play_again}>
                    <button class="button" onclick={&leave}>{locale.change_shelf}</button>
                </TenRounds>
            })}
        </>
    }
}
