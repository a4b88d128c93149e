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
    use_addresses(ids, None)
}

/// For a list. A browser keeps 3 MB for each whole photo on the page, however small it is shown.
#[hook]
pub fn use_thumbnails(ids: &[Option<PhotoId>]) -> Photos {
    use_addresses(ids, Some(photos::THUMBNAIL_SIDE))
}

#[hook]
fn use_addresses(ids: &[Option<PhotoId>], shrunk_to: Option<f64>) -> Photos {
    let addresses = use_mut_ref(BTreeMap::<PhotoId, Address>::new);
    let redraw = use_force_update();
    let wanted: PhotoIds = ids.iter().flatten().copied().collect();
    let known = addresses.clone();
    use_effect_with(wanted, move |wanted| {
        known.borrow_mut().retain(|id, _| wanted.contains(id));
        let missing = wanted - &known.borrow().keys().copied().collect();
        if !missing.is_empty() {
            spawn_local(async move {
                for photo in photos::load(&missing).await.unwrap_or_default() {
                    if let Some(address) = address_of(&photo, shrunk_to).await {
                        known.borrow_mut().entry(photo.id).or_insert(address);
                        redraw.force_update();
                    }
                }
            });
        }
    });
    let address = |id: &Option<PhotoId>| Some(addresses.borrow().get(&(*id)?)?.0.clone());
    Photos(Rc::new(ids.iter().map(address).collect()))
}

async fn address_of(photo: &Photo, shrunk_to: Option<f64>) -> Option<Address> {
    let file_of = |jpeg: &[u8]| files::new("photo.jpg", "image/jpeg", jpeg);
    let mut file = file_of(&photo.jpeg)?;
    if let Some(side) = shrunk_to {
        file = file_of(&photos::shrink(&file, side).await.ok()?)?;
    }
    Address::of(&file)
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
