//! The prices here are made up.

mod cases;
mod left_over;
mod properties;
mod tables;
mod typed;
mod whole_lists;

use super::*;

const YES: Answers = Answers {
    columns: None,
    bare_numbers_are_prices: Some(true),
};

fn target() -> Target {
    Target {
        marks: Language::English.marks(),
        currency: Currency::Dollar,
        may_change_currency: true,
        room: 50,
    }
}

fn unanswered(text: &str, target: Target) -> List {
    read(text, target, Answers::default()).unwrap()
}

/// The quiz as "Add these" leaves it.
fn after_adding(list: &List, target: Target) -> Target {
    Target {
        currency: list.currency,
        may_change_currency: false,
        room: target.room - list.items().count(),
        ..target
    }
}

/// Each line as `name/size/price`, `heading`, or its cause.
fn describe(list: &List) -> String {
    let describe = |line: &Line| match &line.reading {
        Reading::Item(item) => format!("{}/{}/{}", item.name, item.size, item.price),
        Reading::Heading => "heading".to_owned(),
        Reading::Fault(Cause::Price(Misread::Refused(cause))) => format!("{cause:?}"),
        Reading::Fault(cause) => format!("{cause:?}"),
    };
    Vec::from_iter(list.lines.iter().map(describe)).join("; ")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    check_with(Answers::default(), cases);
}

#[track_caller]
fn check_with(answers: Answers, cases: &[(&str, &str)]) {
    let reading = |text| describe(&read(text, target(), answers).unwrap());
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, expected)| (text, expected, reading(text)))
        .filter(|(_, expected, found)| expected != found)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}
