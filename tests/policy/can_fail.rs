//! Each rule, shown a catalogue that breaks it.

use super::{
    aims, columns, dailies, markets, money, prices, products, read, receipts, released, seasons,
    shelves, sources, terms,
};
use guess_the_price::{
    Catalogue, Day, Market, Period, Puzzle, Question, Season, Series, Tag, Translated,
};

type Rule = fn(&Catalogue) -> Vec<String>;
type Spoil<T> = fn(&mut T);

const PROBE: &str = "probe|pantry|tin|then|Probe|each|Sonda|adet";

fn real(market: Market) -> Catalogue {
    read(market, |_, _| ()).unwrap()
}

/// The US catalogue with more rows, whose cells are separated by `|`.
fn with_rows(rows: &[(&str, &str)]) -> Result<Catalogue, String> {
    let append = |path: &str, text: &mut String| {
        for (_, row) in rows
            .iter()
            .filter(|(table, _)| path == format!("us/{table}.tsv"))
        {
            *text += &format!("{}\n", row.replace('|', "\t"));
        }
    };
    read(Market::Us, append).map_err(|fault| fault.to_string())
}

#[track_caller]
fn assert_found(breaches: Vec<String>, expected: &str) {
    assert!(
        breaches.iter().any(|breach| breach.contains(expected)),
        "no {expected:?} in {breaches:?}"
    );
}

#[test]
fn the_reader_refuses_unsourced_duplicate_and_nameless_rows() {
    for (row, cause) in [
        (("prices", "probe|2020|1.00"), "no such source"),
        (
            ("prices", "probe|2020|1.00|usda\nprobe|2020|1.00|usda"),
            "a duplicate date",
        ),
        (("twins", "probe|unicorn"), "no such product"),
        (("products", PROBE), "a second product"),
        (
            ("products", "other|pantry||then|Other|each|Öteki|adet"),
            "no picture",
        ),
        (
            ("products", "other|pantry|tin|then||each|Öteki|adet"),
            "no English text",
        ),
        (
            ("sources", "other|news|Other|none stated|"),
            "not an http or https link",
        ),
    ] {
        assert_found(
            with_rows(&[("products", PROBE), row])
                .err()
                .into_iter()
                .collect(),
            cause,
        );
    }
}

#[test]
fn a_bad_product_is_found() {
    let cases: [(Rule, &str, &str, &str); 12] = [
        (products::ids, "probe|", "Probe_1|", "an id is"),
        (products::ids, "probe|", "a-very-long-probe|", "an id is"),
        (products::labels, "Sonda", &"ş".repeat(41), "over 40"),
        (products::labels, "each", &"x".repeat(33), "over 32"),
        (
            products::labels,
            "Probe|each",
            "White bread|1 lb",
            "two products are labelled",
        ),
        (products::pictures, "tin", "unicycle", "no drawing unicycle"),
        (products::tags, "then", "everyday", "not tagged then"),
        (products::tags, "then", "then everyday fee", "not everyday"),
        (
            products::hint_exclusions,
            "then",
            "then exchange",
            "needs the tag no-dollar",
        ),
        (
            products::hint_exclusions,
            "pantry|tin|then|Probe",
            "energy|tin|then|Red diesel",
            "needs the tag no-fuel",
        ),
        (
            products::hint_exclusions,
            "Probe",
            "Living wage",
            "needs the tag no-wage",
        ),
        (prices::playable, "then", "daily", "probe has no price"),
    ];
    for (rule, from, to, expected) in cases {
        assert_found(
            rule(&with_rows(&[("products", &PROBE.replace(from, to))]).unwrap()),
            expected,
        );
    }
}

