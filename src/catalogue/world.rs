//! Around the World: the same things priced in many countries, from the tables in `assets/world`.

use super::read::{publisher, translated};
use super::table::{Cause, Fault, NamedRow, Table};
use super::{Category, Kind, Source, table};
use crate::domain::{
    Currency, Market, Minor, Money, Period, Question, Translated, is_amount, parse_fixed,
};
use std::sync::LazyLock;

const THINGS: Table = Table {
    name: "things",
    header: "id\tpicture\taisle\ttwins\tname_en\tquantity_en",
};
const COUNTRIES: Table = Table {
    name: "countries",
    header: "code\tmarket\ttax\tname_en",
};
const RATES: Table = Table {
    name: "rates",
    header: "currency\tdate\tper_dollar\tsource",
};
const PRICES: Table = Table {
    name: "prices",
    header: "thing\tcountry\tdate\tamount\tcurrency\tsource",
};

/// Ends each table of the bundle, so that a file which was cut short is noticed.
const END_OF_TABLE: &str = "\u{c}";

/// Fuel is priced to a tenth of a cent.
pub const LOCAL_DECIMALS: usize = 3;
const RATE_DECIMALS: usize = 6;

/// Compiled in, so that About can give credit without loading the prices.
pub static WORLD_SOURCES: LazyLock<Vec<Source>> = LazyLock::new(|| {
    let text = include_str!("../../assets/world/sources.tsv");
    let mut sources = Vec::new();
    let read = table::SOURCES.read_records(text, &mut |row| {
        sources.push(Source {
            id: row.get("id"),
            kind: Kind::from_code(row.get("kind")).ok_or("no such kind")?,
            publisher: publisher(row)?,
            licence: row.filled("licence", "no licence")?,
            link: row.get("link"),
        });
        Ok(())
    });
    read.map(|()| sources).unwrap_or_default()
});

#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub id: &'static str,
    pub picture: &'static str,
    pub aisle: Category,
    /// Its ids in the markets' catalogues, parted by spaces.
    pub twins: &'static str,
    pub name: Translated,
    pub quantity: Translated,
}

#[derive(Clone, Copy, Debug)]
pub struct Country {
    /// As in ISO 3166.
    pub code: &'static str,
    pub market: Option<Market>,
    pub prices_leave_out_tax: bool,
    pub name: Translated,
}

impl Country {
    /// The emoji, which names its picture in the sheet of flags.
    pub fn flag(&self) -> String {
        let indicator = |letter| char::from_u32(u32::from('🇦') + u32::from(letter - b'A'));
        let letters = self.code.bytes().filter(u8::is_ascii_uppercase);
        letters.filter_map(indicator).collect()
    }
}

#[derive(Debug)]
pub struct WorldPrice {
    pub thing: Thing,
    pub country: Country,
    /// In thousandths of `currency`.
    pub local: i64,
    pub currency: &'static str,
    pub source: &'static Source,
    /// In US cents, so that players with different money get the same answers.
    pub question: Question,
}

#[derive(Debug)]
struct Rate {
    currency: &'static str,
    month: Period,
    per_dollar: f64,
}

