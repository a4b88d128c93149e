use super::*;

#[test]
fn typed_lines_are_read() {
    check(&[
        ("Nappies, 44 pack – £6.50", "Nappies/44 pack/650"),
        ("Milk (2 pints): 85p", "Milk/2 pints/85"),
        ("$6.50 Diapers", "Diapers//650"),
        ("Milk ($1.25)", "Milk//125"),
        ("Milk $1.25 a quart", "Milk/a quart/125"),
        ("Milk.......1.25\nTea-2.50", "Milk//125; Tea//250"),
        (
            "1. Milk 1.25\n2) Bread $2\n• Tea = 3",
            "Milk//125; Bread//200; Tea//300",
        ),
        (
            "1 Milk 1.25\n2 - Jam - 2\n3 Tea 3.10",
            "Milk//125; Jam//200; Tea//310",
        ),
        ("6 eggs 2.50\nWD-40 4.10", "6 eggs//250; WD-40//410"),
        ("Leche 1,25\nTele: 1.299", "Leche//125; Tele//129900"),
        ("Buzdolabı: 24.999,90 TL", "Buzdolabı//2499990"),
        ("Tele - 1 299,00 €", "Tele//129900"),
        ("חלב 3% 7.28 ש\"ח", "חלב 3%//728"),
        (
            "PlayStation 5 - 499\nSize 4 £ 6.50",
            "PlayStation 5//49900; Size 4//650",
        ),
        ("TV $1,299\nEggs, 12, $2.50", "TV//129900; Eggs/12/250"),
        (
            "Baby shower\n\nMilk 1.25\nDrinks:\nTotal: 1.25",
            "heading; Milk//125; heading; heading",
        ),
        ("<b>Mug</b> - 4", "<b>Mug</b>//400"),
    ]);
}

#[test]
fn a_bare_number_is_a_price_only_if_the_player_says_so() {
    let no = Answers {
        bare_numbers_are_prices: Some(false),
        ..YES
    };
    for (line, as_price) in [
        ("Bread 2", "Bread//200"),
        ("2 Bread", "Bread//200"),
        ("1.25 Milk", "Milk//125"),
        ("Eggs, 12", "Eggs//1200"),
        ("Eggs (12)", "Eggs//1200"),
        ("USB 3.0", "USB//300"),
        ("Shower 2026", "Shower//202600"),
        ("Monitor 1080p", "Monitor//1080"),
        ("iPhone 5c", "iPhone//5"),
        ("Yacht 2 million", "Yacht//200000000"),
        ("Simit ?20", "Simit//2000"),
    ] {
        check(&[(line, "NumberMayBeInName")]);
        check_with(no, &[(line, "NoPrice")]);
        check_with(YES, &[(line, as_price)]);
    }
}

#[test]
fn the_question_quotes_the_first_line_that_needs_it() {
    let question = |text, answers| read(text, target(), answers).unwrap().question;
    let xbox = Some(("Xbox 360".to_owned(), "360".to_owned()));
    assert_eq!(question("Tea $2\nXbox 360\nPS 5", Answers::default()), xbox);
    assert_eq!(question("Tea $2\nXbox 360\nPS 5", YES), xbox);
    assert_eq!(question("Tea $2\nJam 3.10\nTotal 5", YES), None);
}

#[test]
fn a_word_of_magnitude_multiplies_the_price() {
    check(&[
        (
            "Flat $1.5M\nCar £35 grand",
            "Flat//150000000; Price(OtherCurrency)",
        ),
        ("Flat 250 thousand dollars", "Flat//25000000"),
        ("Flat $2 Million.", "Flat//200000000"),
        ("Flat - 2 million", "Flat//200000000"),
        ("$2 million – Yacht", "Yacht//200000000"),
        ("Yacht $2 million each", "Yacht/each/200000000"),
        ("Ev 1,5 MİLYON TL", "Ev//150000000"),
        ("Piso 2 millones de euros", "Piso//200000000"),
        (
            "Coche 35 mil €\nMoto 9k€\nCasa 1,2 M€",
            "Coche//3500000; Moto//900000; Casa//120000000",
        ),
        ("רכב 120 אלף ש\"ח", "רכב//12000000"),
        ("Island $2bn", "TooLarge"),
        (
            "Hose 15m £12\nTV 4K £300\nPedal bin £9",
            "Hose 15m//1200; TV 4K//30000; Pedal bin//900",
        ),
        ("Hose 15m\nTV - 4K", "NoPrice; NoPrice"),
    ]);
}

