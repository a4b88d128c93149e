//! One particular question: from a friend's link, or from the archive's "Quiz me on this".

use super::question::ThenQuestion;
use crate::catalogue::{Catalogue, Need};
use crate::domain::{Action, Market, Question};
use crate::games::then::link::Ask;
use crate::games::then::save::{LinkedQuestion, Single};
use crate::links::{LinkFault, Route};
use crate::player::Setting;
use crate::ui::{
    BadLink, Header, MuteTool, navigation, page_link, use_catalogue_of, use_game, use_locale,
    use_preferences, use_spoilers, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AskPageProps {
    pub link: Result<Ask, LinkFault>,
}

#[component]
pub fn AskPage(AskPageProps { link }: &AskPageProps) -> Html {
    let locale = use_locale();
    let market = link.as_ref().ok().map(|link| link.market);
    let catalogue = use_catalogue_of(market, Need::Everything);
    let instead = use_preferences()
        .market(Setting::BACK_THEN_MARKET)
        .map_or(Route::ThenMenu, Route::FreePlay);
    let refuse = |fault| {
        html! {
            <BadLink {fault}>
                {page_link("button", &instead, locale.another_question)}
            </BadLink>
        }
    };
    let content = match link {
        Err(fault) => refuse(*fault),
        Ok(link) => when_loaded(catalogue, |catalogue| match link.question(catalogue) {
            Ok(question) => html! { <Asked {catalogue} {question} rival={link.score} /> },
            Err(fault) => refuse(fault),
        }),
    };
    html! {
        <>
            <Header title={locale.back_then} subtitle={market.map_or("", |market| locale.market(market))}>
                <MuteTool />
            </Header>
            {content}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct AskedProps {
    catalogue: &'static Catalogue,
    question: Question,
    rival: Option<i64>,
}

#[component]
fn Asked(
    &AskedProps {
        catalogue,
        ref question,
        rival,
    }: &AskedProps,
) -> Html {
    let locale = use_locale();
    let market = catalogue.market;
    let is_spoiler = use_spoilers(Some(catalogue)).hides(&question.product);
    let counts = catalogue.is_in_free_play(question);
    let saved = use_game(LinkedQuestion {
        market,
        question: question.clone(),
        counts,
        has_score: rival.is_some(),
    });

    let single = saved
        .state
        .clone()
        .unwrap_or_else(|| Single::new(question.clone()));
    let onward = if Market::HISTORIES.contains(&market) {
        Route::FreePlay(market)
    } else {
        Route::Product(market, question.product.clone())
    };
    let moves = saved.moves_from(&single);
    // Next is no move: the answer stays, for whenever the link is opened again.
    let play = move |action| match action {
        Action::Next => {
            navigation::open(&onward);
            None
        }
        _ => moves.emit(action).ok().map(|Single(rounds)| rounds),
    };
    html! {
        <ThenQuestion catalogue={&**catalogue} whole={catalogue} rounds={single.0} {play} game={Route::ThenMenu} {rival} {is_spoiler}>
            if !is_spoiler {
                <p class="tip">{locale.then_tip}</p>
            }
        </ThenQuestion>
    }
}
