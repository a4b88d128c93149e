//! Classic's page.

use super::deal::{PLACE, deal};
use crate::catalogue::Deck;
use crate::links::Route;
use crate::player::finished::CLASSIC;
use crate::player::{History, finished};
use crate::text::Locale;
use crate::ui::{
    Header, InstallTool, MuteTool, TenRounds, ThemeTool, full_screen, statistics_panel,
    tally_tiles, use_deal_when, use_game, use_locale, use_saved, use_saves,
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

#[component]
fn Classic() -> Html {
    let locale = use_locale();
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
                    tip={is_newcomer.then_some(locale.classic_tip)}
                    on_play_again={deal}
                />
            }
        </>
    }
}
