//! The end of a party.

use super::standings::{Row, standings, token};
use crate::browser::address;
use crate::browser::poster::{Image, ResultPoster};
use crate::catalogue::{Catalogue, Occasion};
use crate::domain::Grade;
use crate::games::party::INFO;
use crate::games::party::deal::PartySetup;
use crate::games::party::rules::scores::Standing;
use crate::games::party::save::{CurrentParty, SavedParty};
use crate::games::party::text::{medal, share_text};
use crate::links::Route;
use crate::store::SavedGame;
use crate::text::{Locale, fill};
use crate::ui::{
    Ending, MainAction, Offer, Picture, player_name, use_feedback, use_locale, use_saves,
    use_spoilers,
};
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
    let title = fill(headline, &[&locale.list(&winners)]);
    let standing = |it: Standing| {
        (
            format!(
                "{} {}",
                medal(if it.points > 0 { it.place } else { usize::MAX }),
                locale.isolate(party.name(it.player))
            ),
            locale.plural(locale.party_points, it.points),
        )
    };
    let grade = if winners.is_empty() {
        Grade::Poor
    } else {
        Grade::Great
    };
    let poster = ResultPoster {
        game: locale.party.to_owned(),
        subtitle: String::new(),
        headline: title.clone(),
        marks: Vec::new(),
        figures: party.standings().into_iter().map(standing).collect(),
        stamp: locale.stamp_title(grade),
        score: if winners.is_empty() { "🙈" } else { "🏆" }.to_owned(),
    };
    let link = address::link_to(&Route::Party);
    let offer = Offer::new(share_text(locale, party, &link), link)
        .with_image(Image::Result(poster), Picture::Game(INFO.picture));
    let leave = |class| html! { <button {class} onclick={on_leave}>{locale.new_party}</button> };
    let (main, more) = match rematch {
        Some(onclick) => (
            html! { <button class="button primary" {onclick}>{locale.rematch}</button> },
            leave("button"),
        ),
        None => (leave("button primary"), Html::default()),
    };
    let remark = (Occasion::Result(grade), saved.id as usize);
    html! {
        <Ending step="party" class="finale" {title} {remark} main={MainAction::Own(main)} {offer} {more}>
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
