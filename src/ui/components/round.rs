//! The frames of a page, and the two halves of a round.

use yew::prelude::*;

/// A page that fills the screen.
pub fn full_screen(content: Html) -> Html {
    html! { <div class="game">{content}</div> }
}

pub fn scrolling(content: Html) -> Html {
    html! { <div class="page">{content}</div> }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// Every fresh press of Enter counts, as it must where a round is one guess.
    Quick,
    /// A second Enter within a moment is taken for a slip.
    Guarded,
}

/// `stage` is the product and what goes with it. `dock` lies under the thumb: the field, or the
/// result that takes its place. No update is offered in mid-game.
pub fn round(is_mid_game: bool, pace: Pace, stage: Html, dock: Html) -> Html {
    html! {
        <div class={classes!("round", is_mid_game.then_some("undisturbed"))} data-quick={(pace == Pace::Quick).then_some("")}>
            <div class="stage">{stage}</div>
            <div class="dock">{dock}</div>
        </div>
    }
}
