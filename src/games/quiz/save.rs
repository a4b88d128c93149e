//! Writes the player's quizzes, and keeps the games of a quiz played alone.

use super::rules::Edit;
use crate::catalogue::Quiz;
use crate::domain::{Action, LocalDay, Minor, Rounds, Rule};
use crate::links::{QuizView, Route};
use crate::player::quizzes::Draft;
use crate::player::{Content, KeyFamily, quizzes};
use crate::store::{
    Key, Layout, Record, Refused, SavedGame, Stage, Store, Writer, decode, rank_of, stage_of,
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Changes what is stored now, which may be another tab's work. If that is gone, it changes `seen`.
pub fn edit(writer: &Writer, seen: &Draft, edit: Option<Edit>) {
    let key = quizzes::key(seen.id);
    let mut draft = writer.get(&key).unwrap_or_else(|| seen.clone());
    if let Some(edit) = edit {
        edit.apply_to(&mut draft);
    }
    writer.put(&key, &draft);
}

pub fn unused_id(store: &Store, seed: u32) -> u32 {
    let mut ids = (0..u32::MAX).map(|step| seed.wrapping_add(step));
    ids.find(|&id| store.get(&quizzes::key(id)).is_none())
        .unwrap_or(seed)
}

/// Stores a copy under a new id.
pub fn add(writer: &Writer, draft: &Draft, seed: u32) {
    edit(writer, &draft.with_id(unused_id(writer, seed)), None);
}

/// Copies of a draft differ only in their ids.
fn text_without_id(draft: &Draft) -> String {
    draft.with_id(0).write().to_string()
}

fn kept_texts(store: &Store) -> BTreeSet<String> {
    quizzes::all(store).iter().map(text_without_id).collect()
}

pub fn add_those_not_kept(writer: &Writer, drafts: &[Draft], seed: u32) {
    let mut kept = kept_texts(writer);
    for (draft, step) in drafts.iter().zip(0..) {
        if kept.insert(text_without_id(draft)) {
            add(writer, draft, seed.wrapping_add(step));
        }
    }
}

pub fn is_kept(store: &Store, quiz: &Quiz) -> bool {
    let same_title = quizzes::all(store)
        .into_iter()
        .filter(|it| it.title.contains(&quiz.title));
    same_title
        .filter_map(|draft| draft.content())
        .any(|kept| kept == **quiz)
}

/// Takes out of a backup the quizzes that this phone has, under whatever id.
pub fn drop_those_kept_here(backup: &Writer, ours: &Store) {
    let kept = kept_texts(ours);
    for key in backup.family(&quizzes::family()) {
        backup.edit(&key, |drafts| {
            drafts.retain(|draft| !kept.contains(&text_without_id(draft)))
        });
    }
}

/// A quiz played alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solo {
    pub quiz: Quiz,
    /// Tells this game from others of the quiz, once it is sent as a duel.
    pub id: u32,
    pub rounds: Rounds,
}

impl Solo {
    pub fn new(quiz: Quiz, id: u32) -> Self {
        let rounds = Rounds::new(Rule::Ratio, quiz.questions().collect());
        Self { quiz, id, rounds }
    }
}

impl Record for Solo {
    /// `[the quiz's code, id, the current round, guesses]`
    fn read(json: &Value) -> Option<Self> {
        let (code, id, current, guesses): (String, u32, usize, Vec<Minor>) = decode(json)?;
        let mut solo = Self::new(Quiz::from_code(&code).ok()?, id);
        solo.rounds = solo.rounds.after(&guesses, current);
        (solo.rounds.index() == current && solo.rounds.guesses() == guesses).then_some(solo)
    }

    fn write(&self) -> Value {
        json!([
            self.quiz.code(),
            self.id,
            self.rounds.index(),
            self.rounds.guesses()
        ])
    }

    fn identity(&self) -> String {
        self.quiz.code().to_owned()
    }

    fn rank(&self) -> i64 {
        rank_of(&self.rounds)
    }

    fn stage(&self) -> Stage {
        stage_of(&self.rounds)
    }
}

fn solos_key() -> Key<Solo> {
    Key::new("solo", Layout::Latest)
}

pub fn key_families() -> Vec<KeyFamily> {
    vec![
        KeyFamily::of(quizzes::family()).holding(Content::Quizzes),
        KeyFamily::of(solos_key()).holding(Content::UnfinishedGames),
    ]
}

/// The one played last comes first.
pub fn unfinished(store: &Store) -> Vec<Route> {
    let games = store.list(&solos_key()).into_iter().rev();
    let open = games.filter(|solo| solo.stage() == Stage::UnderWay);
    open.map(|solo| Route::of_quiz(&solo.quiz, None, QuizView::Play))
        .collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuizAlone(pub Quiz);

impl SavedGame for QuizAlone {
    type State = Solo;
    type Action = Action;

    fn key(&self) -> Key<Solo> {
        solos_key()
    }

    fn load(&self, store: &Store) -> Option<Solo> {
        store.find(&self.key(), self.0.code())
    }

    fn apply(
        &self,
        _: &Writer,
        solo: &mut Solo,
        action: Action,
        _: LocalDay,
    ) -> Result<(), Refused> {
        Refused::unless(action != Action::Hint && solo.rounds.apply(action))
    }
}

impl QuizAlone {
    pub fn restart(&self, writer: &Writer, seed: u32) {
        writer.put(&self.key(), &Solo::new(self.0.clone(), seed));
    }
}
