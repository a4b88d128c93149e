//! The rules, privacy, sources and credits.

use crate::browser::shell;
use crate::catalogue::{Catalogue, Licence, Need, Source, WORLD_SOURCES, licence_of};
use crate::domain::{Market, sort_by_key};
use crate::text::{Locale, fill};
use crate::ui::{
    Header, panel, source_link, use_catalogues, use_games, use_locale, web_link, when_loaded,
};
use yew::prelude::*;

#[component]
pub fn About() -> Html {
    let games = use_games();
    let locale = use_locale();
    let catalogues = use_catalogues(&Market::ALL, Need::Everything);
    let version = fill(
        locale.version,
        &[env!("CARGO_PKG_VERSION"), &shell::build()],
    );
    html! {
            <>
                <Header title={locale.about} subtitle={version} />
                {panel(locale.how_to_play, html! {
    <>
    for game in games {
                        <h3>{(game.name)(&locale)}</h3>
                        <p>{(game.rules)(&locale)}</p>
                    }
    </>
    })}
                {panel(locale.privacy, html! { <p>{locale.privacy_text}</p> })}
                {panel(locale.sources, html! {
    <>
    <p>{locale.sources_text}</p>
                    {when_loaded(catalogues, |catalogues| html! {
                        <>
                            <>
                                for &catalogue in &catalogues {
                                    {publishers(locale, locale.market(catalogue.market), catalogue.sources, None)}
                                }
                            </>
                            {publishers(locale, locale.world, &WORLD_SOURCES, Some(locale.world_credits))}
                            {licences(locale, &catalogues)}
                        </>
                    })}
    </>
    })}
                {panel(locale.credits, html! {
    <>
    <p>{locale.credits_text}</p>
                    <div class="buttons">
                        {web_link("button small", "https://github.com/googlefonts/noto-emoji", "Noto Emoji")}
                        {web_link("button small", "https://www.apache.org/licenses/LICENSE-2.0", "Apache 2.0")}
                        {web_link("button small", "https://github.com/jdecked/twemoji", "Twemoji")}
                        {web_link("button small", "https://creativecommons.org/licenses/by/4.0/", "CC BY 4.0")}
                    </div>
    </>
    })}
            </>
        }
}

/// Each publisher once. A product's page links to the source of each price.
fn publishers(locale: Locale, title: &str, cited: &'static [Source], note: Option<&str>) -> Html {
    let credit = |source: &Source| (source.publisher.en, source.kind, source.licence);
    let mut sources: Vec<&'static Source> = Vec::new();
    for source in cited {
        if sources
            .iter()
            .all(|listed| credit(listed) != credit(source))
        {
            sources.push(source);
        }
    }
    let terms = |source: &Source| match source.licence {
        Source::NO_LICENCE => locale.no_licence,
        "public domain" => locale.public_domain,
        licence => licence,
    };
    html! {
        <details>
            <summary>{title}</summary>
            if let Some(note) = note {
                <p class="muted">{note}</p>
            }
            <ul class="credits">
                for source in sources {
                    <li key={source.id}>{source_link(locale, source)}{" "}<bdi class="muted">{terms(source)}</bdi></li>
                }
            </ul>
        </details>
    }
}

/// The statement that each licence requires, in its own words.
fn licences(locale: Locale, catalogues: &[&'static Catalogue]) -> Html {
    let sources = catalogues.iter().flat_map(|catalogue| catalogue.sources);
    let sources = sources.chain(WORLD_SOURCES.iter());
    let mut licences: Vec<Licence> = sources.filter_map(licence_of).collect();
    sort_by_key(&mut licences, |licence| licence.name);
    licences.dedup();
    html! {
        <>
            <h3>{locale.licences}</h3>
            <ul class="credits" lang="en" dir="ltr">
                for Licence { name, statement, link } in licences {
                    <li key={name}>{web_link("", link, name)}<p class="muted">{statement}</p></li>
                }
            </ul>
        </>
    }
}
