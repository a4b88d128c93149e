//! The end of a run: its length, what to do next, and the pairs that cost a life.

use super::table::{Table, use_secrets};
use crate::browser::address;
use crate::browser::poster::{Image, ResultPoster};
use crate::catalogue::{Deck, Occasion};
use crate::domain::{Grade, Question};
use crate::games::higher::INFO;
use crate::games::higher::deal::cards::Cards;
use crate::games::higher::link::{HigherLink, challenge_of, route_of};
use crate::games::higher::rules::Game;
use crate::games::higher::save::HigherRun;
use crate::games::higher::text::{
    call_marks, call_squares, card_title, deck_name, ending_title, run_grade, share_text,
};
use crate::text::{Locale, fill};
use crate::ui::{
    ChallengeOffer, Ending, MainAction, Offer, Picture, cited, entry, figure, panel, source_line,
    stamp, use_locale, use_preferences, use_saved,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RunOverProps {
    pub table: Table,
    pub run: HigherRun,
    pub on_play_again: Callback<()>,
}

#[component]
pub fn RunOver(
    RunOverProps {
        table,
        run,
        on_play_again,
    }: &RunOverProps,
) -> Html {
    let locale = use_locale();
    let others = *use_saved(run.clone(), |store, run| run.best_of_others(store));
    let score = run.game.score();
    let link = address::link_to(&route_of(run.deck));
    let challenge = table
        .stock()
        .and_then(|stock| challenge_of(stock, run.season, run.id, &run.game));
    let grade = run_grade(score);
    let poster = ResultPoster {
        game: locale.higher_or_lower.to_owned(),
        subtitle: deck_name(locale, run.deck).to_owned(),
        headline: ending_title(locale, score).to_owned(),
        marks: call_marks(&run.game),
        figures: vec![(locale.best.to_owned(), score.max(others).to_string())],
        stamp: locale.stamp_title(grade),
        score: score.to_string(),
    };
    let offer = Offer::new(share_text(locale, run.deck, &run.game, &link), link)
        .with_image(Image::Result(poster), Picture::Game(INFO.picture))
        .with_challenge(challenge.map(|link| run_offer(locale, link)));
    let main = MainAction::Own(html! {
        <button class="button primary" data-enter="" onclick={on_play_again.reform(drop)}>{locale.play_again}</button>
    });
    let remark = (Occasion::Result(grade), run.id as usize);
    let details = html! { <Misses table={table.clone()} game={run.game.clone()} /> };
    html! {
        <Ending step={run.id.to_string()} class="higher-total" title={ending_title(locale, score)} {remark} {main} {offer} {details}>
            <dl class="tiles">
                {figure(locale.higher_run, &score.to_string())}
                {figure(locale.best, &score.max(others).to_string())}
            </dl>
            <p class="higher-squares" aria-hidden="true">{call_squares(&run.game)}</p>
            if score > others {
                <p>{stamp(Grade::Perfect, false, locale.best_is_new)}</p>
            }
        </Ending>
    }
}

pub fn run_offer(locale: Locale, link: HigherLink) -> ChallengeOffer {
    let (words, sender) = match &link.reply {
        Some(reply) => (locale.higher_reply_text, reply),
        None => (locale.higher_challenge_text, &link.challenger),
    };
    let message = fill(
        words,
        &[deck_name(locale, link.terms.deck), &sender.play.to_string()],
    );
    ChallengeOffer::new(link, message)
}

#[derive(PartialEq, Properties)]
pub struct MissesProps {
    pub table: Table,
    pub game: Game,
}

#[component]
pub fn Misses(MissesProps { table, game }: &MissesProps) -> Html {
    let locale = use_locale();
    let own_currency = use_preferences().currency();
    let secrets = use_secrets(table);
    let cards = table.cards;
    let called = game.called().iter().zip(game.results());
    let misses = called.filter(|(pair, is_right)| !is_right && !secrets.hides_any_of(pair));
    let line = |card: &Question| {
        entry(
            &card_title(locale, cards, card),
            &locale.money(cards.money(card, own_currency)),
        )
    };
    let source = |card: &Question| match cards {
        Cards::Shelf(catalogue) => Some(source_line(locale, &Deck::Shelf(catalogue), card)),
        Cards::World(world) => world.price(card).map(|price| cited(locale, price.source)),
    };
    let lines = html! {
        for (pair, _) in misses {
            <div class="higher-miss">{line(&pair.known)}{line(&pair.asked)}{source(&pair.asked)}</div>
        }
    };
    panel(locale.higher_misses, lines)
}
