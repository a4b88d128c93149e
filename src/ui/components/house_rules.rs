//! The host's choice of rule, wherever a quiz is printed or set up.

use crate::player::Setting;
use crate::text::Locale;
use crate::ui::SettingSwitch;
use yew::prelude::*;

/// Only for a quiz is the showcase a choice.
pub fn house_rule_switches(locale: Locale, is_quiz: bool) -> Html {
    html! {
        <>
            <SettingSwitch setting={Setting::WITHOUT_GOING_OVER} label={locale.without_going_over} text={locale.without_going_over_text} />
            if is_quiz {
                <SettingSwitch setting={Setting::QUIZ_SHOWCASE} label={locale.quiz_showcase} text={locale.quiz_showcase_text} />
            }
        </>
    }
}
