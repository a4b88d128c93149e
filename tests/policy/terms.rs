//! What particular publishers ask of a credit. `docs/data.md` gives their terms.

use super::{rows, rows_in};
use guess_the_price::table::{LICENCES, Row, SOURCES};
use guess_the_price::{Catalogue, Kind, Language, Locale, Source, Translated};

/// A publisher, its licence, and what the licence's statement must say.
const KNOWN_TERMS: [(&str, &str, &str); 13] = [
    (
        "Bank for International Settlements",
        "BIS’s terms of use",
        "not an official BIS translation",
    ),
    (
        "Central Bureau of Statistics",
        "CBS Open License",
        "The Central Bureau of Statistics (CBS)",
    ),
    ("European Central Bank", "ECB’s terms of use", "modified"),
    (
        "European Commission",
        "free to reproduce with credit",
        "European Commission",
    ),
    (
        "Office for National Statistics",
        "Open Government Licence",
        "public sector information",
    ),
    (
        "Statistics Canada",
        "Statistics Canada Open Licence",
        "does not constitute an endorsement",
    ),
    ("The Economist", "CC BY 4.0", "Attribution 4.0"),
    ("TÜİK", "TÜİK’s terms of use", "TÜİK"),
    (
        "Türkiye Cumhuriyet Merkez Bankası",
        "TCMB’s terms of use",
        "TCMB",
    ),
    ("US Bureau of Labor Statistics", "public domain", ""),
    ("US Federal Reserve", "public domain", ""),
    ("World Bank", "CC BY 4.0", "Attribution 4.0"),
    ("World Food Programme", "CC BY-IGO", "does not endorse"),
];

fn statement_of(licence: &str) -> &'static str {
    let row = rows(LICENCES).into_iter().find(|row| row[0] == licence);
    row.map_or("", |row| row[1])
}

pub fn credits(sources: &[Source]) -> Vec<String> {
    let mut breaches = Vec::new();
    for source in sources {
        let (id, publisher) = (source.id, source.publisher.en);
        for (_, licence, words) in KNOWN_TERMS.iter().filter(|terms| terms.0 == publisher) {
            if source.licence != *licence {
                breaches.push(format!("the licence of {id} is {licence:?}"));
            } else if !statement_of(licence).contains(words) {
                breaches.push(format!("the statement of {licence:?} must say {words:?}"));
            }
        }
        if publisher.contains("gathered by Thomas") && source.link != "https://www.thomas.io" {
            breaches.push(format!("{id} must link to thomas.io"));
        }
    }
    breaches
}

pub fn of_market(catalogue: &Catalogue) -> Vec<String> {
    credits(catalogue.sources)
}

/// Its notice names each table and its dates, so newer prices need a newer notice.
pub fn statistics_canada(catalogue: &Catalogue) -> Vec<String> {
    let english = Locale::of(Language::English);
    let mut breaches = Vec::new();
    let sources = catalogue.sources.iter();
    for source in sources.filter(|source| source.publisher.en == "Statistics Canada") {
        let prices = catalogue
            .products
            .iter()
            .flat_map(|product| &product.prices);
        let dates = prices
            .filter(|price| price.source == source)
            .map(|price| price.period);
        let ends = [dates.clone().min(), dates.max()].into_iter().flatten();
        let dates: Vec<String> = ends.map(|end| english.period(end)).collect();
        let dates = dates.join(" to ");
        let (_, id) = source.link.split_once("pid=").expect("a link to a table");
        let table = format!("{}-{}-{}", &id[..2], &id[2..4], &id[4..8]);
        let mut notices = statement_of(source.licence).split("Table ");
        if !notices.any(|notice| notice.starts_with(&table) && notice.contains(&dates)) {
            breaches.push(format!(
                "Statistics Canada's statement must name table {table}, {dates}"
            ));
        }
    }
    breaches
}

pub fn world_sources() -> Vec<Source> {
    let source = |[id, kind, publisher, licence, link, ..]: Row| Source {
        id,
        kind: Kind::from_code(kind).unwrap(),
        publisher: Translated {
            en: publisher,
            ..Translated::default()
        },
        licence,
        link,
    };
    rows_in("world", SOURCES).into_iter().map(source).collect()
}

/// The Economist's licence covers its own figures, and not the exchange rates beside them.
pub fn world_rates(rates: &str) -> Vec<String> {
    let sources = world_sources();
    let economist = sources
        .iter()
        .filter(|source| source.publisher.en == "The Economist");
    let cited = economist.filter(|source| {
        rates
            .lines()
            .any(|row| row.rsplit('\t').next() == Some(source.id))
    });
    cited
        .map(|source| format!("a rate is credited to {}", source.id))
        .collect()
}
