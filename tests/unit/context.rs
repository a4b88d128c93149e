//! Hints, wages, tax and today's money.

use super::support::*;

/// Made-up round figures, so that the sums can be done by eye.
fn made_up(market: Market) -> Catalogue {
    let products = "tea,drinks,x,then,a,a\nphone,tech,x,phone-tax,a,a\npension,money,x,income,a,a";
    let references = "wage,2010-01,10,s\nwage,2012-07,20,s\ndollar,2010-01,1.5,s\nindex,2010-01,50,s\n\
        index,2011-07,80,s\nindex,2020-01,200,s\nexcise,2019-05,0.5,s\ntrt-levy,2019-05,0.1,s\n\
        trt-levy,2022-05,0.12,s\nculture-fund,2020-03,0.01,s\nvat,2019-05,0.18,s\nvat,2023-07,0.2,s";
    let tables = [
        (table::SOURCES, "s,official,a,a,https://example.org"),
        (table::PRODUCTS, products),
        (table::PRICES, "tea,2011-01,10,s"),
        (table::REFERENCES, references),
    ];
    let read = |path: &str| {
        let (table, rows) = tables
            .iter()
            .find(|(table, _)| path.ends_with(&format!("/{}.tsv", table.name)))?;
        Some(format!("{}\n{}", table.header, rows.replace(',', "\t")))
    };
    Catalogue::read(market, bundle(market, read)).unwrap()
}

#[test]
fn no_hint_breaks_its_exclusions_or_shows_the_answer() {
    for catalogue in Market::HISTORIES.map(catalogue) {
        let mut shown = 0;
        for product in &catalogue.products {
            for price in product.askable() {
                for figure in catalogue.hint(product, price.period) {
                    let (exclusion, is_for_the_date) = match figure.series {
                        Series::Dollar => (Tag::NoDollar, figure.period == price.period.middle()),
                        Series::Fuel => (Tag::NoFuel, figure.period == price.period.middle()),
                        Series::Wage => (Tag::NoWage, figure.period <= price.period.middle()),
                        other => panic!("a hint of {other:?}"),
                    };
                    let is_fair = is_for_the_date
                        && !product.is(exclusion)
                        && catalogue.figure_amount(figure) != price.amount;
                    assert!(is_fair, "{} in {}: {figure:?}", product.id, price.period);
                    shown += 1;
                }
            }
        }
        assert!(shown > 1000);
    }
}

#[test]
fn a_hint_holds_only_what_is_sourced_for_its_date() {
    let catalogue = made_up(Tr);
    for (date, amounts) in [
        ("2009-12", &[][..]),
        ("2010-01", &[150, 1000]),
        ("2010-02", &[1000]),
        ("2012", &[2000]),
        // The wage is the answer.
        ("2011-01", &[]),
    ] {
        let hint = catalogue.hint(catalogue.product("tea").unwrap(), period(date));
        assert_eq!(
            Vec::from_iter(hint.iter().map(|figure| catalogue.figure_amount(figure))),
            amounts,
            "{date}"
        );
    }
}

#[test]
fn the_wage_buys_a_count_or_else_takes_time() {
    for (market, id, date, amount, expected) in [
        (Us, "tea", "2010-01", 300, Some(Purchase::Count(33))),
        (Us, "tea", "2012-06", 1000, Some(Purchase::Count(10))),
        (Us, "tea", "2012-07", 1000, Some(Purchase::Count(20))),
        (Us, "tea", "2010-01", 1500, Some(Purchase::Minutes(90))),
        (Uk, "tea", "2010-01", 2000, Some(Purchase::Hours(20))),
        (Tr, "tea", "2010-01", 1, Some(Purchase::Count(10_000))),
        (Tr, "tea", "2010-01", 1550, Some(Purchase::Months(16))),
        // 10.47 is 10, though its tenths would round to 10.5 and then to 11.
        (Us, "tea", "2012-07", 191, Some(Purchase::Count(100))),
        (Us, "tea", "2010-01", 10_470, Some(Purchase::Hours(100))),
        (Tr, "tea", "2010-01", 10_470, Some(Purchase::Months(100))),
        (Tr, "tea", "2009-12", 100, None),
        (Tr, "pension", "2010-01", 100, None),
    ] {
        let catalogue = made_up(market);
        let price = Price {
            period: period(date),
            amount,
            source: &catalogue.sources[0],
            notes: Vec::new(),
        };
        assert_eq!(
            catalogue
                .purchases(catalogue.product(id).unwrap(), &[&price])
                .pop()
                .map(|(_, purchase)| purchase),
            expected,
            "{amount} in {date}"
        );
    }
}

#[test]
fn tax_is_estimated_for_phones_where_every_rate_is_sourced() {
    let catalogue = made_up(Tr);
    for (id, date, percent) in [
        ("phone", "2020-02", None),
        // 1.11 × 1.5 × 1.18, then 1.13 × 1.5 × 1.18, then 1.13 × 1.5 × 1.2.
        ("phone", "2020-03", Some(49)),
        ("phone", "2022-09", Some(50)),
        ("phone", "2023-09", Some(51)),
        ("tea", "2023-09", None),
    ] {
        assert_eq!(
            catalogue.tax_percent(catalogue.product(id).unwrap(), period(date)),
            percent,
            "{date}"
        );
    }
}

#[test]
fn todays_money_needs_the_index_of_that_very_month() {
    let catalogue = made_up(Uk);
    for (date, expected) in [
        ("2010-01", Some(404)),
        ("2011", Some(253)),
        ("2020-01", Some(101)),
        ("2010-02", None),
        // Newer than the index.
        ("2020-02", Some(101)),
        ("2020", Some(101)),
    ] {
        assert_eq!(
            catalogue.in_todays_money(101, period(date)),
            expected,
            "{date}"
        );
    }
}

#[test]
fn a_receipt_gives_todays_money_for_an_earlier_year_unless_the_history_is_secret() {
    let catalogue = made_up(Uk);
    let history = &catalogue.product("tea").unwrap().prices[..];
    for (date, history, expected) in [
        ("2010-01", history, Some(400)),
        ("2010-01", &[], None),
        // The index lacks these months.
        ("2009-12", history, None),
        ("2010-02", history, None),
        // These are in today's money already.
        ("2020-01", history, None),
        ("2021-01", history, None),
    ] {
        let question = Question {
            product: "tea".to_owned(),
            period: period(date),
            price: 100,
        };
        let worth = catalogue.worth_today(&question, history);
        assert_eq!(worth.map(|(amount, _)| amount), expected, "{date}");
    }
}

#[test]
fn the_real_figures_cover_the_real_prices() {
    let iphone = catalogue(Tr).product("iphone").unwrap();
    let tax = catalogue(Tr).tax_percent(iphone, iphone.latest().unwrap().period);
    assert!(
        tax.is_some_and(|percent| (30..70).contains(&percent)),
        "{tax:?}"
    );
    for catalogue in Market::HISTORIES.map(catalogue) {
        let prices: Vec<_> = catalogue
            .products
            .iter()
            .flat_map(|product| product.askable())
            .collect();
        let is_worth_more = |price: &&&Price| {
            catalogue.in_todays_money(price.amount, price.period) > Some(price.amount)
        };
        assert!(
            prices.iter().filter(is_worth_more).count() * 10 > prices.len() * 9,
            "{:?}",
            catalogue.market
        );
    }
}
