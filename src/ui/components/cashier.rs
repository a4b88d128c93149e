//! The cashier's portrait, drawn with a few expressions, and his bubble.

use crate::domain::Grade;
use crate::text::Locale;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Delighted,
    Pleased,
    Doubtful,
    Shocked,
    /// Passing on a hint.
    Sly,
}

/// The parts of the drawing that move, as SVG paths.
struct Expression {
    name: &'static str,
    /// Eyes and eyebrows.
    lines: &'static str,
    mouth: &'static str,
    /// Sparkles, or a bead of sweat.
    extra: &'static str,
}

impl Mood {
    pub fn after(grade: Grade) -> Self {
        match grade {
            Grade::Perfect | Grade::Great => Self::Delighted,
            Grade::Good => Self::Pleased,
            Grade::Fair => Self::Doubtful,
            Grade::Poor => Self::Shocked,
        }
    }

    fn expression(self) -> Expression {
        match self {
            Self::Delighted => Expression {
                name: "delighted",
                lines: "M21.5 30q3-4.5 6 0M36.5 30q3-4.5 6 0M20 20.5q4-3 8-1M44 20.5q-4-3-8-1",
                mouth: "M25 41h14q-1 8-7 8t-7-8z",
                extra: "M7 6l1.5 4.5 4.5 1.5-4.5 1.5-1.5 4.5-1.5-4.5-4.5-1.5 4.5-1.5zM58 12l1 3.5 3.5 1-3.5 1-1 3.5-1-3.5-3.5-1 3.5-1z",
            },
            Self::Pleased => Expression {
                name: "pleased",
                lines: "M24.5 28v2M39.5 28v2M20.5 21q4-2 7.5-.5M43.5 21q-4-2-7.5-.5",
                mouth: "M27 44q5 2.5 10 0q-5 6-10 0z",
                extra: "",
            },
            Self::Doubtful => Expression {
                name: "doubtful",
                lines: "M22.5 29.5h4.5M41 27v2M20.5 21.5h8M44 19.5q-4-4-8-.5",
                mouth: "M28 46l9-1.5v1.8l-9 1.5z",
                extra: "",
            },
            Self::Shocked => Expression {
                name: "shocked",
                lines: "M24.5 26.5v5M39.5 26.5v5M20 21l7-3M44 21l-7-3",
                mouth: "M32 42a3.5 4 0 1 0 .01 0z",
                extra: "M56 12q7 10 0 10t0-10z",
            },
            Self::Sly => Expression {
                name: "sly",
                lines: "M21.5 29q3 2.5 6 0M39.5 28v2M20.5 21.5h8M44 20q-4-3-8-1",
                mouth: "M28 45q6 1 10-2q-3 7-10 2z",
                extra: "",
            },
        }
    }
}

pub fn cashier_bubble(locale: Locale, mood: Mood, line: &str) -> Html {
    html! {
        <p class="cashier">
            {portrait(mood.expression())}
            <span class="unseen">{locale.cashier}</span>
            if !line.is_empty() {
                <span class="speech" dir={locale.direction_of(line)}>{line}</span>
            }
        </p>
    }
}

fn portrait(expression: Expression) -> Html {
    html! {
        <svg class={classes!("portrait", expression.name)} viewBox="0 0 64 64" aria-hidden="true">
            <path class="apron" d="M9 63q1-13 16-14h14q15 1 16 14z" />
            <path class="tie" d="M32 56l-8-4v8l16-8v8z" />
            <g class="head">
                <path class="hair" d="M17 17q-9 3-6 13h42q3-10-6-13z" />
                <path class="skin" d="M14 28a4 4.5 0 1 0 1 9q3 14 17 14t17-14a4 4.5 0 1 0 1-9q0-18-18-18t-18 18z" />
                <path class="cap" d="M15 16q-1-12 17-14t17 14q-17-5-34 0z" />
                <path class="cheeks" d="M19.5 38.5h.01M44.5 38.5h.01" />
                <path class="glasses" d="M30.5 29a6 6 0 1 0 0 .01M33.5 29a6 6 0 1 1 0 .01M30.5 28h3" />
                <path class="eyes" d={expression.lines} />
                <path class="mouth" d={expression.mouth} />
                <path class="hair" d="M32 37q-6-3-11 4q6 4 11 0q5 4 11 0q-5-7-11-4z" />
            </g>
            <path class="extra" d={expression.extra} />
        </svg>
    }
}
