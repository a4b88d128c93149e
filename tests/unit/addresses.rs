//! Routes, and the links that friends send.

use super::support::*;
use crate::games::spree::link::ScoreToBeat;
use crate::games::then::link::Ask;

// These links are in people's chats. Never edit them: every later release must open them.
const ASK: &str = "#/ask/tr/petrol/2012-01/2/73/ua";
const ASK_UNSCORED: &str = "#/ask/us/bread/1980/2/x/lp";
const CHALLENGE: &str = "#/spree/challenge/uk/1/w-shirt.yorkshires.belt.baby-doll.rug.speaker.m-coat.oat-milk.lamb.sparky/640/yd";

fn ask(market: Market, product: &str, date: &str, score: Option<i64>) -> Route {
    Ask {
        market,
        product: product.to_owned(),
        period: period(date),
        edition: 2,
        score,
    }
    .route()
}

fn challenge(products: &str) -> Route {
    Route::SpreeChallenge(sealed(&format!("uk/1/{products}/640")))
}

fn fault(address: &str) -> Option<LinkFault> {
    match Route::parse(address) {
        Route::Ask(link) => Ask::read(&link).err(),
        Route::SpreeChallenge(link) => ScoreToBeat::read(&link).err(),
        other => panic!("{address} is {other:?}"),
    }
}

#[track_caller]
fn check(address: &str, route: Route) {
    assert_eq!(
        (Route::parse(address), address.to_owned()),
        (route.clone(), route.to_string())
    );
}

#[test]
fn every_public_route_is_read_and_written() {
    check("#/", Route::Classic);
    check("#/daily", Route::Daily(None, Date::TODAY));
    for (code, market) in [("us", Us), ("uk", Uk), ("il", Il)] {
        check(
            &format!("#/daily/{code}"),
            Route::Daily(Some(market), Date::TODAY),
        );
        check(
            &format!("#/daily/{code}/2026-09-01"),
            Route::Daily(Some(market), Date::on(day(0))),
        );
        check(&format!("#/daily/{code}/calendar"), Route::Calendar(market));
    }
    check(
        "#/daily/uk/2026-09-02?s=3&r=hwz",
        Route::Daily(
            Some(Uk),
            Date {
                day: Some(day(1)),
                season: Some(3),
                result: "hwz".parse().ok(),
            },
        ),
    );
    check("#/then", Route::ThenMenu);
    for (code, market) in [("tr", Tr), ("us", Us), ("uk", Uk)] {
        check(&format!("#/then/{code}"), Route::FreePlay(market));
        check(
            &format!("#/then/{code}/today"),
            Route::Receipt(market, Date::TODAY),
        );
        check(
            &format!("#/then/{code}/2026-09-01"),
            Route::Receipt(market, Date::on(day(0))),
        );
    }
    check("#/archive", Route::Archive(Browse::default()));
    check(
        "#/archive/tr",
        Route::Archive(Browse {
            market: Some(Tr),
            ..Browse::default()
        }),
    );
    let (query, category) = ("süt &".to_owned(), Category::from_code("dairy"));
    check(
        "#/archive/tr?q=s%C3%BCt%20%26&c=dairy&more=2",
        Route::Archive(Browse {
            market: Some(Tr),
            query,
            category,
            more: 2,
        }),
    );
    check(
        "#/archive/tr/big-mac",
        Route::Product(Tr, "big-mac".to_owned()),
    );
    check("#/spree", Route::Spree);
    check("#/party", Route::Party);
    check("#/play", Route::Play);
    check("#/friends", Route::Friends);
    check("#/me", Route::Me);
    assert_eq!(
        ["#/menu", "#/routine"].map(Route::parse),
        [Route::Me, Route::Settings]
    );
    check("#/leaderboard", Route::Leaderboard);
    check("#/about", Route::About);
    check("#/settings", Route::Settings);
}

#[test]
fn untidy_addresses_are_forgiven_and_unknown_ones_are_not_found() {
    for (address, same_as) in [
        ("", "#/"),
        ("#", "#/"),
        ("#//", "#/"),
        ("#about", "#/about"),
        ("#/daily/uk/", "#/daily/uk"),
        ("#/daily/uk/today", "#/daily/uk"),
        (
            "#/daily/uk/2026-09-01?fbclid=x&s=1",
            "#/daily/uk/2026-09-01?s=1",
        ),
        (
            "#/archive?q=a+b%&c=nothing&more=99999",
            "#/archive?q=a%20b%25&more=1000",
        ),
        (&format!("{ASK}/?utm_source=chat"), ASK),
        ("#/then/es", "#/not-found"),
        ("#/daily/uk/2026-02-30", "#/not-found"),
        ("#/archive/xx", "#/not-found"),
        ("#/about/more", "#/not-found"),
    ] {
        assert_eq!(Route::parse(address).to_string(), same_as, "{address}");
    }
}

#[test]
fn released_links_still_open_their_questions() {
    check(ASK, ask(Tr, "petrol", "2012-01", Some(73)));
    check(ASK_UNSCORED, ask(Us, "bread", "1980", None));
    check(
        CHALLENGE,
        challenge("w-shirt.yorkshires.belt.baby-doll.rug.speaker.m-coat.oat-milk.lamb.sparky"),
    );

    let asked = Ask::read(Route::parse(ASK).link().unwrap()).unwrap();
    assert!(
        catalogue(Tr)
            .product(&asked.product)
            .unwrap()
            .price_near(asked.period)
            .is_some()
    );
    let link = ScoreToBeat::read(Route::parse(CHALLENGE).link().unwrap()).unwrap();
    assert_eq!(
        (
            link.terms
                .questions(&Deck::Shelf(catalogue(Uk)))
                .unwrap()
                .len(),
            link.score
        ),
        (10, 640)
    );
}

