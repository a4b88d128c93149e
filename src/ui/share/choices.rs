//! What Share's dialog holds.

use super::image::ImageChoices;
use crate::player::Setting;
use crate::ui::{
    DialogHandle, FieldKind, Glyph, Offer, QrCode, icon, text_field, use_locale, use_preferences,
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
        html! {
            <>
                <div class="share-code"><QrCode {link} /></div>
                <p class="tip">{locale.qr_how}</p>
                {send("button primary", locale.qr_send_link, challenge.is_some())}
            </>
        }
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
                {offer.more.clone()}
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
