//! Pages of pictures with their names, for checking a shelf by eye.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use guess_the_price::{Language, Puzzle, picture};
use quick_xml::escape::escape;

use super::plate::Plates;
use super::{colour, container, draw};
use crate::process::Run;
use crate::tables::{self, Location, Tables};

const COLUMNS: usize = 8;
const ROWS: usize = 6;
const CELL_WIDTH: usize = 220;
const CELL_HEIGHT: usize = 214;
const LETTERS_IN_A_LINE: usize = 32;
const DAILIES: i32 = 90;

#[derive(clap::Args)]
pub struct Args {
    /// A market's code, or `drawings` for the containers and everything in assets/pictures
    market: String,
    /// Only the next 90 Dailies, in order
    #[arg(long, group = "part")]
    dailies: bool,
    /// Only the everyday histories
    #[arg(long, group = "part")]
    everyday: bool,
    /// Only these products or drawings, by id
    #[arg(long, group = "part", value_name = "ID", value_delimiter = ',')]
    only: Vec<String>,
    #[command(flatten)]
    location: Location,
}

#[derive(Clone)]
struct Cell {
    picture: String,
    aisle: String,
    name: String,
    name_on_pack: String,
    id: String,
    is_everyday: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let catalogue = args.location.path();
    let catalogue = catalogue
        .canonicalize()
        .with_context(|| format!("cannot find {}", catalogue.display()))?;
    let drawings = catalogue.with_file_name("pictures");
    let cells = cells(args, &catalogue, &drawings)?;
    ensure!(!cells.is_empty(), "there is nothing to show");

    // Beside `assets`, so that each checkout has its own.
    let checkout = catalogue.ancestors().nth(2).unwrap_or(&catalogue);
    let folder = checkout.join("target/contact-sheets").join(args.title());
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;

    let mut faults = Vec::new();
    for (index, cells) in cells.chunks(COLUMNS * ROWS).enumerate() {
        let file = folder.join(format!("{}.svg", index + 1));
        fs::write(&file, page(cells, &drawings, &mut faults))?;
        println!("{}", to_png(&file).unwrap_or(file).display());
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

impl Args {
    fn title(&self) -> String {
        let part = match self {
            Self { dailies: true, .. } => "-dailies",
            Self { everyday: true, .. } => "-everyday",
            _ => "",
        };
        format!("{}{part}", self.market)
    }
}

fn cells(args: &Args, catalogue: &Path, drawings: &Path) -> Result<Vec<Cell>> {
    let mut cells = match args.market.as_str() {
        "drawings" => all_drawings(drawings)?,
        market => products(catalogue, market)?,
    };
    if args.dailies {
        return next_dailies(&cells, catalogue, &args.market);
    }
    cells.retain(|cell| cell.is_everyday || !args.everyday);
    cells.retain(|cell| args.only.is_empty() || args.only.contains(&cell.id));
    Ok(cells)
}

fn next_dailies(products: &[Cell], folder: &Path, market: &str) -> Result<Vec<Cell>> {
    let catalogue = Tables::load(folder, tables::parse_market(market)?)?.catalogue()?;
    let today = tables::today()?;
    let cell_on = |days| {
        let day = today.plus(days);
        let questions = catalogue.questions_on(Puzzle::Daily, day);
        let id = &questions.first()?.product;
        let cell = products.iter().find(|cell| cell.id == *id)?;
        Some(Cell {
            id: format!("{id} {day}"),
            ..cell.clone()
        })
    };
    Ok((0..DAILIES).filter_map(cell_on).collect())
}

/// Reads the one table, so that a shelf can be checked before it has prices.
fn products(catalogue: &Path, market: &str) -> Result<Vec<Cell>> {
    let path = format!("{market}/products.tsv");
    let language = tables::parse_market(market)?.language();
    let language = language.unwrap_or(Language::English).code();
    let mut table = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .quoting(false)
        .flexible(true)
        .from_path(catalogue.join(&path))
        .with_context(|| format!("cannot read {path}"))?;
    let header = table.headers()?.clone();
    let mut cells = Vec::new();
    for row in table.records() {
        let row = row?;
        let field = |column: &str| {
            let place = header.iter().position(|name| name == column);
            let value = place.and_then(|place| row.get(place));
            value.with_context(|| format!("a row of {path} has no {column}"))
        };
        let picture = match field("picture")? {
            "category" => format!("category-{}", field("category")?),
            own => own.to_owned(),
        };
        let names = ["name_local", &format!("name_{language}"), "name_en"].map(field);
        let name_on_pack = names.into_iter().flatten().find(|name| !name.is_empty());
        cells.push(Cell {
            name_on_pack: name_on_pack.unwrap_or_default().to_owned(),
            is_everyday: field("tags")?.split(' ').any(|tag| tag == "everyday"),
            picture,
            aisle: field("category")?.to_owned(),
            name: field("name_en")?.to_owned(),
            id: field("id")?.to_owned(),
        });
    }
    Ok(cells)
}

fn all_drawings(folder: &Path) -> Result<Vec<Cell>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        files.push(entry?.file_name().to_string_lossy().into_owned());
    }
    files.sort();
    let drawn = files.iter().filter_map(|file| file.strip_suffix(".svg"));
    let containers = container::ALL.iter().zip(colour::ALL);
    let packed =
        containers.map(|(container, colour)| format!("{}:{}:plum", container.name, colour.name));
    let cell = |name: String| Cell {
        picture: name.clone(),
        aisle: "home".to_owned(),
        name_on_pack: "Plum and apple compote".to_owned(),
        id: name,
        name: String::new(),
        is_everyday: false,
    };
    Ok(packed.chain(drawn.map(str::to_owned)).map(cell).collect())
}

