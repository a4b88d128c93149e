//! Catalogues, decks and pictures, each loaded when it is first shown.

use super::files::{reader, use_loading};
use crate::browser::clock::Timeout;
use crate::catalogue::picture::Sheet;
use crate::catalogue::{
    Catalogue, Deck, DeckId, LazyCatalogue, Need, Pack, PackedFile, Photos, picture,
};
use crate::domain::{Day, Market, Question};
use crate::links::Dated;
use crate::player::{PuzzleInfo, begun_questions};
use crate::store::Store;
use crate::ui::{Load, use_file, use_puzzles, use_saved, use_saves, use_subscription, use_today};
use std::rc::Rc;
use yew::prelude::*;

/// Late enough that the question and its picture show first, and sooner than anyone guesses.
const READ_AHEAD_MILLIS: u32 = 700;

/// Ready once all are.
#[hook]
fn use_packs(markets: &[Market], need: Need) -> Load<Vec<&'static Pack>> {
    let names = markets.iter().flat_map(|&market| need.files(market));
    let with_reader = |name: String| {
        (
            name.clone(),
            reader(move |text| PackedFile::read(&name, text)),
        )
    };
    let files = use_loading(names.map(with_reader).collect());
    Load::all(markets.iter().map(|&market| {
        let names = need.files(market);
        Load::all(names.iter().map(|name| files.get(name)))
            .read(|parts| files.made_once(names.join(" "), || Pack::open(market, parts)))
    }))
}

fn first<T: Copy>(all: Vec<T>) -> Option<T> {
    all.first().copied()
}

/// Each catalogue holds only what `need` says. Ready once all are.
#[hook]
pub fn use_catalogues(markets: &[Market], need: Need) -> Load<Vec<&'static Catalogue>> {
    use_packs(markets, need).read(|packs| packs.into_iter().map(Pack::catalogue).collect())
}

#[hook]
pub fn use_catalogue(market: Market, need: Need) -> Load<&'static Catalogue> {
    use_catalogue_of(Some(market), need)
}

/// With no market, nothing is loaded and the answer is `Waiting`.
#[hook]
pub fn use_catalogue_of(market: Option<Market>, need: Need) -> Load<&'static Catalogue> {
    use_catalogues(market.as_slice(), need).and_then(first)
}

/// The questions of the begun puzzles that a spoiler filter may have to hide on `day`.
#[hook]
fn use_begun_questions(markets: &[Market], day: Day) -> Rc<Vec<Question>> {
    let puzzles = use_puzzles();
    use_saved(
        (markets.to_vec(), puzzles, day),
        |store, (markets, puzzles, day)| {
            let in_each = markets
                .iter()
                .map(|&market| begun_questions(store, puzzles, market, *day));
            in_each.flatten().collect()
        },
    )
}

/// What one day's puzzle shows.
#[hook]
pub fn use_puzzle_catalogue(info: PuzzleInfo, dated: Dated, need: Need) -> Load<LazyCatalogue> {
    // A saved game keeps its questions, whatever the schedule has said since.
    let own = use_saved((info, dated), |store, &(info, dated)| {
        (info.progress)(store, dated.market, dated.day)
            .map_or_else(Vec::new, |begun| begun.questions)
    });
    let others = use_begun_questions(&[dated.market], dated.day);
    let usual = use_packs(&[dated.market], need).and_then(first);
    let falls_short = usual
        .ready()
        .is_some_and(|pack| own.iter().any(|it| pack.lacks(it)));
    let market_in_full = falls_short.then_some(dated.market);
    let everything = use_packs(market_in_full.as_slice(), Need::Everything).and_then(first);
    let pack = if falls_short { everything } else { usual };
    pack.read(|pack| pack.excerpt(dated.day, &[&own[..], &others].concat()))
}

/// What a game that is dealt by chance opens with: the questions that `resumed` finds as the page
/// opens, and today's puzzles for the spoiler filter.
#[hook]
pub fn use_catalogue_to_resume<F>(market: Market, need: Need, resumed: F) -> Load<LazyCatalogue>
where
    F: FnOnce(&Store) -> Option<Vec<Question>>,
{
    use_catalogues_to_resume(&[market], need, resumed).and_then(first)
}

/// The same of each market. Ready once all are.
#[hook]
pub fn use_catalogues_to_resume<F>(
    markets: &[Market],
    need: Need,
    resumed: F,
) -> Load<Vec<LazyCatalogue>>
where
    F: FnOnce(&Store) -> Option<Vec<Question>>,
{
    let saves = use_saves();
    let day = use_today().day.puzzle_day();
    let resumed = use_memo(markets.to_vec(), |_| {
        saves.read(resumed).unwrap_or_default()
    });
    let questions = [&resumed[..], &use_begun_questions(markets, day)].concat();
    let excerpt_of = |pack: &'static Pack| pack.excerpt_to_resume(day, &questions);
    let catalogues: Load<Vec<LazyCatalogue>> =
        use_packs(markets, need).read(|packs| packs.into_iter().map(excerpt_of).collect());
    use_reading_ahead(catalogues.clone().ready().unwrap_or_default());
    catalogues
}

/// Reads the rest of the files while the player thinks, so that no guess waits for that.
#[hook]
pub fn use_reading_ahead(catalogues: Vec<LazyCatalogue>) {
    use_subscription(catalogues, |catalogues| {
        let catalogues = catalogues.clone();
        Timeout::new(READ_AHEAD_MILLIS, move || {
            for catalogue in catalogues {
                catalogue.whole();
            }
        })
    });
}

#[hook]
pub fn use_deck(id: DeckId) -> Load<Deck> {
    let catalogue = use_catalogue_of(id.market(), Need::Dealing);
    match id {
        DeckId::Classic => Load::Ready(Deck::Classic),
        DeckId::Quiz(quiz) => Load::Ready(Deck::Quiz(quiz, Photos::default())),
        DeckId::Shelf(_) => catalogue.and_then(|catalogue| Some(Deck::Shelf(catalogue))),
    }
}

/// A picture's SVG markup, once its sheet is here.
#[hook]
pub fn use_picture(name: Option<String>) -> Option<&'static str> {
    let sheet = name
        .as_ref()
        .map(|name| format!("pictures/{}", picture::sheet(name)));
    let sheet = use_file(sheet, Sheet::from_text);
    sheet.ready()?.get(&name?)
}
