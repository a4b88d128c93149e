//! The guesses one by one, then the price.

use super::products::products;
use super::rule::RuleLine;
use super::standings::{Row, Standings, name_tag};
use crate::browser::clock::Timeout;
use crate::catalogue::Deck;
use crate::components::buttons::EnterButton;
use crate::components::figures::Entry;
use crate::components::message::StepHeading;
use crate::components::own_money::OwnMoney;
use crate::components::reveal::{CashierSays, CountUp, Stamp};
use crate::components::source::SourceLine;
use crate::components::ticket::Outcome;
use crate::game::ordering::sort_by_key;
use crate::game::scoring::{Grade, Rule};
use crate::game::show::{Placing, Show};
use crate::game::sound::Sound;
use crate::hooks::feedback::use_sound;
use crate::hooks::locale::use_locale;
use crate::hooks::reveal::use_reveal;
use crate::hooks::use_while;
use crate::text::{Locale, fill, isolate};
use yew::prelude::*;

/// Short enough that the audio stays awake from one beep to the next.
const GUESS_MILLIS: u32 = 600;
const PRICE_MILLIS: u32 = 900;

#[derive(Clone, Copy, PartialEq)]
enum Beat {
    /// This many are on show.
    Guesses(usize),
    /// Next waits a moment, so that a tap meant to hurry the price cannot skip it.
    Price,
    Done,
}

impl Beat {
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
    pub show: Show,
    /// Otherwise everything shows at once.
    pub is_live: bool,
    pub on_next: Callback<MouseEvent>,
}

#[component]
pub fn Reveal(props: &RevealProps) -> Html {
    let &RevealProps {
        deck,
        ref show,
        is_live,
        ..
    } = props;
    let locale = use_locale();
    let number = show.round_number();
    let grade = best_grade(show);
    let beat = use_beats(is_live, show.rules().players.len(), grade);
    let setter = beat.setter();
    let hurry = Callback::from(move |_| setter.set(Beat::Done));

    let (ticket, rounds_counted) = match *beat {
        Beat::Guesses(shown) => (guesses_so_far(locale, show, shown, &hurry), number),
        Beat::Price | Beat::Done => (verdict(locale, props, grade), number + 1),
    };
    html! {
        <div class="show-reveal undisturbed">
            <div class="on-show">
                <RuleLine without_going_over={show.rules().without_going_over} is_showcase={show.round().is_showcase()} />
                {products(locale, deck, show.round(), "panel bought")}
            </div>
            <div class="told">{ticket}</div>
            <div class="panel ranked"><Standings rows={Row::all_of(locale, show, rounds_counted)} /></div>
            <div class="buttons onward">
                if *beat == Beat::Done {
                    <EnterButton label={locale.next} onclick={&props.on_next} />
                } else {
                    <button class="button hurry" data-enter="" onclick={hurry}>{locale.show_hurry}</button>
                }
            </div>
        </div>
    }
}

/// Moves the reveal on by itself, with a beep for each guess and the till's sound for the price.
#[hook]
fn use_beats(is_live: bool, players: usize, grade: Grade) -> UseStateHandle<Beat> {
    let beat = use_state_eq(|| {
        if is_live {
            Beat::Guesses(0)
        } else {
            Beat::Done
        }
    });
    let sound = use_sound();
    let ring_up = use_reveal();
    let setter = beat.setter();
    use_while(*beat, move |&beat| {
        if matches!(beat, Beat::Guesses(1..)) {
            sound.emit(&[Sound::Beep]);
        }
        let (next, millis) = beat.following(players)?;
        Some(Timeout::new(millis, move || setter.set(next)))
    });
    let shows_price = !matches!(*beat, Beat::Guesses(_));
    use_effect_with(shows_price, move |&shows_price| {
        if shows_price && is_live {
            ring_up.emit(grade);
        }
    });
    beat
}

