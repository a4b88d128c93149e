//! Joins a market's tables into one text, and reads and checks it. The app loads [`super::packed`].

use super::source::label_id;
use super::table::{Cause, Fault, NamedRow, Table};
use super::{
    Catalogue, Category, Excerpt, Figure, Joke, Kind, Lane, Note, NoteKind, Price, Product, Puzzle,
    Season, Series, Source, Tag, is_web_link, table,
};
use crate::domain::{
    Day, Language, Market, Minor, Period, Question, Translated, is_amount, parse_fixed, parse_whole,
};
use std::collections::BTreeMap;

const BUNDLED: [Table; 11] = [
    table::EDITION,
    table::SOURCES,
    table::NOTES,
    table::PRODUCTS,
    table::PRICES,
    table::REFERENCES,
    table::REMARKS,
    table::SEASONS,
    table::SCHEDULE,
    table::TWINS,
    table::LIKES,
];

/// Ends each table, so a file that was cut short is noticed.
const END_OF_TABLE: char = '\u{c}';

/// `read` takes a path under `assets/catalogue`. A table that it lacks is empty.
pub fn bundle(market: Market, read: impl Fn(&str) -> Option<String>) -> String {
    let mut text = String::new();
    for table in BUNDLED {
        let path = format!("{}/{}.tsv", market.code(), table.name);
        text += &read(&path).unwrap_or_default();
        text.push(END_OF_TABLE);
    }
    text
}

impl Catalogue {
    /// Reads what [`bundle`] wrote.
    pub fn read(market: Market, bundle: String) -> Result<Self, Fault> {
        let tables = Tables::split(bundle.leak())?;

        let editions = tables.collect(table::EDITION, |row| number(row.get("edition")))?;
        let sources = tables.collect(table::SOURCES, read_source)?.leak();
        let mut notes = tables.collect(table::NOTES, read_note)?;
        let labels = tables.collect(table::SOURCES, read_label)?;
        notes.extend(labels.into_iter().flatten());
        let notes = notes.leak();
        let jokes = tables.collect(table::REMARKS, read_joke)?;

        let mut reader = Reader::new(market, sources, notes);
        tables.each(table::PRODUCTS, |row| reader.add_product(row))?;
        tables.each(table::PRICES, |row| reader.add_price(row))?;
        tables.each(table::TWINS, |row| reader.add_twins(row))?;
        tables.each(table::LIKES, |row| reader.add_like(row))?;
        tables.each(table::REFERENCES, |row| reader.add_figure(row))?;
        reader.seasons = tables.collect(table::SEASONS, read_season)?;
        tables.each(table::SCHEDULE, |row| reader.add_scheduled(row))?;

        Ok(Self(Excerpt {
            has_whole_seasons: true,
            market,
            edition: editions.last().copied().unwrap_or(0),
            products: reader.products.into_values().collect(),
            sources,
            notes,
            figures: reader.figures,
            jokes,
            seasons: reader.seasons,
        }))
    }
}

/// The text of each table in a bundle, by the table's name.
struct Tables(BTreeMap<&'static str, &'static str>);

impl Tables {
    fn split(bundle: &'static str) -> Result<Self, Fault> {
        if bundle.matches(END_OF_TABLE).count() != BUNDLED.len() {
            return Err(Fault {
                table: "catalogue",
                line: 1,
                cause: "not a whole catalogue".to_owned(),
            });
        }
        let mut texts = BTreeMap::new();
        for (table, text) in BUNDLED.iter().zip(bundle.split(END_OF_TABLE)) {
            texts.insert(table.name, text);
        }
        Ok(Self(texts))
    }

    fn each(
        &self,
        table: Table,
        mut take: impl FnMut(&NamedRow) -> Result<(), Cause>,
    ) -> Result<(), Fault> {
        table.read_records(self.0[table.name], &mut take)
    }

    fn collect<T>(
        &self,
        table: Table,
        read: impl Fn(&NamedRow) -> Result<T, Cause>,
    ) -> Result<Vec<T>, Fault> {
        let mut items = Vec::new();
        self.each(table, |row| {
            items.push(read(row)?);
            Ok(())
        })?;
        Ok(items)
    }
}

/// Reads the tables whose rows refer to other rows.
struct Reader {
    market: Market,
    sources: BTreeMap<&'static str, &'static Source>,
    notes: &'static [Note],
    products: BTreeMap<&'static str, Product>,
    figures: Vec<Figure>,
    seasons: Vec<Season>,
}

