//! Chooses the line-up of a slideshow or a room, and loads what it takes to show one.

use super::deck_choice::DeckChoice;
use super::setup::marquee;
use crate::catalogue::{Deck, LazyCatalogue, Need, PartyDeck, SpoilerFilter};
use crate::domain::{Market, Question};
use crate::games::party::lineup::{Lineup, SHELF_PRODUCTS};
use crate::games::party::setup::{ChosenDeck, chosen_deck};
use crate::links::Route;
use crate::player::{Setting, Settings};
use crate::store::{Store, Writer};
use crate::text::{Locale, fill};
use crate::ui::{
    BadLink, Header, InOwnMarket, Load, MarketPicker, Moment, page_link, use_catalogue_to_resume,
    use_feedback, use_locale, use_market_setter, use_saves, use_spoilers, when_loaded,
};
use yew::prelude::*;

/// What a slideshow and a room each say and do in the set-up.
#[derive(Clone)]
pub struct Purpose {
    pub title: &'static str,
    pub tagline: &'static str,
    /// How it goes, step by step.
    pub steps: [&'static str; 3],
    /// Further choices.
    pub more: Html,
    pub begin: fn(&Writer, Lineup, Moment),
}

/// All else follows from the title.
impl PartialEq for Purpose {
    fn eq(&self, other: &Self) -> bool {
        self.title == other.title
    }
}

pub fn lineup_setup(purpose: Purpose) -> Html {
    let title = purpose.title;
    let page = move |market| html! { <LineupSetup {market} purpose={purpose.clone()} /> };
    html! { <InOwnMarket setting={Setting::SPREE_MARKET} {title} {page} /> }
}

#[derive(PartialEq, Properties)]
struct LineupSetupProps {
    market: Market,
    purpose: Purpose,
}

#[component]
fn LineupSetup(
    &LineupSetupProps {
        market,
        ref purpose,
    }: &LineupSetupProps,
) -> Html {
    let (locale, saves, feedback) = (use_locale(), use_saves(), use_feedback());
    let lazy = use_catalogue_to_resume(market, Need::Dealing, |_| None);
    let spoilers = use_spoilers(lazy.ready().map(|lazy| lazy.excerpt));
    let on_pick = use_market_setter(Setting::SPREE_MARKET);
    let begin = purpose.begin;
    let form = |lazy: LazyCatalogue| {
        let start =
            saves.on(
                move |writer, now| match choose(locale, writer, lazy, &spoilers, now) {
                    Ok(lineup) => begin(writer, lineup, now),
                    Err(cause) => feedback.toast(cause),
                },
            );
        html! {
            <div class="sheet show-setup">
                {marquee(purpose.tagline)}
                <div class="columns">
                    <ol class="panel how-it-goes">for step in purpose.steps { <li>{step}</li> }</ol>
                    <div class="stack">
                        <DeckChoice offered={offered(lazy)} shelf_has_showcase=false>
                            <p class="muted">{fill(locale.lineup_from_shelf, &[&SHELF_PRODUCTS.to_string()])}</p>
                        </DeckChoice>
                        {purpose.more.clone()}
                    </div>
                </div>
                <div class="buttons onward">
                    <button class="button primary" onclick={start}>{locale.start}</button>
                </div>
            </div>
        }
    };
    html! {
        <>
            <Header title={purpose.title} subtitle={locale.market(market)}>
                <MarketPicker offered={Setting::SPREE_MARKET.markets()} current={market} {on_pick} />
            </Header>
            {when_loaded(lazy, form)}
        </>
    }
}

/// A link can name only a shelf's prices, and no old ones.
fn offered(lazy: LazyCatalogue) -> Vec<PartyDeck> {
    let parts = lazy.party_decks().iter().copied();
    parts.filter(|&part| part != PartyDeck::History).collect()
}

/// By the choices as they are stored now, or else why not.
fn choose(
    locale: Locale,
    store: &Store,
    lazy: LazyCatalogue,
    spoilers: &SpoilerFilter,
    now: Moment,
) -> Result<Lineup, &'static str> {
    match chosen_deck(store, &offered(lazy)) {
        ChosenDeck::Unfinished(_) => Err(locale.party_quiz_unfinished),
        ChosenDeck::Quiz(quiz) => Ok(Lineup::of_quiz(&quiz, Settings::read(store).house_rules())),
        ChosenDeck::Part(part) => {
            let catalogue = lazy.whole().ok_or(locale.load_failed_title)?;
            let dealt = Lineup::deal(store, catalogue, part, spoilers, now.seed, now.today.day);
            dealt.ok_or(locale.party_used_up)
        }
    }
}

/// Draws with the line-up's rounds once its deck is here, or says why they cannot be shown.
pub fn with_rounds(
    locale: Locale,
    lineup: &Lineup,
    deck: Load<Deck>,
    draw: impl FnOnce(&Deck, &[Vec<Question>]) -> Html,
) -> Html {
    when_loaded(deck, |deck| match lineup.rounds(&deck) {
        Ok(rounds) => draw(&deck, &rounds),
        Err(fault) => {
            html! { <BadLink {fault}>{page_link("button", &Route::Friends, locale.friends)}</BadLink> }
        }
    })
}