#[test]
fn a_link_that_is_cut_or_mistyped_is_damaged() {
    for (link, start) in [
        (ASK, "#/ask/".len()),
        (CHALLENGE, "#/spree/challenge/".len()),
    ] {
        for place in start..link.len() {
            assert_eq!(
                fault(&link[..place]),
                Some(LinkFault::Damaged),
                "{}",
                &link[..place]
            );
            for wrong in ["a", "7", "-", "ğ"] {
                let mistyped = [&link[..place], wrong, &link[place + 1..]].concat();
                assert!(
                    mistyped == link || fault(&mistyped) == Some(LinkFault::Damaged),
                    "{mistyped}"
                );
            }
        }
    }
}

#[test]
fn a_whole_link_that_this_release_cannot_play_is_newer() {
    for link in [
        "#/ask/de/petrol/2012-01/2/73/eu",
        "#/ask/tr/petrol/2012-01/2/73/hard/gl",
    ] {
        assert_eq!(fault(link), Some(LinkFault::Newer), "{link}");
    }
    assert_eq!(
        fault(&challenge("a.b.c.d.e.f.g.h.i.j.k").to_string()),
        Some(LinkFault::Newer)
    );
}

#[test]
fn a_link_is_found_in_a_whole_message() {
    let site = "https://example.org/game/?from=chat";
    let daily = "#/daily/uk/2026-12-25?s=1";
    for (message, expected) in [
        (format!("{site}{ASK}"), Some(ASK)),
        (format!("  {ASK}\r\n"), Some(ASK)),
        (
            format!("Guess the Price #116 4/6\n🟥🟨🟨🟩\n{site}{daily}\nYour turn"),
            Some(daily),
        ),
        (
            format!("[25/12, 09:14] Ada: beat this ({site}{CHALLENGE})."),
            Some(CHALLENGE),
        ),
        (format!("Try {site}{ASK}..."), Some(ASK)),
        (format!("\u{200f}נסו {site}{ASK}\u{200f}😀wow"), Some(ASK)),
        (format!("{site}{ASK}'ye baksana"), Some(ASK)),
        (format!("{site}{ASK},then tell me"), Some(ASK)),
        (format!("<a href=\"{site}{ASK}\">here</a>"), Some(ASK)),
        (
            format!("https://example.com/#/inbox or {site}{ASK}"),
            Some(ASK),
        ),
        (format!("{site}#/"), Some("#/")),
        (format!("{site}{}", &ASK[..20]), Some(&ASK[..20])),
        ("We are #1, see https://example.org/#top".to_owned(), None),
        (String::new(), None),
    ] {
        assert_eq!(
            Route::find_in(&message),
            expected.map(Route::parse),
            "{message}"
        );
    }
}

#[test]
fn arbitrary_text_is_a_route_whose_address_is_stable() {
    let mut dice = Dice::new(3);
    let pieces = "#|/|/daily|/then|/ask|/archive|/spree|/challenge|/uk|/tr|/2026-09-01|/aa|?|&|q=|s=1|more=|%|%C3|ş";
    for _ in 0..10_000 {
        let text = arbitrary(&mut dice, pieces);
        for route in [Some(Route::parse(&text)), Route::find_in(&text)]
            .into_iter()
            .flatten()
        {
            let address = route.to_string();
            assert_eq!(Route::parse(&address).to_string(), address, "{text:?}");
        }
        let search = Route::Archive(Browse {
            query: text,
            ..Browse::default()
        });
        assert_eq!(Route::parse(&search.to_string()), search);
    }
}

/// True if an id spells out its price, in either unit.
fn gives_away(question: &Question) -> bool {
    let numbers = question
        .product
        .split(|character: char| !character.is_ascii_digit());
    numbers
        .filter(|number| number.len() > 1)
        .filter_map(|number| number.parse::<i64>().ok())
        .any(|number| number == question.price || number * 100 == question.price)
}

#[test]
fn every_ask_link_survives_a_chat_and_holds_no_answer() {
    for market in Market::HISTORIES {
        for question in askable(catalogue(market)) {
            let route = ask(
                market,
                &question.product,
                &question.period.to_string(),
                None,
            );
            let link = route.to_string();
            let known = format!(
                "#/ask/{}/{}/{}/2/x/",
                market.code(),
                question.product,
                question.period
            );
            let seal = link.strip_prefix(&known).unwrap();
            assert!(
                seal.len() == 2 && seal.bytes().all(|byte| byte.is_ascii_lowercase()),
                "{link}"
            );
            assert!(!gives_away(&question), "{link}");
            assert_eq!(Route::find_in(&format!("Try {link}!")), Some(route));
        }
    }
}

#[test]
fn every_duel_survives_a_chat_in_short_runs_and_holds_no_answer() {
    for market in Market::SHELVES {
        let season = catalogue(market).season(Puzzle::Daily, 1).unwrap();
        for ten in Vec::from_iter(season.questions().cloned()).chunks(10) {
            let rounds =
                Rounds::new(Rule::Ratio, ten.to_vec()).after(&vec![MAX_AMOUNT; ten.len()], 10);
            let deck = Deck::Shelf(catalogue(market));
            let duel = Duel::of_game(&deck, 1, u32::MAX, &rounds).signed(&"ש".repeat(24));
            let link = duel.route().to_string();
            assert!(!ten.iter().any(gives_away), "{link}");
            assert!(link.split(['-', '+']).all(|run| run.len() <= 300), "{link}");
            let found = Route::find_in(&format!("Try {link}!")).unwrap();
            assert_eq!(Duel::read(found.link().unwrap()), Ok(duel));
        }
    }
}
