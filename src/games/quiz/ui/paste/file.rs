//! The button that fills the list's field from a file.

use super::field::Offer;
use crate::browser::files;
use crate::browser::files::{Chosen, File};
use crate::domain::Currency;
use crate::games::quiz::list::{ListRefusal, MOST_BYTES, Target, fit_file};
use crate::ui::{FileKind, file_button, use_locale, use_preferences};
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChooseFileProps {
    pub target: Target,
    pub on_offer: Callback<Offer>,
}

#[component]
pub fn ChooseFile(ChooseFileProps { target, on_offer }: &ChooseFileProps) -> Html {
    let locale = use_locale();
    let preferences = use_preferences();
    let input = use_node_ref();
    let is_reading = use_state_eq(|| false);

    let first_currency = preferences.currency().unwrap_or(Currency::Dollar);
    let market = target.market(preferences.language(), first_currency);
    let read = {
        let (input, is_reading, on_offer) = (input.clone(), is_reading.setter(), on_offer.clone());
        Callback::from(move |file: File| {
            let (input, is_reading, on_offer) =
                (input.clone(), is_reading.clone(), on_offer.clone());
            is_reading.set(true);
            spawn_local(async move {
                let chosen = files::read(&file, MOST_BYTES, market).await;
                // This button goes once the field has a list, which a slow file must not replace.
                if input.get().is_some() {
                    on_offer.emit(offer_of(chosen));
                }
                is_reading.set(false);
            });
        })
    };
    html! {
        <>
            {file_button(&input, locale.list_choose_file, FileKind::Any, read)}
            if *is_reading {
                <p class="muted" role="status">{locale.list_reading_file}</p>
            }
        </>
    }
}

fn offer_of(file: Chosen) -> Offer {
    match file {
        Chosen::Text(text) => Ok(fit_file(&text)?.into_owned().into()),
        Chosen::TooLarge => Err(ListRefusal::TooLarge),
        Chosen::Unreadable => Err(ListRefusal::NotText),
        Chosen::NoDecoder => Err(ListRefusal::NoDecoder),
    }
}
