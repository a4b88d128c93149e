//! A reveal's sound and timing. `components::reveal` has what is seen.

use super::feedback::use_sound;
use super::use_while;
use crate::browser::{clock, device};
use crate::game::scoring::Grade;
use crate::game::sound::Sound;
use yew::prelude::*;

pub(crate) const COUNT_MILLIS: f64 = 700.0;

/// Sounds the till and vibrates, unless muted. Emit it within the tap that reveals the price.
#[hook]
pub(crate) fn use_reveal() -> Callback<Grade> {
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
pub(crate) fn use_is_painted() -> bool {
    let is_painted = use_state_eq(|| false);
    let setter = is_painted.setter();
    use_while((), |()| clock::after_paint(move || setter.set(true)));
    *is_painted
}

/// How far a count has come, from 0 to 1, slowing as it ends. `None` when nothing is counting.
#[hook]
pub(crate) fn use_count(counts: bool, millis: f64) -> Option<f64> {
    // The times of the first frame and of the latest.
    let frames = use_state(|| None::<(f64, f64)>);
    let left = frames.map_or(1.0, |(first, latest)| 1.0 - (latest - first) / millis);
    let is_counting = counts && left > 0.0 && !device::prefers_reduced_motion();
    let setter = frames.setter();
    use_while((*frames, is_counting), |&(frames, is_counting)| {
        let note = move |time| setter.set(Some((frames.map_or(time, |(first, _)| first), time)));
        is_counting.then(|| clock::next_frame(note))
    });
    is_counting.then_some(1.0 - left * left)
}
