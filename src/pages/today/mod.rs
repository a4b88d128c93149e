//! A returning player's home. All but its last panel is drawn from the saves, with no catalogue.

mod puzzles;
mod shelf;

use super::achievements;
use crate::catalogue::Need;
use crate::player::{GameSaves, History, Setting};
use crate::text::fill;
use crate::ui::{
    DidYouKnow, GamesProps, Header, InstallTool, ThemeTool, use_catalogue_of, use_games,
    use_history, use_is_painted, use_locale, use_now, use_preferences, use_saves,
};
use puzzles::PuzzleCard;
use shelf::{GameShelf, Unfinished};
use std::rc::Rc;
use yew::platform::spawn_local;
use yew::prelude::*;

#[component]
pub fn Today(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let history = use_history_when_read(games);
    let puzzles = use_games()
        .iter()
        .zip(games)
        .filter_map(|(game, &saves)| Some((game.puzzle?, saves)));
    html! {
        <>
            <div class="today">
                <Greeting />
                <ul class="puzzles" aria-label={locale.todays_puzzles}>
                    for (info, saves) in puzzles {
                        <PuzzleCard {info} {saves} history={history.clone()} />
                    }
                </ul>
                <Unfinished {games} />
                <GameShelf {games} {history} />
            </div>
            {achievements::shortcuts(locale)}
            <FactOfTheDay />
        </>
    }
}

/// `None` at first: years of saves take longer to read than a page may take to show.
#[hook]
fn use_history_when_read(games: &'static [GameSaves]) -> Option<Rc<History>> {
    let saves = use_saves();
    let is_read = use_state_eq(|| saves.has_read_ahead(games));
    let setter = is_read.setter();
    let is_painted = use_is_painted();
    use_effect_with(is_painted, move |&is_painted| {
        if is_painted {
            spawn_local(async move {
                saves.read_ahead(games).await;
                setter.set(true);
            });
        }
    });
    let history = use_history(if *is_read { games } else { &[] });
    is_read.then_some(history)
}

#[component]
fn Greeting() -> Html {
    let locale = use_locale();
    let now = use_now();
    let greeting = match now.hour {
        4..12 => locale.good_morning,
        12..18 => locale.good_afternoon,
        _ => locale.good_evening,
    };
    let restocks = fill(
        locale.shop_restocks,
        &[&locale.duration(now.minutes_to_midnight)],
    );
    html! {
        <div class="shop-front">
            <div class="awning" />
            <Header title={locale.today} subtitle={format!("{greeting} {}", locale.day(now.today.day))}>
                <InstallTool />
                <ThemeTool />
            </Header>
            <p class="restocks muted">{restocks}</p>
        </div>
    }
}

/// Below the first screen, so its catalogue is asked for only once the puzzles show.
#[component]
fn FactOfTheDay() -> Html {
    let is_painted = use_is_painted();
    let market = use_preferences().market(Setting::BACK_THEN_MARKET);
    let market = market.filter(|_| is_painted);
    let catalogue = use_catalogue_of(market, Need::Histories).ready();
    html! {
        if let Some(catalogue) = catalogue {
            <DidYouKnow {catalogue} />
        }
    }
}
