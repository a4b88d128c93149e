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
pub struct Category {
    /// First, so that aisles sort in the order of the shop.
    index: usize,
    code: &'static str,
}

impl Category {
    pub const COUNT: usize = 22;

    pub fn all() -> impl Iterator<Item = Self> {
        let codes = CODES.into_iter().enumerate();
        codes.map(|(index, code)| Self { index, code })
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|category| category.code() == code)
    }

    pub fn code(self) -> &'static str {
        self.code
    }
}
