//! What start-up and the frame need of every game's saves. It loads only when there is work for it.

use super::games::{GAMES, SAVES};
use crate::browser::clock;
use crate::links::Route;
use crate::player::badges::Badge;
use crate::player::{GameSaves, awards, has_old_saves, launch, migrate};
use crate::ui::{
    CodeChunk, Feedback, Loading, Saves, chunk, use_feedback, use_saves, use_subscription,
};
use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;
use yew::platform::spawn_local;
use yew::platform::time::sleep;
use yew::prelude::*;

/// A guess's own result is shown first.
const BADGE_DELAY: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
struct Upkeep {
    games: &'static [GameSaves],
    award_badges: fn(Saves) -> Loading<Vec<&'static Badge>>,
}

const UPKEEP: CodeChunk<Upkeep> = chunk!(upkeep: Upkeep = Upkeep {
    games: SAVES,
    award_badges: |saves| Box::pin(award_badges(saves)),
});

/// Without a signal before the install is whole, old saves stay as they are until the next visit.
pub async fn migrate_old_saves(saves: &Saves) {
    if saves.read(|store| has_old_saves(store, GAMES))
        && let Some(upkeep) = (UPKEEP.load)().await
    {
        saves.write(|writer, now| migrate(writer, upkeep.games, now.today.day));
    }
}

/// The last game played, if that was today and it is unfinished.
pub async fn game_to_resume(saves: &Saves) -> Option<Route> {
    let today = clock::now().today.day;
    let last_game = saves.read(|store| launch::played_on(store, today))?;
    let upkeep = (UPKEEP.load)().await?;
    let unfinished = saves.read(|store| launch::unfinished(store, upkeep.games, today));
    unfinished.contains(&last_game).then_some(last_game)
}

/// Checks for new badges after each guess, without holding that guess or the next one up.
#[hook]
pub fn use_badge_check() {
    let saves = use_saves();
    let feedback = use_feedback();
    use_subscription((saves, feedback), |(saves, feedback)| {
        let is_due = Rc::new(Cell::new(false));
        let (checked, feedback) = (saves.clone(), feedback.clone());
        saves.after_each_guess(move || {
            if !is_due.replace(true) {
                spawn_local(check(checked.clone(), feedback.clone(), is_due.clone()));
            }
        })
    });
}

async fn check(saves: Saves, feedback: Feedback, is_due: Rc<Cell<bool>>) {
    sleep(BADGE_DELAY).await;
    let badges = match (UPKEEP.load)().await {
        Some(upkeep) => (upkeep.award_badges)(saves).await,
        None => None,
    };
    is_due.set(false);
    if let Some(badges) = badges {
        feedback.badges.send(badges);
    }
}

/// A guess that is made meanwhile still counts, since the last step reads whatever has changed.
async fn award_badges(saves: Saves) -> Option<Vec<&'static Badge>> {
    saves.read_ahead(SAVES).await;
    let mut earned = saves.read(|store| awards::to_award(store, SAVES, clock::now().today));
    earned.retain(|badge| saves.write(|writer, now| awards::award(writer, badge, now.today.day)));
    Some(earned).filter(|earned| !earned.is_empty())
}
