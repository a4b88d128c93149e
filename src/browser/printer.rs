//! Tears a receipt off the printer.

use super::clock::Timeout;
use super::{device, find};
use std::iter::successors;
use wasm_bindgen::JsCast;
use web_sys::Element;

const TEAR_MILLIS: u32 = 450;

/// The product and the result. The rest would take as long to lay out as the next question does.
const PARTS_TORN_OFF: usize = 2;

/// Sends a lifeless copy of the paper's top flying, so that the next question need not wait for it.
pub fn tear_off(paper: &Element) -> Option<()> {
    if device::prefers_reduced_motion() {
        return None;
    }
    let copy: Element = paper.clone_node().ok()?.unchecked_into();
    let parts = successors(paper.first_element_child(), Element::next_element_sibling);
    for part in parts.take(PARTS_TORN_OFF) {
        copy.append_child(&part.clone_node_with_deep(true).ok()?)
            .ok()?;
    }
    copy.set_class_name("receipt torn");
    copy.set_attribute("inert", "").ok()?;
    copy.set_attribute("aria-hidden", "true").ok()?;
    while let Some(marked) = copy.query_selector("[id], [data-step]").ok()? {
        marked.remove_attribute("id").ok()?;
        marked.remove_attribute("data-step").ok()?;
    }
    find("body")?.append_child(&copy).ok()?;
    Timeout::new(TEAR_MILLIS, move || copy.remove()).forget();
    Some(())
}
