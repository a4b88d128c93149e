//! The tabs, and the line above them.

use super::tab::Tab;
use crate::browser::shell;
use crate::browser::shell::Offline;
use crate::links::Route;
use crate::player::launch::has_played;
use crate::player::{PuzzleInfo, Setting};
use crate::text::Locale;
use crate::ui::{
    Glyph, icon, navigation, on_link, use_is_painted, use_locale, use_preferences, use_puzzles,
    use_saved, use_shell, use_today,
};
use yew::prelude::*;

pub fn footer(locale: Locale, route: Route) -> Html {
    let current = Tab::of(&route);
    let tabs = [
        (Tab::Today, Route::Today, Glyph::SHOP, locale.today),
        (Tab::Play, Route::Play, Glyph::TAG, locale.play_tab),
        (Tab::Friends, Route::Friends, Glyph::PEOPLE, locale.friends),
        (Tab::Me, Route::Me, Glyph::PERSON, locale.me),
    ];
    let link = |(tab, to, glyph, label): (Tab, Route, Glyph, &str)| {
        let onclick = on_link(navigation::open_from_today, to.to_string());
        let has_dot = tab == Tab::Today;
        html! {
            <a href={to.to_string()} aria-current={(current == Some(tab)).then_some("true")} aria-describedby={has_dot.then_some("waiting")} {onclick}>
                {icon(glyph)}
                {label}
                if has_dot {
                    <WaitingDot />
                }
            </a>
        }
    };
    html! {
        <footer>
            <Readiness {route} />
            <nav>{for tabs.into_iter().map(link)}</nav>
        </footer>
    }
}

/// It takes this year's puzzles to know, so a returning player's first frame does without it.
#[component]
fn WaitingDot() -> Html {
    let locale = use_locale();
    let inputs = (
        use_is_painted(),
        use_puzzles(),
        use_preferences(),
        use_today().day,
    );
    let is_waiting = use_saved(
        inputs,
        |store, (is_painted, puzzles, preferences, today)| {
            let is_waiting = |info: &PuzzleInfo| {
                info.is_waiting(
                    store,
                    preferences.market(Setting::market_of(info.puzzle)),
                    *today,
                )
            };
            (*is_painted || !has_played(store)) && puzzles.iter().any(is_waiting)
        },
    );
    html! {
        <span id="waiting" class={classes!(is_waiting.then_some("waiting"))} aria-hidden="true" title={is_waiting.then_some(locale.puzzle_waiting)} />
    }
}

#[derive(PartialEq, Properties)]
struct ReadinessProps {
    route: Route,
}

/// The version, and whether the app works offline. Only Me keeps it once the player has been
/// told, but that holds only from the next page on: a round must not jump under the thumb.
#[component]
fn Readiness(ReadinessProps { route }: &ReadinessProps) -> Html {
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
        if !had_told || *route == Route::Me {
            <p class="readiness">{line}</p>
        }
    }
}
