//! The same five questions for everyone in a market.

use super::question::ThenQuestion;
use super::streak::Streak;
use crate::catalogue::packed::Excerpt;
use crate::catalogue::{Catalogue, Deck, Puzzle};
use crate::components::best::BestLine;
use crate::components::figures::{Entry, Figure};
use crate::components::header::Header;
use crate::components::links::PageLink;
use crate::components::message::{LoadFailed, when_loaded};
use crate::components::qr::QrButton;
use crate::components::ticket::Outcome;
use crate::components::toggles::MuteTool;
use crate::game::confetti;
use crate::game::ending::{Best, Title};
use crate::game::market::Market;
use crate::game::rounds::Rounds;
use crate::game::scoring::Rule;
use crate::hooks::catalogue::{use_excerpt, use_reading_ahead};
use crate::hooks::clock::use_today;
use crate::hooks::feedback::use_feedback;
use crate::hooks::game::use_game;
use crate::hooks::locale::use_locale;
use crate::hooks::saves::{use_saved, use_saves};
use crate::hooks::share::use_sharing;
use crate::hooks::shell::use_update_check;
use crate::pages::dated::{
    ClosedPuzzle, WhatIsNext, YesterdayLink, link_for_a_friend, use_dated, use_pinning,
};
use crate::pages::what_to_play::WhatToPlay;
use crate::route::{Date, Dated, Route};
use crate::saves::ReceiptOn;
use crate::text::{squares, tally};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DailyReceiptProps {
    pub market: Market,
    pub date: Date,
}

#[component]
pub fn DailyReceipt(&DailyReceiptProps { market, date }: &DailyReceiptProps) -> Html {
    let locale = use_locale();
    let dated = use_dated(Puzzle::Receipt, market, date);
    let excerpt = use_excerpt(dated);
    html! {
        <>
            <Header
                title={locale.numbered(locale.daily_receipt, dated.day)}
                subtitle={format!("{} · {}", locale.market(market), locale.day(dated.day))}
            >
                <MuteTool />
            </Header>
            {when_loaded(excerpt, |excerpt| html! { <FiveQuestions {excerpt} {dated} /> })}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FiveQuestionsProps {
    excerpt: Excerpt,
    dated: Dated,
}

#[component]
fn FiveQuestions(&FiveQuestionsProps { excerpt, dated }: &FiveQuestionsProps) -> Html {
    let Dated { market, day, .. } = dated;
    let locale = use_locale();
    let today = use_today().day;
    let pin_address = use_pinning(dated);
    let saves = use_saves();
    let feedback = use_feedback();
    let saved = use_game(ReceiptOn { market, day });
    let catalogue = excerpt.that_day();
    use_reading_ahead(vec![excerpt]);

    // A receipt that is begun can always be opened, and keeps its questions.
    let rounds = match (&saved.state, dated.questions(catalogue, today)) {
        (Some(rounds), _) => rounds.clone(),
        (None, Ok(questions)) => Rounds::new(Rule::Ratio, questions),
        (None, Err(cause)) => return html! { <ClosedPuzzle {dated} {cause} /> },
    };
    if rounds.current().is_none() {
        return html! { <Total {catalogue} {dated} {rounds} /> };
    }
    // An answer's receipt offers other products, and a past day's hints must keep today's secrets.
    let catalogue = if day == today.puzzle_day() {
        excerpt.enough_for(&rounds.being_asked())
    } else {
        excerpt.in_full()
    };
    let Some(catalogue) = catalogue else {
        return html! { <LoadFailed /> };
    };
    let moves = saved.moves_from(&rounds);
    let play = move |action| {
        let moved = moves.emit(action);
        pin_address.emit(());
        if moved
            .as_ref()
            .is_ok_and(|rounds| rounds.current().is_none())
        {
            let best = saves.read(|store| store.best_beside_receipt(market, day, today));
            if matches!(best, Some(Best::New { .. })) {
                feedback.throw_confetti(confetti::FOR_FINISH);
            }
        }
        moved.ok()
    };
    html! {
        <ThenQuestion {catalogue} rounds={rounds.clone()} {play} game={dated.resumed(today)}>
            <YesterdayLink {dated} />
            <dl class="status">
                <Figure label={locale.question} value={format!("{}/{}", rounds.index() + 1, rounds.total())} />
                <Figure label={locale.score} value={rounds.score().to_string()} />
            </dl>
        </ThenQuestion>
    }
}

#[derive(PartialEq, Properties)]
struct TotalProps {
    catalogue: &'static Catalogue,
    dated: Dated,
    rounds: Rounds,
}

#[component]
fn Total(
    &TotalProps {
        catalogue,
        dated,
        ref rounds,
    }: &TotalProps,
) -> Html {
    let locale = use_locale();
    let today = use_today().day;
    let best = *use_saved((dated, today), |store, &(dated, today)| {
        store.best_beside_receipt(dated.market, dated.day, today)
    });
    use_update_check();
    let shared = rounds.clone();
    let share = use_sharing().on(move |sharing| {
        let link = link_for_a_friend(dated, catalogue);
        sharing.send_text(locale.share_receipt(dated.market, dated.day, &shared, &link));
    });
    html! {
        <div class="sheet">
            <Outcome class="ticket roomy" step={format!("{} total", dated.day)}>
                <p class="title">{locale.ending_title(Title::of_rounds(rounds))}</p>
                <>
                    for (index, answer) in rounds.answers().enumerate() {
                        <Entry
                            key={index}
                            label={locale.join(&[locale.title_of(Deck::Shelf(catalogue), &answer.question), &answer.question.period.year().to_string()], ", ")}
                            amount={locale.score_of(answer.points(Rule::Ratio))}
                        />
                    }
                </>
                <Entry label={locale.total} amount={tally(rounds)} is_total=true />
                if let Some(best) = best {
                    <BestLine {best} />
                }
                <span class="squares" aria-hidden="true">{squares(rounds)}</span>
                <Streak />
            </Outcome>
            <WhatIsNext {dated} />
            <div class="with-qr">
                <button class="button primary" onclick={share}>{locale.share}</button>
                <QrButton link={link_for_a_friend(dated, catalogue)} />
            </div>
            <WhatToPlay />
            <PageLink class="button" to={Route::FreePlay(dated.market)}>{locale.free_play}</PageLink>
        </div>
    }
}
