//! An answered question: its receipt, and what the player can do with it.

use super::cashier;
use super::intro::INTRO_SEEN;
use super::receipt::{context_part, result_part};
use super::sale::Sale;
use super::share::share_sale;
use crate::browser::printer;
use crate::catalogue::{Catalogue, Deck, Excerpt, Product};
use crate::domain::{Answer, Sound};
use crate::games::then::deal::{deal_free_play, has_more_from};
use crate::links::Route;
use crate::text::fill;
use crate::ui::{
    ProductCard, StreakLine, enter_button, navigation, page_link, use_is_painted, use_locale,
    use_saves, use_sound, use_spoilers, use_today,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TillProps {
    pub catalogue: &'static Excerpt,
    pub whole: Option<&'static Catalogue>,
    pub product: &'static Product,
    pub answer: Answer,
    pub rival: Option<i64>,
    pub is_printing: bool,
    pub on_skip: Callback<MouseEvent>,
    pub on_next: Callback<()>,
}

#[component]
pub fn Till(props: &TillProps) -> Html {
    let &TillProps {
        catalogue,
        product,
        ref answer,
        rival,
        is_printing,
        ..
    } = props;
    let locale = use_locale();
    let saves = use_saves();
    let sound = use_sound();
    let spoilers = use_spoilers(Some(catalogue));
    let today = use_today().day;
    let paper = use_node_ref();
    // The paper starts inside the printer, so its lower half can be drawn a frame later.
    let is_whole = use_is_painted() || !is_printing;
    let market = catalogue.market;
    let question = &answer.question;
    let year = question.period.year();
    let history = spoilers.history(product);
    let sale = Sale {
        locale,
        catalogue,
        product,
        history,
        answer: answer.clone(),
        today,
    };

    let tear_off = {
        let paper = paper.clone();
        move || {
            paper.cast().and_then(|paper| printer::tear_off(&paper));
            sound.emit(&[Sound::Tear]);
        }
    };
    let next = {
        let tear_off = tear_off.clone();
        props.on_next.reform(move |_| tear_off())
    };
    let has_more = |whole: &&Catalogue| has_more_from(whole, year, question, &spoilers);
    let more_from_this_year = props.whole.filter(has_more).map(|whole| {
        let question = question.clone();
        saves.on(move |writer, now| {
            if deal_free_play(
                writer,
                whole,
                &spoilers,
                Some(&question),
                now.seed,
                now.today.day,
            ) {
                tear_off();
                // One tap means no intro on the way.
                INTRO_SEEN.switch(writer, true);
                navigation::open(&Route::FreePlay(market));
            }
        })
    });

    html! {
        <div class={classes!("till", "undisturbed", is_whole.then_some("whole"))} data-quick="">
            <div class={classes!("printer", is_printing.then_some("printing"))} onclick={&props.on_skip}>
                <div ref={paper} class="receipt">
                    <ProductCard class="part bought" deck={Deck::Shelf(catalogue)} question={question.clone()} />
                    {result_part(&sale, rival, is_printing)}
                    if is_whole {
                        <div class="part">
                            {cashier::on_answer(market, answer)}
                            <StreakLine />
                        </div>
                        {context_part(&sale)}
                    }
                </div>
            </div>
            <div class="onward stack">
                <div class="buttons extras">
                    {page_link("button", &Route::Product(market, product.id.to_owned()), locale.price_history)}
                    if let Some(onclick) = more_from_this_year {
                        <button class="button" {onclick}>{fill(locale.same_year, &[&year.to_string()])}</button>
                    }
                </div>
                <div class="buttons">
                    {share_sale(&sale)}
                    {enter_button(locale.next, next)}
                </div>
            </div>
        </div>
    }
}
