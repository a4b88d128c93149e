//! What shows above any page, and what is heard.

use crate::browser::sound;
use crate::domain::Sound;
use crate::player::Setting;
use crate::player::badges::Badge;
use crate::ui::{Signal, use_preferences, use_provided};
use std::cell::Cell;
use std::ops::Deref;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Clone, Default)]
pub struct Feedback(Rc<Channels>);

/// The frame listens to these.
#[derive(Default)]
pub struct Channels {
    pub toasts: Signal<&'static str>,
    /// Those that were just earned.
    pub badges: Signal<Vec<&'static Badge>>,
    /// A number of pieces.
    pub confetti: Signal<usize>,
    /// Text that the player must copy by hand.
    pub to_copy: Signal<String>,
    /// The cashier's last turn and line, which he does not say twice running.
    pub last_remark: Cell<(usize, &'static str)>,
}

impl PartialEq for Feedback {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for Feedback {
    type Target = Channels;

    fn deref(&self) -> &Channels {
        &self.0
    }
}

impl Feedback {
    pub fn toast(&self, text: &'static str) {
        self.toasts.send(text);
    }

    pub fn throw_confetti(&self, pieces: usize) {
        self.confetti.send(pieces);
    }
}

#[hook]
pub fn use_feedback() -> Feedback {
    use_provided()
}

/// Plays sounds and vibrates, unless muted. Emit it within a tap: a browser is silent until one.
#[hook]
pub fn use_sound() -> Callback<&'static [Sound]> {
    let is_muted = use_preferences().is_on(Setting::MUTED);
    Callback::from(move |sounds| {
        if !is_muted {
            sound::play(sounds);
        }
    })
}
