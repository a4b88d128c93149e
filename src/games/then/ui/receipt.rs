//! Back Then's answer, as the till prints it.

use super::sale::Sale;
use crate::domain::Answer;
use crate::text::fill;
use crate::ui::{CountUp, Outcome, OwnMoney, entry, price_chart, source_link, stamp};
use yew::prelude::*;

/// The count outlasts the printing, so that its end is seen.
const COUNT_MILLIS: f64 = 1500.0;

/// The guess against the price. `rival` is the score of the friend who sent the question.
pub fn result_part(sale: &Sale, rival: Option<i64>, is_printing: bool) -> Html {
    let locale = sale.locale;
    let Answer {
        question,
        guess,
        hinted,
    } = &sale.answer;
    let currency = sale.catalogue.market.currency();
    let grade = sale.answer.grade();
    html! {
        <Outcome class="part" step={format!("receipt {} {}", question.product, question.period)}>
            {entry(locale.you_guessed, &sale.money(*guess))}
            <p class="entry-line total">
                <span>{locale.real_price}</span>{" "}
                <CountUp price={currency.of(question.price)} counts_up={is_printing} millis={COUNT_MILLIS} />
            </p>
            <p class="scoreline">
                <span>{locale.miss(currency, *guess, question.price)}</span>{" "}
                {stamp(grade, is_printing, &locale.score_of(sale.points()))}
            </p>
            if *hinted {
                {entry(locale.hint, &locale.left_to_right(format!("−{}", locale.percent(20))))}
            }
            if let Some(rival) = rival {
                {entry(locale.friends_score, &rival.to_string())}
            }
        </Outcome>
    }
}

/// What puts the price in its place: today's money, the years since, the wage, the tax and the source.
pub fn context_part(sale: &Sale) -> Html {
    let &Sale {
        locale,
        catalogue,
        product,
        ..
    } = sale;
    let question = &sale.answer.question;
    let worth_today = sale.worth_today();
    html! {
        <div class="part context">
            <p class="in-own-money" data-label={locale.in_your_money}>
                <OwnMoney money={catalogue.market.currency().of(question.price)} date={question.period} />
            </p>
            if let Some((label, amount, _)) = &worth_today {
                {entry(label, amount)}
            }
            if let Some(latest) = sale.latest() {
                {entry(&sale.label_of(latest), &sale.money(latest.amount))}
                if let Some(variant) = locale.variant(latest) {
                    <p class="aside">{variant}</p>
                }
                if let Some(shop) = sale.like().map(|like| like.source) {
                    <p class="source">{format!("{} ", locale.like_product)}{source_link(locale, shop)}</p>
                }
                {entry(locale.change_since, &locale.change(question.price, latest.amount))}
            }
            if let Some(marked) = sale.chart() {
                {price_chart(&marked, None)}
                <div class="key" aria-hidden="true">
                    <span class="mark">{format!("● {}", locale.real_price)}</span>
                    <span class="cross">{format!("✕ {}", locale.you_guessed)}</span>
                </div>
            } else {
                <p class="aside">{locale.history_covered}</p>
            }
            if let Some(wage_line) = sale.wage_line() {
                <p class="aside">{wage_line}</p>
            }
            if let Some(tax) = catalogue.tax_percent(product, question.period) {
                <p class="aside">{fill(locale.tax_share, &[&locale.percent(tax)])}</p>
            }
            if let Some(price) = product.price_near(question.period) {
                <p class="source">{format!("{}: ", locale.source)}{source_link(locale, price.source)}</p>
            }
            if let Some((.., index)) = worth_today {
                <p class="aside">
                    {fill(locale.index_source, &[&locale.isolate(locale.publisher(index.source)), &locale.period(index.period)])}
                </p>
            }
        </div>
    }
}
