//! Loads a deck, and asks the gates what may be dealt from it.

use crate::catalogue::packed::{Excerpt, Need};
use crate::catalogue::{Cards, Dealer, Secrets, World};
use crate::game::calendar::Day;
use crate::game::higher::{HigherDeck, Pair};
use crate::game::market::Market;
use crate::game::question::Question;
use crate::hooks::catalogue::use_excerpts_to_resume;
use crate::hooks::clock::use_today;
use crate::hooks::files::{Load, use_file};
use crate::hooks::saves::use_saved;
use crate::hooks::settings::use_preferences;
use crate::saves::{HigherPlace, SavedGame, Setting, Store};
use std::cell::OnceCell;
use std::rc::Rc;
use yew::prelude::*;

/// A deck's cards, with the markets whose puzzles they could give away.
#[derive(Clone, PartialEq)]
pub struct Table {
    pub cards: Cards,
    markets: Vec<Excerpt>,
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

    pub fn in_full(&self) -> Option<Self> {
        self.enough_for(&[])
    }

    pub fn is_read_in_full(&self) -> bool {
        self.markets.iter().all(|market| market.is_read_in_full())
    }
}

/// Of a shelf, it may hold no more than the cards of the player's own run.
#[hook]
pub fn use_table(deck: HigherDeck) -> Load<Table> {
    let preferences = use_preferences();
    let markets: Vec<Market> = match deck {
        HigherDeck::Shelf(market) => vec![market],
        // Those of the player's own puzzles. All the markets would be many times the world's size.
        HigherDeck::World => [Setting::Shelf, Setting::History]
            .into_iter()
            .filter_map(|setting| preferences.market(setting))
            .collect(),
    };
    let excerpts = use_excerpts_to_resume(&markets, Need::Dealing, |store| {
        Some(HigherPlace::Own(deck).load(store)?.game.cards_in_play())
    });
    let file = (deck == HigherDeck::World).then(|| "world/prices".to_owned());
    let world = use_file(file, |text| World::read(text).ok());
    if world == Load::Failed {
        return Load::Failed;
    }
    excerpts.and_then(|markets| {
        let cards = match deck {
            HigherDeck::Shelf(_) => Cards::Shelf(markets.first()?.that_day()),
            HigherDeck::World => Cards::World(world.ready()?),
        };
        Some(Table { cards, markets })
    })
}

/// The cards that answer a puzzle which is open today.
#[hook]
pub fn use_secrets(table: &Table) -> Rc<Secrets> {
    let today = use_today().day;
    let read = |store: &Store, (table, today): &(Table, Day)| {
        let mut secrets = Secrets::default();
        for catalogue in table.markets.iter().map(|market| market.that_day()) {
            let gate = store.gate(catalogue, *today);
            secrets.add_open(table.cards, catalogue.market, &gate);
        }
        secrets
    };
    use_saved((table.clone(), today), read)
}

pub struct Dealing {
    pub secrets: Rc<Secrets>,
    table: Table,
    season: i64,
    today: Day,
    /// Made at the first deal, because it reads every card.
    dealer: OnceCell<Option<Dealer>>,
}

impl Dealing {
    /// As [`Dealer::next`].
    pub fn next(&self, seed: u32, earlier: &[Pair]) -> Option<Pair> {
        let dealer = self.dealer.get_or_init(|| self.new_dealer());
        dealer.as_ref()?.next(seed, earlier)
    }

    /// It also keeps clear of coming Dailies.
    fn new_dealer(&self) -> Option<Dealer> {
        let Table { cards, markets } = self.table.in_full()?;
        let mut kept_back = Secrets::clone(&self.secrets);
        for market in markets {
            kept_back.add_coming(cards, market.in_full()?, self.today);
        }
        Some(cards.dealer(self.season, &kept_back))
    }
}

#[hook]
pub fn use_dealing(table: &Table, season: i64) -> Rc<Dealing> {
    let today = use_today().day;
    let secrets = use_secrets(table);
    let inputs = (table.clone(), season, today, secrets);
    use_memo(inputs, |(table, season, today, secrets)| Dealing {
        secrets: secrets.clone(),
        table: table.clone(),
        season: *season,
        today: *today,
        dealer: OnceCell::new(),
    })
}
