//! `tests/cases/pasted-lists.json`, by the steps that the page takes.

use super::*;
use crate::text::decoding::decode;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    about: String,
    currency: String,
    text: String,
    /// Name, price and size.
    items: Vec<[String; 3]>,
    #[serde(default)]
    refused: Vec<usize>,
}

fn check_case(case: &Case, text: &str, target: Target) {
    let about = &case.about;
    let list = unanswered(text, target);
    let written = |item: &Item| {
        let price = format!("{}.{:02}", item.price / 100, item.price % 100);
        [item.name.clone(), price, item.size.clone()]
    };
    let refused = list.lines.iter().filter(|line| line.is_fault());
    assert_eq!(
        Vec::from_iter(list.items().map(written)),
        case.items,
        "{about}"
    );
    assert_eq!(
        Vec::from_iter(refused.map(|line| line.number)),
        case.refused,
        "{about}"
    );
    assert_eq!(list.currency.code(), case.currency, "{about}");

    let (left, answers) = list.left_over(target);
    let again = read(&left, after_adding(&list, target), answers).unwrap();
    let counts = (again.items().count(), again.faults());
    assert_eq!(counts, (0, case.refused.len()), "{about}");
}

#[test]
fn every_case_is_read_in_every_language_pasted_or_from_a_file() {
    let cases = include_str!("../../../../../tests/cases/pasted-lists.json");
    for case in serde_json::from_str::<Vec<Case>>(cases).unwrap() {
        for language in Language::ALL {
            let target = Target {
                marks: language.marks(),
                currency: Currency::from_code(&case.currency).unwrap(),
                ..target()
            };
            check_case(&case, &fit(&case.text).unwrap(), target);
            let market = target.market(language, Currency::Dollar);
            let file = decode(case.text.replace('\n', "\r\n").as_bytes(), market);
            check_case(&case, &fit_file(&file).unwrap(), target);
        }
    }
}