impl Reader {
    fn new(market: Market, sources: &'static [Source], notes: &'static [Note]) -> Self {
        Self {
            market,
            sources: sources.iter().map(|source| (source.id, source)).collect(),
            notes,
            products: BTreeMap::new(),
            figures: Vec::new(),
            seasons: Vec::new(),
        }
    }

    fn add_product(&mut self, row: &NamedRow) -> Result<(), Cause> {
        let id = row.filled("id", "no id")?;
        if self.products.contains_key(id) {
            return Err("a second product with this id");
        }
        let picture = row.filled("picture", "no picture")?;
        let (mut tags, mut is_retired, mut is_family) = (Vec::new(), false, false);
        for code in row.get("tags").split_ascii_whitespace() {
            match code {
                "retired" => is_retired = true,
                "family" => is_family = true,
                _ => tags.push(Tag::from_code(code).ok_or("no such tag")?),
            }
        }
        let product = Product {
            id,
            market: self.market,
            category: Category::from_code(row.get("category")).ok_or("no such category")?,
            own_picture: (picture != "category").then_some(picture),
            tags,
            is_retired,
            is_family,
            name: self.name(row)?,
            quantity: translated(row, "quantity_")?,
            local_name: row.get("name_local"),
            prices: Vec::new(),
            like_price: None,
            twins: Vec::new(),
            search_names: Default::default(),
        };
        self.products.insert(id, product);
        Ok(())
    }

    /// The name on the shelf is the title in the market's own language.
    fn name(&self, row: &NamedRow) -> Result<Translated, Cause> {
        let names = translated(row, "name_")?;
        Ok(Translated::from_fn(|language| {
            if names.has(language) {
                names.get(language)
            } else if self.market.language() == Some(language) {
                row.get("name_local")
            } else {
                ""
            }
        }))
    }

    fn add_price(&mut self, row: &NamedRow) -> Result<(), Cause> {
        let note_ids = row.get("notes").split_ascii_whitespace();
        let price = Price {
            period: period(row)?,
            amount: self.amount(row)?,
            source: self.source(row)?,
            notes: note_ids.map(|id| self.note(id)).collect::<Result<_, _>>()?,
        };
        let product = self.product(row.get("product"))?;
        check_order(product.latest().map(|latest| latest.period), price.period)?;
        product.prices.push(price);
        Ok(())
    }

    fn add_twins(&mut self, row: &NamedRow) -> Result<(), Cause> {
        self.make_twins(row.get("product"), row.get("twin"))
    }

    fn make_twins(&mut self, one: &'static str, other: &'static str) -> Result<(), Cause> {
        if one == other {
            return Err("a product cannot be its own twin");
        }
        for (id, twin) in [(one, other), (other, one)] {
            let twins = &mut self.product(id)?.twins;
            if !twins.contains(&twin) {
                twins.push(twin);
            }
        }
        Ok(())
    }

    /// The two become twins, since the receipt of one prints the price of the other.
    fn add_like(&mut self, row: &NamedRow) -> Result<(), Cause> {
        let (id, like) = (row.get("product"), row.get("like"));
        let price = self.product(like)?.shelf_price().cloned();
        let price = price.ok_or("the like product is not on the shelf")?;
        if self.product(id)?.like_price.replace(price).is_some() {
            return Err("a second like product");
        }
        self.make_twins(id, like)
    }

    fn add_figure(&mut self, row: &NamedRow) -> Result<(), Cause> {
        let figure = Figure {
            series: Series::from_code(row.get("series")).ok_or("no such series")?,
            period: period(row)?,
            value: parse_fixed(row.get("value"), Figure::PLACES)
                .ok_or("not a number with at most four decimals")?,
            source: self.source(row)?,
        };
        let last = self
            .figures
            .iter()
            .rfind(|last| last.series == figure.series);
        check_order(last.map(|last| last.period), figure.period)?;
        self.figures.push(figure);
        Ok(())
    }

    fn add_scheduled(&mut self, row: &NamedRow) -> Result<(), Cause> {
        let question = Question {
            product: self.product(row.get("product"))?.id.to_owned(),
            period: period(row)?,
            price: self.amount(row)?,
        };
        let (puzzle, season_number) = (puzzle(row)?, number(row.get("season"))?);
        let mut seasons = self.seasons.iter_mut();
        let season = seasons
            .find(|season| season.puzzle == puzzle && season.number == season_number)
            .ok_or("no such season")?;
        let lane_number = number(row.get("lane"))?;
        let mut lanes = (1..).zip(&mut season.lanes);
        let (_, lane) = lanes
            .find(|&(number, _)| number == lane_number)
            .ok_or("no such lane")?;
        lane.questions.push(question);
        Ok(())
    }

