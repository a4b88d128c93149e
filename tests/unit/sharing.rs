//! What players send each other, over the whole catalogue.

use super::support::*;
use crate::games::daily::bonus::Bonus;
use crate::games::daily::rules::Game;
use crate::games::daily::rules::Start;
use crate::games::daily::scorecard::Scorecard;
use crate::games::daily::text::Report;
use crate::games::then::link::Ask;
use crate::games::then::text::{ask_text, receipt_text};
use crate::text::Locale;

#[test]
fn no_question_for_a_friend_holds_its_answer_and_each_link_finds_it_again() {
    for market in Market::HISTORIES {
        let catalogue = catalogue(market);
        for question in askable(catalogue) {
            let product = catalogue.product(&question.product).unwrap();
            for locale in Language::ALL.map(Locale::of) {
                let text = ask_text(locale, product, &question, "");
                assert!(text.contains(product.name.get(locale.language)));
                // The card shows the quantity too, and 1.36 kg of bananas once cost 1.36.
                let text = text.replace(product.quantity.get(locale.language), "");
                assert!(!text.contains(&locale.decimal(question.price, 2)), "{text}");
            }
            let link = Ask::about(catalogue, &question, None);
            assert_eq!(link.question(catalogue), Ok(question));
            let unknown = |edition| {
                Ask {
                    product: "unicorn".into(),
                    edition,
                    ..link.clone()
                }
                .question(catalogue)
            };
            assert_eq!(
                [link.edition, link.edition + 1].map(unknown),
                [Err(LinkFault::Damaged), Err(LinkFault::Newer)]
            );
        }
    }
}

/// If the same play gives the same text whatever the product and its price, the text holds neither.
#[test]
fn the_daily_texts_do_not_depend_on_the_answer() {
    let locale = Locale::of(Language::English);
    let questions = |puzzle, market| catalogue(market).season(puzzle, 1).unwrap().questions();
    for market in Market::SHELVES {
        for question in questions(Puzzle::Daily, market) {
            let mut game = Game::new(day(0), question.clone());
            for guess in [question.price * 2, question.price] {
                game.guess(guess, Start::default()).unwrap();
            }
            let bonus = Bonus {
                day: day(0),
                answers: vec![true, false, true],
            };
            let card = Scorecard::of(&game, &bonus);
            let report = Report {
                market,
                day: day(0),
                product: "Milk",
                card: &card,
                streak: 12,
            };
            let expected = format!(
                "Guess the Price · Daily {} #1 2/6\n🟥🟩\n⬇️✅\n⭐⭐☆\n🔥 12 days in a row\n\
                 Milk: can you guess the price?\nhwynyz",
                locale.market(market)
            );
            assert_eq!(report.text(locale, &card.code().unwrap()), expected);
        }
    }
    for market in Market::HISTORIES {
        for question @ Question { price, .. } in questions(Puzzle::Receipt, market) {
            let mut rounds = Rounds::new(Rule::Ratio, vec![question.clone()]);
            rounds.apply(Action::Guess(price * 2));
            let expected = format!(
                "Guess the Price · Daily receipt {} #1 52/100\n🟧\nlink",
                locale.market(market)
            );
            assert_eq!(
                receipt_text(locale, market, day(0), &rounds, "link"),
                expected
            );
        }
    }
}
