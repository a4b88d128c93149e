//! Catalogues, decks and pictures, each loaded when it is first shown.

use super::clock::use_today;
use super::files::{Load, reader, use_file, use_loading};
use super::saves::{use_saved, use_saves};
use super::use_while;
use crate::browser::clock::Timeout;
use crate::catalogue::packed::{Excerpt, File, Need, Pack};
use crate::catalogue::picture::{self, Sheet};
use crate::catalogue::{Catalogue, Deck, Puzzle};
use crate::game::calendar::Day;
use crate::game::deck::DeckId;
use crate::game::market::Market;
use crate::game::question::Question;
use crate::route::{Date, Dated};
use crate::saves::Store;
use yew::prelude::*;

/// Late enough that the question and its picture show first, and sooner than anyone guesses.
const READ_AHEAD_MILLIS: u32 = 700;

/// Ready once all are.
#[hook]
fn use_packs(markets: &[Market], need: Need) -> Load<Vec<&'static Pack>> {
    let names = markets.iter().flat_map(|&market| need.files(market));
    let with_reader = |name: String| (name.clone(), reader(move |text| File::read(&name, text)));
    let files = use_loading(names.map(with_reader).collect());
    Load::all(markets.iter().map(|&market| {
        let names = need.files(market);
        Load::all(names.iter().map(|name| files.get(name)))
            .read(|parts| files.made_once(names.join(" "), || Pack::open(market, parts)))
    }))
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
    use_catalogues(market.as_slice(), need).and_then(|catalogues| catalogues.first().copied())
}

/// What one day's puzzle shows.
#[hook]
pub fn use_excerpt(dated: Dated) -> Load<Excerpt> {
    let need = match dated.puzzle {
        Puzzle::Daily => Need::Daily,
        Puzzle::Receipt => Need::BackThen,
    };
    let begun = use_saved(dated, Begun::around);
    let usual = use_packs(&[dated.market], need).and_then(|packs| packs.first().copied());
    let falls_short = usual
        .ready()
        .is_some_and(|pack| begun.own.iter().any(|question| pack.lacks(question)));
    let market_in_full = falls_short.then_some(dated.market);
    let everything = use_packs(market_in_full.as_slice(), Need::Everything);
    let pack = if falls_short {
        everything.and_then(|packs| packs.first().copied())
    } else {
        usual
    };
    let questions = [begun.own.as_slice(), &begun.gated].concat();
    pack.read(|pack| pack.excerpt(dated.day, &questions))
}

/// What a game that is dealt by chance opens with: the questions that `resumed` finds as the page
/// opens, and today's puzzles for the gate.
#[hook]
pub fn use_excerpt_to_resume<F>(market: Market, need: Need, resumed: F) -> Load<Excerpt>
where
    F: FnOnce(&Store) -> Option<Vec<Question>>,
{
    use_excerpts_to_resume(&[market], need, resumed).and_then(|excerpts| excerpts.first().copied())
}

/// The same of each market. Ready once all are.
#[hook]
pub fn use_excerpts_to_resume<F>(markets: &[Market], need: Need, resumed: F) -> Load<Vec<Excerpt>>
where
    F: FnOnce(&Store) -> Option<Vec<Question>>,
{
    let saves = use_saves();
    let day = use_today().day.puzzle_day();
    let resumed = use_memo(markets.to_vec(), |_| {
        saves.read(resumed).unwrap_or_default()
    });
    let gated = use_saved((markets.to_vec(), day), |store, (markets, day)| {
        let in_each = markets.iter().map(|&market| Begun::on(store, market, *day));
        in_each.flatten().collect::<Vec<_>>()
    });
    let questions = [resumed.as_slice(), &gated].concat();
    let excerpt_of = |pack: &'static Pack| pack.excerpt_to_resume(day, &questions);
    let excerpts: Load<Vec<Excerpt>> =
        use_packs(markets, need).read(|packs| packs.into_iter().map(excerpt_of).collect());
    use_reading_ahead(excerpts.clone().ready().unwrap_or_default());
    excerpts
}

/// Reads the rest of the excerpts' files while the player thinks, so that no guess waits for that.
#[hook]
pub fn use_reading_ahead(excerpts: Vec<Excerpt>) {
    use_while(excerpts, |excerpts| {
        let excerpts = excerpts.clone();
        Timeout::new(READ_AHEAD_MILLIS, move || {
            for excerpt in excerpts {
                excerpt.in_full();
            }
        })
    });
}

/// The questions of saved games, which keep theirs whatever the schedule has said since.
#[derive(PartialEq)]
struct Begun {
    own: Vec<Question>,
    /// Those of the other games that a receipt's hints must not give away.
    gated: Vec<Question>,
}

impl Begun {
    fn around(store: &Store, dated: &Dated) -> Self {
        let questions = |puzzle: Puzzle, day: Day| match puzzle {
            Puzzle::Daily => store
                .daily(dated.market, day)
                .map_or_else(Vec::new, |game| vec![game.question]),
            Puzzle::Receipt => store
                .receipt(dated.market, day)
                .map_or_else(Vec::new, |rounds| rounds.questions().cloned().collect()),
        };
        let mut gated = Vec::new();
        if dated.puzzle == Puzzle::Receipt {
            let day_before = dated.day.plus(-1);
            gated.extend(questions(Puzzle::Daily, dated.day));
            gated.extend(questions(Puzzle::Daily, day_before));
            gated.extend(questions(Puzzle::Receipt, day_before));
        }
        Self {
            own: questions(dated.puzzle, dated.day),
            gated,
        }
    }

    /// All that a market's gate may hide on `day`.
    fn on(store: &Store, market: Market, day: Day) -> Vec<Question> {
        let receipt = Dated {
            puzzle: Puzzle::Receipt,
            market,
            day,
            address: Date::TODAY,
        };
        let Self { own, gated } = Self::around(store, &receipt);
        [own, gated].concat()
    }
}

#[hook]
pub fn use_deck(id: DeckId) -> Load<Deck> {
    let catalogue = use_catalogue_of(id.shelf(), Need::Dealing);
    match id {
        DeckId::Classic => Load::Ready(Deck::Classic),
        DeckId::Quiz(quiz) => Load::Ready(Deck::Quiz(quiz)),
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
