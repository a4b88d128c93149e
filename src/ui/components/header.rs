//! The top of every page.

use super::badge_news::BadgeNews;
use crate::browser::page;
use crate::ui::{isolated, use_locale};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    /// Also names the browser's tab.
    pub title: AttrValue,
    #[prop_or_default]
    pub subtitle: AttrValue,
    /// Its tools.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Header(
    HeaderProps {
        title,
        subtitle,
        children,
    }: &HeaderProps,
) -> Html {
    let locale = use_locale();
    use_effect_with((title.clone(), locale), |(title, locale)| {
        if title == locale.app_name {
            page::set_title(title);
        } else {
            page::set_title(&format!("{title} · {}", locale.app_name));
        }
    });
    html! {
        <div class="header">
            <div class="titles">
                <h1 tabindex="-1">{isolated(locale, title)}</h1>
                if !subtitle.is_empty() {
                    <p>{subtitle}</p>
                }
                <BadgeNews />
            </div>
            <div class="tools">{children.clone()}</div>
        </div>
    }
}
