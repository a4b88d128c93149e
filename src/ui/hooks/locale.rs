//! The language on screen. A newly chosen one takes over once its words have loaded.

use crate::browser::page::Appearance;
use crate::browser::{device, fetch};
use crate::domain::Language;
use crate::text::{Locale, Words};
use crate::ui::{Load, use_feedback, use_file, use_preferences, use_provided};
use yew::html::ChildrenProps;
use yew::prelude::*;

fn file_of(language: Language) -> String {
    format!("language/{}", language.code())
}

/// The app starts only once it has the words of its first screen.
pub async fn load_first_language(language: Language) -> Option<&'static Words> {
    Words::load(language, &fetch::text(&file_of(language)).await?)
}

#[component]
pub fn LocaleProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let feedback = use_feedback();
    let preferences = use_preferences();
    let wanted = preferences.language();
    let shown = use_state_eq(|| wanted);
    let name = (wanted != *shown).then(|| file_of(wanted));
    let words = use_file(name, move |text| Words::load(wanted, &text).map(drop));
    let locale = Locale::among(*shown, &device::language_tags());

    use_effect_with((wanted, words), move |&(wanted, words)| match words {
        Load::Ready(()) => shown.set(wanted),
        Load::Failed => feedback.toast(locale.language_failed),
        Load::Waiting => {}
    });
    let appearance = Appearance {
        language: locale.language,
        ..preferences.appearance
    };
    use_effect_with(appearance, |appearance| appearance.apply());

    html! { <ContextProvider<Locale> context={locale}>{children.clone()}</ContextProvider<Locale>> }
}

#[hook]
pub fn use_locale() -> Locale {
    use_provided()
}
