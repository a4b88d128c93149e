use super::reveals::{asked_on, receipts_spoil};
use super::*;
use guess_the_price::table::{PRICES, PRODUCTS};
use guess_the_price::{Catalogue, Product, Tag};
use std::collections::BTreeSet;
use std::fs;
use tempfile::TempDir;

const AISLES: [&str; 6] = ["dairy", "meat", "pantry", "tech", "eating-out", "home"];
const TODAY: &str = "2027-01-01";

/// A shelf of `p0` onwards, of which one in three is a national average and one in twenty is odd,
/// and histories from 2000: `recent` of them up to 2026, and `older` up to 2022.
fn market(shelf: usize, recent: usize, older: usize) -> TempDir {
    let (mut products, mut prices) = (Vec::new(), Vec::new());
    for index in 0..shelf {
        let odd = if index % 20 == 1 { " odd" } else { "" };
        let source = if index % 3 == 0 { "mean" } else { "shop" };
        let aisle = AISLES[index % 11 % AISLES.len()];
        products.push(format!("p{index}\t{aisle}\ttin\tdaily{odd}\tThing\teach"));
        prices.push(format!("p{index}\t2026-01\t{}\t{source}", index + 1));
    }
    let histories = (0..recent).map(|index| (format!("new{index}"), 2026));
    let histories = histories.chain((0..older).map(|index| (format!("old{index}"), 2022)));
    for ((id, last), aisle) in histories.zip(AISLES.iter().cycle()) {
        products.push(format!("{id}\t{aisle}\ttin\tthen everyday\tThing\teach"));
        prices.extend((2000..=last).map(|year| format!("{id}\t{year}\t{}\tshop", year - 1999)));
    }
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("us")).unwrap();
    write(
        &folder,
        "us/sources",
        "id|kind|publisher|licence|link|label_en\n\
         shop|dataset|Shop|none stated|https://example.org|Shop\n\
         mean|official|Office|none stated|https://example.org|National average",
    );
    let mut tables = tables(&folder);
    tables.replace(PRODUCTS, products);
    tables.replace(PRICES, prices);
    tables.save().unwrap();
    folder
}

/// Cells are separated by `|`.
fn write(folder: &TempDir, table: &str, text: &str) {
    let path = folder.path().join(format!("{table}.tsv"));
    fs::write(path, text.replace('|', "\t")).unwrap();
}

fn limit_averages(folder: &TempDir) {
    write(folder, "aims", "market|aim|value\nus|average-every|7");
}

fn day(text: &str) -> Day {
    Day::parse(text).unwrap()
}

fn tables(folder: &TempDir) -> Tables {
    Tables::load(folder.path(), Market::Us).unwrap()
}

fn read(folder: &TempDir) -> Catalogue {
    tables(folder).catalogue().unwrap()
}

fn add(folder: &TempDir, puzzle: Puzzle, start: Start) -> Result<Season> {
    let (mut tables, aims) = (tables(folder), Aims::read(folder.path(), Market::Us)?);
    let season = append::append(&mut tables, &aims, puzzle, start, day(TODAY))?;
    tables.save()?;
    Ok(season)
}

fn add_first(folder: &TempDir, puzzle: Puzzle) -> Season {
    add(folder, puzzle, Start::AfterRound).unwrap()
}

fn dailies(catalogue: &Catalogue, days: i32) -> Vec<&Product> {
    let days = (0..days).map(|days| Day::FIRST_PUZZLE.plus(days));
    days.flat_map(|day| asked_on(catalogue, Puzzle::Daily, day))
        .collect()
}

fn is_average(product: &Product) -> bool {
    product.latest().unwrap().source.id == "mean"
}

#[test]
fn dailies_change_aisle_and_stay_away_across_seasons_and_rounds() {
    let folder = market(220, 0, 0);
    write(&folder, "us/twins", "product|twin\np1|p2");
    assert_eq!(add_first(&folder, Puzzle::Daily).questions().count(), 220);
    add(&folder, Puzzle::Daily, Start::Soon).unwrap();
    let catalogue = read(&folder);
    let asked = dailies(&catalogue, 600);
    for (place, product) in asked.iter().enumerate().skip(1) {
        let before = |days| &asked[place.saturating_sub(days)..place];
        assert_ne!(product.category, asked[place - 1].category);
        assert!(!before(180).contains(product));
        assert!(!before(30).iter().any(|it| product.twins().contains(&it.id)));
    }
}

