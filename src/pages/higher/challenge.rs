//! A friend's pairs with their run to beat, and both runs once it is sent back.

use super::ending::{Misses, SendRun};
use super::round::HigherRound;
use super::table::{Table, use_secrets, use_table};
use crate::components::bad_link::BadLink;
use crate::components::header::Header;
use crate::components::links::PageLink;
use crate::components::message::{Message, when_loaded};
use crate::components::rivals::RecordLine;
use crate::components::ticket::Outcome;
use crate::components::toggles::MuteTool;
use crate::game::duel::Seat;
use crate::game::higher::{Game, HigherDeck, Phase};
use crate::hooks::game::use_game;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::{use_saved, use_saves};
use crate::route::{HigherLink, LinkFault, Route, Runner};
use crate::saves::HigherPlace;
use crate::text::{Locale, fill};
use std::cmp::Ordering;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HigherChallengeProps {
    pub link: Result<HigherLink, LinkFault>,
}

#[component]
pub fn HigherChallenge(HigherChallengeProps { link }: &HigherChallengeProps) -> Html {
    let locale = use_locale();
    let deck = link.as_ref().map(|link| locale.higher_deck(link.deck));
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
    html! { <BadLink {fault}>{own_run_link(locale, None)}</BadLink> }
}

fn own_run_link(locale: Locale, deck: Option<HigherDeck>) -> Html {
    html! { <PageLink class="button" to={Route::Higher(deck)}>{locale.higher_own_run}</PageLink> }
}

#[derive(PartialEq, Properties)]
struct ChallengedProps {
    link: HigherLink,
}

#[component]
fn Challenged(ChallengedProps { link }: &ChallengedProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let table = use_table(link.deck).read(|table| table.in_full());
    let seat = *use_saved(link.clone(), |store, link| store.seat_in_higher(link));
    let game = use_game(HigherPlace::of(link));

    let lost_run = game.state.as_ref().filter(|run| run.game.is_lost());
    let own_reply = lost_run.map(|run| Runner::of(run.reply_id(), &run.game));
    let answered = link.with_reply(link.reply.clone().or(own_reply));
    use_effect_with((answered.clone(), seat), move |(link, seat)| {
        saves.write(|store, _| store.count_higher(link, *seat));
    });

    if link.reply.is_some() {
        return html! { <Versus link={answered} {seat} /> };
    }
    when_loaded(table, |table| match &game.state {
        None if seat == Seat::Challenger => html! {
            <Message emoji="📨" title={locale.duel_own_title} text={locale.duel_own_text}>
                <div class="stack">
                    <SendRun link={link.clone()} />
                    {own_run_link(locale, Some(link.deck))}
                </div>
            </Message>
        },
        None => match link.game(table.cards) {
            Ok(game) => html! { <Invitation link={link.clone()} {table} {game} /> },
            Err(fault) => refusal(locale, fault),
        },
        Some(run) if run.game.phase() == Phase::Over => html! {
            <Versus link={answered} {seat}><Misses {table} game={run.game.clone()} /></Versus>
        },
        Some(run) => html! {
            <HigherRound {table} run={run.clone()} play={game.moves_from(run)} to_beat={link.challenger.score} />
        },
    })
}

#[derive(PartialEq, Properties)]
struct InvitationProps {
    link: HigherLink,
    table: Table,
    game: Game,
}

#[component]
fn Invitation(InvitationProps { link, table, game }: &InvitationProps) -> Html {
    let locale = use_locale();
    let secrets = use_secrets(table);
    let is_spoiler = game.pairs().iter().any(|pair| secrets.hides_any_of(pair));
    let (accepted, game) = (link.clone(), game.clone());
    let accept = use_saves()
        .on(move |store, now| store.accept_higher(&accepted, game.clone(), now.today.day));
    let Runner { name, score, .. } = &link.challenger;
    let title = fill(locale.duel_invitation, &[&locale.rival(name)]);
    html! {
        <Message emoji="🏁" {title} text={fill(locale.higher_challenged, &[&score.to_string()])}>
            <div class="stack">
                <RecordLine name={name.clone()} />
                if is_spoiler {
                    <p class="tip warning">{locale.spoiler_warning}</p>
                }
                <button class="button primary" data-enter="" onclick={accept}>{locale.start}</button>
            </div>
        </Message>
    }
}

#[derive(PartialEq, Properties)]
struct VersusProps {
    /// It has a reply.
    link: HigherLink,
    seat: Seat,
    #[prop_or_default]
    children: Html,
}

#[component]
fn Versus(props: &VersusProps) -> Html {
    let (link, seat) = (&props.link, props.seat);
    let locale = use_locale();
    let claimed = link.clone();
    let claim = use_saves().on(move |store, _| store.count_higher(&claimed, Seat::Challenger));
    let Some(reply) = &link.reply else {
        return Html::default();
    };
    let (own, other) = match seat {
        Seat::Friend => (reply, &link.challenger),
        Seat::Challenger | Seat::Onlooker => (&link.challenger, reply),
    };
    let own_name = match seat {
        Seat::Onlooker => locale.rival(&own.name),
        Seat::Challenger | Seat::Friend => locale.duel_you.to_owned(),
    };
    let other_name = locale.rival(&other.name);
    let headline = match own.score.cmp(&other.score) {
        Ordering::Equal => locale.duel_tie.to_owned(),
        Ordering::Less => fill(locale.duel_winner, &[&other_name]),
        Ordering::Greater if seat == Seat::Onlooker => fill(locale.duel_winner, &[&own_name]),
        Ordering::Greater => locale.duel_you_win.to_owned(),
    };
    let total = |name: &str, score: usize, rival: usize| {
        html! { <div class={classes!((score > rival).then_some("winner"))}><dt>{name}</dt><dd>{score}</dd></div> }
    };
    html! {
        <div class="sheet">
            <Outcome class="ticket duel-result" step={format!("{} over", reply.id)}>
                <h2 class="title">{headline}</h2>
                <dl class="versus">
                    {total(&own_name, own.score, other.score)}
                    {total(&other_name, other.score, own.score)}
                </dl>
                if seat != Seat::Onlooker {
                    <RecordLine name={other.name.clone()} />
                }
            </Outcome>
            <div class="buttons">
                if seat == Seat::Friend {
                    <SendRun link={link.clone()} />
                }
                if seat == Seat::Onlooker {
                    <button class="button" onclick={claim}>{locale.duel_claim}</button>
                    <PageLink class="button primary" to={Route::HigherChallenge(Ok(link.with_reply(None)))}>
                        {locale.duel_join}
                    </PageLink>
                }
                {own_run_link(locale, Some(link.deck))}
            </div>
            {props.children.clone()}
        </div>
    }
}
