//! Looks for new badges after a guess, without holding that guess or the next one up.

use super::feedback::{Feedback, use_feedback};
use super::saves::{Saves, use_saves};
use super::use_while;
use crate::browser::clock;
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

/// The guess's own result is shown first.
const AFTER_THE_RESULT: Duration = Duration::from_millis(400);

#[hook]
pub fn use_badge_watch() {
    let saves = use_saves();
    let feedback = use_feedback();
    use_while((saves, feedback), |(saves, feedback)| {
        let is_looking = Rc::new(Cell::new(false));
        let (watched, feedback) = (saves.clone(), feedback.clone());
        saves.after_each_guess(move || {
            if !is_looking.replace(true) {
                spawn_local(look(watched.clone(), feedback.clone(), is_looking.clone()));
            }
        })
    });
}

/// A guess that is made meanwhile still counts, since the last step reads whatever has changed.
async fn look(saves: Saves, feedback: Feedback, is_looking: Rc<Cell<bool>>) {
    sleep(AFTER_THE_RESULT).await;
    saves.read_ahead().await;
    is_looking.set(false);
    // A write would check every key against storage, so a look comes first.
    let today = clock::now().today;
    if saves.read(|store| store.badges_to_award(today).is_empty()) {
        return;
    }
    let badges = saves.write(|store, _| store.award_badges(today));
    if !badges.is_empty() {
        feedback.badges.send(badges);
    }
}
