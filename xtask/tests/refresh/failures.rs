//! A source that fails is named and changes nothing, and the others go on.

use crate::desk::{Desk, fixture, packed, zip};
use crate::server::Reply;

/// The tables must end as they do after a run that leaves `source` out.
#[track_caller]
fn check_whole_run(source: &str, format: &str, reply: Reply, cause: &str) {
    let desk = Desk::new();
    desk.server.serve(format, reply);
    let run = desk.refresh("");
    assert!(!run.succeeded, "{}", run.text);
    run.says(&format!("FAILED    {source}\n"));
    run.says(&format!("error: not refreshed: {source}\n"));
    run.says(&format!("See the {source} manual"));
    run.says(cause);

    let twin = Desk::new();
    let all = "bls-prices bls-index statcan ons big-mac fed ecb bis";
    assert!(twin.refresh(&all.replace(source, "")).succeeded);
    twin.write("addresses.tsv", &desk.read("addresses.tsv"));
    assert_eq!(desk.tables(), twin.tables());
}

/// `arguments` name the source.
#[track_caller]
fn check_alone(arguments: &str, format: &str, reply: Reply, cause: &str) {
    let desk = Desk::new();
    let before = desk.tables();
    desk.server.serve(format, reply);
    let run = desk.refresh(arguments);
    assert!(!run.succeeded, "{}", run.text);
    run.says(cause);
    assert_eq!(desk.tables(), before);
}

fn edited(format: &str, from: &str, to: &str) -> Reply {
    Reply::File(packed(format, &fixture(format).replace(from, to)))
}

#[test]
fn a_missing_file_fails_its_whole_source() {
    check_whole_run(
        "ons",
        "ons-prices",
        Reply::Status(404),
        "no such file (HTTP 404)",
    );
}

#[test]
fn a_refusal_gives_its_status() {
    check_whole_run(
        "bls-prices",
        "bls-prices",
        Reply::Status(403),
        "refused (HTTP 403)",
    );
}

#[test]
fn a_web_page_is_no_table() {
    let page = b"\n<!DOCTYPE html><html><body>Back soon</body></html>".to_vec();
    check_whole_run(
        "statcan",
        "statcan",
        Reply::File(page),
        "a web page, not a table",
    );
}

#[test]
fn an_empty_answer_is_no_table() {
    check_alone("fed", "fed", Reply::File(Vec::new()), "sent no table");
}

#[test]
fn a_download_that_is_cut_between_rows_is_refused() {
    check_whole_run("fed", "fed", Reply::Cut(fixture("fed").into()), "cut short");
}

#[test]
fn a_hang_ends_at_the_time_limit() {
    for reply in [Reply::Silence, Reply::Stall] {
        check_alone("fed --timeout 1", "fed", reply, "not finished after 1 s");
    }
}

#[test]
fn a_column_that_only_the_world_reads_still_stops_the_markets() {
    let reply = edited("big-mac", "dollar_ex", "usd_rate");
    check_whole_run("big-mac", "big-mac", reply, "there is no dollar_ex column");
}

#[test]
fn a_changed_header_is_named() {
    for (source, format, column) in [
        ("bls-prices", "bls-prices", "period"),
        ("bls-index", "bls-index", "value"),
        ("statcan", "statcan", "Products"),
        ("ons", "ons-items", "AVERAGE_PRICE"),
        ("ons", "ons-prices", "ID_NAME"),
        ("fed", "fed", "Exchange rate"),
        ("ecb", "ecb", "TRY"),
        ("bis", "bis", "OBS_VALUE"),
    ] {
        let cause = format!("line 1: there is no {column} column");
        check_alone(source, format, edited(format, column, "other"), &cause);
    }
}

#[test]
fn changed_rows_under_the_same_header_are_refused() {
    for (source, from, to, cause) in [
        (
            "bls-prices",
            "APU",
            "APX",
            "lacks 2 of the 2 keys in us/feeds.tsv",
        ),
        (
            "bls-index",
            "CUUR",
            "CWUR",
            "there is no series CUUR0000SA0",
        ),
        ("statcan", "Canada", "National", "no row's GEO is Canada"),
        ("statcan", "Dollars", "Cents", "not in dollars"),
        ("statcan", "5.55", "five", "\"five\""),
        ("ecb", "1.25", "0", "a rate cannot be 0"),
    ] {
        check_alone(source, source, edited(source, from, to), cause);
    }
}

#[test]
fn an_archive_must_be_whole_and_hold_one_table() {
    let text = fixture("ecb");
    let whole = packed("ecb", &text);
    let half = whole[..whole.len() / 2].to_vec();
    check_alone("ecb", "ecb", Reply::File(half), "damaged or cut short");
    let two = zip(&[("a.csv", &text), ("b.csv", &text)]);
    check_alone("ecb", "ecb", Reply::File(two), "expected one table");
}

#[test]
fn a_file_over_the_size_limit_is_refused() {
    for (source, cause) in [("fed", "is over 1 MB"), ("ecb", "unpacks to over 1.00 MB")] {
        let large = Reply::File(packed(source, &"0,0\n".repeat(300_000)));
        check_alone(&format!("{source} --max-size 1"), source, large, cause);
    }
}
