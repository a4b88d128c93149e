//! Modal dialogs. The browser's own element traps the focus and gives it back.

use crate::text::Locale;
use crate::ui::{Glyph, tool, use_locale};
use web_sys::HtmlDialogElement;
use yew::prelude::*;

/// Opens and closes the [`dialog`] that is given it.
#[derive(Clone, PartialEq)]
pub struct DialogHandle(NodeRef);

#[hook]
pub fn use_dialog() -> DialogHandle {
    DialogHandle(use_node_ref())
}

impl DialogHandle {
    pub fn open(&self) {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
        }
    }

    pub fn close(&self) {
        if let Some(dialog) = self.0.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    }

    pub fn opener(&self) -> Callback<MouseEvent> {
        let handle = self.clone();
        Callback::from(move |_| handle.open())
    }

    pub fn closer(&self) -> Callback<MouseEvent> {
        let handle = self.clone();
        Callback::from(move |_| handle.close())
    }

    /// Closes the dialog, and then does what the player chose in it.
    pub fn closing<T: 'static>(&self, then: &Callback<T>) -> Callback<T> {
        let handle = self.clone();
        then.reform(move |choice| {
            handle.close();
            choice
        })
    }
}

/// For a [`dialog`] that is only drawn while it is open, because its content takes work.
#[derive(Clone)]
pub struct LazyDialog {
    pub handle: DialogHandle,
    pub is_open: bool,
    pub open: Callback<MouseEvent>,
    pub onclose: Callback<Event>,
}

#[hook]
pub fn use_lazy_dialog() -> LazyDialog {
    let handle = use_dialog();
    let is_open = use_state_eq(|| false);
    use_effect_with((handle.clone(), *is_open), |(handle, is_open)| {
        if *is_open {
            handle.open();
        }
    });
    let (opener, closer) = (is_open.setter(), is_open.setter());
    LazyDialog {
        handle,
        is_open: *is_open,
        open: Callback::from(move |_| opener.set(true)),
        onclose: Callback::from(move |_| closer.set(false)),
    }
}

pub fn dialog(
    handle: &DialogHandle,
    title: &'static str,
    onclose: Option<Callback<Event>>,
    content: Html,
) -> Html {
    html! {
        <dialog ref={&handle.0} aria-label={title} {onclose}>
            <h2>{title}</h2>
            {content}
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    /// Of the button that asks, and of the one that confirms.
    pub label: &'static str,
    pub title: &'static str,
    pub text: &'static str,
    pub on_confirm: Callback<MouseEvent>,
    /// Makes the button that asks a tool.
    #[prop_or_default]
    pub glyph: Option<Glyph>,
}

/// A button for something that cannot be undone. It asks first, and Cancel takes the focus.
#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let locale = use_locale();
    let handle = use_dialog();
    html! {
            <>
                if let Some(glyph) = props.glyph {
                    {tool(glyph, props.label, handle.opener())}
                } else {
                    <button class="button quiet" onclick={handle.opener()}>{props.label}</button>
                }
                {dialog(&handle, props.title, None, html! {
    <>
    <p>{props.text}</p>
                    <div class="buttons">
                        <button class="button" onclick={handle.closer()}>{locale.cancel}</button>
                        <button class="button danger" onclick={handle.closing(&props.on_confirm)}>{props.label}</button>
                    </div>
    </>
    })}
            </>
        }
}

/// Ends a game that is under way.
pub fn quit_tool(locale: Locale, on_quit: Callback<MouseEvent>) -> Html {
    html! {
        <Confirm glyph={Glyph::CLOSE} label={locale.quit} title={locale.quit_title} text={locale.quit_text} on_confirm={on_quit} />
    }
}
