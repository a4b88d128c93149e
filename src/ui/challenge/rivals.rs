//! The player's record against friends, and the challenges that wait for them.

use crate::domain::name;
use crate::player::challenges::{Received, put_away, rivalries, waiting};
use crate::store::Stage;
use crate::text::fill;
use crate::ui::{Glyph, page_link, panel, table_head, tool, use_locale, use_saved, use_saves};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RecordLineProps {
    pub name: String,
}

/// Nothing until a challenge against this name has counted.
#[component]
pub fn RecordLine(RecordLineProps { name }: &RecordLineProps) -> Html {
    let locale = use_locale();
    let rivalries = use_saved((), |store, ()| rivalries(store));
    let Some(rivalry) = rivalries.iter().find(|it| name::is_same(&it.name, name)) else {
        return Html::default();
    };
    let [won, lost, tied] =
        [rivalry.won, rivalry.lost, rivalry.tied].map(|count| count.to_string());
    let line = fill(
        locale.duel_record,
        &[&locale.rival(&rivalry.name), &won, &lost, &tied],
    );
    html! { <p class="duel-record">{line}</p> }
}

#[derive(PartialEq, Properties)]
pub struct RivalsProps {
    /// Shown until any challenge has counted.
    #[prop_or_default]
    pub otherwise: Html,
}

#[component]
pub fn Rivals(RivalsProps { otherwise }: &RivalsProps) -> Html {
    let locale = use_locale();
    let rivalries = use_saved((), |store, ()| rivalries(store));
    if rivalries.is_empty() {
        return otherwise.clone();
    }
    panel(
        locale.duel_records,
        html! {
            <table class="rivals" aria-label={locale.duel_records}>
                {table_head(&[locale.duel_against, locale.duel_wins, locale.duel_losses, locale.duel_ties])}
                <tbody>
                    for rivalry in rivalries.iter() {
                        <tr>
                            <td>{locale.rival(&rivalry.name)}</td>
                            <td>{rivalry.won}</td>
                            <td>{rivalry.lost}</td>
                            <td>{rivalry.tied}</td>
                        </tr>
                    }
                </tbody>
            </table>
        },
    )
}

/// Friends' challenges to finish, and played ones to send back. Their links may be long gone.
#[component]
pub fn WaitingChallenges() -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let all = use_saved((), |store, ()| {
        [Stage::UnderWay, Stage::Finished]
            .map(|stage| waiting(store, stage))
            .concat()
    });
    let row = |received: &Received| {
        let (key, name) = (received.key, locale.rival(&received.friend));
        let words = match received.stage {
            Stage::UnderWay => locale.duel_to_finish,
            _ => locale.duel_to_send_back,
        };
        html! {
            <li {key}>
                {page_link("button", &received.route, fill(words, &[&name]))}
                if received.stage == Stage::Finished {
                    {tool(Glyph::CLOSE, locale.duel_put_away, saves.on(move |writer, _| put_away(writer, key)))}
                }
            </li>
        }
    };
    html! {
        if !all.is_empty() {
            {panel(locale.duels_waiting, html! { <ul class="waiting-duels">{for all.iter().map(row)}</ul> })}
        }
    }
}
