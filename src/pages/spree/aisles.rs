//! Where a Spree begins: the whole shelf, or one aisle.

use crate::catalogue::packed::Need;
use crate::catalogue::{Catalogue, Category, Tag};
use crate::components::header::Header;
use crate::components::links::PageLink;
use crate::components::market_picker::MarketPicker;
use crate::components::message::when_loaded;
use crate::components::shop_window::ShopWindow;
use crate::game::market::Market;
use crate::hooks::catalogue::use_catalogue;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::{use_saved, use_saves};
use crate::hooks::settings::use_market_setter;
use crate::pages::listing::best_score;
use crate::saves::Setting;
use crate::saves::keys::Counted;
use yew::prelude::*;

/// The callback that deals a new Spree, from one aisle or from all.
#[hook]
pub fn use_dealer() -> Callback<(&'static Catalogue, Option<Category>)> {
    let locale = use_locale();
    let saves = use_saves();
    Callback::from(move |(catalogue, category)| {
        saves.write(|store, now| {
            let name = store.player_name(locale.default_name);
            store.deal_spree(catalogue, category, &name, now.seed, now.today.day);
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
    let on_pick = use_market_setter(Setting::Basket);
    let deal = use_dealer();
    // Their links may be long gone.
    let unfinished = use_saved((), |store, ()| store.unfinished_links());
    let best = use_saved((), |store, ()| store.top_score(Counted::Spree));

    let choices = |catalogue: &'static Catalogue| {
        let start = |category| deal.reform(move |_| (catalogue, category));
        let aisles = catalogue.large_categories();
        html! {
            <div class="entrance">
                <div class="message">
                    <ShopWindow stock={catalogue.tagged(Tag::Daily).collect::<Vec<_>>()} tag={|_| "?".to_owned()} />
                    <h2>{locale.spree_title}</h2>
                    <p>{locale.spree_rules}</p>
                    if let Some(best) = best_score(locale, *best) {
                        <p class="shelf-best">{best}</p>
                    }
                    <button class="button primary" onclick={start(None)}>{locale.whole_shelf}</button>
                    if let Some(link) = unfinished.first() {
                        <PageLink class="button" to={link.clone()}>{locale.finish_challenge}</PageLink>
                    }
                </div>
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
                <MarketPicker offered={Setting::Basket.markets()} current={market} {on_pick} />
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
