//! A returning player's home. All but its last panel is drawn from the saves, with no catalogue.

mod puzzles;
mod shelf;

use super::did_you_know::DidYouKnow;
use super::growth;
use super::listing::use_games;
use crate::catalogue::packed::Need;
use crate::components::header::Header;
use crate::components::install::InstallTool;
use crate::components::toggles::ThemeTool;
use crate::hooks::catalogue::use_catalogue_of;
use crate::hooks::clock::use_now;
use crate::hooks::locale::use_locale;
use crate::hooks::reveal::use_is_painted;
use crate::hooks::saves::use_history_is_read;
use crate::hooks::settings::use_preferences;
use crate::saves::Setting;
use crate::text::fill;
use puzzles::PuzzleCard;
use shelf::{Shelf, Unfinished};
use yew::prelude::*;

#[component]
pub fn Today() -> Html {
    let locale = use_locale();
    let has_history = use_history_is_read();
    let puzzles = use_games().iter().filter_map(|game| game.puzzle);
    html! {
        <>
            <div class="today">
                <ShopFront />
                <ul class="puzzles" aria-label={locale.todays_puzzles}>
                    for puzzle in puzzles {
                        <PuzzleCard key={format!("{puzzle:?}")} {puzzle} {has_history} />
                    }
                </ul>
                <Unfinished />
                <Shelf {has_history} />
            </div>
            {growth::shortcuts(locale)}
            <FactOfTheDay />
        </>
    }
}

#[component]
fn ShopFront() -> Html {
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
    let market = use_preferences().market(Setting::History);
    let market = market.filter(|_| is_painted);
    let catalogue = use_catalogue_of(market, Need::Histories).ready();
    html! {
        if let Some(catalogue) = catalogue {
            <DidYouKnow {catalogue} />
        }
    }
}
