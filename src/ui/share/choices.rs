//! What Share's dialog holds.

use crate::links::Qr;
use crate::player::Setting;
use crate::text::Locale;
use crate::ui::{
    DialogHandle, FieldKind, Glyph, icon, text_field, use_locale, use_preferences, use_setter,
    use_sharing,
};
use web_sys::File;
use yew::prelude::*;

/// What there is to share besides the text. Each link is a whole address.
#[derive(Clone, PartialEq)]
pub enum Offer {
    Text,
    /// A QR code, which needs no signal to reach a friend.
    Code(String),
    /// Its link is signed with the name in the settings, which the dialog lets the player edit.
    Challenge(String),
    /// A picture of the result, which is drawn within the tap. The text asks a friend its question.
    Image(String, Callback<(), Option<File>>),
}

#[derive(Clone, PartialEq, Properties)]
pub struct ChoicesProps {
    pub offer: Offer,
    pub send: Callback<MouseEvent>,
    pub handle: DialogHandle,
    pub title: &'static str,
    pub onclose: Callback<Event>,
}

#[component]
pub fn Choices(props: &ChoicesProps) -> Html {
    let locale = use_locale();
    let sharing = use_sharing();
    let name = use_preferences().settings.get(Setting::NAME).to_owned();
    let on_edit = use_setter(Setting::NAME);
    let shows_code = use_state_eq(|| false);
    let handle = &props.handle;
    match &props.offer {
        Offer::Image(_, draw) if !*shows_code => {
            let (to_send, to_save) = (draw.clone(), draw.clone());
            let send = sharing.on(move |sharing| sharing.send_file(to_send.emit(())));
            let save = sharing.on(move |sharing| sharing.save_file(to_save.emit(())));
            html! {
                <>
                    <div class="stack share-choices">
                        <button class="button primary" onclick={handle.closing(&send)}>{locale.share_image}</button>
                        <button class="button" onclick={handle.closing(&save)}>{locale.save_image}</button>
                        <div class="with-qr">
                            <button class="button" onclick={handle.closing(&props.send)}>{locale.ask_friend}</button>
                            {code_button(locale, Callback::from(move |_| shows_code.set(true)))}
                        </div>
                    </div>
                    <button class="button quiet" onclick={handle.closer()}>{locale.close}</button>
                </>
            }
        }
        Offer::Challenge(link) => html! {
            <>
                // It takes the focus from the field, whose keyboard would cover the code.
                <div class="stack duel-code" tabindex="-1" autofocus=true>{qr_code(locale, link)}</div>
                {text_field(FieldKind::Name, "duel-name", locale.your_name, &name, on_edit)}
                {send_or_close(locale, props)}
            </>
        },
        Offer::Code(link) | Offer::Image(link, _) => {
            html! { <>{qr_code(locale, link)}{send_or_close(locale, props)}</> }
        }
        Offer::Text => send_or_close(locale, props),
    }
}

pub fn send_or_close(locale: Locale, ChoicesProps { handle, send, .. }: &ChoicesProps) -> Html {
    html! {
        <div class="buttons">
            <button class="button" onclick={handle.closer()}>{locale.close}</button>
            <button class="button primary" onclick={handle.closing(send)}>{locale.qr_send_link}</button>
        </div>
    }
}

/// A square button, to stand beside the one that sends the same link.
pub fn code_button(locale: Locale, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <div class="qr">
            <button class="button" title={locale.qr_code} aria-label={locale.qr_code} {onclick}>{icon(Glyph::QR)}</button>
        </div>
    }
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
