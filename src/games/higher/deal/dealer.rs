//! Pairs cards so that they tighten as a run grows, and so that no blind bet pays.
//!
//! Left to chance, a dear card is mostly followed by a cheaper one. So the dealer first chooses
//! whether the price moves towards the median or away from it, and only then looks for a card.

use crate::catalogue::Excerpt;
use crate::domain::{Dice, Minor, Question};
use crate::games::higher::rules::{Call, Pair};

/// Where a deck has several things, one is played for at most this many pairs in a row.
const LONGEST_LEG: usize = 5;

/// From this pair on, a tight pair matters more than the direction that was drawn.
const LATE: usize = 8;

/// After a pair from one aisle, this many should each be from two.
const AISLE_PAUSE: usize = 6;

/// A card stays out for this many pairs after it was shown.
const PAIRS_REMEMBERED: usize = 80;

/// The least that the dearer card costs, in percent of the cheaper. The margins over 200 and 110
/// outlast rounding into another currency.
fn least_gap(turn: usize) -> Minor {
    match turn {
        0..3 => 205,
        3..5 => 170,
        5..8 => 150,
        8..12 => 135,
        12..18 => 122,
        _ => 112,
    }
}

/// Cards that may be compared: a shelf, or one thing around the world.
#[derive(Debug, PartialEq)]
struct Group {
    cards: Vec<&'static Question>,
    median: Minor,
}

impl Group {
    fn bet_on_median(&self, known: &Question) -> Call {
        if known.price < self.median {
            Call::Higher
        } else {
            Call::Lower
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Dealer {
    groups: Vec<Group>,
    /// Gives the cards' aisles. The world compares one thing at a time, and has none.
    shelf: Option<&'static Excerpt>,
}

/// The search for one pair.
struct Search<'a> {
    gap: Minor,
    recent: &'a [Pair],
    shelf: Option<&'a Excerpt>,
    dice: Dice,
}

impl Dealer {
    pub(super) fn new(
        groups: Vec<Vec<&'static Question>>,
        shelf: Option<&'static Excerpt>,
    ) -> Self {
        let group = |cards: Vec<&'static Question>| {
            let mut prices: Vec<Minor> = cards.iter().map(|card| card.price).collect();
            prices.sort();
            let median = *prices.get(prices.len() / 2)?;
            Some(Group { cards, median })
        };
        Self {
            groups: groups.into_iter().filter_map(group).collect(),
            shelf,
        }
    }

    pub(super) fn size(&self) -> usize {
        self.groups.iter().map(|group| group.cards.len()).sum()
    }

    /// The pair that comes after `earlier`. `None` only where no two cards are far enough apart.
    pub fn next(&self, seed: u32, earlier: &[Pair]) -> Option<Pair> {
        let turn = earlier.len();
        let remembered = turn.min(PAIRS_REMEMBERED).min(self.size() / 2);
        let mut search = Search {
            gap: least_gap(turn),
            recent: &earlier[turn - remembered..],
            shelf: self.shelf,
            dice: Dice::new((u64::from(seed) << 32) + turn as u64),
        };
        // The ends of a deck force moves towards the median, which the next pairs make up for.
        let inward_moves = search.recent.iter().filter(|pair| self.is_inward(pair));
        let lean = (2 * inward_moves.count()).cmp(&remembered);
        let percent_inward = if lean.is_gt() { 25 } else { 45 };
        let is_inward = search.dice.below(100) < percent_inward;

        let has_other_things = self.groups.len() > 1;
        let is_leg_over = has_other_things && leg_length(earlier) >= LONGEST_LEG;
        let known = earlier.last().map(|pair| &pair.asked);
        let group = known.and_then(|known| self.group_of(known));
        // A card that has since become a secret is no longer in its group.
        if let Some((known, group)) = known.zip(group)
            && !is_leg_over
            && group.cards.contains(&known)
        {
            let must_change_thing = has_other_things && lean.is_ge();
            let drawn = search.pair_from(known, group, is_inward);
            let other = search.pair_from(known, group, !is_inward);
            let other = other.filter(|_| !must_change_thing);
            // At a shelf's thin ends the next card out is far away, which is too easy late in a run.
            let is_tight = |pair: &Pair| turn < LATE || search.is_near(pair.gap());
            // A shelf's dear end may be all cars, which a run leaves even by an easy pair.
            let stays = |pair: &Pair| search.share_an_aisle(&pair.known, &pair.asked);
            let has_stayed = search.recent.iter().rev().take(AISLE_PAUSE).any(stays);
            let faults = |pair: &Pair| (has_stayed && stays(pair), !is_tight(pair), stays(pair));
            if let Some(pair) = drawn.into_iter().chain(other).min_by_key(faults) {
                return Some(pair);
            }
        }

        let mut groups: Vec<&Group> = self.groups.iter().collect();
        search.dice.shuffle(&mut groups);
        if let Some(last) = group {
            groups.retain(|&other| !std::ptr::eq(other, last));
            groups.push(last);
        }
        let pair = search.fresh_pair(&groups, is_inward);
        pair.or_else(|| search.fresh_pair(&groups, !is_inward))
    }

    /// Whether a bet towards the median of the shelf, or of the thing, wins this pair.
    pub(super) fn is_inward(&self, pair: &Pair) -> bool {
        let group = self.group_of(&pair.known);
        group.is_some_and(|group| group.bet_on_median(&pair.known) == pair.answer())
    }

    fn group_of(&self, card: &Question) -> Option<&Group> {
        match self.groups.as_slice() {
            [only] => Some(only),
            groups => groups.iter().find(|group| group.cards.contains(&card)),
        }
    }
}

fn leg_length(pairs: &[Pair]) -> usize {
    let mut legs = pairs.chunk_by(|earlier, later| later.follows(earlier));
    legs.next_back().map_or(0, <[Pair]>::len)
}

impl Search<'_> {
    fn is_near(&self, gap: Minor) -> bool {
        gap <= self.gap * 13 / 10
    }