fn best_grade(show: &Show) -> Grade {
    let mut placings = show.placings(show.round_number()).into_iter();
    let best = placings.find(|placing| placing.place == Some(1));
    Grade::of(best.map_or(0, |best| {
        Rule::Ratio.points(best.guess, show.round().price())
    }))
}

fn guesses_so_far(locale: Locale, show: &Show, shown: usize, hurry: &Callback<MouseEvent>) -> Html {
    let line = |(turn, placing): (usize, Placing)| {
        html! {
            <li key={placing.player}>
                {name_tag(placing.player, show.name(placing.player))}
                if turn < shown {
                    {" "}<span class="amount">{locale.money(show.deck.currency().of(placing.guess))}</span>
                }
            </li>
        }
    };
    let placings = show.placings(show.round_number()).into_iter();
    html! {
        <div class="ticket suspense" onclick={hurry}>
            <StepHeading step={format!("guesses {}", show.round_number())} title={locale.show_guesses_are} />
            <div aria-hidden="true"><Entry label={price_label(locale, show)} amount="?" is_total=true /></div>
            <ul class="placings">{for placings.enumerate().map(line)}</ul>
        </div>
    }
}

fn price_label(locale: Locale, show: &Show) -> &'static str {
    if show.round().is_showcase() {
        locale.show_total
    } else {
        locale.real_price
    }
}

fn verdict(locale: Locale, props: &RevealProps, grade: Grade) -> Html {
    let &RevealProps {
        deck,
        ref show,
        is_live,
        ..
    } = props;
    let (number, round) = (show.round_number(), show.round());
    let price = show.deck.currency().of(round.price());
    let mut placings = show.placings(number);
    sort_by_key(&mut placings, |placing| placing.place.unwrap_or(usize::MAX));
    let firsts = placings.iter().filter(|placing| placing.place == Some(1));
    let winners: Vec<String> = firsts
        .map(|first| isolate(show.name(first.player)))
        .collect();
    let headline = match winners.len() {
        0 => locale.round_no_winner,
        1 => locale.round_winner,
        _ => locale.round_winners,
    };
    html! {
        <>
            <Outcome class="ticket" step={format!("reveal {number}")}>
                <p class="title">{fill(headline, &[&locale.list(&winners)])}</p>
                <p class="entry-line total">
                    <span>{price_label(locale, show)}</span>{" "}
                    <CountUp {price} counts_up={is_live} />
                    if let [question] = round.questions.as_slice() {
                        <OwnMoney money={price} date={deck.date_of(question)} />
                    }
                </p>
                <ul class="placings">
                    {for placings.iter().map(|placing| placing_line(locale, props, placing))}
                </ul>
                if let Some(upset) = show.upset(number) {
                    <p class="aside">{locale.upset(show, upset)}</p>
                }
                for question in &round.questions {
                    <div class="show-item">
                        if round.is_showcase() {
                            <Entry label={locale.title_of(deck, question).to_owned()} amount={locale.money(price.currency.of(question.price))} />
                        }
                        <SourceLine {deck} question={question.clone()} />
                    </div>
                }
            </Outcome>
            <CashierSays {grade} turn={number} />
        </>
    }
}

fn placing_line(locale: Locale, props: &RevealProps, placing: &Placing) -> Html {
    let show = &props.show;
    let (currency, price) = (show.deck.currency(), show.round().price());
    let points = locale.left_to_right(format!("+{}", placing.points));
    html! {
        <li key={placing.player} class={placing.place.is_none().then_some("out")}>
            {name_tag(placing.player, show.name(placing.player))}
            {" "}<span class="amount">{locale.money(currency.of(placing.guess))}</span>
            {" "}<span class="muted">{locale.miss_by(Rule::Ratio, currency, placing.guess, price)}</span>
            {" "}<span class="prize">
                {match placing.place {
                    None => html! { <Stamp grade={Grade::Perfect} lands={props.is_live}>{locale.show_over}</Stamp> },
                    Some(1) => html! { <Stamp lands={props.is_live}>{points}</Stamp> },
                    Some(_) => html! { {points} },
                }}
            </span>
        </li>
    }
}
