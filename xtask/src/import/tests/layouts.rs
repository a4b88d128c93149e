use super::*;

/// The rows of a market's `layouts.tsv` and `feeds.tsv`, with bars for tabs.
fn teach(desk: &Desk, market: &str, layouts: &str, feeds: &str) {
    let layouts = format!("feed|file|key|price|date|only|scale\n{layouts}\n");
    desk.write(&format!("{market}/layouts"), &layouts.replace('|', "\t"));
    let feeds = format!("product|feed|key|factor|source\n{feeds}\n");
    desk.write(&format!("{market}/feeds"), &feeds.replace('|', "\t"));
}

fn desk(layouts: &str, feeds: &str) -> Desk {
    let desk = Desk::new();
    teach(&desk, "us", layouts, feeds);
    desk
}

/// The date and amount of each US price.
fn history(desk: &Desk) -> Vec<String> {
    let date_and_amount = |row: &String| row.split(' ').collect::<Vec<_>>()[1..3].join(" ");
    desk.rows("us/prices").iter().map(date_and_amount).collect()
}

/// The sofa's history from a file with the columns `when` and `price`.
fn one_series(only: &str, scale: &str, rows: &str) -> Vec<String> {
    let desk = desk(
        &format!("f|sofas||price|when|{only}|{scale}"),
        "sofa|f||1|paper",
    );
    let file = format!("when,price\n{}\n", rows.replace(' ', "\n"));
    desk.import_named("sofas.csv", &file);
    let first = history(&desk);
    assert_mentions(
        &desk.import_named("sofas.csv", &file),
        "0 added, 0 changed, 0 removed",
    );
    first
}

const SHOP: &str =
    "Day,SKU,Name,Price (¢)\n2024-04-21,005,\"Bread, white\",215\n2024-04-21,6,Jam,439\n";

fn shop() -> Desk {
    desk("shop|shop_|sku|Price (¢)|day", "bread|shop|5|0.01|paper")
}

#[test]
fn a_shops_file_is_read_in_any_encoding_into_a_market_with_no_prices() {
    for file in forms(SHOP) {
        let desk = shop();
        let report = desk.try_named(&[("Shop_april.csv.gz", file)]).unwrap();
        assert_eq!(desk.rows("us/prices"), ["bread 2024-04 2.15 paper"]);
        assert_mentions(
            &report,
            "1 rows for things that the catalogue does not have",
        );
    }
}

#[test]
fn excels_code_page_is_that_of_the_layouts_market() {
    let desk = Desk::new();
    teach(
        &desk,
        "il",
        "shop|shop_|שם|מחיר|חודש",
        "milk|shop|חלב|1|shufersal",
    );
    let (file, ..) = encoding_rs::WINDOWS_1255.encode("שם,מחיר,חודש\r\nחלב,₪6.90,פבר-24\r\n");
    desk.try_named(&[("shop_1.csv", file)]).unwrap();
    assert_mentions(&desk.rows("il/prices").join("\n"), "milk 2024-02 6.90");
}

#[test]
fn only_the_rows_that_feeds_name_need_be_valid() {
    let junk = "soon,7,Tea,ask\n2099-01-01,8,Tea,\"2,50\",extra,cells\n2024-04-21,6,Jam,1.50\n9\n";
    let desk = shop();
    desk.import_named("shop_1.csv", &(SHOP.replace("215", "215.000") + junk));
    assert_eq!(history(&desk), ["2024-04 2.15"]);
}

#[test]
fn one_stray_decimal_comma_never_multiplies_a_price_by_a_thousand() {
    let file = SHOP.replace("215", "2.150").replace("439", "\"4,39\"");
    shop().refuses_named("shop_1.csv", &file, "\"2.150\" could be 2150");
}

#[test]
fn a_named_row_that_is_bad_gets_its_line_and_cause() {
    for (row, cause) in [
        (
            "2024-04-21,5,Bread,216",
            "the key \"5\" has two prices for 2024-04-21: 216 here, and 215 on line 2",
        ),
        ("2024-05-21,5,Bread,ask", "\"ask\" is not a price"),
        ("soon,5,Bread,216", "\"soon\" is not clearly a month"),
        ("2099-01-01,5,Bread,216", "2099-01 is in the future"),
        ("0224-01-01,5,Bread,216", "0224-01 is before 1900"),
        ("2024-05-21,5,Bread,2,16", "more cells than the header"),
        ("2024-05-21,5,Bre", "the row stops before its price"),
    ] {
        shop().refuses_named(
            "shop_1.csv",
            &format!("{SHOP}{row}\n"),
            &format!("line 4: {cause}"),
        );
    }
    shop().refuses_named(
        "shop_1.csv",
        &SHOP.replace("SKU", "Id"),
        "there is no column \"sku\"",
    );
    shop().refuses_named("store.csv", SHOP, "no layout's `file` starts this name");
}

