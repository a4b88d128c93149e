use super::*;
use guess_the_price::Catalogue;
use guess_the_price::table::{PRICES, PRODUCTS, SOURCES};
use std::collections::BTreeSet;
use tempfile::TempDir;

/// A market of everyday products with two prices a year from 2010: `recent` of them up to 2026,
/// and `older` up to 2022.
fn market(recent: usize, older: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::create_dir(folder.path().join("us")).unwrap();
    let (mut products, mut prices) = (Vec::new(), Vec::new());
    for index in 0..recent + older {
        let (id, last) = if index < recent {
            (format!("new{index}"), 2026)
        } else {
            (format!("old{index}"), 2022)
        };
        let category = ["dairy", "meat", "pantry"][index % 3];
        products.push(format!(
            "{id}\t{category}\ttin\tdaily then everyday\tThing\teach"
        ));
        for year in 2010..=last {
            prices.extend(
                ["01", "07"].map(|month| format!("{id}\t{year}-{month}\t{}\ts", year - 2009)),
            );
        }
    }
    let mut tables = Tables::load(folder.path(), Market::Us).unwrap();
    tables.replace(
        SOURCES,
        ["s\tofficial\tExample\tnone stated\thttps://example.org".to_owned()],
    );
    tables.replace(PRODUCTS, products);
    tables.replace(PRICES, prices);
    tables.save().unwrap();
    folder
}

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn add(folder: &TempDir, puzzle: Puzzle, first_day: Option<&str>) -> Result<Season> {
    let location = Location {
        catalogue: Some(folder.path().to_owned()),
    };
    append(
        &Args {
            puzzle,
            market: Market::Us,
            first_day: first_day.map(day),
            location,
        },
        day("2027-01-01"),
    )
}

fn read(folder: &TempDir) -> Catalogue {
    Tables::load(folder.path(), Market::Us)
        .unwrap()
        .catalogue()
        .unwrap()
}

#[test]
fn a_daily_season_asks_every_product_once_and_changes_aisle_each_day() {
    let folder = market(20, 10);
    add(&folder, Puzzle::Daily, None).unwrap();
    let catalogue = read(&folder);
    let on = |days| {
        catalogue
            .questions_on(Puzzle::Daily, Day::FIRST_PUZZLE.plus(days))
            .remove(0)
    };
    assert_eq!(
        (0..30)
            .map(|days| on(days).product)
            .collect::<BTreeSet<_>>()
            .len(),
        30
    );
    for days in 0..30 {
        let [product, next] =
            [days, days + 1].map(|days| catalogue.product(&on(days).product).unwrap());
        assert_eq!(on(days), product.question(product.shelf_price().unwrap()));
        assert_ne!(product.category, next.category);
    }
}

#[test]
fn a_later_season_needs_fourteen_days_and_leaves_the_first_alone() {
    let folder = market(30, 0);
    assert!(add(&folder, Puzzle::Daily, Some("2027-06-01")).is_err());
    let first = add(&folder, Puzzle::Daily, None).unwrap();
    let refusal = add(&folder, Puzzle::Daily, Some("2027-01-14")).unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("earliest first day is 2027-01-15"),
        "{refusal}"
    );
    let second = add(&folder, Puzzle::Daily, Some("2027-01-15")).unwrap();
    assert!(add(&folder, Puzzle::Daily, Some("2027-01-15")).is_err());
    assert_ne!(first.lanes, second.lanes);
    let catalogue = read(&folder);
    assert_eq!(
        (catalogue.edition, &catalogue.seasons),
        (2, &vec![first, second])
    );
}

#[test]
fn by_default_a_later_season_waits_for_the_shelf_to_be_used_up() {
    let folder = market(30, 0);
    add(&folder, Puzzle::Daily, None).unwrap();
    assert_eq!(
        add(&folder, Puzzle::Daily, None).unwrap().first_day,
        Day::FIRST_PUZZLE.plus(5 * 30)
    );
}

#[test]
fn every_receipt_has_five_products_and_two_that_are_still_priced() {
    for (recent, older, per_day) in [
        (10, 41, vec![2, 3]),
        (31, 11, vec![4, 1]),
        (12, 13, vec![3, 2]),
        (11, 3, vec![5]),
    ] {
        let season = add(&market(recent, older), Puzzle::Receipt, None).unwrap();
        assert_eq!(
            season
                .lanes
                .iter()
                .map(|lane| lane.per_day)
                .collect::<Vec<_>>(),
            per_day
        );
        let years: BTreeSet<_> = season
            .questions()
            .map(|asked| (&asked.product, asked.period.year()))
            .collect();
        assert_eq!(years.len(), season.questions().count());
        for days in 0..1000 {
            let questions = season.questions_on(Day::FIRST_PUZZLE.plus(days));
            let products: BTreeSet<_> = questions.iter().map(|asked| &asked.product).collect();
            assert_eq!(products.len(), 5);
            assert!(products.iter().filter(|id| id.starts_with("new")).count() >= 2);
        }
    }
}

#[test]
fn a_pool_that_cannot_fill_a_day_is_refused() {
    for (puzzle, recent, older) in [
        (Puzzle::Receipt, 4, 0),
        (Puzzle::Receipt, 0, 0),
        (Puzzle::Daily, 0, 0),
    ] {
        let folder = market(recent, older);
        assert!(add(&folder, puzzle, None).is_err());
        assert!(read(&folder).seasons.is_empty());
    }
}

#[test]
fn with_too_few_recent_prices_a_receipt_has_one_lane_of_everything() {
    for (recent, older) in [(0, 20), (9, 20)] {
        let season = add(&market(recent, older), Puzzle::Receipt, None).unwrap();
        let products: BTreeSet<_> = season.questions().map(|asked| &asked.product).collect();
        assert_eq!(products.len(), recent + older);
        assert_eq!(season.lanes.len(), 1);
        assert_eq!(season.lanes[0].per_day, 5);
    }
}

#[test]
fn a_new_season_leaves_out_the_retired_and_keeps_twins_off_one_receipt() {
    let folder = market(20, 0);
    let products = folder.path().join("us/products.tsv");
    let text = std::fs::read_to_string(&products).unwrap();
    let retired = text.replace("new0\tdairy\ttin\t", "new0\tdairy\ttin\tretired ");
    std::fs::write(products, retired).unwrap();
    let twins = "product\ttwin\nnew1\tnew2\n";
    std::fs::write(folder.path().join("us/twins.tsv"), twins).unwrap();

    for puzzle in Puzzle::ALL {
        let season = add(&folder, puzzle, None).unwrap();
        let products: BTreeSet<_> = season.questions().map(|asked| &*asked.product).collect();
        assert_eq!(products.len(), 19);
        assert!(!products.contains("new0"));
        for days in 0..300 {
            let questions = season.questions_on(Day::FIRST_PUZZLE.plus(days));
            let asks = |id| questions.iter().any(|asked| asked.product == id);
            assert!(!(asks("new1") && asks("new2")));
        }
    }
}
