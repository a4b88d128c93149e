//! The guesses one by one, then the price.

use super::products::products;
use super::rule::rule_line;
use super::standings::{Row, name_tag, standings};
use crate::browser::clock::Timeout;
use crate::catalogue::{Deck, Occasion};
use crate::domain::{Grade, Sound, sort_by_key};
use crate::games::party::rules::party::Party;
use crate::games::party::rules::scores::Placing;
use crate::games::party::text::upset_line;
use crate::text::{Locale, fill};
use crate::ui::{
    CountUp, Outcome, OwnMoney, StepHeading, cashier_says, enter_button, entry, source_line, stamp,
    total_entry, use_locale, use_reveal, use_sound, use_subscription,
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
    pub on_next: Callback<MouseEvent>,
}

#[component]
pub fn Reveal(props: &RevealProps) -> Html {
    let &RevealProps {
        ref deck,
        ref party,
        is_live,
        ..
    } = props;
    let locale = use_locale();
    let number = party.round_number();
    let grade = best_grade(party);
    let step = use_steps(is_live, party.rules().players.len(), grade);
    let setter = step.setter();
    let hurry = Callback::from(move |_| setter.set(RevealStep::Done));

    let (ticket, rounds_counted) = match *step {
        RevealStep::Guesses(shown) => (guesses_so_far(locale, party, shown, &hurry), number),
        RevealStep::Price | RevealStep::Done => (verdict(locale, props, grade), number + 1),
    };
    html! {
        <div class="show-reveal undisturbed">
            <div class="on-show">
                {rule_line(locale, party)}
                {products(locale, deck, party.round(), "panel bought")}
            </div>
            <div class="told">{ticket}</div>
            <div class="panel ranked">{standings(locale, &Row::all_of(locale, party, rounds_counted))}</div>
            <div class="buttons onward">
                if *step == RevealStep::Done {
                    {enter_button(locale.next, props.on_next.clone())}
                } else {
                    <button class="button hurry" data-enter="" onclick={hurry}>{locale.party_hurry}</button>
                }
            </div>
        </div>
    }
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

fn best_grade(party: &Party) -> Grade {
    let mut placings = party.placings(party.round_number()).into_iter();
    let best = placings.find(|placing| placing.place == Some(1));
    best.map_or(Grade::Poor, |best| {
        Grade::of_guess(best.guess, party.round().price())
    })
}

fn guesses_so_far(
    locale: Locale,
    party: &Party,
    shown: usize,
    hurry: &Callback<MouseEvent>,
) -> Html {
    let line = |(turn, placing): (usize, Placing)| {
        html! {
            <li key={placing.player}>
                {name_tag(locale, placing.player, party.name(placing.player))}
                if turn < shown {
                    {" "}<span class="amount">{locale.money(party.deck.currency().of(placing.guess))}</span>
                }
            </li>
        }
    };
    let placings = party.placings(party.round_number()).into_iter();
    html! {
        <div class="ticket suspense" onclick={hurry}>
            <StepHeading step={format!("guesses {}", party.round_number())} title={locale.party_guesses_are} />
            <div aria-hidden="true">{total_entry(price_label(locale, party), "?")}</div>
            <ul class="placings">{for placings.enumerate().map(line)}</ul>
        </div>
    }
}

fn price_label(locale: Locale, party: &Party) -> &'static str {
    if party.round().is_showcase() {
        locale.party_total
    } else {
        locale.real_price
    }
}

fn verdict(locale: Locale, props: &RevealProps, grade: Grade) -> Html {
    let &RevealProps {
        ref deck,
        ref party,
        is_live,
        ..
    } = props;
    let (number, round) = (party.round_number(), party.round());
    let price = party.deck.currency().of(round.price());
    let mut placings = party.placings(number);
    sort_by_key(&mut placings, |placing| placing.place.unwrap_or(usize::MAX));
    let firsts = placings.iter().filter(|placing| placing.place == Some(1));
    let winners: Vec<String> = firsts
        .map(|first| locale.isolate(party.name(first.player)))
        .collect();
    let headline = match winners.len() {
        0 => locale.round_no_winner,
        1 => locale.round_winner,
        _ => locale.round_winners,
    };
    let occasion = match &round.questions[..] {
        [question] => deck.occasion(grade, question),
        _ => Occasion::Result(grade),
    };
    html! {
        <>
            <Outcome class="ticket" step={format!("reveal {number}")}>
                <p class="title">{fill(headline, &[&locale.list(&winners)])}</p>
                <p class="entry-line total">
                    <span>{price_label(locale, party)}</span>{" "}
                    <CountUp {price} counts_up={is_live} />
                    if let [question] = round.questions.as_slice() {
                        <OwnMoney money={price} date={deck.date_of(question)} />
                    }
                </p>
                <ul class="placings">
                    {for placings.iter().map(|placing| placing_line(locale, props, placing))}
                </ul>
                if let Some(upset) = party.upset(number) {
                    <p class="aside">{upset_line(locale, party, upset)}</p>
                }
                for question in &round.questions {
                    <div class="show-item">
                        if round.is_showcase() {
                            {entry(locale.title_of(deck, question), &locale.money(price.currency.of(question.price)))}
                        }
                        {source_line(locale, deck, question)}
                    </div>
                }
            </Outcome>
            {cashier_says(occasion, number)}
        </>
    }
}

fn placing_line(locale: Locale, props: &RevealProps, placing: &Placing) -> Html {
    let party = &props.party;
    let (currency, price) = (party.deck.currency(), party.round().price());
    let points = locale.left_to_right(format!("+{}", placing.points));
    html! {
        <li key={placing.player} class={placing.place.is_none().then_some("out")}>
            {name_tag(locale, placing.player, party.name(placing.player))}
            {" "}<span class="amount">{locale.money(currency.of(placing.guess))}</span>
            {" "}<span class="muted">{locale.miss(currency, placing.guess, price)}</span>
            {" "}<span class="prize">
                {match placing.place {
                    None => stamp(Grade::Poor, props.is_live, locale.party_over),
                    Some(1) => stamp(Grade::Good, props.is_live, &points),
                    Some(_) => html! { {points} },
                }}
            </span>
        </li>
    }
}
