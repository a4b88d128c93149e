//! Classic: ten fixed products, ready for a guess at once.

use super::duel::challenge_button;
use super::listing::{Listing, Statistics, best_score};
use super::tally::TallyTiles;
use super::ten_rounds::TenRounds;
use crate::catalogue::Deck;
use crate::components::header::Header;
use crate::components::install::InstallTool;
use crate::components::toggles::{MuteTool, ThemeTool};
use crate::game::classic;
use crate::hooks::game::use_game;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::{Saves, use_saved, use_saves};
use crate::route::Route;
use crate::saves::keys::Counted;
use crate::saves::{RunPlace, SavedGame};
use yew::prelude::*;

pub const LISTING: Listing = Listing {
    name: |words| words.classic,
    tagline: |words| words.classic_tagline,
    rules: |words| words.classic_how,
    emoji: "🎧",
    tab: None,
    home: Route::Classic,
    owns: |route| *route == Route::Classic,
    puzzle: None,
    is_suggested: false,
    best: |store, locale, _| best_score(locale, store.top_score(Counted::Classic)),
    unfinished: |store, _| store.unfinished_classic(),
};

pub const STATISTICS: Statistics = |locale, history| {
    html! {
        <div class="panel">
            <h3>{locale.classic}</h3>
            <TallyTiles label={locale.played} tally={history.classic} />
        </div>
    }
};

/// Goes on from the round that a newcomer already sees, unless another tab has dealt meanwhile.
pub fn deal_first_game(saves: &Saves, product: &str) {
    saves.write(|store, now| {
        if RunPlace::Classic.load(store).is_none() {
            let seed = classic::seed_opening_with(product, now.seed);
            store.deal_classic("", seed, now.today.day);
        }
    });
}

#[component]
pub fn Classic() -> Html {
    let locale = use_locale();
    let game = use_game(RunPlace::Classic);
    let is_newcomer = !*use_saved((), |store, ()| store.has_finished(Counted::Classic));
    let deal: Callback<()> = use_saves().on(move |store, now| {
        store.deal_classic(
            &store.player_name(locale.default_name),
            now.seed,
            now.today.day,
        );
    });
    let deal_first = deal.clone();
    use_effect_with(game.state.is_none(), move |&is_missing| {
        if is_missing {
            deal_first.emit(());
        }
    });
    html! {
        <>
            <Header title={locale.app_name} subtitle={locale.classic_subtitle}>
                <InstallTool />
                <MuteTool />
                <ThemeTool />
            </Header>
            if let Some(run) = &game.state {
                <TenRounds
                    place={RunPlace::Classic}
                    deck={Deck::Classic}
                    run={run.clone()}
                    play={game.moves_from(run)}
                    tip={is_newcomer.then_some(locale.classic_tip)}
                    on_play_again={deal}
                >
                    {challenge_button(run)}
                </TenRounds>
            }
        </>
    }
}
