//! The games for several players, the challenges between friends, and a way in for a friend's link.

use super::game_list::GameList;
use crate::links::Route;
use crate::player::GameGroup;
use crate::ui::{
    FieldKind, GamesProps, Header, Refusal, Rivals, WaitingChallenges, inline_form, navigation,
    panel, text_field, use_locale,
};
use yew::prelude::*;

#[component]
pub fn Friends(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let no_rivals = panel(
        locale.duel_records,
        html! { <p class="muted">{locale.no_duels}</p> },
    );
    html! {
        <>
            <Header title={locale.friends} />
            <WaitingChallenges />
            <GameList {games} group={GameGroup::WithFriends} />
            <Rivals otherwise={no_rivals} />
            <OpenLink />
        </>
    }
}

#[component]
fn OpenLink() -> Html {
    let locale = use_locale();
    let pasted = use_state(AttrValue::default);
    let is_refused = use_state_eq(|| false);
    let on_edit = {
        let (pasted, is_refused) = (pasted.clone(), is_refused.clone());
        move |text| {
            pasted.set(text);
            is_refused.set(false);
        }
    };
    let on_submit = {
        let (pasted, is_refused) = (pasted.clone(), is_refused.clone());
        move |()| match Route::find_in(&pasted) {
            Some(route) => navigation::open(&route),
            None => is_refused.set(true),
        }
    };
    let field = text_field(
        FieldKind::Text,
        "link",
        locale.link,
        &pasted,
        Callback::from(on_edit),
    );
    let form = html! {
        <>
            <p class="muted">{locale.open_link_text}</p>
            {inline_form(locale.open, Callback::from(on_submit), field)}
            if *is_refused {
                <Refusal cause={locale.not_a_link} />
            }
        </>
    };
    panel(locale.open_link, form)
}