#[test]
fn averages_come_once_a_week_and_a_scarce_kind_lasts_the_season() {
    let folder = market(120, 0, 0);
    limit_averages(&folder);
    let days = add_first(&folder, Puzzle::Daily).days_in_round();
    assert!((90..95).contains(&days), "{days}");
    let catalogue = read(&folder);
    let asked = dailies(&catalogue, 200);
    for week in asked.windows(7) {
        assert!(week.iter().filter(|it| is_average(it)).count() <= 1);
    }
    for month in asked[..days].windows(35) {
        assert!(month.iter().any(|it| it.is(Tag::Odd)));
    }
    // From the first Monday.
    for week in asked[6..days].chunks_exact(7) {
        assert!(week.iter().any(|it| it.category.code() == "tech"));
    }
}

#[test]
fn a_later_season_needs_two_days_and_may_replace_one_that_has_not_begun() {
    let folder = market(30, 0, 0);
    let on = |text| add(&folder, Puzzle::Daily, Start::On(day(text)));
    assert!(on("2027-06-01").is_err());
    let first = add_first(&folder, Puzzle::Daily);
    let refusal = on("2027-01-02").unwrap_err().to_string();
    assert!(refusal.contains("first day is 2027-01-03"), "{refusal}");
    let second = add(&folder, Puzzle::Daily, Start::AfterRound).unwrap();
    assert_eq!(second.first_day, Day::FIRST_PUZZLE.plus(5 * 30));
    let third = add(&folder, Puzzle::Daily, Start::Soon).unwrap();
    assert_eq!(third.first_day, day("2027-01-03"));

    let catalogue = read(&folder);
    let asked = catalogue.questions_on(Puzzle::Daily, second.first_day);
    assert_eq!(asked, third.questions_on(second.first_day));
    assert_eq!(catalogue.edition, 3);
    assert_eq!(catalogue.seasons, [first, second, third]);
}

#[test]
fn the_same_tables_give_the_same_season() {
    for puzzle in Puzzle::ALL {
        let season = || add_first(&market(30, 40, 0), puzzle);
        assert_eq!(season(), season());
    }
}

#[test]
fn the_list_can_be_edited_into_an_order() {
    let [draft, edited] = [(); 2].map(|()| market(60, 0, 0));
    add_first(&draft, Puzzle::Daily);
    let list = |folder| list::table(&read(folder), Puzzle::Daily, day("2026-09-01"), 20);
    assert!(list(&draft).contains("\n2026-09-01\tTue\t"));
    let mut lines: Vec<String> = list(&draft).lines().map(str::to_owned).collect();
    for (line, days) in lines[1..].iter_mut().zip((0..20).rev()) {
        line.replace_range(..10, &Day::FIRST_PUZZLE.plus(days).to_string());
    }
    write(&edited, "us/order", &lines.join("\n"));
    add_first(&edited, Puzzle::Daily);

    let ids = |folder| Vec::from_iter(dailies(&read(folder), 20).iter().map(|it| it.id));
    assert!(ids(&edited).iter().eq(ids(&draft).iter().rev()));
    // Its dates have passed, so it has no say in the next season.
    add(&edited, Puzzle::Daily, Start::Soon).unwrap();
}

#[test]
fn an_order_that_breaks_a_rule_is_refused_by_its_row() {
    let folder = market(120, 0, 0);
    limit_averages(&folder);
    write(&folder, "us/twins", "product|twin\np1|p2");
    let refusal = |rows: &str, start| {
        write(&folder, "us/order", &format!("date|product\n{rows}"));
        format!("{:#}", add(&folder, Puzzle::Daily, start).unwrap_err())
    };
    for (first, second, cause) in [
        ("p1", "soon|p4", "write a date"),
        ("p1", "2026-09-02|unicorn", "not on the shelf"),
        ("p1", "2026-11-30|p4", "first 90 days"),
        ("p1", "2026-09-01|p4", "p1 has that date"),
        ("p1", "2026-09-20|p1", "on 2026-09-01 already"),
        ("p1", "2026-09-02|p7", "aisle meat"),
        ("p1", "2026-09-05|p2", "its twin p1"),
        ("p0", "2026-09-07|p3", "a national average too"),
    ] {
        let text = refusal(&format!("2026-09-01|{first}\n{second}"), Start::AfterRound);
        assert!(text.starts_with("us/order.tsv, line 3"), "{text}");
        assert!(text.contains(cause), "{text}");
    }
    write(&folder, "us/order", "");
    add_first(&folder, Puzzle::Daily);
    let asked = read(&folder).questions_on(Puzzle::Daily, day(TODAY));
    let text = refusal(&format!("2027-01-10|{}", asked[0].product), Start::Soon);
    assert!(text.contains("was the Daily on 2027-01-01"), "{text}");
}

