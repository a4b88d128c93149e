//! The set-up's list of players or teams.

use super::standings::token;
use crate::games::party::rules::party::{MAX_PLAYERS, MIN_PLAYERS, Player};
use crate::games::party::setup;
use crate::games::party::text::seat_name;
use crate::text::fill;
use crate::ui::{
    FieldKind, Glyph, panel, text_field, tool, use_locale, use_preferences, use_saves,
};
use yew::prelude::*;

enum Edit {
    Add,
    Rename(usize, AttrValue),
    ToggleChild(usize),
    Remove(usize),
}

#[component]
pub fn Players() -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let players = setup::players(&use_preferences().settings);
    let seats = players.len();
    let has_children = players.iter().any(|player| player.is_child);
    let edit = {
        let players = players.clone();
        Callback::from(move |edit| {
            let mut players = players.clone();
            match edit {
                Edit::Add => players.push(Player::default()),
                Edit::Rename(seat, name) => players[seat].name = name.to_string(),
                Edit::ToggleChild(seat) => players[seat].is_child = !players[seat].is_child,
                Edit::Remove(seat) => drop(players.remove(seat)),
            }
            saves.write(|writer, _| setup::set_players(writer, &players));
        })
    };
    let row = |(seat, player): (usize, Player)| {
        let label = seat_name(locale, seat);
        html! {
            // New rows when a seat goes, so that the focus does not stay on the next player's Remove.
            <div key={format!("{seat} of {seats}")} class="seat">
                {token(seat)}
                {text_field(FieldKind::Name, &format!("player-{seat}"), &label, &player.name, edit.reform(move |name| Edit::Rename(seat, name)))}
                <button
                    class="button small child"
                    aria-label={format!("{}: {label}", locale.party_child)}
                    aria-pressed={player.is_child.to_string()}
                    onclick={edit.reform(move |_| Edit::ToggleChild(seat))}
                >
                    {locale.party_child}
                </button>
                if seats > MIN_PLAYERS {
                    {tool(Glyph::CLOSE, &fill(locale.remove_player, &[&label]), edit.reform(move |_| Edit::Remove(seat)))}
                }
            </div>
        }
    };
    panel(
        locale.players,
        html! {
        <>
        <>{for players.into_iter().enumerate().map(row)}</>
                    if seats < MAX_PLAYERS {
                        <button id="add-player" class="button" onclick={edit.reform(|_| Edit::Add)}>{locale.add_player}</button>
                    }
                    <p class="muted">{if has_children { locale.party_child_text } else { locale.party_players_text }}</p>
        </>
        },
    )
}
