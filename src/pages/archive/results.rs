//! The products that a search finds. They show no price, so the list spoils nothing.

use crate::catalogue::search::{Found, search};
use crate::catalogue::{Catalogue, Category, Need, Price, Product};
use crate::domain::{Market, sort_by_key};
use crate::links::{Browse, Route};
use crate::player::Setting;
use crate::ui::{
    Sprite, message, signpost, use_catalogues, use_is_painted, use_locale, use_preferences,
    when_loaded,
};
use yew::prelude::*;

/// Little more than a screenful, since each keystroke draws them all.
const PAGE: usize = 12;

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub browse: Browse,
    pub on_change: Callback<Browse>,
}

#[component]
pub fn Results(ResultsProps { browse, on_change }: &ResultsProps) -> Html {
    let locale = use_locale();
    let own = use_preferences().market(Setting::BACK_THEN_MARKET);
    let mut markets = browse
        .market
        .map_or(Market::ALL.to_vec(), |market| vec![market]);
    sort_by_key(&mut markets, |&market| Some(market) != own);
    let catalogues = use_catalogues(&markets, Need::Everything);
    let among = use_memo(
        (catalogues.clone().ready(), browse.category),
        |(catalogues, category)| on_show(catalogues.as_deref().unwrap_or_default(), *category),
    );

    when_loaded(catalogues, |_| {
        let matches = search(&among, &browse.query, locale.language);
        let count = if matches.forgiven {
            locale.near_matches
        } else {
            locale.matches
        };
        let shown = PAGE * (browse.more + 1);
        let more = Browse {
            more: browse.more + 1,
            ..browse.clone()
        };
        html! {
            <>
                <p class="muted" role="status">{locale.plural(count, matches.products.len())}</p>
                <ul class="products">
                    // Keyed by place: a keystroke rewrites the rows, which is quicker than new ones.
                    for (place, &(catalogue, product)) in matches.products.iter().take(shown).enumerate() {
                        <Row key={place} market={catalogue.market} {product} />
                    }
                </ul>
                if matches.products.len() > shown {
                    <button class="button" onclick={on_change.reform(move |_| more.clone())}>{locale.show_more}</button>
                }
                if matches.products.is_empty() {
                    {message("🔎", locale.no_match_title, locale.no_match_text, html! { <button class="button" onclick={on_change.reform(|_| Browse::default())}>{locale.clear_search}</button> })}
                }
            </>
        }
    })
}

fn on_show(catalogues: &[&'static Catalogue], category: Option<Category>) -> Vec<Found<'static>> {
    let mut found = Vec::new();
    for &catalogue in catalogues {
        found.extend(
            catalogue
                .histories()
                .into_iter()
                .map(|product| (catalogue, product)),
        );
    }
    found.retain(|(_, product)| category.is_none_or(|category| category == product.category));
    found
}

#[derive(PartialEq, Properties)]
struct RowProps {
    market: Market,
    product: &'static Product,
}

#[component]
fn Row(&RowProps { market, product }: &RowProps) -> Html {
    let locale = use_locale();
    let year = |price: Option<&Price>| price.map_or(0, |price| price.period.year());
    // The word joiner keeps the years on one line.
    let years = format!(
        "{}–\u{2060}{}",
        year(product.prices.first()),
        year(product.latest())
    );
    let text = locale.join(
        &[
            product.quantity.get(locale.language),
            locale.market(market),
            &years,
        ],
        " · ",
    );
    html! {
        <li>
            {signpost(locale, &Route::Product(market, product.id.to_owned()), html! { <LateSprite key={product.id} {product} /> }, product.name.get(locale.language), &text)}
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct LateSpriteProps {
    product: &'static Product,
}

/// An empty plate in its first frame: a dozen pictures take longer to draw than all else that a
/// keystroke changes.
#[component]
fn LateSprite(&LateSpriteProps { product }: &LateSpriteProps) -> Html {
    let is_painted = use_is_painted();
    html! {
        if is_painted {
            <Sprite {product} />
        } else {
            <span class="sprite" data-aisle={product.category.code()} aria-hidden="true" />
        }
    }
}
