//! A chart whose marked price follows a finger, the mouse or the arrow keys.

use crate::browser::touch;
use crate::domain::{Chart, Market, Minor, Period, WIDTH};
use crate::ui::{price_chart, total_entry, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ExplorerProps {
    pub market: Market,
    /// Oldest first.
    pub points: Vec<(Period, Minor)>,
}

#[component]
pub fn Explorer(ExplorerProps { market, points }: &ExplorerProps) -> Html {
    let locale = use_locale();
    let picked = use_state_eq(|| None);
    let last = points.len().saturating_sub(1);
    let index: usize = picked.unwrap_or(last).min(last);
    let Some(&(period, amount)) = points.get(index) else {
        return Html::default();
    };
    let chart = Chart::new(points.clone(), None);

    let onkeydown = {
        let picked = picked.clone();
        move |event: KeyboardEvent| {
            let next = match event.key().as_str() {
                "ArrowLeft" | "ArrowDown" => index.saturating_sub(1),
                "ArrowRight" | "ArrowUp" => last.min(index + 1),
                "Home" => 0,
                "End" => last,
                _ => return,
            };
            event.prevent_default();
            picked.set(Some(next));
        }
    };
    let point = {
        let chart = chart.clone();
        Callback::from(move |event: PointerEvent| {
            let x = touch::share_across(&event) * f64::from(WIDTH);
            picked.set(Some(chart.nearest(x as i32)));
        })
    };
    let date = locale.period(period);
    let price = locale.price(*market, amount);
    html! {
        <>
            {total_entry(&date, &price)}
            <div
                class="explorer"
                role="slider"
                tabindex="0"
                aria-label={locale.price_history}
                aria-valuetext={format!("{date}: {price}")}
                aria-valuemin="0"
                aria-valuemax={last.to_string()}
                aria-valuenow={index.to_string()}
                {onkeydown}
                onpointerdown={&point}
                onpointermove={&point}
            >
                {price_chart(&chart.marked(period, amount, None), None)}
            </div>
        </>
    }
}
