//! The player's own quizzes.

use super::fixtures::QUIZZES;
use super::play::*;
use crate::games::quiz::rules::{Edit, Lack, lack, typed_price};
use crate::games::quiz::save::{QuizAlone, Solo, add, edit, is_kept};
use crate::player::quizzes::{Draft, DraftItem, TypedPrice};

fn draft(tab: &Tab) -> Draft {
    tab.get(&quizzes::key(7)).unwrap()
}

fn titles(tab: &Tab) -> Vec<String> {
    quizzes::all(tab)
        .into_iter()
        .map(|it| format!("{} {}", it.title, it.items.len()))
        .collect()
}

fn change(tab: &Tab, seen: &Draft, change: Edit) {
    tab.write(|writer| edit(writer, seen, Some(change)));
}

fn solo_quiz(tab: &Tab) -> Quiz {
    let Route::Quiz(address) = &tab.unfinished(0)[0] else {
        panic!("no quiz is under way");
    };
    Quiz::from_code(&address.code).unwrap()
}

pub fn quiz_of(count: i64) -> Quiz {
    let item = |price| Item {
        name: format!("Thing {price}"),
        price,
        size: String::new(),
        picture: String::new(),
    };
    Quiz::new(
        "Ours",
        Currency::Dollar,
        (101..101 + count).rev().map(item).collect(),
    )
    .unwrap()
}

#[test]
fn release_2s_quizzes_open_whole() {
    let tab = Tab::holding(QUIZZES);
    assert_eq!(lack(&draft(&tab)), Some(Lack::Price(2)));
    let solo = QuizAlone(solo_quiz(&tab)).load(&tab).unwrap();
    assert_eq!((solo.rounds.index(), solo.rounds.answered()), (1, 2));
}

#[test]
fn an_import_keeps_both_versions_of_a_quiz_and_only_once() {
    let tab = Tab::holding(QUIZZES);
    let backup = tab.export();
    change(&tab, &draft(&tab), Edit::Title("Edited".into()));
    assert_eq!(tab.import(&backup).gains[&Content::Quizzes].added, 1);
    assert_eq!(
        (titles(&tab), &*draft(&tab).title),
        (vec!["Edited 2".into(), "Ours 2".into()], "Edited")
    );
}

#[test]
fn a_quiz_that_storage_has_lost_is_stored_again_by_the_next_key() {
    for is_blocked in [false, true] {
        let tab = Tab::fresh();
        tab.write(|writer| add(writer, &Draft::of(&quiz_of(50)), 7));
        let seen = draft(&tab);
        if is_blocked {
            tab.phone.is_blocked.set(true);
        } else {
            tab.phone.evict();
        }
        change(&tab, &seen, Edit::Title("Ours!".into()));
        tab.phone.make_room();
        tab.retry();
        assert_eq!(titles(&tab.reopened()), ["Ours! 50"]);
    }
}

#[test]
fn a_sleeping_tabs_waiting_edit_erases_nothing_that_another_tab_saved() {
    let asleep = Tab::holding(QUIZZES);
    let other = asleep.reopened();
    asleep.phone.fill();
    change(
        &asleep,
        &draft(&asleep),
        Edit::Title("Ours, renamed".into()),
    );
    asleep.phone.make_room();
    change(
        &other,
        &draft(&other),
        Edit::Add(Draft::of(&quiz_of(20)).items),
    );
    asleep.retry();
    assert_eq!(titles(&other), ["Ours 22", "Ours, renamed 2"]);
    assert_eq!(asleep.troubles(), [Trouble::Copied]);
}

#[test]
fn a_pasted_list_is_kept_before_it_is_added() {
    let tab = Tab::fresh();
    change(
        &tab,
        &Draft::blank(7, Currency::Pound),
        Edit::Pasted("Tea £2".into()),
    );
    assert_eq!(draft(&tab.reopened()).pasted, "Tea £2");
}

#[test]
fn a_price_in_pounds_is_read_once_the_quiz_is_in_pounds() {
    let marks = crate::text::Locale::of(Language::English).marks();
    let mut draft = Draft::blank(7, Currency::Dollar);
    draft.items = Vec::from(["£1.50", "2"].map(|text| DraftItem {
        price: typed_price(text, marks, Currency::Dollar),
        ..DraftItem::blank()
    }));
    assert_eq!(draft.items[0].price, TypedPrice::Unread("£1.50".into()));
    Edit::Currency(Currency::Pound, marks).apply_to(&mut draft);
    assert_eq!(
        [&draft.items[0].price, &draft.items[1].price],
        [&TypedPrice::Read(150), &TypedPrice::Read(200)]
    );
}

#[test]
fn a_game_outlives_its_quiz_and_stays_out_of_the_statistics() {
    let (quiz, tab) = (solo_quiz(&Tab::holding(QUIZZES)), Tab::fresh());
    tab.write(|writer| add(writer, &Draft::of(&quiz), 3));
    assert!(is_kept(&tab, &quiz));
    let (place, mut solo) = (QuizAlone(quiz.clone()), Solo::new(quiz.clone(), 5));
    for action in [Action::Guess(650), Action::Next] {
        solo = tab.play(&place, &solo, action, 0).unwrap();
    }
    assert!(delete(&tab, &quizzes::key(3).name));

    let tab = tab.reopened();
    assert_eq!(solo_quiz(&tab), quiz);
    for action in [Action::Guess(125), Action::Next, Action::Guess(129_900)] {
        solo = tab.play(&place, &solo, action, 0).unwrap();
    }
    assert_eq!(solo.rounds.score(), 300);
    assert_eq!(Vec::from_iter(tab.stored().keys()), ["guessPrice.solo"]);
}

#[test]
fn a_draft_says_what_it_lacks_until_it_can_be_played() {
    let mut draft = Draft::blank(1, Currency::Dollar);
    let price = |text| typed_price(text, Language::English.marks(), Currency::Dollar);
    let two = vec![Draft::of(&quiz_of(3)).items.remove(0); 2];
    for (edit, expected) in [
        (Edit::AddBlank, Some(Lack::Title)),
        (Edit::Title("Ours".into()), Some(Lack::Items(3))),
        (Edit::Price(0, price("1.299")), Some(Lack::Name(1))),
        (
            Edit::Name(0, "TV".into(), "📺".into()),
            Some(Lack::Price(1)),
        ),
        (Edit::Price(0, price("1299")), Some(Lack::Items(2))),
        (Edit::Add(two), None),
        (Edit::AddBlank, None),
        (Edit::Remove(9), None),
        (Edit::Remove(1), Some(Lack::Items(1))),
    ] {
        edit.apply_to(&mut draft);
        assert_eq!(
            (lack(&draft), draft.quiz().is_some()),
            (expected, expected.is_none())
        );
    }
    assert_eq!(draft.items[0].picture, "📺");
    Edit::Picture(0, "🎁".into()).apply_to(&mut draft);
    Edit::Name(0, "Radio".into(), "📻".into()).apply_to(&mut draft);
    assert_eq!(draft.items[0].picture, "🎁");
}
