//! Starts the app: its first page, and the contexts around it.

use super::frame::Frame;
use super::games::GAMES;
use super::groups::opens_with;
use super::presses;
use super::routes::chunk_of;
use super::upkeep::{game_to_resume, migrate_old_saves};
use crate::browser::{address, clock, fetch, focus, guard, keyboard, page, shell, touch};
use crate::games::classic::deal::deal_first;
use crate::links::Route;
use crate::player::launch::has_played;
use crate::player::{Games, Settings, boards};
use crate::ui::{
    AddressRouter, ClockProvider, Feedback, Files, LocaleProvider, Preferences, Saves,
    SettingsProvider, load_first_language, use_subscription,
};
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
    let preferences = Preferences::new(saves.read(Settings::read).into());
    let files = Files::open();
    load_first_language(preferences.language()).await?;
    preferences.appearance.apply();

    migrate_old_saves(&saves).await;
    if address::is_home_screen_launch() {
        launch(&saves).await;
    }
    // With its code and its files here, a page is drawn once and not first as a spinner.
    let route = address::route();
    let arrivals = fetch::ahead(files_of(&route, &preferences).unwrap_or_default());
    chunk_of(&route).load_first(&files).await;
    arrivals.await.ok();
    if let Some(product) = shell::first_product() {
        saves.write(|writer, now| deal_first(writer, &product, now.seed));
    }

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
    let (market_from, need) = opens_with(route)?;
    Some(need.files(preferences.market_from(market_from)?))
}

/// Classic until the first guess. After that an unfinished game of today's, else Today.
async fn launch(saves: &Saves) {
    match game_to_resume(saves).await {
        Some(game) => address::launch(&game, true),
        None if saves.read(has_played) => address::launch(&Route::Today, false),
        None => address::launch(&Route::Classic, false),
    }
}

#[derive(PartialEq, Properties)]
struct AppProps {
    saves: Saves,
    files: Files,
    feedback: Feedback,
}

#[component]
fn App(props: &AppProps) -> Html {
    use_subscription(props.saves.clone(), |saves| {
        // A damaged board is then reported now, and not when a score is about to be saved.
        let check_board = saves.on(|writer, _| drop(boards::board(writer, None)));
        clock::after_paint(move || check_board.emit(()))
    });
    // The root's effect runs after all others.
    use_effect_with((), |()| shell::report_start());
    html! {
        <ContextProvider<Saves> context={props.saves.clone()}>
        <ContextProvider<Files> context={props.files.clone()}>
        <ContextProvider<Feedback> context={props.feedback.clone()}>
        <ContextProvider<Games> context={GAMES}>
            <ClockProvider>
            <SettingsProvider>
            <LocaleProvider>
                <AddressRouter><Frame /></AddressRouter>
            </LocaleProvider>
            </SettingsProvider>
            </ClockProvider>
        </ContextProvider<Games>>
        </ContextProvider<Feedback>>
        </ContextProvider<Files>>
        </ContextProvider<Saves>>
    }
}
