//! A guest's page: their name, their guesses, and then the code for the host.

use super::code::CodeScreen;
use crate::catalogue::Deck;
use crate::domain::{Minor, Question, name};
use crate::games::party::lineup::Lineup;
use crate::games::party::room::guest::{Action, GuestIn};
use crate::games::party::text::item_of;
use crate::games::party::ui::lineup::with_rounds;
use crate::games::party::ui::products::{date_of, products, showcase_rule};
use crate::links::Route;
use crate::player::Setting;
use crate::text::{Locale, fill};
use crate::ui::{
    BadLink, Confirm, FieldKind, Header, Pace, Refusal, accept_any, emoji, page_link, price_field,
    round, text_field, use_deck_with_photos, use_game, use_locale, use_preferences, use_saves,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GuestPageProps {
    pub link: String,
}

#[component]
pub fn GuestPage(GuestPageProps { link }: &GuestPageProps) -> Html {
    let locale = use_locale();
    match Lineup::read(link) {
        Ok(lineup) => html! { <Playing {lineup} /> },
        Err(fault) => html! {
            <>
                <Header title={locale.room} />
                <BadLink {fault}>{page_link("button", &Route::Friends, locale.friends)}</BadLink>
            </>
        },
    }
}

#[derive(PartialEq, Properties)]
struct LineupProps {
    lineup: Lineup,
}

#[component]
fn Playing(LineupProps { lineup }: &LineupProps) -> Html {
    let (locale, saves) = (use_locale(), use_saves());
    let deck = use_deck_with_photos(lineup.deck.clone());
    let place = GuestIn(lineup.clone());
    let live = use_game(place.clone());
    let draw = |deck: &Deck, rounds: &[Vec<Question>]| {
        let Some(game) = &live.state else {
            return html! { <Welcome lineup={lineup.clone()} /> };
        };
        let leave = saves.on(move |writer, _| place.leave(writer));
        let (play, invitation) = (live.moves_from(game), lineup.invitation());
        let act = Callback::from(move |action| {
            if play.emit(action).is_ok() {
                saves.note_played(&invitation);
            }
        });
        let Some(result) = game.result() else {
            return question(locale, deck, rounds, &game.guest.play, &act);
        };
        let title = fill(locale.room_answers_of, &[&locale.rival(&game.guest.name)]);
        html! {
            <CodeScreen route={result.route()} title={title.clone()} how={locale.room_show_the_host} message={title}>
                <button class="button" onclick={act.reform(|_| Action::Undo)}>{locale.room_change}</button>
                <Confirm label={locale.room_next_player} title={locale.room_next_player_title} text={locale.room_next_player_text} on_confirm={leave} />
            </CodeScreen>
        }
    };
    html! {
        <>
            <Header title={locale.room} subtitle={locale.deck_name(&lineup.deck)} />
            {with_rounds(locale, lineup, deck, draw)}
        </>
    }
}

#[component]
fn Welcome(LineupProps { lineup }: &LineupProps) -> Html {
    let (locale, saves) = (use_locale(), use_saves());
    let settings = use_preferences().settings.clone();
    let typed = use_state(|| AttrValue::from(settings.get(Setting::NAME).to_owned()));
    let is_refused = use_state_eq(|| false);
    let onsubmit = {
        let (place, typed, is_refused) =
            (GuestIn(lineup.clone()), typed.clone(), is_refused.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            if name::tidy(&typed).is_empty() {
                return is_refused.set(true);
            }
            saves.write(|writer, now| place.join(writer, &typed, now.seed, now.today.day));
        }
    };
    let setter = typed.setter();
    html! {
        <form class="sheet welcome" {onsubmit}>
            <div class="message">
                {emoji("👋")}
                <h2>{locale.room_welcome}</h2>
                <p>{locale.house_rules(lineup.rules)}</p>
                <p>{locale.room_prices_later}</p>
            </div>
            {text_field(FieldKind::Name, "guest-name", locale.your_name, &typed, Callback::from(move |text| setter.set(text)))}
            if *is_refused && name::tidy(&typed).is_empty() {
                <Refusal cause={locale.room_needs_name} />
            }
            <button class="button primary" data-enter="">{locale.start}</button>
        </form>
    }
}

fn question(
    locale: Locale,
    deck: &Deck,
    rounds: &[Vec<Question>],
    guesses: &[Minor],
    act: &Callback<Action>,
) -> Html {
    let (number, currency) = (guesses.len(), deck.id().currency());
    let questions = &rounds[number];
    let stage = html! {
        <>
            <div class="whose-turn">
                <p class="turn">{item_of(locale, number, rounds)}</p>
                if let Some(&last) = guesses.last() {
                    <button class="button small" onclick={act.reform(|_| Action::Undo)}>
                        {fill(locale.room_undo, &[&locale.money(currency.of(last))])}
                    </button>
                }
            </div>
            {showcase_rule(locale, questions)}
            {products(locale, deck, questions, "card")}
        </>
    };
    let on_guess = accept_any(act.reform(Action::Guess));
    let dock = price_field(
        number.to_string(),
        currency,
        date_of(deck, questions),
        on_guess,
    );
    round(true, Pace::Guarded, stage, dock)
}
