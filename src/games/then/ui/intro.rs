//! Back Then's opening: a year counter that rolls backwards, from one real price to the next.

use crate::browser::clock::Timeout;
use crate::browser::device;
use crate::catalogue::{Catalogue, Need, Price, Product};
use crate::domain::{Dice, Market};
use crate::player::Setting;
use crate::ui::{
    Sprite, StepHeading, enter_button, use_catalogue_of, use_locale, use_spoilers,
    use_subscription, use_switch, use_today, when_loaded,
};
use yew::prelude::*;

pub const INTRO_SEEN: Setting = Setting("introSeen");

const STOP_MILLIS: u32 = 1300;

#[derive(PartialEq, Properties)]
pub struct AfterIntroProps {
    pub market: Market,
    pub children: Html,
}

/// The intro stands in for a page until it has been seen.
#[component]
pub fn AfterIntro(
    &AfterIntroProps {
        market,
        ref children,
    }: &AfterIntroProps,
) -> Html {
    let (is_seen, set_seen) = use_switch(INTRO_SEEN);
    let catalogue = use_catalogue_of((!is_seen).then_some(market), Need::Histories);
    if is_seen {
        return children.clone();
    }
    when_loaded(catalogue, |catalogue| {
        html! { <Intro key={market.code()} {catalogue} on_end={set_seen.reform(|()| true)} /> }
    })
}

#[derive(PartialEq, Properties)]
struct IntroProps {
    catalogue: &'static Catalogue,
    on_end: Callback<()>,
}

#[component]
fn Intro(
    &IntroProps {
        catalogue,
        ref on_end,
    }: &IntroProps,
) -> Html {
    let locale = use_locale();
    let spoilers = use_spoilers(Some(catalogue));
    let today = use_today().day;
    let parade = use_memo((spoilers, today), |(spoilers, today)| {
        catalogue.parade(spoilers.hidden(), &mut Dice::new(today.number() as u64))
    });
    // The year and the card both come from this, so they cannot disagree.
    let reached = use_state(|| 0);
    let year = parade
        .get(*reached)
        .map(|(_, price)| price.period.year().to_string());
    let year = year.unwrap_or_default();
    // Reduced motion shows every price at once.
    let is_running = !device::prefers_reduced_motion();

    let is_last = *reached + 1 >= parade.len();
    let (set_reached, end) = (reached.setter(), on_end.clone());
    use_subscription(*reached, move |&reached| {
        let go_on = move || {
            if is_last {
                end.emit(())
            } else {
                set_reached.set(reached + 1)
            }
        };
        is_running.then(|| Timeout::new(STOP_MILLIS, go_on))
    });

    let stop = |(index, &(product, price)): (usize, &(&'static Product, &Price))| {
        html! {
            <li key={product.id} class={(is_running && *reached != index).then_some("unseen")}>
                <Sprite {product} />
                <div>
                    <p class="title">{product.name.get(locale.language)}</p>
                    <p>{locale.join(&[&locale.period(price.period), product.quantity.get(locale.language)], " · ")}</p>
                    <p class="publisher">{locale.publisher(price.source)}</p>
                </div>
                <span class="amount">{locale.price(catalogue.market, price.amount)}</span>
            </li>
        }
    };
    html! {
        <div class={classes!("intro", is_running.then_some("running"))}>
            <StepHeading step="intro" title={locale.intro_title} />
            if is_running {
                <span class="year" aria-hidden="true" translate="no" dir="ltr">
                    // A digit that changes is a new element, which rolls in.
                    for (place, digit) in year.chars().enumerate() {
                        <span key={format!("{place} {digit}")}>{digit}</span>
                    }
                </span>
            }
            <ul>{for parade.iter().enumerate().map(stop)}</ul>
            {enter_button(locale.skip, on_end.reform(drop))}
        </div>
    }
}
