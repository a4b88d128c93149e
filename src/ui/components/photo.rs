//! One of Classic's pictures, with a spinner while it loads and a stand-in if it cannot.

use crate::browser::clock::Watch;
use crate::browser::{clock, shell};
use crate::catalogue::Gadget;
use crate::ui::{use_locale, use_subscription};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PhotoProps {
    pub gadget: &'static Gadget,
    /// The next round's picture loads out of sight.
    pub hidden: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    /// The next round's picture, until this round is painted: parsing an SVG would hold up the frame.
    Waiting,
    Loading,
    Loaded,
    Failed,
}

#[component]
pub fn Photo(&PhotoProps { gadget, hidden }: &PhotoProps) -> Html {
    let locale = use_locale();
    let status = use_state_eq(|| {
        if hidden {
            Status::Waiting
        } else {
            Status::Loading
        }
    });
    let go_to = |next: Status| {
        let status = status.setter();
        move || status.set(next)
    };

    let load = go_to(Status::Loading);
    use_subscription(*status == Status::Waiting, |&is_waiting| {
        is_waiting.then(|| clock::after_paint(load))
    });
    let retry = go_to(Status::Loading);
    use_subscription(*status == Status::Failed, |&has_failed| {
        has_failed.then(|| Watch::new(retry))
    });
    // One that failed out of sight gets another try as its round begins.
    let (retry, has_failed) = (go_to(Status::Loading), *status == Status::Failed);
    use_effect_with(hidden, move |_| {
        if has_failed {
            retry();
        }
    });

    let (loaded, failed) = (go_to(Status::Loaded), go_to(Status::Failed));
    html! {
        if *status != Status::Waiting || !hidden {
            <div class="picture" {hidden}>
                if has_failed {
                    <img key="stand-in" src={stand_in(locale.image_unavailable)} alt={locale.image_unavailable} />
                } else {
                    <img
                        key="photo"
                        src={shell::file(&format!("classic/{}.{}", gadget.id, gadget.file_type))}
                        alt={locale.classic_title(gadget.id)}
                        onload={move |_| loaded()}
                        onerror={move |_| failed()}
                    />
                }
                if *status == Status::Loading {
                    <span class="spinner" />
                }
            </div>
        }
    }
}

fn stand_in(text: &str) -> String {
    format!(
        "data:image/svg+xml;charset=utf-8,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 150'>\
         <rect width='200' height='150' rx='12' fill='%23eadfc9'/>\
         <path d='M70 35h60v48H70zm0 40 18-18 14 14 9-8 19 17' fill='none' stroke='%236b5c4b' stroke-width='4'/>\
         <text x='100' y='118' text-anchor='middle' font-family='sans-serif' font-size='16' fill='%232b2118'>\
         {text}</text></svg>"
    )
}
