//! A room and a slideshow, from the host's link to the podium.

use super::play::*;
use super::quizzes::quiz_of;
use crate::catalogue::{Deck, Photos};
use crate::domain::{Dice, HouseRules, Minor};
use crate::games::party::lineup::Lineup;
use crate::games::party::room::guest::{self, GuestIn};
use crate::games::party::room::host::{self, CurrentRoom, MOST_GUESTS, Reception, Room};
use crate::games::party::room::result::{Guest, GuestResult};
use crate::games::party::save::PARTY;
use crate::games::party::slideshow::{CurrentSlideshow, Slide, Slideshow, Turn};
use crate::links::{LinkFault, Qr, Route};

fn lineup(items: i64) -> Lineup {
    Lineup::of_quiz(&quiz_of(items), HouseRules::default())
}

fn host_of(lineup: &Lineup) -> Tab {
    let tab = Tab::fresh();
    tab.write(|writer| writer.put(&CurrentRoom.key(), &Room::new(1, lineup.clone())));
    tab
}

/// What a link holds once it has been through an address.
fn sent(route: &Route) -> String {
    Route::parse(&route.to_string()).link().unwrap().to_owned()
}

/// A guest scans the invitation on a phone of their own, plays, and sends the result back.
fn played(lineup: &Lineup, id: u32, name: &str, guesses: &[Minor]) -> GuestResult {
    let (phone, place) = (
        Tab::fresh(),
        GuestIn(Lineup::read(&sent(&lineup.invitation())).unwrap()),
    );
    phone.write(|writer| place.join(writer, name, id, day(0)));
    for &guess in guesses {
        let seen = place.load(&phone.reopened()).unwrap();
        assert_eq!(seen.result(), None);
        phone
            .play(&place, &seen, guest::Action::Guess(guess), 0)
            .unwrap();
    }
    assert_eq!(guest::todays_games(&phone, day(0)), [lineup.invitation()]);
    assert_eq!(guest::todays_games(&phone, day(1)), []);
    GuestResult::read(&sent(
        &place.load(&phone).unwrap().result().unwrap().route(),
    ))
    .unwrap()
}

fn receive(host: &Tab, result: &GuestResult) -> Reception {
    host.write(|writer| CurrentRoom.receive(writer, std::slice::from_ref(result)))
        .unwrap()[0]
}

fn next(host: &Tab) -> Result<Room, Refused> {
    let seen = CurrentRoom.load(&host.reopened()).unwrap();
    host.play(&CurrentRoom, &seen, host::Action::Turn(Turn::Next), 0)
}

#[test]
fn each_guest_counts_once_and_the_ranking_survives_a_reload() {
    let (ours, theirs) = (lineup(3), lineup(4));
    let host = host_of(&ours);
    assert!(next(&host).is_err(), "there is nothing to reveal yet");
    for (result, reception) in [
        (played(&ours, 1, "Ada", &[1, 1, 1]), Reception::Added),
        (played(&ours, 2, "ada", &[100, 100, 100]), Reception::Added),
        // She has mended her answers since.
        (
            played(&ours, 1, "Ada", &[103, 102, 101]),
            Reception::Repeated,
        ),
        (
            played(&theirs, 3, "Bo", &[1, 1, 1, 1]),
            Reception::OtherQuiz,
        ),
    ] {
        assert_eq!(receive(&host, &result), reception);
    }
    assert!(!host.write(|writer| CurrentRoom.clear_if_idle(writer)));

    next(&host).unwrap();
    assert_eq!(
        receive(&host, &played(&ours, 4, "Cy", &[1, 1, 1])),
        Reception::RevealHasBegun
    );
    assert_eq!(
        receive(&host, &played(&ours, 2, "ada", &[103, 102, 101])),
        Reception::Repeated
    );
    while next(&host).is_ok() {}
    let room = CurrentRoom.load(&host.reopened()).unwrap();
    let rounds = ours
        .rounds(&Deck::Quiz(quiz_of(3), Photos::default()))
        .unwrap();
    let scores = room.scoresheet(&rounds, &|_| String::new());
    assert_eq!(
        (room.phase(), &scores.names[..]),
        (host::Phase::Podium, &["Ada", "ada 2"].map(String::from)[..])
    );
    assert_eq!(
        Vec::from_iter(scores.standings().iter().map(|it| it.points)),
        [9, 6]
    );
    assert_eq!(host.history(0).played(PARTY), [3]);
    assert!(host.write(|writer| CurrentRoom.clear_if_idle(writer)));
}

