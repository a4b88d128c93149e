//! What the other hooks are built on.

use yew::prelude::*;

/// A context that the root of the app always provides.
#[hook]
pub fn use_provided<T: Clone + PartialEq + 'static>() -> T {
    use_context().expect("the root provides this context")
}

/// Starts something when the component appears or `deps` change, and keeps what that returns (a
/// listener or a timer) until the next time.
#[hook]
pub fn use_subscription<D, T, F>(deps: D, start: F)
where
    D: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&D) -> T + 'static,
{
    use_effect_with(deps, |deps| {
        let kept = start(deps);
        move || drop(kept)
    });
}
