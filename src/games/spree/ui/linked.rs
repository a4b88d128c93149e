//! A Spree on a friend's products, with their score to beat.

use super::aisles::use_dealer;
use crate::catalogue::{Catalogue, Deck, Need};
use crate::domain::Question;
use crate::games::spree::link::ScoreToBeat;
use crate::games::spree::save::{OWN, accept, place_of};
use crate::links::{LinkFault, Route, sealed};
use crate::store::SavedGame;
use crate::text::{Locale, fill};
use crate::ui::{
    BadLink, Header, Invitation, MuteTool, TenRounds, navigation, page_link, use_catalogue_of,
    use_game, use_locale, use_saves, use_spoilers, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct LinkedSpreeProps {
    pub link: Result<ScoreToBeat, LinkFault>,
}

#[component]
pub fn LinkedSpree(LinkedSpreeProps { link }: &LinkedSpreeProps) -> Html {
    let locale = use_locale();
    let catalogue = use_catalogue_of(link.as_ref().ok().map(|link| link.market), Need::Dealing);
    let refuse = |fault| html! { <BadLink {fault}>{own_spree_link(locale)}</BadLink> };
    let content = match link {
        Err(fault) => refuse(*fault),
        Ok(link) => when_loaded(catalogue, |catalogue| {
            match link.terms.questions(&Deck::Shelf(catalogue)) {
                Ok(questions) => {
                    html! { <Challenged link={link.clone()} {catalogue} {questions} /> }
                }
                Err(fault) => refuse(fault),
            }
        }),
    };
    let score_to_beat = |link: &ScoreToBeat| fill(locale.score_to_beat, &[&link.score.to_string()]);
    html! {
        <>
            <Header title={locale.spree} subtitle={link.as_ref().map(score_to_beat).unwrap_or_default()}><MuteTool /></Header>
            {content}
        </>
    }
}

pub fn own_spree_link(locale: Locale) -> Html {
    page_link("button", &Route::Spree, locale.own_spree)
}

#[derive(PartialEq, Properties)]
struct ChallengedProps {
    link: ScoreToBeat,
    catalogue: &'static Catalogue,
    questions: Vec<Question>,
}

#[component]
fn Challenged(
    &ChallengedProps {
        ref link,
        catalogue,
        ref questions,
    }: &ChallengedProps,
) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let deal = use_dealer(Some(catalogue));
    let spoilers = use_spoilers(Some(catalogue));
    let place = place_of(link);
    let game = use_game(place.clone());

    let Some(run) = &game.state else {
        let (accepted, dealt) = (link.clone(), questions.clone());
        let invitation = Invitation {
            friend: None,
            text: fill(
                locale.challenged_text,
                &[&link.score.to_string(), locale.market(link.market)],
            ),
            rules: Some(locale.spree_rules),
            is_spoiler: questions.iter().any(|it| spoilers.hides(&it.product)),
            on_accept: saves
                .on(move |writer, now| accept(writer, &accepted, dealt.clone(), now.seed)),
        };
        return invitation.draw(locale);
    };
    let on_play_again = Callback::from(move |()| {
        if !saves.read(|store| OWN.is_under_way(store)) {
            deal.emit((catalogue, None));
        }
        navigation::open(&Route::Spree);
    });
    let address = Route::SpreeChallenge(sealed(&link.body()));
    html! {
        <TenRounds {place} deck={Deck::Shelf(catalogue)} run={run.clone()} play={game.moves_from(run)} game={address} {on_play_again}>
            {own_spree_link(locale)}
        </TenRounds>
    }
}
