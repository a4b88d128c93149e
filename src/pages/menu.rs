//! Everything that is not a game, and a way in for a friend's link.

use super::achievements;
use crate::links::{Browse, Route};
use crate::ui::{
    FieldKind, Glyph, Header, InstallPanel, Refusal, ThemeTool, WaitingChallenges, icon,
    inline_form, navigation, panel, signpost, text_field, use_locale,
};
use yew::prelude::*;

#[component]
pub fn Menu() -> Html {
    let locale = use_locale();
    html! {
        <>
            <Header title={locale.menu}><ThemeTool /></Header>
            <WaitingChallenges />
            {signpost(locale, &Route::Archive(Browse::default()), icon(Glyph::HISTORY), locale.archive, locale.archive_text)}
            {signpost(locale, &Route::Leaderboard, icon(Glyph::BARS), locale.leaderboard, locale.leaderboard_text)}
            {achievements::signposts(locale)}
            {signpost(locale, &Route::Settings, icon(Glyph::SLIDERS), locale.settings, locale.settings_text)}
            {signpost(locale, &Route::About, icon(Glyph::INFO), locale.about, locale.about_text)}
            <OpenLink />
            <InstallPanel />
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
    panel(
        locale.open_link,
        html! {
        <>
        <p class="muted">{locale.open_link_text}</p>
                    {inline_form(locale.open, Callback::from(on_submit), text_field(FieldKind::Text, "link", locale.link, &pasted, Callback::from(on_edit)))}
                    if *is_refused {
                        <Refusal cause={locale.not_a_link} />
                    }
        </>
        },
    )
}
