//! Loads each market's catalogue the first time that a page needs it.

use super::{redraw, shell, window};
use crate::catalogue::Catalogue;
use crate::game::market::Market;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Absent {
    Loading,
    Failed,
}

type Loaded = Result<&'static Catalogue, Absent>;

thread_local! {
    static CATALOGUES: [Cell<Option<Loaded>>; Market::ALL.len()] = Default::default();
}

fn record(market: Market, state: Option<Loaded>) {
    CATALOGUES.with(|all| all[market as usize].set(state));
}

fn known(market: Market) -> Option<Loaded> {
    CATALOGUES.with(|all| all[market as usize].get())
}

/// Starts the load if need be. The app is redrawn when it ends.
pub fn get(market: Market) -> Loaded {
    known(market).unwrap_or_else(|| {
        record(market, Some(Err(Absent::Loading)));
        spawn_local(async move {
            record(market, Some(fetch(market).await.ok_or(Absent::Failed)));
            redraw::request();
        });
        Err(Absent::Loading)
    })
}

pub fn retry_failed() {
    for market in Market::ALL.into_iter().filter(|&market| known(market) == Some(Err(Absent::Failed))) {
        record(market, None);
    }
    redraw::request();
}

async fn fetch(market: Market) -> Option<&'static Catalogue> {
    let request = window().fetch_with_str(&shell::file(&["catalogue/", market.code()].concat()));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    Some(Box::leak(Box::new(Catalogue::read(market, text).ok()?)))
}
