//! What the player is asked about a list, where we would otherwise have to guess.

use super::preview::quoted;
use crate::games::quiz::list::{Column, Columns, Role, Table};
use crate::text::{Locale, fill};
use crate::ui::{Alternative, choice, isolated, use_locale};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const ROLES: [Option<Role>; 4] = [Some(Role::Name), Some(Role::Size), Some(Role::Price), None];

pub fn column_roles(locale: Locale, table: &Table, on_pick: Callback<Columns>) -> Html {
    let columns = table.columns;
    let picker = |column: &Column| {
        let place = column.place;
        let on_pick = on_pick.reform(move |role| columns.with(place, role));
        html! { <ColumnRole key={place} column={column.clone()} role={columns.role_of(place)} {on_pick} /> }
    };
    html! {
        <fieldset class="quiz-columns">
            <legend>{locale.list_columns}</legend>
            {for table.shown.iter().map(picker)}
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
struct ColumnRoleProps {
    column: Column,
    role: Option<Role>,
    on_pick: Callback<Option<Role>>,
}

#[component]
fn ColumnRole(props: &ColumnRoleProps) -> Html {
    let locale = use_locale();
    let node = use_node_ref();
    // Once the player has picked, a browser no longer follows the `selected` attribute.
    use_effect_with((node.clone(), props.role), |(node, role)| {
        let index = ROLES.iter().position(|other| other == role);
        if let Some((select, index)) = node.cast::<HtmlSelectElement>().zip(index) {
            select.set_selected_index(index as i32);
        }
    });
    let onchange = props.on_pick.reform(|event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        *ROLES.get(select.selected_index() as usize)?
    });
    let name_of = |role| match role {
        Some(Role::Name) => locale.list_role_name,
        Some(Role::Size) => locale.quiz_size,
        Some(Role::Price) => locale.list_role_price,
        None => locale.list_role_none,
    };
    let column = &props.column;
    let id = AttrValue::from(format!("quiz-column-{}", column.place));
    let label = match column.heading.as_str() {
        "" => fill(locale.list_column, &[&(column.place + 1).to_string()]),
        heading => quoted(heading),
    };
    let examples = Vec::from_iter(
        column
            .examples
            .iter()
            .map(|cell| locale.isolate(&quoted(cell))),
    );
    html! {
        <div class="labelled quiz-column">
            <label for={&id}>{isolated(locale, &label)}</label>
            <select ref={node} {id} {onchange}>
                for role in ROLES {
                    <option selected={role == props.role}>{name_of(role)}</option>
                }
            </select>
            <p class="muted">{examples.join(" · ")}</p>
        </div>
    }
}

/// The example is a line, and the number in it.
pub fn bare_numbers(
    locale: Locale,
    (line, number): &(String, String),
    answer: Option<bool>,
    on_answer: Callback<bool>,
) -> Html {
    let alternatives = vec![
        Alternative::new("yes", locale.list_bare_yes),
        Alternative::new("no", locale.list_bare_no),
    ];
    let value = match answer {
        Some(true) => "yes",
        Some(false) => "no",
        None => "",
    };
    let on_pick = on_answer.reform(|value: AttrValue| value == "yes");
    html! {
        <div class="quiz-question">
            <p>{fill(locale.list_bare_example, &[&locale.isolate(&quoted(line)), &locale.isolate(number)])}</p>
            {choice("quiz-bare-numbers", locale.list_bare_question, &alternatives, value, on_pick)}
        </div>
    }
}
