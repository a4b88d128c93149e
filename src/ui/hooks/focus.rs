//! Moves the focus as a game moves on.

use crate::browser::focus;
use yew::prelude::*;

/// The element that is given this takes the focus when it appears and whenever `step` changes,
/// which has a screen reader read it once. Mark the element `data-step` too.
#[hook]
pub fn use_step_focus(step: &AttrValue) -> NodeRef {
    let node = use_node_ref();
    let focused = node.clone();
    use_effect_with(step.clone(), move |_| {
        if let Some(element) = focused.cast() {
            focus::begin_step(&element);
        }
    });
    node
}
