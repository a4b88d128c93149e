//! A round's price, and who came closest to it.

use super::products::{date_of, products};
use super::standings::{answer, name_tag, standings};
use crate::catalogue::{Deck, Occasion};
use crate::domain::{Grade, Question};
use crate::games::party::rules::round::total;
use crate::games::party::rules::scores::{Placing, Scoresheet, Standing};
use crate::games::party::text::some_names;
use crate::text::{Locale, fill};
use crate::ui::{CountUp, Outcome, OwnMoney, cashier_says, entry, source_line, stamp};
use yew::prelude::*;

/// One revealed round of a party or a room.
#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    pub locale: Locale,
    pub deck: &'a Deck,
    pub scores: &'a Scoresheet,
    /// From 0.
    pub round: usize,
    /// Otherwise nothing counts up or lands.
    pub is_live: bool,
}

impl Verdict<'_> {
    fn questions(&self) -> &[Question] {
        &self.scores.rounds[self.round].questions
    }

    /// Of the closest guess.
    pub fn grade(&self) -> Grade {
        let closest = self.scores.placings(self.round).into_iter().next();
        let guess = closest
            .filter(|it| it.place.is_some())
            .and_then(|it| it.guess);
        guess.map_or(Grade::Poor, |guess| {
            Grade::of_guess(guess, total(self.questions()))
        })
    }

    /// The whole screen: the product, a ticket, the standings and the way on.
    pub fn screen(&self, ticket: Html, rows: &[Standing], onward: Html) -> Html {
        html! {
            <div class="show-reveal">
                <div class="on-show">{products(self.locale, self.deck, self.questions(), "panel bought")}</div>
                <div class="told">{ticket}</div>
                <div class="panel ranked">{standings(self.locale, self.scores, rows, false)}</div>
                <div class="onward">{onward}</div>
            </div>
        }
    }

    /// It lists the `most_listed` closest.
    pub fn ticket(&self, most_listed: usize) -> Html {
        let Self {
            locale,
            deck,
            scores,
            round,
            is_live,
        } = *self;
        let placings = scores.placings(round);
        let firsts = placings.iter().filter(|placing| placing.place == Some(1));
        let winners: Vec<usize> = firsts.map(|first| first.player).collect();
        let headline = match winners.len() {
            0 if placings.iter().all(|it| it.guess.is_some()) => locale.round_no_winner,
            0 => locale.round_no_points,
            1 => locale.round_winner,
            _ => locale.round_winners,
        };
        let occasion = match self.questions() {
            [question] => deck.occasion(self.grade(), question),
            _ => Occasion::Result(self.grade()),
        };
        // A correction makes it a new step, so that the focus comes back and it is read out again.
        let guesses = scores.rounds[round].guesses.iter();
        let guesses: Vec<String> = guesses.map(|it| it.unwrap_or(0).to_string()).collect();
        html! {
            <>
                <Outcome class="ticket" step={format!("reveal {round}: {}", guesses.join(" "))}>
                    <p class="title">{fill(headline, &[&some_names(locale, scores, &winners)])}</p>
                    {price_line(locale, deck, self.questions(), is_live)}
                    <ul class="placings">
                        {for placings.iter().take(most_listed).map(|placing| self.line(placing))}
                    </ul>
                    {price_details(locale, deck, self.questions())}
                </Outcome>
                {cashier_says(occasion, round)}
            </>
        }
    }

    fn line(&self, placing: &Placing) -> Html {
        let Self {
            locale, is_live, ..
        } = *self;
        let (currency, price) = (self.deck.id().currency(), total(self.questions()));
        let points = locale.left_to_right(format!("+{}", placing.points));
        let is_over = placing.place.is_none() && placing.guess.is_some();
        html! {
            <li key={placing.player} class={is_over.then_some("out")}>
                {name_tag(locale, placing.player, &self.scores.names[placing.player])}
                {" "}{answer(locale, currency, placing.guess)}
                if let Some(guess) = placing.guess {
                    {" "}<span class="muted">{locale.miss_in_money(currency, guess, price)}</span>
                }
                {" "}<span class="prize">
                    if is_over {
                        {stamp(Grade::Poor, is_live, locale.party_over)}
                    } else if placing.place == Some(1) {
                        {stamp(Grade::Good, is_live, &points)}
                    } else {
                        {points}
                    }
                </span>
            </li>
        }
    }
}

pub fn price_label(locale: Locale, questions: &[Question]) -> &'static str {
    match questions {
        [_] => locale.real_price,
        _ => locale.party_total,
    }
}

pub fn price_line(locale: Locale, deck: &Deck, questions: &[Question], counts_up: bool) -> Html {
    let price = deck.id().currency().of(total(questions));
    html! {
        <p class="entry-line total">
            <span>{price_label(locale, questions)}</span>{" "}
            <CountUp {price} {counts_up} />
            if questions.len() == 1 {
                <OwnMoney money={price} date={date_of(deck, questions)} />
            }
        </p>
    }
}

/// Each price of a showcase, and where a shelf's prices come from. A host knows whose a quiz's are.
pub fn price_details(locale: Locale, deck: &Deck, questions: &[Question]) -> Html {
    let (is_showcase, has_sources) = (questions.len() > 1, deck.catalogue().is_some());
    html! {
        for question in questions.iter().filter(|_| is_showcase || has_sources) {
            <div class="show-item">
                if is_showcase {
                    {entry(locale.title_of(deck, question), &locale.money(deck.id().currency().of(question.price)))}
                }
                if has_sources {
                    {source_line(locale, deck, question)}
                }
            </div>
        }
    }
}
