//! A party, from its first product to its podium.

use super::bidding::bidding;
use super::frame::ShowFrame;
use super::podium::podium;
use super::reveal::Reveal;
use crate::catalogue::{Deck, Need, PartyDeck};
use crate::domain::{Sound, confetti};
use crate::games::party::deal::PartySetup;
use crate::games::party::rules::party::{Action, Phase};
use crate::games::party::save::{CurrentParty, SavedParty};
use crate::games::party::text::progress;
use crate::links::Route;
use crate::store::SavedGame;
use crate::ui::{
    Play, use_catalogue_of, use_deck_with_photos, use_feedback, use_locale, use_saves, use_sound,
    use_spoilers, when_loaded,
};
use std::ops::Deref;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PartyTableProps {
    pub saved: SavedParty,
    pub play: Play<CurrentParty>,
}

#[component]
pub fn PartyTable(PartyTableProps { saved, play }: &PartyTableProps) -> Html {
    let party = &saved.party;
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let sound = use_sound();
    let deck = use_deck_with_photos(party.deck.clone());
    // A reveal that is found on opening the page is not played again.
    let has_moved = use_mut_ref(|| false);
    let is_live = *has_moved.borrow();

    let leave = saves.on(|writer, _| writer.move_on(&CurrentParty.key(), None));
    let play = play.clone();
    let act = Callback::from(move |action| {
        has_moved.replace(true);
        let Ok(SavedParty { party, .. }) = play.emit(action) else {
            return;
        };
        match party.phase() {
            // Within the tap, which lets the browser play the sounds that follow.
            Phase::Reveal if action == Action::Next => sound.emit(&[Sound::Tear]),
            Phase::Podium if !party.scoresheet().winners().is_empty() => {
                feedback.throw_confetti(confetti::FOR_FINISH);
            }
            _ => {}
        }
        saves.note_played(&Route::Party);
    });

    let phase = |deck: Deck| match party.phase() {
        Phase::Look | Phase::Turn { .. } | Phase::AllIn => {
            bidding(locale, &deck, party, saved.part == PartyDeck::History, &act)
        }
        Phase::Reveal => html! {
            <Reveal key={party.round_number()} {deck} party={party.clone()} {is_live} act={&act} />
        },
        Phase::Podium => html! { <PartyOver saved={saved.clone()} on_leave={&leave} /> },
    };
    let on_quit = (!party.is_over()).then(|| leave.clone());
    let class = classes!((party.rules().players.len() > 6).then_some("crowded"));
    html! {
        <ShowFrame title={locale.party} subtitle={progress(locale, party)} {on_quit} {class}>
            {when_loaded(deck, phase)}
        </ShowFrame>
    }
}

#[derive(PartialEq, Properties)]
struct PartyOverProps {
    saved: SavedParty,
    on_leave: Callback<MouseEvent>,
}

/// Only a shelf has a rematch: everybody now knows every price of any other deck.
#[component]
fn PartyOver(PartyOverProps { saved, on_leave }: &PartyOverProps) -> Html {
    let (locale, saves, feedback) = (use_locale(), use_saves(), use_feedback());
    let catalogue = use_catalogue_of(saved.party.deck.market(), Need::Dealing).ready();
    let spoilers = use_spoilers(catalogue.map(Deref::deref));
    let setup = PartySetup::rematch(saved);
    let rematch = catalogue.map(|catalogue| {
        saves.on(move |writer, now| {
            match setup.deal(writer, catalogue, &spoilers, now.seed, now.today.day) {
                Some(next) => writer.move_on(&CurrentParty.key(), Some(&next)),
                None => feedback.toast(locale.party_used_up),
            }
        })
    });
    let leave = |class| html! { <button {class} onclick={on_leave}>{locale.new_party}</button> };
    let (main, more) = match rematch {
        Some(onclick) => (
            html! { <button class="button primary" {onclick}>{locale.rematch}</button> },
            leave("button"),
        ),
        None => (leave("button primary"), Html::default()),
    };
    podium(locale, &saved.party.scoresheet(), saved.id, main, more)
}
