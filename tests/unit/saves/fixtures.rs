//! What each release stored. A fixture is never edited.

use super::play::*;
use crate::games::daily::rules::Start;
use crate::games::daily::scorecard;
use crate::games::party::room::guest::GuestIn;
use crate::games::party::room::host::{CurrentRoom, Phase as RoomPhase};
use crate::games::party::rules::party::{Mode, Phase as PartyPhase};
use crate::games::party::save::{CurrentParty, PARTY};
use crate::games::party::setup;
use crate::games::party::slideshow::{CurrentSlideshow, Slide};
use crate::games::spree::link::ScoreToBeat;
use crate::games::spree::save::place_of;
use crate::games::then::save::{FREE_PLAY, LinkedQuestion};
use crate::links::{Date, Dated};
use crate::player::boards::Score;
use crate::player::settings;
use crate::store::PhotoId;

pub const RELEASE_2: &str = include_str!("../../fixtures/saves/storage-v1-release-2.tsv");
pub const VERSION_2: &str = include_str!("../../fixtures/saves/storage-v2.tsv");
pub const DUELS: &str = include_str!("../../fixtures/saves/duels-v1.tsv");
pub const GROWTH: &str = include_str!("../../fixtures/saves/storage-v1-growth.tsv");
pub const HIGHER: &str = include_str!("../../fixtures/saves/storage-v1-higher.tsv");
pub const QUIZZES: &str = include_str!("../../fixtures/saves/storage-v1-quizzes.tsv");
pub const SHOW: &str = include_str!("../../fixtures/saves/storage-v1-show.tsv");
pub const BONUS: &str = include_str!("../../fixtures/saves/storage-v2-daily.tsv");
pub const HOSTING: &str = include_str!("../../fixtures/saves/storage-v3.tsv");
pub const EVERY_FIXTURE: [&str; 10] = [
    STORAGE_V1, RELEASE_2, VERSION_2, BONUS, DUELS, GROWTH, HIGHER, QUIZZES, SHOW, HOSTING,
];

fn score(name: &str, score: i64, accuracy_tenths: i64, date: &str) -> Score {
    Score {
        name: name.to_owned(),
        score,
        accuracy_tenths,
        day: Day::parse(date).unwrap(),
    }
}

fn asked(product: &str, month: &str, price: i64) -> Question {
    Question {
        period: period(month),
        ..question(product, price)
    }
}

fn linked_run(tab: &Tab, body: &str) -> Run {
    place_of(&ScoreToBeat::read(&sealed(body)).unwrap())
        .load(tab)
        .unwrap()
}

fn linked_score(tab: &Tab, question: Question) -> i64 {
    let link = LinkedQuestion {
        market: Us,
        question,
        counts: true,
        has_score: false,
    };
    link.load(tab).unwrap().0.score()
}

fn check_release_1(tab: &Tab) {
    let stored = [
        "name", "players", "shelf", "basket", "history", "lastGame", "relaxed",
    ]
    .map(|it| tab.setting(Setting(it)));
    assert_eq!(
        stored,
        ["Gül Su", "Ada\nBo", "il", "us", "tr", "#/daily/uk", "off"]
    );
    let settings = Settings::read(tab);
    let switches = [
        Setting::OWN_KEYBOARD,
        Setting::COLOUR_BLIND,
        Setting::MUTED,
        setup::LONG,
        Setting::WITHOUT_GOING_OVER,
    ];
    assert_eq!(switches.map(|it| settings.is_on(it)), [true; 5]);
    let markets = [
        Setting::DAILY_MARKET,
        Setting::SPREE_MARKET,
        Setting::BACK_THEN_MARKET,
    ];
    assert_eq!(
        markets.map(|it| settings.market(it)),
        [Il, Us, Tr].map(Some)
    );

    check_ten_round_games(tab);
    check_daily(tab);
    check_back_then(tab);
    let party = CurrentParty.load(tab).unwrap().party;
    assert_eq!(
        (party.deck.market(), party.name(0), party.name(1)),
        (Some(Us), "Ada", "Bo")
    );
    assert_eq!(
        (party.scoresheet().winners(), party.round_number()),
        (vec![1], 1)
    );
    assert_eq!(party.phase(), PartyPhase::Turn { player: 0 });
    assert_eq!(tab.troubles(), []);
}