#[test]
fn a_bad_row_is_found() {
    let cases: [(Rule, (&str, &str), &str); 12] = [
        (
            sources::licences,
            ("sources", "other|news|Other|WTFPL|https://example.org"),
            "lacks the statement and link of \"WTFPL\"",
        ),
        (
            prices::dates,
            ("prices", "probe|2999-01|1.00|usda"),
            "probe 2999-01 is in the future",
        ),
        (
            prices::dates,
            ("references", "wage|2999-01|9|dol"),
            "wage 2999-01 is in the future",
        ),
        (
            prices::jumps,
            ("prices", "probe|2020|1.00|usda\nprobe|2021|2.00|usda"),
            "unexplained jump",
        ),
        (
            prices::jumps,
            ("prices", "probe|2020|4.00|usda\nprobe|2022|1.00|usda"),
            "unexplained jump",
        ),
        (
            products::hint_exclusions,
            ("prices", "probe|2020|7.25|dol"),
            "needs the tag no-wage",
        ),
        (
            sources::ids,
            ("sources", "usda|news|Other|none stated|https://example.org"),
            "a second source",
        ),
        (
            sources::ids,
            ("notes", "twin|info|a|a\ntwin|info|b|b"),
            "a second note",
        ),
        (
            markets::remarks,
            ("remarks", "product:unicorn|Neigh|İhaha"),
            "no topic product:unicorn",
        ),
        (
            markets::remarks,
            ("remarks", "year:eighties|Rad|Süper"),
            "no topic year:eighties",
        ),
        (
            markets::remarks,
            ("remarks", "score:dire|Oh|Of"),
            "no topic score:dire",
        ),
        (
            markets::remarks,
            ("remarks", &format!("year:1999|Hm|{}", "m".repeat(111))),
            "over 110",
        ),
    ];
    for (rule, row, expected) in cases {
        assert_found(
            rule(&with_rows(&[("products", PROBE), row]).unwrap()),
            expected,
        );
    }
}

#[test]
fn a_thin_market_is_found() {
    let keep_ten: Spoil<Catalogue> = |catalogue| catalogue.products.truncate(10);
    let from_2010: Spoil<Catalogue> = |catalogue| {
        catalogue
            .products
            .iter_mut()
            .for_each(|product| product.prices.retain(|price| price.period.year() >= 2010));
    };
    let no_pictures: Spoil<Catalogue> = |catalogue| {
        catalogue
            .products
            .iter_mut()
            .step_by(4)
            .for_each(|product| product.own_picture = None)
    };
    let cases: [(Rule, Market, Spoil<Catalogue>, &str); 17] = [
        (
            markets::history,
            Market::Tr,
            |catalogue| catalogue.jokes.clear(),
            "with a joke",
        ),
        (shelves::size, Market::Us, priced_in_2022, "should retire"),
        (
            shelves::size,
            Market::Us,
            priced_in_2022,
            "of the shelf is priced in 2025 or later",
        ),
        (shelves::aisles, Market::Us, one_aisle, "over 25%"),
        (shelves::difficulty, Market::Il, one_price, "over 450"),
        (shelves::difficulty, Market::Il, one_price, "under 3.7"),
        (
            sources::labels,
            Market::Il,
            |catalogue| catalogue.notes = &[],
            "needs a label_he",
        ),
        (
            prices::twins,
            Market::Uk,
            same_prices,
            "belong in twins.tsv",
        ),
        (shelves::size, Market::Il, keep_ten, "products on the shelf"),
        (
            markets::history,
            Market::Uk,
            keep_ten,
            "products in Back Then",
        ),
        (
            markets::history,
            Market::Tr,
            keep_ten,
            "prices in Back Then",
        ),
        (markets::history, Market::Tr, keep_ten, "openers"),
        (markets::history, Market::Uk, from_2010, "series from 1971"),
        (
            markets::history,
            Market::Us,
            from_2010,
            "full-length series",
        ),
        (
            products::pictures,
            Market::Il,
            no_pictures,
            "over one in 20",
        ),
        (
            products::labels,
            Market::Il,
            |catalogue| {
                catalogue.products[0].name = Translated {
                    en: "Probe",
                    ..Translated::default()
                }
            },
            "no name in he",
        ),
        (
            seasons::calendar,
            Market::Tr,
            |catalogue| catalogue.seasons.clear(),
            "receipt needs a season 1",
        ),
    ];
    for (rule, market, spoil, expected) in cases {
        let mut catalogue = real(market);
        spoil(&mut catalogue);
        assert_found(rule(&catalogue), expected);
    }
}

fn shelf_of(catalogue: &mut Catalogue) -> impl Iterator<Item = &mut Question> {
    let seasons = catalogue.seasons.iter_mut();
    let daily = seasons.filter(|season| season.puzzle == Puzzle::Daily);
    daily.flat_map(|season| &mut season.lanes[0].questions)
}

