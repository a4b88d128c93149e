//! Chooses the line-up of a slideshow or a room, and loads what it takes to show one.

use super::deck_choice::DeckChoice;
use super::setup::Dealing;
use crate::catalogue::{Deck, LazyCatalogue, PartyDeck};
use crate::domain::Question;
use crate::games::party::lineup::{Lineup, SHELF_PRODUCTS};
use crate::games::party::setup::{ChosenDeck, chosen_deck};
use crate::links::Route;
use crate::player::Settings;
use crate::store::Store;
use crate::text::{Locale, fill};
use crate::ui::{BadLink, Load, page_link, when_loaded};
use yew::prelude::*;

/// `steps` say how it goes, and `more` follows the choice of deck.
pub fn lineup_choices(
    locale: Locale,
    lazy: LazyCatalogue,
    steps: [&'static str; 3],
    more: Html,
) -> Html {
    html! {
        <>
            <ol class="panel how-it-goes">for step in steps { <li>{step}</li> }</ol>
            <div class="stack">
                <DeckChoice offered={offered(lazy)} shelf_has_showcase=false>
                    <p class="muted">{fill(locale.lineup_from_shelf, &[&SHELF_PRODUCTS.to_string()])}</p>
                </DeckChoice>
                {more}
            </div>
        </>
    }
}

/// A link can name only a shelf's prices, and no old ones.
fn offered(lazy: LazyCatalogue) -> Vec<PartyDeck> {
    let parts = lazy.party_decks().iter().copied();
    parts.filter(|&part| part != PartyDeck::History).collect()
}

pub fn chosen_lineup(
    store: &Store,
    Dealing {
        locale,
        lazy,
        spoilers,
        now,
    }: Dealing,
) -> Result<Lineup, &'static str> {
    match chosen_deck(store, &offered(lazy)) {
        ChosenDeck::Unfinished(_) => Err(locale.party_quiz_unfinished),
        ChosenDeck::Quiz(quiz) => Ok(Lineup::of_quiz(&quiz, Settings::read(store).house_rules())),
        ChosenDeck::Part(part) => {
            let catalogue = lazy.whole().ok_or(locale.load_failed_title)?;
            let dealt = Lineup::deal(store, catalogue, part, spoilers, now.seed, now.today.day);
            dealt.ok_or(locale.party_used_up)
        }
    }
}

/// Draws with the line-up's rounds once its deck is here, or says why they cannot be shown.
pub fn with_rounds(
    locale: Locale,
    lineup: &Lineup,
    deck: Load<Deck>,
    draw: impl FnOnce(&Deck, &[Vec<Question>]) -> Html,
) -> Html {
    when_loaded(deck, |deck| match lineup.rounds(&deck) {
        Ok(rounds) => draw(&deck, &rounds),
        Err(fault) => {
            html! { <BadLink {fault}>{page_link("button", &Route::Friends, locale.friends)}</BadLink> }
        }
    })
}
