//! The button that shares, and its dialog. What the dialog holds loads when it first opens.

use crate::ui::{
    Choices, ChoicesProps, CodeChunk, Load, Offer, chunk, code_button, dialog, send_or_close,
    use_chunk, use_lazy_dialog, use_locale, use_sharing, when_loaded,
};
use yew::prelude::*;

const CHOICES: CodeChunk<fn(ChoicesProps) -> Html> =
    chunk!(share: fn(ChoicesProps) -> Html = |props| html! { <Choices ..props /> });

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    /// The message, with any link in it.
    pub text: AttrValue,
    #[prop_or(Offer::Text)]
    pub offer: Offer,
    /// By default, "Share".
    #[prop_or_default]
    pub label: Option<&'static str>,
    #[prop_or_default]
    pub class: Classes,
    /// Nothing tells a phone that its code was scanned, so opening the dialog counts as sending.
    #[prop_or_default]
    pub on_open: Callback<()>,
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let locale = use_locale();
    let dialog = use_lazy_dialog();
    let text = props.text.to_string();
    let send = use_sharing().on(move |sharing| sharing.send_text(text.clone()));
    let on_open = props.on_open.clone();
    let open = dialog.open.reform(move |click| {
        on_open.emit(());
        click
    });
    let label = props.label.unwrap_or(locale.share);
    let class = classes!("button", props.class.clone());
    let is_direct = matches!(props.offer, Offer::Text | Offer::Code(_));
    html! {
        <>
            if is_direct {
                <button {class} onclick={&send}>{label}</button>
            } else {
                <button {class} aria-haspopup="dialog" onclick={&open}>{label}</button>
            }
            if let Offer::Code(_) = props.offer {
                {code_button(locale, open)}
            }
            if dialog.is_open {
                <LoadedChoices
                    offer={props.offer.clone()}
                    {send}
                    handle={dialog.handle}
                    title={if is_direct { locale.qr_code } else { label }}
                    onclose={dialog.onclose}
                />
            }
        </>
    }
}

#[component]
fn LoadedChoices(props: &ChoicesProps) -> Html {
    let locale = use_locale();
    let content = match use_chunk(CHOICES) {
        Load::Ready(choices) => choices(props.clone()),
        load => {
            html! { <>{when_loaded(load, |_| Html::default())}{send_or_close(locale, props)}</> }
        }
    };
    dialog(
        &props.handle,
        props.title,
        Some(props.onclose.clone()),
        content,
    )
}
