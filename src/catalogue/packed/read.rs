//! Reads packed files. The build has checked what they say, so a line that makes no sense only
//! gives `None`.

use super::cells::{Cells, Point};
use super::file::PackedFile;
use crate::catalogue::{
    Catalogue, Category, Excerpt, Figure, Kind, Lane, Note, NoteKind, PartyDeck, Price, Product,
    Puzzle, Season, Series, Source, Tag,
};
use crate::domain::{Day, Market, Period, Question, is_amount};
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

/// Some of a market's files. A product's lines are read only when they are asked for.
pub struct Pack {
    market: Market,
    edition: i64,
    /// The number of a product that has the newest price.
    pub(super) newest: Option<usize>,
    pub(super) party_decks: Vec<PartyDeck>,
    core: &'static PackedFile,
    files: Vec<&'static PackedFile>,
    sources: Numbered<Source>,
    notes: Numbered<Note>,
    pub(super) seasons: Vec<PackedSeason>,
    catalogue: OnceCell<Option<Catalogue>>,
    pub(super) excerpts: RefCell<BTreeMap<ExcerptKey, &'static Excerpt>>,
}

/// An excerpt's day, and the numbers of its products.
type ExcerptKey = (Day, Vec<usize>);

/// The items that the files hold, and the number that each has among all of the market's.
struct Numbered<T: 'static> {
    items: &'static [T],
    numbers: Vec<usize>,
}

/// A season whose questions are still text.
pub(super) struct PackedSeason {
    /// With no lanes.
    pub heading: Season,
    pub lanes: Vec<PackedLane>,
}

pub(super) struct PackedLane {
    pub per_day: usize,
    pub length: usize,
    questions: &'static str,
}

/// What the files hold of one product.
pub(super) struct Entry {
    id: &'static str,
    /// Oldest first.
    prices: Vec<Point<&'static str>>,
    /// The cells from its category on, if they are in one of the files.
    pub description: Option<&'static str>,
}

impl Pack {
    /// `files` are those of a [`super::Need`], in its order.
    pub fn open(market: Market, files: Vec<&'static PackedFile>) -> Option<Self> {
        let core = *files.first()?;
        let mut facts = Cells::of(core.facts.first()?);
        let seasons = lines_in(&files, |file| &file.seasons).into_iter();
        Some(Self {
            market,
            edition: facts.number()?,
            newest: facts.number(),
            party_decks: facts
                .list()
                .map(PartyDeck::from_code)
                .collect::<Option<_>>()?,
            core,
            sources: Numbered::read(lines_in(&files, |file| &file.sources), read_source)?,
            notes: Numbered::read(lines_in(&files, |file| &file.notes), read_note)?,
            seasons: seasons
                .map(|(_, line)| read_season(line))
                .collect::<Option<_>>()?,
            files,
            catalogue: OnceCell::new(),
            excerpts: RefCell::default(),
        })
    }

    /// All that the files hold. It is read once.
    pub fn catalogue(&self) -> Option<&Catalogue> {
        self.catalogue.get_or_init(|| self.read_all()).as_ref()
    }

    pub(super) fn catalogue_if_read(&self) -> Option<&Catalogue> {
        self.catalogue.get()?.as_ref()
    }

    fn read_all(&self) -> Option<Catalogue> {
        let numbers = 0..self.core.products.len();
        let entries = numbers.map(|number| self.entry(number));
        let entries: Vec<Entry> = entries.collect::<Option<_>>()?;
        let mut seasons = Vec::new();
        for season in &self.seasons {
            let mut lanes = Vec::new();
            for lane in &season.lanes {
                let mut questions = Vec::new();
                for text in lane.questions() {
                    questions.push(entries.get(product_number(text)?)?.question(text)?);
                }
                lanes.push(lane.holding(questions));
            }
            seasons.push(season.with(lanes));
        }
        Some(Catalogue(Excerpt {
            has_whole_seasons: true,
            ..self.excerpt_of(&entries, seasons)?
        }))
    }

    /// A product whose names are in another file is left out.
    pub(super) fn excerpt_of(&self, entries: &[Entry], seasons: Vec<Season>) -> Option<Excerpt> {
        let mut products = Vec::new();
        for entry in entries {
            if let Some(description) = entry.description {
                products.push(self.product(entry, description)?);
            }
        }
        Some(Excerpt {
            market: self.market,
            edition: self.edition,
            products,
            sources: self.sources.items,
            notes: self.notes.items,
            figures: self.figures()?,
            jokes: Vec::new(),
            seasons,
            has_whole_seasons: false,
        })
    }

    pub(super) fn number_of(&self, id: &str) -> Option<usize> {
        let lines = &self.core.products;
        let found = lines.binary_search_by(|line| Cells::of(line).text().cmp(id));
        found.ok()
    }

