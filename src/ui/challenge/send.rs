//! Sends a finished game to a friend, or back to the one who sent it.

use crate::browser::address;
use crate::domain::Rounds;
use crate::links::{Challenge, Duel, DuelTerms, Terms};
use crate::player::Setting;
use crate::player::challenges::note_sent;
use crate::text::{Locale, fill, tally};
use crate::ui::{Offer, Share, use_locale, use_preferences, use_saves};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SendChallengeProps<T: Terms> {
    pub challenge: Challenge<T>,
    /// What is said before the link.
    pub message: AttrValue,
}

/// "Challenge a friend", or "Send it back" for a challenge with a reply.
#[component]
pub fn SendChallenge<T: Terms>(props: &SendChallengeProps<T>) -> Html {
    let locale = use_locale();
    let preferences = use_preferences();
    let sent = props.challenge.clone();
    let on_open = use_saves().on(move |writer, _| note_sent(writer, &sent));
    let signed = props
        .challenge
        .signed(preferences.settings.get(Setting::NAME));
    let link = address::link_to(&signed.route());
    let (label, class) = match signed.reply {
        Some(_) => (locale.duel_send_back, "primary"),
        None => (locale.challenge_friend, ""),
    };
    html! { <Share {label} {class} text={format!("{}\n{link}", props.message)} offer={Offer::Challenge(link)} {on_open} /> }
}

/// For the ending of any deck's `rounds`, which are the sender's own.
pub fn send_duel(locale: Locale, duel: Duel, deck_name: &str, rounds: &Rounds) -> Html {
    let words = match duel.reply {
        Some(_) => locale.duel_reply_text,
        None => locale.duel_challenge_text,
    };
    let message = fill(words, &[&tally(rounds), deck_name]);
    html! { <SendChallenge<DuelTerms> challenge={duel} {message} /> }
}
