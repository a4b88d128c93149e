//! A run in play. A call slides its card up to be the known one, so no tap is spent on Next.

use super::card::{Card, PriceTag};
use super::table::{Table, use_dealing};
use crate::catalogue::{Deck, Occasion};
use crate::domain::{Currency, Grade, confetti};
use crate::games::higher::deal::cards::Cards;
use crate::games::higher::rules::{Action, Call, Game, LIVES, Pair, Phase};
use crate::games::higher::save::{HigherPlace, HigherRun};
use crate::games::higher::text::card_title;
use crate::links::Route;
use crate::text::{Locale, fill};
use crate::ui::{
    Glyph, Outcome, Play, StepHeading, cashier_says, enter_button, figure, icon, stamp,
    use_feedback, use_locale, use_picture, use_preferences, use_reveal, use_saved, use_saves,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HigherRoundProps {
    pub table: Table,
    pub run: HigherRun,
    pub play: Play<HigherPlace>,
    /// The address that leads back to it.
    pub game: Route,
    /// A friend's run, in a challenge.
    #[prop_or_default]
    pub to_beat: Option<usize>,
}

#[component]
pub fn HigherRound(props: &HigherRoundProps) -> Html {
    let (cards, run, game) = (props.table.cards, &props.run, &props.run.game);
    let locale = use_locale();
    let own_currency = use_preferences().currency();
    let saves = use_saves();
    let feedback = use_feedback();
    let reveal = use_reveal();
    let others = *use_saved(run.clone(), |store, run| run.best_of_others(store));
    let dealing = use_dealing(&props.table, run.season);

    let turn = game.calls().len();
    let so_far = game.pairs().get(..=turn).unwrap_or_default().to_vec();
    let deal = {
        let (dealing, seed) = (dealing.clone(), run.id);
        move || dealing.next(seed, &so_far)
    };
    // Dealt ahead so that its picture is ready, unless the page would have to wait for the deck.
    let upcoming = props.table.is_read_whole().then(&deal).flatten();
    use_picture(
        upcoming
            .as_ref()
            .and_then(|pair| cards.picture(&pair.asked)),
    );

    let (shown, is_asking) = match game.phase() {
        Phase::Asking(pair) => (Some(pair), true),
        Phase::Showing(pair) => (Some(pair), false),
        Phase::Over => (None, false),
    };
    // A pair left overnight may hold today's answer. A challenge warns of that instead.
    let is_spoiler =
        props.to_beat.is_none() && shown.is_some_and(|pair| dealing.secrets.hides_any_of(pair));
    let way_out = match (is_spoiler, is_asking) {
        (false, _) => None,
        (true, false) => Some(Action::Next),
        (true, true) => dealing.next(run.id, game.called()).map(Action::Swap),
    };
    let play = props.play.clone();
    use_effect_with(way_out, move |action| {
        if let Some(action) = action {
            play.emit(action.clone()).ok();
        }
    });
    let Some(pair) = shown.filter(|_| !is_spoiler) else {
        return Html::default();
    };

    // A deck with nothing left to deal turns the pair round.
    let turned = Pair {
        known: pair.asked.clone(),
        asked: pair.known.clone(),
    };
    let (play, address, noted) = (props.play.clone(), props.game.clone(), saves.clone());
    let on_call = Callback::from(move |call| {
        let next = upcoming
            .clone()
            .or_else(&deal)
            .unwrap_or_else(|| turned.clone());
        if let Ok(run) = play.emit(Action::Call { call, next }) {
            reveal.emit(grade_of(&run.game));
            noted.note_played(&address);
        }
    });
    let (play, to_beat) = (props.play.clone(), props.to_beat);
    let on_next = Callback::from(move |_| {
        if let Ok(run) = play.emit(Action::Next)
            && run.game.phase() == Phase::Over
            && run.game.score() > to_beat.unwrap_or(saves.read(|store| run.best_of_others(store)))
        {
            feedback.throw_confetti(confetti::FOR_FINISH);
        }
    });

    let last = game.called().last();
    let follows_on = is_asking && last.is_some_and(|last| pair.follows(last));
    let (known_tag, asked_tag) = match (is_asking, follows_on) {
        (true, true) => (PriceTag::Counting, PriceTag::Hidden),
        (true, false) => (PriceTag::Shown, PriceTag::Hidden),
        (false, _) => (PriceTag::Shown, PriceTag::Counting),
    };
    let pair_number = if is_asking { turn } else { turn - 1 };
    let target = match props.to_beat {
        Some(score) => (locale.higher_to_beat, score),
        None => (locale.best, others.max(game.score())),
    };
    html! {
        <div class={classes!("higher", game.is_begun().then_some("undisturbed"))} data-quick="">
            <dl class="status">
                {figure(locale.higher_run, &game.score().to_string())}
                <div><dt>{locale.higher_lives}</dt><dd>{hearts(locale, game.lives())}</dd></div>
                {figure(target.0, &target.1.to_string())}
            </dl>
            <div class="higher-cards">
                <Card
                    key={format!("known {pair_number}")}
                    class={classes!("known", (known_tag == PriceTag::Counting).then_some("moved"))}
                    label={locale.higher_known}
                    {cards}
                    card={pair.known.clone()}
                    tag={known_tag}
                />
                <Card
                    key={format!("asked {pair_number}")}
                    class="asked"
                    label={locale.product}
                    {cards}
                    card={pair.asked.clone()}
                    tag={asked_tag}
                />
            </div>
            {rate_note(locale, cards, pair, own_currency)}
            <div class="higher-news">
                if let Some(last) = last.filter(|_| follows_on || !is_asking) {
                    <Outcome key={turn} class="higher-result" step={format!("{} {turn}", run.id)}>
                        {verdict(locale, cards, game, last, own_currency)}
                    </Outcome>
                    <key={format!("remark {turn}")}>{cashier_says(occasion(cards, game, last), (run.id as usize).wrapping_add(turn))}</>
                } else {
                    <StepHeading step={format!("{} {turn} asking", run.id)} title={locale.higher_prompt} />
                }
            </div>
            <div class="higher-calls">
                if is_asking {
                    <button class="button call" data-arrow="ArrowUp" onclick={on_call.reform(|_| Call::Higher)}>
                        {icon(Glyph::UP)}{locale.higher_call_up}
                    </button>
                    <button class="button call" data-arrow="ArrowDown" onclick={on_call.reform(|_| Call::Lower)}>
                        {icon(Glyph::DOWN)}{locale.higher_call_down}
                    </button>
                } else {
                    {enter_button(locale.next, on_next)}
                }
            </div>
        </div>
    }
}

/// Of the last call. Every fifth right one rings the bell.
fn grade_of(game: &Game) -> Grade {
    match game.results().last() {
        Some(true) if game.score().is_multiple_of(5) => Grade::Perfect,
        Some(true) => Grade::Great,
        _ => Grade::Poor,
    }
}

fn occasion(cards: Cards, game: &Game, last: &Pair) -> Occasion {
    match cards {
        Cards::Shelf(shelf) => Deck::Shelf(shelf).occasion(grade_of(game), &last.asked),
        Cards::World(_) => Occasion::Result(grade_of(game)),
    }
}

fn hearts(locale: Locale, lives: usize) -> Html {
    html! {
        <span class="higher-hearts" role="img" aria-label={locale.plural(locale.higher_lives_left, lives)}>
            for life in 0..LIVES {
                <span class={classes!((life >= lives).then_some("lost"))}>{icon(Glyph::HEART)}</span>
            }
        </span>
    }
}

fn verdict(locale: Locale, cards: Cards, game: &Game, last: &Pair, own: Option<Currency>) -> Html {
    let grade = grade_of(game);
    let is_right = grade != Grade::Poor;
    let money = |card| locale.money(cards.money(card, own));
    let comparison = match last.answer() {
        Call::Higher => locale.higher_was_up,
        Call::Lower => locale.higher_was_down,
    };
    let up_next = game.waiting().filter(|pair| pair.follows(last));
    html! {
        <>
            {stamp(grade, true, if is_right { locale.higher_right } else { locale.higher_wrong })}{" "}
            <span>{fill(comparison, &[&money(&last.asked), &money(&last.known)])}</span>{" "}
            <span class="unseen">
                if !is_right {
                    {locale.plural(locale.higher_lives_left, game.lives())}{". "}
                }
                {up_next.map(|pair| fill(locale.higher_up_next, &[&card_title(locale, cards, &pair.asked)]))}
            </span>
        </>
    }
}

/// Says whose money the world's prices are in, and that dollars are a stand-in where they are.
fn rate_note(locale: Locale, cards: Cards, pair: &Pair, own: Option<Currency>) -> Html {
    let Cards::World(_) = cards else {
        return Html::default();
    };
    let shown = cards.money(&pair.known, own).currency;
    let month = locale.period(pair.known.period);
    let note = if own.is_some_and(|own| own != shown) {
        fill(locale.world_no_rate, &[&month])
    } else {
        fill(locale.world_rates, &[&locale.currency(shown), &month])
    };
    html! { <p class="tip">{note}</p> }
}
