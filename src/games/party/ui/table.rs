//! A party, from its first product to its podium.

use super::bidding::bidding;
use super::podium::Podium;
use super::reveal::Reveal;
use crate::catalogue::{Deck, Need, PartyDeck};
use crate::domain::{Sound, confetti};
use crate::games::party::rules::party::{Action, Phase};
use crate::games::party::save::{CurrentParty, SavedParty};
use crate::games::party::text::progress;
use crate::links::Route;
use crate::store::SavedGame;
use crate::ui::{
    Header, MuteTool, Play, quit_tool, use_catalogue_of, use_deck, use_feedback, use_locale,
    use_saves, use_sound, when_loaded,
};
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
    let deck = use_deck(party.deck.clone());
    let catalogue = use_catalogue_of(party.deck.market(), Need::Dealing).ready();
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
            Phase::Reveal => sound.emit(&[Sound::Tear]),
            Phase::Podium if !party.winners().is_empty() => {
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
            <Reveal key={party.round_number()} {deck} party={party.clone()} {is_live} on_next={act.reform(|_| Action::Next)} />
        },
        Phase::Podium => html! { <Podium saved={saved.clone()} {catalogue} on_leave={&leave} /> },
    };
    let is_over = party.phase() == Phase::Podium;
    let is_crowded = party.rules().players.len() > 6;
    html! {
        <>
            <Header title={locale.party} subtitle={progress(locale, party)}>
                <MuteTool />
                if !is_over {
                    {quit_tool(locale, leave.clone())}
                }
            </Header>
            <div class={classes!("show", is_crowded.then_some("crowded"))}>{when_loaded(deck, phase)}</div>
        </>
    }
}