fn check_ten_round_games(tab: &Tab) {
    let listed = score("Gül Su", 152, 500, "2026-12-24");
    let classic = [
        score("Ada", 450, 813, "2026-12-25"),
        score("נועה \"N\"", 120, 605, "2026-09-01"),
    ];
    assert_eq!(boards::board(tab, None), classic);
    assert_eq!(boards::board(tab, Some(Uk)), std::slice::from_ref(&listed));

    let facts = |run: Run| {
        (
            run.id,
            run.rounds.index(),
            run.rounds.score(),
            run.status,
            run.shelf,
        )
    };
    let shelf = |market, category, rival| {
        Some(Shelf {
            market,
            season: 1,
            category: Category::from_code(category),
            rival,
        })
    };
    assert_eq!(
        facts(CLASSIC_GAME.load(tab).unwrap()),
        (7, 1, 120, BoardStatus::NotEntered, None)
    );
    assert_eq!(
        facts(OWN_SPREE.load(tab).unwrap()),
        (
            8,
            2,
            152,
            BoardStatus::Entered(listed),
            shelf(Uk, "dairy", None)
        )
    );
    assert_eq!(
        facts(linked_run(tab, "il/1/bread/640")),
        (9, 1, 0, BoardStatus::MissedTheTen, shelf(Il, "", Some(640)))
    );
    assert_eq!(
        Vec::from_iter(answers::seen(tab, Uk).into_iter().map(|it| it.product)),
        ["tea", "milk"]
    );
    let history = tab.history(LATER);
    assert_eq!(
        [CLASSIC, SPREE, PARTY].map(|game| history.played(game)),
        [vec![450, 120], vec![152], vec![5]]
    );
}

fn check_daily(tab: &Tab) {
    let game = |date| {
        DailyOn {
            market: Uk,
            day: Day::parse(date).unwrap(),
        }
        .load(tab)
        .unwrap()
    };
    let relaxed = game("2026-12-30");
    assert_eq!(
        (relaxed.status(), &relaxed.guesses),
        (Status::Won, &vec![500, 1100])
    );
    assert_eq!(
        relaxed.start,
        Start {
            relaxed: true,
            on_time: true,
            zone: -8
        }
    );
    assert_eq!(
        [game("2026-09-01").status(), game("2027-01-01").status()],
        [Status::Lost, Status::Playing]
    );
    let statistics = tab.daily_statistics(LATER - 1);
    assert_eq!(
        (
            statistics.played,
            statistics.late_played,
            statistics.run.current
        ),
        (2, 1, 2)
    );
}

fn check_back_then(tab: &Tab) {
    let hinted = |question| Phase::Asking {
        question,
        hinted: true,
    };
    let receipt = tab.receipt(Tr, LATER - 2).1.rounds;
    assert_eq!((receipt.score(), receipt.total()), (80 + 52, 5));
    assert_eq!(*receipt.phase(), hinted(asked("tea", "2010-01", 1000)));
    assert_eq!(
        *FreePlay(Tr).load(tab).unwrap().0.phase(),
        hinted(asked("dollar", "2012-01", 183))
    );
    assert_eq!(linked_score(tab, asked("gas", "1980-01", 110)), 73);
    let history = tab.history(LATER);
    let free = history
        .of(FREE_PLAY, Some(Tr))
        .into_iter()
        .flat_map(|it| &it.guesses);
    assert_eq!(
        Vec::from_iter(free.map(|it| (it.guess, it.hinted))),
        [(20_000, true), (9000, false)]
    );
    // Two days with an answer, and then one with a Daily alone.
    assert_eq!(tab.streak(LATER - 1), 3);
}

#[test]
fn release_1_opens_whole_and_only_its_old_keys_are_moved() {
    let tab = Tab::holding(STORAGE_V1);
    check_release_1(&tab);
    let settings = Settings::read(&tab);
    assert_eq!(
        (settings.theme(), settings.language()),
        (Theme::Dark, Some(Language::Turkish))
    );
    let stored = tab.stored();
    for (key, text) in STORAGE_V1.lines().filter_map(|line| line.split_once('\t')) {
        let is_moved = [
            "guessPrice.party",
            "guessPrice.challenge",
            "guessPrice.linked.us",
        ]
        .contains(&key);
        assert_eq!(
            stored.get(key).map(String::as_str),
            (!is_moved).then_some(text),
            "{key}"
        );
    }
}