fn priced_in_2022(catalogue: &mut Catalogue) {
    for question in shelf_of(catalogue) {
        question.period = Period::new(2022, None).unwrap();
    }
}

fn one_price(catalogue: &mut Catalogue) {
    for question in shelf_of(catalogue) {
        question.price = 500;
    }
}

fn one_aisle(catalogue: &mut Catalogue) {
    let aisle = catalogue.products[0].category;
    for product in &mut catalogue.products {
        product.category = aisle;
    }
}

fn same_prices(catalogue: &mut Catalogue) {
    for product in &mut catalogue.products {
        for price in &mut product.prices {
            price.amount = 500;
        }
    }
}

#[test]
fn a_misspelt_column_or_aim_is_found() {
    let header = "id\tkind\tpublisher\tlicence\tlink\tlabel_en\tlabel_hb";
    assert_found(columns::unknown("il/sources.tsv", header), "label_hb");
    assert_found(
        Vec::from_iter(aims::fault_in("us", "joeks")),
        "no aim joeks",
    );
    assert_found(
        Vec::from_iter(aims::fault_in("zz", "jokes")),
        "lacks that game",
    );
}

#[test]
fn a_credit_that_falls_short_is_found() {
    for (row, expected) in [
        (
            "other|official|TÜİK|none stated|https://example.org",
            "the licence of other is",
        ),
        (
            "other|dataset|Netflix, gathered by Thomas|CC BY 4.0|https://example.org",
            "must link to thomas.io",
        ),
    ] {
        assert_found(
            terms::of_market(&with_rows(&[("sources", row)]).unwrap()),
            expected,
        );
    }
    let mut canada = real(Market::Ca);
    let prices = canada
        .products
        .iter_mut()
        .flat_map(|product| &mut product.prices);
    let price = prices
        .filter(|price| price.source.id == "statcan")
        .last()
        .unwrap();
    price.period = Period::parse("2099-03").unwrap();
    assert_found(terms::statistics_canada(&canada), "to March 2099");
    assert_found(
        terms::world_rates("AED\t2026-01\t3.673\tbig-mac"),
        "credited to big-mac",
    );
}

#[test]
fn a_long_label_is_found() {
    let with_long_label = |path: &str, text: &mut String| {
        if path.ends_with("sources.tsv") {
            let mut lines = text.lines().map(|line| {
                let cells: Vec<&str> = line.split('\t').take(5).collect();
                cells.join("\t")
            });
            let header = lines.next().unwrap() + "\tlabel_en\n";
            let rows: String = lines
                .map(|row| format!("{row}\t{}\n", "x".repeat(41)))
                .collect();
            *text = header + &rows;
        }
    };
    assert_found(
        sources::labels(&read(Market::Il, with_long_label).unwrap()),
        "over 40",
    );
}

fn with_season(puzzle: Puzzle, spoil: Spoil<Season>) -> Catalogue {
    let mut catalogue = real(Market::Us);
    catalogue.seasons.retain(|season| season.number == 1);
    spoil(
        catalogue
            .seasons
            .iter_mut()
            .find(|season| season.puzzle == puzzle)
            .unwrap(),
    );
    catalogue
}

/// The first lane ends with the product that it starts with.
fn join_ends(season: &mut Season) {
    let questions = &mut season.lanes[0].questions;
    questions.push(questions[0].clone());
}

#[test]
fn a_bad_season_is_found() {
    use Puzzle::{Daily, Receipt};
    let cases: [(Rule, Puzzle, Spoil<Season>, &str); 9] = [
        (
            seasons::calendar,
            Daily,
            |season| season.first_day = season.first_day.plus(1),
            "needs a season 1",
        ),
        (seasons::questions, Daily, join_ends, "comes again"),
        (seasons::questions, Receipt, join_ends, "comes again"),
        (
            seasons::questions,
            Daily,
            |season| season.lanes[0].questions[0].price = 19,
            "under 20",
        ),
        (
            seasons::questions,
            Receipt,
            |season| season.lanes.truncate(1),
            "does not give 5 a day",
        ),
        (
            seasons::questions,
            Daily,
            |season| season.lanes[0].questions[0].period = Period::new(1900, None).unwrap(),
            "no sourced price",
        ),
        (
            seasons::receipts,
            Receipt,
            |season| season.lanes[0].questions[1] = season.lanes[0].questions[0].clone(),
            "comes twice in a day",
        ),
        (
            seasons::receipts,
            Receipt,
            |season| season.lanes[0].questions[0].product = "wage".into(),
            "not everyday",
        ),
        (
            seasons::receipts,
            Receipt,
            |season| season.lanes[1].questions[0].product = "bread".into(),
            "two lanes",
        ),
    ];
    for (rule, puzzle, spoil, expected) in cases {
        assert_found(rule(&with_season(puzzle, spoil)), expected);
    }
}

