//! The player's own run on a deck.

use super::ending::RunOver;
use super::round::HigherRound;
use super::table::{Table, use_secrets, use_table};
use crate::games::higher::deal::cards::Stock;
use crate::games::higher::link::route_of;
use crate::games::higher::rules::{Game, HigherDeck, Phase};
use crate::games::higher::save::HigherPlace;
use crate::games::higher::text::deck_name;
use crate::links::Route;
use crate::ui::{
    Glyph, Header, LoadFailed, MuteTool, navigation, tool, use_deal_when, use_game, use_locale,
    use_saves, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HigherProps {
    pub deck: HigherDeck,
}

#[component]
pub fn Higher(&HigherProps { deck }: &HigherProps) -> Html {
    let locale = use_locale();
    let table = use_table(deck);
    let to_menu = Callback::from(move |_| navigation::open(&Route::Higher(None)));
    html! {
        <>
            <Header title={locale.higher_or_lower} subtitle={deck_name(locale, deck)}>
                <MuteTool />
                {tool(Glyph::CART, locale.change_shelf, to_menu)}
            </Header>
            {when_loaded(table, |table| html! { <OwnRun {table} /> })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OwnRunProps {
    table: Table,
}

#[component]
fn OwnRun(OwnRunProps { table }: &OwnRunProps) -> Html {
    let deck = table.cards.deck();
    let game = use_game(HigherPlace::Own(deck));
    let (secrets, dealt_from) = (use_secrets(table), table.clone());
    let start: Callback<()> = use_saves().on(move |writer, now| {
        let season = dealt_from.stock().map_or(0, Stock::newest_season);
        let dealer = dealt_from.dealer(season, &secrets, now.today.day);
        let first = dealer.and_then(|dealer| dealer.next(now.seed, &[]));
        if let Some(game) = Game::new(first.into_iter().collect()) {
            HigherPlace::Own(deck).start(writer, season, game, now.seed, now.today.day);
        }
    });
    use_deal_when(game.state.is_none(), start.clone());

    let Some(run) = &game.state else {
        return Html::default();
    };
    let Some(table) = table.enough_for(&run.game.cards_in_play()) else {
        return html! { <LoadFailed /> };
    };
    html! {
        if run.game.phase() == Phase::Over {
            <RunOver {table} run={run.clone()} on_play_again={start} />
        } else {
            <HigherRound {table} run={run.clone()} play={game.moves_from(run)} game={route_of(deck)} />
        }
    }
}
