//! Daily's figures.

use crate::domain::{Market, sort_by_key};
use crate::games::daily::rules::Statistics;
use crate::games::daily::save;
use crate::player::Setting;
use crate::text::{Locale, fill};
use crate::ui::{
    entry, figure, statistics_panel, use_locale, use_preferences, use_saved, use_today,
};
use yew::prelude::*;

pub fn shelf_statistics(locale: Locale, statistics: &Statistics) -> Html {
    let &Statistics {
        played,
        wins_in,
        run,
        stars,
        late_played,
        late_won,
    } = statistics;
    // Rounded down, so that only a perfect record reads 100%.
    let win_rate = statistics.won() * 100 / played.max(1);
    let most = wins_in.into_iter().max().unwrap_or(0).max(1);
    html! {
        <>
            <dl class="tiles">
                {figure(locale.played, &played.to_string())}
                {figure(locale.win_rate, &locale.percent(win_rate as i64))}
                {figure(locale.wins_in_a_row, &run.current.to_string())}
                {figure(locale.best_run, &run.best.to_string())}
            </dl>
            if statistics.won() > 0 {
                <h3>{locale.wins_by_guesses}</h3>
                <ul class="bars">
                    for (guesses, wins) in (1_usize..).zip(wins_in) {
                        <li key={guesses}>
                            <span>{locale.plural(locale.guess_count, guesses)}</span>
                            <svg class="mirrored" aria-hidden="true"><rect width={format!("{}%", wins * 100 / most)} height="100%" /></svg>
                            <span class="amount">{wins}</span>
                        </li>
                    }
                </ul>
            }
            if stars > 0 {
                {entry(locale.bonus_stars, &format!("⭐ {stars}"))}
            }
            if late_played > 0 {
                <p class="muted">{fill(locale.late_games, &[&late_played.to_string(), &late_won.to_string()])}</p>
            }
        </>
    }
}

/// The player's own shelf, and each other that has been played.
#[component]
pub fn EveryShelf() -> Html {
    let locale = use_locale();
    let own = use_preferences().market(Setting::DAILY_MARKET);
    let today = use_today();
    let shelves = use_saved((own, today), |store, &(own, today)| {
        let mut shelves = Market::SHELVES
            .map(|market| (market, save::statistics(store, market, today)))
            .to_vec();
        shelves.retain(|(market, statistics)| {
            Some(*market) == own || *statistics != Statistics::default()
        });
        sort_by_key(&mut shelves, |&(market, _)| Some(market) != own);
        shelves
    });
    let panel = |(market, statistics): &(Market, Statistics)| {
        let title = format!("{} · {}", locale.daily, locale.market(*market));
        statistics_panel(&title, shelf_statistics(locale, statistics))
    };
    shelves.iter().map(panel).collect()
}
