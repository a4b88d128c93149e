//! Who plays, with which deck and by which rules. Every choice is kept for next time.

use super::players::Players;
use super::standings::token;
use crate::catalogue::Part;
use crate::catalogue::packed::{Excerpt, Need};
use crate::components::fields::{Alternative, Choice, Select};
use crate::components::header::Header;
use crate::components::market_picker::MarketPicker;
use crate::components::message::when_loaded;
use crate::components::toggles::SettingSwitch;
use crate::game::market::Market;
use crate::game::quiz::Quiz;
use crate::game::show::Mode;
use crate::hooks::catalogue::use_excerpt_to_resume;
use crate::hooks::feedback::use_feedback;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::{use_saved, use_saves};
use crate::hooks::settings::{use_market_setter, use_preferences, use_setter, use_switch};
use crate::saves::{LONG_SHOW, SHORT_SHOW, Setting};
use crate::text::Locale;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PartySetupProps {
    pub market: Market,
}

#[component]
pub fn PartySetup(&PartySetupProps { market }: &PartySetupProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let excerpt = use_excerpt_to_resume(market, Need::Dealing, |_| None);
    let on_pick = use_market_setter(Setting::Basket);
    let mode = use_preferences().settings.show_mode();
    let set_mode = use_setter(Setting::PartyMode);
    let modes = Mode::ALL.map(|mode| Alternative::new(mode.code(), mode_words(locale, mode).0));

    let form = |excerpt: Excerpt| {
        let start = saves.on(move |store, now| {
            let Some(catalogue) = excerpt.in_full() else {
                return feedback.toast(locale.load_failed_title);
            };
            let booking = store.booking(catalogue, &|seat| locale.seat_name(seat));
            if !store.deal_show(&booking, now.seed, now.today.day) {
                feedback.toast(locale.show_used_up);
            }
        });
        html! {
            <div class="sheet show-setup">
                <div class="marquee">
                    <div>{for (0..5).map(token)}</div>
                    <p>{locale.party_rules}</p>
                </div>
                <div class="columns">
                    <Players />
                    <div class="stack">
                        <DeckChoice offered={excerpt.show_parts()} />
                        <div class="panel">
                            <Choice id="mode" label={locale.show_mode} alternatives={modes.to_vec()} value={mode.code()} on_pick={set_mode} />
                            <p class="muted">{mode_words(locale, mode).1}</p>
                            <SettingSwitch setting={Setting::WithoutGoingOver} label={locale.without_going_over} text={locale.without_going_over_text} />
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
                <MarketPicker offered={Setting::Basket.markets()} current={market} {on_pick} />
            </Header>
            {when_loaded(excerpt, form)}
        </>
    }
}

/// Its name, and what it means.
fn mode_words(locale: Locale, mode: Mode) -> (&'static str, &'static str) {
    match mode {
        Mode::Secret => (locale.show_secret, locale.show_secret_text),
        Mode::Open => (locale.show_open, locale.show_open_text),
        Mode::Host => (locale.show_host, locale.show_host_text),
    }
}

#[derive(PartialEq, Properties)]
struct DeckChoiceProps {
    offered: &'static [Part],
}

#[component]
fn DeckChoice(&DeckChoiceProps { offered }: &DeckChoiceProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let part = *use_saved(offered, |store, offered| store.show_part(offered));
    let chosen_quiz = *use_saved((), |store, ()| store.show_quiz());
    let mut quizzes = use_saved((), |store, ()| store.playable_quizzes()).to_vec();
    let (is_long, set_long) = use_switch(Setting::LongParty);

    // One that a friend sent can be played without being kept.
    quizzes.extend(chosen_quiz.filter(|quiz| !quizzes.contains(quiz)));
    let is_aisle = |part: &Part| matches!(part, Part::Aisle(_));
    let (aisles, parts): (Vec<Part>, Vec<Part>) = offered.iter().copied().partition(is_aisle);
    let of_part = |part: Part| Alternative::new(part.code(), locale.part(part));
    let of_quiz = |quiz: &'static Quiz| Alternative::new(quiz.code(), locale.quiz_deck(quiz));
    let mut decks: Vec<Alternative> = parts.into_iter().map(of_part).collect();
    decks.extend(quizzes.into_iter().map(of_quiz));
    decks.extend(aisles.into_iter().map(of_part));

    let on_pick = Callback::from(move |code: AttrValue| {
        saves.write(|store, _| store.choose_show_deck(&code));
    });
    let lengths = vec![
        Alternative::new("short", SHORT_SHOW.to_string()),
        Alternative::new("long", LONG_SHOW.to_string()),
    ];
    html! {
        <div class="panel">
            <Select id="deck" label={locale.show_deck} alternatives={decks} value={chosen_quiz.map_or(part.code(), Quiz::code)} {on_pick} />
            if let Some(quiz) = chosen_quiz {
                <p class="muted">{locale.plural(locale.show_whole_quiz, quiz.items.len())}</p>
            } else {
                <Choice
                    id="rounds"
                    label={locale.rounds}
                    alternatives={lengths}
                    value={if is_long { "long" } else { "short" }}
                    on_pick={set_long.reform(|length| length == "long")}
                />
            }
        </div>
    }
}
