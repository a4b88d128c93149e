//! One day's product, with its guesses.

use super::calendar::calendar_link;
use super::ending::DailyOver;
use super::friend::{invitation, use_friends_card};
use super::guesses::{guesses, price_bar};
use crate::catalogue::{Deck, LazyCatalogue, Need};
use crate::domain::{Market, confetti};
use crate::games::daily::rules::{Game, Status, limits};
use crate::games::daily::save::{DailyOn, PUZZLE};
use crate::links::{Date, Dated, Route};
use crate::player::Setting;
use crate::store::Refused;
use crate::text::fill;
use crate::ui::{
    ClosedPuzzle, Covered, Glyph, Header, MarketPicker, MuteTool, Pace, ProductCard, YesterdayLink,
    icon, navigation, price_field, round, use_after_move, use_dated, use_feedback, use_game,
    use_locale, use_market_setter, use_preferences, use_puzzle_catalogue, use_reveal, use_saves,
    use_spoilers_besides, use_today, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DailyProps {
    pub market: Market,
    pub date: Date,
}

#[component]
pub fn Daily(&DailyProps { market, date }: &DailyProps) -> Html {
    let locale = use_locale();
    let dated = use_dated(PUZZLE, market, date);
    let lazy = use_puzzle_catalogue(PUZZLE, dated, Need::Daily);
    let on_pick = use_market_setter(Setting::DAILY_MARKET).reform(move |market| {
        navigation::replace(&Route::Daily(Some(market), Date::TODAY));
        market
    });
    let to_calendar = html! { <>{icon(Glyph::BARS)}<span class="unseen">{locale.calendar_and_statistics}</span></> };
    html! {
        <>
            <Header title={locale.numbered(locale.daily, dated.day)} subtitle={locale.day(dated.day)}>
                <MarketPicker offered={Setting::DAILY_MARKET.markets()} current={market} {on_pick} />
                {calendar_link("tool", dated, to_calendar)}
                <MuteTool />
            </Header>
            {when_loaded(lazy, |lazy| html! { <DailyPuzzle {lazy} {dated} /> })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DailyPuzzleProps {
    lazy: LazyCatalogue,
    dated: Dated,
}

#[component]
fn DailyPuzzle(&DailyPuzzleProps { lazy, dated }: &DailyPuzzleProps) -> Html {
    let Dated { market, day, .. } = dated;
    let catalogue = lazy.excerpt;
    let locale = use_locale();
    let today = use_today().day;
    let saves = use_saves();
    let feedback = use_feedback();
    let reveal = use_reveal();
    // Only a game that ends here and now is revealed: one that is reopened is simply there.
    let just_ended = use_state_eq(|| None);
    let after_move = use_after_move(dated);
    let spoilers = use_spoilers_besides(dated, lazy);
    let prefers_relaxed = use_preferences().is_on(Setting::RELAXED);
    let saved = use_game(DailyOn { market, day });
    let asked = dated.questions(catalogue, today);
    let is_linked_product = asked.as_ref().is_ok_and(|asked| {
        let begun = saved.state.as_ref();
        begun.is_none_or(|game| game.question.same_as(&asked[0]))
    });
    let friend = use_friends_card(dated, is_linked_product);

    // A game that is begun can always be opened, and keeps its question.
    let game = match (&saved.state, asked) {
        (Some(game), _) => game.clone(),
        (None, Ok(mut questions)) => Game::new(day, questions.remove(0)),
        (None, Err(cause)) => return html! { <ClosedPuzzle {dated} {cause} /> },
    };
    let is_spoiler = spoilers.hides(&game.question.product);
    if game.status_on(today) != Status::Playing {
        let is_fresh = *just_ended == Some((market, day));
        return html! {
            <Covered is_spoiler={is_spoiler && !is_fresh}>
                <DailyOver key={format!("{} {day}", market.code())} excerpt={catalogue} {dated} {game} friend={(*friend).clone()} {is_fresh} />
            </Covered>
        };
    }
    let is_begun = !game.guesses.is_empty();
    let (is_relaxed, counts_apart) = if is_begun {
        (game.start.relaxed, !game.start.on_time)
    } else {
        (prefers_relaxed, day < today)
    };

    let play = saved.moves_from(&game);
    let note_ending = just_ended.setter();
    let on_guess = Callback::from(move |guess| {
        match play.emit(guess) {
            Err(Refused::Repeated) => return Err(locale.repeated_guess),
            Ok(game) if game.status() != Status::Playing => {
                note_ending.set(Some((market, day)));
                reveal.emit(game.grade());
                if game.status() == Status::Won {
                    feedback.throw_confetti(confetti::FOR_FINISH);
                }
            }
            _ => {}
        }
        saves.note_played(&dated.resumed(today));
        after_move.emit(());
        Ok(())
    });
    let step = format!("{} {day}", market.code());
    let dock = price_field(
        step,
        market.currency(),
        Some(game.question.period),
        on_guess,
    );
    let (green, yellow) = limits(is_relaxed);
    let stage = html! {
        <>
            <YesterdayLink info={PUZZLE} {dated} />
            if let Some(friend) = friend.as_ref().as_ref().filter(|_| !is_begun) {
                {invitation(locale, friend)}
            }
            if is_spoiler {
                <p class="tip warning">{locale.spoiler_warning}</p>
            } else if is_relaxed || counts_apart {
                <p class="modes">
                    if counts_apart {
                        <span class="badge">{locale.counts_apart}</span>
                    }
                    if is_relaxed {
                        <span class="badge">{locale.relaxed}</span>
                    }
                </p>
            }
            <ProductCard class="card daily" deck={Deck::Shelf(catalogue)} question={game.question.clone()} />
            {guesses(locale, market, &game)}
            if is_begun {
                {price_bar(locale, market, &game)}
            } else {
                <p class="tip">{fill(locale.daily_rules, &[&locale.percent(green), &locale.percent(yellow)])}</p>
            }
        </>
    };
    round(is_begun, Pace::Guarded, stage, dock)
}
