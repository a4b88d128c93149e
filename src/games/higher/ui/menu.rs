//! The decks, each with its best run.

use crate::domain::Market;
use crate::games::higher::link::route_of;
use crate::games::higher::rules::HigherDeck;
use crate::games::higher::save::{HigherPlace, best_of};
use crate::games::higher::text::deck_name;
use crate::player::Setting;
use crate::store::{Record, SavedGame, Stage};
use crate::text::fill;
use crate::ui::{
    Header, emoji, flag, page_link, signpost_content, use_locale, use_preferences, use_saved,
};
use yew::prelude::*;

#[component]
pub fn HigherMenu() -> Html {
    let locale = use_locale();
    let home = use_preferences().market(Setting::SPREE_MARKET);
    let progress = use_saved((), |store, ()| {
        let progress = |deck| {
            let run = HigherPlace::Own(deck)
                .load(store)
                .filter(|run| run.stage() == Stage::UnderWay);
            (deck, run.map(|run| run.game.score()), best_of(store, deck))
        };
        HigherDeck::all().map(progress).collect::<Vec<_>>()
    });

    let signpost = |deck: HigherDeck, is_main: bool| {
        let text = match progress.iter().find(|(other, ..)| *other == deck) {
            Some((_, Some(run), _)) => fill(locale.higher_under_way, &[&run.to_string()]),
            Some((_, _, best @ 1..)) => fill(locale.higher_best_run, &[&best.to_string()]),
            _ if deck == HigherDeck::World => locale.world_pitch.to_owned(),
            _ => locale.higher_not_played.to_owned(),
        };
        let picture = deck.market().map_or_else(|| emoji("🌍"), flag);
        let class = if is_main { "signpost main" } else { "signpost" };
        page_link(
            class,
            &route_of(deck),
            signpost_content(locale, picture, deck_name(locale, deck), &text),
        )
    };
    let others = Market::SHELVES.into_iter().filter(|&it| Some(it) != home);
    html! {
        <>
            <Header title={locale.higher_or_lower} subtitle={locale.higher_pitch} />
            {home.map(|home| signpost(HigherDeck::Shelf(home), true))}
            {signpost(HigherDeck::World, home.is_none())}
            <h2>{locale.higher_other_shelves}</h2>
            for market in others {
                {signpost(HigherDeck::Shelf(market), false)}
            }
        </>
    }
}
