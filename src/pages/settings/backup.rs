//! Export and Import.

use super::preview::ImportPreview;
use crate::browser::files::{self, Chosen};
use crate::components::fields::TextArea;
use crate::components::message::Refusal;
use crate::hooks::feedback::use_feedback;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::{Saves, use_saves};
use crate::hooks::share::use_sharing;
use crate::saves::backup::{self, ImportFailure, MAX_BYTES, Preview};
use crate::text::Locale;
use web_sys::HtmlElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[component]
pub fn Backup() -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let sharing = use_sharing();
    let export = {
        let sharing = sharing.clone();
        saves.on(move |store, now| {
            let name = format!("guess-the-price-{}.json", now.today.day);
            sharing.send_file(files::new(
                &name,
                "application/json",
                store.export().as_bytes(),
            ));
        })
    };
    let copy = saves.on(move |store, _| sharing.copy(store.export()));
    html! {
        <>
            <p class="muted">{locale.export_note}</p>
            <div class="buttons">
                <button class="button" onclick={export}>{locale.export}</button>
                <button class="button" onclick={copy}>{locale.copy_as_text}</button>
            </div>
            <Import />
        </>
    }
}

enum Stage {
    Idle,
    NoDecoder,
    Failed(ImportFailure),
    Previewing { backup: AttrValue, preview: Preview },
}

impl Stage {
    fn refused(cause: backup::Refusal) -> Self {
        Self::Failed(ImportFailure::Refused(cause))
    }

    fn of_text(saves: &Saves, backup: AttrValue) -> Self {
        match saves.read(|store| store.afresh(|store| store.preview_import(&backup))) {
            Ok(preview) => Self::Previewing { backup, preview },
            Err(cause) => Self::refused(cause),
        }
    }

    fn of_file(saves: &Saves, file: Chosen) -> Self {
        match file {
            Chosen::Text(text) => Self::of_text(saves, text.into()),
            Chosen::NoDecoder => Self::NoDecoder,
            Chosen::TooLarge => Self::refused(backup::Refusal::TooLarge),
            Chosen::Unreadable => Self::refused(backup::Refusal::Damaged),
        }
    }
}

#[component]
fn Import() -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let pasted = use_state(AttrValue::default);
    let stage = use_state(|| Stage::Idle);
    let file_input = use_node_ref();

    // A preview is of one text, and goes when that does.
    let on_edit = {
        let (pasted, stage) = (pasted.clone(), stage.clone());
        Callback::from(move |text| {
            pasted.set(text);
            stage.set(Stage::Idle);
        })
    };
    let import = {
        let (saves, pasted, stage, file_input) = (
            saves.clone(),
            pasted.clone(),
            stage.clone(),
            file_input.clone(),
        );
        move |_| {
            if pasted.is_empty() {
                stage.set(Stage::Idle);
                file_input
                    .cast::<HtmlElement>()
                    .inspect(|input| input.click());
            } else {
                stage.set(Stage::of_text(&saves, (*pasted).clone()));
            }
        }
    };
    let read_file = {
        let (saves, stage) = (saves.clone(), stage.clone());
        move |event: Event| {
            let (saves, stage) = (saves.clone(), stage.clone());
            spawn_local(async move {
                if let Some(file) =
                    files::read_chosen(event.target_unchecked_into(), MAX_BYTES, None).await
                {
                    stage.set(Stage::of_file(&saves, file));
                }
            });
        }
    };
    let merge = |backup: AttrValue| {
        let (stage, clear) = (stage.clone(), on_edit.clone());
        saves.on(move |store, _| match store.import_whole(&backup) {
            Ok(()) => {
                clear.emit(AttrValue::default());
                feedback.toast(locale.imported);
            }
            Err(failure) => stage.set(Stage::Failed(failure)),
        })
    };

    let outcome = match &*stage {
        Stage::Idle => Html::default(),
        Stage::NoDecoder => html! { <Refusal cause={locale.file_no_decoder} /> },
        Stage::Failed(failure) => html! { <Refusal cause={cause_of(locale, failure)} /> },
        Stage::Previewing { backup, preview } => {
            let stage = stage.clone();
            html! {
                <ImportPreview preview={preview.clone()} on_merge={merge(backup.clone())} on_close={move |_| stage.set(Stage::Idle)} />
            }
        }
    };
    html! {
        <>
            <TextArea id="backup-text" label={locale.paste_backup} value={&*pasted} {on_edit} />
            <input ref={file_input} type="file" hidden=true onchange={read_file} />
            <button class="button" onclick={import}>{locale.import}</button>
            {outcome}
        </>
    }
}

fn cause_of(locale: Locale, failure: &ImportFailure) -> &'static str {
    match failure {
        ImportFailure::CannotSave => locale.import_not_saved,
        ImportFailure::Refused(backup::Refusal::Empty) => locale.import_empty,
        ImportFailure::Refused(backup::Refusal::TooLarge) => locale.import_too_large,
        ImportFailure::Refused(backup::Refusal::NotABackup) => locale.import_not_a_backup,
        ImportFailure::Refused(backup::Refusal::Damaged) => locale.import_damaged,
        ImportFailure::Refused(backup::Refusal::Newer) => locale.import_newer,
    }
}
