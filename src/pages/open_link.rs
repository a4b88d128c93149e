//! The ways in for a friend's link: its QR code, or its text.

use crate::browser::address;
use crate::links::Route;
use crate::ui::{
    FieldKind, Glyph, Refusal, Scanner, dialog, icon, inline_form, navigation, panel, text_field,
    use_lazy_dialog, use_locale,
};
use yew::prelude::*;

#[component]
pub fn OpenLink() -> Html {
    let locale = use_locale();
    let pasted = use_state(AttrValue::default);
    let is_refused = use_state_eq(|| false);
    let on_edit = {
        let (pasted, is_refused) = (pasted.clone(), is_refused.clone());
        move |text| {
            pasted.set(text);
            is_refused.set(false);
        }
    };
    let on_submit = {
        let (pasted, is_refused) = (pasted.clone(), is_refused.clone());
        move |()| match own_route_in(&pasted) {
            Some(route) => navigation::open(&route),
            None => is_refused.set(true),
        }
    };
    let field = text_field(
        FieldKind::Text,
        "link",
        locale.link,
        &pasted,
        Callback::from(on_edit),
    );
    let form = html! {
        <>
            <ScanButton />
            <p class="muted">{locale.open_link_text}</p>
            {inline_form(locale.open, Callback::from(on_submit), field)}
            if *is_refused {
                <Refusal cause={locale.not_a_link} />
            }
        </>
    };
    panel(locale.open_link, form)
}

#[component]
fn ScanButton() -> Html {
    let locale = use_locale();
    let scanning = use_lazy_dialog();
    let refusals = use_state(|| 0_u32);
    let open = {
        let refusals = refusals.setter();
        scanning.open.reform(move |click| {
            refusals.set(0);
            click
        })
    };
    let on_text = {
        let (refusals, handle) = (refusals.clone(), scanning.handle.clone());
        move |text: String| match own_route_in(&text) {
            Some(route) => {
                handle.close();
                navigation::open(&route);
            }
            None => refusals.set(*refusals + 1),
        }
    };
    let content = html! {
        <>
            <Scanner {on_text}>
                if *refusals > 0 {
                    <Refusal key={*refusals} cause={locale.scan_foreign} />
                }
            </Scanner>
            <button class="button quiet" onclick={scanning.handle.closer()}>{locale.close}</button>
        </>
    };
    html! {
        <>
            <button class="button primary" aria-haspopup="dialog" onclick={open}>{icon(Glyph::QR)}{locale.scan_code}</button>
            if scanning.is_open {
                {dialog(&scanning.handle, locale.scan_code, Some(scanning.onclose), content)}
            }
        </>
    }
}

/// Only a route comes of it, so no text can lead out of the app.
fn own_route_in(text: &str) -> Option<Route> {
    Route::find_own_in(text, &address::host())
}
