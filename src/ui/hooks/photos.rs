//! Shows the photos of a quiz, and stores and frees them along with the saves.

use crate::browser::files::{self, Address};
use crate::browser::photos::{self, PhotoFault};
use crate::catalogue::{Deck, DeckId, Photos, Quiz};
use crate::player::photos::{PhotoIds, in_use, of_quiz};
use crate::store::{MOST_PHOTOS, Photo, PhotoId, Store};
use crate::text::{Locale, fill};
use crate::ui::{Load, Saves, use_deck, use_saved};
use std::collections::BTreeMap;
use std::rc::Rc;
use yew::platform::spawn_local;
use yew::prelude::*;

/// Nothing waits for a photo: until it is here, or if it is gone, the drawn picture shows.
#[hook]
pub fn use_photos(ids: &[Option<PhotoId>]) -> Photos {
    let addresses = use_state(BTreeMap::<PhotoId, Address>::new);
    let setter = addresses.setter();
    let wanted: PhotoIds = ids.iter().flatten().copied().collect();
    use_effect_with(wanted, move |wanted| {
        let wanted = wanted.clone();
        if !wanted.is_empty() {
            spawn_local(async move {
                let loaded = photos::load(&wanted).await.unwrap_or_default();
                setter.set(loaded.iter().filter_map(address_of).collect());
            });
        }
    });
    let address = |id: &Option<PhotoId>| Some(addresses.get(&(*id)?)?.0.clone());
    Photos(Rc::new(ids.iter().map(address).collect()))
}

fn address_of(photo: &Photo) -> Option<(PhotoId, Address)> {
    let file = files::new("photo.jpg", "image/jpeg", &photo.jpeg)?;
    Some((photo.id, Address::of(&file)?))
}

/// `own` is the quiz's id, where the player came to it as its author.
#[hook]
pub fn use_photo_ids(quiz: Option<Quiz>, own: Option<u32>) -> Rc<Vec<Option<PhotoId>>> {
    use_saved((quiz, own), |store, (quiz, own)| match quiz {
        Some(quiz) => of_quiz(store, quiz, *own),
        None => Vec::new(),
    })
}

#[hook]
pub fn use_deck_with_photos(id: DeckId) -> Load<Deck> {
    let quiz = match &id {
        DeckId::Quiz(quiz) => Some(quiz.clone()),
        DeckId::Classic | DeckId::Shelf(_) => None,
    };
    let ids = use_photo_ids(quiz.clone(), None);
    let photos = use_photos(&ids);
    let deck = use_deck(id);
    quiz.map_or(deck, |quiz| Load::Ready(Deck::Quiz(quiz, photos)))
}

/// Stores the photos, and then the saves that use them. If either fails, nothing has changed.
pub async fn store_with_photos(
    saves: &Saves,
    new: &[Photo],
    store_saves: impl FnOnce(&Store) -> bool,
) -> Result<(), PhotoFault> {
    photos::add(new).await?;
    if saves.manage(store_saves) {
        return Ok(());
    }
    photos::remove(&new.iter().map(|photo| photo.id).collect()).await?;
    Err(PhotoFault::Storage)
}

/// Deletes those of the photos that no quiz uses any more. A copy of a quiz shares its photos.
pub fn release_photos(saves: &Saves, ids: &PhotoIds) {
    if !ids.is_empty() {
        let unused = ids - &saves.read(in_use);
        spawn_local(async move { photos::remove(&unused).await.unwrap_or_default() });
    }
}

pub fn photo_fault(locale: Locale, fault: PhotoFault) -> String {
    match fault {
        PhotoFault::NotAPicture => locale.photo_not_a_picture.to_owned(),
        PhotoFault::TooLarge => locale.photo_too_large.to_owned(),
        PhotoFault::TooMany => fill(locale.photo_too_many, &[&MOST_PHOTOS.to_string()]),
        PhotoFault::Storage => locale.photo_not_saved.to_owned(),
    }
}
