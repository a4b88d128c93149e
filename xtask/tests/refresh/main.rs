//! `cargo xtask refresh`, run as a person runs it, against a server on loopback.

mod desk;
mod failures;
mod server;

use desk::{CONTACT, Desk};

#[test]
fn every_publishers_format_reaches_the_tables() {
    let desk = Desk::new();
    let run = desk.refresh("");
    assert!(run.succeeded, "{}", run.text);
    run.says("updated   statcan\n");
    run.says("To do: credit statcan");
    run.says("read    big_mac.csv: layout big-mac");
    for (table, row) in [
        ("catalogue/us/prices.tsv", "bread\t2025-03\t1.85\tbls\n"),
        (
            "catalogue/us/references.tsv",
            "source\nindex\t2025-12\t300.125\tbls\nindex\t2026-01\t301.25\tbls\n",
        ),
        (
            "catalogue/ca/prices.tsv",
            "apples\t2026-01\t5.55\tstatcan\nbig-mac\t2026-01\t7.25\tbig-mac\n",
        ),
        ("catalogue/ca/references.tsv", "dollar\t2026-01\t1.4\tfed\n"),
        (
            "catalogue/ca/references.tsv",
            "index\t2026-01\t140.1235\tbis\n",
        ),
        ("catalogue/uk/prices.tsv", "tea\t2026-01\t2.60\tons\n"),
        ("catalogue/il/references.tsv", "dollar\t2026-01\t3.1\tecb\n"),
        ("catalogue/tr/references.tsv", "dollar\t2026-01\t41\tecb\n"),
        (
            "world/prices.tsv",
            "big-mac\tJP\t2026-01\t500\tJPY\tbig-mac\n",
        ),
        ("world/rates.tsv", "JPY\t2026-01\t150\tfed\n"),
        ("world/rates.tsv", "TRY\t2026-01\t41\tecb\n"),
    ] {
        let text = desk.read(table);
        assert!(text.contains(row), "no {row:?} in {table}:\n{text}");
    }
}

#[test]
fn months_before_since_and_the_ecbs_unfinished_month_are_left_out() {
    let desk = Desk::new();
    desk.refresh("bls-prices ecb");
    assert!(!desk.read("catalogue/us/prices.tsv").contains("2020"));
    assert!(!desk.read("catalogue/tr/references.tsv").contains("2026-02"));
}

#[test]
fn a_second_run_changes_nothing() {
    let desk = Desk::new();
    desk.refresh("");
    let before = desk.tables();
    let run = desk.refresh("");
    assert!(
        run.succeeded && !run.text.contains("updated") && !run.text.contains("To do"),
        "{}",
        run.text
    );
    run.says("unchanged world\n");
    assert_eq!(desk.tables(), before);
}

#[test]
fn a_dry_run_gives_the_same_report_and_writes_nothing() {
    let desk = Desk::new();
    let before = desk.tables();
    let dry = desk.refresh("--dry-run");
    assert_eq!(desk.tables(), before);
    let last_line = "\nDry run: nothing was written.\n";
    dry.says(last_line);
    assert_eq!(dry.text.replace(last_line, ""), desk.refresh("").text);
}

#[test]
fn a_copy_of_the_catalogue_leaves_the_projects_world_alone() {
    let run = Desk::new().run("", CONTACT);
    assert!(run.succeeded, "{}", run.text);
    run.says("skipped   world\n");
}

#[test]
fn the_world_passes_over_a_rate_whose_source_it_does_not_credit() {
    let desk = Desk::new();
    for table in ["catalogue/il/sources.tsv", "catalogue/il/feeds.tsv"] {
        desk.write(table, &desk.read(table).replace("ecb", "made-up-bank"));
    }
    desk.refresh("big-mac fed ecb").says("updated   world\n");
    let rates = desk.read("world/rates.tsv");
    assert!(
        rates.contains("ILS\t2026-01\t3.3\tbig-mac-rates\n"),
        "{rates}"
    );
}

#[test]
fn the_contact_goes_to_the_bls_alone() {
    let desk = Desk::new();
    desk.refresh("bls-prices fed");
    desk.refresh("bls-index --contact other@example.org");
    let sent = |name| desk.server.user_agent(name).unwrap();
    assert!(sent("bls-prices").contains(CONTACT));
    assert!(sent("bls-index").contains("other@example.org"));
    assert!(!sent("fed").contains('@'));
}

#[test]
fn with_no_contact_the_bls_is_not_asked() {
    let desk = Desk::new();
    let run = desk.run("", "");
    run.says("not refreshed: bls-prices, bls-index\n");
    run.says("--contact or REFRESH_CONTACT");
    assert_eq!(desk.server.user_agent("bls-prices"), None);
}

#[test]
fn a_slip_in_the_command_or_the_table_stops_before_any_download() {
    let desk = Desk::new();
    desk.refresh("fde")
        .says("no source \"fde\"; there are bls-prices, ");
    desk.refresh("--contact me").says("is not an email address");
    let table = desk.read("addresses.tsv");
    desk.write("addresses.tsv", &table.replace("bis\tbis", "bis\txlsx"));
    desk.refresh("")
        .says("addresses.tsv: line 10: the formats are bls-prices, ");
    assert_eq!(desk.server.user_agent("fed"), None);
}

/// The BLS's and the ONS's files need no layout, and the made-up ones have too few real keys.
#[test]
fn the_projects_own_layouts_read_what_a_refresh_hands_them() {
    let desk = Desk::new();
    desk.copy("assets/catalogue", "catalogue");
    let run = desk.run("bls-index big-mac fed ecb bis", CONTACT);
    assert!(run.succeeded, "{}", run.text);
    desk.run("statcan", CONTACT).says("keys in ca/feeds.tsv");
}

/// While this is set, the command refuses every address but loopback.
#[test]
fn the_command_can_tell_that_a_test_started_it() {
    assert!(std::env::var_os("CARGO_BIN_EXE_xtask").is_some());
}
