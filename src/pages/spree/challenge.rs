//! Ten products that a friend has sent.

use super::aisles::use_dealer;
use crate::catalogue::packed::Need;
use crate::catalogue::{Catalogue, Deck};
use crate::components::bad_link::BadLink;
use crate::components::header::Header;
use crate::components::links::PageLink;
use crate::components::message::{Message, when_loaded};
use crate::components::toggles::MuteTool;
use crate::game::question::Question;
use crate::hooks::catalogue::use_catalogue_of;
use crate::hooks::game::{use_game, use_gate};
use crate::hooks::locale::use_locale;
use crate::hooks::navigation::use_navigation;
use crate::hooks::saves::use_saves;
use crate::pages::duel::challenge_button;
use crate::pages::ten_rounds::TenRounds;
use crate::route::{Challenge, LinkFault, Route};
use crate::saves::RunPlace;
use crate::text::fill;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChallengePageProps {
    pub link: Result<Challenge, LinkFault>,
}

#[component]
pub fn ChallengePage(ChallengePageProps { link }: &ChallengePageProps) -> Html {
    let locale = use_locale();
    let catalogue = use_catalogue_of(link.as_ref().ok().map(|link| link.market), Need::Dealing);
    let refuse = |fault| html! { <BadLink {fault}><OwnSpreeLink /></BadLink> };
    let content = match link {
        Err(fault) => refuse(*fault),
        Ok(link) => when_loaded(catalogue, |catalogue| match link.questions(catalogue) {
            Ok(questions) => html! { <Challenged link={link.clone()} {catalogue} {questions} /> },
            Err(fault) => refuse(fault),
        }),
    };
    let score_to_beat = |link: &Challenge| fill(locale.score_to_beat, &[&link.score.to_string()]);
    html! {
        <>
            <Header title={locale.spree} subtitle={link.as_ref().map(score_to_beat).unwrap_or_default()}><MuteTool /></Header>
            {content}
        </>
    }
}

#[component]
fn OwnSpreeLink() -> Html {
    let locale = use_locale();
    html! { <PageLink class="button" to={Route::Spree}>{locale.own_spree}</PageLink> }
}

#[derive(PartialEq, Properties)]
struct ChallengedProps {
    link: Challenge,
    catalogue: &'static Catalogue,
    questions: Vec<Question>,
}

#[component]
fn Challenged(props: &ChallengedProps) -> Html {
    let &ChallengedProps {
        ref link,
        catalogue,
        ref questions,
    } = props;
    let locale = use_locale();
    let saves = use_saves();
    let navigation = use_navigation();
    let deal = use_dealer();
    let gate = use_gate(catalogue);
    let place = RunPlace::Challenge(link.clone());
    let game = use_game(place.clone());

    let Some(run) = &game.state else {
        let text = fill(
            locale.challenged_text,
            &[&link.score.to_string(), locale.market(link.market)],
        );
        let is_spoiler = questions
            .iter()
            .any(|question| gate.hides(&question.product));
        let (link, questions) = (link.clone(), questions.clone());
        let accept =
            saves.on(move |store, now| store.accept_challenge(&link, questions.clone(), now.seed));
        return html! {
            <Message emoji="🏁" title={locale.challenged_title} {text}>
                <div class="stack">
                    <p class="muted">{locale.spree_rules}</p>
                    if is_spoiler {
                        <p class="tip warning">{locale.spoiler_warning}</p>
                    }
                    <button class="button primary" onclick={accept}>{locale.start}</button>
                </div>
            </Message>
        };
    };

    let finished = place.clone();
    let on_play_again = saves.on(move |store, now| {
        store.name_score(
            &finished,
            &store.player_name(locale.default_name),
            now.today.day,
        );
        if !store.own_spree_is_unfinished() {
            deal.emit((catalogue, None));
        }
        navigation.open(&Route::Spree);
    });
    html! {
        <TenRounds {place} deck={Deck::Shelf(catalogue)} run={run.clone()} play={game.moves_from(run)} {on_play_again}>
            {challenge_button(run)}
            <OwnSpreeLink />
        </TenRounds>
    }
}
