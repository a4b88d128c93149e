//! The price, and everybody's guess beside it.

use crate::catalogue::Deck;
use crate::components::buttons::EnterButton;
use crate::components::figures::Entry;
use crate::components::own_money::OwnMoney;
use crate::components::product::ProductCard;
use crate::components::source::SourceLine;
use crate::components::ticket::Outcome;
use crate::game::deck::DeckId;
use crate::game::money::{Minor, Money};
use crate::game::ordering::sort_by_key;
use crate::game::party::Party;
use crate::game::question::Question;
use crate::game::scoring::Rule;
use crate::hooks::locale::use_locale;
use crate::pages::party::standings::{Row, Standings};
use crate::text::{fill, isolate};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RevealProps {
    pub deck: Deck,
    pub party: Party<DeckId>,
    pub question: Question,
    pub rows: Vec<Row>,
    pub on_next: Callback<MouseEvent>,
}

#[component]
pub fn Reveal(
    &RevealProps {
        deck,
        ref party,
        ref question,
        ref rows,
        ref on_next,
    }: &RevealProps,
) -> Html {
    let locale = use_locale();
    let price = deck.id().currency().of(question.price);
    let name = |player: usize| isolate(&party.setup().players[player]);
    let winners: Vec<String> = party.winners(party.round()).into_iter().map(name).collect();
    let headline = match winners.len() {
        0 => locale.round_no_winner,
        1 => locale.round_winner,
        _ => locale.round_winners,
    };
    html! {
        <div class="sheet undisturbed">
            <ProductCard class="panel bought" {deck} question={question.clone()} />
            <Outcome class="ticket" step={format!("reveal {}", party.round())}>
                <p class="title">{fill(headline, &[&locale.list(&winners)])}</p>
                <Entry label={locale.real_price} amount={locale.money(price)} is_total=true>
                    <OwnMoney money={price} date={deck.date_of(question)} />
                </Entry>
                <PriceLine party={party.clone()} {price} />
                <SourceLine {deck} question={question.clone()} />
            </Outcome>
            <div class="panel"><Standings rows={rows.clone()} /></div>
            <div class="buttons onward"><EnterButton label={locale.next} onclick={on_next} /></div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PriceLineProps {
    party: Party<DeckId>,
    price: Money,
}

/// Each guess to the left or right of the real price, by ratio.
#[component]
fn PriceLine(PriceLineProps { party, price }: &PriceLineProps) -> Html {
    let locale = use_locale();
    let winners = party.winners(party.round());
    let mut guesses = party.revealed_guesses(party.round());
    sort_by_key(&mut guesses, |&(_, guess)| guess);

    let offset = |guess: Minor| (guess as f64 / price.minor as f64).ln();
    let furthest = guesses
        .iter()
        .map(|&(_, guess)| offset(guess).abs())
        .fold(0.0, f64::max);
    // One wild guess sits on the edge, and does not squeeze the rest together.
    let reach = furthest.clamp(0.2, 1.6);
    let line = |&(player, guess): &(usize, Minor)| {
        let x = format!(
            "{}%",
            50 + ((offset(guess) / reach).clamp(-1.0, 1.0) * 46.0) as i32
        );
        let has_won = winners.contains(&player);
        html! {
            <li key={player} class={has_won.then_some("won")}>
                <p>
                    <bdi class="title player" translate="no">{&party.setup().players[player]}</bdi>
                    if has_won {
                        <span class="badge">{locale.closest}</span>
                    }
                    {" "}<span class="muted">{locale.miss_by(Rule::Ratio, price.currency, guess, price.minor)}</span>
                    {" "}<span class="amount">{locale.money(price.currency.of(guess))}</span>
                </p>
                <svg aria-hidden="true">
                    <line class="track" x1="0" x2="100%" y1="8" y2="8" />
                    <line x1="50%" x2={x.clone()} y1="8" y2="8" />
                    <line class="real" x1="50%" x2="50%" y1="0" y2="16" />
                    <circle cx={x} cy="8" r="5" />
                </svg>
            </li>
        }
    };
    html! { <ul class="price-line">{for guesses.iter().map(line)}</ul> }
}
