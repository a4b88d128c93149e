//! What the player is asked about a list, where we would otherwise have to guess.

use super::preview::quoted;
use crate::components::fields::{Alternative, Choice};
use crate::game::quiz::list::{Column, Columns, Role, Table};
use crate::hooks::locale::use_locale;
use crate::text::{fill, isolate};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const ROLES: [Option<Role>; 4] = [Some(Role::Name), Some(Role::Size), Some(Role::Price), None];

#[derive(PartialEq, Properties)]
pub struct ColumnRolesProps {
    pub table: Table,
    pub on_pick: Callback<Columns>,
}

#[component]
pub fn ColumnRoles(ColumnRolesProps { table, on_pick }: &ColumnRolesProps) -> Html {
    let locale = use_locale();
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
    let examples = Vec::from_iter(column.examples.iter().map(|cell| isolate(&quoted(cell))));
    html! {
        <div class="labelled quiz-column">
            <label for={&id}><bdi>{label}</bdi></label>
            <select ref={node} {id} {onchange}>
                for role in ROLES {
                    <option selected={role == props.role}>{name_of(role)}</option>
                }
            </select>
            <p class="muted">{examples.join(" · ")}</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BareNumbersProps {
    /// A line, and the number in it.
    pub example: (String, String),
    pub answer: Option<bool>,
    pub on_answer: Callback<bool>,
}

#[component]
pub fn BareNumbers(props: &BareNumbersProps) -> Html {
    let locale = use_locale();
    let (line, number) = &props.example;
    let alternatives = vec![
        Alternative::new("yes", locale.list_bare_yes),
        Alternative::new("no", locale.list_bare_no),
    ];
    let value = match props.answer {
        Some(true) => "yes",
        Some(false) => "no",
        None => "",
    };
    let on_pick = props.on_answer.reform(|value: AttrValue| value == "yes");
    html! {
        <div class="quiz-question">
            <p>{fill(locale.list_bare_example, &[&isolate(&quoted(line)), &isolate(number)])}</p>
            <Choice id="quiz-bare-numbers" label={locale.list_bare_question} {alternatives} {value} {on_pick} />
        </div>
    }
}
