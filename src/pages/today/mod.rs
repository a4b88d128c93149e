//! A returning player's home: the day's two puzzles, the streak, and whatever is unfinished.

mod puzzles;
mod unfinished;
mod week;

use crate::catalogue::Need;
use crate::player::Setting;
use crate::text::fill;
use crate::ui::{
    DidYouKnow, GamesProps, Header, InstallTool, Milestone, ThemeTool, use_catalogue_of,
    use_is_painted, use_locale, use_now, use_preferences, use_puzzles,
};
use puzzles::PuzzleCard;
use unfinished::Unfinished;
use week::Week;
use yew::prelude::*;

#[component]
pub fn Today(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let puzzles = use_puzzles();
    html! {
        <>
            <div class="today">
                <Greeting />
                <Milestone />
                <ul class="puzzles" aria-label={locale.todays_puzzles}>
                    for info in puzzles {
                        <PuzzleCard {info} />
                    }
                </ul>
                <Week />
                <Unfinished {games} />
            </div>
            <FactOfTheDay />
        </>
    }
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