    fn is_recent(&self, card: &Question) -> bool {
        let mut recent = self.recent.iter();
        recent.any(|pair| pair.known.same_as(card) || pair.asked.same_as(card))
    }

    fn share_an_aisle(&self, one: &Question, other: &Question) -> bool {
        let aisle = |card: &Question| Some(self.shelf?.product(&card.product)?.category);
        aisle(one).is_some() && aisle(one) == aisle(other)
    }

    /// Prefers a card from another aisle that is not much further off than it must be.
    fn pair_from(&mut self, known: &Question, group: &Group, is_inward: bool) -> Option<Pair> {
        let goes_up = (group.bet_on_median(known) == Call::Higher) == is_inward;
        let gap_to = |card: &Question| {
            if goes_up {
                card.price * 100 / known.price
            } else {
                known.price * 100 / card.price
            }
        };
        let mut far_enough = group.cards.clone();
        far_enough.retain(|card| gap_to(card) >= self.gap && !self.is_recent(card));
        let mut near = far_enough.clone();
        near.retain(|card| self.is_near(gap_to(card)) && !self.share_an_aisle(known, card));
        let nearest = far_enough
            .iter()
            .min_by_key(|card| (self.share_an_aisle(known, card), gap_to(card)));
        let &asked = self.dice.pick(&near).or(nearest)?;
        Some(Pair {
            known: known.clone(),
            asked: asked.clone(),
        })
    }

    /// From the first group that has one. Its answer is drawn too, so neither call is favoured.
    fn fresh_pair(&mut self, groups: &[&Group], is_inward: bool) -> Option<Pair> {
        let mut bets = [Call::Higher, Call::Lower];
        self.dice.shuffle(&mut bets);
        for bet in bets {
            for group in groups {
                let mut cards = group.cards.clone();
                cards.retain(|card| group.bet_on_median(card) == bet);
                self.dice.shuffle(&mut cards);
                for known in cards {
                    if !self.is_recent(known)
                        && let Some(pair) = self.pair_from(known, group, is_inward)
                    {
                        return Some(pair);
                    }
                }
            }
        }
        None
    }
}
