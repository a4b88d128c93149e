//! Decides, entry by entry, what an import takes. It drops nothing that this phone has finished.

use super::file::Backup;
use super::plan::{Addition, Conflict, Note, OpenGame, Plan, count};
use crate::game::board::{PLACES, Score};
use crate::game::calendar::Day;
use crate::game::market::Market;
use crate::game::ordering::sort_by_key;
use crate::game::quiz::Draft;
use crate::saves::album::is_worth_keeping;
use crate::saves::document::{LATEST, Layout};
use crate::saves::keys::{self, Kind};
use crate::saves::merge::{self, Entry};
use crate::saves::records::{Answered, Kept, Listing, Record, Run};
use crate::saves::runs::counted_as;
use crate::saves::settings::{Setting, Settings};
use crate::saves::store::{Change, Store};
use std::collections::BTreeMap;

/// What becomes of a backup's language and theme.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Appearance {
    Keep,
    TakeIfUnchosen,
}

pub fn plan(store: &Store, backup: &Backup, appearance: Appearance) -> Plan {
    let mut planner = Planner {
        store,
        backup,
        appearance,
        plan: Plan::default(),
        explained: Vec::new(),
        runs: Vec::new(),
        displaced: Vec::new(),
    };
    for (key, (kind, entries)) in &backup.saves {
        planner.plan_key(key, *kind, entries);
    }
    // Boards come last, since the games above may have scores to add.
    planner.plan_board(None);
    for market in Market::ALL {
        planner.plan_board(Some(market));
        planner.plan_album(market);
    }
    let mut plan = planner.plan;
    plan.added =
        Addition::ALL.map(|kind| count(&plan.unexplained, kind) + count(&planner.explained, kind));
    plan
}

/// The rule by which a key's entries are merged.
#[derive(Clone, Copy)]
enum Rule {
    Board,
    Album,
    Setting,
    Quiz,
    Puzzle { is_receipt: bool },
    Run(OpenGame),
    Game(OpenGame),
    Count(Addition),
}

impl Rule {
    fn of(kind: Kind) -> Self {
        match kind {
            Kind::ClassicBoard | Kind::Board => Self::Board,
            Kind::Settings => Self::Setting,
            Kind::Daily => Self::Puzzle { is_receipt: false },
            Kind::Receipt => Self::Puzzle { is_receipt: true },
            Kind::Year => Self::Game(OpenGame::Year),
            Kind::Classic => Self::Run(OpenGame::Classic),
            Kind::Spree => Self::Run(OpenGame::Spree),
            Kind::Higher | Kind::HigherChallenges => Self::Game(OpenGame::Higher),
            Kind::HigherBests => Self::Count(Addition::Games),
            Kind::Challenge | Kind::Challenges => Self::Run(OpenGame::Challenge),
            Kind::Party | Kind::Show => Self::Game(OpenGame::Party),
            Kind::Duels => Self::Game(OpenGame::Challenge),
            Kind::Sent | Kind::Rivals => Self::Count(Addition::Other),
            Kind::Asking | Kind::Linked | Kind::Asked => Self::Game(OpenGame::Question),
            Kind::Kept => Self::Album,
            Kind::Badges => Self::Count(Addition::Other),
            Kind::Seen | Kind::Free => Self::Count(Addition::Answers),
            Kind::Quiz => Self::Quiz,
            Kind::Solo => Self::Game(OpenGame::Quiz),
            Kind::Finished => Self::Count(Addition::Games),
            Kind::Days | Kind::Aside => Self::Count(Addition::Other),
        }
    }
}

/// An entry of the backup that this phone lacks, or holds differently.
struct Offer<'a> {
    theirs: &'a Entry,
    ours: Option<&'a Entry>,
    /// False for a new entry that would push an old one out.
    fits: bool,
}

impl Offer<'_> {
    fn is_better(&self) -> bool {
        self.ours.map_or(self.fits, |ours| self.theirs.beats(ours))
    }

    /// Of two answers to one question, the one that gives way, if the album needs it.
    fn displaced_answer(&self, key: &str) -> Option<(Market, Kept)> {
        let ours = Answered::read(&self.ours?.json)?;
        let theirs = Answered::read(&self.theirs.json)?;
        let (loser, winner) = if self.is_better() {
            (ours, theirs)
        } else {
            (theirs, ours)
        };
        is_worth_keeping(&loser, &winner).then_some((keys::market_of(key)?, Kept(loser)))
    }
}

struct OfferedRun {
    run: Run,
    is_taken: bool,
}

struct Planner<'a> {
    store: &'a Store,
    backup: &'a Backup,
    appearance: Appearance,
    plan: Plan,
    /// One for each added entry that a note tells of.
    explained: Vec<Addition>,
    runs: Vec<OfferedRun>,
    /// Answers, of either side, that give way to a later and worse one.
    displaced: Vec<(Market, Kept)>,
}

