//! The bonus: one tap a product.

use crate::catalogue::{Catalogue, Deck};
use crate::domain::{Grade, Question, confetti};
use crate::games::daily::bonus::{Bonus, BonusOn, QUESTIONS};
use crate::text::{Locale, fill};
use crate::ui::{
    Glyph, Play, ProductCard, StepHeading, icon, isolated, source_line, use_feedback, use_locale,
    use_reveal,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BonusRoundProps {
    pub catalogue: &'static Catalogue,
    pub daily: Question,
    pub questions: [Question; QUESTIONS],
    pub bonus: Bonus,
    pub play: Play<BonusOn>,
    pub is_spoiler: bool,
}

#[component]
pub fn BonusRound(props: &BonusRoundProps) -> Html {
    let locale = use_locale();
    let feedback = use_feedback();
    let reveal = use_reveal();
    let BonusRoundProps {
        catalogue,
        daily,
        questions,
        bonus,
        ..
    } = props;
    let turn = bonus.answers.len();
    let Some(question) = questions.get(turn) else {
        return Html::default();
    };
    let deck = Deck::Shelf(catalogue);
    let (play, costs_more) = (props.play.clone(), question.price > daily.price);
    let call = Callback::from(move |says_more| {
        let is_right = says_more == costs_more;
        if let Ok(bonus) = play.emit(is_right) {
            reveal.emit(if is_right {
                Grade::Perfect
            } else {
                Grade::Poor
            });
            if bonus.stars() == QUESTIONS {
                feedback.throw_confetti(confetti::FOR_EXACT);
            }
        }
    });
    let price = locale.price(catalogue.market, daily.price);
    let count = locale
        .so_many_of(turn as i64 + 1, QUESTIONS as i64)
        .replace(' ', "\u{a0}");
    html! {
        <div class="bonus undisturbed" data-quick="">
            <p class="tag-strip known">
                {isolated(locale, locale.title_of(&deck, daily))}{" "}
                <span class="amount">{&price}</span>
            </p>
            if props.is_spoiler {
                <p class="tip warning">{locale.spoiler_warning}</p>
            }
            <ProductCard key={turn} class="card" deck={deck.clone()} question={question.clone()} next={questions.get(turn + 1).cloned()} />
            {answers(locale, catalogue, questions, bonus, false)}
            <StepHeading step={format!("bonus {turn}")} title={fill(locale.bonus_question, &[&price, &count])} />
            <div class="buttons">
                <button class="button" aria-describedby="product" data-arrow="ArrowDown" onclick={call.reform(|_| false)}>
                    {icon(Glyph::DOWN)}{locale.bonus_less}
                </button>
                <button class="button" aria-describedby="product" data-arrow="ArrowUp" onclick={call.reform(|_| true)}>
                    {icon(Glyph::UP)}{locale.bonus_more}
                </button>
            </div>
        </div>
    }
}

/// The products that are answered, each with its price.
pub fn answers(
    locale: Locale,
    catalogue: &'static Catalogue,
    questions: &[Question],
    bonus: &Bonus,
    with_sources: bool,
) -> Html {
    let deck = Deck::Shelf(catalogue);
    let row = |(question, &is_right): (&Question, &bool)| {
        let (mark, verdict) = if is_right {
            ("⭐", locale.bonus_right)
        } else {
            ("☆", locale.bonus_wrong)
        };
        html! {
            <li key={question.product.clone()}>
                <span class="star" role="img" aria-label={verdict}>{mark}</span>
                <div>
                    {isolated(locale, locale.title_of(&deck, question))}
                    if with_sources {
                        {source_line(locale, &deck, question)}
                    }
                </div>
                <span class="amount">{locale.price(catalogue.market, question.price)}</span>
            </li>
        }
    };
    html! {
        <ol class="bonus-answers" aria-label={locale.bonus_stars} aria-live="polite">
            {for questions.iter().zip(&bonus.answers).map(row)}
        </ol>
    }
}
