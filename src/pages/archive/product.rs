//! One product's prices, as a chart and as a table.

use super::explorer::Explorer;
use super::price_table::price_table;
use crate::browser::{address, files};
use crate::catalogue::{Catalogue, Need, Price, Product, Series};
use crate::domain::Market;
use crate::games::then::deal::deal_about;
use crate::games::then::link::Ask;
use crate::links::{Browse, Route};
use crate::text::{fill, prices_csv};
use crate::ui::{
    Alternative, Covered, Glyph, Header, Sprite, choice, local_name, message, navigation,
    page_link, text_area, tool, use_catalogue, use_locale, use_saves, use_sharing, use_spoilers,
    when_loaded,
};
use std::ops::Deref;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ProductPageProps {
    pub market: Market,
    pub id: AttrValue,
}

#[component]
pub fn ProductPage(&ProductPageProps { market, ref id }: &ProductPageProps) -> Html {
    let locale = use_locale();
    let catalogue = use_catalogue(market, Need::Everything);
    let product = catalogue
        .ready()
        .and_then(|catalogue| catalogue.product(id));
    let archive = Route::Archive(Browse {
        market: Some(market),
        ..Browse::default()
    });
    let parent = archive.clone();
    let back = Callback::from(move |_| navigation::back(&parent));
    let spoilers = use_spoilers(catalogue.ready().map(Deref::deref));

    let title = product.map_or(locale.archive, |product| product.name.get(locale.language));
    let subtitle = product.map(|product| {
        locale.join(
            &[product.quantity.get(locale.language), locale.market(market)],
            " · ",
        )
    });
    let content = |catalogue| match product {
        Some(product) => html! {
            <>
                {local_name(locale, market, product)}
                <Covered is_spoiler={spoilers.hides(product.id)}>
                    <Prices {catalogue} {product} />
                    <Report {catalogue} {product} />
                </Covered>
            </>
        },
        None => message(
            "🔎",
            locale.no_such_product_title,
            locale.no_such_product_text,
            page_link("button", &archive, locale.archive),
        ),
    };
    html! {
        <>
            <div class="pictured">
                {tool(Glyph::EARLIER, locale.back, back)}
                <Header {title} subtitle={subtitle.unwrap_or_default()} />
                if let Some(product) = product {
                    <Sprite {product} />
                }
            </div>
            {when_loaded(catalogue, content)}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct ProductProps {
    catalogue: &'static Catalogue,
    product: &'static Product,
}

const OF_THE_DAY: &str = "then";
const OF_TODAY: &str = "today";

#[component]
fn Prices(&ProductProps { catalogue, product }: &ProductProps) -> Html {
    let locale = use_locale();
    let market = catalogue.market;
    let money = use_state_eq(|| AttrValue::from(OF_THE_DAY));
    let spoilers = use_spoilers(Some(catalogue));
    let quiz = use_saves().on(move |writer, now| {
        if let Some(question) = deal_about(writer, market, product, &spoilers, now.seed) {
            navigation::open(&Ask::about(catalogue, &question, None).route());
        }
    });
    let download = use_sharing().on(move |sharing| {
        let name = format!("{}-{}.csv", market.code(), product.id);
        let csv = prices_csv(locale, market, product);
        sharing.save_file(files::new(&name, "text/csv", csv.as_bytes()));
    });

    let adjusted = |price: &Price| catalogue.in_todays_money(price.amount, price.period);
    let is_adjusted = *money == OF_TODAY;
    let shown = |price: &'static Price| {
        (
            price,
            if is_adjusted {
                adjusted(price)
            } else {
                Some(price.amount)
            },
        )
    };
    let prices: Vec<_> = product.prices.iter().map(shown).collect();
    let points: Vec<_> = prices
        .iter()
        .filter_map(|&(price, amount)| Some((price.period, amount?)))
        .collect();
    let can_adjust = product.prices.iter().filter_map(adjusted).count() > 1;
    let index = catalogue.last_figure(Series::Index).filter(|_| can_adjust);
    let alternatives = vec![
        Alternative::new(OF_THE_DAY, locale.money_of_the_day),
        Alternative::new(OF_TODAY, locale.todays_money),
    ];
    let set_money = money.setter();
    html! {
        <>
            if product.has_history() {
                <div class="panel">
                    <Explorer key={money.as_str()} {market} {points} />
                    if let Some(index) = index {
                        {choice("money", locale.money_legend, &alternatives, &money, Callback::from(move |value| set_money.set(value)))}
                        <p class="muted">
                            if is_adjusted {
                                {fill(locale.money_note, &[&locale.period(index.period), locale.publisher(index.source)])}
                                if product.latest().is_some_and(|latest| latest.period > index.period) {
                                    {format!(" {}", locale.money_note_newer)}
                                }
                            } else {
                                {locale.unadjusted_note}
                            }
                        </p>
                    }
                </div>
            }
            <div class="buttons">
                if !product.quiz_prices().is_empty() {
                    <button class="button primary" onclick={quiz}>{locale.quiz_me}</button>
                }
                <button class="button" onclick={download}>{locale.download_csv}</button>
            </div>
            <div class="panel">{price_table(locale, market, &prices)}</div>
        </>
    }
}

#[component]
fn Report(&ProductProps { catalogue, product }: &ProductProps) -> Html {
    let locale = use_locale();
    let sharing = use_sharing();
    let market = catalogue.market;
    let text = AttrValue::from(fill(
        locale.report_text,
        &[
            product.name.get(locale.language),
            &format!("{}/{}, {}", market.code(), product.id, catalogue.edition),
            &address::link_to(&Route::Product(market, product.id.to_owned())),
        ],
    ));
    let copy = {
        let text = text.clone();
        sharing.on(move |sharing| sharing.copy(text.to_string()))
    };
    let share = {
        let text = text.clone();
        sharing.on(move |sharing| sharing.send_text(text.to_string()))
    };
    html! {
        <details>
            <summary>{locale.wrong_price}</summary>
            <div class="stack">
                {text_area("report", locale.report_label, text, None)}
                <div class="buttons">
                    <button class="button" onclick={copy}>{locale.copy}</button>
                    <button class="button" onclick={share}>{locale.share}</button>
                </div>
            </div>
        </details>
    }
}