#[test]
fn a_later_season_must_follow_on_after_two_days() {
    let breaches = |number, notice| {
        let mut catalogue = real(Market::Il);
        catalogue.seasons.retain(|season| season.number == 1);
        let added = Day::parse("2030-01-01").unwrap();
        let first_day = added.plus(notice);
        catalogue.seasons.push(Season {
            puzzle: Puzzle::Daily,
            number,
            first_day,
            added,
            lanes: Vec::new(),
        });
        seasons::calendar(&catalogue)
    };
    assert!(breaches(2, 2).is_empty());
    assert_found(breaches(2, 1), "under 2 days");
    assert_found(breaches(3, 2), "does not follow on");
}

#[test]
fn a_season_may_replace_only_one_that_has_not_begun() {
    // The US Daily's season 2 starts on 2027-01-11.
    let breaches = |added, first_day| {
        let mut catalogue = real(Market::Us);
        catalogue.seasons.retain(|season| season.number <= 2);
        catalogue.seasons.push(Season {
            puzzle: Puzzle::Daily,
            number: 3,
            first_day: Day::parse(first_day).unwrap(),
            added: Day::parse(added).unwrap(),
            lanes: Vec::new(),
        });
        seasons::calendar(&catalogue)
    };
    assert!(breaches("2027-01-09", "2027-01-11").is_empty());
    assert!(breaches("2026-12-31", "2027-01-02").is_empty());
    assert_found(breaches("2027-01-12", "2027-01-11"), "under 2 days");
}

/// The first lane of the newest season.
fn newest(catalogue: &mut Catalogue, puzzle: Puzzle) -> &mut Vec<Question> {
    let mut seasons = catalogue.seasons.iter_mut();
    let season = seasons.rfind(|season| season.puzzle == puzzle).unwrap();
    &mut season.lanes[0].questions
}

/// The newest season opens with what was asked on the day before it.
fn repeat_the_eve(catalogue: &mut Catalogue, puzzle: Puzzle) {
    let eve = catalogue.newest_season(puzzle).unwrap().first_day.plus(-1);
    newest(catalogue, puzzle)[0] = catalogue.questions_on(puzzle, eve).remove(0);
}

fn open_with(catalogue: &mut Catalogue, ids: [&str; 2]) {
    for (place, id) in ids.into_iter().enumerate() {
        let product = catalogue.product(id).unwrap();
        newest(catalogue, Puzzle::Daily)[place] = product.question(product.latest().unwrap());
    }
}

#[test]
fn a_daily_out_of_rhythm_is_found() {
    use Puzzle::Daily;
    let eve: Spoil<Catalogue> = |catalogue| repeat_the_eve(catalogue, Daily);
    let cases: [(Rule, Spoil<Catalogue>, &str); 8] = [
        (dailies::aisles, eve, "two days running"),
        (
            dailies::aisles,
            |catalogue| {
                let questions = newest(catalogue, Daily);
                questions.push(questions[0].clone());
            },
            "two days running",
        ),
        (dailies::returns, eve, "returns after 1 days"),
        (
            dailies::returns,
            |catalogue| {
                let questions = newest(catalogue, Daily);
                questions.drain(..questions.len() - 180);
            },
            "returns after",
        ),
        (
            dailies::twins,
            |catalogue| {
                let mut products = catalogue.products.iter();
                let product = products.find(|it| !it.twins().is_empty()).unwrap();
                let ids = [product.id, product.twins()[0]];
                open_with(catalogue, ids);
            },
            "follows its twin after 1 days",
        ),
        (
            dailies::averages,
            |catalogue| open_with(catalogue, ["eggs", "bread"]),
            "both national averages",
        ),
        (
            dailies::weeks,
            |catalogue| newest(catalogue, Daily).sort_by_key(|asked| asked.price),
            "have something big",
        ),
        (
            dailies::swings,
            |catalogue| newest(catalogue, Daily).sort_by_key(|asked| asked.price),
            "cheap and dear take turns",
        ),
    ];
    for (rule, spoil, expected) in cases {
        let mut catalogue = real(Market::Us);
        spoil(&mut catalogue);
        assert_found(rule(&catalogue), expected);
    }
}

