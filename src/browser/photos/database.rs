//! Keeps photos in IndexedDB, as bytes: Safari refuses a `Blob` in a private window.

use super::PhotoFault;
use crate::player::photos::PhotoIds;
use crate::store::{MOST_PHOTOS, Photo, PhotoId};
use gloo::utils::window;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};

const DATABASE: &str = "guessPrice";
const STORE: &str = "photos";

impl From<JsValue> for PhotoFault {
    fn from(_: JsValue) -> Self {
        Self::Storage
    }
}

pub async fn kept() -> Result<PhotoIds, PhotoFault> {
    let store = open(IdbTransactionMode::Readonly).await?;
    let keys: Array = result_of(&store.get_all_keys()?).await?.unchecked_into();
    let id = |key: JsValue| PhotoId::parse(&key.as_string()?);
    Ok(keys.iter().filter_map(id).collect())
}

/// Those of `ids` that are here.
pub async fn load(ids: &PhotoIds) -> Result<Vec<Photo>, PhotoFault> {
    let mut photos = Vec::new();
    if ids.is_empty() {
        return Ok(photos);
    }
    let store = open(IdbTransactionMode::Readonly).await?;
    for &id in ids {
        let stored = result_of(&store.get(&key(id))?).await?;
        let jpeg = stored.dyn_ref().map(Uint8Array::to_vec);
        photos.extend(jpeg.map(|jpeg| Photo { id, jpeg }));
    }
    Ok(photos)
}

/// Stores all of them or none.
pub async fn add(photos: &[Photo]) -> Result<(), PhotoFault> {
    if photos.is_empty() {
        return Ok(());
    }
    if kept().await?.len() + photos.len() > MOST_PHOTOS {
        return Err(PhotoFault::TooMany);
    }
    change(|store| {
        for photo in photos {
            store.put_with_key(&Uint8Array::from(photo.jpeg.as_slice()), &key(photo.id))?;
        }
        Ok(())
    })
    .await
}

pub async fn remove(ids: &PhotoIds) -> Result<(), PhotoFault> {
    if ids.is_empty() {
        return Ok(());
    }
    change(|store| {
        ids.iter()
            .try_for_each(|&id| store.delete(&key(id)).map(drop))
    })
    .await
}

pub async fn clear() -> Result<(), PhotoFault> {
    change(|store| store.clear().map(drop)).await
}

fn key(id: PhotoId) -> JsValue {
    id.to_string().into()
}

/// Full storage may show only at the end, when the transaction is aborted.
async fn change(
    write: impl FnOnce(&IdbObjectStore) -> Result<(), JsValue>,
) -> Result<(), PhotoFault> {
    let store = open(IdbTransactionMode::Readwrite).await?;
    let transaction = store.transaction();
    if let Err(error) = write(&store) {
        transaction.abort()?;
        return Err(error.into());
    }
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(ended).await?;
    Ok(())
}

/// A connection for one transaction, since iOS may drop one that is kept open.
async fn open(mode: IdbTransactionMode) -> Result<IdbObjectStore, JsValue> {
    let request = window()
        .indexed_db()?
        .ok_or(JsValue::NULL)?
        .open(DATABASE)?;
    let opening = request.clone();
    let create_store = Closure::once(move || {
        if let Ok(database) = opening.result() {
            let database: IdbDatabase = database.unchecked_into();
            database.create_object_store(STORE).ok();
        }
    });
    request.set_onupgradeneeded(Some(create_store.as_ref().unchecked_ref()));
    let database: IdbDatabase = result_of(&request).await?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, mode);
    // It closes once that transaction has ended.
    database.close();
    transaction?.object_store(STORE)
}

async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let answered = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    JsFuture::from(answered).await?;
    request.result()
}
