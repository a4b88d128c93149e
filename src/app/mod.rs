//! Starts the app: the contexts, the router and the frame around every page.

mod frame;
mod games;
mod notices;
mod overlays;
mod parts;
mod presses;
mod routes;
mod tabs;

use crate::browser::{address, clock, fetch, focus, guard, keyboard, page, shell, touch};
use crate::hooks::clock::ClockProvider;
use crate::hooks::feedback::Feedback;
use crate::hooks::files::Files;
use crate::hooks::locale::{self, LocaleProvider};
use crate::hooks::navigation::AddressRouter;
use crate::hooks::saves::Saves;
use crate::hooks::settings::{Preferences, SettingsProvider};
use crate::pages::classic;
use crate::pages::listing::Listing;
use crate::route::{MarketFrom, Route};
use crate::saves::Store;
use frame::Frame;
use games::GAMES;
use yew::prelude::*;

pub fn start() {
    yew::set_custom_panic_hook(Box::new(shell::report_panic));
    yew::platform::spawn_local(async {
        if mount().await.is_none() {
            shell::report_load_failure();
        }
    });
}

async fn mount() -> Option<()> {
    let root = page::root()?;
    let saves = Saves::open();
    let preferences = Preferences::new(saves.read(Store::settings).into());
    let files = Files::open();
    locale::load_first(preferences.language()).await?;
    preferences.appearance.apply();

    if address::is_home_screen_launch() {
        launch(&saves);
    }
    // With its code and its files here, a page is drawn once and not first as a spinner.
    let route = address::route();
    let arrivals = fetch::ahead(files_of(&route, &preferences).unwrap_or_default());
    routes::part_of(&route).load_first(&files).await;
    arrivals.await.ok();
    if let Some(product) = shell::first_product() {
        classic::deal_first_game(&saves, &product);
    }
    // A damaged board is then reported now, and not when a score is about to be saved.
    saves.write(|store, _| store.board(None));

    focus::rescue_within(&root);
    guard::listen();
    keyboard::listen();
    touch::listen();
    presses::draw_at_once();
    let props = AppProps {
        saves,
        files,
        feedback: Feedback::default(),
    };
    yew::Renderer::<App>::with_root_and_props(root, props).render();
    Some(())
}

fn files_of(route: &Route, preferences: &Preferences) -> Option<Vec<String>> {
    let (market_from, need) = route.need()?;
    let market = match market_from {
        MarketFrom::Address(market) => market,
        MarketFrom::Setting(setting) => preferences.market(setting)?,
    };
    Some(need.files(market))
}

fn launch(saves: &Saves) {
    let today = clock::now().today.day;
    saves.read(|store| {
        let of_each_game = GAMES.iter().map(|game| (game.unfinished)(store, today));
        let unfinished: Vec<Route> = of_each_game.flatten().collect();
        let route = store.launch_route(today, &unfinished);
        address::launch(&route, unfinished.contains(&route));
    });
}

#[derive(PartialEq, Properties)]
struct AppProps {
    saves: Saves,
    files: Files,
    feedback: Feedback,
}

#[component]
fn App(
    AppProps {
        saves,
        files,
        feedback,
    }: &AppProps,
) -> Html {
    // The root's effect runs after all others.
    use_effect_with((), |()| shell::report_start());
    html! {
        <ContextProvider<Saves> context={saves.clone()}>
        <ContextProvider<Files> context={files.clone()}>
        <ContextProvider<Feedback> context={feedback.clone()}>
        <ContextProvider<&'static [Listing]> context={GAMES}>
            <ClockProvider>
            <SettingsProvider>
            <LocaleProvider>
                <AddressRouter><Frame /></AddressRouter>
            </LocaleProvider>
            </SettingsProvider>
            </ClockProvider>
        </ContextProvider<&'static [Listing]>>
        </ContextProvider<Feedback>>
        </ContextProvider<Files>>
        </ContextProvider<Saves>>
    }
}