#[test]
fn a_room_holds_sixty_and_a_removed_guest_makes_way() {
    let lineup = lineup(3);
    let host = host_of(&lineup);
    let result = |id| GuestResult::new(&lineup, Guest::new(id, vec![5; 3]));
    let receptions = Vec::from_iter((0..=60).map(|id| receive(&host, &result(id))));
    assert_eq!(receptions[..MOST_GUESTS], [Reception::Added; 60]);
    assert_eq!(receptions[MOST_GUESTS], Reception::RoomIsFull);
    let seen = CurrentRoom.load(&host).unwrap();
    host.play(&CurrentRoom, &seen, host::Action::Remove(7), 0)
        .unwrap();
    assert_eq!(receive(&host, &result(60)), Reception::Added);
}

#[test]
fn guests_play_by_the_hosts_rule_and_a_result_under_another_is_refused() {
    let rules = HouseRules {
        without_going_over: true,
        has_showcase: true,
    };
    let strict = Lineup::of_quiz(&quiz_of(5), rules);
    let read = Lineup::read(&sent(&strict.invitation())).unwrap();
    assert_eq!((read.rules, read.round_count()), (rules, 3));
    let result = played(&strict, 1, "Ada", &[1, 2, 3]);
    assert_eq!(result.title, "Ours");
    assert_eq!(receive(&host_of(&lineup(3)), &result), Reception::OtherQuiz);
}

#[test]
fn ten_products_of_any_shelf_keep_secrets_and_make_coarse_codes() {
    let modules = |route: Route| {
        Qr::of(&format!(
            "https://someone.github.io/guess-the-price/{route}"
        ))
        .unwrap()
        .width
    };
    for market in Market::SHELVES {
        let (catalogue, tab) = (catalogue(market), Tab::fresh());
        let spoilers = tab.spoilers(market, 0);
        let lineup = Lineup::deal(&tab, catalogue, PartyDeck::Whole, &spoilers, 3, day(0)).unwrap();
        let read = Lineup::read(&sent(&lineup.invitation())).unwrap();
        let questions = read.rounds(&Deck::Shelf(catalogue)).unwrap().concat();
        assert_eq!(questions.len(), 10);
        assert!(questions.iter().all(|it| !spoilers.hides(&it.product)));
        assert!(modules(lineup.invitation()) <= 45, "{market:?}");
        let result = played(&lineup, u32::MAX, "מקסימיליאנה", &[99_999; 10]);
        assert!(modules(result.route()) <= 53, "{market:?}");
    }
}

#[test]
fn a_spoilt_link_is_refused_and_a_later_ones_are_called_newer() {
    let lineup = lineup(3);
    let links = [
        lineup.write(),
        sent(&played(&lineup, 1, "Ada", &[1, 2, 3]).route()),
    ];
    let mut dice = Dice::new(1);
    for link in links.iter().cycle().take(2000) {
        let mut body = link.as_bytes()[..link.len() - 3].to_vec();
        let place = dice.below(body.len());
        body[place] = *dice.pick(b"/09aFP-_.").unwrap();
        // With its check letters made right again, so that every part gets read.
        let link = sealed(&String::from_utf8(body).unwrap());
        if let Ok(read) = Lineup::read(&link) {
            assert_eq!(Lineup::read(&read.write()), Ok(read));
        }
        if let Ok(read) = GuestResult::read(&link) {
            Room::new(1, lineup.clone()).receive(&read);
        }
    }
    assert_eq!(Lineup::read(&sealed("uk/1/F3/4")), Err(LinkFault::Newer));
    assert_eq!(
        GuestResult::read(&sealed("a/0/b/c/d/e")),
        Err(LinkFault::Newer)
    );
    assert_eq!(GuestResult::read(&links[1][1..]), Err(LinkFault::Damaged));
}

#[test]
fn a_slideshow_shows_every_item_before_any_price() {
    let tab = Tab::fresh();
    let mut show = Slideshow::new(lineup(3));
    tab.write(|writer| writer.put(&CurrentSlideshow.key(), &show));
    assert!(tab.play(&CurrentSlideshow, &show, Turn::Back, 0).is_err());
    let mut slides = vec![show.slide()];
    while let Ok(next) = tab.reopened().play(&CurrentSlideshow, &show, Turn::Next, 0) {
        slides.push(next.slide());
        show = next;
    }
    let [items, prices] = [Slide::Item, Slide::Price].map(|slide| [0, 1, 2].map(slide));
    assert_eq!(
        slides,
        [
            &[Slide::Rules][..],
            &items,
            &[Slide::PensDown],
            &prices,
            &[Slide::End]
        ]
        .concat()
    );
}
