//! The prices here are made up.

use super::code::{MOST_CODE_BYTES, MOST_UNPACKED_BYTES, pack};
use super::*;
use crate::domain::{Dice, Minor};
use crate::links::{QuizView, Route};

/// Never change this: links like it are in people's chats.
const FROZEN: &str = "q1eNqLVnJKTKpUKM7IL08tUvgwv3ePko6Su1OAkk50tJJfYkFBZmqxko6ZqYGOkomJQkFicjZQPg8oXqkUqxOtFHx4T4mSjqGRqY4SUPzD_KWzwcI2SXbXF12fdH3O9Sk2-kl2IBWWlgYGYEVKsbGxADLJJws";

fn item(name: &str, price: Minor, size: &str, picture: &str) -> Item {
    Item {
        name: name.into(),
        price,
        size: size.into(),
        picture: picture.into(),
    }
}

#[test]
fn a_link_of_the_first_format_still_opens() {
    let Route::Quiz(address) = Route::parse(&format!("#/quiz/{FROZEN}/open")) else {
        panic!("it is no quiz")
    };
    let quiz = Quiz::from_code(&address.code).unwrap();
    assert_eq!(
        (quiz.title.as_str(), quiz.currency.code()),
        ("Baby shower 🍼", "GBP")
    );
    let expected = [
        item("Nappies", 650, "44 pack", "nappy"),
        item("Süt", 125, "", "🥛"),
        item("<b>עגלה</b>", 129_900, "", ""),
    ];
    assert_eq!(quiz.items, expected);
}

#[test]
fn any_quiz_survives_its_link_and_a_damaged_link_is_never_another_quiz() {
    let pieces = ["Tea", "ğ", "שלום", "\"", "\\", "<i>", "👩🏽‍🚀", "/", "#", "%"];
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let text = |dice: &mut Dice| -> String {
            (0..=dice.below(6))
                .map(|_| *dice.pick(&pieces).unwrap())
                .collect()
        };
        let items = (0..3 + dice.below(48))
            .map(|_| {
                item(
                    &text(&mut dice),
                    1 + dice.below(9_999_999) as Minor,
                    &text(&mut dice),
                    "🍼",
                )
            })
            .collect();
        let currency = *dice.pick(&Currency::ALL).unwrap();
        let quiz = Quiz::new(&text(&mut dice), currency, items).unwrap();
        let code = quiz.code();
        assert_eq!(Quiz::from_code(code).as_ref(), Ok(&quiz));
        let route = Route::of_quiz(&quiz, None, QuizView::Front);
        assert!(
            route
                .to_string()
                .split(['-', '+'])
                .all(|run| run.len() <= 300)
        );
        assert_eq!(
            Route::find_in(&format!("Play! (https://a.example/{route}).")),
            Some(route)
        );

        let place = dice.below(code.len());
        assert_eq!(Quiz::from_code(&code[..place]), Err(QuizFault::Damaged));
        let mistyped = format!("{}A{}", &code[..place], &code[place + 1..]);
        assert!(
            Quiz::from_code(&mistyped)
                .ok()
                .is_none_or(|read| *read == *quiz)
        );
    }
}

#[test]
fn a_bad_code_names_its_fault() {
    let three = r#"[["a",1,"",""],["b",1,"",""],["c",1,"",""]]"#;
    for (code, fault) in [
        (
            pack(&vec![b' '; MOST_UNPACKED_BYTES + 1]),
            QuizFault::TooLarge,
        ),
        ("q1".repeat(MOST_CODE_BYTES), QuizFault::TooLarge),
        ("q2abc".to_owned(), QuizFault::Newer),
        (
            pack(format!(r#"["t","XXX",{three}]"#).as_bytes()),
            QuizFault::Newer,
        ),
        (
            pack(format!(r#"[" ","USD",{three}]"#).as_bytes()),
            QuizFault::Damaged,
        ),
        (
            pack(format!(r#"["t","USD",{}]"#, three.replace('1', "-1")).as_bytes()),
            QuizFault::Damaged,
        ),
        (pack(br#"["t","USD",[]]"#), QuizFault::Damaged),
        (pack("[".repeat(100_000).as_bytes()), QuizFault::Damaged),
    ] {
        assert_eq!(Quiz::from_code(&code), Err(fault));
    }
}
