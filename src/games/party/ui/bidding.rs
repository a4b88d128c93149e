//! A round up to its reveal: the look at the product, and everybody's turn.

use super::correction::Correction;
use super::countdown::Countdown;
use super::products::{date_of, products, showcase_rule};
use super::standings::{answer, name_tag, token};
use super::turn::{Handover, announcement};
use crate::catalogue::Deck;
use crate::domain::Minor;
use crate::games::party::rules::party::{Action, Mode, Party, Phase};
use crate::text::{Locale, fill};
use crate::ui::{Pace, StepHeading, enter_button, price_field, round};
use yew::prelude::*;

/// `is_past` where the prices are Back Then's.
pub fn bidding(
    locale: Locale,
    deck: &Deck,
    party: &Party,
    is_past: bool,
    act: &Callback<Action>,
) -> Html {
    let mode = party.rules().mode;
    let step = party.actions().len();
    let next = act.reform(|_| Action::Next);
    let stage = html! {
        <>
            if party.phase() == Phase::Look && party.round_number() == 0 {
                <p class="rule-line">{locale.house_rules(party.house_rules())}</p>
            } else {
                {showcase_rule(locale, &party.round().questions)}
            }
            {products(locale, deck, &party.round().questions, if is_past { "card past" } else { "card" })}
            if mode != Mode::Secret {
                {bids(locale, party, act)}
            }
        </>
    };
    match party.phase() {
        Phase::Turn { player } if mode == Mode::Secret => html! {
            <Handover key={step} {step} {player} name={party.name(player).to_owned()} stage={stage.clone()}>
                {turn(locale, deck, party, act, player, stage)}
            </Handover>
        },
        Phase::Turn { player } => turn(locale, deck, party, act, player, stage),
        Phase::Look => {
            let (title, text) = invitation(locale, party, is_past);
            let begin = enter_button(locale.party_begin, next);
            announcement(
                step,
                None,
                title,
                text,
                stage,
                html! { <><Countdown key={step} />{begin}</> },
            )
        }
        Phase::AllIn | Phase::Reveal | Phase::Podium => {
            let text = match mode {
                Mode::Secret => locale.all_in_text,
                Mode::Open | Mode::Host => locale.party_who_is_closest,
            };
            announcement(
                step,
                None,
                locale.all_in,
                text,
                stage,
                enter_button(locale.reveal, next),
            )
        }
    }
}

/// The question, and what to do about it.
fn invitation(locale: Locale, party: &Party, is_past: bool) -> (&'static str, &'static str) {
    let question = if party.round().is_showcase() {
        locale.party_ask_total
    } else if is_past {
        locale.party_ask_then
    } else {
        locale.party_ask
    };
    let advice = match party.rules().mode {
        Mode::Secret => locale.party_look_secret,
        Mode::Open => locale.party_look_open,
        Mode::Host => locale.party_look_host,
    };
    (question, advice)
}

fn turn(
    locale: Locale,
    deck: &Deck,
    party: &Party,
    act: &Callback<Action>,
    player: usize,
    stage: Html,
) -> Html {
    let step = party.actions().len().to_string();
    let currency = party.deck.currency();
    let name = locale.isolate(party.name(player));
    let dock = if let Some(choices) = party.choices() {
        let pick = |amount: Minor| act.reform(move |_| Action::Guess(amount));
        html! {
            <div key={step.as_str()} class="three-prices">
                <StepHeading step={step.clone()} title={fill(locale.party_pick, &[&name])} />
                for amount in choices {
                    <button class="button" onclick={pick(amount)}>{locale.money(currency.of(amount))}</button>
                }
            </div>
        }
    } else {
        let date = date_of(deck, &party.round().questions);
        let (party, act) = (party.clone(), act.clone());
        let on_guess = move |amount| {
            if party.is_taken(amount) {
                return Err(locale.party_bid_taken);
            }
            act.emit(Action::Guess(amount));
            Ok(())
        };
        price_field(step, currency, date, Callback::from(on_guess))
    };
    let call = match party.rules().mode {
        Mode::Host => locale.party_answer_of,
        Mode::Secret | Mode::Open => locale.turn,
    };
    // With no pass screen, nothing else tells a screen reader whose turn it is.
    let is_live = party.rules().mode != Mode::Secret;
    let stage = html! {
        <>
            {stage}
            <div class="whose-turn">
                <p class="turn name-tag" aria-live={is_live.then_some("polite")}>
                    {token(player)}<span>{fill(call, &[&name])}</span>
                </p>
                if party.rules().mode == Mode::Host {
                    <button class="button small" onclick={act.reform(|_| Action::NoAnswer)}>{locale.party_no_answer}</button>
                }
            </div>
        </>
    };
    round(true, Pace::Guarded, stage, dock)
}

/// Everyone in turn, with the answers so far.
fn bids(locale: Locale, party: &Party, act: &Callback<Action>) -> Html {
    let entry = |player: usize| {
        let bid = party.shown_bids().iter().find(|bid| bid.player == player);
        let is_up = party.phase() == Phase::Turn { player };
        html! {
            <li key={player} class={bid.is_none().then_some("to-come")} aria-current={is_up.then_some("true")}>
                {name_tag(locale, player, party.name(player))}
                if let Some(bid) = bid {
                    {" "}{answer(locale, party.deck.currency(), bid.amount)}
                }
            </li>
        }
    };
    html! {
        <div class="bids">
            <ul aria-label={locale.players}>{for party.order().into_iter().map(entry)}</ul>
            if party.rules().mode == Mode::Host && party.phase() == Phase::AllIn {
                <Correction party={party.clone()} on_correct={act.reform(Action::Correct)} />
            } else if party.can_undo() {
                <button class="button small" onclick={act.reform(|_| Action::Undo)}>{locale.party_undo}</button>
            }
        </div>
    }
}
