//! One particular question: from a friend's link, or from the archive's "Quiz me on this".

use super::question::ThenQuestion;
use crate::catalogue::Catalogue;
use crate::catalogue::packed::Need;
use crate::components::bad_link::BadLink;
use crate::components::header::Header;
use crate::components::links::PageLink;
use crate::components::message::when_loaded;
use crate::components::toggles::MuteTool;
use crate::game::market::Market;
use crate::game::question::Question;
use crate::game::rounds::{Action, Rounds};
use crate::game::scoring::Rule;
use crate::hooks::catalogue::use_catalogue_of;
use crate::hooks::game::{use_game, use_gate};
use crate::hooks::locale::use_locale;
use crate::hooks::navigation::use_navigation;
use crate::hooks::settings::use_preferences;
use crate::route::{Ask, LinkFault, Route};
use crate::saves::{LinkedQuestion, Setting};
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
        .market(Setting::History)
        .map_or(Route::ThenMenu, Route::FreePlay);
    let refuse = |fault| {
        html! {
            <BadLink {fault}>
                <PageLink class="button" to={instead.clone()}>{locale.another_question}</PageLink>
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
    let navigation = use_navigation();
    let market = catalogue.market;
    let is_spoiler = use_gate(catalogue).hides(&question.product);
    let counts = catalogue.is_in_free_play(question);
    let saved = use_game(LinkedQuestion {
        market,
        question: question.clone(),
        counts,
    });

    let rounds = saved
        .state
        .clone()
        .unwrap_or_else(|| Rounds::new(Rule::Ratio, vec![question.clone()]));
    let onward = if Market::HISTORIES.contains(&market) {
        Route::FreePlay(market)
    } else {
        Route::Product(market, question.product.clone())
    };
    let moves = saved.moves_from(&rounds);
    // Next is no move: the answer stays, for whenever the link is opened again.
    let play = move |action| match action {
        Action::Next => {
            navigation.open(&onward);
            None
        }
        _ => moves.emit(action).ok(),
    };
    html! {
        <ThenQuestion {catalogue} {rounds} {play} game={Route::ThenMenu} {rival}>
            if is_spoiler {
                <p class="tip warning">{locale.spoiler_warning}</p>
            } else {
                <p class="tip">{locale.then_tip}</p>
            }
        </ThenQuestion>
    }
}
