//! The host's page, from the set-up to the podium.

use super::code::CodeScreen;
use super::collect::Collect;
use crate::catalogue::Deck;
use crate::domain::{Question, Sound, confetti};
use crate::games::party::room::host::{Action, CurrentRoom, Phase, Room};
use crate::games::party::text::seat_name;
use crate::games::party::ui::frame::ShowFrame;
use crate::games::party::ui::lineup::{chosen_lineup, lineup_choices, with_rounds};
use crate::games::party::ui::podium::podium;
use crate::games::party::ui::setup::{Purpose, setup_page};
use crate::games::party::ui::slide::{item, pager, slide};
use crate::games::party::ui::verdict::Verdict;
use crate::links::Route;
use crate::store::SavedGame;
use crate::text::fill;
use crate::ui::{
    Play, use_deck_with_photos, use_feedback, use_game, use_locale, use_saves, use_sound,
};
use yew::prelude::*;

/// A round lists this many of its closest guesses, and of the leaders. The podium lists everyone.
const MOST_LISTED: usize = 5;

#[component]
pub fn RoomPage() -> Html {
    let locale = use_locale();
    let game = use_game(CurrentRoom);
    match &game.state {
        Some(room) => html! { <OpenRoom room={room.clone()} play={game.moves_from(room)} /> },
        None => setup_page(Purpose {
            title: locale.room,
            tagline: locale.room_tagline,
            choices: |locale, lazy| {
                let steps = [locale.room_step_1, locale.room_step_2, locale.room_step_3];
                lineup_choices(locale, lazy, steps, Html::default())
            },
            start: |writer, dealing| {
                let room = Room::new(dealing.now.seed, chosen_lineup(writer, dealing)?);
                CurrentRoom.start_unless_stored(writer, &room);
                Ok(())
            },
        }),
    }
}

#[derive(PartialEq, Properties)]
struct OpenRoomProps {
    room: Room,
    play: Play<CurrentRoom>,
}

#[component]
fn OpenRoom(OpenRoomProps { room, play }: &OpenRoomProps) -> Html {
    let (locale, saves, feedback, sound) = (use_locale(), use_saves(), use_feedback(), use_sound());
    let lineup = &room.lineup;
    let deck = use_deck_with_photos(lineup.deck.clone());
    let shows_code = use_state_eq(|| room.guests().is_empty());
    let show_code = |is_wanted| {
        let shows_code = shows_code.setter();
        Callback::from(move |_| shows_code.set(is_wanted))
    };

    let close = saves.on(|writer, _| writer.move_on(&CurrentRoom.key(), None));
    let play = play.clone();
    let act = Callback::from(move |action| {
        match play.emit(action).map(|room| room.phase()) {
            Ok(Phase::Price(_)) => sound.emit(&[Sound::Bell]),
            Ok(Phase::Podium) => feedback.throw_confetti(confetti::FOR_FINISH),
            _ => {}
        }
        saves.note_played(&Route::Room);
    });
    let turn = act.reform(Action::Turn);

    let name = locale.deck_name(&lineup.deck);
    let draw = |deck: &Deck, rounds: &[Vec<Question>]| {
        let scores = || room.scoresheet(rounds, &|seat| seat_name(locale, seat));
        match room.phase() {
            Phase::Collecting if *shows_code => html! {
                <CodeScreen route={lineup.invitation()} title={locale.room_scan_to_join} how={locale.room_how_to_join} message={fill(locale.quiz_invitation, &[&name])}>
                    <button class="button primary" data-enter="" onclick={show_code(false)}>{locale.room_collect}</button>
                </CodeScreen>
            },
            Phase::Collecting => html! {
                <Collect room={room.clone()} scores={scores()} act={&act} on_show_code={show_code(true)} />
            },
            Phase::Item(round) => html! {
                <>
                    {slide(item(locale, deck, rounds, round, None), &turn)}
                    {pager(locale, true, Some(locale.reveal), &turn)}
                </>
            },
            Phase::Price(round) => {
                let scores = scores();
                let verdict = Verdict {
                    locale,
                    deck,
                    scores: &scores,
                    round,
                    is_live: true,
                };
                let mut leaders = scores.standings_after(round + 1);
                leaders.truncate(MOST_LISTED);
                let onward = pager(locale, true, Some(locale.next), &turn);
                verdict.screen(verdict.ticket(MOST_LISTED), &leaders, onward)
            }
            Phase::Podium => {
                let anew = html! { <button class="button primary" onclick={&close}>{locale.room_new}</button> };
                podium(locale, &scores(), room.id, anew, Html::default())
            }
        }
    };
    let on_quit = (room.phase() != Phase::Podium).then(|| close.clone());
    html! {
        <ShowFrame title={locale.room} subtitle={name.clone()} {on_quit}>
            {with_rounds(locale, lineup, deck, draw)}
        </ShowFrame>
    }
}
