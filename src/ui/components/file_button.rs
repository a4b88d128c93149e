//! The ways to choose a file.

use web_sys::{File, HtmlElement, HtmlInputElement};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Any,
    /// From the library.
    Picture,
    /// From the camera, there and then.
    NewPhoto,
}

/// It is hidden: [`choose_file`] opens it.
pub fn file_input(node: &NodeRef, kind: FileKind, on_file: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files().and_then(|files| files.get(0));
        // So that choosing the same file again counts as a change.
        input.set_value("");
        if let Some(file) = file {
            on_file.emit(file);
        }
    };
    let accept = (kind != FileKind::Any).then_some("image/*");
    let capture = (kind == FileKind::NewPhoto).then_some("environment");
    html! { <input ref={node} type="file" hidden=true {accept} {capture} {onchange} /> }
}

pub fn choose_file(input: &NodeRef) {
    if let Some(input) = input.cast::<HtmlElement>() {
        input.click();
    }
}

pub fn file_button(
    node: &NodeRef,
    label: &'static str,
    kind: FileKind,
    on_file: Callback<File>,
) -> Html {
    let input = node.clone();
    html! {
        <>
            <button class="button" onclick={move |_| choose_file(&input)}>{label}</button>
            {file_input(node, kind, on_file)}
        </>
    }
}