#[test]
fn a_dull_opening_is_found() {
    let rows = [("products", &*PROBE.replace("then", "daily famous"))];
    let mut catalogue = with_rows(&rows).unwrap();
    let mut products = catalogue.products.iter();
    let dull = products.find(|it| !it.is(Tag::Famous)).unwrap().id;
    for (place, asked) in newest(&mut catalogue, Puzzle::Daily).iter_mut().enumerate() {
        asked.product = if place < 14 { dull } else { "probe" }.into();
    }
    assert_found(dailies::opening(&catalogue), "0 famous brands");
}

#[test]
fn a_poor_receipt_is_found() {
    use Puzzle::{Daily, Receipt};
    let cases: [(Rule, Spoil<Catalogue>, &str); 4] = [
        (receipts::aisles, one_aisle, "has only 1 aisles"),
        (
            receipts::returns,
            |catalogue| repeat_the_eve(catalogue, Receipt),
            "returns after 1 days",
        ),
        (
            receipts::secrets,
            |catalogue| {
                let first_day = catalogue.newest_season(Daily).unwrap().first_day;
                let mut receipt = catalogue.questions_on(Receipt, first_day.plus(-14));
                newest(catalogue, Daily)[0] = receipt.remove(0);
            },
            "gives away",
        ),
        (
            receipts::current,
            |catalogue| {
                for product in &mut catalogue.products {
                    product.prices.retain(|price| price.period.year() < 2025);
                }
            },
            "have a current price",
        ),
    ];
    for (rule, spoil, expected) in cases {
        let mut catalogue = real(Market::Us);
        spoil(&mut catalogue);
        assert_found(rule(&catalogue), expected);
    }
}

#[test]
fn a_price_that_cannot_be_converted_is_found() {
    let mut markets = [Market::Us, Market::Il].map(real);
    let june = Period::parse("2025-06").unwrap();
    let figures = &mut markets[1].figures;
    figures.retain(|figure| figure.series != Series::Dollar || figure.period <= june);
    let mut breaches_at = |date| {
        shelf_of(&mut markets[0]).for_each(|asked| asked.period = Period::parse(date).unwrap());
        money::conversions(&markets[0], &markets)
    };
    assert_eq!(breaches_at("2025-12"), Vec::<String>::new());
    assert_found(breaches_at("2026-01"), "converted from USD to ILS");
}

#[test]
fn a_broken_promise_is_found_and_recording_again_does_not_hide_it() {
    let frozen = released::extended(&real(Market::Us), "");
    assert!(released::broken(&real(Market::Us), &frozen).is_empty());
    let cases: [(Spoil<Catalogue>, &str); 6] = [
        (same_prices, "changed, and links gave"),
        (
            |catalogue| catalogue.seasons[0].lanes[0].questions.swap(0, 1),
            "season changed",
        ),
        (
            |catalogue| catalogue.seasons[0].lanes[0].questions[0].price += 1,
            "season changed",
        ),
        (
            |catalogue| catalogue.seasons.clear(),
            "season changed or went",
        ),
        (
            |catalogue| catalogue.products.retain(|product| product.id != "eggs"),
            "id eggs was removed",
        ),
        (
            |catalogue| {
                catalogue
                    .products
                    .iter_mut()
                    .for_each(|product| product.prices.truncate(1))
            },
            "links may name",
        ),
    ];
    for (spoil, expected) in cases {
        let mut catalogue = real(Market::Us);
        spoil(&mut catalogue);
        assert_found(
            released::broken(&catalogue, &released::extended(&catalogue, &frozen)),
            expected,
        );
    }
}
