//! Who plays, with which deck and by which rules. Every choice is kept for next time.

use super::countdown::CountdownChoice;
use super::deck_choice::DeckChoice;
use super::players::Players;
use super::standings::token;
use crate::catalogue::{LazyCatalogue, Need, PartyDeck, SpoilerFilter};
use crate::domain::Market;
use crate::games::party::deal::PartySetup;
use crate::games::party::rules::party::Mode;
use crate::games::party::save::{CurrentParty, LONG_PARTY, SHORT_PARTY, SavedParty};
use crate::games::party::setup::{self, ChosenDeck, chosen_deck};
use crate::games::party::text::seat_name;
use crate::player::{Setting, Settings};
use crate::store::{SavedGame, Store};
use crate::text::Locale;
use crate::ui::{
    Alternative, Header, MarketPicker, Moment, choice, use_catalogue_to_resume, use_feedback,
    use_locale, use_market_setter, use_preferences, use_saves, use_setter, use_spoilers,
    use_switch, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SetupPageProps {
    pub market: Market,
}

#[component]
pub fn SetupPage(&SetupPageProps { market }: &SetupPageProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let lazy = use_catalogue_to_resume(market, Need::Dealing, |_| None);
    let spoilers = use_spoilers(lazy.ready().map(|lazy| lazy.excerpt));
    let on_pick = use_market_setter(Setting::SPREE_MARKET);
    let mode = setup::mode(&use_preferences().settings);
    let set_mode = use_setter(setup::MODE);
    let modes = Mode::ALL.map(|mode| Alternative::new(mode.code(), mode_words(locale, mode).0));
    let (is_long, set_long) = use_switch(setup::LONG);
    let length = if is_long { "long" } else { "short" };
    let lengths = [
        Alternative::new("short", SHORT_PARTY.to_string()),
        Alternative::new("long", LONG_PARTY.to_string()),
    ];

    let form = |lazy: LazyCatalogue| {
        let start = saves.on(
            move |writer, now| match deal(locale, writer, lazy, &spoilers, now) {
                // Another tab may have started one meanwhile.
                Ok(_) if CurrentParty.load(writer).is_some() => {}
                Ok(saved) => writer.put(&CurrentParty.key(), &saved),
                Err(cause) => feedback.toast(cause),
            },
        );
        html! {
            <div class="sheet show-setup">
                {marquee(locale.party_tagline)}
                <div class="columns">
                    <div class="stack">
                        <Players />
                        <div class="panel">
                            {choice("mode", locale.party_mode, &modes, mode.code(), set_mode)}
                            <p class="muted">{mode_words(locale, mode).1}</p>
                        </div>
                    </div>
                    <div class="stack">
                        <DeckChoice offered={lazy.party_decks().to_vec()} shelf_has_showcase=true>
                            {choice("rounds", locale.rounds, &lengths, length, set_long.reform(|length| length == "long"))}
                        </DeckChoice>
                        <div class="panel"><CountdownChoice /></div>
                    </div>
                </div>
                <div class="buttons onward">
                    <button class="button primary" onclick={start}>{locale.start}</button>
                </div>
            </div>
        }
    };
    html! {
        <>
            <Header title={locale.party} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::SPREE_MARKET.markets()} current={market} {on_pick} />
            </Header>
            {when_loaded(lazy, form)}
        </>
    }
}

pub fn marquee(text: &str) -> Html {
    html! { <div class="marquee"><div>{for (0..5).map(token)}</div><p>{text}</p></div> }
}

/// By the choices as they are stored now, or else why not.
fn deal(
    locale: Locale,
    store: &Store,
    lazy: LazyCatalogue,
    spoilers: &SpoilerFilter,
    now: Moment,
) -> Result<SavedParty, &'static str> {
    let settings = Settings::read(store);
    let rules = setup::rules(&settings, &|seat| seat_name(locale, seat));
    let setup = |part| PartySetup::new(rules, part, setup::length(&settings));
    let dealt = match chosen_deck(store, lazy.party_decks()) {
        ChosenDeck::Unfinished(_) => return Err(locale.party_quiz_unfinished),
        ChosenDeck::Quiz(quiz) => {
            let has_showcase = settings.house_rules().has_showcase;
            setup(PartyDeck::Whole).deal_quiz(&quiz, has_showcase, now.seed)
        }
        ChosenDeck::Part(part) => {
            let catalogue = lazy.whole().ok_or(locale.load_failed_title)?;
            setup(part).deal(store, catalogue, spoilers, now.seed, now.today.day)
        }
    };
    dealt.ok_or(locale.party_used_up)
}

/// Its name, and what it means.
fn mode_words(locale: Locale, mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Secret => (locale.party_secret, locale.party_secret_text),
        Mode::Open => (locale.party_open, locale.party_open_text),
        Mode::Host => (locale.party_host, locale.party_host_text),
    }
}
