//! A run of Classic or Shopping Spree, from its first round to its board.

use crate::text::{Locale, tally};
use crate::ui::{
    CodeChunk, CurrentRound, Load, LoadFailed, RunOver, TenRoundsProps, chunk, figure,
    use_chunk_if, use_locale, when_loaded,
};
use yew::prelude::*;

const ENDING: CodeChunk<fn(TenRoundsProps) -> Html> =
    chunk!(ending: fn(TenRoundsProps) -> Html = |props| html! { <RunOver ..props /> });

#[component]
pub fn TenRounds(props: &TenRoundsProps) -> Html {
    let TenRoundsProps { deck, run, .. } = props;
    let locale = use_locale();
    // The first round does without the ending's code, which is then ready long before the last.
    let ending = use_chunk_if(run.rounds.is_begun(), ENDING);
    if run.rounds.current().is_none() {
        return match ending {
            Load::Failed => bare_score(locale, props),
            ending => when_loaded(ending, |ending| ending(props.clone())),
        };
    }
    let moves = props.play.clone();
    let play = Callback::from(move |action| moves.emit(action).ok().map(|run| run.rounds));
    html! {
        <CurrentRound deck={deck.clone()} id={run.id} rounds={run.rounds.clone()} {play} game={props.game.clone()} tip={props.tip.clone()} />
    }
}

/// A first game may end in a tunnel, before the ending's code has come.
fn bare_score(locale: Locale, props: &TenRoundsProps) -> Html {
    html! {
        <div class="sheet">
            <dl class="ticket tiles">{figure(locale.score, &tally(&props.run.rounds))}</dl>
            <button class="button" onclick={props.on_play_again.reform(drop)}>{locale.play_again}</button>
            <LoadFailed />
        </div>
    }
}
