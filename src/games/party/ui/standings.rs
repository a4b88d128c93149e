//! Who is who, and who is ahead.

use crate::games::party::rules::party::{MAX_PLAYERS, Party};
use crate::text::Locale;
use crate::ui::{player_name, table_head};
use yew::prelude::*;

/// Each seat's colour comes with an animal, so that nobody has to tell colours apart.
const MASCOTS: [&str; MAX_PLAYERS] = [
    "🦊", "🐳", "🐸", "🐥", "🐙", "🐷", "🐢", "🐼", "🦉", "🐞", "🦄", "🐝",
];

pub fn token(player: usize) -> Html {
    let mascot = MASCOTS.get(player).copied().unwrap_or_default();
    html! { <span class="token" data-seat={player.to_string()} aria-hidden="true">{mascot}</span> }
}

pub fn name_tag(locale: Locale, player: usize, name: &str) -> Html {
    html! { <span class="name-tag">{token(player)}{player_name(locale, name)}</span> }
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub player: usize,
    pub name: String,
    pub place: usize,
    pub score: String,
    pub has_scored: bool,
}

impl Row {
    /// The standings after that many rounds.
    pub fn all_of(locale: Locale, party: &Party, rounds: usize) -> Vec<Self> {
        let standings = party.standings_after(rounds);
        let rows = standings.iter().map(|own| Self {
            player: own.player,
            name: party.name(own.player).to_owned(),
            place: own.place,
            score: locale.plural(locale.party_points, own.points),
            has_scored: own.points > 0,
        });
        rows.collect()
    }
}

pub fn standings(locale: Locale, rows: &[Row]) -> Html {
    html! {
        <table class="board standings">
            <caption>{locale.standings}</caption>
            {table_head(&[locale.place, locale.name, locale.score])}
            <tbody>
                for row in rows {
                    <tr key={row.player}>
                        <td>{row.place}</td>
                        <td>{name_tag(locale, row.player, &row.name)}</td>
                        <td><span class="amount">{&row.score}</span></td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
