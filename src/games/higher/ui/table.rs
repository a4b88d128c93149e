//! Loads a deck, and finds what may be dealt from it.

use crate::catalogue::{LazyCatalogue, Need, World};
use crate::domain::{Day, Market, Question};
use crate::games::higher::deal::cards::{Cards, Secrets, Stock};
use crate::games::higher::deal::dealer::Dealer;
use crate::games::higher::rules::{HigherDeck, Pair};
use crate::games::higher::save::HigherPlace;
use crate::player::{Setting, spoiler_filter};
use crate::store::SavedGame;
use crate::ui::{
    Load, use_catalogues_to_resume, use_file, use_preferences, use_puzzles, use_saved, use_today,
};
use std::cell::LazyCell;
use std::rc::Rc;
use yew::prelude::*;

/// A deck's cards, with the markets whose puzzles they could give away.
#[derive(Clone, PartialEq)]
pub struct Table {
    pub cards: Cards,
    markets: Vec<LazyCatalogue>,
}

impl Table {
    /// One that has the `shown` cards. With none, one that has them all.
    pub fn enough_for(&self, shown: &[Question]) -> Option<Self> {
        let cards = match self.cards {
            Cards::Shelf(_) => Cards::Shelf(self.markets.first()?.enough_for(shown)?),
            Cards::World(world) => Cards::World(world),
        };
        let markets = self.markets.clone();
        Some(Self { cards, markets })
    }

    pub fn stock(&self) -> Option<Stock> {
        match self.cards {
            Cards::Shelf(_) => self.markets.first()?.whole().map(Stock::Shelf),
            Cards::World(world) => Some(Stock::World(world)),
        }
    }

    pub fn is_read_whole(&self) -> bool {
        self.markets.iter().all(|market| market.is_read_whole())
    }

    /// It reads every card, and also keeps clear of coming Dailies.
    pub fn dealer(&self, season: i64, secrets: &Secrets, today: Day) -> Option<Dealer> {
        let mut kept_back = secrets.clone();
        for market in &self.markets {
            kept_back.add_coming(self.cards, market.whole()?, today);
        }
        Some(self.stock()?.dealer(season, &kept_back))
    }
}

/// Of a shelf, it may hold no more than the cards of the player's own run.
#[hook]
pub fn use_table(deck: HigherDeck) -> Load<Table> {
    let preferences = use_preferences();
    let markets: Vec<Market> = match deck {
        HigherDeck::Shelf(market) => vec![market],
        // Those of the player's own puzzles. All the markets would be many times the world's size.
        HigherDeck::World => [Setting::DAILY_MARKET, Setting::BACK_THEN_MARKET]
            .into_iter()
            .filter_map(|setting| preferences.market(setting))
            .collect(),
    };
    let catalogues = use_catalogues_to_resume(&markets, Need::Dealing, |store| {
        Some(HigherPlace::Own(deck).load(store)?.game.cards_in_play())
    });
    let file = (deck == HigherDeck::World).then(|| "world/prices".to_owned());
    let world = use_file(file, |text| World::read(text).ok());
    if world == Load::Failed {
        return Load::Failed;
    }
    catalogues.and_then(|markets| {
        let cards = match deck {
            HigherDeck::Shelf(_) => Cards::Shelf(markets.first()?.excerpt),
            HigherDeck::World => Cards::World(world.ready()?),
        };
        Some(Table { cards, markets })
    })
}

/// The cards that answer a puzzle which is open today.
#[hook]
pub fn use_secrets(table: &Table) -> Rc<Secrets> {
    let puzzles = use_puzzles();
    let today = use_today();
    use_saved(
        (table.clone(), puzzles, today.day),
        |store, (table, puzzles, today)| {
            let mut secrets = Secrets::default();
            for catalogue in table.markets.iter().map(|market| market.excerpt) {
                let spoilers = spoiler_filter(store, puzzles, catalogue, *today, None);
                secrets.add_open(table.cards, catalogue.market, &spoilers);
            }
            secrets
        },
    )
}

pub struct Dealing {
    pub secrets: Rc<Secrets>,
    /// Made at the first deal.
    dealer: LazyCell<Option<Dealer>, Box<dyn FnOnce() -> Option<Dealer>>>,
}

impl Dealing {
    /// As [`Dealer::next`].
    pub fn next(&self, seed: u32, earlier: &[Pair]) -> Option<Pair> {
        self.dealer.as_ref()?.next(seed, earlier)
    }
}

#[hook]
pub fn use_dealing(table: &Table, season: i64) -> Rc<Dealing> {
    let inputs = (table.clone(), season, use_today().day, use_secrets(table));
    use_memo(inputs, |inputs| {
        let (table, season, today, secrets) = inputs.clone();
        Dealing {
            secrets: secrets.clone(),
            dealer: LazyCell::new(Box::new(move || table.dealer(season, &secrets, today))),
        }
    })
}
