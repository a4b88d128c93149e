//! The cashier, "Did you know?" and the intro's parade.

use super::saves::phone::Tab;
use super::support::*;

#[track_caller]
fn check(product: &Product, spoilers: &[String]) {
    assert!(
        !product.is(Tag::Opener) && !spoilers.iter().any(|id| id == product.id),
        "{}",
        product.id
    );
}

#[test]
fn the_parade_and_did_you_know_avoid_openers_and_todays_puzzles() {
    let tab = Tab::fresh();
    for catalogue in Market::HISTORIES.map(catalogue) {
        for offset in 0..60 {
            let (spoilers, dice) = (
                tab.spoilers(catalogue.market, offset).hidden().to_vec(),
                &mut Dice::new(offset as u64),
            );
            assert!(spoilers.len() >= 5);
            let (product, first, latest) = catalogue.did_you_know(&spoilers, dice).unwrap();
            check(product, &spoilers);
            assert!(first.period < latest.period && first.amount < latest.amount);

            let parade = catalogue.parade(&spoilers, dice);
            assert!(parade.len() >= 5);
            assert!(parade.is_sorted_by(|one, next| one.1.period.year() > next.1.period.year()));
            for (place, &(product, price)) in parade.iter().enumerate() {
                check(product, &spoilers);
                assert!(
                    product.prices.contains(price)
                        && parade[..place].iter().all(|shown| shown.0 != product)
                );
            }
        }
    }
}

#[test]
fn the_cashier_always_has_a_fitting_line_and_never_says_it_twice_running() {
    let mut dice = Dice::new(8);
    for catalogue in Market::HISTORIES.map(catalogue) {
        let (mut previous, mut kinds) = (None, std::collections::BTreeSet::new());
        for question in askable(catalogue).iter().step_by(5) {
            let grade = Grade::of(dice.below(110) as i64);
            let topics = [
                format!("product:{}", question.product),
                format!("year:{}", question.period.year()),
                format!("score:{}", grade.code()),
                "hint".to_owned(),
            ];
            for is_hint in [true, true, false, false] {
                let remark = match is_hint {
                    true => catalogue.remark("hint", previous, &mut dice),
                    false => catalogue.remark_on(question, grade, previous, &mut dice),
                };
                assert_ne!(
                    Some(remark.unwrap().text),
                    previous.map(|previous| previous.text)
                );
                kinds.insert(
                    topics
                        .iter()
                        .position(|topic| topic == remark.unwrap().topic)
                        .unwrap(),
                );
                previous = remark;
            }
        }
        assert_eq!(kinds.len(), 4);
    }
}
