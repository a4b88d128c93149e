//! A price history as a picture.

use crate::domain::{Chart, HEIGHT, MarkedChart, Minor, Period, WIDTH};
use yew::prelude::*;

/// Time runs left to right in every language. `guess_x` moves the cross, for a guess at the date.
pub fn price_chart(marked: &MarkedChart, guess_x: Option<i32>) -> Html {
    let &MarkedChart {
        ref chart,
        mark: (x, y),
        guess_y,
    } = marked;
    let year = |point: Option<&(Period, Minor)>| point.map(|(period, _)| period.year().to_string());
    html! {
        <div class="chart" dir="ltr" aria-hidden="true">
            <svg viewBox={format!("0 0 {WIDTH} {HEIGHT}")}>
                <path class="rule" d={format!("M{x} 0V{HEIGHT}")} />
                <path class="line" d={chart.line()} />
                <path class="dots" d={chart.dots()} />
                <path class="mark" d={Chart::dot(x, y)} />
                if let Some(y) = guess_y {
                    <path class="cross" d={Chart::cross(guess_x.unwrap_or(x), y)} />
                }
            </svg>
            <div class="years">
                <span>{year(chart.points.first())}</span>
                <span>{year(chart.points.last())}</span>
            </div>
        </div>
    }
}
