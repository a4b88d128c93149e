//! Exact decimals, written with a decimal point or a decimal comma.

use super::{Doubt, Habit, Readings};
use anyhow::{Result, bail};
use guess_the_price::Currency;
use rust_decimal::Decimal;

/// How publishers and spreadsheets say that there is no figure.
pub fn is_missing(cell: &str) -> bool {
    ["", "-", "–", "—", "..", "na", "n/a", "#n/a", "nan", "null"]
        .iter()
        .any(|mark| cell.eq_ignore_ascii_case(mark))
}

/// A column with a gap in it is often saved as decimals, which turns the year 2024 into `2024.0`.
pub fn as_whole(cell: &str) -> &str {
    cell.strip_suffix(".0").unwrap_or(cell)
}

/// Takes off the market's own currency. Any other stays, and makes the cell unreadable.
pub fn without_currency(cell: &str, currency: Currency) -> &str {
    let is_digit = |c: char| c.is_ascii_digit();
    if cell.starts_with(is_digit) && cell.ends_with(is_digit) {
        return cell;
    }
    let signs = [currency.sign(), currency.sign_abroad(), currency.code()];
    let marks = signs.iter().chain(currency.typed_as());
    // The longest mark wins: `US$` over `$`.
    marks
        .filter_map(|mark| without_mark(cell, mark))
        .min_by_key(|rest| rest.len())
        .map_or(cell, str::trim)
}

/// What is left of a cell that starts or ends with `mark`, in any letter case.
fn without_mark<'a>(cell: &'a str, mark: &str) -> Option<&'a str> {
    let is_mark = |text: &str| text.to_lowercase() == mark.to_lowercase();
    if let Some((start, rest)) = cell.split_at_checked(mark.len())
        && is_mark(start)
    {
        return Some(rest);
    }
    let (rest, end) = cell.split_at_checked(cell.len().checked_sub(mark.len())?)?;
    is_mark(end).then_some(rest)
}

/// With a decimal point, and with a decimal comma.
pub fn readings(cell: &str) -> Readings<Decimal> {
    Readings {
        usual: with_marks(cell, '.', ','),
        rival: with_marks(cell, ',', '.'),
    }
}

fn with_marks(cell: &str, decimal_mark: char, group_mark: char) -> Option<Decimal> {
    let cell = cell.strip_prefix('+').unwrap_or(cell);
    let (whole, fraction) = cell.split_once(decimal_mark).unwrap_or((cell, ""));
    let groups: Vec<_> = whole
        .split([group_mark, ' ', '\u{a0}', '\u{202f}', '\'', '’'])
        .collect();
    let well_grouped = groups.len() == 1
        || (1..=3).contains(&groups[0].len())
            && !whole.starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
    let whole = groups.concat();
    let all_digits = whole
        .bytes()
        .chain(fraction.bytes())
        .all(|byte| byte.is_ascii_digit());
    if !well_grouped || !all_digits || whole.len() + fraction.len() == 0 {
        return None;
    }
    format!("0{whole}.{fraction}0").parse().ok()
}

pub fn read(cell: &str, habit: Habit) -> Result<Decimal> {
    match habit.settle(readings(cell)) {
        Ok(number) => Ok(number),
        Err(Doubt::Unreadable) if is_scientific(cell) => bail!(
            "{cell:?} is in scientific notation, which may have lost digits; format the column as \
             a number"
        ),
        Err(Doubt::Unreadable) => {
            bail!("{cell:?} is not a price in this market's money; write it like 12.90")
        }
        Err(Doubt::Between(one, other)) => {
            let small = one.min(other).normalize();
            let large = one.max(other).normalize();
            let whole = small.trunc();
            bail!("{cell:?} could be {large} or a little over {whole}; write {large} or {small:.4}")
        }
    }
}

/// Like `1.2E+03`.
fn is_scientific(cell: &str) -> bool {
    let cell = cell.to_uppercase().replace(',', ".");
    (cell.contains("E+") || cell.contains("E-")) && cell.parse::<f64>().is_ok()
}

/// For a format whose own convention is the decimal point: there, `1.234` needs no more evidence.
pub fn read_expecting_point(cell: &str, habit: Habit) -> Result<Decimal> {
    if habit == Habit::Unknown && !cell.contains(',') {
        read(cell, Habit::Usual)
    } else {
        read(cell, habit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(cell: &str, neighbours: &[&str], expected: Option<&str>) {
        let mut habit = Habit::default();
        neighbours
            .iter()
            .for_each(|neighbour| habit.observe(readings(neighbour)));
        let value = read(without_currency(cell, Currency::Lira), habit).ok();
        assert_eq!(
            value,
            expected.map(|text| text.parse().unwrap()),
            "{cell} beside {neighbours:?}"
        );
    }

    #[test]
    fn plain_spellings_need_no_neighbours() {
        for cell in [
            "1234.5",
            "1234,50",
            "1,234.50",
            "1.234,5",
            "1 234,5",
            "1'234.5",
            "₺1234.5",
            "1.234,50 TL",
            "1234,5 tl.",
            "try 1234.5",
        ] {
            check(cell, &[], Some("1234.5"));
        }
        check("0,203", &[], Some("0.203"));
        check(".5", &[], Some("0.5"));
        check("1.234.567", &[], Some("1234567"));
    }

    #[test]
    fn three_digits_after_one_mark_follow_the_column() {
        check("1.234", &[], None);
        check("1.234", &["7", "2.50"], Some("1.234"));
        check("1.234", &["2,50"], Some("1234"));
        check("1,234", &["2,50"], Some("1.234"));
        check("1,234", &["2,50", "2.50"], None);
    }

    #[test]
    fn anything_else_is_refused() {
        for cell in [
            "",
            ".",
            "-1",
            "(1)",
            "1.2.3",
            "12,34,5",
            "$5",
            "85p",
            "1e3",
            "5%",
            &"9".repeat(40),
        ] {
            check(cell, &[], None);
        }
    }
}
