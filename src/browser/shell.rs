//! The app's side of its talk with `shell/`, which installs, updates and reports crashes.

use super::{EventListener, find, on_window, window};
use std::panic::PanicHookInfo;
use web_sys::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offline {
    Ready,
    Pending,
    Unavailable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    /// `None` until the shell has looked.
    pub offline: Option<Offline>,
    pub has_update: bool,
    pub can_install: bool,
}

pub fn state() -> State {
    let html = gloo::utils::document_element();
    let offline = html.get_attribute("data-offline");
    State {
        offline: offline.map(|state| match state.as_str() {
            "ready" => Offline::Ready,
            "unavailable" => Offline::Unavailable,
            _ => Offline::Pending,
        }),
        has_update: html.has_attribute("data-update") || html.has_attribute("data-outdated"),
        can_install: html.has_attribute("data-install"),
    }
}

/// Whether this visit was served by the copy that an earlier one installed.
pub fn was_installed_before() -> bool {
    gloo::utils::document_element().has_attribute("data-returning")
}

/// The product of the round that the shell shows a newcomer while the app loads.
pub fn first_product() -> Option<String> {
    gloo::utils::document_element().get_attribute("data-first-product")
}

/// Calls back when the install has brought a file that had failed, for as long as the listener is kept.
pub fn on_retry(action: impl Fn() + 'static) -> EventListener {
    on_window("shell:retry", action)
}

/// Has the service worker answer with this calendar file, which the phone then offers to add.
/// It needs [`Offline::Ready`]: the host has nothing at that address.
pub fn open_calendar(text: &str) {
    let address = format!("reminder.ics?text={}", js_sys::encode_uri_component(text));
    window().location().assign(&address).ok();
}

fn send(name: &str) {
    Event::new(name)
        .and_then(|event| window().dispatch_event(&event))
        .ok();
}

pub fn update() {
    send("shell:update");
}

pub fn look_for_update() {
    send("shell:check");
}

pub fn install() {
    send("shell:install");
}

pub fn report_start() {
    send("shell:started");
}

pub fn report_first_guess() {
    send("shell:played");
}

pub fn report_load_failure() {
    send("shell:load-failed");
}

pub fn report_panic(panic: &PanicHookInfo) {
    web_sys::console::error_1(&panic.to_string().into());
    send("shell:crash");
}

fn meta(name: &str) -> String {
    find(&format!("meta[name='{name}']"))
        .and_then(|meta| meta.get_attribute("content"))
        .unwrap_or_default()
}

/// The hashed address of a file. The page lists these, so that new prices leave the wasm unchanged.
pub fn file(name: &str) -> String {
    meta(&format!("file:{name}"))
}

pub fn build() -> String {
    meta("build")
}
