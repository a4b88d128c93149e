//! Form fields. Each shows the value that it is given, and reports an edit.

use crate::domain::name;
use web_sys::{HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum FieldKind {
    Text,
    /// Held to the length that a player's name may have.
    Name,
    Search,
    Time,
}

/// `id` ties the label to the field.
pub fn text_field(
    kind: FieldKind,
    id: &str,
    label: &str,
    value: &str,
    on_edit: Callback<AttrValue>,
) -> Html {
    let oninput = on_edit.reform(move |event: InputEvent| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let typed = input.value();
        let kept = if kind == FieldKind::Name {
            name::clip(&typed)
        } else {
            &typed
        };
        // Setting the text at every key would end an input method's composition.
        if kept != typed {
            input.set_value(kept);
        }
        kept.to_owned().into()
    });
    let input_type = match kind {
        FieldKind::Text | FieldKind::Name => "text",
        FieldKind::Search => "search",
        FieldKind::Time => "time",
    };
    html! {
        <div class="labelled">
            <label for={id.to_owned()}>{label}</label>
            <input id={id.to_owned()} type={input_type} dir="auto" autocomplete="off" spellcheck="false" value={value.to_owned()} {oninput} />
        </div>
    }
}

/// With no `on_edit`, the text can only be read and copied.
pub fn text_area(
    id: &'static str,
    label: &'static str,
    value: AttrValue,
    on_edit: Option<Callback<AttrValue>>,
) -> Html {
    let text_of = |event: InputEvent| {
        event
            .target_unchecked_into::<HtmlTextAreaElement>()
            .value()
            .into()
    };
    let oninput = on_edit.map(|on_edit| on_edit.reform(text_of));
    html! {
        <div class="labelled">
            <label for={id}>{label}</label>
            <textarea {id} rows="5" dir="auto" spellcheck="false" readonly={oninput.is_none()} {value} {oninput} />
        </div>
    }
}

/// One thing to pick.
#[derive(Clone, PartialEq)]
pub struct Alternative {
    pub value: AttrValue,
    pub label: AttrValue,
}

impl Alternative {
    pub fn new(value: impl Into<AttrValue>, label: impl Into<AttrValue>) -> Self {
        Self {
            value: value.into(),
            label: label.into(),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub id: &'static str,
    pub label: &'static str,
    pub alternatives: Vec<Alternative>,
    pub value: AttrValue,
    pub on_pick: Callback<AttrValue>,
}

/// One of many.
#[component]
pub fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    let select = node.clone();
    // Once the player has picked, a browser no longer follows the `selected` attribute.
    use_effect_with(props.value.clone(), move |value| {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_value(value);
        }
    });
    let value_of = |event: Event| {
        event
            .target_unchecked_into::<HtmlSelectElement>()
            .value()
            .into()
    };
    html! {
        <div class="labelled">
            <label for={props.id}>{props.label}</label>
            <select ref={node} id={props.id} onchange={props.on_pick.reform(value_of)}>
                for Alternative { value, label } in &props.alternatives {
                    <option key={value.as_str()} {value} selected={props.value == *value}>{label}</option>
                }
            </select>
        </div>
    }
}

/// One of a few, as radio buttons.
pub fn choice(
    id: &'static str,
    label: &str,
    alternatives: &[Alternative],
    chosen: &str,
    on_pick: Callback<AttrValue>,
) -> Html {
    let option = |Alternative { value, label }: &Alternative| {
        let picked = value.clone();
        let onchange = on_pick.reform(move |_| picked.clone());
        html! {
            <label>
                <input type="radio" name={id} checked={chosen == value.as_str()} {onchange} />
                {label}
            </label>
        }
    };
    html! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div>{for alternatives.iter().map(option)}</div>
        </fieldset>
    }
}

/// `label` is that of its one button, which Enter in the field also presses.
pub fn inline_form(label: &str, on_submit: Callback<()>, field: Html) -> Html {
    let onsubmit = on_submit.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <form class="inline-form" {onsubmit}>
            {field}
            <button class="button">{label}</button>
        </form>
    }
}
