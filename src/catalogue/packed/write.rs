//! Packs catalogues, at build time.

use super::cells::{Line, Point};
use super::file::PackedFile;
use super::need::CatalogueFile;
use super::plan::Plan;
use crate::catalogue::{Catalogue, Figure, Lane, Note, Price, Product, Season, Source};
use crate::domain::Question;
use std::collections::BTreeMap;

/// The text of each file, by its logical name.
pub fn pack(catalogues: &[Catalogue]) -> BTreeMap<String, String> {
    use CatalogueFile::{Core, Histories, Rest, Shelf, Till};
    let mut files = BTreeMap::new();
    for catalogue in catalogues {
        let packer = Packer::new(catalogue);
        for part in [Core, Shelf, Histories, Till, Rest] {
            let name = part.file_name(catalogue.market);
            files.insert(name.clone(), packer.file(part).write(&name));
        }
    }
    files
}

struct Packer<'a> {
    catalogue: &'a Catalogue,
    plan: Plan<'a>,
    /// Each of these has the numbers by id.
    products: BTreeMap<&'static str, usize>,
    sources: BTreeMap<&'static str, usize>,
    notes: BTreeMap<&'static str, usize>,
}

impl<'a> Packer<'a> {
    fn new(catalogue: &'a Catalogue) -> Self {
        let product_ids = catalogue.products.iter().map(|product| product.id);
        let source_ids = catalogue.sources.iter().map(|source| source.id);
        let note_ids = catalogue.notes.iter().map(|note| note.id);
        Self {
            catalogue,
            plan: Plan::of(catalogue),
            products: product_ids.zip(0..).collect(),
            sources: source_ids.zip(0..).collect(),
            notes: note_ids.zip(0..).collect(),
        }
    }

    fn file(&self, part: CatalogueFile) -> PackedFile<String> {
        let Self {
            catalogue, plan, ..
        } = self;
        let if_in = |home: CatalogueFile, line: Line| {
            if home == part {
                line.end()
            } else {
                String::new()
            }
        };
        let mut file = PackedFile::default();
        file.facts
            .push(if_in(CatalogueFile::Core, self.facts_line()));
        for source in catalogue.sources {
            let home = plan.file_of_source(source);
            file.sources.push(if_in(home, source_line(source)));
        }
        for note in catalogue.notes {
            let home = plan.file_of_note(note);
            file.notes.push(if_in(home, note_line(note)));
        }
        for product in &catalogue.products {
            file.products.push(self.product_line(product, part).end());
        }
        let is_same_series = |one: &Figure, next: &Figure| one.series == next.series;
        for figures in catalogue.figures.chunk_by(is_same_series) {
            let line = self.series_line(figures);
            file.figures.push(if_in(CatalogueFile::Till, line));
        }
        for season in &catalogue.seasons {
            let home = Plan::file_of_seasons(season.puzzle);
            file.seasons.push(if_in(home, self.season_line(season)));
        }
        file
    }

    fn facts_line(&self) -> Line {
        let newest = self.plan.newest.map(|product| self.products[product.id]);
        let party_decks = self.catalogue.party_decks();
        Line::default()
            .cell(self.catalogue.edition)
            .list(newest)
            .list(party_decks.iter().map(|part| part.code()))
    }

    /// What `part` holds of a product: its id, some of its prices, its description.
    fn product_line(&self, product: &Product, part: CatalogueFile) -> Line {
        let prices: Vec<Point<String>> = product
            .prices
            .iter()
            .filter(|price| self.plan.file_of_price(product, price) == part)
            .map(|price| self.point(price))
            .collect();
        let id = if part == CatalogueFile::Core {
            product.id
        } else {
            ""
        };
        let line = Line::default().cell(id).points(&prices);
        if self.plan.file_of_product(product) != part {
            return line;
        }
        let tags = product.tags.iter().map(|tag| tag.code());
        let retired = product.is_retired.then_some("retired");
        let family = product.is_family.then_some("family");
        line.cell(product.category.code())
            .cell(product.own_picture.unwrap_or(""))
            .list(tags.chain(retired).chain(family))
            .list(product.twins.iter().map(|twin| self.products[twin]))
            .points(&Vec::from_iter(
                product.like_price.iter().map(|it| self.point(it)),
            ))
            .translated(product.name)
            .cell(product.local_name)
            .translated(product.quantity)
    }

    fn point(&self, price: &Price) -> Point<String> {
        let mut citation = self.sources[price.source.id].to_string();
        for note in &price.notes {
            citation += &format!(",{}", self.notes[note.id]);
        }
        Point {
            period: price.period,
            value: price.amount,
            citation,
        }
    }

    fn series_line(&self, figures: &[Figure]) -> Line {
        let point = |figure: &Figure| Point {
            period: figure.period,
            value: figure.value,
            citation: self.sources[figure.source.id].to_string(),
        };
        let points: Vec<_> = figures.iter().map(point).collect();
        Line::default()
            .cell(figures[0].series.code())
            .points(&points)
    }

    fn season_line(&self, season: &Season) -> Line {
        let mut line = Line::default()
            .cell(season.puzzle.code())
            .cell(season.number)
            .cell(season.first_day)
            .cell(season.added);
        for lane in &season.lanes {
            line = line.list(self.lane_items(lane));
        }
        line
    }

    /// The questions a day, the questions in all, and then each of them.
    fn lane_items(&self, lane: &Lane) -> Vec<String> {
        let mut items = vec![lane.per_day.to_string(), lane.questions.len().to_string()];
        items.extend(lane.questions.iter().map(|asked| self.question(asked)));
        items
    }

    /// The product's number and the date, and the amount only if the price has changed since.
    fn question(&self, question: &Question) -> String {
        let number = self.products[question.product.as_str()];
        let date = question.period.number();
        let price = self.catalogue.products[number].price_at(question.period);
        if price.is_some_and(|price| price.amount == question.price) {
            format!("{number}:{date}")
        } else {
            format!("{number}:{date}:{}", question.price)
        }
    }
}

fn source_line(source: &Source) -> Line {
    Line::default()
        .cell(source.id)
        .cell(source.kind.code())
        .cell(source.licence)
        .cell(source.link)
        .translated(source.publisher)
}

fn note_line(note: &Note) -> Line {
    Line::default()
        .cell(note.id)
        .cell(note.kind.code())
        .translated(note.text)
}
