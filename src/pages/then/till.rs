//! An answered question: its receipt, and what the player can do with it.

use super::cashier::{Cashier, LastSaid, Occasion};
use super::receipt::{SaleContext, SaleResult};
use super::sale::Sale;
use super::share::ShareSale;
use super::streak::Streak;
use crate::browser::printer;
use crate::catalogue::{Catalogue, Deck, Product};
use crate::components::buttons::EnterButton;
use crate::components::links::PageLink;
use crate::components::product::ProductCard;
use crate::game::rounds::Answer;
use crate::game::sound::Sound;
use crate::hooks::clock::use_today;
use crate::hooks::feedback::use_sound;
use crate::hooks::game::use_gate;
use crate::hooks::locale::use_locale;
use crate::hooks::navigation::use_navigation;
use crate::hooks::reveal::use_is_painted;
use crate::hooks::saves::use_saves;
use crate::route::Route;
use crate::saves::Setting;
use crate::text::fill;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TillProps {
    pub catalogue: &'static Catalogue,
    pub product: &'static Product,
    pub answer: Answer,
    pub rival: Option<i64>,
    pub last_said: LastSaid,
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
    let navigation = use_navigation();
    let sound = use_sound();
    let gate = use_gate(catalogue);
    let this_year = use_today().day.year();
    let paper = use_node_ref();
    // The paper starts inside the printer, so its lower half can be drawn a frame later.
    let is_whole = use_is_painted() || !is_printing;
    let market = catalogue.market;
    let question = &answer.question;
    let year = question.period.year();
    let history = gate.history(product);
    let sale = Sale {
        locale,
        catalogue,
        product,
        history,
        answer: answer.clone(),
        this_year,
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
    let more_from_this_year = {
        let question = question.clone();
        saves.on(move |store, now| {
            if store.deal_free_play(
                catalogue,
                Some(&question),
                Some(year),
                now.seed,
                now.today.day,
            ) {
                tear_off();
                // One tap means no intro on the way.
                store.switch(Setting::IntroSeen, true);
                navigation.open(&Route::FreePlay(market));
            }
        })
    };

    html! {
        <div class={classes!("till", "undisturbed", is_whole.then_some("whole"))}>
            <div class={classes!("printer", is_printing.then_some("printing"))} onclick={&props.on_skip}>
                <div ref={paper} class="receipt">
                    <ProductCard class="part bought" deck={Deck::Shelf(catalogue)} question={question.clone()} />
                    <SaleResult sale={sale.clone()} {rival} {is_printing} />
                    if is_whole {
                        <div class="part">
                            <Cashier {catalogue} occasion={Occasion::Result(answer.clone())} last_said={props.last_said.clone()} />
                            <Streak />
                        </div>
                        <SaleContext sale={sale.clone()} />
                    }
                </div>
            </div>
            <div class="onward stack">
                <div class="buttons extras">
                    <PageLink class="button" to={Route::Product(market, product.id.to_owned())}>{locale.price_history}</PageLink>
                    if catalogue.has_more_from(year, question, &gate) {
                        <button class="button" onclick={more_from_this_year}>{fill(locale.same_year, &[&year.to_string()])}</button>
                    }
                </div>
                <div class="buttons">
                    <ShareSale {sale} />
                    <EnterButton label={locale.next} onclick={next} />
                </div>
            </div>
        </div>
    }
}
