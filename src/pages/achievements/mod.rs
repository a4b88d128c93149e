//! What grows as the player plays, and what brings them back.

mod album;
mod badges;
mod meter;
mod routine;
mod weeks;

pub use album::AlbumPage;
pub use badges::BadgesPage;
pub use routine::{RoutinePage, WeekendsOff};
pub use weeks::accuracy_panel;

use crate::links::Route;
use crate::text::Locale;
use crate::ui::{Glyph, icon, page_link, signpost};
use yew::prelude::*;

/// The ways to these pages.
pub fn signposts(locale: Locale) -> Html {
    html! {
        <>
            {signpost(locale, &Route::Badges, icon(Glyph::ROSETTE), locale.badges, locale.badges_text)}
            {signpost(locale, &Route::Album(None), icon(Glyph::ALBUM), locale.album, locale.album_text)}
            {signpost(locale, &Route::Routine, icon(Glyph::BELL), locale.routine, locale.routine_text)}
        </>
    }
}

/// For a page with room for only one row.
pub fn shortcuts(locale: Locale) -> Html {
    html! {
        <div class="buttons">
            {page_link("button", &Route::Badges, html! { <>{icon(Glyph::ROSETTE)}{locale.badges}</> })}
            {page_link("button", &Route::Album(None), html! { <>{icon(Glyph::ALBUM)}{locale.album}</> })}
        </div>
    }
}
