//! The end of a party.

use super::standings::{Row, standings, token};
use crate::browser::address;
use crate::catalogue::Catalogue;
use crate::games::party::deal::PartySetup;
use crate::games::party::save::{CurrentParty, SavedParty};
use crate::games::party::text::{medal, share_text};
use crate::links::Route;
use crate::store::SavedGame;
use crate::text::{Locale, fill};
use crate::ui::{Ending, Share, player_name, use_feedback, use_locale, use_saves, use_spoilers};
use std::ops::Deref;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PodiumProps {
    pub saved: SavedParty,
    /// What a rematch is dealt from. Everybody now knows every price of any other deck.
    pub catalogue: Option<&'static Catalogue>,
    pub on_leave: Callback<MouseEvent>,
}

#[component]
pub fn Podium(
    PodiumProps {
        saved,
        catalogue,
        on_leave,
    }: &PodiumProps,
) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let spoilers = use_spoilers(catalogue.map(Deref::deref));
    let party = &saved.party;
    let setup = PartySetup::rematch(saved);
    let rematch = catalogue.map(|catalogue| {
        saves.on(move |writer, now| {
            match setup.deal(writer, catalogue, &spoilers, now.seed, now.today.day) {
                Some(next) => writer.move_on(&CurrentParty.key(), Some(&next)),
                None => feedback.toast(locale.party_used_up),
            }
        })
    });

    let rows = Row::all_of(locale, party, party.rounds().len());
    let winners: Vec<String> = party
        .winners()
        .into_iter()
        .map(|player| locale.isolate(party.name(player)))
        .collect();
    let headline = match winners.len() {
        0 => locale.party_no_winner,
        1 => locale.party_winner,
        _ => locale.party_winners,
    };
    let actions = html! {
        <div class="buttons afterwards">
            if let Some(rematch) = rematch {
                <button class="button primary" onclick={rematch}>{locale.rematch}</button>
            }
            <Share text={share_text(locale, party, &address::link_to(&Route::Party))} />
            <button class={classes!("button", catalogue.is_none().then_some("primary"))} onclick={on_leave}>{locale.new_party}</button>
        </div>
    };
    html! {
        <Ending step="party" class="finale" title={fill(headline, &[&locale.list(&winners)])} {actions}>
            <div class="podium" aria-hidden="true">
                if winners.is_empty() {
                    <span class="emoji">{"🙈"}</span>
                }
                {step(locale, &rows, "second", 2)}
                {step(locale, &rows, "first", 1)}
                {step(locale, &rows, "third", 3)}
            </div>
            {standings(locale, &rows)}
            if party.has_broken_tie() {
                <p class="aside">{locale.party_tie}</p>
            }
        </Ending>
    }
}

/// Only a player who has scored stands on it.
fn step(locale: Locale, rows: &[Row], class: &'static str, place: usize) -> Html {
    let there: Vec<&Row> = rows
        .iter()
        .filter(|row| row.place == place && row.has_scored)
        .collect();
    html! {
        if !there.is_empty() {
            <div {class}>
                for row in there {
                    {token(row.player)}
                    {player_name(locale, &row.name)}
                }
                <span class="block">{medal(place)}</span>
            </div>
        }
    }
}
