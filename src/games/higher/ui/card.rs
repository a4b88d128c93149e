//! One of the two cards: a product, its date, and a tag with its price or a question mark.

use crate::catalogue::picture::Sheet;
use crate::catalogue::{Excerpt, Product, WorldPrice};
use crate::domain::Question;
use crate::games::higher::deal::cards::Cards;
use crate::games::higher::text::local_price;
use crate::text::Locale;
use crate::ui::{
    CountUp, isolated, use_drawing, use_file, use_locale, use_picture, use_preferences,
};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum PriceTag {
    Hidden,
    Counting,
    Shown,
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub cards: Cards,
    pub card: Question,
    /// The name of its region.
    pub label: &'static str,
    pub tag: PriceTag,
    pub class: Classes,
}

#[component]
pub fn Card(props: &CardProps) -> Html {
    let (cards, card, tag) = (props.cards, &props.card, props.tag);
    let locale = use_locale();
    let own_currency = use_preferences().currency();
    let (on_shelf, abroad) = match cards {
        Cards::Shelf(catalogue) => (Some(catalogue).zip(catalogue.product(&card.product)), None),
        Cards::World(world) => (None, world.price(card)),
    };
    let picture = use_picture(cards.picture(card));
    let name = on_shelf.map_or("", |(_, product)| product.name_on_pack());
    let picture = use_drawing(picture, name);
    let flags = abroad.map(|_| "world/flags".to_owned());
    let flags = use_file(flags, Sheet::from_text).ready();
    let flag = abroad.and_then(|price| flags?.get(&price.country.flag()));
    // The markup is the build's own, never a player's.
    let draw = |markup: &'static str| Html::from_html_unchecked(markup.into());

    let (aisle, description) = match (on_shelf, abroad) {
        (Some((catalogue, product)), _) => (
            Some(product.category),
            shelf_description(locale, catalogue, product, card),
        ),
        (_, Some(price)) => (Some(price.thing.aisle), world_description(locale, price)),
        (None, None) => (None, html! { <h2>{&card.product}</h2> }),
    };
    let price = cards.money(card, own_currency);
    let local = abroad.filter(|local| local.currency != price.currency.code());
    html! {
        <section class={classes!("higher-card", props.class.clone())} aria-label={props.label}>
            <div class="picture" data-aisle={aisle.map(|aisle| aisle.code())} aria-hidden="true">
                <span class="sprite">{picture}</span>
                <span class="higher-flag">{flag.map(draw)}</span>
            </div>
            <div class="higher-label">
                {description}
                <p class="higher-price">
                    if tag == PriceTag::Hidden {
                        <span class="higher-tag hidden-price" role="img" aria-label={locale.higher_unknown}>{"?"}</span>
                    } else {
                        <span class="higher-tag"><CountUp {price} counts_up={tag == PriceTag::Counting} /></span>
                        if let Some(local) = local {
                            {" "}<span class="higher-local">{local_price(locale, local)}</span>
                        }
                    }
                </p>
            </div>
        </section>
    }
}

fn shelf_description(
    locale: Locale,
    catalogue: &Excerpt,
    product: &Product,
    card: &Question,
) -> Html {
    let price = product.price_near(card.period);
    let shop = price.and_then(|price| catalogue.label(price.source));
    html! {
        <>
            <h2>{isolated(locale, product.name.get(locale.language))}</h2>
            <p class="quantity">{isolated(locale, &locale.quantity(product, price))}</p>
            <p class="higher-origin">
                <span class="date">{locale.period(card.period)}</span>
                if let Some(shop) = shop {
                    {" "}<span class="shop">{shop.get(locale.language)}</span>
                }
            </p>
        </>
    }
}

fn world_description(locale: Locale, price: &WorldPrice) -> Html {
    let thing = &price.thing;
    html! {
        <>
            <h2>{price.country.name.get(locale.language)}</h2>
            <p class="quantity">
                {isolated(locale, thing.name.get(locale.language))}{" · "}{isolated(locale, thing.quantity.get(locale.language))}
            </p>
            <p class="higher-origin">
                <span class="date">{locale.period(price.question.period)}</span>
                if price.country.prices_leave_out_tax {
                    {" "}<span class="higher-tax">{locale.world_before_tax}</span>
                }
            </p>
        </>
    }
}
