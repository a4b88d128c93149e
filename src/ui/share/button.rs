//! The button that shares, and its dialog. What the dialog holds loads when it first opens.

use crate::ui::{
    Choices, ChoicesProps, CodeChunk, Load, Offer, SendLink, chunk, dialog, use_chunk,
    use_lazy_dialog, use_locale, when_loaded,
};
use yew::prelude::*;

const CHOICES: CodeChunk<fn(ChoicesProps) -> Html> =
    chunk!(share: fn(ChoicesProps) -> Html = |props| html! { <Choices ..props /> });

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub offer: Offer,
    /// By default, "Share".
    #[prop_or_default]
    pub label: Option<&'static str>,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn Share(props: &ShareProps) -> Html {
    let locale = use_locale();
    let dialog = use_lazy_dialog();
    let title = props.label.unwrap_or(locale.share);
    html! {
        <>
            <button class={classes!("button", props.class.clone())} aria-haspopup="dialog" onclick={dialog.open}>{title}</button>
            if dialog.is_open {
                <LoadedChoices offer={props.offer.clone()} handle={dialog.handle} {title} onclose={dialog.onclose} />
            }
        </>
    }
}

/// The text can be sent without the chunk, which a tunnel may keep from a first visit.
#[component]
fn LoadedChoices(props: &ChoicesProps) -> Html {
    let locale = use_locale();
    let choices = match use_chunk(CHOICES) {
        Load::Ready(choices) => choices(props.clone()),
        Load::Waiting => when_loaded(Load::Waiting, |()| Html::default()),
        Load::Failed => html! {
            <>
                {when_loaded(Load::Failed, |()| Html::default())}
                <SendLink offer={props.offer.clone()} handle={props.handle.clone()} is_challenge={props.offer.text.is_none()} class="button primary" label={locale.qr_send_link} />
            </>
        },
    };
    let content = html! {
        <>
            {choices}
            <button class="button quiet" onclick={props.handle.closer()}>{locale.close}</button>
        </>
    };
    dialog(
        &props.handle,
        props.title,
        Some(props.onclose.clone()),
        content,
    )
}