    fn id_of(&self, number: usize) -> Option<&'static str> {
        Some(Cells::of(self.core.products.get(number)?).text())
    }

    pub(super) fn entry(&self, number: usize) -> Option<Entry> {
        let mut entry = Entry {
            id: self.id_of(number)?,
            prices: Vec::new(),
            description: None,
        };
        for file in &self.files {
            let line = file.products.get(number).copied().unwrap_or("");
            let mut cells = Cells::of(line);
            let _id = cells.text();
            entry.prices.extend(cells.points()?);
            let description = cells.remainder();
            if !description.is_empty() {
                entry.description = Some(description);
            }
        }
        entry.prices.sort_by_key(|price| price.period);
        let are_amounts = entry.prices.iter().all(|price| is_amount(price.value));
        are_amounts.then_some(entry)
    }

    fn product(&self, entry: &Entry, description: &'static str) -> Option<Product> {
        let mut cells = Cells::of(description);
        let category = Category::from_code(cells.text())?;
        let picture = cells.text();
        let tags: Vec<&str> = cells.list().collect();
        let twins = cells.list().map(|twin| self.id_of(twin.parse().ok()?));
        let like = cells.points()?.pop();
        let prices = entry.prices.iter().map(|point| self.price(point));
        Some(Product {
            id: entry.id,
            market: self.market,
            category,
            own_picture: (!picture.is_empty()).then_some(picture),
            tags: tags.iter().copied().filter_map(Tag::from_code).collect(),
            is_retired: tags.contains(&"retired"),
            is_family: tags.contains(&"family"),
            name: cells.translated(),
            local_name: cells.text(),
            quantity: cells.translated(),
            prices: prices.collect::<Option<_>>()?,
            // A page without the histories lacks its source, and has no use for it.
            like_price: like.and_then(|point| self.price(&point)),
            twins: twins.collect::<Option<_>>()?,
            search_names: Default::default(),
        })
    }

    fn price(&self, point: &Point<&str>) -> Option<Price> {
        let mut cited = point.citation.split(',');
        Some(Price {
            period: point.period,
            amount: point.value,
            source: self.sources.get(cited.next()?)?,
            notes: cited
                .map(|note| self.notes.get(note))
                .collect::<Option<_>>()?,
        })
    }

    fn figures(&self) -> Option<Vec<Figure>> {
        let mut figures = Vec::new();
        for (_, line) in lines_in(&self.files, |file| &file.figures) {
            let mut cells = Cells::of(line);
            let series = Series::from_code(cells.text())?;
            for point in cells.points()? {
                figures.push(Figure {
                    series,
                    period: point.period,
                    value: point.value,
                    source: self.sources.get(point.citation)?,
                });
            }
        }
        Some(figures)
    }
}

impl<T> Numbered<T> {
    fn read(lines: Vec<(usize, &'static str)>, read: fn(Cells) -> Option<T>) -> Option<Self> {
        let items = lines.iter().map(|(_, line)| read(Cells::of(line)));
        Some(Self {
            items: items.collect::<Option<Vec<T>>>()?.leak(),
            numbers: lines.iter().map(|&(number, _)| number).collect(),
        })
    }

    fn get(&self, number: &str) -> Option<&'static T> {
        let place = self.numbers.binary_search(&number.parse().ok()?).ok()?;
        self.items.get(place)
    }
}

impl PackedSeason {
    pub fn with(&self, lanes: Vec<Lane>) -> Season {
        Season {
            lanes,
            ..self.heading
        }
    }
}

impl PackedLane {
    pub fn questions(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.questions.split_ascii_whitespace()
    }

    pub fn holding(&self, questions: Vec<Question>) -> Lane {
        Lane {
            per_day: self.per_day,
            questions,
        }
    }
}

/// Of the product that a lane's question is about.
pub(super) fn product_number(question: &str) -> Option<usize> {
    question.split_once(':')?.0.parse().ok()
}

impl Entry {
    /// Reads a lane's question about this product.
    pub fn question(&self, text: &str) -> Option<Question> {
        let mut numbers = text.split(':').skip(1);
        let period = Period::from_number(numbers.next()?.parse().ok()?)?;
        let price = match numbers.next() {
            Some(amount) => amount.parse().ok().filter(|&amount| is_amount(amount))?,
            None => self.price_at(period)?,
        };
        Some(Question {
            product: self.id.to_owned(),
            period,
            price,
        })
    }

    pub fn price_at(&self, period: Period) -> Option<i64> {
        let found = self.prices.binary_search_by_key(&period, |at| at.period);
        Some(self.prices.get(found.ok()?)?.value)
    }
}

/// The lines that one of the files has in a section, with their numbers and in that order.
fn lines_in(
    files: &[&'static PackedFile],
    section: fn(&'static PackedFile) -> &'static [&'static str],
) -> Vec<(usize, &'static str)> {
    let lengths = files.iter().map(|file| section(file).len());
    let line = |number: usize| {
        let mut lines = files.iter().filter_map(|file| section(file).get(number));
        Some((number, *lines.find(|line| !line.is_empty())?))
    };
    (0..lengths.max().unwrap_or(0)).filter_map(line).collect()
}

fn read_source(mut cells: Cells) -> Option<Source> {
    Some(Source {
        id: cells.text(),
        kind: Kind::from_code(cells.text())?,
        licence: cells.text(),
        link: cells.text(),
        publisher: cells.translated(),
    })
}

fn read_note(mut cells: Cells) -> Option<Note> {
    Some(Note {
        id: cells.text(),
        kind: NoteKind::from_code(cells.text())?,
        text: cells.translated(),
    })
}

fn read_season(line: &'static str) -> Option<PackedSeason> {
    let mut cells = Cells::of(line);
    let heading = Season {
        puzzle: Puzzle::from_code(cells.text())?,
        number: cells.number()?,
        first_day: Day::parse(cells.text())?,
        added: Day::parse(cells.text())?,
        lanes: Vec::new(),
    };
    let lanes = cells.remainder().split_terminator('\t').map(read_lane);
    Some(PackedSeason {
        heading,
        lanes: lanes.collect::<Option<_>>()?,
    })
}

fn read_lane(cell: &'static str) -> Option<PackedLane> {
    let mut items = cell.splitn(3, ' ');
    Some(PackedLane {
        // So small that no count of turns overflows.
        per_day: items.next()?.parse::<u8>().ok()?.into(),
        length: items.next()?.parse().ok()?,
        questions: items.next().unwrap_or(""),
    })
}
