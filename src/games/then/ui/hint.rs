//! A question's hint: the offer, and then the figures of its date.

use super::cashier;
use crate::catalogue::{Excerpt, Product};
use crate::domain::Question;
use crate::text::fill;
use crate::ui::{entry, use_locale, use_spoilers};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HintProps {
    pub catalogue: &'static Excerpt,
    pub product: &'static Product,
    pub question: Question,
    pub is_taken: bool,
    pub on_take: Callback<MouseEvent>,
}

#[component]
pub fn Hint(props: &HintProps) -> Html {
    let &HintProps {
        catalogue,
        product,
        ref question,
        is_taken,
        ..
    } = props;
    let locale = use_locale();
    let figures = use_spoilers(Some(catalogue)).hint(catalogue, product, question.period);
    html! {
        <>
            <div aria-live="polite">
                if is_taken {
                    <div class="hint">
                        <p class="title">{fill(locale.hint_title, &[&locale.period(question.period.middle())])}</p>
                        <>
                            for (label, amount) in figures.iter().map(|figure| locale.figure(catalogue, figure)) {
                                {entry(label, &amount)}
                            }
                        </>
                        {cashier::on_hint(question)}
                    </div>
                }
            </div>
            if !is_taken && !figures.is_empty() {
                <p class="priced">
                    <button class="button small" aria-describedby="hint-cost" onclick={&props.on_take}>{locale.hint}</button>
                    <span id="hint-cost">{locale.hint_cost}</span>
                </p>
            }
        </>
    }
}
