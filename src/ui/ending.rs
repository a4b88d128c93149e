//! The end of any game: its ticket, what can be done with it, and the way on.

use super::{Outcome, StepHeading, WhatToPlay, cashier_says, entry, use_locale};
use crate::browser::shell;
use crate::catalogue::{Deck, Excerpt};
use crate::domain::{Best, Grade, Question};
use crate::text::{Locale, fill};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EndingProps {
    /// Names the game, so that each new ending takes the focus.
    pub step: AttrValue,
    pub title: AttrValue,
    /// Stands beside the title.
    #[prop_or_default]
    pub stamp: Option<Html>,
    /// The rest of the ticket.
    pub children: Html,
    /// Of the ticket.
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub best: Option<Best>,
    /// The cashier's grade, and a number that chooses his remark.
    #[prop_or_default]
    pub remark: Option<(Grade, usize)>,
    /// Comes before the buttons.
    #[prop_or_default]
    pub lead: Html,
    pub actions: Html,
    /// Comes last, for whoever scrolls.
    #[prop_or_default]
    pub details: Html,
    /// It takes the place of a round's field, and leaves the round on screen.
    #[prop_or_default]
    pub is_docked: bool,
}

#[component]
pub fn Ending(props: &EndingProps) -> Html {
    let locale = use_locale();
    // No update is offered in mid-game, so this is the time to look for one.
    use_effect_with((), |()| shell::look_for_update());
    let step = format!("{} over", props.step);
    let class = classes!("ticket", "ending", props.class.clone());
    // Under a round, the whole result is read out. On a page of its own, the title opens that.
    let title = if props.is_docked {
        html! { <h2>{&props.title}</h2> }
    } else {
        html! { <StepHeading step={step.clone()} title={&props.title} /> }
    };
    let (lead, actions) = (props.lead.clone(), props.actions.clone());
    html! {
        <div class={if props.is_docked { "outcome" } else { "sheet" }}>
            <Outcome {class} {step} takes_focus={props.is_docked}>
                if let Some(stamp) = &props.stamp {
                    <div class="headline">{title}{stamp.clone()}</div>
                } else {
                    {title}
                }
                {props.children.clone()}
                {props.best.map(|best| best_line(locale, best))}
            </Outcome>
            {props.remark.map(|(grade, turn)| cashier_says(locale, grade, turn))}
            if props.is_docked {
                <div class="onward stack">
                    <div class="whats-next">{lead}<WhatToPlay /></div>
                    {actions}
                </div>
            } else {
                {lead}
                {actions}
                <WhatToPlay />
                {props.details.clone()}
            }
        </div>
    }
}

fn best_line(locale: Locale, best: Best) -> Html {
    let (words, score) = match best {
        Best::First(score) => (locale.best_to_beat, score),
        Best::New { beaten } => (locale.best_beaten, beaten),
        Best::Stands(score) => (locale.best_stands, score),
    };
    html! {
        <p class="best-line">
            if matches!(best, Best::New { .. }) {
                <strong>{locale.best_is_new}</strong>{" "}
            }
            <span>{fill(words, &[&score.to_string()])}</span>
        </p>
    }
}

/// A line of a ticket for a question about the past: "Bread, 2012 … 85 pts".
pub fn dated_entry(
    locale: Locale,
    catalogue: &'static Excerpt,
    question: &Question,
    points: i64,
) -> Html {
    let (deck, year) = (Deck::Shelf(catalogue), question.period.year().to_string());
    entry(
        &locale.join(&[locale.title_of(&deck, question), &year], ", "),
        &locale.score_of(points),
    )
}
