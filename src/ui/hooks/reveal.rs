//! A reveal's sound and timing. `components::reveal` has what is seen.

use crate::browser::{clock, device};
use crate::domain::{Grade, Sound};
use crate::ui::{use_sound, use_subscription};
use yew::prelude::*;

pub const COUNT_MILLIS: f64 = 700.0;

/// Sounds the till and vibrates, unless muted. Emit it within the tap that reveals the price.
#[hook]
pub fn use_reveal() -> Callback<Grade> {
    use_sound().reform(sounds_of)
}

fn sounds_of(grade: Grade) -> &'static [Sound] {
    match grade {
        Grade::Perfect => &[Sound::Beep, Sound::Printer, Sound::Bell],
        Grade::Great | Grade::Good | Grade::Fair | Grade::Poor => &[Sound::Beep, Sound::Printer],
    }
}

/// False until the component's first frame is painted.
#[hook]
pub fn use_is_painted() -> bool {
    let is_painted = use_state_eq(|| false);
    let setter = is_painted.setter();
    use_subscription((), |()| clock::after_paint(move || setter.set(true)));
    *is_painted
}

/// How far a count has come, from 0 to 1, slowing as it ends. `None` when nothing is counting.
#[hook]
pub fn use_count(counts: bool, millis: f64) -> Option<f64> {
    // The times of the first frame and of the latest, and how many there have been. Two frames may
    // carry the same time, and only the number then asks for the next.
    let frames = use_state(|| None::<(f64, f64, u32)>);
    let left = frames.map_or(1.0, |(first, latest, _)| 1.0 - (latest - first) / millis);
    let is_counting = counts && left > 0.0 && !device::prefers_reduced_motion();
    let setter = frames.setter();
    use_subscription((*frames, is_counting), |&(frames, is_counting)| {
        let note = move |time| {
            let (first, _, number) = frames.unwrap_or((time, time, 0));
            setter.set(Some((first, time, number + 1)));
        };
        is_counting.then(|| clock::next_frame(note))
    });
    is_counting.then_some(1.0 - left * left)
}
