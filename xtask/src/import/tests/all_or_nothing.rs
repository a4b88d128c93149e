use super::*;
use guess_the_price::table::PRICES;
use std::sync::Barrier;
use std::thread;

#[test]
fn imports_at_once_all_land() {
    const COUNT: usize = 6;
    let desk = Desk::new();
    let start = Barrier::new(COUNT);
    thread::scope(|scope| {
        for year in (2010..).take(COUNT) {
            let (desk, start) = (&desk, &start);
            scope.spawn(move || {
                let file = format!("{CSV_HEADER}sofa,{year},900,paper\n");
                start.wait();
                desk.try_named(&[(&format!("us-{year}.csv"), file)])
                    .unwrap();
            });
        }
    });
    assert_eq!(desk.rows("us/prices").len(), COUNT);
    assert_eq!(desk.rows("us/edition"), [COUNT.to_string()]);
}

#[test]
fn one_read_only_market_stops_the_others() {
    let desk = Desk::new();
    desk.import(&[CSV]);
    let path = desk.folder.path().join("us/prices.tsv");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    desk.refuses(&[XML, BLS], "prices.tsv is read-only");
}

#[test]
fn edits_of_tables_that_have_changed_meanwhile_are_not_saved() {
    let desk = Desk::new();
    let mut stale = Tables::load(desk.folder.path(), Market::Us).unwrap();
    stale.append(PRICES, ["sofa\t2001\t5.00\tpaper".to_owned()]);
    desk.import(&[CSV]);
    let imported = desk.tables();
    assert_mentions(&format!("{:#}", stale.save().unwrap_err()), "changed while");
    assert_eq!(desk.tables(), imported);
}

#[test]
fn further_columns_outlive_a_rewrite() {
    let desk = Desk::new();
    let header = format!("{}\tremark_he", PRICES.header);
    desk.write(
        "us/prices",
        &format!("{header}\nsofa\t2015\t5.00\tpaper\t\tספה\n"),
    );
    let mut tables = Tables::load(desk.folder.path(), Market::Us).unwrap();
    let rows = ["sofa\t2014\t4.00\tpaper\t", "sofa\t2015\t6.00\tpaper\t"];
    tables.replace(PRICES, rows.map(str::to_owned));
    tables.append(PRICES, ["sofa\t2016\t7.00\tpaper".to_owned()]);
    assert_eq!(
        tables.text(PRICES).lines().collect::<Vec<_>>(),
        [
            &header,
            "sofa\t2014\t4.00\tpaper",
            "sofa\t2015\t6.00\tpaper\t\tספה",
            "sofa\t2016\t7.00\tpaper"
        ]
    );
}
