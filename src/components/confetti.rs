//! The confetti canvas.

use crate::browser::confetti::throw;
use yew::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Properties)]
pub struct Burst {
    pub pieces: usize,
    /// Tells a burst from an equal one before it.
    pub serial: u32,
}

pub struct Confetti(NodeRef);

impl Component for Confetti {
    type Message = ();
    type Properties = Burst;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn changed(&mut self, context: &Context<Self>, _: &Burst) -> bool {
        if let Some(canvas) = self.0.cast() {
            throw(canvas, context.props().pieces);
        }
        false
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <canvas ref={&self.0} class="confetti" width="0" aria-hidden="true" /> }
    }
}