#[derive(Debug, Default)]
pub struct World {
    things: Vec<Thing>,
    countries: Vec<Country>,
    rates: Vec<Rate>,
    /// Only ever added to, because links name prices by their place.
    pub prices: Vec<WorldPrice>,
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl World {
    /// The file that [`Self::read`] reads. `text_of` gives a table by its name.
    pub fn bundle(text_of: impl Fn(&str) -> String) -> String {
        let tables = [THINGS, COUNTRIES, RATES, PRICES];
        let texts = tables.map(|table| text_of(table.name) + END_OF_TABLE);
        texts.concat()
    }

    /// The text is kept for good.
    pub fn read(bundle: String) -> Result<Self, Fault> {
        let text: &'static str = bundle.leak();
        let texts: Vec<&str> = text.split(END_OF_TABLE).collect();
        let [things, countries, rates, prices, ""] = texts[..] else {
            return Err(Fault {
                table: PRICES.name,
                line: 1,
                cause: "the file is not whole".to_owned(),
            });
        };
        let mut world = Self::default();
        THINGS.read_records(things, &mut |row| world.add_thing(row))?;
        COUNTRIES.read_records(countries, &mut |row| world.add_country(row))?;
        RATES.read_records(rates, &mut |row| world.add_rate(row))?;
        PRICES.read_records(prices, &mut |row| world.add_price(row))?;
        Ok(world)
    }

    pub fn pictures(&self) -> impl Iterator<Item = String> {
        self.things.iter().map(|thing| thing.picture.to_owned())
    }

    pub fn flags(&self) -> impl Iterator<Item = String> {
        self.countries.iter().map(Country::flag)
    }

    pub(crate) fn price(&self, question: &Question) -> Option<&WorldPrice> {
        let mut prices = self.prices.iter();
        prices.find(|price| price.question.same_as(question))
    }

    /// In the player's money at the rate of the price's own month. With no such rate, in dollars.
    pub(crate) fn money(&self, question: &Question, own: Option<Currency>) -> Money {
        let converted = own.and_then(|own| {
            let price = self.price(question)?;
            self.convert(price.local, price.currency, own, question.period)
        });
        converted.unwrap_or(Currency::Dollar.of(question.price))
    }

    fn convert(&self, local: i64, from: &str, to: Currency, month: Period) -> Option<Money> {
        let rate = self.per_dollar(to.code(), month)? / self.per_dollar(from, month)?;
        let local_per_minor = 10_f64.powi(LOCAL_DECIMALS as i32 - to.decimals() as i32);
        Some(to.of((local as f64 * rate / local_per_minor).round() as Minor))
    }

    fn per_dollar(&self, currency: &str, month: Period) -> Option<f64> {
        if currency == Currency::Dollar.code() {
            return Some(1.0);
        }
        let mut rates = self.rates.iter();
        let rate = rates.find(|rate| rate.month == month && rate.currency == currency)?;
        Some(rate.per_dollar)
    }

    fn add_thing(&mut self, row: &NamedRow) -> Result<(), Cause> {
        self.things.push(Thing {
            id: row.filled("id", "no id")?,
            picture: row.filled("picture", "no picture")?,
            aisle: Category::from_code(row.get("aisle")).ok_or("no such aisle")?,
            twins: row.get("twins"),
            name: translated(row, "name_")?,
            quantity: translated(row, "quantity_")?,
        });
        Ok(())
    }

    fn add_country(&mut self, row: &NamedRow) -> Result<(), Cause> {
        self.countries.push(Country {
            code: row.filled("code", "no code")?,
            market: Market::from_code(row.get("market")),
            prices_leave_out_tax: row.get("tax") == "excluded",
            name: translated(row, "name_")?,
        });
        Ok(())
    }

    fn add_rate(&mut self, row: &NamedRow) -> Result<(), Cause> {
        source_of(row)?;
        let rate = parse_fixed(row.get("per_dollar"), RATE_DECIMALS).ok_or("not a rate")?;
        self.rates.push(Rate {
            currency: row.filled("currency", "no currency")?,
            month: Period::parse(row.get("date")).ok_or("not a date")?,
            per_dollar: rate as f64 / 10_f64.powi(RATE_DECIMALS as i32),
        });
        Ok(())
    }

    fn add_price(&mut self, row: &NamedRow) -> Result<(), Cause> {
        let (id, code) = (row.get("thing"), row.get("country"));
        let thing = self.things.iter().find(|thing| thing.id == id);
        let country = self.countries.iter().find(|country| country.code == code);
        let period = Period::parse(row.get("date")).ok_or("not a date")?;
        let local = parse_fixed(row.get("amount"), LOCAL_DECIMALS).ok_or("not an amount")?;
        let currency = row.get("currency");
        let dollars = self.convert(local, currency, Currency::Dollar, period);
        let dollars = dollars.filter(|dollars| is_amount(dollars.minor));
        self.prices.push(WorldPrice {
            thing: *thing.ok_or("no such thing")?,
            country: *country.ok_or("no such country")?,
            local,
            currency,
            source: source_of(row)?,
            question: Question {
                product: format!("{id}.{code}"),
                period,
                price: dollars.ok_or("no rate for its month")?.minor,
            },
        });
        Ok(())
    }
}

fn source_of(row: &NamedRow) -> Result<&'static Source, Cause> {
    let mut sources = WORLD_SOURCES.iter();
    let found = sources.find(|source| source.id == row.get("source"));
    found.ok_or("no such source")
}
