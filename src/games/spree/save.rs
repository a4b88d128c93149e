//! The player's own Spree, and those on a friend's products.

use super::link::ScoreToBeat;
use crate::catalogue::{Catalogue, Category, DealRequest, Puzzle, ROUNDS, SpoilerFilter};
use crate::domain::{Day, Dice, Question};
use crate::links::{Route, sealed};
use crate::player::finished::SPREE;
use crate::player::{Content, KeyFamily, Run, RunPlace, Shelf, answers, boards, enter_unsaved};
use crate::store::{Key, Layout, Record, SavedGame, Store, Writer};

pub const OWN: RunPlace = RunPlace::Own("spree");

const LINKED: &str = "challenges";

pub fn place_of(link: &ScoreToBeat) -> RunPlace {
    RunPlace::Linked(LINKED, link.body())
}

fn linked_key() -> Key<Run> {
    Key::new(LINKED, Layout::Latest)
}

/// Release 1 kept only one.
fn old_linked_key() -> Key<Run> {
    Key::new("challenge", Layout::List)
}

pub fn key_families() -> Vec<KeyFamily> {
    let mut families = boards::key_families(SPREE);
    for key in [OWN.key(), linked_key(), old_linked_key()] {
        families.push(KeyFamily::of(key).holding(Content::UnfinishedGames));
    }
    families
}

pub fn has_old_saves(store: &Store) -> bool {
    let mut runs = [OWN.key(), linked_key()]
        .into_iter()
        .flat_map(|key| store.list(&key));
    store.has(&old_linked_key()) || runs.any(|run| run.awaits_its_board())
}

pub fn migrate(writer: &Writer, today: Day) {
    let (old, new) = (old_linked_key(), linked_key());
    enter_unsaved(writer, &old, today);
    writer.merge(
        &new.name,
        new.format,
        &writer.entries(&old.name, old.format),
    );
    writer.edit(&old, Vec::clear);
    enter_unsaved(writer, &new, today);
    enter_unsaved(writer, &OWN.key(), today);
}

/// From the newest season, even before it starts, so that new products are in play at once. It
/// changes nothing where the shelf has nothing to deal.
pub fn deal(
    writer: &Writer,
    catalogue: &Catalogue,
    category: Option<Category>,
    spoilers: &SpoilerFilter,
    seed: u32,
    today: Day,
) {
    let Some(season) = catalogue.newest_season(Puzzle::Daily) else {
        return;
    };
    let request = DealRequest {
        season,
        category,
        count: ROUNDS,
        avoid: spoilers.hidden(),
    };
    let seen = answers::seen(writer, catalogue.market);
    let questions = catalogue.deal(request, today, &seen, &mut Dice::new(seed.into()));
    let shelf = Shelf {
        market: catalogue.market,
        season: season.number,
        category,
        rival: None,
    };
    if !questions.is_empty() {
        writer.move_on(&OWN.key(), Some(&Run::new(seed, Some(shelf), questions)));
    }
}

/// A link that was accepted before stays as it is.
pub fn accept(writer: &Writer, link: &ScoreToBeat, questions: Vec<Question>, seed: u32) {
    let shelf = Shelf {
        market: link.market,
        season: link.terms.season,
        category: None,
        rival: Some(link.score),
    };
    if place_of(link).load(writer).is_none() {
        writer.put(&linked_key(), &Run::new(seed, Some(shelf), questions));
    }
}

/// The newest first.
pub fn unfinished_links(store: &Store) -> Vec<Route> {
    let runs = store.list(&linked_key()).into_iter().rev();
    let open = runs.filter(|run| !run.rounds.is_all_answered());
    open.map(|run| Route::SpreeChallenge(sealed(&run.identity())))
        .collect()
}
