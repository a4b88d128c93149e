//! The products that the player has collected in one market, aisle by aisle.

use super::meter::meter;
use crate::catalogue::{Need, Product};
use crate::domain::Market;
use crate::links::Route;
use crate::player::album::{Aisle, Sticker};
use crate::player::{GameSaves, Setting, album};
use crate::text::Locale;
use crate::ui::{
    Header, InOwnMarket, MarketPicker, Sprite, isolated, navigation, page_link, use_catalogue,
    use_history, use_locale, use_spoilers, when_loaded,
};
use std::ops::Deref;
use yew::prelude::*;

/// How many stickers an aisle shows until it is opened.
const AT_FIRST: usize = 6;
/// Empty slots fill the last row, or make one more.
const IN_A_ROW: usize = 3;

#[derive(PartialEq, Properties)]
pub struct AlbumPageProps {
    pub games: &'static [GameSaves],
    /// With none, the player's own.
    pub market: Option<Market>,
}

#[component]
pub fn AlbumPage(&AlbumPageProps { games, market }: &AlbumPageProps) -> Html {
    let locale = use_locale();
    let page = move |market: Market| html! { <Album {games} {market} /> };
    match market {
        Some(market) => page(market),
        None => {
            html! { <InOwnMarket setting={Setting::SPREE_MARKET} title={locale.album} {page} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
struct AlbumProps {
    games: &'static [GameSaves],
    market: Market,
}

#[component]
fn Album(&AlbumProps { games, market }: &AlbumProps) -> Html {
    let locale = use_locale();
    let catalogue = use_catalogue(market, Need::Everything);
    let history = use_history(games);
    let spoilers = use_spoilers(catalogue.ready().map(Deref::deref));
    let on_pick = move |market| navigation::replace(&Route::Album(Some(market)));
    html! {
        <>
            <Header title={locale.album} subtitle={locale.market(market)}>
                <MarketPicker offered={Market::ALL.as_slice()} current={market} {on_pick} />
            </Header>
            {when_loaded(catalogue, |catalogue| content(locale, market, &album::aisles(&history, catalogue, &spoilers)))}
        </>
    }
}

fn content(locale: Locale, market: Market, aisles: &[Aisle]) -> Html {
    let collected: usize = aisles.iter().map(|aisle| aisle.stickers.len()).sum();
    let places: usize = aisles.iter().map(|aisle| aisle.places).sum();
    let (empty, begun): (Vec<&Aisle>, Vec<&Aisle>) =
        aisles.iter().partition(|aisle| aisle.stickers.is_empty());
    html! {
        <>
            <div class="ticket album-total">
                <p class="title">{locale.so_many_of(collected as i64, places as i64)}</p>
                {meter(collected as i64, places as i64)}
                <p class="aside">{locale.album_rule}</p>
            </div>
            if begun.is_empty() {
                {page_link("button primary", &Route::Spree, locale.album_start)}
            }
            <>
                for aisle in begun {
                    <Stickers key={aisle.category.code()} {market} aisle={aisle.clone()} />
                }
            </>
            if !empty.is_empty() {
                <h2>{locale.album_untouched}</h2>
                <>
                    for aisle in empty {
                        <Stickers key={aisle.category.code()} {market} aisle={aisle.clone()} />
                    }
                </>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct StickersProps {
    market: Market,
    aisle: Aisle,
}

#[component]
fn Stickers(&StickersProps { market, ref aisle }: &StickersProps) -> Html {
    let locale = use_locale();
    let is_open = use_state(|| false);
    let count = aisle.stickers.len();
    let at_first = count.min(AT_FIRST);
    let empty_at_first = (IN_A_ROW - at_first % IN_A_ROW).min(aisle.missing.len());
    let (shown, empty) = if *is_open {
        (count, aisle.missing.len())
    } else {
        (at_first, empty_at_first)
    };
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <section class="panel">
            <div class="headline">
                <h2>{locale.category(aisle.category)}</h2>
                <span class="muted">{locale.so_many_of(count as i64, aisle.places as i64)}</span>
            </div>
            <ul class="stickers">
                {for aisle.stickers.iter().take(shown).map(|it| sticker(locale, market, it))}
                {for aisle.missing.iter().take(empty).map(|it| empty_slot(locale, it))}
            </ul>
            if aisle.places > at_first + empty_at_first {
                <button class="button small quiet" aria-expanded={is_open.to_string()} onclick={toggle}>
                    {if *is_open { locale.album_fewer } else { locale.show_more }}
                </button>
            }
        </section>
    }
}

fn sticker(locale: Locale, market: Market, sticker: &Sticker) -> Html {
    let product = sticker.product;
    html! {
        <li key={product.id}>
            <Sprite {product} />
            {isolated(locale, product.name.get(locale.language))}{" "}
            if let Some(question) = &sticker.question {
                <span class="sticker-price">{locale.price(market, question.price)}</span>{" "}
                <span class="muted">{locale.period(question.period)}</span>
            } else {
                <span class="muted">{locale.album_covered}</span>
            }
        </li>
    }
}

/// A product's shadow and its name.
fn empty_slot(locale: Locale, product: &'static Product) -> Html {
    html! {
        <li key={product.id} class="missing">
            <Sprite {product} />
            {isolated(locale, product.name.get(locale.language))}{" "}
            <span class="unseen">{locale.album_missing}</span>
        </li>
    }
}