#[test]
fn words_that_may_change_a_price_are_refused() {
    for line in [
        "Flat $2 lakh",
        "Yacht $2 mil",
        "Cable $2 m",
        "Yacht $2 (million)",
        "Socks $5 off",
        "£3 bin bags",
        "Ev ₺1 milyon 250 bin",
        "דירה ₪2 מיליון וחצי",
        "Piso €2 mil millones",
    ] {
        check_with(YES, &[(line, "WordsMayChangePrice")]);
    }
    for line in [
        "Ev 1 milyon 250 bin TL",
        "Piso 2 millones y 500 mil €",
        "דירה 2 מיליון ו-500 אלף ₪",
        "Wine £5 - 6",
        "Wine £5/£6",
    ] {
        check_with(YES, &[(line, "SeveralPrices")]);
    }
    check_with(YES, &[("Yogurt 2/$5", "NoPrice")]);
}

#[test]
fn what_a_price_is_for_is_its_size() {
    check(&[
        ("Ham $2/100g\nFigs 3.50 / kg", "Ham/100g/200; Figs/kg/350"),
        ("Ham $9 per lb\nFigs $3 lb", "Ham/lb/900; Figs/lb/300"),
        ("Limes 0.30 each", "Limes/each/30"),
        ("$1.49/lb Apples", "Apples/lb/149"),
        (
            "Domates 30 TL/kg\nSimit ₺20 tanesi",
            "Domates/kg/3000; Simit/tanesi/2000",
        ),
        (
            "Uvas 2,50 € el kilo\nPeras 2 €/kg",
            "Uvas/el kilo/250; Peras/kg/200",
        ),
        ("עגבניות 7 ₪ לק\"ג", "עגבניות/לק\"ג/700"),
        (
            "Milk $1.25 (2 pints)\nTea $2 80 bags",
            "Milk/2 pints/125; Tea/80 bags/200",
        ),
        ("Wine 0.75 l\nיין 0.75 ליטר", "NoPrice; NoPrice"),
    ]);
}

#[test]
fn what_cannot_be_seen_changes_nothing() {
    for mark in
        "\u{ad}\u{61c}\u{200b}\u{200d}\u{200f}\u{202e}\u{2060}\u{2067}\u{feff}\u{1a}".chars()
    {
        let text = "*1.* Te*a *- *2*\n*\n*• Jam 3.10*".replace('*', &mark.to_string());
        check(&[(&text, "Tea//200; Jam//310")]);
    }
    for space in ["\u{a0}", "\u{2009}", "\u{202f}", "\u{3000}"] {
        let text = "- Nappies, 44 pack - 6".replace(' ', space);
        check(&[(&text, "Nappies/44 pack/600")]);
    }
    for line_break in ["\r", "\u{b}", "\u{85}", "\u{2028}", "\u{2029}"] {
        check(&[(&format!("Tea $2{line_break}Jam $3"), "Tea//200; Jam//300")]);
    }
    check(&[
        ("Tele 1\u{a0}299,00\u{a0}€", "Tele//129900"),
        ("PS\u{a0}5\u{a0}499.00", "SeveralPrices"),
        ("Toy 👩\u{200d}🚀 $5", "Toy 👩\u{200d}🚀//500"),
        ("```Tea $2\nJam $3```", "Tea//200; Jam//300"),
    ]);
}

#[test]
fn a_line_with_no_price_is_a_title_only_above_a_blank_line() {
    check(&[
        ("Gifts\n\nTea $2", "heading; Tea//200"),
        ("Cot\nTea $2", "NoPrice; Tea//200"),
    ]);
}
