//! Who is who, and who is ahead.

use crate::domain::{Currency, Minor};
use crate::games::party::rules::party::MAX_PLAYERS;
use crate::games::party::rules::scores::{Scoresheet, Standing};
use crate::text::Locale;
use crate::ui::{player_name, table_head};
use yew::prelude::*;

/// Each seat's colour comes with an animal, so that nobody has to tell colours apart.
const MASCOTS: [&str; MAX_PLAYERS] = [
    "🦊", "🐳", "🐸", "🐥", "🐙", "🐷", "🐢", "🐼", "🦉", "🐞", "🦄", "🐝",
];

/// A room has more guests than there are seats, so they come round again.
pub fn token(player: usize) -> Html {
    let seat = player % MAX_PLAYERS;
    html! { <span class="token" data-seat={seat.to_string()} aria-hidden="true">{MASCOTS[seat]}</span> }
}

pub fn name_tag(locale: Locale, player: usize, name: &str) -> Html {
    html! { <span class="name-tag">{token(player)}{player_name(locale, name)}</span> }
}

pub fn answer(locale: Locale, currency: Currency, guess: Option<Minor>) -> Html {
    match guess {
        Some(guess) => html! { <span class="amount">{locale.money(currency.of(guess))}</span> },
        None => html! { <span class="amount unanswered">{locale.party_no_answer}</span> },
    }
}

/// Rounds won have a column only where they part two players.
pub fn standings(locale: Locale, scores: &Scoresheet, rows: &[Standing], shows_wins: bool) -> Html {
    let mut columns = vec![locale.place, locale.name, locale.score];
    columns.extend(shows_wins.then_some(locale.party_rounds_won));
    html! {
        <table class="board standings">
            <caption>{locale.standings}</caption>
            {table_head(&columns)}
            <tbody>
                for row in rows {
                    <tr key={row.player}>
                        <td>{row.place}</td>
                        <td>{name_tag(locale, row.player, &scores.names[row.player])}</td>
                        <td><span class="amount">{locale.plural(locale.party_points, row.points)}</span></td>
                        if shows_wins {
                            <td>{row.rounds_won}</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
