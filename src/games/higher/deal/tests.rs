//! The dealer on every deck, and the policy for Around the World's tables.

use super::blind::{BlindBets, whole_run};
use super::cards::{Cards, Secrets, Stock, latest_of_each_thing};
use super::dealer::Dealer;
use crate::catalogue::{Source, WORLD_SOURCES, World, is_web_link, licence_of};
use crate::domain::{Currency, Dice, Language, Market};
use crate::games::higher::rules::{Action, Call, Game, Pair};
use crate::tests::support::{catalogue, world, world_file};
use std::collections::BTreeSet;

pub fn decks() -> impl Iterator<Item = Stock> {
    let shelves = Market::SHELVES.into_iter().map(catalogue).map(Stock::Shelf);
    shelves.chain([Stock::World(world())])
}

fn dealer_of(cards: Stock) -> Dealer {
    cards.dealer(cards.newest_season(), &Secrets::default())
}

/// Played by tossing a coin.
pub fn lost_game(cards: Stock, seed: u32) -> Game {
    let dealer = dealer_of(cards);
    let mut dice = Dice::new(seed.into());
    let mut game = Game::new(whole_run(&dealer, seed, 1)).unwrap();
    while !game.is_lost() {
        let call = *dice.pick(&[Call::Higher, Call::Lower]).unwrap();
        let next = dealer.next(seed, game.pairs()).unwrap();
        game.apply(Action::Call { call, next });
        game.apply(Action::Next);
    }
    game
}

#[test]
fn no_blind_bet_nor_its_opposite_wins_over_60_percent_early_or_late() {
    for cards in decks() {
        for bets in BlindBets::early_and_late(cards) {
            let wins = [bets.always_higher, bets.towards_median];
            let is_fair = wins.iter().all(|percent| (40.0..=60.0).contains(percent));
            assert!(is_fair, "{:?}: {bets:?}", cards.cards().deck());
        }
    }
}

#[test]
fn pairs_start_twice_apart_and_tighten_to_no_less_than_a_tenth_in_any_money() {
    let gap = |a: i64, b: i64| a.max(b) * 100 / a.min(b);
    for cards in decks() {
        let dealer = dealer_of(cards);
        for seed in 0..5 {
            let pairs = whole_run(&dealer, seed, 150);
            assert_eq!(pairs.len(), 150, "{:?}", cards.cards().deck());
            for (turn, pair) in pairs.iter().enumerate() {
                for own in Currency::ALL {
                    let shown = |card| cards.cards().money(card, Some(own)).minor;
                    let (known, asked) = (shown(&pair.known), shown(&pair.asked));
                    let least = if turn < 3 { 200 } else { 110 };
                    assert!(gap(known, asked) >= least, "{pair:?} in {own:?}");
                    assert_eq!(asked > known, pair.answer() == Call::Higher);
                }
            }
            let late = pairs[20..40].iter();
            let tight = late.filter(|pair| gap(pair.known.price, pair.asked.price) < 150);
            assert!(tight.count() >= 15, "{:?}", cards.cards().deck());
        }
    }
}

#[test]
fn a_shelf_is_one_chain_and_the_world_compares_one_thing_in_one_month() {
    for cards in decks() {
        let pairs = whole_run(&dealer_of(cards), 1, 40);
        let asked: BTreeSet<_> = pairs.iter().map(|pair| &pair.asked.product).collect();
        assert_eq!(asked.len(), pairs.len());
        let Stock::World(world) = cards else {
            assert_eq!(Pair::legs(&pairs).len(), 1, "{:?}", cards.cards().deck());
            continue;
        };
        for Pair { known, asked } in &pairs {
            let thing = |card| world.price(card).unwrap().thing.id;
            assert_eq!((thing(known), known.period), (thing(asked), asked.period));
        }
    }
}

#[test]
fn a_shelfs_run_mixes_its_aisles() {
    for shelf in Market::SHELVES.map(catalogue) {
        let dealer = dealer_of(Stock::Shelf(shelf));
        for seed in 0..30 {
            let aisle = |pair: &Pair| shelf.product(&pair.asked.product).unwrap().category;
            let aisles: Vec<_> = whole_run(&dealer, seed, 30).iter().map(aisle).collect();
            for twelve in aisles.windows(12) {
                let of_the_first = twelve.iter().filter(|&&it| it == twelve[0]).count();
                assert!(of_the_first <= 7, "{:?} {seed}: {twelve:?}", shelf.market);
            }
        }
    }
}

#[test]
fn a_secret_is_never_dealt_nor_carried_on_from_the_pair_before() {
    for cards in decks() {
        let first = whole_run(&dealer_of(cards), 3, 1);
        let secrets = Secrets(vec![first[0].asked.product.clone()]);
        let dealer = cards.dealer(cards.newest_season(), &secrets);
        let mut pairs = whole_run(&dealer, 3, 30);
        pairs.extend(dealer.next(3, &first));
        assert!(!pairs.iter().any(|pair| secrets.hides_any_of(pair)));
    }
}

#[test]
fn a_markets_secret_hides_its_own_countrys_card_around_the_world() {
    let mut secrets = Secrets::default();
    secrets.add(Cards::World(world()), Market::Us, &["big-mac".to_owned()]);
    assert_eq!(secrets.0, ["big-mac.US"]);
}

#[test]
fn the_world_keeps_the_data_policy() {
    let world = world();
    let ids: BTreeSet<_> = world
        .prices
        .iter()
        .map(|it| (&it.question.product, it.question.period))
        .collect();
    let countries: BTreeSet<_> = world.prices.iter().map(|it| it.country.code).collect();
    assert_eq!(ids.len(), world.prices.len(), "a price is repeated");
    assert!(dealer_of(Stock::World(world)).size() >= 300 && countries.len() >= 30);
    for price in &world.prices {
        let (thing, country, card) = (price.thing, price.country, &price.question);
        for text in [thing.name, thing.quantity, country.name] {
            assert!(Language::ALL.iter().all(|&it| text.has(it)), "{card:?}");
        }
        for own in Currency::ALL {
            assert_eq!(world.money(card, Some(own)).currency, own, "{card:?}");
        }
        let adds_tax_at_the_till = matches!(country.code, "US" | "CA");
        assert_eq!(country.prices_leave_out_tax, adds_tax_at_the_till);
    }
    // A wrong currency or a lost decimal mark shows as a price far from all the others.
    for cards in latest_of_each_thing(world) {
        let prices = || cards.iter().map(|card| card.price);
        let (least, most) = (prices().min().unwrap(), prices().max().unwrap());
        assert!(most < least * 10, "{:?}", cards[0]);
    }
    for source in WORLD_SOURCES.iter() {
        assert!(is_web_link(source.link));
        let is_free = [Source::NO_LICENCE, "public domain"].contains(&source.licence);
        assert!(is_free || licence_of(source).is_some());
    }
}

#[test]
fn money_with_no_rate_for_the_month_falls_back_to_dollars_and_a_cut_file_is_refused() {
    let card = &world().prices[0].question;
    let text = world_file()
        .replace("\nILS\t", "\nXXX\t")
        .replace("\tILS\t", "\tXXX\t");
    let money = World::read(text)
        .unwrap()
        .money(card, Some(Currency::Shekel));
    assert_eq!(money, Currency::Dollar.of(card.price));
    assert!(World::read(world_file().trim_end().to_owned()).is_err());
}