impl Planner<'_> {
    fn plan_key(&mut self, key: &str, kind: Kind, offered: &[Entry]) {
        let stored = self.store.entries(key, kind);
        // Reversed, so that the first of any namesakes stays, as it does in a read.
        let by_identity: BTreeMap<&str, &Entry> = stored
            .iter()
            .rev()
            .map(|entry| (entry.identity.as_str(), entry))
            .collect();
        let mut room = match kind.format().layout {
            Layout::Latest => LATEST.saturating_sub(stored.len()),
            _ => usize::MAX,
        };
        let mut taken = Vec::new();
        for theirs in offered {
            let ours = by_identity.get(theirs.identity.as_str()).copied();
            if ours == Some(theirs) {
                continue;
            }
            let offer = Offer {
                theirs,
                ours,
                fits: room > 0,
            };
            let is_taken = match Rule::of(kind) {
                Rule::Board | Rule::Album => return,
                Rule::Quiz => return self.plan_quiz(theirs),
                Rule::Setting => self.takes_setting(&offer),
                Rule::Puzzle { is_receipt } => self.takes_puzzle(&offer, key, is_receipt),
                Rule::Run(game) => self.takes_run(&offer, game),
                Rule::Game(game) => self.takes_game(&offer, game),
                Rule::Count(addition) => self.takes_counted(&offer, addition),
            };
            if matches!(kind, Kind::Seen | Kind::Free) {
                self.displaced.extend(offer.displaced_answer(key));
            }
            if is_taken {
                taken.push(theirs.clone());
                room -= usize::from(ours.is_none());
            }
        }
        self.change(key, kind, taken);
    }

    fn change(&mut self, key: &str, kind: Kind, entries: Vec<Entry>) {
        if !entries.is_empty() {
            let key = key.to_owned();
            self.plan.changes.push(Change { key, kind, entries });
        }
    }

    /// Fifty challenges make one note.
    fn note_once(&mut self, note: Note) {
        if !self.plan.notes.contains(&note) {
            self.plan.notes.push(note);
        }
    }

    fn takes_counted(&mut self, offer: &Offer, addition: Addition) -> bool {
        if offer.is_better() {
            self.plan.unexplained.push(addition);
        } else if addition == Addition::Answers {
            self.note_once(Note::OlderAnswersLeftOut);
        }
        offer.is_better()
    }

    fn takes_setting(&mut self, offer: &Offer) -> bool {
        let Some(setting) = Setting::from_name(&offer.theirs.identity) else {
            return self.takes_counted(offer, Addition::Other);
        };
        let is_appearance = matches!(setting, Setting::Theme | Setting::Language);
        let is_kept = is_appearance && self.appearance == Appearance::Keep;
        if offer.ours.is_none() && !is_kept {
            self.explained.push(Addition::Other);
            self.plan.notes.push(Note::SettingTaken(setting));
            return true;
        }
        let (ours, theirs) = (self.store.settings(), self.their_settings());
        let differs = match setting {
            Setting::Theme => ours.theme() != theirs.theme(),
            Setting::Language => ours.language() != theirs.language(),
            _ => true,
        };
        if differs {
            self.plan.notes.push(Note::SettingLeftOut(setting));
        }
        false
    }

    /// A quiz that differs from this phone's is added beside it, so that neither's work is lost.
    fn plan_quiz(&mut self, theirs: &Entry) {
        let Some(mut draft) = Draft::read(&theirs.json) else {
            return;
        };
        if self
            .store
            .quizzes()
            .iter()
            .any(|ours| ours.has_content_of(&draft))
        {
            return;
        }
        let is_planned = |id| {
            self.plan
                .changes
                .iter()
                .any(|change| change.key == keys::quiz(id).name)
        };
        while self.store.quiz(draft.id).is_some() || is_planned(draft.id) {
            draft.id = draft.id.wrapping_add(1);
        }
        self.explained.push(Addition::Other);
        self.plan.notes.push(Note::QuizAdded(draft.title.clone()));
        self.change(
            &keys::quiz(draft.id).name,
            Kind::Quiz,
            vec![Entry::of(&draft)],
        );
    }

    fn their_settings(&self) -> Settings {
        Settings(self.backup.list(&keys::settings()))
    }

    fn takes_puzzle(&mut self, offer: &Offer, key: &str, is_receipt: bool) -> bool {
        if offer.ours.is_some()
            && let Some(market) = keys::market_of(key)
            && let Some(day) = Day::parse(&offer.theirs.identity)
        {
            self.plan.conflicts.push(Conflict {
                is_receipt,
                market,
                day,
                backup_wins: offer.is_better(),
            });
            return offer.is_better();
        }
        if is_receipt {
            self.takes_counted(offer, Addition::Receipts)
        } else {
            self.takes_counted(offer, Addition::Dailies)
        }
    }

    fn takes_game(&mut self, offer: &Offer, game: OpenGame) -> bool {
        if offer.is_better() {
            self.explained.push(Addition::Other);
            self.note_once(Note::GameTaken(game));
        } else if offer.theirs.is_begun() {
            self.note_once(Note::GameLeftOut(game));
        }
        offer.is_better()
    }

    fn takes_run(&mut self, offer: &Offer, game: OpenGame) -> bool {
        let Some(run) = Run::read(&offer.theirs.json) else {
            return false;
        };
        let ours = offer.ours.and_then(|ours| Run::read(&ours.json));
        let would_replace_a_result = ours.is_some_and(|ours| {
            ours.rounds.is_all_answered() && !ours.rounds.answers().eq(run.rounds.answers())
        });
        let can_be_taken = offer.is_better() && !would_replace_a_result;
        // A finished game needs no note of its own: the statistics and the board tell of it.
        let is_taken = if can_be_taken || !run.rounds.is_all_answered() {
            self.takes_game(offer, game)
        } else {
            false
        };
        self.runs.push(OfferedRun { run, is_taken });
        is_taken
    }

    fn runs_on(&self, shelf: Option<Market>) -> impl Iterator<Item = &OfferedRun> {
        let runs = self.runs.iter();
        runs.filter(move |offered| offered.run.deck().shelf() == shelf)
    }

    /// The scores of finished games that nobody saved, and that the import has no place for.
    fn unsaved_scores(&self, shelf: Option<Market>) -> Vec<Score> {
        let (theirs, ours) = (self.their_settings(), self.store.settings());
        let name = match theirs.last_name() {
            "" => ours.last_name(),
            name => name,
        };
        let mut scores = Vec::new();
        for OfferedRun { run, is_taken } in self.runs_on(shelf) {
            // A game that this phone has counted has had its chance of the board here.
            if *is_taken || !run.awaits_saving() || self.store.day_finished(run).is_some() {
                continue;
            }
            let finished = self.backup.list(&keys::finished(counted_as(run.deck())));
            if let Some(line) = finished.iter().find(|line| run.left(line)) {
                scores.push(run.score(name, line.day));
            }
        }
        scores
    }

    /// The backup's scores that `board` holds already, under a name corrected on one side.
    fn renamed_scores(&self, shelf: Option<Market>, board: &[Score]) -> Vec<Score> {
        let mut scores = Vec::new();
        for OfferedRun { run, .. } in self.runs_on(shelf) {
            if let Listing::Listed(score) = &run.listing
                && self.store.day_finished(run).is_some()
                && board.iter().any(|ours| ours.is_same_result(score))
            {
                scores.push(score.clone());
            }
        }
        scores
    }

    /// Whatever either side has collected stays collected.
    fn plan_album(&mut self, market: Market) {
        let key = keys::kept(market);
        let mut offered = self.backup.list(&key);
        let displaced = self.displaced.iter().filter(|(of, _)| *of == market);
        offered.extend(displaced.map(|(_, kept)| kept.clone()));
        let entries = offered.iter().map(Entry::of).collect();
        let closest = merge::list(Vec::new(), entries, Entry::beats);

        let stored = self.store.entries(&key.name, key.kind);
        let mut taken = Vec::new();
        for theirs in &closest {
            let offer = Offer {
                theirs,
                ours: stored.iter().find(|ours| ours.identity == theirs.identity),
                fits: true,
            };
            if self.takes_counted(&offer, Addition::Answers) {
                taken.push(theirs.clone());
            }
        }
        self.change(&key.name, key.kind, taken);
    }

    /// The backup's best scores fill the free places.
    fn plan_board(&mut self, shelf: Option<Market>) {
        let key = keys::board(shelf);
        let (listed, unsaved) = (self.backup.list(&key), self.unsaved_scores(shelf));
        if listed.is_empty() && unsaved.is_empty() {
            return;
        }
        let board = self.store.board(shelf);
        let missing = merge::without(listed, &board);
        let mut offered = merge::without(missing, &self.renamed_scores(shelf, &board));
        offered.extend(unsaved.iter().cloned());
        sort_by_key(&mut offered, Score::order);

        let mut taken = Vec::new();
        for score in offered {
            if board.len() + taken.len() >= PLACES {
                self.plan.notes.push(Note::ScoreLeftOut { shelf, score });
                continue;
            }
            taken.push(Entry::of(&score));
            if unsaved.contains(&score) {
                let score = score.score;
                self.explained.push(Addition::Scores);
                self.plan
                    .notes
                    .push(Note::ScoreOfUnsavedGame { shelf, score });
            } else {
                self.plan.unexplained.push(Addition::Scores);
            }
        }
        self.change(&key.name, key.kind, taken);
    }
}
