//! Saves a quiz as a file, and opens a friend's.

use crate::browser::clock;
use crate::browser::files::{self, Chosen, File};
use crate::browser::photos::{self, PhotoFault};
use crate::catalogue::Quiz;
use crate::games::quiz::file::{self, QuizFile};
use crate::links::{QuizView, Route};
use crate::player::quizzes::Draft;
use crate::store::{BackupFault, MAX_BYTES, PhotoId, fingerprint};
use crate::text::Locale;
use crate::ui::{
    FileKind, Refusal, Saves, file_button, navigation, photo_fault, store_with_photos, use_locale,
    use_saves, use_sharing,
};
use std::rc::Rc;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SendFileProps {
    pub quiz: Quiz,
    /// By item.
    pub photo_ids: Rc<Vec<Option<PhotoId>>>,
}

/// For Share's dialog.
#[component]
pub fn SendFile(SendFileProps { quiz, photo_ids }: &SendFileProps) -> Html {
    let locale = use_locale();
    let mut draft = Draft::of(quiz).with_id(fingerprint(quiz.code()));
    for (item, &photo) in draft.items.iter_mut().zip(photo_ids.iter()) {
        item.photo = photo;
    }
    let has_photos = !draft.photo_ids().is_empty();
    let send = use_sharing().on(move |sharing| {
        let draft = draft.clone();
        let (kind, ids) = ((file::name(&draft.title), "text/plain"), draft.photo_ids());
        sharing.send_with_photos(kind, ids, move |photos| file::write(&draft, photos));
    });
    html! {
        <>
            if has_photos {
                <p class="tip">{locale.photo_not_in_link}</p>
            }
            <button class="button" onclick={send}>{locale.quiz_save_file}</button>
        </>
    }
}

#[component]
pub fn OpenFile() -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let input = use_node_ref();
    let refusal = use_state(|| None::<String>);
    let setter = refusal.setter();
    let on_file = Callback::from(move |file: File| {
        let (saves, refusal) = (saves.clone(), setter.clone());
        refusal.set(None);
        spawn_local(async move {
            match open(locale, &saves, &file).await {
                // Not as its author, whose page leads to the prices.
                Ok(Some(quiz)) => navigation::open(&Route::of_quiz(&quiz, None, QuizView::Front)),
                Ok(None) => {}
                Err(cause) => refusal.set(Some(cause)),
            }
        });
    });
    html! {
        <>
            if let Some(cause) = (*refusal).clone() {
                <Refusal {cause} />
            }
            {file_button(&input, locale.quiz_open_file, FileKind::Any, on_file)}
        </>
    }
}

/// Keeps the file's quizzes. If it held just one, that is returned.
async fn open(locale: Locale, saves: &Saves, file: &File) -> Result<Option<Quiz>, String> {
    let kept = photos::kept().await.unwrap_or_default();
    let read = match files::read(file, MAX_BYTES, None).await {
        Chosen::Text(text) => QuizFile::read(&text, &kept),
        Chosen::NoDecoder => return Err(locale.file_no_decoder.to_owned()),
        Chosen::TooLarge => Err(BackupFault::TooLarge),
        Chosen::Unreadable => Err(BackupFault::Damaged),
    };
    let read = read.map_err(|fault| match fault {
        BackupFault::Empty | BackupFault::NotABackup => locale.quiz_file_other,
        BackupFault::TooLarge => locale.quiz_file_too_large,
        BackupFault::Damaged => locale.quiz_file_damaged,
        BackupFault::Newer => locale.quiz_file_newer,
    })?;
    let stored = store_with_photos(saves, &read.photos, |store| read.keep(store, clock::seed()));
    stored.await.map_err(|fault| match fault {
        PhotoFault::Storage => locale.quiz_file_not_saved.to_owned(),
        fault => photo_fault(locale, fault),
    })?;
    Ok(match read.drafts.as_slice() {
        [draft] => draft.quiz(),
        _ => None,
    })
}
