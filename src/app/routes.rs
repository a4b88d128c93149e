//! The code that draws each route.

use super::games::{CHUNKS, SAVES, STATISTICS};
use super::groups::{ARCHIVE_PICTURE, ROOM_PICTURE, SLIDESHOW_PICTURE, page_groups};
use crate::links::Route;
use crate::pages::about::About;
use crate::pages::achievements::{AlbumPage, BadgesPage};
use crate::pages::archive::{Archive, ProductPage};
use crate::pages::friends::Friends;
use crate::pages::leaderboard::Leaderboard;
use crate::pages::me::Me;
use crate::pages::not_found::NotFound;
use crate::pages::play::PlayPage;
use crate::pages::settings::SettingsPage;
use crate::pages::today::Today;
use crate::ui::{CodeChunk, Pages, chunk, scrolling};
use yew::prelude::*;

const OTHER_CHUNKS: [CodeChunk<Pages>; 4] = [
    chunk!(today: Pages = |_| scrolling(html! { <Today games={SAVES} /> })),
    chunk!(lists: Pages = list_page),
    chunk!(archive: Pages = archive_page),
    chunk!(me: Pages = me_page),
];

const NOT_FOUND: CodeChunk<Pages> =
    chunk!(not_found in core: Pages = |_| scrolling(html! { <NotFound /> }));

pub fn chunk_of(route: &Route) -> CodeChunk<Pages> {
    let group = page_groups().find(|(_, group)| group.owns(route));
    let mut chunks = CHUNKS.iter().chain(&OTHER_CHUNKS);
    let chunk = group.and_then(|(name, _)| chunks.find(|chunk| chunk.name == name));
    chunk.copied().unwrap_or(NOT_FOUND)
}

fn list_page(route: Route) -> Html {
    scrolling(match route {
        Route::Friends => {
            html! { <Friends games={SAVES} room_picture={ROOM_PICTURE} slideshow_picture={SLIDESHOW_PICTURE} /> }
        }
        _ => html! { <PlayPage games={SAVES} archive_picture={ARCHIVE_PICTURE} /> },
    })
}

fn archive_page(route: Route) -> Html {
    scrolling(match route {
        Route::Product(market, id) => html! { <ProductPage {market} {id} /> },
        Route::Archive(browse) => html! { <Archive {browse} /> },
        _ => Html::default(),
    })
}

fn me_page(route: Route) -> Html {
    scrolling(match route {
        Route::Leaderboard => html! { <Leaderboard games={SAVES} statistics={STATISTICS} /> },
        Route::Badges => html! { <BadgesPage games={SAVES} /> },
        Route::Album(market) => html! { <AlbumPage games={SAVES} {market} /> },
        Route::About => html! { <About /> },
        Route::Settings => html! { <SettingsPage games={SAVES} /> },
        _ => html! { <Me games={SAVES} /> },
    })
}
