//! A price in the player's own money.

use super::{all_real, made_up, period};
use crate::catalogue::Rates;
use crate::domain::Market;
use crate::domain::Market::*;

/// Made-up round rates, so that the sums can be done by eye.
fn file() -> String {
    let with_rates = |market: Market, rows: &str| {
        let text = format!("series|date|value|source\n{rows}");
        made_up(market, &[("references", &text)])
    };
    Rates::bundle(&[
        with_rates(
            Uk,
            "dollar|2025-07|0.8|s\ndollar|2025-12|0.5|s\nwage|2026-01|9|s",
        ),
        with_rates(Il, "dollar|2025-07|4|s\ndollar|2025-10|3|s"),
    ])
}

#[test]
fn a_price_is_converted_at_the_rate_of_its_month_or_up_to_six_before() {
    let rates = Rates::read(&file()).unwrap();
    for (from, amount, to, date, expected) in [
        (Us, 1000, Uk, "2025-07", Some((800, "2025-07"))),
        (Uk, 800, Us, "2025", Some((1000, "2025-07"))),
        (Uk, 100, Il, "2025-07", Some((500, "2025-07"))),
        (Us, 1000, Uk, "2026-06", Some((500, "2025-12"))),
        // Both rates are of one month.
        (Uk, 100, Il, "2025-10", Some((500, "2025-07"))),
        (Uk, 100, Il, "2026-02", None),
        (Us, 1000, Uk, "2026-07", None),
        (Us, 1000, Uk, "2025-06", None),
        (Us, 1000, Es, "2025-07", None),
        (Us, 1000, Us, "2025-07", None),
        (Il, 1, Us, "2025-07", None),
    ] {
        assert_eq!(
            rates.convert(from.currency().of(amount), to.currency(), period(date)),
            expected.map(|(amount, month)| (to.currency().of(amount), period(month))),
            "{from:?} to {to:?} in {date}"
        );
    }
}

#[test]
fn only_a_whole_file_is_read() {
    let file = file();
    for end in 0..file.len() {
        assert_eq!(Rates::read(&file[..end]), None);
    }
    assert_eq!(Rates::read("<h1>Log in</h1>"), None);
    assert_eq!(Rates::read(&file.replace("8000", "0")), None);
}

#[test]
fn the_real_rates_convert_the_british_shelf() {
    let rates = Rates::read(&Rates::bundle(all_real())).unwrap();
    let converted = rates.convert(Uk.currency().of(100), Us.currency(), period("2026-01"));
    assert!((110..160).contains(&converted.unwrap().0.minor));
}
