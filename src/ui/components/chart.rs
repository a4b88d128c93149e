//! A price history as a picture.

use crate::domain::chart::LABEL_SIZE;
use crate::domain::{Chart, HEIGHT, MarkedChart, WIDTH};
use yew::prelude::*;

/// Time runs left to right in every language. `guess_x` moves the cross, for a guess at the date.
pub fn price_chart(marked: &MarkedChart, guess_x: Option<i32>) -> Html {
    let &MarkedChart {
        ref chart,
        mark: (x, y),
        guess_y,
        ref labels,
    } = marked;
    let headroom = if labels.is_empty() { 0 } else { LABEL_SIZE + 8 };
    let [first_year, last_year] = chart.years();
    html! {
        <div class="chart" dir="ltr" aria-hidden="true">
            <svg viewBox={format!("0 -{headroom} {WIDTH} {}", HEIGHT + headroom)} preserveAspectRatio="none" font-size={LABEL_SIZE.to_string()}>
                <path class="rule" d={format!("M{x} {}V{HEIGHT}", if labels.is_empty() { 0 } else { y })} />
                <g>
                    for label in labels {
                        <path class="rule" d={label.leader()} />
                        <text x={label.middle.to_string()} y="-13">{&label.text}</text>
                    }
                </g>
                <path class="line" d={chart.line()} />
                <path class="dots" d={chart.dots()} />
                <path class="mark" d={Chart::dot(x, y)} />
                if let Some(y) = guess_y {
                    <path class="cross" d={Chart::cross(guess_x.unwrap_or(x), y)} />
                }
            </svg>
            <div class="years">
                <span>{first_year}</span>
                <span>{last_year}</span>
            </div>
        </div>
    }
}
