//! The host takes in the guests' results, one code after another or a whole chat at once.

use crate::domain::Sound;
use crate::games::party::room::host::{Action, CurrentRoom, MOST_GUESTS, Reception, Room};
use crate::games::party::room::result::GuestResult;
use crate::games::party::rules::scores::Scoresheet;
use crate::games::party::slideshow::Turn;
use crate::games::party::text::reception;
use crate::games::party::ui::standings::{name_tag, standings};
use crate::links::{LinkFault, Route};
use crate::store::Writer;
use crate::text::{Locale, fill};
use crate::ui::{Glyph, Refusal, Scanner, StepHeading, tool, use_locale, use_saves, use_sound};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CollectProps {
    pub room: Room,
    pub scores: Scoresheet,
    pub act: Callback<Action>,
    pub on_show_code: Callback<MouseEvent>,
}

/// What the host is told of one scan or paste.
#[derive(Default)]
struct Report {
    taken: Vec<String>,
    refused: Vec<String>,
}

#[component]
pub fn Collect(
    CollectProps {
        room,
        scores,
        act,
        on_show_code,
    }: &CollectProps,
) -> Html {
    let (locale, saves, sound) = (use_locale(), use_saves(), use_sound());
    let report = use_state(Report::default);
    let setter = report.setter();
    let on_text = move |text: String| {
        let report = saves.write(|writer, _| take_in(locale, writer, &text));
        if !report.taken.is_empty() {
            sound.emit(&[Sound::Beep]);
            saves.note_played(&Route::Room);
        }
        setter.set(report);
    };
    let guest = |(seat, name): (usize, &String)| {
        let id = room.guests()[seat].id;
        html! {
            <li key={id}>
                {name_tag(locale, seat, name)}
                {tool(Glyph::CLOSE, &fill(locale.remove_player, &[name]), act.reform(move |_| Action::Remove(id)))}
            </li>
        }
    };
    let count = scores.names.len();
    html! {
        <div class="sheet collect">
            <StepHeading step="collect" title={locale.room_scan_each} />
            <Scanner {on_text}>
                <p class="taken" role="status">{report.taken.join(" ")}</p>
                if !report.refused.is_empty() {
                    <Refusal cause={report.refused.join(" ")} />
                }
            </Scanner>
            <section class="panel guests">
                <h2 tabindex="-1">{fill(locale.room_results, &[&count.to_string()])}</h2>
                if count == 0 {
                    <p class="muted">{fill(locale.room_nobody_yet, &[&MOST_GUESTS.to_string()])}</p>
                } else {
                    // Folded, since the screen may be a projector's.
                    <details>
                        <summary>{locale.room_peek}</summary>
                        {standings(locale, scores, &scores.standings(), scores.has_broken_tie())}
                    </details>
                    <ul aria-label={locale.players}>{for scores.names.iter().enumerate().map(guest)}</ul>
                }
            </section>
            <div class="buttons onward">
                <button class="button" onclick={on_show_code}>{locale.room_show_code}</button>
                if count > 0 {
                    <button class="button primary" onclick={act.reform(|_| Action::Turn(Turn::Next))}>{locale.room_reveal}</button>
                }
            </div>
        </div>
    }
}

/// Whatever else a chat holds, such as the invitation itself, is passed over.
fn take_in(locale: Locale, writer: &Writer, text: &str) -> Report {
    let (mut report, mut results) = (Report::default(), Vec::new());
    for route in Route::find_all_in(text) {
        if let Route::RoomResult(link) = route {
            match GuestResult::read(&link) {
                Ok(result) => results.push(result),
                Err(LinkFault::Damaged) => report.refused.push(locale.room_damaged.to_owned()),
                Err(LinkFault::Newer) => report.refused.push(locale.newer_link_text.to_owned()),
            }
        }
    }
    report.refused.dedup();
    let receptions = CurrentRoom.receive(writer, &results).unwrap_or_default();
    for (result, outcome) in results.iter().zip(receptions) {
        let lines = match outcome {
            Reception::Added | Reception::Repeated => &mut report.taken,
            _ => &mut report.refused,
        };
        if lines.len() < MOST_GUESTS {
            lines.push(reception(locale, result, outcome));
        }
    }
    if report.taken.is_empty() && report.refused.is_empty() {
        report.refused.push(locale.room_no_result.to_owned());
    }
    report
}
