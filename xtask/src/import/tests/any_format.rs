use super::*;

#[test]
fn encoding_packing_and_line_ends_make_no_difference() {
    for text in [BLS, XML, CSV] {
        check_same(text, forms(text));
    }
}

#[test]
fn marked_files_may_be_joined_and_a_marked_table_is_read() {
    let marked = format!("\u{feff}{CSV}");
    check_same(CSV, [format!("\u{feff}{CSV_HEADER}{marked}").into()]);

    let desk = Desk::new();
    for table in ["us/products", "us/feeds"] {
        let text = &desk.tables()[Path::new(&format!("{table}.tsv"))];
        desk.write(table, &format!("\u{feff}{text}"));
    }
    assert_mentions(&desk.import(&[CSV]), "us: 5 added");
}

#[test]
fn the_edition_rises_only_when_something_changes() {
    let desk = Desk::new();
    desk.import(&[BLS]);
    let first = desk.tables();
    assert_mentions(&desk.import(&[BLS]), "us: 0 added, 0 changed, 0 removed");
    assert_eq!(desk.tables(), first);
    desk.import(&[CSV]);
    assert_eq!(desk.rows("us/edition"), ["2"]);
}

#[test]
fn a_dry_run_reports_the_same_and_writes_nothing() {
    let mut desk = Desk {
        dry_run: true,
        ..Desk::new()
    };
    let rehearsal = desk.import(&[BLS, XML]);
    assert_eq!(desk.tables(), Desk::new().tables());
    desk.dry_run = false;
    assert_eq!(
        rehearsal,
        desk.import(&[BLS, XML]) + "Dry run: nothing was written.\n"
    );
}

#[test]
fn one_bad_file_stops_the_good_ones_of_every_market() {
    Desk::new().refuses(
        &[
            XML,
            BLS,
            ONS_ITEMS,
            ONS_PRICES,
            &CSV.replace("1.99", "cheap"),
        ],
        "us-4: line 5",
    );
}

#[test]
fn a_file_that_is_no_price_list_is_named_for_what_it_is() {
    let desk = Desk::new();
    desk.refuses(&[""], "empty");
    desk.refuses(&["Dear diary,\n"], "no known header");
    desk.refuses(&[b"PK\x03\x04"], "workbook");
    desk.refuses(&[&gzip(XML)[..100]], "damaged or cut short");
}

#[test]
fn unpacking_stops_at_the_limit() {
    let packed = gzip(BLS.to_owned() + &"APU0000000009\t2020\tM01\t1.000\t\n".repeat(10_000));
    Desk {
        max_unpacked: 200_000,
        ..Desk::new()
    }
    .refuses(&[&packed], "stopped after unpacking 200.00 kB");
    assert_mentions(&Desk::new().import(&[&packed]), "10001 rows for things");
}

#[test]
fn a_plain_file_over_the_limit_is_refused_unread() {
    Desk {
        max_unpacked: 100,
        ..Desk::new()
    }
    .refuses(&[BLS], "the file is over 100 B");
}

#[test]
fn an_endless_row_or_element_is_not_held_in_memory() {
    let filler = "x".repeat(2 << 20);
    Desk::new().refuses(
        &[format!("{CSV}\"{filler}")],
        "line 7: a row or element runs on",
    );
    Desk::new().refuses(&[format!("<root>{filler}")], "runs on");
    Desk::new().refuses(&["<a>".repeat(100)], "nest too deeply");
}

#[test]
fn a_csv_needs_its_market_and_a_feed_cannot_be_sent_to_another() {
    Desk {
        prefix: "prices",
        ..Desk::new()
    }
    .refuses(&[CSV], "--market");
    Desk {
        market: Some(Market::Uk),
        ..Desk::new()
    }
    .refuses(&[BLS], "is for --market us");
    let desk = Desk {
        prefix: "uk",
        market: Some(Market::Us),
        ..Desk::new()
    };
    assert_mentions(&desk.import(&[CSV]), "us: 5 added");
}

#[test]
fn a_broken_table_is_reported_and_left_alone() {
    let desk = Desk::new();
    fs::write(
        desk.folder.path().join("us/feeds.tsv"),
        "product\tfeed\tkey\tfactor\tsource\nbread\tbls\tAPU1\t0\tbls\n",
    )
    .unwrap();
    desk.refuses(&[BLS], "us/feeds.tsv, line 2: not a factor");
}
