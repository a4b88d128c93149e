//! What Higher or Lower puts in a challenge. A card is its place in the deck, in letters. Dots join
//! the cards of a leg, and dashes the legs. A side's play is its run.
//!
//! It names the cards and not a seed, so that every later release deals the same pairs.

use super::deal::cards::Stock;
use super::rules::{Game, HigherDeck, LIVES, Pair};
use crate::domain::Question;
use crate::links::{Challenge, LinkFault, Route, Side, Terms};

/// A friend who outlasts this many pairs is dealt others.
const MOST_PAIRS: usize = 400;
const LETTERS: usize = 26;

pub type HigherLink = Challenge<Pairs>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairs {
    pub deck: HigherDeck,
    pub season: i64,
    legs: Vec<Vec<usize>>,
}

pub fn route_of(deck: HigherDeck) -> Route {
    match deck {
        HigherDeck::Shelf(market) => Route::Higher(Some(market)),
        HigherDeck::World => Route::AroundTheWorld,
    }
}

pub fn side_of(id: u32, game: &Game) -> Side<u16> {
    Side::new(id, game.score().try_into().unwrap_or(u16::MAX))
}

/// From a run that is over. `None` if the deck lacks one of its cards.
pub fn challenge_of(stock: Stock, season: i64, id: u32, game: &Game) -> Option<HigherLink> {
    let deck = stock.in_order(season);
    let place = |card: &Question| deck.iter().position(|known| known.same_as(card));
    let called = game.called();
    let legs = Pair::legs(&called[..called.len().min(MOST_PAIRS)]).into_iter();
    let legs = legs.map(|leg| leg.into_iter().map(place).collect());
    let pairs = Pairs {
        deck: stock.cards().deck(),
        season,
        legs: legs.collect::<Option<_>>()?,
    };
    Some(Challenge::new(pairs, side_of(id, game)))
}

impl Pairs {
    /// With none called.
    pub fn game(&self, stock: Stock) -> Result<Game, LinkFault> {
        let deck = stock.in_order(self.season);
        let mut pairs = Vec::new();
        for leg in &self.legs {
            let card = |&place: &usize| deck.get(place).copied().cloned();
            let leg: Option<Vec<Question>> = leg.iter().map(card).collect();
            pairs.extend(Pair::along(&leg.ok_or(LinkFault::Newer)?));
        }
        Game::new(pairs).ok_or(LinkFault::Damaged)
    }
}

impl Terms for Pairs {
    type Play = u16;

    fn read(deck: &str, season: i64, legs: &str) -> Result<Self, LinkFault> {
        let read_leg = |leg: &str| leg.split('.').map(read_place).collect::<Option<Vec<_>>>();
        let legs: Option<_> = legs.split('-').map(read_leg).collect();
        Ok(Self {
            deck: HigherDeck::from_code(deck).ok_or(LinkFault::Newer)?,
            season,
            legs: legs.ok_or(LinkFault::Damaged)?,
        })
    }

    fn write(&self) -> String {
        let write_leg = |leg: &Vec<usize>| {
            let places: Vec<String> = leg.iter().map(|&place| write_place(place)).collect();
            places.join(".")
        };
        let legs: Vec<String> = self.legs.iter().map(write_leg).collect();
        format!("{}/{}/{}", self.deck.code(), self.season, legs.join("-"))
    }

    fn fits(&self, &run: &u16, _: Option<&u16>) -> bool {
        let pairs: usize = self.legs.iter().map(|leg| leg.len() - 1).sum();
        pairs == (usize::from(run) + LIVES).min(MOST_PAIRS)
    }

    fn route(link: String) -> Route {
        Route::HigherChallenge(link)
    }

    fn identity(&self, challenger: &Side<u16>) -> String {
        format!("higher {} {}", self.write(), challenger.id)
    }

    /// With the name, because two friends may make the very same calls.
    fn reply_identity(challenge: &str, reply_id: u32, name: &str) -> String {
        format!("{challenge} reply {reply_id} {name}")
    }
}

/// In base 26, so that it cannot be taken for a price.
fn write_place(place: usize) -> String {
    let last = char::from(b'a' + (place % LETTERS) as u8);
    match place / LETTERS {
        0 => last.to_string(),
        rest => format!("{}{last}", write_place(rest)),
    }
}

fn read_place(text: &str) -> Option<usize> {
    let is_place = (1..=3).contains(&text.len()) && text.bytes().all(|it| it.is_ascii_lowercase());
    let digits = text.bytes().map(|letter| usize::from(letter - b'a'));
    is_place.then(|| digits.fold(0, |place, digit| place * LETTERS + digit))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::Dice;
    use crate::games::higher::deal::tests::{decks, lost_game};
    use crate::links::sealed;
    use crate::tests::support::world;

    const NAMES: [&str; 5] = ["", "Ayşe", "דני", "<b>x</b>", "a/b?c#d\"{0}"];

    fn read(address: &str) -> Result<HigherLink, LinkFault> {
        match Route::parse(address) {
            Route::HigherChallenge(link) => HigherLink::read(&link),
            _ => Err(LinkFault::Damaged),
        }
    }

    #[test]
    fn a_link_gives_the_same_pairs_and_no_part_of_it_opens() {
        for (cards, seed) in decks().flat_map(|cards| (0..8).map(move |seed| (cards, seed))) {
            let mut dice = Dice::new(seed.into());
            let game = lost_game(cards, seed);
            let link = challenge_of(cards, cards.newest_season(), seed, &game).unwrap();
            let sent = link.signed(dice.pick(&NAMES).unwrap());
            let reply = sent.with_reply(Some(side_of(9, &game)));
            for link in [reply.signed(dice.pick(&NAMES).unwrap()), sent] {
                let address = link.route().to_string();
                let opened = read(&address).unwrap();
                assert_eq!(opened, link);
                assert_eq!(opened.identity(), reply.identity());
                assert_eq!(opened.terms.game(cards).unwrap().pairs(), game.called());
                let cut = &address[..dice.below(address.len())];
                assert_eq!(read(cut), Err(LinkFault::Damaged), "{cut}");
                let legs = address.split('/').nth(5).unwrap();
                assert!(!legs.contains(char::is_numeric), "{legs}");
            }
        }
    }

    /// The first is a link that players hold. Never edit it.
    #[test]
    fn a_whole_link_opens_or_is_refused_with_its_cause() {
        let open = |body: &str| {
            let link = read(&format!("#/higher/challenge/{}", sealed(body)))?;
            let game = link.terms.game(Stock::World(world()))?;
            Ok(game.pairs()[0].known.product.clone())
        };
        for (body, expected) in [
            ("world/0/a.b.c.d/WzcsIiIsMF0", Ok("big-mac.AE".to_owned())),
            ("world/0/a.b.c/WzcsIiIsMF0", Err(LinkFault::Damaged)),
            ("world/0/a.a.c.d/WzcsIiIsMF0", Err(LinkFault::Damaged)),
            ("world/0/a..c.1/WzcsIiIsMF0", Err(LinkFault::Damaged)),
            ("world/0/a.b.c.d/!", Err(LinkFault::Damaged)),
            ("world/0/a.b.c.zzz/WzcsIiIsMF0", Err(LinkFault::Newer)),
            ("mars/0/a.b.c.d/WzcsIiIsMF0", Err(LinkFault::Newer)),
        ] {
            assert_eq!(open(body), expected, "{body}");
        }
    }
}
