//! A product and its dated prices.

use super::{Category, Kind, Series, Source};
use crate::domain::{Language, MIN_ASKED, Market, Minor, Period, Question, Translated};
use std::sync::OnceLock;

/// Back Then asks only about a price at least this much older than the latest.
const MIN_MONTHS_AGO: i32 = 24;
/// The latest must also be at least this percentage of it.
const MIN_RISE_PERCENT: i64 = 130;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Daily,
    Then,
    Everyday,
    Fee,
    Income,
    Exchange,
    Opener,
    Famous,
    Odd,
    NoDollar,
    NoFuel,
    NoWage,
    PhoneTax,
}

impl Tag {
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Then => "then",
            Self::Everyday => "everyday",
            Self::Fee => "fee",
            Self::Income => "income",
            Self::Exchange => "exchange",
            Self::Opener => "opener",
            Self::Famous => "famous",
            Self::Odd => "odd",
            Self::NoDollar => "no-dollar",
            Self::NoFuel => "no-fuel",
            Self::NoWage => "no-wage",
            Self::PhoneTax => "phone-tax",
        }
    }

    pub(super) fn from_code(code: &str) -> Option<Self> {
        match code {
            "daily" => Some(Self::Daily),
            "then" => Some(Self::Then),
            "everyday" => Some(Self::Everyday),
            "fee" => Some(Self::Fee),
            "income" => Some(Self::Income),
            "exchange" => Some(Self::Exchange),
            "opener" => Some(Self::Opener),
            "famous" => Some(Self::Famous),
            "odd" => Some(Self::Odd),
            "no-dollar" => Some(Self::NoDollar),
            "no-fuel" => Some(Self::NoFuel),
            "no-wage" => Some(Self::NoWage),
            "phone-tax" => Some(Self::PhoneTax),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteKind {
    /// A change of model, size or rule, which a question must show.
    Variant,
    /// Explains a leap from the price before.
    Jump,
    Info,
}

impl NoteKind {
    pub(super) fn code(self) -> &'static str {
        match self {
            Self::Variant => "variant",
            Self::Jump => "jump",
            Self::Info => "info",
        }
    }

    pub(super) fn from_code(code: &str) -> Option<Self> {
        let mut kinds = [Self::Variant, Self::Jump, Self::Info].into_iter();
        kinds.find(|kind| kind.code() == code)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Note {
    pub id: &'static str,
    pub kind: NoteKind,
    pub text: Translated,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Price {
    pub period: Period,
    pub amount: Minor,
    pub source: &'static Source,
    pub notes: Vec<&'static Note>,
}

impl Price {
    /// No game asks about a few coins, or a price that its publisher's rounding swamps.
    pub(crate) fn is_large_enough(&self) -> bool {
        self.amount >= MIN_ASKED && !self.notes.iter().any(|note| note.id == "rounded")
    }

    pub fn note(&self, kind: NoteKind) -> Option<Translated> {
        self.notes
            .iter()
            .find(|note| note.kind == kind)
            .map(|note| note.text)
    }
}

#[derive(Debug)]
pub struct Product {
    pub id: &'static str,
    pub(super) market: Market,
    pub category: Category,
    /// An emoji or a drawing's name; `None` borrows the category's picture.
    pub own_picture: Option<&'static str>,
    pub(super) tags: Vec<Tag>,
    pub(super) is_retired: bool,
    /// A child knows it.
    pub is_family: bool,
    pub name: Translated,
    pub quantity: Translated,
    /// The name on the shelf itself, where the market's language is not English. May be empty.
    pub local_name: &'static str,
    /// Oldest first.
    pub prices: Vec<Price>,
    /// That of the like product on the shelf, from `likes.tsv`.
    pub(super) like_price: Option<Price>,
    pub(super) twins: Vec<&'static str>,
    pub(super) search_names: OnceLock<Vec<super::search::Name>>,
}

impl PartialEq for Product {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Product {
    pub fn is(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    /// A retired product keeps its past puzzles, links and archive page, and is in no new play.
    pub fn is_retired(&self) -> bool {
        self.is_retired
    }

    /// The ids of the products whose prices give this one's away.
    pub fn twins(&self) -> &[&'static str] {
        &self.twins
    }

    /// Whether a figure of that series would give this product's price away.
    pub(super) fn hint_leaves_out(&self, series: Series) -> bool {
        match series {
            Series::Dollar => self.is(Tag::NoDollar),
            Series::Wage => self.is(Tag::NoWage),
            Series::Fuel => self.is(Tag::NoFuel),
            _ => false,
        }
    }

    pub(super) fn months_of_history(&self) -> i32 {
        match self.prices.as_slice() {
            [first, .., latest] => latest.period.months_since(first.period),
            _ => 0,
        }
    }

    pub fn picture(&self) -> String {
        self.own_picture.map_or_else(
            || format!("category-{}", self.category.code()),
            str::to_owned,
        )
    }

    /// As the shop has it, whatever the player's language.
    pub fn name_on_pack(&self) -> &'static str {
        let language = self.market.language().unwrap_or(Language::English);
        match self.local_name {
            "" => self.name.get(language),
            local_name => local_name,
        }
    }

    pub fn latest(&self) -> Option<&Price> {
        self.prices.last()
    }

    /// The like product's price on the shelf, where that is newer than any of its own.
    pub fn like_price(&self) -> Option<&Price> {
        let like = self.like_price.as_ref()?;
        (like.period > self.latest()?.period).then_some(like)
    }

    /// The nearest that it has to today's price.
    pub fn current_price(&self) -> Option<&Price> {
        self.like_price().or(self.latest())
    }

    pub fn price_at(&self, period: Period) -> Option<&Price> {
        self.prices.iter().find(|price| price.period == period)
    }

    /// The price at that date, or the closest where a new edition has dropped it.
    pub(crate) fn price_near(&self, period: Period) -> Option<&Price> {
        self.prices
            .iter()
            .min_by_key(|price| price.period.months_since(period).abs())
    }

    /// The price that a new Daily season asks about: the latest that was measured, not derived.
    pub fn shelf_price(&self) -> Option<&Price> {
        let measured = self
            .prices
            .iter()
            .rfind(|price| price.source.kind != Kind::Derived);
        let is_on_shelf = self.is(Tag::Daily) && !self.is_retired;
        measured.filter(|price| is_on_shelf && price.is_large_enough())
    }

    /// The prices that Back Then may ask about: those that typing today's price would not win.
    pub fn askable(&self) -> impl Iterator<Item = &Price> {
        let latest = self.latest().filter(|_| self.is(Tag::Then));
        let must_have_risen = !self.is(Tag::Exchange);
        self.prices.iter().filter(move |price| {
            let Some(latest) = latest else {
                return false;
            };
            let has_risen = latest.amount * 100 >= price.amount * MIN_RISE_PERCENT;
            price.is_large_enough()
                && latest.period.months_since(price.period) >= MIN_MONTHS_AGO
                && (has_risen || !must_have_risen)
        })
    }

    /// What "Quiz me" chooses from: Back Then's prices, else the oldest that can be asked at all.
    pub(crate) fn quiz_prices(&self) -> Vec<&Price> {
        let mut prices: Vec<&Price> = self.askable().collect();
        if prices.is_empty() {
            prices.extend(self.prices.iter().find(|price| price.is_large_enough()));
        }
        prices
    }

    pub fn question(&self, price: &Price) -> Question {
        Question {
            product: self.id.to_owned(),
            period: price.period,
            price: price.amount,
        }
    }
}
