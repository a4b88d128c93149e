//! The player's own quizzes.

use super::games::{Refused, SavedGame};
use super::keys;
use super::store::Store;
use crate::game::ordering::sort_by_key;
use crate::game::quiz::{Draft, Edit, Quiz, Solo};
use crate::game::rounds::Action;
use crate::game::streak::LocalDay;

impl Store {
    /// By title.
    pub(crate) fn quizzes(&self) -> Vec<Draft> {
        let mut drafts = self.all_years(&keys::quizzes());
        sort_by_key(&mut drafts, |draft| draft.title.clone());
        drafts
    }

    /// Those that are ready to play. `Deck::Quiz` makes a deck of one.
    pub(crate) fn playable_quizzes(&self) -> Vec<&'static Quiz> {
        self.quizzes().iter().filter_map(Draft::quiz).collect()
    }

    pub(crate) fn quiz(&self, id: u32) -> Option<Draft> {
        self.get(&keys::quiz(id))
    }

    pub(crate) fn unused_quiz_id(&self, seed: u32) -> u32 {
        let mut id = seed;
        while self.quiz(id).is_some() {
            id = id.wrapping_add(1);
        }
        id
    }

    /// Changes what is stored now, which may be another tab's work, or else `seen`.
    pub(crate) fn edit_quiz(&self, seen: &Draft, edit: Edit) {
        let mut draft = self.quiz(seen.id).unwrap_or_else(|| seen.clone());
        draft.apply(edit);
        self.put(&keys::quiz(seen.id), &draft);
    }

    /// Stores a copy under a new id.
    pub(crate) fn add_quiz(&self, draft: &Draft, seed: u32) {
        let id = self.unused_quiz_id(seed);
        self.put(
            &keys::quiz(id),
            &Draft {
                id,
                ..draft.clone()
            },
        );
    }

    /// Returns false if it is still there.
    pub(crate) fn delete_quiz(&self, id: u32) -> bool {
        let is_gone = self.delete(&keys::quiz(id).name);
        self.report();
        is_gone
    }

    /// The id under which the player keeps this very quiz.
    pub(crate) fn kept_as(&self, quiz: &Quiz) -> Option<u32> {
        let is_it = |draft: &Draft| draft.quiz().is_some_and(|kept| kept.has_content_of(quiz));
        self.quizzes().into_iter().find(is_it).map(|draft| draft.id)
    }

    /// The one played last comes first.
    pub(crate) fn unfinished_quizzes(&self) -> Vec<&'static Quiz> {
        let games = self.list(&keys::solo()).into_iter().rev();
        games
            .filter(Solo::is_under_way)
            .map(|solo| solo.quiz)
            .collect()
    }

    pub(crate) fn restart_quiz(&self, quiz: &'static Quiz, seed: u32) {
        self.put(&keys::solo(), &Solo::new(quiz, seed));
    }
}

/// Where a quiz is played alone. It counts towards no statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct QuizAlone(pub &'static Quiz);

impl SavedGame for QuizAlone {
    type State = Solo;
    type Action = Action;

    fn load(&self, store: &Store) -> Option<Solo> {
        store.find(&keys::solo(), self.0.code())
    }

    fn play(
        &self,
        store: &Store,
        seen: &Solo,
        action: Action,
        _: LocalDay,
    ) -> Result<Solo, Refused> {
        let mut solo = self
            .load(store)
            .unwrap_or_else(|| Solo::new(self.0, seen.id));
        if solo != *seen || !solo.rounds.apply(action) {
            return Err(Refused::Stale);
        }
        store.put(&keys::solo(), &solo);
        Ok(solo)
    }
}
