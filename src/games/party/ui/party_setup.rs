//! Who plays a party, and how.

use super::countdown::CountdownChoice;
use super::deck_choice::DeckChoice;
use super::players::Players;
use super::setup::{Dealing, Purpose, setup_page};
use crate::catalogue::PartyDeck;
use crate::games::party::deal::PartySetup;
use crate::games::party::rules::party::Mode;
use crate::games::party::save::{CurrentParty, LONG_PARTY, SHORT_PARTY};
use crate::games::party::setup::{self, ChosenDeck, chosen_deck};
use crate::games::party::text::seat_name;
use crate::player::Settings;
use crate::store::{SavedGame, Writer};
use crate::text::Locale;
use crate::ui::{Alternative, choice, use_locale, use_preferences, use_setter, use_switch};
use yew::prelude::*;

pub fn party_setup(locale: Locale) -> Html {
    setup_page(Purpose {
        title: locale.party,
        tagline: locale.party_tagline,
        choices: |_, lazy| html! { <PartyChoices offered={lazy.party_decks()} /> },
        start,
    })
}

#[derive(PartialEq, Properties)]
struct PartyChoicesProps {
    offered: &'static [PartyDeck],
}

#[component]
fn PartyChoices(PartyChoicesProps { offered }: &PartyChoicesProps) -> Html {
    let locale = use_locale();
    let mode = setup::mode(&use_preferences().settings);
    let set_mode = use_setter(setup::MODE);
    let modes = Mode::ALL.map(|mode| Alternative::new(mode.code(), mode_words(locale, mode).0));
    let (is_long, set_long) = use_switch(setup::LONG);
    let length = if is_long { "long" } else { "short" };
    let lengths = [
        Alternative::new("short", SHORT_PARTY.to_string()),
        Alternative::new("long", LONG_PARTY.to_string()),
    ];
    html! {
        <>
            <div class="stack">
                <Players />
                <div class="panel">
                    {choice("mode", locale.party_mode, &modes, mode.code(), set_mode)}
                    <p class="muted">{mode_words(locale, mode).1}</p>
                </div>
            </div>
            <div class="stack">
                <DeckChoice offered={offered.to_vec()} shelf_has_showcase=true>
                    {choice("rounds", locale.rounds, &lengths, length, set_long.reform(|length| length == "long"))}
                </DeckChoice>
                <div class="panel"><CountdownChoice /></div>
            </div>
        </>
    }
}

fn start(
    writer: &Writer,
    Dealing {
        locale,
        lazy,
        spoilers,
        now,
    }: Dealing,
) -> Result<(), &'static str> {
    let settings = Settings::read(writer);
    let rules = setup::rules(&settings, &|seat| seat_name(locale, seat));
    let setup = |part| PartySetup::new(rules, part, setup::length(&settings));
    let dealt = match chosen_deck(writer, lazy.party_decks()) {
        ChosenDeck::Unfinished(_) => return Err(locale.party_quiz_unfinished),
        ChosenDeck::Quiz(quiz) => {
            let has_showcase = settings.house_rules().has_showcase;
            setup(PartyDeck::Whole).deal_quiz(&quiz, has_showcase, now.seed)
        }
        ChosenDeck::Part(part) => {
            let catalogue = lazy.whole().ok_or(locale.load_failed_title)?;
            setup(part).deal(writer, catalogue, spoilers, now.seed, now.today.day)
        }
    };
    let dealt = dealt.ok_or(locale.party_used_up)?;
    CurrentParty.start_unless_stored(writer, &dealt);
    Ok(())
}

/// Its name, and what it means.
fn mode_words(locale: Locale, mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Secret => (locale.party_secret, locale.party_secret_text),
        Mode::Open => (locale.party_open, locale.party_open_text),
        Mode::Host => (locale.party_host, locale.party_host_text),
    }
}
