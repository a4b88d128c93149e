//! Export and Import.

use super::preview::import_preview;
use crate::browser::files::{Chosen, File};
use crate::browser::photos::PhotoFault;
use crate::browser::{clock, files, photos};
use crate::player::photos::in_use;
use crate::player::{Import, export};
use crate::store::{BackupFault, MAX_BYTES, Photo, Store};
use crate::text::Locale;
use crate::ui::{
    FileKind, GamesProps, Refusal, choose_file, file_input, photo_fault, store_with_photos,
    text_area, use_feedback, use_locale, use_saved, use_saves, use_sharing,
};
use std::rc::Rc;
use yew::platform::spawn_local;
use yew::prelude::*;

#[component]
pub fn Backup(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let sharing = use_sharing();
    let photo_ids = use_saved((), |store, ()| in_use(store));
    let has_photos = !photo_ids.is_empty();
    let backup = move |photos: &[Photo]| saves.manage(|store| export(store, games, photos));
    let save = sharing.on({
        let backup = backup.clone();
        move |sharing| {
            let name = format!("guess-the-price-{}.json", clock::now().today.day);
            let ids = (*photo_ids).clone();
            sharing.send_with_photos((name, "application/json"), ids, backup.clone());
        }
    });
    let copy = sharing.on(move |sharing| sharing.copy(backup(&[])));
    html! {
        <>
            <p class="muted">{locale.export_note}</p>
            if has_photos {
                <p class="muted">{locale.export_photos}</p>
            }
            <div class="buttons">
                <button class="button" onclick={save}>{locale.export}</button>
                <button class="button" onclick={copy}>{locale.copy_as_text}</button>
            </div>
            <ImportForm {games} />
        </>
    }
}

enum Step {
    Idle,
    Failed(AttrValue),
    Previewing(Rc<Import>),
}

#[component]
fn ImportForm(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let pasted = use_state(AttrValue::default);
    let step = use_state(|| Step::Idle);
    let input = use_node_ref();

    let preview = {
        let (saves, step) = (saves.clone(), step.setter());
        Callback::from(move |text: AttrValue| {
            let (saves, step) = (saves.clone(), step.clone());
            spawn_local(async move {
                let kept = photos::kept().await.unwrap_or_default();
                let read =
                    |store: &Store| Import::new(store, games, &text, &kept, clock::now().today);
                step.set(match saves.manage(read) {
                    Ok(import) => Step::Previewing(Rc::new(import)),
                    Err(fault) => Step::Failed(cause_of(locale, fault).into()),
                });
            });
        })
    };
    // A preview is of one text, and goes when that does.
    let on_edit = {
        let (pasted, step) = (pasted.setter(), step.setter());
        Callback::from(move |text| {
            pasted.set(text);
            step.set(Step::Idle);
        })
    };
    let import = {
        let (preview, pasted) = (preview.clone(), pasted.clone());
        let (step, input) = (step.setter(), input.clone());
        move |_| {
            if pasted.is_empty() {
                step.set(Step::Idle);
                choose_file(&input);
            } else {
                preview.emit((*pasted).clone());
            }
        }
    };
    let read_file = {
        let step = step.setter();
        Callback::from(move |file: File| {
            let (preview, step) = (preview.clone(), step.clone());
            spawn_local(async move {
                let cause = match files::read(&file, MAX_BYTES, None).await {
                    Chosen::Text(text) => return preview.emit(text.into()),
                    Chosen::NoDecoder => locale.file_no_decoder,
                    Chosen::TooLarge => locale.import_too_large,
                    Chosen::Unreadable => locale.import_damaged,
                };
                step.set(Step::Failed(cause.into()));
            });
        })
    };
    let merge = |planned: Rc<Import>| {
        let (step, clear) = (step.setter(), on_edit.clone());
        Callback::from(move |_| {
            let (saves, feedback) = (saves.clone(), feedback.clone());
            let (step, clear, planned) = (step.clone(), clear.clone(), planned.clone());
            spawn_local(async move {
                let store_saves = |store: &Store| planned.store(store, games, clock::now().today);
                match store_with_photos(&saves, &planned.photos, store_saves).await {
                    Ok(()) => {
                        clear.emit(AttrValue::default());
                        feedback.toast(locale.imported);
                    }
                    Err(PhotoFault::Storage) => {
                        step.set(Step::Failed(locale.import_not_saved.into()))
                    }
                    Err(fault) => step.set(Step::Failed(photo_fault(locale, fault).into())),
                }
            });
        })
    };

    let outcome = match &*step {
        Step::Idle => Html::default(),
        Step::Failed(cause) => html! { <Refusal {cause} /> },
        Step::Previewing(planned) => {
            let step = step.setter();
            let close = Callback::from(move |_| step.set(Step::Idle));
            import_preview(locale, &planned.preview, merge(planned.clone()), close)
        }
    };
    html! {
        <>
            {text_area("backup-text", locale.paste_backup, (*pasted).clone(), Some(on_edit))}
            {file_input(&input, FileKind::Any, read_file)}
            <button class="button" onclick={import}>{locale.import}</button>
            {outcome}
        </>
    }
}

fn cause_of(locale: Locale, fault: BackupFault) -> &'static str {
    match fault {
        BackupFault::Empty => locale.import_empty,
        BackupFault::TooLarge => locale.import_too_large,
        BackupFault::NotABackup => locale.import_not_a_backup,
        BackupFault::Damaged => locale.import_damaged,
        BackupFault::Newer => locale.import_newer,
    }
}
