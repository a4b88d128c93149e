use super::*;

#[test]
fn the_lines_to_mend_stay_and_are_still_refused_after_a_reload() {
    for (text, expected, reading) in [
        ("Item,Price\nJam,2", "", ""),
        (
            "Gifts\r\nItem,Price\r\n\"A\nB\",1\r\nTea,soon\r\nJam,2\r\nTotal,3",
            "Item,Price\nTea,soon",
            "heading; NotAPrice",
        ),
        (
            "Tea $2\nCot\nXbox 360",
            "Cot\nXbox 360",
            "NoPrice; NumberMayBeInName",
        ),
        ("Tea $2\nJam £3", "Jam £3", "Price(OtherCurrency)"),
        ("Pan 2,50\nGasolina - 1,659", "⚠Gasolina - 1,659", "Marked"),
    ] {
        let list = unanswered(text, target());
        let (left, _) = list.left_over(target());
        assert_eq!(left, expected);
        let again = unanswered(&left, after_adding(&list, target()));
        assert_eq!(describe(&again), reading);
    }
}

#[test]
fn a_line_that_only_lacked_room_is_taken_once_there_is_some() {
    let nearly_full = Target {
        room: 1,
        ..target()
    };
    let (left, _) = unanswered("Tea $2\nJam $3", nearly_full).left_over(nearly_full);
    check(&[(&left, "Jam//300")]);
}

#[test]
fn the_chosen_columns_stay_and_the_question_is_asked_afresh() {
    let columns = Some(Columns {
        name: Some(1),
        size: None,
        price: Some(3),
    });
    let text = "Dairy\tMilk\t$1\t2\nFruit\tFigs\t$3\t";
    let list = read(text, target(), Answers { columns, ..YES }).unwrap();
    let (left, answers) = list.left_over(target());
    assert_eq!(
        (answers.columns, answers.bare_numbers_are_prices),
        (columns, None)
    );
    check_with(answers, &[(&left, "NoPrice")]);
    check(&[(&left, "Marked")]);
}
