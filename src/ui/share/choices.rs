//! What Share's dialog holds.

use super::image::ImageChoices;
use crate::links::Qr;
use crate::player::Setting;
use crate::text::Locale;
use crate::ui::{
    DialogHandle, FieldKind, Glyph, Offer, icon, text_field, use_locale, use_preferences,
    use_saves, use_setter, use_sharing, use_step_focus,
};
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct ChoicesProps {
    pub offer: Offer,
    pub handle: DialogHandle,
    pub title: &'static str,
    pub onclose: Callback<Event>,
}

#[component]
pub fn Choices(ChoicesProps { offer, handle, .. }: &ChoicesProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let name = use_preferences().settings.get(Setting::NAME).to_owned();
    let on_edit = use_setter(Setting::NAME);
    let shows_code = use_state_eq(|| false);
    // It takes the focus from the name's field, whose keyboard would cover everything.
    let step = AttrValue::from(if *shows_code { "code" } else { "choices" });
    let node = use_step_focus(&step);

    let challenge = offer.challenge.as_ref();
    let send = |class: &'static str, label: &'static str, is_challenge| {
        html! { <SendLink offer={offer.clone()} handle={handle.clone()} {class} {label} {is_challenge} /> }
    };
    let content = if *shows_code {
        let link = challenge.map_or_else(|| offer.link.clone(), |it| it.link_from.emit(name));
        html! { <>{qr_code(locale, &link)}{send("button primary", locale.qr_send_link, challenge.is_some())}</> }
    } else {
        let note_sent = challenge.map(|it| it.note_sent.clone()).unwrap_or_default();
        let show_code = move |_| {
            // Nothing tells a phone that its code was scanned, so showing it counts as sending.
            note_sent.emit(saves.clone());
            shows_code.set(true);
        };
        html! {
            <>
                if let Some((image, picture)) = offer.image.clone() {
                    <ImageChoices {image} {picture} handle={handle.clone()} />
                }
                if offer.text.is_some() {
                    {send("button primary", offer.text_label.unwrap_or(locale.share_text), false)}
                }
                if challenge.is_some() {
                    {text_field(FieldKind::Name, "duel-name", locale.challenge_from, &name, on_edit)}
                }
                <div class="buttons">
                    if offer.text.is_none() {
                        {send("button primary", locale.qr_send_link, true)}
                    } else if challenge.is_some() {
                        {send("button", locale.challenge_friend, true)}
                    }
                    <button class="button" onclick={show_code}>{icon(Glyph::QR)}{locale.qr_code}</button>
                </div>
            </>
        }
    };
    html! { <div ref={node} class="stack share-choices" tabindex="-1" data-step={step}>{content}</div> }
}

#[derive(PartialEq, Properties)]
pub struct SendLinkProps {
    pub offer: Offer,
    pub handle: DialogHandle,
    /// Else it sends the offer's text.
    pub is_challenge: bool,
    pub class: &'static str,
    pub label: &'static str,
}

#[component]
pub fn SendLink(props: &SendLinkProps) -> Html {
    let saves = use_saves();
    let name = use_preferences().settings.get(Setting::NAME).to_owned();
    let challenge = props.offer.challenge.clone().filter(|_| props.is_challenge);
    let text = props.offer.text.clone().unwrap_or_default();
    let send = use_sharing().on(move |sharing| match &challenge {
        Some(challenge) => {
            let link = challenge.link_from.emit(name.clone());
            sharing.send_text(format!("{}\n{link}", challenge.message));
            challenge.note_sent.emit(saves.clone());
        }
        None => sharing.send_text(text.clone()),
    });
    html! { <button class={props.class} onclick={props.handle.closing(&send)}>{props.label}</button> }
}

/// The code, or else why there is none.
fn qr_code(locale: Locale, link: &str) -> Html {
    let Some(Qr { width, path }) = Qr::of(link) else {
        return html! { <p class="refusal">{locale.qr_too_long}</p> };
    };
    html! {
        <>
            <svg class="qr-code" viewBox={format!("0 0 {width} {width}")} role="img" aria-label={locale.qr_code}>
                <rect width="100%" height="100%" fill="#fff" />
                <path d={path} fill="#000" />
            </svg>
            <p class="tip">{locale.qr_how}</p>
        </>
    }
}
