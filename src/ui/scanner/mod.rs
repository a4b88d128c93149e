//! Takes in a QR code by the camera or from a picture, or its link as pasted text.

mod live;
mod paste;
mod picture;
mod session;

use crate::ui::{CodeChunk, chunk, use_chunk, when_loaded};
use live::LiveView;
use paste::PasteText;
use picture::ChoosePicture;
use yew::prelude::*;

const SCANNER: CodeChunk<fn(ScannerProps) -> Html> =
    chunk!(scanner: fn(ScannerProps) -> Html = ways_in);

#[derive(Clone, PartialEq, Properties)]
pub struct ScannerProps {
    /// Gets the text of each code, once while it stays in view, and whatever is pasted.
    pub on_text: Callback<String>,
    /// What the caller says of the last text. It goes right under the camera's picture.
    #[prop_or_default]
    pub children: Html,
}

/// The camera is on while this is shown and the page is visible.
#[component]
pub fn Scanner(props: &ScannerProps) -> Html {
    when_loaded(use_chunk(SCANNER), |draw| draw(props.clone()))
}

fn ways_in(ScannerProps { on_text, children }: ScannerProps) -> Html {
    html! {
        <div class="scanner">
            <LiveView on_text={&on_text} />
            <div class="stack">
                {children}
                <ChoosePicture on_text={&on_text} />
                <PasteText {on_text} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SourceProps {
    on_text: Callback<String>,
}

/// Calls whichever callback the component was last given. A caller's changes with each result, and
/// a scan that began before must not report to a stale one.
#[hook]
fn use_latest(on_text: &Callback<String>) -> Callback<String> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(on_text.clone());
    Callback::from(move |text| {
        let on_text = latest.borrow().clone();
        on_text.emit(text);
    })
}
