//! A game of Which Year, from its deal to its ending.

use super::round::YearRound;
use crate::browser::address;
use crate::catalogue::{Catalogue, Excerpt, LazyCatalogue, Need, SpoilerFilter};
use crate::domain::{Best, Day, Market};
use crate::games::year::rules::{BEST_SCORE, Game, Phase};
use crate::games::year::save::{YEAR, YearIn, deal, replace_spoiled_questions};
use crate::links::Route;
use crate::player::{History, Setting, finished};
use crate::store::{SavedGame, Writer};
use crate::text::Locale;
use crate::ui::{
    Ending, Header, LoadFailed, MarketPicker, MuteTool, Share, dated_entry, navigation,
    total_entry, use_catalogue_to_resume, use_deal_when, use_game, use_locale, use_market_setter,
    use_saved, use_saves, use_spoilers, use_today, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct WhichYearProps {
    pub market: Market,
}

#[component]
pub fn WhichYear(&WhichYearProps { market }: &WhichYearProps) -> Html {
    let locale = use_locale();
    let lazy = use_catalogue_to_resume(market, Need::Histories, |store| {
        Some(YearIn(market).load(store)?.questions().to_vec())
    });
    let on_pick = use_market_setter(Setting::BACK_THEN_MARKET).reform(move |market| {
        navigation::open(&Route::Year(Some(market)));
        market
    });
    html! {
        <>
            <Header title={locale.which_year} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::BACK_THEN_MARKET.markets()} current={market} {on_pick} />
                <MuteTool />
            </Header>
            {when_loaded(lazy, |lazy| html! { <YearGame key={market.code()} {lazy} /> })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct YearGameProps {
    lazy: LazyCatalogue,
}

#[component]
fn YearGame(&YearGameProps { lazy }: &YearGameProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let saved = use_game(YearIn(lazy.excerpt.market));
    let spoilers = use_spoilers(Some(lazy.excerpt));
    let catalogue = lazy.enough_for(saved.state.as_ref().map_or(&[], Game::questions));
    // A game that was left overnight may be at a product of today's puzzles.
    let game = saved.state.clone().filter(|game| {
        let current = game.questions().get(game.index());
        catalogue.is_some_and(|catalogue| current.is_none_or(|it| spoilers.may_show(catalogue, it)))
    });
    let score = game
        .as_ref()
        .filter(|game| game.phase() == Phase::Over)
        .map(Game::score);
    let today = use_today();
    let best = *use_saved((score, today), |store, &(score, today)| {
        score.map(|score| {
            History::read(store, &[finished::key_family(YEAR)], today)
                .best_beside(YEAR, None, score)
        })
    });
    let dealing = |deal: fn(&Writer, &Catalogue, &SpoilerFilter, u32, Day)| {
        let spoilers = spoilers.clone();
        saves.on(move |writer, now| {
            if let Some(whole) = lazy.whole() {
                deal(writer, whole, &spoilers, now.seed, now.today.day);
            }
        })
    };
    use_deal_when(game.is_none(), dealing(replace_spoiled_questions));

    match (catalogue, game) {
        (None, _) => html! { <LoadFailed /> },
        (_, None) => Html::default(),
        (Some(catalogue), Some(game)) if score.is_some() => {
            ending(locale, catalogue, &game, best, dealing(deal))
        }
        (Some(catalogue), Some(game)) => {
            html! { <YearRound {catalogue} play={saved.moves_from(&game)} {game} /> }
        }
    }
}

fn ending(
    locale: Locale,
    catalogue: &'static Excerpt,
    game: &Game,
    best: Option<Best>,
    play_again: Callback<()>,
) -> Html {
    let tally = format!("{}/{BEST_SCORE}", game.score());
    let headline = format!("{} {} {tally}", locale.which_year, catalogue.market.flag());
    let link = address::link_to(&Route::Year(Some(catalogue.market)));
    let actions = html! {
        <div class="buttons">
            <button class="button primary" onclick={play_again.reform(drop)}>{locale.play_again}</button>
            <Share text={locale.result_message(&headline, &game.squares(), &link)} />
        </div>
    };
    let (title, remark) = (
        locale.of_group("year_title", game.grade().code()),
        (game.grade(), game.id as usize),
    );
    html! {
        <Ending step={game.id.to_string()} {title} {best} {remark} {actions}>
            <>{for game.answers().map(|it| dated_entry(locale, catalogue, it.question, it.points()))}</>
            {total_entry(locale.total, &tally)}
            <span class="squares" aria-hidden="true">{game.squares()}</span>
        </Ending>
    }
}
