//! Which Year: a product and a price, and a slider to find their year.

mod card;
mod ending;
mod round;
mod slider;

use super::listing::{Listing, Statistics, best_score};
use super::tally::TallyTiles;
use crate::catalogue::packed::{Excerpt, Need};
use crate::components::header::Header;
use crate::components::market_picker::{InOwnMarket, MarketPicker};
use crate::components::message::{LoadFailed, when_loaded};
use crate::components::toggles::MuteTool;
use crate::game::market::Market;
use crate::game::year::{Game, Phase};
use crate::hooks::catalogue::use_excerpt_to_resume;
use crate::hooks::clock::use_today;
use crate::hooks::game::use_game;
use crate::hooks::locale::use_locale;
use crate::hooks::navigation::use_navigation;
use crate::hooks::saves::{use_saved, use_saves};
use crate::hooks::settings::use_market_setter;
use crate::route::Route;
use crate::saves::{SavedGame, Setting, YearIn};
use ending::Ending;
use round::YearRound;
use yew::prelude::*;

pub const LISTING: Listing = Listing {
    name: |words| words.which_year,
    tagline: |words| words.year_tagline,
    rules: |words| words.year_how,
    emoji: "🕰️",
    tab: None,
    home: Route::Year(None),
    owns: |route| matches!(route, Route::Year(_)),
    puzzle: None,
    is_suggested: true,
    best: |store, locale, _| best_score(locale, store.best_year_score()),
    unfinished: |store, _| store.unfinished_years(),
};

pub const STATISTICS: Statistics = |locale, history| {
    html! {
        <div class="panel">
            <h3>{locale.which_year}</h3>
            <TallyTiles label={locale.played} tally={history.which_year} />
        </div>
    }
};

#[derive(PartialEq, Properties)]
pub struct WhichYearProps {
    /// With none, the player's own, which is Back Then's.
    pub market: Option<Market>,
}

#[component]
pub fn WhichYear(&WhichYearProps { market }: &WhichYearProps) -> Html {
    let locale = use_locale();
    let page = |market| html! { <InMarket {market} /> };
    match market {
        Some(market) => page(market),
        None => {
            html! { <InOwnMarket setting={Setting::History} title={locale.which_year} {page} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct InMarketProps {
    market: Market,
}

#[component]
fn InMarket(&InMarketProps { market }: &InMarketProps) -> Html {
    let locale = use_locale();
    let navigation = use_navigation();
    let excerpt = use_excerpt_to_resume(market, Need::Histories, |store| {
        Some(YearIn(market).load(store)?.questions().to_vec())
    });
    let on_pick = use_market_setter(Setting::History).reform(move |market| {
        navigation.open(&Route::Year(Some(market)));
        market
    });
    html! {
        <>
            <Header title={locale.which_year} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::History.markets()} current={market} {on_pick} />
                <MuteTool />
            </Header>
            {when_loaded(excerpt, |excerpt| html! { <YearGame {market} {excerpt} /> })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct YearGameProps {
    market: Market,
    excerpt: Excerpt,
}

#[component]
fn YearGame(&YearGameProps { market, excerpt }: &YearGameProps) -> Html {
    let saves = use_saves();
    let saved = use_game(YearIn(market));
    let catalogue = excerpt.enough_for(saved.state.as_ref().map_or(&[], Game::questions));
    let today = use_today().day;
    let is_fit = *use_saved((catalogue, today), |store, &(catalogue, today)| {
        catalogue.is_some_and(|catalogue| store.year_is_fit(catalogue, today))
    });
    let make_fit: Callback<()> = saves.on(move |store, now| {
        if let Some(whole) = excerpt.in_full() {
            store.make_year_fit(whole, now.seed, now.today.day);
        }
    });
    use_effect_with((market, is_fit), move |&(_, is_fit)| {
        if !is_fit {
            make_fit.emit(());
        }
    });

    let Some(catalogue) = catalogue else {
        return html! { <LoadFailed /> };
    };
    let Some(game) = saved.state.clone().filter(|_| is_fit) else {
        return Html::default();
    };
    if game.phase() == Phase::Over {
        let on_play_again: Callback<MouseEvent> = saves.on(move |store, now| {
            if let Some(whole) = excerpt.in_full() {
                store.deal_year(whole, now.seed, now.today.day);
            }
        });
        return html! { <Ending {catalogue} {game} {on_play_again} /> };
    }
    let play = saved.moves_from(&game);
    html! { <YearRound {catalogue} {game} {play} /> }
}
