//! A guest's result, opened as a link. On the host's phone it joins the room.

use crate::browser::address;
use crate::games::party::room::host::{CurrentRoom, Reception};
use crate::games::party::room::result::GuestResult;
use crate::games::party::text::reception;
use crate::links::Route;
use crate::text::fill;
use crate::ui::{BadLink, Header, message, page_link, use_locale, use_saves, use_sharing};
use std::slice;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ResultPageProps {
    pub link: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Delivery {
    Pending,
    NoRoom,
    Made(Reception),
}

#[component]
pub fn ResultPage(ResultPageProps { link }: &ResultPageProps) -> Html {
    let (locale, saves, sharing) = (use_locale(), use_saves(), use_sharing());
    let result = GuestResult::read(link);
    let delivery = use_state_eq(|| Delivery::Pending);
    let setter = delivery.setter();
    use_effect_with(result.clone(), move |result| {
        if let Ok(result) = result {
            let receptions =
                saves.write(|writer, _| CurrentRoom.receive(writer, slice::from_ref(result)));
            let reception = receptions.and_then(|all| all.first().copied());
            setter.set(reception.map_or(Delivery::NoRoom, Delivery::Made));
        }
    });
    let to_friends = page_link("button", &Route::Friends, locale.friends);
    let content = match (result, *delivery) {
        (Err(fault), _) => html! { <BadLink {fault}>{to_friends}</BadLink> },
        (Ok(_), Delivery::Pending) => html! { <div aria-busy="true" /> },
        (Ok(result), Delivery::NoRoom) => {
            let title = fill(locale.room_answers_of, &[&locale.rival(&result.guest.name)]);
            // An iPhone opens a chat's link in Safari, and not in the installed app that has the room.
            let link = address::link_to(&result.route());
            let onclick = sharing.on(move |sharing| sharing.copy(link.clone()));
            let copy = html! { <button class="button primary" {onclick}>{locale.copy}</button> };
            message("📨", &title, locale.room_not_the_host, copy)
        }
        (Ok(result), Delivery::Made(outcome)) => {
            let is_in = matches!(outcome, Reception::Added | Reception::Repeated);
            let title = fill(locale.room_answers_of, &[&locale.rival(&result.guest.name)]);
            let back = page_link("button primary", &Route::Room, locale.room_go_to);
            message(
                if is_in { "✅" } else { "🤔" },
                &title,
                &reception(locale, &result, outcome),
                back,
            )
        }
    };
    html! { <><Header title={locale.room} />{content}</> }
}
