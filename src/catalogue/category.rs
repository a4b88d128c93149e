//! The aisles, which every market shares.

const CODES: [&str; Category::COUNT] = [
    "produce",
    "meat",
    "dairy",
    "bakery",
    "pantry",
    "frozen",
    "snacks",
    "drinks",
    "eating-out",
    "household",
    "home",
    "tech",
    "clothing",
    "health",
    "kids",
    "pets",
    "transport",
    "energy",
    "leisure",
    "services",
    "money",
    "fees",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category(usize);

impl Category {
    pub const COUNT: usize = 22;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|category| category.code() == code)
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// The place in [`Self::all`].
    pub fn index(self) -> usize {
        self.0
    }
}
