//! The rules, privacy, sources and credits.

use super::listing::Listing;
use crate::browser::shell;
use crate::catalogue::packed::Need;
use crate::catalogue::{Catalogue, Licence, Source, WORLD_SOURCES, licence_of};
use crate::components::header::Header;
use crate::components::links::WebLink;
use crate::components::message::when_loaded;
use crate::components::panel::Panel;
use crate::components::source::SourceLink;
use crate::game::market::Market;
use crate::game::ordering::sort_by_key;
use crate::hooks::catalogue::use_catalogues;
use crate::hooks::locale::use_locale;
use crate::text::fill;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AboutProps {
    pub games: &'static [Listing],
}

#[component]
pub fn About(&AboutProps { games }: &AboutProps) -> Html {
    let locale = use_locale();
    let catalogues = use_catalogues(&Market::ALL, Need::Everything);
    let version = fill(
        locale.version,
        &[env!("CARGO_PKG_VERSION"), &shell::build()],
    );
    html! {
        <>
            <Header title={locale.about} subtitle={version} />
            <Panel title={locale.how_to_play}>
                for game in games {
                    <h3>{(game.name)(&locale)}</h3>
                    <p>{(game.rules)(&locale)}</p>
                }
            </Panel>
            <Panel title={locale.privacy}><p>{locale.privacy_text}</p></Panel>
            <Panel title={locale.sources}>
                <p>{locale.sources_text}</p>
                {when_loaded(catalogues, |catalogues| html! {
                    <>
                        <>
                            for &catalogue in &catalogues {
                                <Publishers key={catalogue.market.code()} title={locale.market(catalogue.market)} cited={catalogue.sources} />
                            }
                        </>
                        <Publishers title={locale.world} cited={WORLD_SOURCES.as_slice()} note={locale.world_credits} />
                        <Licences {catalogues} />
                    </>
                })}
            </Panel>
            <Panel title={locale.credits}>
                <p>{locale.credits_text}</p>
                <div class="buttons">
                    <WebLink class="button small" label="Twemoji" href="https://github.com/jdecked/twemoji" />
                    <WebLink class="button small" label="CC BY 4.0" href="https://creativecommons.org/licenses/by/4.0/" />
                </div>
            </Panel>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PublishersProps {
    title: &'static str,
    cited: &'static [Source],
    #[prop_or_default]
    note: Option<&'static str>,
}

/// Each publisher once. A product's page links to the source of each price.
#[component]
fn Publishers(&PublishersProps { title, cited, note }: &PublishersProps) -> Html {
    let locale = use_locale();
    let credit = |source: &Source| (source.publisher, source.kind, source.licence);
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
                    <li key={source.id}><SourceLink {source} />{" "}<bdi class="muted">{terms(source)}</bdi></li>
                }
            </ul>
        </details>
    }
}

#[derive(PartialEq, Properties)]
struct LicencesProps {
    catalogues: Vec<&'static Catalogue>,
}

/// The statement that each licence requires, in its own words.
#[component]
fn Licences(LicencesProps { catalogues }: &LicencesProps) -> Html {
    let locale = use_locale();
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
                    <li key={name}><WebLink href={link} label={name} /><p class="muted">{statement}</p></li>
                }
            </ul>
        </>
    }
}
