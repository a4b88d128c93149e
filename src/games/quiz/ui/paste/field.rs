//! The list's text area. It turns text away before the browser lays it out, which can take seconds.

use crate::games::quiz::list::{ListRefusal, fit};
use crate::ui::use_locale;
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// New text for the field, or why it may not have it.
pub type Offer = Result<AttrValue, ListRefusal>;

#[derive(PartialEq, Properties)]
pub struct ListFieldProps {
    pub text: AttrValue,
    pub on_offer: Callback<Offer>,
}

#[component]
pub fn ListField(ListFieldProps { text, on_offer }: &ListFieldProps) -> Html {
    let locale = use_locale();
    let node = use_node_ref();
    // Yew has no attribute for this event, which comes before a paste, a drop and a keyboard's text.
    use_effect_with(
        (node.clone(), text.clone(), on_offer.clone()),
        |(node, text, on_offer)| {
            let listener = node.cast::<HtmlTextAreaElement>().map(|field| {
                let (text, on_offer) = (text.clone(), on_offer.clone());
                let options = EventListenerOptions::enable_prevent_default();
                EventListener::new_with_options(&field, "beforeinput", options, move |event| {
                    if let Some(offer) = intercept(event, &text) {
                        event.prevent_default();
                        on_offer.emit(offer);
                    }
                })
            });
            move || drop(listener)
        },
    );
    let oninput = {
        let text = text.clone();
        on_offer.reform(move |event: InputEvent| offer_of(&event.target_unchecked_into(), &text))
    };
    html! {
        <div class="labelled">
            <label for="quiz-list">{locale.list_paste}</label>
            <textarea ref={node} id="quiz-list" rows="5" dir="auto" spellcheck="false" value={text} {oninput} />
        </div>
    }
}

/// `None` leaves the edit to the browser.
fn intercept(event: &Event, before: &str) -> Option<Offer> {
    let event: &InputEvent = event.dyn_ref()?;
    let inserted = event.data()?;
    let fitted = match fit(&inserted) {
        Ok(fitted) => fitted,
        Err(refusal) => return Some(Err(refusal)),
    };
    // A phone's keyboard types its clipboard, and Chromium then lays the field out for each line.
    let is_typed_list = event.input_type() == "insertText" && inserted.trim().contains('\n');
    if fitted == inserted && !is_typed_list {
        return None;
    }
    let field: HtmlTextAreaElement = event.target_dyn_into()?;
    let (start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    field
        .set_range_text_with_start_and_end_and_mode(&fitted, start, end, "end")
        .ok()?;
    Some(offer_of(&field, before))
}

/// An edit that takes the whole past a limit is undone. Text may always be deleted.
fn offer_of(field: &HtmlTextAreaElement, before: &str) -> Offer {
    let text = field.value();
    match fit(&text) {
        Ok(fitted) => Ok(fitted.into_owned().into()),
        Err(_) if text.len() < before.len() => Ok(text.into()),
        Err(refusal) => {
            field.set_value(before);
            Err(refusal)
        }
    }
}