#[test]
fn a_repeated_row_and_a_missing_price_are_skipped() {
    let desk = shop();
    let rows = "2024-04-21,5,Bread,215.0\n2024-05-01,5,Bread,\n2024-06-01,5,Bread,0\n";
    let report = desk.import_named("shop_1.csv", &format!("{SHOP}{rows}"));
    assert_mentions(&report, "1 repeated rows");
    assert_mentions(&report, "2 rows with no price");
    assert_eq!(history(&desk), ["2024-04 2.15"]);
}

#[test]
fn keys_and_dates_may_span_columns_and_filters_pick_rows() {
    let desk = desk(
        "f|list|brand+name|price|year+month|aisle=Bed & Bath&state!=used",
        "sofa|f|Acme+Big+Soft|1|paper",
    );
    let file = "brand,name,aisle,state,year,month,price
        ＡＣＭＥ,Big+Soft,Bed & Bath.,new,2024,2,900
        ACME,Big+Soft,Bed & Bath,used,2024,2,300
        ACME,Big+Soft,Garden,new,2024,2,800
        Other,Big+Soft,Bed & Bath,new,2024,2,700";
    let report = desk.import_named("list.csv", file);
    assert_mentions(&report, "2 rows that a layout's filter leaves out");
    assert_eq!(history(&desk), ["2024-02 900.00"]);
}

#[test]
fn the_date_may_be_in_the_files_name() {
    let undated = || desk("f|shop||price", "sofa|f||1|paper");
    for (name, date) in [
        ("shop_2024-04.csv", "2024-04"),
        ("shop-2024-04-21.csv.gz", "2024-04"),
        ("shop_2024_04.csv", "2024-04"),
        ("shop5_2024.csv", "2024"),
        ("shop_2024-04 (1).csv", "2024-04"),
    ] {
        let desk = undated();
        desk.import_named(name, "price\n900\n");
        assert_eq!(history(&desk), [format!("{date} 900.00")], "{name}");
    }
    for name in ["shop.csv", "shop_1985_2024.csv", "shop_2024-13.csv"] {
        undated().refuses_named(name, "price\n900\n", "name needs one date");
    }
}

#[test]
fn a_survey_is_thinned_to_half_years_and_the_latest() {
    let months = "2020-01,1 2020-02,2 2020-07,3 2020-08,4 2020-09,5";
    let weeks = "13/01/2020,9 06/01/2020,1 03/02/2020,2 06/07/2020,3 03/08/2020,4 07/09/2020,5";
    for rows in [months, weeks] {
        assert_eq!(
            one_series("", "", rows),
            ["2020-01 1.00", "2020-07 3.00", "2020-09 5.00"]
        );
    }
}

#[test]
fn a_price_set_by_law_keeps_every_change() {
    let rows = "1885-07-01,1 1981-01-22,2 1981-05-01,3 1985-02-03,9 1985-02-17,4 1991-02-03,5";
    assert_eq!(
        one_series("", "", rows),
        [
            "1981-01 2.00",
            "1981-05 3.00",
            "1985-02 4.00",
            "1991-02 5.00"
        ]
    );
    assert_eq!(
        one_series("", "changes", "2020-01,1 2020-02,2 2020-03,3").len(),
        3
    );
}

#[test]
fn a_layout_may_keep_only_years_or_only_a_span() {
    let rows = "2018-02-04,1 2019-02-03,2 2020-02-02,3";
    assert_eq!(
        one_series("", "year", rows),
        ["2018 1.00", "2019 2.00", "2020 3.00"]
    );
    assert_eq!(
        one_series("date>=2018-03&date<=2019", "", rows),
        ["2019-02 2.00"]
    );
    assert_eq!(
        one_series("date>=2019&date<=2020-01", "", rows),
        ["2019-02 2.00"]
    );
}

#[test]
fn a_wide_file_feeds_references_that_keep_every_month() {
    let desk = desk(
        "pay|figures||wage|date\ncpi|figures||index|date",
        "@wage|pay||0.01|paper\n@index|cpi||1|bls",
    );
    let file = "date,wage,index\n2020-01-01,700,100\n2020-02-01,710,101\n2020-02-15,725,\n2020-03-01,,102\n";
    let report = desk.import_named("figures.csv", file);
    assert_eq!(
        desk.rows("us/references"),
        [
            "index 2020-01 100 bls",
            "index 2020-02 101 bls",
            "index 2020-03 102 bls",
            "wage 2020-01 7 paper",
            "wage 2020-02 7.25 paper"
        ]
    );
    assert_mentions(
        &report,
        "@wage has several prices in 2020-02; the last is kept",
    );
    desk.refuses_named(
        "figures.csv",
        &file.replace("700", "0"),
        "@wage cannot be 0",
    );
}

