//! One day's product, with its guesses.

use super::guesses::Guesses;
use super::summary::Summary;
use crate::catalogue::Deck;
use crate::catalogue::packed::Excerpt;
use crate::components::price_field::PriceField;
use crate::components::product::ProductCard;
use crate::components::round::Round;
use crate::game::confetti;
use crate::game::daily::{self, Status};
use crate::hooks::clock::use_today;
use crate::hooks::feedback::use_feedback;
use crate::hooks::game::use_game;
use crate::hooks::locale::use_locale;
use crate::hooks::reveal::use_reveal;
use crate::hooks::saves::use_saves;
use crate::hooks::settings::use_preferences;
use crate::pages::dated::{ClosedPuzzle, YesterdayLink, use_pinning};
use crate::route::Dated;
use crate::saves::{DailyOn, Refused, Setting};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DailyPuzzleProps {
    pub excerpt: Excerpt,
    pub dated: Dated,
}

#[component]
pub fn DailyPuzzle(&DailyPuzzleProps { excerpt, dated }: &DailyPuzzleProps) -> Html {
    let Dated { market, day, .. } = dated;
    let catalogue = excerpt.that_day();
    let locale = use_locale();
    let today = use_today().day;
    let saves = use_saves();
    let feedback = use_feedback();
    let reveal = use_reveal();
    // Only a game that ends here and now is revealed: one that is reopened is simply there.
    let just_ended = use_state_eq(|| None);
    let pin_address = use_pinning(dated);
    let prefers_relaxed = use_preferences().is_on(Setting::Relaxed);
    let saved = use_game(DailyOn { market, day });

    // A game that is begun can always be opened, and keeps its question.
    let game = match (&saved.state, dated.questions(catalogue, today)) {
        (Some(game), _) => game.clone(),
        (None, Ok(mut questions)) => daily::Game::new(day, questions.remove(0)),
        (None, Err(cause)) => return html! { <ClosedPuzzle {dated} {cause} /> },
    };
    let is_begun = !game.guesses.is_empty();
    let is_playing = game.status_on(today) == Status::Playing;
    let is_relaxed = if is_begun {
        game.start.relaxed
    } else {
        prefers_relaxed
    };
    let counts_apart = if is_begun {
        !game.start.on_time
    } else {
        day < today
    };

    let play = saved.moves_from(&game);
    let note_ending = just_ended.setter();
    let on_guess = move |guess| {
        match play.emit(guess) {
            Err(Refused::Repeated) => return Err(locale.repeated_guess),
            Ok(game) if game.status() != Status::Playing => {
                note_ending.set(Some((market, day)));
                reveal.emit(game.grade(excerpt.blind_bot_on(&game)));
                if game.status() == Status::Won {
                    feedback.throw_confetti(confetti::FOR_FINISH);
                }
            }
            _ => {}
        }
        saves.note_played(&dated.resumed(today));
        pin_address.emit(());
        Ok(())
    };
    let dock = html! {
        if is_playing {
            <PriceField step={format!("{} {day}", market.code())} currency={market.currency()} date={game.question.period} {on_guess} />
        } else {
            <Summary {excerpt} {dated} game={game.clone()} is_fresh={*just_ended == Some((market, day))} />
        }
    };
    html! {
        <Round is_mid_game={is_playing && is_begun} {dock}>
            <YesterdayLink {dated} />
            if is_relaxed || counts_apart {
                <p class="modes">
                    if counts_apart {
                        <span class="badge">{locale.counts_apart}</span>
                    }
                    if is_relaxed {
                        <span class="badge">{locale.relaxed}</span>
                    }
                </p>
            }
            <ProductCard class="card beside" deck={Deck::Shelf(catalogue)} question={game.question.clone()} />
            <Guesses {market} {game} {is_relaxed} />
        </Round>
    }
}
