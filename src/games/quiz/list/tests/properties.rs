use super::*;
use crate::domain::Dice;
use crate::text::Locale;

#[test]
fn a_list_reads_back_however_it_is_written() {
    let names = [
        "Tea",
        "Çay bardağı",
        "חלב טרי",
        "Pañales talla 3",
        "7UP",
        "Mum's <b> mug",
    ];
    let layouts = [
        "N\tP",
        "P\tN",
        "N;P",
        "\"N\",\"P\"",
        "\"P\",\"N\"",
        "N – P",
        "#. N: P",
        "P - N",
    ];
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let locale = Locale::of(*dice.pick(&Language::ALL).unwrap());
        let currency = *dice.pick(&Currency::ALL).unwrap();
        let layout = dice.pick(&layouts).unwrap();
        let has_signs = dice.below(2) == 0;
        let mut text = dice.pick(&["", "Our quiz\n\n"]).unwrap().to_string();
        let mut expected = Vec::new();
        for number in 1..=3 + dice.below(8) {
            let name = *dice.pick(&names).unwrap();
            let digits = 2 + dice.below(6) as u32;
            let price = 1 + dice.below(10_usize.pow(digits)) as i64;
            let written = if has_signs {
                locale.money(currency.of(price))
            } else {
                locale.decimal(price, 2)
            };
            let line = layout
                .replace('#', &number.to_string())
                .replace('P', &written);
            text += &line.replace('N', name);
            text += dice.pick(&["\n", "\r\n", "\n\n"]).unwrap();
            expected.push((name, price));
        }
        let language = *dice.pick(&Language::ALL).unwrap();
        let list = unanswered(
            &text,
            Target {
                marks: language.marks(),
                currency,
                ..target()
            },
        );
        let found: Vec<_> = list
            .items()
            .map(|item| (item.name.as_str(), item.price))
            .collect();
        assert_eq!((found, list.faults()), (expected, 0), "seed {seed}: {text}");
    }
}

#[test]
fn any_text_gives_whole_items_on_rising_lines() {
    let pieces = [
        "Tea", "ש", "1", "25", "000", ",", ".", ";", "\t", "\n", "\"", " ", "–", "-", "£", "(",
        ")", "Price", "\u{a0}", "🍼", "٣", "/", "k", " bin", "?", "İ", "ל", "⚠", "`", "\r",
        "\u{200d}",
    ];
    for seed in 0..1500 {
        let mut dice = Dice::new(seed);
        let text: String = (0..dice.below(30))
            .map(|_| *dice.pick(&pieces).unwrap())
            .collect();
        let list = unanswered(&text, target());
        assert!(
            list.items()
                .all(|item| item.price > 0 && !item.name.is_empty()),
            "{text:?}"
        );
        assert!(
            list.lines
                .is_sorted_by(|one, next| one.number < next.number),
            "{text:?}"
        );
    }
}

#[test]
fn no_refused_line_is_taken_or_lost_once_the_others_are_added() {
    let names = [
        "Tea",
        "PlayStation 5",
        "\"Socks",
        "Total",
        "2 Jam",
        "Item",
        "Cot:",
        "",
    ];
    let gaps = [" ", " - ", ",", ", ", ";", "\t", "\tDairy\t", "\t7\t"];
    let prices = [
        "$2", "£3", "4", "1,299", "1.299", "6,50", "2.50", "soon", "Price", "$2 bin", "",
    ];
    let mut marked = 0;
    for seed in 0..1500 {
        let mut dice = Dice::new(seed);
        let usual_gap = dice.pick(&gaps).unwrap();
        let mut text = String::new();
        for _ in 0..2 + dice.below(5) {
            let gap = [usual_gap, usual_gap, dice.pick(&gaps).unwrap()][dice.below(3)];
            let (name, price) = (dice.pick(&names).unwrap(), dice.pick(&prices).unwrap());
            text += &format!("{name}{gap}{price}\n");
        }
        let list = unanswered(&text, target());
        let (left, answers) = list.left_over(target());
        marked += usize::from(left.contains(MARK));
        let refused = list.lines.iter().filter(|line| line.is_fault());
        for line in refused {
            assert!(left.contains(&line.text), "{text:?} left {left:?}");
        }
        for answers in [answers, Answers::default()] {
            let again = read(&left, after_adding(&list, target()), answers).unwrap();
            assert_eq!(again.items().count(), 0, "{text:?} left {left:?}");
        }
    }
    assert!(marked > 0, "no list needed a mark");
}