/// A picture that cannot be drawn leaves a gap, and its reason in `faults`.
fn page(cells: &[Cell], drawings: &Path, faults: &mut Vec<String>) -> String {
    let width = COLUMNS * CELL_WIDTH;
    let height = cells.len().div_ceil(COLUMNS) * CELL_HEIGHT;
    let mut page = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fffaf0"/>"##
    );
    for (index, cell) in cells.iter().enumerate() {
        let x = index % COLUMNS * CELL_WIDTH;
        let y = index / COLUMNS * CELL_HEIGHT;
        let plates = plates(cell, drawings, index as u32).unwrap_or_else(|fault| {
            faults.push(format!("{}: {fault:#}", cell.id));
            String::new()
        });
        let caption = caption(cell);
        page += &format!(r#"<g transform="translate({x} {y})">{plates}{caption}</g>"#);
    }
    page + "</svg>"
}

/// Large on the light theme's plate, and at the size of a list on the dark theme's.
fn plates(cell: &Cell, drawings: &Path, number: u32) -> Result<String> {
    let Plates { light, dark } = Plates::of(&cell.aisle)?;
    let markup = draw(&cell.picture, drawings)?.0.to_string();
    let placed = |copy, x: u32, y: u32, size: u32| {
        let start = format!(r#"<svg x="{x}" y="{y}" width="{size}" height="{size}""#);
        picture::finish(&markup, &cell.name_on_pack, copy).replacen("<svg", &start, 1)
    };
    let large = placed(2 * number, 12, 12, 144);
    let small = placed(2 * number + 1, 171, 121, 38);
    Ok(format!(
        r#"<circle cx="84" cy="84" r="80" fill="{light}"/>{large}
<circle cx="190" cy="140" r="24" fill="{dark}"/>{small}"#
    ))
}

fn caption(cell: &Cell) -> String {
    let (first, second) = two_lines(&cell.name);
    let (first, second) = (escape(first), escape(second));
    let id = escape(&cell.id);
    format!(
        r##"<text x="4" y="180">{first}</text><text x="4" y="193">{second}</text>
<text x="4" y="206" fill="#bd3219">{id}</text>"##
    )
}

fn two_lines(name: &str) -> (&str, &str) {
    let fits = |text: &str| text.chars().count() <= LETTERS_IN_A_LINE;
    if fits(name) {
        return (name, "");
    }
    name.rmatch_indices(' ')
        .map(|(space, _)| (&name[..space], &name[space + 1..]))
        .find(|(first, _)| fits(first))
        .unwrap_or((name, ""))
}

/// `None` without `rsvg-convert`. A browser shows the SVG just as well.
fn to_png(svg: &Path) -> Option<PathBuf> {
    let png = svg.with_extension("png");
    let mut convert = Command::new("rsvg-convert");
    convert.arg(svg).arg("--output").arg(&png).answer()?;
    Some(png)
}
