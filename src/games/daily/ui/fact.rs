//! The ending's fact.

use crate::catalogue::{Catalogue, World};
use crate::domain::{Day, Question};
use crate::games::daily::fact::{Fact, Lesson};
use crate::games::daily::text;
use crate::ui::{Load, cited, emoji, use_file, use_locale, use_spoilers};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FactLineProps {
    /// None until it is loaded.
    pub catalogue: Option<&'static Catalogue>,
    pub day: Day,
    pub question: Question,
}

/// It keeps its room while its files load.
#[component]
pub fn FactLine(
    &FactLineProps {
        catalogue,
        day,
        ref question,
    }: &FactLineProps,
) -> Html {
    let locale = use_locale();
    let spoilers = use_spoilers(catalogue.map(|whole| &**whole));
    let world = use_file(Some("world/prices".to_owned()), |text| {
        World::read(text).ok()
    });
    let content = catalogue
        .filter(|_| world != Load::Waiting)
        .and_then(|catalogue| {
            let lesson = Lesson {
                catalogue,
                world: world.ready(),
                spoilers: &spoilers,
                day,
                question,
            };
            let fact = lesson.fact()?;
            let (picture, source) = match fact {
                Fact::YearsAgo(price) => ("⏳", Some(price.source)),
                Fact::Abroad(price, _) => ("🌍", Some(price.source)),
                Fact::Work(_, source) => ("⏱️", Some(source)),
                Fact::Rank { .. } => ("🛒", None),
            };
            Some(html! {
                <>
                    {emoji(picture)}
                    <div>
                        <p>{text::fact(locale, catalogue.market, fact)}</p>
                        {source.map(|source| cited(locale, source))}
                    </div>
                </>
            })
        });
    html! { <div class="lesson">{content}</div> }
}
