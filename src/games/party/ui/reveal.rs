//! The guesses one by one, then the price.

use super::correction::Correction;
use super::standings::{answer, name_tag};
use super::verdict::{Verdict, price_label};
use crate::browser::clock::Timeout;
use crate::catalogue::Deck;
use crate::domain::{Grade, Sound};
use crate::games::party::rules::party::{Action, Bid, MAX_PLAYERS, Mode, Party};
use crate::text::Locale;
use crate::ui::{
    StepHeading, enter_button, total_entry, use_locale, use_reveal, use_sound, use_subscription,
};
use yew::prelude::*;

/// Short enough that the audio stays awake from one beep to the next.
const GUESS_MILLIS: u32 = 600;
const PRICE_MILLIS: u32 = 900;

#[derive(Clone, Copy, PartialEq)]
enum RevealStep {
    /// This many are on show.
    Guesses(usize),
    /// Next waits a moment, so that a tap meant to hurry the price cannot skip it.
    Price,
    Done,
}

impl RevealStep {
    /// What comes next, and how soon.
    fn following(self, players: usize) -> Option<(Self, u32)> {
        match self {
            Self::Guesses(shown) if shown < players => {
                Some((Self::Guesses(shown + 1), GUESS_MILLIS))
            }
            Self::Guesses(_) => Some((Self::Price, PRICE_MILLIS)),
            Self::Price => Some((Self::Done, PRICE_MILLIS)),
            Self::Done => None,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct RevealProps {
    pub deck: Deck,
    pub party: Party,
    /// Otherwise everything shows at once.
    pub is_live: bool,
    pub act: Callback<Action>,
}

#[component]
pub fn Reveal(
    &RevealProps {
        ref deck,
        ref party,
        is_live,
        ref act,
    }: &RevealProps,
) -> Html {
    let locale = use_locale();
    let (scores, round) = (party.scoresheet(), party.round_number());
    let verdict = Verdict {
        locale,
        deck,
        scores: &scores,
        round,
        is_live,
    };
    let step = use_steps(is_live, scores.names.len(), verdict.grade());
    let setter = step.setter();
    let hurry = Callback::from(move |_| setter.set(RevealStep::Done));

    let (ticket, rounds_counted) = match *step {
        RevealStep::Guesses(shown) => (guesses_so_far(locale, party, shown, &hurry), round),
        RevealStep::Price | RevealStep::Done => (verdict.ticket(MAX_PLAYERS), round + 1),
    };
    let onward = html! {
        <div class="buttons">
            if *step != RevealStep::Done {
                <button class="button hurry" data-enter="" onclick={hurry}>{locale.party_hurry}</button>
            } else {
                if party.rules().mode == Mode::Host {
                    <Correction party={party.clone()} on_correct={act.reform(Action::Correct)} />
                }
                {enter_button(locale.next, act.reform(|_| Action::Next))}
            }
        </div>
    };
    verdict.screen(ticket, &scores.standings_after(rounds_counted), onward)
}

/// Moves the reveal on by itself, with a beep for each guess and the till's sound for the price.
#[hook]
fn use_steps(is_live: bool, players: usize, grade: Grade) -> UseStateHandle<RevealStep> {
    let step = use_state_eq(|| {
        if is_live {
            RevealStep::Guesses(0)
        } else {
            RevealStep::Done
        }
    });
    let sound = use_sound();
    let reveal = use_reveal();
    let setter = step.setter();
    use_subscription(*step, move |&step| {
        if matches!(step, RevealStep::Guesses(1..)) {
            sound.emit(&[Sound::Beep]);
        }
        let (next, millis) = step.following(players)?;
        Some(Timeout::new(millis, move || setter.set(next)))
    });
    let shows_price = !matches!(*step, RevealStep::Guesses(_));
    use_effect_with(shows_price, move |&shows_price| {
        if shows_price && is_live {
            reveal.emit(grade);
        }
    });
    step
}

fn guesses_so_far(
    locale: Locale,
    party: &Party,
    shown: usize,
    hurry: &Callback<MouseEvent>,
) -> Html {
    let line = |(turn, bid): (usize, &Bid)| {
        html! {
            <li key={bid.player}>
                {name_tag(locale, bid.player, party.name(bid.player))}
                if turn < shown {
                    {" "}{answer(locale, party.deck.currency(), bid.amount)}
                }
            </li>
        }
    };
    html! {
        <div class="ticket suspense" onclick={hurry}>
            <StepHeading step={format!("guesses {}", party.round_number())} title={locale.party_guesses_are} />
            <div aria-hidden="true">{total_entry(price_label(locale, &party.round().questions), "?")}</div>
            <ul class="placings">{for party.shown_bids().iter().enumerate().map(line)}</ul>
        </div>
    }
}
