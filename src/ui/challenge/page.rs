//! What a challenge's link shows: the invitation, the game, and then both results.

use crate::browser::address;
use crate::browser::poster::{Image, ResultPoster};
use crate::catalogue::Occasion;
use crate::domain::Grade;
use crate::links::{Challenge, Route, Side, Terms};
use crate::player::challenges::{Seat, count_reply, note_name, own_reply, own_result, seat};
use crate::text::{Locale, fill};
use crate::ui::{
    ChallengeOffer, Ending, MainAction, Offer, Picture, RecordLine, Share, message, page_link,
    use_games, use_locale, use_saved, use_saves,
};
use std::cmp::Ordering;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub enum OwnGame<Play> {
    /// With its invitation.
    NotBegun(Html),
    /// With its id as a reply, and its round.
    Playing(u32, Html),
    Over(Side<Play>),
}

#[derive(PartialEq, Properties)]
pub struct ChallengePageProps<T: Terms> {
    pub challenge: Challenge<T>,
    pub own_game: OwnGame<T::Play>,
    pub score: Callback<Side<T::Play>, i64>,
    /// What sends this challenge, or its reply.
    pub send: Callback<Challenge<T>, ChallengeOffer>,
    /// Draws what a player may see of both games.
    pub details: Callback<(Challenge<T>, Seat), Html>,
    /// Where the next game starts.
    pub onward: (&'static str, Route),
}

#[component]
pub fn ChallengePage<T: Terms>(props: &ChallengePageProps<T>) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let game = use_games()
        .iter()
        .find(|game| game.pages.owns(&props.onward.1));
    let earlier = use_saved(props.challenge.clone(), |store, challenge| {
        (own_reply(store, challenge), own_result(store, challenge))
    });
    let (own_id, own_reply) = match &props.own_game {
        OwnGame::NotBegun(_) => (earlier.0.as_ref().map(|reply| reply.id), earlier.0.clone()),
        OwnGame::Playing(id, _) => (Some(*id), None),
        OwnGame::Over(side) => (Some(side.id), Some(side.clone())),
    };
    let seat = *use_saved(
        (props.challenge.clone(), own_id),
        |store, (challenge, id)| seat(store, challenge, *id),
    );
    let challenge = props
        .challenge
        .with_reply(props.challenge.reply.clone().or(own_reply));
    let scores = challenge.reply.clone().map(|reply| {
        (
            props.score.emit(challenge.challenger.clone()),
            props.score.emit(reply),
        )
    });

    let counted = challenge.clone();
    let count: Callback<()> = saves.on(move |writer, _| {
        if let Some((challenger, friend)) = scores {
            count_reply(writer, &counted, challenger.cmp(&friend));
        }
    });
    let count_own = count.clone();
    use_effect_with(
        (challenge.clone(), seat),
        move |(challenge, seat)| match seat {
            Seat::Challenger => count_own.emit(()),
            Seat::Friend => saves.write(|writer, _| note_name(writer, challenge)),
            Seat::Onlooker => {}
        },
    );

    let onward = |class: &'static str| page_link(class, &props.onward.1, props.onward.0);
    let Some((reply, (challenger_score, friend_score))) = challenge.reply.as_ref().zip(scores)
    else {
        return match &props.own_game {
            OwnGame::NotBegun(_) if seat == Seat::Challenger => {
                let offer = Offer::of_challenge(props.send.emit(challenge));
                let actions =
                    html! { <div class="stack"><Share {offer} />{onward("button")}</div> };
                message("📨", locale.duel_own_title, locale.duel_own_text, actions)
            }
            // The game itself is long gone, and a second one would count twice.
            OwnGame::NotBegun(_) if earlier.1.is_some() => {
                let record = html! { <div class="stack"><RecordLine name={challenge.challenger.name} />{onward("button primary")}</div> };
                message(
                    "🏁",
                    locale.duel_played_title,
                    locale.duel_played_text,
                    record,
                )
            }
            OwnGame::NotBegun(screen) | OwnGame::Playing(_, screen) => screen.clone(),
            OwnGame::Over(_) => Html::default(),
        };
    };

