//! What shows above any page, when [`Feedback`] asks for it.

use crate::browser::clock::Timeout;
use crate::browser::confetti::Shower;
use crate::ui::{dialog, text_area, use_dialog, use_feedback, use_locale, use_subscription};
use std::cell::Cell;
use yew::prelude::*;

const TOAST_MILLIS: u32 = 4000;

#[component]
pub fn Toast() -> Html {
    let text = use_state_eq(|| None);
    let setter = text.setter();
    let feedback = use_feedback();
    use_subscription(feedback, |feedback| {
        let timer = Cell::new(None);
        feedback.toasts.subscribe(move |text| {
            setter.set(Some(text));
            let setter = setter.clone();
            timer.set(Some(Timeout::new(TOAST_MILLIS, move || setter.set(None))));
        })
    });
    html! {
        <div class="toast" role="status">
            if let Some(text) = *text {
                <p key={text}>{text}</p>
            }
        </div>
    }
}

#[component]
pub fn Confetti() -> Html {
    let canvas = use_node_ref();
    let drawn_on = canvas.clone();
    let feedback = use_feedback();
    use_subscription(feedback, move |feedback| {
        let shower = Shower::on(drawn_on.cast()?);
        Some(
            feedback
                .confetti
                .subscribe(move |pieces| shower.throw(pieces)),
        )
    });
    html! { <canvas ref={canvas} class="confetti" width="0" aria-hidden="true" /> }
}

/// For a browser that will neither share nor copy.
#[component]
pub fn CopyDialog() -> Html {
    let locale = use_locale();
    let handle = use_dialog();
    let text = use_state(|| None);
    let setter = text.setter();
    let feedback = use_feedback();
    use_subscription(feedback, |feedback| {
        feedback
            .to_copy
            .subscribe(move |text| setter.set(Some(AttrValue::from(text))))
    });
    let opened = handle.clone();
    use_effect_with(text.is_some(), move |_| opened.open());
    let forget = text.setter();
    let onclose = Callback::from(move |_| forget.set(None));
    html! {
            if let Some(text) = &*text {
                {dialog(&handle, locale.copy, Some(onclose), html! {
    <>
    {text_area("to-copy", locale.copy_by_hand, text.clone(), None)}
                    <button class="button" onclick={handle.closer()}>{locale.close}</button>
    </>
    })}
            }
        }
}
