//! Reads a code from a photo or a screenshot.

use super::{SourceProps, use_latest};
use crate::browser::files::File;
use crate::browser::qr_reader::Reader;
use crate::ui::{FileKind, file_button, use_locale};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Idle,
    Reading,
    NoReader,
    NoPicture,
    NoCode,
}

#[component]
pub fn ChoosePicture(SourceProps { on_text }: &SourceProps) -> Html {
    let locale = use_locale();
    let input = use_node_ref();
    let status = use_state_eq(|| Status::Idle);
    let on_text = use_latest(on_text);

    let on_file = {
        let (input, status) = (input.clone(), status.setter());
        Callback::from(move |file: File| {
            let (input, status, on_text) = (input.clone(), status.clone(), on_text.clone());
            status.set(Status::Reading);
            spawn_local(async move {
                let texts = read(&file).await;
                status.set(texts.as_ref().err().copied().unwrap_or(Status::Idle));
                // The player may have closed the scanner meanwhile.
                for text in texts
                    .into_iter()
                    .flatten()
                    .filter(|_| input.get().is_some())
                {
                    on_text.emit(text);
                }
            });
        })
    };
    let refusal = |cause: &'static str| html! { <p class="refusal" role="alert">{cause}</p> };
    html! {
        <>
            {file_button(&input, locale.scan_picture, FileKind::Picture, on_file)}
            {match *status {
                Status::Idle => Html::default(),
                Status::Reading => html! { <div class="tip" role="status">{locale.list_reading_file}</div> },
                Status::NoReader => refusal(locale.scan_no_reader),
                Status::NoPicture => refusal(locale.scan_no_picture),
                Status::NoCode => refusal(locale.scan_no_code),
            }}
        </>
    }
}

async fn read(file: &File) -> Result<Vec<String>, Status> {
    let reader = Reader::start().await.ok_or(Status::NoReader)?;
    let texts = reader.read_file(file).await.ok_or(Status::NoPicture)?;
    if texts.is_empty() {
        return Err(Status::NoCode);
    }
    Ok(texts)
}