    let (challenger, friend) = (
        (&challenge.challenger.name, challenger_score),
        (&reply.name, friend_score),
    );
    let (own, other) = if seat == Seat::Friend {
        (friend, challenger)
    } else {
        (challenger, friend)
    };
    let (title, ticket) = versus(locale, seat, own, other);
    let grade = match own.1.cmp(&other.1) {
        Ordering::Less => Grade::Fair,
        Ordering::Equal => Grade::Good,
        Ordering::Greater => Grade::Great,
    };
    let remark = (Occasion::Result(grade), reply.id as usize);
    let offer = game.filter(|_| seat != Seat::Onlooker).map(|game| {
        let sides =
            [challenger, friend].map(|(name, score)| (locale.rival(name), score.to_string()));
        let poster = ResultPoster {
            game: locale.duel_title.to_owned(),
            subtitle: (game.name)(&locale).to_owned(),
            headline: locale.list(&[sides[0].0.clone(), sides[1].0.clone()]),
            marks: Vec::new(),
            figures: sides.to_vec(),
            stamp: locale.stamp_title(grade),
            score: own.1.to_string(),
        };
        let link = address::link_to(&challenge.route());
        let sent = match seat {
            Seat::Friend => Offer::of_challenge(props.send.emit(challenge.clone())),
            _ => Offer::new(
                format!(
                    "{}: {challenger_score}–{friend_score}\n{link}",
                    poster.headline
                ),
                link,
            ),
        };
        sent.with_image(Image::Result(poster), Picture::Game(game.picture))
    });
    let (main, more) = match seat {
        Seat::Challenger => (MainAction::Own(onward("button primary")), Html::default()),
        Seat::Friend => (MainAction::Share(locale.duel_send_back), onward("button")),
        Seat::Onlooker => (
            MainAction::Own(page_link(
                "button primary",
                &challenge.with_reply(None).route(),
                locale.duel_join,
            )),
            html! {
                <>
                    <p class="tip">{locale.duel_unknown}</p>
                    <button class="button" onclick={count.reform(drop)}>{locale.duel_claim}</button>
                </>
            },
        ),
    };
    // An onlooker sees no price: whoever this is may want to play.
    let details = (seat != Seat::Onlooker).then(|| props.details.emit((challenge.clone(), seat)));
    html! {
        <Ending step={reply.id.to_string()} class="duel-result" {title} {remark} {main} {offer} {more} details={details.unwrap_or_default()}>
            {ticket}
        </Ending>
    }
}

/// The headline, and both scores under their names.
fn versus(
    locale: Locale,
    seat: Seat,
    own: (&String, i64),
    other: (&String, i64),
) -> (String, Html) {
    let own_name = match seat {
        Seat::Onlooker => locale.rival(own.0),
        Seat::Challenger | Seat::Friend => locale.duel_you.to_owned(),
    };
    let other_name = locale.rival(other.0);
    let title = match own.1.cmp(&other.1) {
        Ordering::Equal => locale.duel_tie.to_owned(),
        Ordering::Less => fill(locale.duel_winner, &[&other_name]),
        Ordering::Greater if seat == Seat::Onlooker => fill(locale.duel_winner, &[&own_name]),
        Ordering::Greater => locale.duel_you_win.to_owned(),
    };
    let total = |name: String, score: i64, rival: i64| {
        html! { <div class={classes!((score > rival).then_some("winner"))}><dt>{name}</dt><dd>{score}</dd></div> }
    };
    let ticket = html! {
        <>
            <dl class="versus">{total(own_name, own.1, other.1)}{total(other_name, other.1, own.1)}</dl>
            if seat != Seat::Onlooker {
                <RecordLine name={other.0.clone()} />
            }
        </>
    };
    (title, ticket)
}

/// What a friend sees before the first question.
pub struct Invitation<'a> {
    /// `None` for a link that cannot have one.
    pub friend: Option<&'a str>,
    pub text: String,
    pub rules: Option<&'static str>,
    pub is_spoiler: bool,
    pub on_accept: Callback<MouseEvent>,
}

impl Invitation<'_> {
    pub fn draw(self, locale: Locale) -> Html {
        let title = match self.friend {
            Some(name) => fill(locale.duel_invitation, &[&locale.rival(name)]),
            None => locale.challenged_title.to_owned(),
        };
        let content = html! {
            <div class="stack">
                if let Some(rules) = self.rules {
                    <p class="muted">{rules}</p>
                }
                if let Some(name) = self.friend {
                    <RecordLine name={name.to_owned()} />
                }
                if self.is_spoiler {
                    <p class="tip warning">{locale.spoiler_warning}</p>
                }
                <button class="button primary" data-enter="" onclick={self.on_accept}>{locale.start}</button>
            </div>
        };
        message("🏁", &title, &self.text, content)
    }
}
