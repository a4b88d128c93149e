//! Where Higher or Lower gets its cards.

use super::dealer::Dealer;
use crate::catalogue::{Catalogue, Excerpt, Puzzle, SpoilerFilter, World};
use crate::domain::{Currency, Day, Market, Money, Question};
use crate::games::higher::rules::{HigherDeck, Pair};

/// What it takes to show the cards of a [`HigherDeck`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cards {
    Shelf(&'static Excerpt),
    World(&'static World),
}

impl Cards {
    pub fn deck(self) -> HigherDeck {
        match self {
            Self::Shelf(catalogue) => HigherDeck::Shelf(catalogue.market),
            Self::World(_) => HigherDeck::World,
        }
    }

    /// A shelf keeps its own money. The world's prices are shown in the player's.
    pub fn money(self, card: &Question, own: Option<Currency>) -> Money {
        match self {
            Self::Shelf(catalogue) => catalogue.market.currency().of(card.price),
            Self::World(world) => world.money(card, own),
        }
    }

    pub fn picture(self, card: &Question) -> Option<String> {
        match self {
            Self::Shelf(catalogue) => Some(catalogue.product(&card.product)?.picture()),
            Self::World(world) => Some(world.price(card)?.thing.picture.to_owned()),
        }
    }
}

/// Every card of a deck, to deal from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stock {
    Shelf(&'static Catalogue),
    World(&'static World),
}

impl Stock {
    pub fn cards(self) -> Cards {
        match self {
            Self::Shelf(catalogue) => Cards::Shelf(catalogue),
            Self::World(world) => Cards::World(world),
        }
    }

    /// The one that new runs are dealt from. The world has no seasons.
    pub fn newest_season(self) -> i64 {
        match self {
            Self::Shelf(catalogue) => {
                let season = catalogue.newest_season(Puzzle::Daily);
                season.map_or(0, |season| season.number)
            }
            Self::World(_) => 0,
        }
    }

    /// Every card, in an order that no release changes. Empty for a season that this one lacks.
    pub fn in_order(self, season: i64) -> Vec<&'static Question> {
        match self {
            Self::Shelf(catalogue) => {
                let season = catalogue.season(Puzzle::Daily, season).into_iter();
                season.flat_map(|season| season.questions()).collect()
            }
            Self::World(world) => world.prices.iter().map(|price| &price.question).collect(),
        }
    }

    /// Leaves out what is retired or outdated, and what `secrets` hides.
    pub fn dealer(self, season: i64, secrets: &Secrets) -> Dealer {
        let may_be_dealt = |card: &&Question| !secrets.hides(card);
        match self {
            Self::Shelf(catalogue) => {
                let is_on_sale = |card: &&Question| {
                    let product = catalogue.product(&card.product);
                    product.is_some_and(|product| !product.is_retired())
                };
                let cards = self.in_order(season).into_iter();
                let cards = cards.filter(is_on_sale).filter(may_be_dealt).collect();
                Dealer::new(vec![cards], Some(catalogue))
            }
            Self::World(world) => {
                let mut things = latest_of_each_thing(world);
                for cards in &mut things {
                    cards.retain(may_be_dealt);
                }
                Dealer::new(things, None)
            }
        }
    }
}

/// Each thing's prices in its latest month, so that a pair never compares two dates.
pub(super) fn latest_of_each_thing(world: &World) -> Vec<Vec<&Question>> {
    let mut ids = Vec::new();
    let mut things = Vec::new();
    for newest in world.prices.iter().rev() {
        if ids.contains(&newest.thing.id) {
            continue;
        }
        ids.push(newest.thing.id);
        let alike = world.prices.iter().filter(|price| {
            price.thing.id == newest.thing.id && price.question.period == newest.question.period
        });
        things.push(alike.map(|price| &price.question).collect());
    }
    things
}

/// The cards that would give away a puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Secrets(pub(super) Vec<String>);

impl Secrets {
    /// What a market's open puzzles ask.
    pub fn add_open(&mut self, cards: Cards, market: Market, spoilers: &SpoilerFilter) {
        self.add(cards, market, spoilers.hidden());
    }

    /// What a market's Daily will soon ask.
    pub fn add_coming(&mut self, cards: Cards, catalogue: &Catalogue, today: Day) {
        self.add(cards, catalogue.market, &catalogue.coming_dailies(today));
    }

    pub(super) fn add(&mut self, cards: Cards, market: Market, products: &[String]) {
        let Cards::World(world) = cards else {
            return self.0.extend_from_slice(products);
        };
        for price in &world.prices {
            let mut twins = price.thing.twins.split(' ');
            if price.country.market == Some(market)
                && twins.any(|twin| products.iter().any(|product| product == twin))
            {
                self.0.push(price.question.product.clone());
            }
        }
    }

    pub fn hides(&self, card: &Question) -> bool {
        self.0.contains(&card.product)
    }

    pub fn hides_any_of(&self, pair: &Pair) -> bool {
        self.hides(&pair.known) || self.hides(&pair.asked)
    }
}
