//! Which photos the player's quizzes use.

use super::quizzes::{self, Draft};
use crate::catalogue::{NAME_LENGTH, Quiz};
use crate::domain::tidy_line;
use crate::store::{Photo, PhotoId, Store};
use std::collections::BTreeSet;

pub type PhotoIds = BTreeSet<PhotoId>;

pub fn in_use(store: &Store) -> PhotoIds {
    let drafts = quizzes::all(store);
    drafts.iter().flat_map(Draft::photo_ids).collect()
}

/// Those of a file's photos that the quizzes in `store` use and that are not `kept` here, each once.
pub fn to_add(mut photos: Vec<Photo>, store: &Store, kept: &PhotoIds) -> Vec<Photo> {
    let mut wanted = &in_use(store) - kept;
    photos.retain(|photo| wanted.remove(&photo.id));
    photos
}

/// The photo of each item. Games and links hold a quiz by its code, which has no photos, so they
/// come from the author's `own` draft, or else from the draft here that is most like it.
pub fn of_quiz(store: &Store, quiz: &Quiz, own: Option<u32>) -> Vec<Option<PhotoId>> {
    let likeness = |draft: &Draft| {
        let has_same_items = draft.content().is_some_and(|it| it.items == quiz.items);
        let has_same_title = tidy_line(&draft.title, NAME_LENGTH) == quiz.title;
        (has_same_items, has_same_title)
    };
    let most_alike = || {
        let drafts = quizzes::all(store).into_iter();
        let with_photos = drafts.filter(|draft| !draft.photo_ids().is_empty());
        let (best, draft) = with_photos
            .map(|draft| (likeness(&draft), draft))
            .max_by_key(|&(likeness, _)| likeness)?;
        (best != (false, false)).then_some(draft)
    };
    let own = own.and_then(|id| store.get(&quizzes::key(id)));
    let mut unused = own.or_else(most_alike).map_or(Vec::new(), |it| it.items);
    // By name, since an edit may have moved the items since the game began.
    let mut photo_of = |name: &str| {
        let mut names = unused.iter().map(|it| tidy_line(&it.name, NAME_LENGTH));
        let place = names.position(|other| other == name)?;
        unused.remove(place).photo
    };
    quiz.items.iter().map(|item| photo_of(&item.name)).collect()
}
