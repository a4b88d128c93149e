//! The end of any game: its ticket, what can be done with it, and the way on.

use super::{Offer, Outcome, Share, StepHeading, WhatToPlay, cashier_says, entry, use_locale};
use crate::browser::poster::ResultPoster;
use crate::browser::shell;
use crate::catalogue::{Deck, Excerpt, Occasion};
use crate::domain::{Best, Grade, Question, Rounds, Title};
use crate::text::{Locale, fill, squares, tally};
use yew::prelude::*;

/// An ending has exactly one.
#[derive(Clone, PartialEq)]
pub enum MainAction {
    /// A primary button or link.
    Own(Html),
    /// With the button's name.
    Share(&'static str),
    /// The next thing to play.
    Onward,
}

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
    /// What the cashier remarks on, and a number that chooses his line.
    pub remark: (Occasion, usize),
    pub main: MainAction,
    /// None for a game that is not the player's own.
    pub offer: Option<Offer>,
    /// Follows the main action and Share.
    #[prop_or_default]
    pub more: Html,
    /// Whether it suggests another game.
    #[prop_or(true)]
    pub leads_on: bool,
    /// Comes last, for whoever scrolls.
    #[prop_or_default]
    pub details: Html,
}

#[component]
pub fn Ending(props: &EndingProps) -> Html {
    let locale = use_locale();
    // No update is offered in mid-game, so this is the time to look for one.
    use_effect_with((), |()| shell::look_for_update());
    let step = format!("{} over", props.step);
    let class = classes!("ticket", "ending", props.class.clone());
    let title = html! { <StepHeading step={step.clone()} title={&props.title} /> };
    let (occasion, turn) = props.remark.clone();
    let is_perfect = occasion.grade() == Some(Grade::Perfect);
    let (main, share_label) = match &props.main {
        MainAction::Own(action) => (action.clone(), None),
        MainAction::Share(label) => (Html::default(), Some(*label)),
        MainAction::Onward => (html! { <WhatToPlay is_main=true /> }, None),
    };
    html! {
        <div class="sheet">
            <Outcome {class} {step} takes_focus=false>
                if let Some(stamp) = &props.stamp {
                    <div class="headline">{title}{stamp.clone()}</div>
                } else {
                    {title}
                }
                {props.children.clone()}
                {props.best.map(|best| best_line(locale, best, is_perfect))}
            </Outcome>
            {cashier_says(occasion, turn)}
            <div class="buttons main-actions">
                {main}
                if let Some(offer) = props.offer.clone() {
                    <Share {offer} label={share_label} class={classes!(share_label.map(|_| "primary"))} />
                }
            </div>
            {props.more.clone()}
            if props.leads_on && props.main != MainAction::Onward {
                <WhatToPlay />
            }
            {props.details.clone()}
        </div>
    }
}

fn best_line(locale: Locale, best: Best, is_perfect: bool) -> Html {
    let with_score = |words, score: i64| fill(words, &[&score.to_string()]);
    let line = match best {
        Best::New { beaten } => with_score(locale.best_beaten, beaten),
        _ if is_perfect => locale.best_is_perfect.to_owned(),
        Best::First(score) => with_score(locale.best_to_beat, score),
        Best::Stands(score) => with_score(locale.best_stands, score),
    };
    html! {
        <p class="best-line">
            if matches!(best, Best::New { .. }) {
                <strong>{locale.best_is_new}</strong>{" "}
            }
            <span>{line}</span>
        </p>
    }
}

/// The median, which one wild guess does not spoil.
pub fn typical_miss(locale: Locale, rounds: &Rounds) -> String {
    locale.rough_percent(rounds.typical_miss().unwrap_or(0))
}

pub fn poster_of(locale: Locale, game: String, subtitle: &str, rounds: &Rounds) -> ResultPoster {
    let close = rounds.answers().filter(|it| it.is_close()).count();
    ResultPoster {
        game,
        subtitle: subtitle.to_owned(),
        headline: locale.ending_title(Title::of_rounds(rounds)).to_owned(),
        marks: vec![squares(rounds)],
        figures: vec![
            (locale.typical_miss.to_owned(), typical_miss(locale, rounds)),
            (
                locale.close_guesses.to_owned(),
                locale.so_many_of(close as i64, rounds.total() as i64),
            ),
        ],
        stamp: locale.stamp_title(rounds.grade()),
        score: tally(rounds),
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
