//! Takes a link, or a whole chat, as text.

use super::SourceProps;
use crate::ui::{inline_form, text_area, use_locale};
use yew::prelude::*;

#[component]
pub fn PasteText(SourceProps { on_text }: &SourceProps) -> Html {
    let locale = use_locale();
    let text = use_state(AttrValue::default);
    let setter = text.setter();
    let on_edit = Callback::from(move |edited| setter.set(edited));
    let field = text_area(
        "scan-text",
        locale.scan_paste,
        (*text).clone(),
        Some(on_edit),
    );
    let on_text = on_text.clone();
    let on_submit = Callback::from(move |()| {
        on_text.emit(text.to_string());
        // The next message is then pasted by itself.
        text.set(AttrValue::default());
    });
    inline_form(locale.scan_use_text, on_submit, field)
}
