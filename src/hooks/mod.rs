//! Contexts and hooks: the only way from a component to storage, the clock and the release's files.

pub mod badges;
pub mod catalogue;
pub mod clock;
pub mod feedback;
pub mod files;
pub mod focus;
pub mod game;
pub mod locale;
pub mod money;
pub mod navigation;
pub mod part;
pub(crate) mod reveal;
pub mod saves;
pub mod settings;
pub mod share;
pub mod shell;
mod signal;

use yew::prelude::*;

/// A context that the root of the app always provides.
#[hook]
fn use_provided<T: Clone + PartialEq + 'static>() -> T {
    use_context().expect("the root provides this context")
}

/// Starts something when the component appears or `deps` change, and keeps what that returns (a
/// listener or a timer) until the next time.
#[hook]
pub fn use_while<D, T, F>(deps: D, start: F)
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
