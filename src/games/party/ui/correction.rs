//! Lets a host replace an answer that was typed wrong.

use crate::domain::read_guess;
use crate::games::party::rules::party::{Bid, Party};
use crate::ui::{Alternative, DialogHandle, Refusal, Select, dialog, use_lazy_dialog, use_locale};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CorrectionProps {
    pub party: Party,
    pub on_correct: Callback<Bid>,
}

#[component]
pub fn Correction(CorrectionProps { party, on_correct }: &CorrectionProps) -> Html {
    let locale = use_locale();
    let lazy = use_lazy_dialog();
    let form = html! {
        <CorrectionForm party={party.clone()} on_correct={lazy.handle.closing(on_correct)} handle={lazy.handle.clone()} />
    };
    html! {
        <>
            <button class="button small" aria-haspopup="dialog" onclick={lazy.open}>{locale.party_correct}</button>
            if lazy.is_open {
                {dialog(&lazy.handle, locale.party_correct, Some(lazy.onclose), form)}
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct CorrectionFormProps {
    party: Party,
    on_correct: Callback<Bid>,
    handle: DialogHandle,
}

#[component]
fn CorrectionForm(
    CorrectionFormProps {
        party,
        on_correct,
        handle,
    }: &CorrectionFormProps,
) -> Html {
    let locale = use_locale();
    let currency = party.deck.currency();
    let chosen = use_state_eq(|| party.shown_bids().first().map_or(0, |bid| bid.player));
    let refusal = use_state(|| None::<String>);
    let input = use_node_ref();
    let player = *chosen;

    let team = |bid: &Bid| {
        let answer = bid.amount.map(|amount| locale.money(currency.of(amount)));
        let answer = answer.as_deref().unwrap_or(locale.party_no_answer);
        let name = locale.isolate(party.name(bid.player));
        Alternative::new(bid.player.to_string(), format!("{name}: {answer}"))
    };
    let alternatives: Vec<Alternative> = party.shown_bids().iter().map(team).collect();
    let on_pick = move |value: AttrValue| chosen.set(value.parse().unwrap_or(player));
    let onsubmit = {
        let (input, refusal, on_correct) = (input.clone(), refusal.setter(), on_correct.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let typed = input.cast::<HtmlInputElement>().map(|input| input.value());
            match read_guess(&typed.unwrap_or_default(), locale.marks(), currency) {
                Ok(amount) => on_correct.emit(Bid {
                    player,
                    amount: Some(amount),
                }),
                Err(misread) => refusal.set(Some(locale.refusal(misread, currency))),
            }
        }
    };
    let no_answer = on_correct.reform(move |_| Bid {
        player,
        amount: None,
    });
    html! {
        <form class="stack" {onsubmit}>
            <Select id="corrected-team" label={locale.party_whose_answer} {alternatives} value={player.to_string()} {on_pick} />
            <div class="labelled">
                <label for="corrected">{format!("{} ({})", locale.party_what_was_written, currency.sign())}</label>
                <input ref={input} id="corrected" dir="ltr" inputmode="decimal" autocomplete="off" maxlength="30" />
            </div>
            if let Some(cause) = (*refusal).clone() {
                <Refusal {cause} />
            }
            <div class="buttons">
                <button type="button" class="button" onclick={no_answer}>{locale.party_no_answer}</button>
                <button class="button primary">{locale.save}</button>
            </div>
            <button type="button" class="button quiet" onclick={handle.closer()}>{locale.cancel}</button>
        </form>
    }
}