#[test]
fn release_1s_backup_opens_whole_and_is_stored_in_the_same_form() {
    let tab = Tab::fresh();
    tab.import(BACKUP_V1);
    check_release_1(&tab);
    // One JSON writer gives `50.0` where another gives `50`.
    let plain = |text: &str| json(&json(text).to_string().replace(".0,", ","));
    for (key, text) in Tab::holding(STORAGE_V1).stored() {
        if key != settings::key().name {
            assert_eq!(plain(&tab.stored()[&key]), plain(&text), "{key}");
        }
    }
}

#[test]
fn release_2_opens_whole() {
    let tab = Tab::holding(RELEASE_2);
    let run = linked_run(&tab, "uk/1/bread.cake/150");
    assert_eq!((run.id, run.rounds.score()), (11, 100));
    assert_eq!(linked_score(&tab, asked("gas", "1990-01", 104)), 80);
    assert_eq!(CurrentParty.load(&tab).unwrap().party.deck, DeckId::Classic);
    assert_eq!(
        [Setting::CURRENCY, Setting::HOME_MARKET].map(|it| tab.setting(it)),
        ["TRY", "il"]
    );
    // It was finished and left without Save.
    assert_eq!(boards::board(&tab, Some(Il))[0].score, 52);

    let tab = Tab::holding(SHOW);
    let saved = CurrentParty.load(&tab).unwrap();
    assert_eq!(
        (
            saved.part,
            saved.party.phase(),
            saved.party.scoresheet().winners()
        ),
        (PartyDeck::Family, PartyPhase::Reveal, vec![1])
    );
    let settings = Settings::read(&tab);
    assert_eq!(
        (&setup::players(&settings), setup::mode(&settings)),
        (&saved.party.rules().players, Mode::Open)
    );
    assert!(SHOW.contains(&saved.write().to_string()));
}

#[test]
fn version_2_opens_whole() {
    let tab = Tab::holding(VERSION_2);
    assert_eq!(quizzes::all(&tab)[0].pasted, "Jam 3\nTea");
    assert!(!CurrentParty.load(&tab).unwrap().party.round().is_showcase());
    assert_eq!(challenges::waiting(&tab, Stage::Finished)[0].friend, "Ada");
    assert_eq!(tab.history(LATER).best(SPREE, Some(Uk)), Some(640));
}

#[test]
fn version_3_opens_whole_and_is_what_this_release_writes() {
    let tab = Tab::holding(HOSTING);
    assert_eq!(quizzes::all(&tab)[0].items[0].photo, Some(PhotoId(0xa1)));
    let scores = CurrentParty.load(&tab).unwrap().party.scoresheet();
    assert_eq!(scores.rounds[0].guesses, [None, Some(9000)]);
    let room = CurrentRoom.load(&tab).unwrap();
    assert_eq!(
        (room.guests()[1].name.as_str(), room.phase()),
        ("Bo", RoomPhase::Price(0))
    );
    let guest = GuestIn(room.lineup).load(&tab).unwrap().guest;
    assert_eq!((guest.name.as_str(), guest.play), ("Cem", vec![700]));
    assert_eq!(
        CurrentSlideshow.load(&tab).unwrap().slide(),
        Slide::PensDown
    );

    let other = Tab::fresh();
    other.import(&tab.export());
    assert_eq!(
        Vec::from_iter(
            other
                .stored()
                .iter()
                .map(|(key, text)| format!("{key}\t{text}"))
        ),
        Vec::from_iter(HOSTING.lines())
    );
}

#[test]
fn dailys_stars_and_a_friends_result_open() {
    let tab = Tab::holding(BONUS);
    assert_eq!(tab.daily_statistics(LATER).stars, 3);
    let dated = Dated {
        puzzle: Puzzle::Daily,
        market: Uk,
        day: Day::parse("2026-12-25").unwrap(),
        address: Date::TODAY,
    };
    let friend = scorecard::friends(&tab, dated).unwrap();
    assert_eq!(
        (friend.won_in(), friend.bonus),
        (Some(3), vec![true, false, true])
    );
}

#[test]
fn every_fixture_but_for_its_theme_travels_whole_in_a_backup() {
    for fixture in &EVERY_FIXTURE[1..] {
        Tab::holding(fixture).assert_travels_whole();
    }
}
