//! The same five questions for everyone in a market.

use super::question::ThenQuestion;
use crate::browser::address;
use crate::browser::poster::Image;
use crate::catalogue::{Excerpt, LazyCatalogue, Need, Occasion};
use crate::domain::{Best, LocalDay, Market, Rounds, Rule, Title, confetti};
use crate::games::then::INFO;
use crate::games::then::save::{PUZZLE, RECEIPT, Receipt, ReceiptOn, receipts_family};
use crate::games::then::text::receipt_text;
use crate::links::{Date, Dated, Route};
use crate::player::History;
use crate::store::Store;
use crate::text::{Locale, squares, tally};
use crate::ui::{
    ClosedPuzzle, Ending, Header, LoadFailed, MainAction, Milestone, MuteTool, Offer, Picture,
    StreakLine, WhatIsNext, YesterdayLink, dated_entry, entry, figure, page_link, poster_of,
    total_entry, typical_miss, use_after_move, use_dated, use_feedback, use_game, use_locale,
    use_puzzle_catalogue, use_reading_ahead, use_saved, use_saves, use_spoilers_besides, use_today,
    when_loaded,
};
use yew::prelude::*;

/// Daily's line follows the date too, and this keeps the cashier from saying the same.
const REMARKS_AHEAD: usize = 11;

#[derive(PartialEq, Properties)]
pub struct DailyReceiptProps {
    pub market: Market,
    pub date: Date,
}

#[component]
pub fn DailyReceipt(&DailyReceiptProps { market, date }: &DailyReceiptProps) -> Html {
    let locale = use_locale();
    let dated = use_dated(PUZZLE, market, date);
    let lazy = use_puzzle_catalogue(PUZZLE, dated, Need::BackThen);
    html! {
        <>
            <Header
                title={locale.numbered(locale.daily_receipt, dated.day)}
                subtitle={format!("{} · {}", locale.market(market), locale.day(dated.day))}
            >
                <MuteTool />
            </Header>
            {when_loaded(lazy, |lazy| html! { <FiveQuestions {lazy} {dated} /> })}
        </>
    }
}

fn best_beside(store: &Store, market: Market, score: i64, today: LocalDay) -> Best {
    History::read(store, &[receipts_family()], today).best_beside(RECEIPT, Some(market), score)
}

#[derive(PartialEq, Properties)]
struct FiveQuestionsProps {
    lazy: LazyCatalogue,
    dated: Dated,
}

#[component]
fn FiveQuestions(&FiveQuestionsProps { lazy, dated }: &FiveQuestionsProps) -> Html {
    let Dated { market, day, .. } = dated;
    let locale = use_locale();
    let today = use_today();
    let after_move = use_after_move(dated);
    let spoilers = use_spoilers_besides(dated, lazy);
    let saves = use_saves();
    let feedback = use_feedback();
    let saved = use_game(ReceiptOn { market, day });
    let finished = saved
        .state
        .as_ref()
        .filter(|receipt| receipt.rounds.current().is_none());
    let best = *use_saved(
        (market, finished.map(|it| it.rounds.score()), today),
        |store, &(market, score, today)| {
            score.map(|score| best_beside(store, market, score, today))
        },
    );
    use_reading_ahead(vec![lazy]);

    // A receipt that is begun can always be opened, and keeps its questions.
    let rounds = match (&saved.state, dated.questions(lazy.excerpt, today.day)) {
        (Some(receipt), _) => receipt.rounds.clone(),
        (None, Ok(questions)) => Rounds::new(Rule::Ratio, questions),
        (None, Err(cause)) => return html! { <ClosedPuzzle {dated} {cause} /> },
    };
    let Some(question) = rounds.current() else {
        return ending(locale, lazy.excerpt, dated, &rounds, best);
    };
    let is_spoiler = spoilers.hides(&question.product);
    // An answer's receipt offers other products, and a past day's hints must keep today's secrets.
    let asked = if day == today.day.puzzle_day() {
        rounds.being_asked()
    } else {
        Vec::new()
    };
    let Some(catalogue) = lazy.enough_for(&asked) else {
        return html! { <LoadFailed /> };
    };
    let moves = saved.moves_from(&Receipt {
        day,
        rounds: rounds.clone(),
    });
    let play = move |action| {
        let Receipt { rounds, .. } = moves.emit(action).ok()?;
        after_move.emit(());
        let best = || saves.read(|store| best_beside(store, market, rounds.score(), today));
        if rounds.current().is_none() && matches!(best(), Best::New { .. }) {
            feedback.throw_confetti(confetti::FOR_FINISH);
        }
        Some(rounds)
    };
    let whole = rounds.showing().and_then(|_| lazy.whole());
    html! {
        <ThenQuestion {catalogue} {whole} rounds={rounds.clone()} {play} game={dated.resumed(today.day)} {is_spoiler}>
            <YesterdayLink info={PUZZLE} {dated} />
            <dl class="status">
                {figure(locale.question, &format!("{}/{}", rounds.index() + 1, rounds.total()))}
                {figure(locale.score, &rounds.score().to_string())}
            </dl>
        </ThenQuestion>
    }
}

fn ending(
    locale: Locale,
    catalogue: &'static Excerpt,
    dated: Dated,
    rounds: &Rounds,
    best: Option<Best>,
) -> Html {
    let link = address::link_to(&dated.shared(catalogue, None));
    let name = locale.numbered(locale.daily_receipt, dated.day);
    let poster = poster_of(locale, name, locale.market(dated.market), rounds);
    let offer = Offer::new(
        receipt_text(locale, dated.market, dated.day, rounds, &link),
        link,
    )
    .with_image(Image::Result(poster), Picture::Game(INFO.picture));
    let remark = (
        Occasion::Result(rounds.grade()),
        dated.day.number() as usize + REMARKS_AHEAD,
    );
    let more = html! { <Milestone /> };
    let details = html! {
        <>
            {page_link("button", &Route::FreePlay(dated.market), locale.free_play)}
            <WhatIsNext info={PUZZLE} {dated} />
        </>
    };
    let title = locale.ending_title(Title::of_rounds(rounds));
    html! {
        <Ending step={dated.day.to_string()} {title} {best} {remark} main={MainAction::Share(locale.share)} {offer} {more} {details}>
            <>{for rounds.answers().map(|it| dated_entry(locale, catalogue, &it.question, it.points(Rule::Ratio)))}</>
            {total_entry(locale.total, &tally(rounds))}
            {entry(locale.typical_miss, &typical_miss(locale, rounds))}
            <span class="squares" aria-hidden="true">{squares(rounds).concat()}</span>
            <StreakLine />
        </Ending>
    }
}
