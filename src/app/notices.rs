//! What the player must know, whatever the page: trouble with the saves, and a new release.

use crate::browser::shell;
use crate::store::Trouble;
use crate::text::Locale;
use crate::ui::{Glyph, tool, use_can_update, use_locale, use_saved};
use std::collections::BTreeSet;
use yew::prelude::*;

#[component]
pub fn Notices() -> Html {
    let locale = use_locale();
    let can_update = use_can_update();
    let troubles = use_saved((), |store, ()| store.troubles());
    // A notice that is closed stays closed, until its trouble has passed and come again.
    let closed = use_mut_ref(BTreeSet::<Trouble>::new);
    closed
        .borrow_mut()
        .retain(|trouble| troubles.contains(trouble));
    let redraw = use_force_update();
    let notice = |&trouble: &Trouble| {
        let (closed, redraw) = (closed.clone(), redraw.clone());
        let close = Callback::from(move |_| {
            closed.borrow_mut().insert(trouble);
            redraw.force_update();
        });
        html! {
            <div key={trouble as u8} class="notice trouble">
                <p>{words_for(locale, trouble)}</p>
                {tool(Glyph::CLOSE, locale.close, close)}
            </div>
        }
    };
    html! {
        <div class="notices" aria-live="polite">
            <>{for troubles.difference(&closed.borrow()).map(notice)}</>
            if can_update {
                <div class="notice update">
                    <p>{locale.update_ready}</p>
                    <button class="button primary" onclick={|_| shell::update()}>{locale.update}</button>
                </div>
            }
        </div>
    }
}

fn words_for(locale: Locale, trouble: Trouble) -> &'static str {
    match trouble {
        Trouble::CannotSave => locale.trouble_cannot_save,
        Trouble::Damaged => locale.trouble_damaged,
        Trouble::Newer => locale.trouble_newer,
        Trouble::Replaced => locale.trouble_replaced,
        Trouble::Queued => locale.trouble_queued,
        Trouble::Copied => locale.trouble_copied,
    }
}
