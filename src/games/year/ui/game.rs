//! A game of Which Year, from its deal to its ending.

use super::round::YearRound;
use crate::browser::address;
use crate::browser::poster::{Image, ResultPoster};
use crate::catalogue::{Catalogue, Excerpt, LazyCatalogue, Need, Occasion, SpoilerFilter};
use crate::domain::{Best, Day, Market};
use crate::games::year::INFO;
use crate::games::year::rules::{BEST_SCORE, Game, Phase};
use crate::games::year::save::{YEAR, YearIn, deal, replace_spoiled_questions};
use crate::links::Route;
use crate::player::{History, Setting, finished};
use crate::store::{SavedGame, Writer};
use crate::text::Locale;
use crate::ui::{
    Ending, Header, LoadFailed, MainAction, MarketPicker, MuteTool, Offer, Picture, dated_entry,
    entry, navigation, total_entry, use_catalogue_to_resume, use_deal_when, use_game, use_locale,
    use_market_setter, use_saved, use_saves, use_spoilers, use_today, when_loaded,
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
    let title = locale.of_group("year_title", game.grade().code());
    let typical_miss = locale.plural(locale.year_count, game.typical_miss());
    let poster = ResultPoster {
        game: locale.which_year.to_owned(),
        subtitle: locale.market(catalogue.market).to_owned(),
        headline: title.to_owned(),
        marks: vec![game.squares()],
        figures: vec![(locale.typical_miss.to_owned(), typical_miss.clone())],
        stamp: locale.stamp_title(game.grade()),
        score: tally.clone(),
    };
    let squares = game.squares().concat();
    let offer = Offer::new(
        locale.result_message(&headline, std::slice::from_ref(&squares), &link),
        link,
    )
    .with_image(Image::Result(poster), Picture::Game(INFO.picture));
    let main = MainAction::Own(html! {
        <button class="button primary" onclick={play_again.reform(drop)}>{locale.play_again}</button>
    });
    let remark = (Occasion::Result(game.grade()), game.id as usize);
    html! {
        <Ending step={game.id.to_string()} {title} {best} {remark} {main} {offer}>
            <>{for game.answers().map(|it| dated_entry(locale, catalogue, it.question, it.points()))}</>
            {total_entry(locale.total, &tally)}
            {entry(locale.typical_miss, &typical_miss)}
            <span class="squares" aria-hidden="true">{squares}</span>
        </Ending>
    }
}
