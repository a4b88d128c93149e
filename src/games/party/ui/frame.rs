//! What surrounds a show. The screen stays awake, and `style/party/frame.css` hides the tabs.

use crate::browser::screen;
use crate::links::Route;
use crate::ui::{
    Glyph, Header, MuteTool, ToolKind, navigation, quit_tool, tool, tool_of_kind, use_locale,
    use_subscription,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ShowFrameProps {
    pub title: &'static str,
    pub subtitle: AttrValue,
    /// Ends it for good, after asking.
    pub on_quit: Option<Callback<MouseEvent>>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn ShowFrame(props: &ShowFrameProps) -> Html {
    let locale = use_locale();
    let redraw = use_force_update();
    use_subscription((), |()| {
        (
            screen::keep_awake(),
            screen::on_fill_change(move || redraw.force_update()),
        )
    });
    use_effect_with((), |()| || screen::fill(false));
    let is_pressed = screen::is_filled();
    let toggle = Callback::from(move |_| screen::fill(!is_pressed));
    // With no tabs, an installed app has no other way out that keeps the game.
    let leave = Callback::from(|_| navigation::open_from_today(&Route::Friends.to_string()));
    html! {
        <>
            <Header title={props.title} subtitle={&props.subtitle}>
                {tool(Glyph::PEOPLE, locale.party_leave, leave)}
                <MuteTool />
                if screen::can_fill() {
                    {tool_of_kind(ToolKind::Toggle { is_pressed }, Glyph::FULL_SCREEN, locale.full_screen, toggle)}
                }
                {props.on_quit.clone().map(|on_quit| quit_tool(locale, on_quit))}
            </Header>
            <div class={classes!("show", "undisturbed", props.class.clone())}>{props.children.clone()}</div>
        </>
    }
}
