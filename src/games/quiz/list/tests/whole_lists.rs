use super::*;
use crate::domain::Refusal;

#[test]
fn a_doubtful_price_is_never_guessed() {
    check(&[
        ("TV - 1.299", "Ambiguous"),
        (
            "Milk 1.25\nPan 2,50\nTV - 1,299",
            "Milk//125; Pan//250; Ambiguous",
        ),
        ("Pan 2,50\nGasolina - 1,659", "Pan//250; Ambiguous"),
        ("iPhone 15 799", "SeveralPrices"),
        (
            "Wine £5 - £6\nWine 5-6\nWine 5.50 - 6.50",
            "SeveralPrices; NoPrice; SeveralPrices",
        ),
        (
            "Milk – £1\nTea – £2\nNappies size 4",
            "Milk//100; Tea//200; NumberMayBeInName",
        ),
        (
            "Milk – £1\n2 pints of cream",
            "Milk//100; NumberMayBeInName",
        ),
        ("Shower 2026\nMilk 1.25", "NumberMayBeInName; Milk//125"),
        (
            "Milk,1,25\nTea,2,50\nJam,3,10",
            "ColumnsNotChosen; ColumnsNotChosen; ColumnsNotChosen",
        ),
        (
            "Item,Price\nTV,1,299\nTea,\n,4",
            "heading; ExtraCells; NoPrice; NoName",
        ),
        (
            "Item,Old price,New price\nTea,1,2",
            "heading; ColumnsNotChosen",
        ),
        (
            "Tea $2\nMilk £1\nRice ¥500",
            "Tea//200; Price(OtherCurrency); Price(OtherCurrency)",
        ),
        ("Refund -2.50\nAir - 0", "NotAboveZero; NotAboveZero"),
    ]);
}

#[test]
fn a_fault_names_its_line() {
    let list = unanswered("Item,Price\n\n\"A\nB\",1\n,\nTea,soon\n", target());
    let last = list.lines.last().unwrap();
    let cause = Cause::Price(Misread::Refused(Refusal::NotAPrice));
    assert_eq!(
        (last.number, last.text.as_str(), &last.reading),
        (6, "Tea,soon", &Reading::Fault(cause))
    );
}

#[test]
fn only_a_quiz_with_no_prices_takes_the_lists_currency() {
    for text in ["Tea £2\nJam 3.10", "Item\tPrice (£)\nTea\t2", "Tea,2,GBP"] {
        assert_eq!(unanswered(text, target()).currency.code(), "GBP");
        let kept = unanswered(
            text,
            Target {
                may_change_currency: false,
                ..target()
            },
        );
        assert_eq!(kept.currency, Currency::Dollar);
        assert!(describe(&kept).contains("OtherCurrency"), "{text}");
    }
}

#[test]
fn text_past_a_limit_is_refused_whole() {
    let thousand = "a".repeat(998) + "ש\n";
    for (text, refusal) in [
        ("\n".repeat(MOST_BYTES + 1), Some(ListRefusal::TooLarge)),
        ("Tea 2\n\n".repeat(MOST_LINES), None),
        (
            "Tea 2\r".repeat(MOST_LINES + 1),
            Some(ListRefusal::TooManyLines),
        ),
        (thousand.repeat(MOST_CHARACTERS / 1000), None),
        (
            thousand.repeat(MOST_CHARACTERS / 1000) + "a",
            Some(ListRefusal::TooManyCharacters),
        ),
        ("ש".repeat(MOST_IN_LINE), None),
        (
            "a".repeat(MOST_IN_LINE + 1),
            Some(ListRefusal::TooManyCharacters),
        ),
        ("PK\u{3}\u{4}\0\0".to_owned(), Some(ListRefusal::NotText)),
    ] {
        assert_eq!(read(&text, target(), YES).err(), refusal);
    }
    check(&[(&format!("{} - 2", "a".repeat(81)), "TooLong")]);
    let list = unanswered(&"Tea $2\n".repeat(52), target());
    assert_eq!((list.items().count(), list.faults()), (50, 2));
}

#[test]
fn empty_rows_are_dropped_only_where_they_would_not_fit() {
    let few = "Tea,2\n\n,\nJam,3\n";
    assert_eq!(fit(few).unwrap(), few);
    for empty_row in [",\r\n", "\n", "\"\";\"\"\r"] {
        let many = format!("{few}{}Ham,4", empty_row.repeat(65_000));
        assert_eq!(fit(&many).unwrap(), "Tea,2\nJam,3\nHam,4");
    }
}

#[test]
fn a_file_with_nothing_in_it_is_refused() {
    for text in ["", " \r\n", ",,\r\n,,\r\n"] {
        assert_eq!(fit_file(text), Err(ListRefusal::EmptyFile));
    }
}

#[test]
fn answers_outlast_a_mended_line_but_not_another_list() {
    let list = "Bread 2\nMilk 3\nTea 4";
    for (edited, expected) in [
        ("Bread 2\nOat milk 3\nTea 4", YES),
        ("Bread 2\nMilk 3", YES),
        ("Xbox 360\nPlayStation 4", Answers::default()),
        ("", Answers::default()),
    ] {
        assert_eq!(YES.after_edit(list, edited), expected, "{edited}");
    }
}

#[test]
fn a_file_is_taken_to_come_from_the_quizs_market_or_else_the_players() {
    for (code, may_change_currency, language, market) in [
        ("USD", true, "en", Market::Us),
        ("USD", true, "tr", Market::Tr),
        ("USD", false, "tr", Market::Us),
        ("ILS", true, "tr", Market::Il),
    ] {
        let target = Target {
            currency: Currency::from_code(code).unwrap(),
            may_change_currency,
            ..target()
        };
        let language = Language::from_tag(language).unwrap();
        assert_eq!(target.market(language, Currency::Dollar), Some(market));
    }
}