#[test]
fn receipts_have_four_aisles_and_no_question_returns_across_seasons() {
    let folder = market(0, 30, 30);
    add_first(&folder, Puzzle::Receipt);
    add(&folder, Puzzle::Receipt, Start::Soon).unwrap();
    let catalogue = read(&folder);
    let mut last_asked = std::collections::BTreeMap::new();
    for day in (0..500).map(|days| Day::FIRST_PUZZLE.plus(days)) {
        let products = asked_on(&catalogue, Puzzle::Receipt, day);
        let ids: BTreeSet<_> = products.iter().map(|it| it.id).collect();
        let aisles: BTreeSet<_> = products.iter().map(|it| it.category).collect();
        assert!(ids.len() == 5 && aisles.len() >= 4);
        for asked in catalogue.questions_on(Puzzle::Receipt, day) {
            let last = last_asked.insert((asked.product, asked.period), day);
            assert!(last.is_none_or(|last| day.since(last) > 120));
        }
    }
}

#[test]
fn receipts_prefer_current_prices_and_give_no_daily_away() {
    let folder = market(200, 12, 60);
    let likes = (0..24).map(|index| format!("\nold{index}|p{index}"));
    let likes = format!("product|like{}", String::from_iter(likes));
    write(&folder, "us/likes", &likes);
    add_first(&folder, Puzzle::Daily);
    let season = add_first(&folder, Puzzle::Receipt);
    let is_current = |id: &str| id.starts_with("new") || likes.contains(&format!("{id}|"));
    let current = season.questions().filter(|it| is_current(&it.product));
    assert!(current.count() * 100 >= season.questions().count() * 80);
    assert!(!receipts_spoil(&tables(&folder), season.first_day).unwrap());
}

#[test]
fn a_new_season_leaves_out_the_retired_and_keeps_twins_off_one_receipt() {
    let folder = market(20, 40, 0);
    let text = tables(&folder).text(PRODUCTS).to_owned();
    let retired = text.replace("0\tdairy\ttin\t", "0\tdairy\ttin\tretired ");
    write(&folder, "us/products", &retired);
    write(&folder, "us/twins", "product|twin\nnew1|new2");
    for puzzle in Puzzle::ALL {
        let season = add_first(&folder, puzzle);
        for days in 0..300 {
            let questions = season.questions_on(Day::FIRST_PUZZLE.plus(days));
            let asks = |id| questions.iter().any(|asked| asked.product == id);
            assert!(!(asks("new0") || asks("p0") || asks("new1") && asks("new2")));
        }
    }
}

#[test]
fn a_pool_that_cannot_fill_a_day_is_refused() {
    for (puzzle, recent) in [
        (Puzzle::Receipt, 4),
        (Puzzle::Receipt, 0),
        (Puzzle::Daily, 0),
    ] {
        let folder = market(0, recent, 0);
        assert!(add(&folder, puzzle, Start::AfterRound).is_err());
        assert!(read(&folder).seasons.is_empty());
    }
}

#[test]
fn only_a_schedule_that_would_repeat_within_ninety_days_is_extended() {
    let folder = market(200, 40, 0);
    let rounds = Puzzle::ALL.map(|puzzle| add_first(&folder, puzzle).days_in_round() as i32);
    let added_after = |days| {
        due::extend_all(folder.path(), Day::FIRST_PUZZLE.plus(days)).unwrap();
        let catalogue = read(&folder);
        let start = |it: &Season| (it.puzzle, it.first_day.since(Day::FIRST_PUZZLE));
        Vec::from_iter(catalogue.seasons[2..].iter().map(start))
    };
    let (daily, receipt) = ((Puzzle::Daily, rounds[0]), (Puzzle::Receipt, rounds[1]));
    assert_eq!(added_after(receipt.1 - 91), []);
    assert_eq!(added_after(receipt.1 - 90), [receipt]);
    assert_eq!(added_after(daily.1 - 90), [receipt, daily]);
    assert_eq!(added_after(daily.1 - 90), [receipt, daily]);
}
