//! Export and Import.

use super::preview::import_preview;
use crate::browser::files::Chosen;
use crate::browser::{clock, files};
use crate::player::{Import, Preview, export};
use crate::store::{BackupFault, MAX_BYTES, Store};
use crate::text::Locale;
use crate::ui::{GamesProps, Refusal, text_area, use_feedback, use_locale, use_saves, use_sharing};
use web_sys::HtmlElement;
use yew::platform::spawn_local;
use yew::prelude::*;

#[component]
pub fn Backup(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let sharing = use_sharing();
    let backup = move || saves.manage(|store| export(store, games));
    let save = sharing.on({
        let backup = backup.clone();
        move |sharing| {
            let name = format!("guess-the-price-{}.json", clock::now().today.day);
            sharing.send_file(files::new(&name, "application/json", backup().as_bytes()));
        }
    });
    let copy = sharing.on(move |sharing| sharing.copy(backup()));
    html! {
        <>
            <p class="muted">{locale.export_note}</p>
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
    Failed(&'static str),
    Previewing { backup: AttrValue, preview: Preview },
}

#[component]
fn ImportForm(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let pasted = use_state(AttrValue::default);
    let step = use_state(|| Step::Idle);
    let file_input = use_node_ref();

    let plan = move |store: &Store, backup: &str| {
        Import::new(store, games, backup, clock::now().today)
            .map_err(|fault| cause_of(locale, fault))
    };
    let preview = {
        let (saves, step) = (saves.clone(), step.setter());
        Callback::from(move |backup: AttrValue| {
            step.set(match saves.manage(|store| plan(store, &backup)) {
                Ok(Import { preview, .. }) => Step::Previewing { backup, preview },
                Err(cause) => Step::Failed(cause),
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
        let (preview, pasted, step, file_input) = (
            preview.clone(),
            pasted.clone(),
            step.setter(),
            file_input.clone(),
        );
        move |_| {
            if pasted.is_empty() {
                step.set(Step::Idle);
                file_input
                    .cast::<HtmlElement>()
                    .inspect(|input| input.click());
            } else {
                preview.emit((*pasted).clone());
            }
        }
    };
    let read_file = {
        let step = step.setter();
        move |event: Event| {
            let (preview, step) = (preview.clone(), step.clone());
            spawn_local(async move {
                let cause = match files::read_chosen(event.target_unchecked_into(), MAX_BYTES, None)
                    .await
                {
                    None => return,
                    Some(Chosen::Text(text)) => return preview.emit(text.into()),
                    Some(Chosen::NoDecoder) => locale.file_no_decoder,
                    Some(Chosen::TooLarge) => locale.import_too_large,
                    Some(Chosen::Unreadable) => locale.import_damaged,
                };
                step.set(Step::Failed(cause));
            });
        }
    };
    // It is planned again, since another tab may have played meanwhile.
    let merge = |backup: AttrValue| {
        let (step, clear) = (step.setter(), on_edit.clone());
        Callback::from(move |_| {
            match saves.manage(|store| Ok(plan(store, &backup)?.store(store))) {
                Ok(true) => {
                    clear.emit(AttrValue::default());
                    feedback.toast(locale.imported);
                }
                Ok(false) => step.set(Step::Failed(locale.import_not_saved)),
                Err(cause) => step.set(Step::Failed(cause)),
            }
        })
    };

    let outcome = match &*step {
        Step::Idle => Html::default(),
        Step::Failed(cause) => html! { <Refusal cause={*cause} /> },
        Step::Previewing { backup, preview } => {
            let step = step.setter();
            import_preview(
                locale,
                preview,
                merge(backup.clone()),
                Callback::from(move |_| step.set(Step::Idle)),
            )
        }
    };
    html! {
        <>
            {text_area("backup-text", locale.paste_backup, (*pasted).clone(), Some(on_edit))}
            <input ref={file_input} type="file" hidden=true onchange={read_file} />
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
