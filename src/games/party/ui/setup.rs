//! Who plays, with which deck and by which rules. Every choice is kept for next time.

use super::players::Players;
use super::standings::token;
use crate::catalogue::{LazyCatalogue, Need, PartyDeck, SpoilerFilter};
use crate::domain::Market;
use crate::games::party::deal::PartySetup;
use crate::games::party::rules::party::Mode;
use crate::games::party::save::{CurrentParty, LONG_PARTY, SHORT_PARTY, SavedParty};
use crate::games::party::setup;
use crate::games::party::setup::{ChosenDeck, chosen_deck};
use crate::games::party::text::{deck_name, quiz_deck, seat_name};
use crate::links::Route;
use crate::player::quizzes::PartyQuiz;
use crate::player::{Setting, Settings, quizzes};
use crate::store::{SavedGame, Store};
use crate::text::Locale;
use crate::ui::{
    Alternative, Header, MarketPicker, Moment, Select, SettingSwitch, choice, page_link,
    use_catalogue_to_resume, use_feedback, use_locale, use_market_setter, use_preferences,
    use_saved, use_saves, use_setter, use_spoilers, use_switch, when_loaded,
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
                <div class="marquee">
                    <div>{for (0..5).map(token)}</div>
                    <p>{locale.party_rules}</p>
                </div>
                <div class="columns">
                    <Players />
                    <div class="stack">
                        <DeckChoice offered={lazy.party_decks()} />
                        <div class="panel">
                            {choice("mode", locale.party_mode, &modes, mode.code(), set_mode)}
                            <p class="muted">{mode_words(locale, mode).1}</p>
                            <SettingSwitch setting={setup::WITHOUT_GOING_OVER} label={locale.without_going_over} text={locale.without_going_over_text} />
                        </div>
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
        ChosenDeck::Quiz(quiz) => setup(PartyDeck::Whole).deal_quiz(&quiz, now.seed),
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

#[derive(PartialEq, Properties)]
struct DeckChoiceProps {
    offered: &'static [PartyDeck],
}

#[component]
fn DeckChoice(&DeckChoiceProps { offered }: &DeckChoiceProps) -> Html {
    let locale = use_locale();
    let on_pick = use_setter(PartyQuiz::SETTING);
    let code = use_preferences()
        .settings
        .get(PartyQuiz::SETTING)
        .to_owned();
    let chosen = use_saved(offered, |store, offered| chosen_deck(store, offered));
    let drafts = use_saved((), |store, ()| quizzes::all(store));
    let (is_long, set_long) = use_switch(setup::LONG);

    let of_part = |part: PartyDeck| Alternative::new(part.code(), deck_name(locale, part));
    let of_quiz = |code: String, title: &str| Alternative::new(code, quiz_deck(locale, title));
    let is_aisle = |part: &PartyDeck| matches!(part, PartyDeck::Aisle(_));
    let (aisles, parts): (Vec<_>, Vec<_>) = offered.iter().copied().partition(is_aisle);
    let mut decks: Vec<Alternative> = parts.into_iter().map(of_part).collect();
    for draft in drafts.iter() {
        let own = PartyQuiz::Own(draft.id).code();
        if own == code || draft.quiz().is_some() {
            decks.push(of_quiz(own, &draft.title));
        }
    }
    // One that a friend sent can be played without being kept.
    if let (Some(PartyQuiz::Sent(_)), ChosenDeck::Quiz(quiz)) =
        (PartyQuiz::from_code(&code), &*chosen)
    {
        decks.push(of_quiz(code.clone(), &quiz.title));
    }
    decks.extend(aisles.into_iter().map(of_part));
    let value = match *chosen {
        ChosenDeck::Part(part) => part.code().to_owned(),
        ChosenDeck::Quiz(_) | ChosenDeck::Unfinished(_) => code,
    };
    let length = if is_long { "long" } else { "short" };
    let lengths = vec![
        Alternative::new("short", SHORT_PARTY.to_string()),
        Alternative::new("long", LONG_PARTY.to_string()),
    ];
    html! {
        <div class="panel">
            <Select id="deck" label={locale.party_deck} alternatives={decks} {value} {on_pick} />
            if let ChosenDeck::Quiz(quiz) = &*chosen {
                <p class="muted">{locale.plural(locale.party_whole_quiz, quiz.items.len())}</p>
            } else if let ChosenDeck::Unfinished(draft) = &*chosen {
                <p class="tip warning">{locale.party_quiz_unfinished}</p>
                {page_link("button", &Route::EditQuiz(draft.id), locale.quiz_edit)}
            } else {
                {choice("rounds", locale.rounds, &lengths, length, set_long.reform(|length| length == "long"))}
            }
        </div>
    }
}
