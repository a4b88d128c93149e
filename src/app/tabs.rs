//! The tabs, and the line above them.

use super::games::GAMES;
use crate::browser::shell;
use crate::browser::shell::Offline;
use crate::links::Route;
use crate::player::launch::has_played;
use crate::player::{GameInfo, GameTab, PuzzleInfo, Setting};
use crate::text::Locale;
use crate::ui::{
    Glyph, icon, navigation, on_link, use_is_painted, use_locale, use_preferences, use_saved,
    use_shell, use_today,
};
use yew::prelude::*;

pub fn footer(locale: Locale, route: Route) -> Html {
    let owner = GAMES.iter().find(|game| game.pages.owns(&route));
    let is_under_today = owner.map_or(route == Route::Today, |game| game.tab.is_none());
    let tab_of = |game: &GameInfo| {
        let GameTab { name, icon } = game.tab.as_ref()?;
        Some(tab(
            &game.home,
            Glyph(icon),
            name(&locale),
            owner == Some(game),
            game.puzzle,
        ))
    };
    html! {
        <footer>
            <Readiness {route} is_in_a_game={owner.is_some()} />
            <nav>
                {tab(&Route::Today, Glyph::SHOP, locale.today, is_under_today, None)}
                <>{for GAMES.iter().filter_map(tab_of)}</>
                {tab(&Route::Menu, Glyph::MENU, locale.menu, owner.is_none() && !is_under_today, None)}
            </nav>
        </footer>
    }
}

fn tab(
    to: &Route,
    glyph: Glyph,
    label: &str,
    is_current: bool,
    puzzle: Option<PuzzleInfo>,
) -> Html {
    let onclick = on_link(navigation::open_from_today, to.to_string());
    html! {
        <a href={to.to_string()} aria-current={is_current.then_some("true")} {onclick}>
            {icon(glyph)}
            {label}
            if let Some(info) = puzzle {
                <WaitingDot {info} />
            }
        </a>
    }
}

#[derive(PartialEq, Properties)]
struct WaitingDotProps {
    info: PuzzleInfo,
}

/// It takes this year's puzzles to know, so a returning player's first frame does without it.
#[component]
fn WaitingDot(&WaitingDotProps { info }: &WaitingDotProps) -> Html {
    let locale = use_locale();
    let market = use_preferences().market(Setting::market_of(info.puzzle));
    let asked = (info, market, use_today().day);
    let is_painted = use_is_painted();
    let is_waiting = use_saved(
        (is_painted, asked),
        |store, &(is_painted, (info, market, today))| {
            (is_painted || !has_played(store)) && info.is_waiting(store, market, today)
        },
    );
    html! {
        if *is_waiting {
            <span class="waiting">{locale.waiting_today}</span>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ReadinessProps {
    route: Route,
    is_in_a_game: bool,
}

/// The version, and whether the app works offline. Games go without it once the player has been
/// told, but only from the next page on: a round must not jump under the thumb.
#[component]
fn Readiness(
    ReadinessProps {
        route,
        is_in_a_game,
    }: &ReadinessProps,
) -> Html {
    let locale = use_locale();
    let offline = use_shell().offline;
    let has_told = use_mut_ref(shell::was_installed_before);
    let had_told = *use_memo(route.clone(), |_| *has_told.borrow());
    use_effect_with(offline, move |offline| {
        if matches!(offline, Some(Offline::Ready | Offline::Unavailable)) {
            has_told.replace(true);
        }
    });

    let version = concat!("v", env!("CARGO_PKG_VERSION"));
    let line = match offline {
        Some(Offline::Ready) => format!("{version} · {}", locale.offline_ready),
        Some(Offline::Pending) => format!("{version} · {}", locale.offline_pending),
        Some(Offline::Unavailable) => format!("{version} · {}", locale.offline_unavailable),
        None => version.to_owned(),
    };
    html! {
        if !(had_told && *is_in_a_game) {
            <p class="readiness">{line}</p>
        }
    }
}
