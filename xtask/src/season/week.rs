//! The shape of a week: which kind of product each weekday asks for.

use guess_the_price::{Day, Product, Tag};

const GROCERIES: [&str; 5] = ["produce", "meat", "dairy", "bakery", "pantry"];
/// The dearest fifth of a shelf is big.
const BIG_FROM_RANK: i32 = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Staple,
    Gadget,
    Famous,
    Odd,
    EatingOut,
    Big,
}

impl Kind {
    /// Monday to Saturday, so that cheap and dear take turns. Sunday is free.
    pub const WEEK: [Self; 6] = [
        Self::Staple,
        Self::Gadget,
        Self::Famous,
        Self::Odd,
        Self::EatingOut,
        Self::Big,
    ];

    pub fn of_day(day: Day) -> Option<Self> {
        Self::WEEK.get(weekday(day)).copied()
    }

    /// A product may be of several kinds, or none. `rank` is the percentage that is cheaper.
    pub fn all_of(product: &Product, rank: i32) -> Vec<Self> {
        let aisle = product.category.code();
        let is = |kind: &Self| match kind {
            Self::Staple => GROCERIES.contains(&aisle) || product.is(Tag::Everyday),
            Self::Gadget => aisle == "tech",
            Self::Famous => product.is(Tag::Famous),
            Self::Odd => product.is(Tag::Odd),
            Self::EatingOut => aisle == "eating-out",
            Self::Big => rank >= BIG_FROM_RANK,
        };
        Self::WEEK.into_iter().filter(is).collect()
    }

    /// Most shelves have fewer of these than their season has weeks.
    pub fn is_scarce(self) -> bool {
        matches!(self, Self::Gadget | Self::Odd | Self::EatingOut)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Staple => "staple",
            Self::Gadget => "gadget",
            Self::Famous => "famous",
            Self::Odd => "odd",
            Self::EatingOut => "eating-out",
            Self::Big => "big",
        }
    }
}

/// 0 for Monday. Puzzle 1 was on a Tuesday.
pub fn weekday(day: Day) -> usize {
    (day.since(Day::FIRST_PUZZLE) + 1).rem_euclid(7) as usize
}

/// `count` of the `days`, evenly spaced from the first, so that a scarce kind lasts the season.
pub fn spread(days: &[usize], count: usize) -> impl Iterator<Item = usize> {
    let count = count.min(days.len());
    (0..count).map(move |turn| days[turn * days.len() / count])
}
