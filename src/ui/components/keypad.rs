//! The built-in keypad. Its keys stay out of the tab order, and never take the focus from the field.

use crate::text::Locale;
use crate::ui::{Glyph, icon, use_subscription};
use gloo::timers::callback::Interval;
use yew::prelude::*;

/// A held Delete repeats after this many ticks.
const TICKS_BEFORE_REPEAT: u32 = 5;
const TICK_MILLIS: u32 = 90;

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Type(char),
    Delete,
}

pub fn keypad(locale: Locale, has_decimals: bool, on_stroke: &Callback<Stroke>) -> Html {
    let key = |stroke, class: &'static str, label: Option<&'static str>| html! { <Key {stroke} {class} {label} {on_stroke} /> };
    html! {
        <div class="keypad" onmousedown={|event: MouseEvent| event.prevent_default()}>
            <>{for "123456789".chars().map(|digit| key(Stroke::Type(digit), "", None))}</>
            {key(Stroke::Type('0'), "zero", None)}
            if has_decimals {
                {key(Stroke::Type(locale.marks().decimal), "decimal-mark", Some(locale.decimal_mark))}
            }
            {key(Stroke::Delete, "delete", Some(locale.delete))}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct KeyProps {
    stroke: Stroke,
    on_stroke: Callback<Stroke>,
    class: &'static str,
    label: Option<&'static str>,
}

/// It types as a finger lands: a browser sends no click for fingers that overlap or slide.
#[component]
fn Key(props: &KeyProps) -> Html {
    let is_pressed = use_state_eq(|| false);
    let stroke = props.stroke;
    let repeat = props.on_stroke.clone();
    use_subscription(*is_pressed && stroke == Stroke::Delete, move |&is_held| {
        let mut ticks = 0;
        let tick = move || {
            ticks += 1;
            if ticks >= TICKS_BEFORE_REPEAT {
                repeat.emit(stroke);
            }
        };
        is_held.then(|| Interval::new(TICK_MILLIS, tick))
    });
    let onpointerdown = {
        let (is_pressed, on_stroke) = (is_pressed.clone(), props.on_stroke.clone());
        move |event: PointerEvent| {
            if event.button() == 0 {
                is_pressed.set(true);
                on_stroke.emit(stroke);
            }
        }
    };
    let release = {
        let is_pressed = is_pressed.clone();
        Callback::from(move |_| is_pressed.set(false))
    };
    // A screen reader or a switch clicks with no pointer.
    let onclick = {
        let on_stroke = props.on_stroke.clone();
        move |event: MouseEvent| {
            if event.detail() == 0 {
                on_stroke.emit(stroke);
            }
        }
    };
    html! {
        <button
            class={classes!(props.class, is_pressed.then_some("pressed"))}
            tabindex="-1"
            translate="no"
            aria-label={props.label}
            data-repeats=""
            {onpointerdown}
            onpointerup={&release}
            onpointercancel={&release}
            onpointerout={&release}
            {onclick}
        >
            if let Stroke::Type(character) = stroke {
                {character}
            } else {
                {icon(Glyph::DELETE)}
            }
        </button>
    }
}
