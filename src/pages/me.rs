//! The player in a few figures, and the ways to their records and settings.

use super::game_list::use_history_when_read;
use crate::domain::Market;
use crate::links::Route;
use crate::player::{History, Setting, album, awards};
use crate::ui::{
    GamesProps, Glyph, Header, InstallPanel, ThemeTool, figure, icon, player_name, signpost,
    use_locale, use_played_days, use_preferences, use_saved,
};
use yew::prelude::*;

#[component]
pub fn Me(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let name = use_preferences().settings.get(Setting::NAME).to_owned();
    let streak = use_played_days()
        .as_ref()
        .as_ref()
        .map(|played| played.streak());
    let history = use_history_when_read(games);
    let badges = *use_saved((games, history.clone()), |store, (games, history)| {
        let all = awards::progress(store, games, history.as_ref()?);
        Some(all.iter().filter(|badge| badge.is_earned()).count())
    });
    let count =
        |count: Option<usize>| count.map_or_else(|| "–".to_owned(), |it| locale.number(it as i64));
    let history = history.as_deref();
    let way = |to, glyph, title, text| signpost(locale, &to, icon(glyph), title, text);
    html! {
        <>
            <Header title={locale.me}><ThemeTool /></Header>
            <div class="ticket player-card">
                <h2>{player_name(locale, locale.board_name(name.trim()))}</h2>
                <dl class="tiles">
                    {figure(locale.streak, &count(streak.map(|it| it.current)))}
                    {figure(locale.best_streak, &count(streak.map(|it| it.best)))}
                    {figure(locale.badges, &count(badges))}
                    {figure(locale.album, &count(history.map(collected)))}
                </dl>
            </div>
            <div class="ways">
                {way(Route::Leaderboard, Glyph::BARS, locale.leaderboard, locale.leaderboard_text)}
                {way(Route::Badges, Glyph::ROSETTE, locale.badges, locale.badges_text)}
                {way(Route::Album(None), Glyph::ALBUM, locale.album, locale.album_text)}
                {way(Route::Settings, Glyph::SLIDERS, locale.settings, locale.settings_text)}
                {way(Route::About, Glyph::INFO, locale.about, locale.about_text)}
            </div>
            <InstallPanel />
        </>
    }
}

fn collected(history: &History) -> usize {
    let in_each = Market::ALL.map(|market| album::collected(history, market).len());
    in_each.iter().sum()
}
