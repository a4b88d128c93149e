//! The result of the friend who sent the link.

use crate::games::daily::scorecard::{self, Scorecard};
use crate::links::Dated;
use crate::text::{Locale, fill};
use crate::ui::{use_saved, use_saves};
use std::rc::Rc;
use yew::prelude::*;

/// `is_same_product` is false where the player's game was begun in another season than the link's.
#[hook]
pub fn use_friends_card(dated: Dated, is_same_product: bool) -> Rc<Option<Scorecard>> {
    let saves = use_saves();
    let inputs = is_same_product.then_some(dated);
    use_effect_with(inputs, move |&dated| {
        if let Some(dated) = dated.filter(|it| it.address.result.is_some()) {
            saves.write(|writer, _| scorecard::keep_friends(writer, dated));
        }
    });
    use_saved(inputs, |store, &dated| scorecard::friends(store, dated?))
}

/// Above the product, for someone who may never have heard of the app.
pub fn invitation(locale: Locale, friend: &Scorecard) -> Html {
    let news = match friend.won_in() {
        Some(_) => fill(locale.friend_won, &[&locale.left_to_right(friend.tally())]),
        None => locale.friend_lost.to_owned(),
    };
    html! {
        <p class="tag-strip invitation">
            <span><strong>{locale.app_name}</strong>{" "}{news}</span>
            <span aria-hidden="true">{friend.squares().concat()}</span>
        </p>
    }
}

pub fn both_results(locale: Locale, own: &Scorecard, friend: &Scorecard) -> Html {
    let side = |name: &str, card: &Scorecard, other: &Scorecard| {
        let guesses = |card: &Scorecard| card.won_in().unwrap_or(usize::MAX);
        html! {
            <div class={classes!((guesses(card) < guesses(other)).then_some("winner"))}>
                <dt>{name}</dt>
                <dd>
                    <span dir="ltr">{card.tally()}</span>{" "}
                    <small aria-hidden="true">{card.squares().concat()}</small>{" "}
                    <small>{card.stars()}{card.is_relaxed.then(|| format!(" {}", locale.relaxed))}</small>
                </dd>
            </div>
        }
    };
    html! {
        <dl class="versus">{side(locale.duel_you, own, friend)}{side(locale.your_friend, friend, own)}</dl>
    }
}
