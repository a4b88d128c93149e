use super::*;
use crate::domain::Language;

fn marks(code: &str) -> Marks {
    Language::from_tag(code).unwrap().marks()
}

fn currency(code: &str) -> Currency {
    Currency::from_code(code).unwrap()
}

/// As `tests/cases/typed-prices.tsv` spells an outcome.
fn outcome(read: Result<Minor, Misread>) -> String {
    let cause = match read {
        Ok(amount) => return format!("{}.{:02}", amount / 100, amount % 100),
        Err(Misread::OtherCurrency) => "other-currency",
        Err(Misread::Refused(Refusal::Empty)) => "empty",
        Err(Misread::Refused(Refusal::NotAPrice)) => "not-a-price",
        Err(Misread::Refused(Refusal::Ambiguous)) => "ambiguous",
        Err(Misread::Refused(Refusal::TooManyDecimals)) => "too-many-decimals",
        Err(Misread::Refused(Refusal::NotAboveZero)) => "not-above-zero",
        Err(Misread::Refused(Refusal::TooLarge)) => "too-large",
    };
    cause.to_owned()
}

fn unescaped(cell: &str) -> String {
    let mut parts = cell.split("\\u");
    let mut text = parts.next().unwrap().to_owned();
    for (code, rest) in parts.map(|part| part.split_at(4)) {
        text.push(char::from_u32(u32::from_str_radix(code, 16).unwrap()).unwrap());
        text += rest;
    }
    text
}

/// The currency that a row of the specification names.
fn named_in(typed: &str) -> Option<Currency> {
    let has = |words: &[&str]| words.iter().any(|word| typed.contains(word));
    let code = if has(&["$", "USD", "¢"]) {
        "USD"
    } else if has(&["£", "5p"]) {
        "GBP"
    } else if has(&["₪", "nis"]) {
        "ILS"
    } else if has(&["₺", "TL"]) {
        "TRY"
    } else {
        return None;
    };
    Some(currency(code))
}

#[test]
fn every_row_of_the_specification_holds_in_its_currency_and_is_refused_in_another() {
    let lines = include_str!("../../../tests/cases/typed-prices.tsv").lines();
    let rows = lines.filter(|line| !line.starts_with('#')).skip(1);
    let mut named_rows = 0;
    for row in rows {
        let [typed, code, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row:?} is not three cells");
        };
        let typed = unescaped(typed);
        let read = |currency| outcome(read_guess(&typed, marks(code), currency));
        match named_in(&typed) {
            Some(named) => {
                assert_eq!(read(named), expected, "{typed:?}");
                assert_eq!(read(currency("EUR")), "other-currency", "{typed:?}");
                named_rows += 1;
            }
            None => assert_eq!(read(currency("EUR")), expected, "{typed:?}"),
        }
    }
    assert!(named_rows > 10);
}

#[test]
fn a_guess_is_read_in_the_money_of_its_game() {
    for (typed, code, money, expected) in [
        ("35p", "en", "USD", "other-currency"),
        ("£50", "en", "USD", "other-currency"),
        ("50 pounds", "en", "USD", "other-currency"),
        ("$1.50p", "en", "USD", "other-currency"),
        ("99¢", "en", "GBP", "other-currency"),
        ("75 kuruş", "tr", "ILS", "other-currency"),
        ("₹500", "en", "USD", "other-currency"),
        ("US$5", "en", "CAD", "other-currency"),
        ("CA$5", "en", "USD", "other-currency"),
        ("help", "en", "USD", "not-a-price"),
        ("$$5", "en", "USD", "not-a-price"),
        ("$5", "en", "CAD", "5.00"),
        ("5 C$", "en", "CAD", "5.00"),
        ("99 cents", "en", "CAD", "0.99"),
        ("12.90 ש״ח", "he", "ILS", "12.90"),
        ("12.90 ש”ח", "he", "ILS", "12.90"),
        ("ש\"ח 12.90", "he", "ILS", "12.90"),
        ("12 שקל", "he", "ILS", "12.00"),
        ("1,250 שקלים", "he", "ILS", "1250.00"),
        ("שקל", "he", "ILS", "empty"),
        ("50 אג׳", "he", "ILS", "0.50"),
        ("50 אג’", "he", "ILS", "0.50"),
        ("50 אגורות", "he", "ILS", "0.50"),
        ("4,10 €", "es", "EUR", "4.10"),
        ("4'10", "es", "EUR", "4.10"),
        ("4´1€", "es", "EUR", "4.10"),
        ("1.250'50 euros", "es", "EUR", "1250.50"),
        ("1'250", "es", "EUR", "1250.00"),
        ("1.250", "es", "EUR", "1250.00"),
        ("4.10", "es", "EUR", "4.10"),
        ("50 céntimos", "es", "EUR", "0.50"),
        ("50 CÉNTIMOS", "es", "EUR", "0.50"),
        ("1,250", "es", "EUR", "ambiguous"),
    ] {
        let read = read_guess(typed, marks(code), currency(money));
        assert_eq!(outcome(read), expected, "{typed:?} in {money}");
    }
}

#[test]
fn every_currency_takes_each_of_its_own_signs_words_and_coins() {
    for currency in Currency::ALL {
        let read = |typed: String| read_guess(&typed, Language::English.marks(), currency);
        let five = 5 * 10_i64.pow(currency.decimals() as u32);
        let signs = [currency.sign(), currency.sign_abroad(), currency.code()];
        for word in signs.iter().chain(currency.typed_as()) {
            assert_eq!(read(format!("5 {word}")), Ok(five), "{word}");
            assert_eq!(read(format!("{word} 5")), Ok(five), "{word}");
        }
        for coin in currency.coins() {
            assert_eq!(read(format!("35{coin}")), Ok(35), "{coin}");
        }
    }
}

#[test]
fn a_currency_may_have_no_decimals_or_three() {
    for (typed, code, decimals, expected) in [
        ("1599", "en", 0, Ok(1599)),
        ("1,599", "en", 0, Ok(1599)),
        ("1.599", "en", 0, Ok(1599)),
        ("1599.00", "en", 0, Ok(1599)),
        ("15.5", "en", 0, Err(Refusal::TooManyDecimals)),
        (".0", "en", 0, Err(Refusal::NotAboveZero)),
        ("1.599", "en", 3, Ok(1599)),
        ("1,599", "en", 3, Ok(1_599_000)),
        ("1,599", "tr", 3, Ok(1599)),
        ("0.125", "en", 3, Ok(125)),
        ("4.5", "en", 3, Ok(4500)),
        ("250c", "en", 3, Ok(250)),
        ("4.9999", "en", 3, Err(Refusal::TooManyDecimals)),
        ("99999999999999999999", "en", 3, Err(Refusal::TooLarge)),
    ] {
        let read = amount(&Typed::split(typed), marks(code), decimals);
        assert_eq!(read, expected, "{typed:?} with {decimals} decimals");
    }
}