#[test]
fn one_file_feeds_several_markets() {
    let mut desk = Desk::new();
    let layout = "fx|rates|country|per_usd|month";
    teach(&desk, "uk", layout, "@dollar|fx|Britain|1|ons");
    teach(&desk, "il", layout, "@dollar|fx|Israel|1|shufersal");
    let file = "month,country,per_usd\n2020-01,Britain,0.77\n2020-01,Israel,3.46\n";
    desk.import_named("rates.csv", file);
    assert_eq!(desk.rows("uk/references"), ["dollar 2020-01 0.77 ons"]);
    assert_eq!(
        desk.rows("il/references"),
        ["dollar 2020-01 3.46 shufersal"]
    );

    desk.market = Some(Market::Uk);
    desk.import_named("rates.csv", &file.replace("-01", "-02"));
    assert_eq!(desk.rows("uk/references").len(), 2);
    assert_eq!(desk.rows("il/references").len(), 1);
}

#[test]
fn one_markets_series_never_lands_in_another_by_its_name() {
    let desk = desk("cpi|cpi||index|month", "@index|cpi||1|bls");
    teach(&desk, "uk", "cpi|cpi||index|month", "@index|cpi||1|ons");
    let file = "month,index\n2020-01,100\n";
    desk.refuses_named("cpi.csv", file, "say which with --market");
    desk.refuses_named("downloads/il/cpi.csv", file, "only --market uk or us has");
    desk.import_named("downloads/uk/cpi.csv", file);
    assert_eq!(desk.rows("uk/references"), ["index 2020-01 100 ons"]);
    assert!(!desk.folder.path().join("us/references.tsv").exists());
}

#[test]
fn the_layout_with_the_closest_name_reads_a_file() {
    let desk = desk(
        "a|shop_||price\nb|shop_finds||price",
        "bread|a||1|paper\nsofa|b||1|paper",
    );
    desk.import_named("shop_finds_2024.csv", "price\n900\n");
    assert_eq!(desk.rows("us/prices"), ["sofa 2024 900.00 paper"]);
}

#[test]
fn a_layout_may_give_a_built_in_feed_another_shape() {
    let desk = Desk::new();
    desk.write(
        "us/layouts",
        "feed\tfile\tkey\tprice\tdate\nbls\tbls_\tseries_id\tprice_usd\tmonth\n",
    );
    desk.import_named(
        "bls_prices.csv",
        "series_id,month,price_usd\nAPU0000000002,2020-01,0.134\n",
    );
    assert_eq!(desk.rows("us/prices"), ["power 2020-01 13.40 bls"]);
}

#[test]
fn two_feeds_of_one_product_must_agree() {
    let desk = desk(
        "a|old||price|year\nb|new||cents|year",
        "sofa|a||1|paper\nsofa|b||0.01|bls",
    );
    let old = ("old.csv", "year,price\n2010,5\n2011,6\n");
    let error = desk
        .try_named(&[old, ("new.csv", "year,cents\n2011,700\n")])
        .unwrap_err();
    assert_mentions(&format!("{error:#}"), "give sofa different prices for 2011");
    desk.try_named(&[old, ("new.csv", "year,cents\n2011,600\n2012,700\n")])
        .unwrap();
    assert_eq!(history(&desk), ["2010 5.00", "2011 6.00", "2012 7.00"]);
    desk.refuses(&[CSV], "sofa has several factors");
}

#[test]
fn a_mistake_in_the_tables_gets_its_line_and_cause() {
    let (layout, feed) = ("f|shop|sku|Price (¢)|day", "bread|f|5|1|paper");
    for (layout, feed, cause) in [
        ("f||sku|price", feed, "layouts.tsv, line 2: no file"),
        ("f|shop|sku|price|day|fresh", feed, "is not a filter"),
        (
            "f|shop|sku|price|day|price>=3",
            feed,
            "only date>= and date<= compare",
        ),
        ("f|shop|sku|price|day|date>=May", feed, "needs a date"),
        ("f|shop|sku|price|day||week", feed, "no scale \"week\""),
        (
            layout,
            "bread|g|5|1|paper",
            "feeds.tsv, line 2: no feed \"g\"",
        ),
        (layout, "bread|f||1|paper", "no key"),
        (layout, "toast|f|5|1|paper", "no product \"toast\""),
        (layout, "bread|f|5|1|gossip", "no source \"gossip\""),
        (
            layout,
            "bread|f|5|1|paper\nbread|f|05|2|paper",
            "line 3: a second row",
        ),
        ("f|shop||Price (¢)|day", feed, "leave the key empty"),
    ] {
        desk(layout, feed).refuses_named("shop.csv", SHOP, cause);
    }
}