    fn product(&mut self, id: &str) -> Result<&mut Product, Cause> {
        self.products.get_mut(id).ok_or("no such product")
    }

    fn source(&self, row: &NamedRow) -> Result<&'static Source, Cause> {
        let source = self.sources.get(row.get("source"));
        source.copied().ok_or("no such source")
    }

    fn note(&self, id: &str) -> Result<&'static Note, Cause> {
        let note = self.notes.iter().find(|note| note.id == id);
        note.ok_or("no such note")
    }

    fn amount(&self, row: &NamedRow) -> Result<Minor, Cause> {
        parse_fixed(row.get("amount"), self.market.currency().decimals())
            .filter(|&amount| is_amount(amount))
            .ok_or("not an amount")
    }
}

fn read_source(row: &NamedRow) -> Result<Source, Cause> {
    let source = Source {
        id: row.filled("id", "no id")?,
        kind: Kind::from_code(row.get("kind")).ok_or("no such kind of source")?,
        publisher: publisher(row)?,
        licence: row.filled("licence", "no licence")?,
        link: row.get("link"),
    };
    if !is_web_link(source.link) {
        return Err("not an http or https link");
    }
    Ok(source)
}

/// The column `publisher` has the English name, and `publisher_he` and the like may have others.
pub(super) fn publisher(row: &NamedRow) -> Result<Translated, Cause> {
    Ok(Translated {
        en: row.filled("publisher", "no publisher")?,
        ..Translated::from_fn(|language| text_in(row, "publisher_", language))
    })
}

fn read_label(row: &NamedRow) -> Result<Option<Note>, Cause> {
    let is_empty = |language| text_in(row, "label_", language).is_empty();
    if Language::ALL.into_iter().all(is_empty) {
        return Ok(None);
    }
    Ok(Some(Note {
        id: label_id(row.get("id")).leak(),
        kind: NoteKind::Info,
        text: translated(row, "label_")?,
    }))
}

fn read_note(row: &NamedRow) -> Result<Note, Cause> {
    let kind = NoteKind::from_code(row.get("kind")).ok_or("no such kind of note")?;
    Ok(Note {
        id: row.get("id"),
        kind,
        text: translated(row, "")?,
    })
}

fn read_joke(row: &NamedRow) -> Result<Joke, Cause> {
    Ok(Joke {
        topic: row.get("topic"),
        text: translated(row, "")?,
    })
}

fn read_season(row: &NamedRow) -> Result<Season, Cause> {
    let mut lanes = Vec::new();
    for count in row.get("per_day").split(' ') {
        lanes.push(Lane {
            per_day: count.parse().map_err(|_| "not a count")?,
            questions: Vec::new(),
        });
    }
    Ok(Season {
        puzzle: puzzle(row)?,
        number: number(row.get("season"))?,
        first_day: Day::parse(row.get("first_day")).ok_or("not a day")?,
        added: Day::parse(row.get("added")).ok_or("not a day")?,
        lanes,
    })
}

/// The columns whose names are `prefix` and a language's code. Only English is required.
pub(super) fn translated(row: &NamedRow, prefix: &str) -> Result<Translated, Cause> {
    let text = Translated::from_fn(|language| text_in(row, prefix, language));
    if text.en.is_empty() {
        return Err("no English text");
    }
    Ok(text)
}

fn text_in(row: &NamedRow, prefix: &str, language: Language) -> &'static str {
    row.get(&[prefix, language.code()].concat())
}

fn puzzle(row: &NamedRow) -> Result<Puzzle, Cause> {
    Puzzle::from_code(row.get("puzzle")).ok_or("no such puzzle")
}

fn period(row: &NamedRow) -> Result<Period, Cause> {
    Period::parse(row.get("date")).ok_or("not a month or a year")
}

fn number(cell: &str) -> Result<i64, Cause> {
    parse_whole(cell).ok_or("not a number")
}

fn check_order(last: Option<Period>, next: Period) -> Result<(), Cause> {
    if last.is_some_and(|last| last >= next) {
        return Err("a duplicate date, or one out of order");
    }
    Ok(())
}
