//! The chart's twin: every price with its source, the newest first.

use crate::catalogue::{Note, Price, split_links};
use crate::domain::{Market, Minor};
use crate::text::Locale;
use crate::ui::{source_link, table_head, web_link};
use yew::prelude::*;

/// `prices` are the oldest first, each with its amount in the money on show, if it has one.
pub fn price_table(
    locale: Locale,
    market: Market,
    prices: &[(&'static Price, Option<Minor>)],
) -> Html {
    let row = |(index, &(price, amount)): (usize, &(&'static Price, Option<Minor>))| {
        let before = prices[..index].last().and_then(|&(_, amount)| amount);
        html! {
            <tr key={price.period.number()}>
                <td>{locale.period(price.period)}</td>
                <td><span class="amount">{amount.map_or("–".to_owned(), |amount| locale.price(market, amount))}</span></td>
                <td>{before.zip(amount).map(|(before, amount)| locale.change(before, amount))}</td>
                <td>
                    {source_link(locale, price.source)}
                    <>
                        for &note in &price.notes {
                            {price_note(locale, note)}
                        }
                    </>
                </td>
            </tr>
        }
    };
    html! {
        <table class="prices">
            <caption>{locale.prices}</caption>
            {table_head(&[locale.date, locale.price, locale.change_column, locale.source])}
            <tbody>{for prices.iter().enumerate().rev().map(row)}</tbody>
        </table>
    }
}

/// With a button in place of each web address.
fn price_note(locale: Locale, note: &'static Note) -> Html {
    let text = note.text.get(locale.language);
    let host = |link: &'static str| link.split('/').nth(2).unwrap_or(link);
    html! {
        <p class="note" dir={locale.direction_of(text)}>
            for (text, link) in split_links(text) {
                {text}
                if let Some(href) = link {
                    {web_link("button small", href, host(href))}
                }
            }
        </p>
    }
}
