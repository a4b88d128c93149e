//! Lets a game be played from the keyboard, wherever the focus is.
//!
//! A page marks the button that Enter stands for with `data-enter`, and the field that takes digits
//! with `data-digits`. A button marked `data-arrow` is pressed by each key that it lists. Within
//! `data-quick`, every fresh press of Enter counts, however soon it follows the last.

use super::{EventListener, document, find, guard, is_within, target_of};
use gloo::events::EventListenerOptions;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

const HAS_ITS_OWN_ENTER: &str =
    "a, button, select, summary, textarea, dialog, input:not([data-digits])";
const QUICK: &str = "[data-quick]";
const PAGER: &str = ".pager";
const TAKES_TEXT: &str = "input, select, textarea, dialog";

/// Safari ends a composition before the key event, and marks that event only by this code.
const INPUT_METHOD: u32 = 229;

pub fn listen() {
    let mut keyboard = Keyboard::default();
    let options = EventListenerOptions::enable_prevent_default();
    let on_key = move |event: &Event| keyboard.on_key(event);
    EventListener::new_with_options(&document(), "keydown", options, on_key).forget();
    EventListener::new(&document(), "input", |_| guard::lower_for_enter()).forget();
}

#[derive(Default)]
struct Keyboard {
    /// What the last Enter was pressed on.
    entered: Option<Element>,
    /// Whether that was within `data-quick`. The element may have left the page since.
    was_quick: bool,
}

impl Keyboard {
    fn on_key(&mut self, event: &Event) {
        // Autofill sends a keydown that is no keyboard event.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };
        if key.is_composing() || key.key_code() == INPUT_METHOD {
            return;
        }
        let target = target_of(event).unwrap_or_else(gloo::utils::document_element);
        if key.key() == "Enter" {
            self.on_enter(key, target);
        } else if let Some(button) = button_of_arrow(key, &target) {
            key.prevent_default();
            // Slides may be turned as fast as the host likes.
            let is_too_soon = guard::is_up_for_enter() && !is_within(&button, PAGER);
            if !key.repeat() && !is_too_soon {
                self.was_quick = is_within(&button, QUICK);
                button.click();
                guard::raise_for_enter();
                self.entered = Some(target);
            }
        } else {
            guard::lower_for_enter();
            lead_digit_to_field(key, &target);
        }
    }

    fn on_enter(&mut self, key: &KeyboardEvent, target: Element) {
        if is_within(&target, "textarea") {
            return;
        }
        let button = find("[data-enter]").filter(|_| !is_within(&target, HAS_ITS_OWN_ENTER));
        let is_quick = is_within(button.as_deref().unwrap_or(&target), QUICK);
        if key.repeat() || (!(is_quick && self.was_quick) && self.is_second_half(&target)) {
            return key.prevent_default();
        }
        self.was_quick = is_quick;
        if let Some(button) = button {
            key.prevent_default();
            button.click();
        }
        if !is_within(&target, guard::REPEATS) {
            guard::raise_for_enter();
        }
        self.entered = Some(target);
    }

    /// Enter on a control that the player has moved to is meant, however soon it comes. A dialog
    /// moves the focus by itself, as it opens and as it closes.
    fn is_second_half(&self, target: &Element) -> bool {
        let Some(first) = &self.entered else {
            return false;
        };
        let has_moved = target != first
            && is_within(target, HAS_ITS_OWN_ENTER)
            && is_within(target, "dialog") == is_within(first, "dialog");
        !has_moved && guard::is_up_for_enter()
    }
}

fn button_of_arrow(key: &KeyboardEvent, target: &Element) -> Option<HtmlElement> {
    if key.ctrl_key() || key.meta_key() || key.alt_key() || is_within(target, TAKES_TEXT) {
        return None;
    }
    let name = key.key();
    // A presenter's remote sends Page Up and Page Down.
    let is_arrow = name.starts_with("Arrow") || name.starts_with("Page");
    is_arrow.then(|| find(&format!("[data-arrow~={name}]")))?
}

/// The browser then types the key into the field that has the focus.
fn lead_digit_to_field(key: &KeyboardEvent, target: &Element) {
    let is_part_of_a_price = match key.key().parse::<char>() {
        Ok(character) => character.is_numeric() || matches!(character, '.' | ','),
        Err(_) => key.key() == "Backspace",
    };
    let is_shortcut = key.ctrl_key() || key.meta_key() || key.alt_key();
    if is_part_of_a_price && !is_shortcut && !is_within(target, TAKES_TEXT) {
        find("[data-digits]").map(|field| field.focus());
    }
}
