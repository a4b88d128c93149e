//! A friend's pairs with their run to beat.

use super::ending::{Misses, run_offer};
use super::round::HigherRound;
use super::table::{Table, use_secrets, use_table};
use crate::games::higher::link::{HigherLink, Pairs, route_of};
use crate::games::higher::rules::Phase;
use crate::games::higher::save::HigherPlace;
use crate::games::higher::text::deck_name;
use crate::links::{LinkFault, Route, Side};
use crate::text::{Locale, fill};
use crate::ui::{
    BadLink, ChallengePage, Header, Invitation, LoadFailed, MuteTool, OwnGame, page_link, use_game,
    use_locale, use_saves, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HigherChallengeProps {
    pub link: Result<HigherLink, LinkFault>,
}

#[component]
pub fn HigherChallenge(HigherChallengeProps { link }: &HigherChallengeProps) -> Html {
    let locale = use_locale();
    let deck = link.as_ref().map(|link| deck_name(locale, link.terms.deck));
    html! {
        <>
            <Header title={locale.higher_or_lower} subtitle={deck.unwrap_or_default()}><MuteTool /></Header>
            {match link {
                Ok(link) => html! { <Challenged link={link.clone()} /> },
                Err(fault) => refusal(locale, *fault),
            }}
        </>
    }
}

fn refusal(locale: Locale, fault: LinkFault) -> Html {
    html! { <BadLink {fault}>{page_link("button", &Route::Higher(None), locale.higher_own_run)}</BadLink> }
}

#[derive(PartialEq, Properties)]
struct ChallengedProps {
    link: HigherLink,
}

#[component]
fn Challenged(ChallengedProps { link }: &ChallengedProps) -> Html {
    let locale = use_locale();
    let table = use_table(link.terms.deck).read(|table| table.enough_for(&[]));
    let game = use_game(HigherPlace::Challenge(link.with_reply(None)));
    let mut misses = Html::default();
    let own_game = match &game.state {
        None => OwnGame::NotBegun(when_loaded(
            table,
            |table| html! { <Invited link={link.clone()} {table} /> },
        )),
        Some(run) if run.game.phase() == Phase::Over => {
            if let Some(table) = table.ready() {
                misses = html! { <Misses {table} game={run.game.clone()} /> };
            }
            OwnGame::Over(run.reply())
        }
        Some(run) => OwnGame::Playing(
            run.reply().id,
            when_loaded(table, |table| {
                let to_beat = usize::from(link.challenger.play);
                html! { <HigherRound {table} run={run.clone()} play={game.moves_from(run)} game={link.route()} {to_beat} /> }
            }),
        ),
    };
    html! {
        <ChallengePage<Pairs>
            challenge={link.clone()}
            {own_game}
            score={|side: Side<u16>| i64::from(side.play)}
            send={move |link| run_offer(locale, link)}
            details={move |_| misses.clone()}
            onward={(locale.higher_own_run, route_of(link.terms.deck))}
        />
    }
}

#[derive(PartialEq, Properties)]
struct InvitedProps {
    link: HigherLink,
    table: Table,
}

#[component]
fn Invited(InvitedProps { link, table }: &InvitedProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let secrets = use_secrets(table);
    let game = match table.stock().map(|stock| link.terms.game(stock)) {
        Some(Ok(game)) => game,
        Some(Err(fault)) => return refusal(locale, fault),
        None => return html! { <LoadFailed /> },
    };
    let (place, season) = (
        HigherPlace::Challenge(link.with_reply(None)),
        link.terms.season,
    );
    let invitation = Invitation {
        friend: Some(&link.challenger.name),
        text: fill(
            locale.higher_challenged,
            &[&link.challenger.play.to_string()],
        ),
        rules: None,
        is_spoiler: game.pairs().iter().any(|pair| secrets.hides_any_of(pair)),
        on_accept: saves.on(move |writer, now| {
            place.start(writer, season, game.clone(), now.seed, now.today.day)
        }),
    };
    invitation.draw(locale)
}
