//! Where a Spree begins: the whole shelf, or one aisle.

use crate::catalogue::{Catalogue, Category, Excerpt, Need, Tag};
use crate::domain::Market;
use crate::games::spree::save::{deal, unfinished_links};
use crate::player::finished::SPREE;
use crate::player::{History, Setting, boards};
use crate::ui::{
    Header, MarketPicker, ShopWindow, WaitingChallenges, page_link, use_catalogue, use_locale,
    use_market_setter, use_saved, use_saves, use_spoilers, use_today, when_loaded,
};
use std::ops::Deref;
use yew::prelude::*;

/// The callback that deals a new Spree, from one aisle or from all.
#[hook]
pub fn use_dealer(
    shown: Option<&'static Excerpt>,
) -> Callback<(&'static Catalogue, Option<Category>)> {
    let spoilers = use_spoilers(shown);
    let saves = use_saves();
    Callback::from(move |(catalogue, category)| {
        saves.write(|writer, now| {
            deal(
                writer,
                catalogue,
                category,
                &spoilers,
                now.seed,
                now.today.day,
            )
        });
    })
}

#[derive(PartialEq, Properties)]
pub struct AislesProps {
    pub market: Market,
}

#[component]
pub fn Aisles(&AislesProps { market }: &AislesProps) -> Html {
    let locale = use_locale();
    let catalogue = use_catalogue(market, Need::Dealing);
    let on_pick = use_market_setter(Setting::SPREE_MARKET);
    let deal = use_dealer(catalogue.ready().map(Deref::deref));
    // Their links may be long gone.
    let unfinished = use_saved((), |store, ()| unfinished_links(store));
    let today = use_today();
    let best = use_saved((market, today), |store, &(market, today)| {
        History::read(store, &boards::key_families(SPREE), today).best(SPREE, Some(market))
    });

    let choices = |catalogue: &'static Catalogue| {
        let start = |category| deal.reform(move |_| (catalogue, category));
        let aisles = catalogue.large_categories();
        html! {
            <div class="entrance">
                <div class="message">
                    <ShopWindow stock={catalogue.tagged(Tag::Daily).collect::<Vec<_>>()} tag={|_| "?".to_owned()} />
                    <h2>{locale.spree_title}</h2>
                    <p>{locale.spree_rules}</p>
                    if let Some(best) = locale.best_score(*best) {
                        <p class="shelf-best">{best}</p>
                    }
                    <button class="button primary" onclick={start(None)}>{locale.whole_shelf}</button>
                    if let Some(link) = unfinished.first() {
                        {page_link("button", link, locale.finish_challenge)}
                    }
                </div>
                <WaitingChallenges />
                if !aisles.is_empty() {
                    <section class="stack">
                        <h2>{locale.one_aisle}</h2>
                        <div class="aisle-list">
                            for aisle in aisles {
                                <button key={aisle.code()} class="button" data-aisle={aisle.code()} onclick={start(Some(aisle))}>
                                    <span class="emoji" aria-hidden="true">{sign_of(aisle)}</span>
                                    {locale.category(aisle)}
                                </button>
                            }
                        </div>
                    </section>
                }
            </div>
        }
    };
    html! {
        <>
            <Header title={locale.spree} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::SPREE_MARKET.markets()} current={market} {on_pick} />
            </Header>
            {when_loaded(catalogue, choices)}
        </>
    }
}

/// An emoji, so that the list loads no sheet of pictures.
fn sign_of(aisle: Category) -> &'static str {
    match aisle.code() {
        "produce" => "🥕",
        "meat" => "🍗",
        "dairy" => "🧀",
        "bakery" => "🥖",
        "pantry" => "🥫",
        "frozen" => "🍦",
        "snacks" => "🍫",
        "drinks" => "🧃",
        "eating-out" => "🍔",
        "household" => "🧽",
        "home" => "🛋️",
        "tech" => "📱",
        "clothing" => "👕",
        "health" => "🧴",
        "kids" => "🧸",
        "pets" => "🐾",
        "transport" => "🚌",
        "energy" => "💡",
        "leisure" => "🎟️",
        "services" => "✂️",
        "money" => "💰",
        "fees" => "📄",
        _ => "🛒",
    }
}
