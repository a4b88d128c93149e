//! The end of a run: its score, its name on the board, and its rounds.

use crate::browser::address;
use crate::browser::poster::Image;
use crate::catalogue::{Deck, Occasion, ROUNDS};
use crate::domain::{Rounds, Rule, Title};
use crate::links::{Duel, Route};
use crate::player::{BoardStatus, GameInfo, History, Run, RunPlace, Setting, boards};
use crate::text::{Locale, fill, squares, tally};
use crate::ui::{
    Board, Ending, FieldKind, InstallPanel, MainAction, Offer, Picture, TenRoundsProps, duel_offer,
    figure, inline_form, isolated, page_link, poster_of, table_head, text_field, typical_miss,
    use_feedback, use_games, use_is_saving, use_locale, use_preferences, use_saved, use_saves,
    use_today,
};
use std::cmp::Ordering;
use yew::prelude::*;

#[component]
pub fn RunOver(props: &TenRoundsProps) -> Html {
    let TenRoundsProps { deck, run, .. } = props;
    let locale = use_locale();
    let today = use_today();
    let game = use_games().iter().find(|game| game.pages.owns(&props.game));
    let best = *use_saved(
        (run.market(), run.rounds.score(), today),
        |store, &(market, score, today)| {
            let game = boards::game_of(market);
            History::read(store, &boards::key_families(game), today)
                .best_beside(game, market, score)
        },
    );
    let rounds = &run.rounds;
    let (season, name) = match run.shelf {
        Some(shelf) => (shelf.season, locale.market(shelf.market)),
        None => (0, locale.classic),
    };
    let duel = Duel::of_game(deck, season, run.id, rounds);
    let duel = duel_offer(locale, duel, name, rounds);
    let offer = game.map(|game| offer_of(locale, game, run).with_challenge(Some(duel)));
    let again = |class| html! { <button {class} onclick={props.on_play_again.reform(drop)}>{locale.play_again}</button> };
    // Classic asks the same ten every time.
    let (main, others) = match run.shelf {
        Some(_) => (again("button primary"), props.children.clone()),
        None => (
            page_link("button primary", &Route::Spree, locale.try_real_prices),
            again("button"),
        ),
    };
    let more = html! {
        <>
            <div class="buttons">{others}</div>
            <NameScore key={run.id} place={props.place.clone()} run={run.clone()} />
        </>
    };
    let remark = (Occasion::Result(rounds.grade()), run.id as usize);
    let details = html! {
        <>
            <div class="panel"><Board shelf={run.market()} /></div>
            {recap(locale, deck, rounds)}
            <InstallPanel />
        </>
    };
    html! {
        <Ending step={run.id.to_string()} title={locale.ending_title(Title::of_rounds(rounds))} {best} {remark} main={MainAction::Own(main)} {offer} {more} {details}>
            <dl class="tiles">
                {figure(locale.score, &tally(rounds))}
                if rounds.rule() == Rule::Bands {
                    {figure(locale.accuracy, &locale.percent_tenths(rounds.accuracy_tenths().unwrap_or(0)))}
                }
                {figure(locale.typical_miss, &typical_miss(locale, rounds))}
            </dl>
            if let Some(rival) = run.shelf.and_then(|shelf| shelf.rival) {
                <p class="title">{against_rival(locale, rounds.score(), rival)}</p>
            }
        </Ending>
    }
}

fn offer_of(locale: Locale, game: &GameInfo, run: &Run) -> Offer {
    let (name, rounds) = ((game.name)(&locale), &run.rounds);
    let subtitle = run
        .market()
        .map_or((game.tagline)(&locale), |market| locale.market(market));
    let title = format!(
        "{} · {} {}",
        locale.app_name,
        locale.board_title(run.market()),
        tally(rounds)
    );
    let link = address::link_to(&game.home);
    let poster = poster_of(locale, name.to_owned(), subtitle, rounds);
    Offer::new(
        locale.result_message(&title, &[squares(rounds).concat()], &link),
        link,
    )
    .with_image(Image::Result(poster), Picture::Game(game.picture))
}

fn against_rival(locale: Locale, score: i64, rival: i64) -> String {
    let words = match score.cmp(&rival) {
        Ordering::Less => locale.rival_wins,
        Ordering::Equal => locale.rival_ties,
        Ordering::Greater => locale.rival_loses,
    };
    fill(words, &[&rival.to_string()])
}

#[derive(PartialEq, Properties)]
struct NameScoreProps {
    place: RunPlace,
    run: Run,
}

/// The score is on its board already, and takes the name as it is typed.
#[component]
fn NameScore(NameScoreProps { place, run }: &NameScoreProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let is_saving = use_is_saving();
    let listed = use_saved(run.clone(), |store, run| run.listed_score(store));
    let last_name = use_preferences().settings.get(Setting::NAME).to_owned();
    let typed = use_state(|| {
        AttrValue::from(
            listed
                .as_ref()
                .as_ref()
                .map_or(last_name, |it| it.name.clone()),
        )
    });
    let confirmed = use_mut_ref(|| None);

    let on_edit = {
        let (typed, place) = (typed.setter(), place.clone());
        Callback::from(move |name: AttrValue| {
            saves.write(|writer, _| {
                Setting::NAME.set(writer, &name);
                place.name_score(writer, &name);
            });
            typed.set(name);
        })
    };
    let is_on_board = listed.is_some() && is_saving;
    let name = (*typed).clone();
    let on_submit = Callback::from(move |()| {
        let news = match confirmed.replace(Some(name.clone())) {
            Some(before) if before == name => locale.already_saved,
            Some(_) => locale.name_corrected,
            None => locale.name_saved,
        };
        if is_on_board {
            feedback.toast(news);
        }
    });
    let news = match (&run.status, listed.is_some()) {
        (BoardStatus::MissedTheTen, _) => locale.missed_the_ten,
        (_, false) => locale.left_the_board,
        (_, true) if is_saving => locale.saved,
        (_, true) => locale.score_not_saved,
    };
    let field = text_field(FieldKind::Name, "name", locale.your_name, &typed, on_edit);
    html! {
        <>
            {inline_form(locale.save, on_submit, field)}
            <p class="listing" role="status">{news}</p>
        </>
    }
}

pub fn recap(locale: Locale, deck: &Deck, rounds: &Rounds) -> Html {
    let money = |amount| locale.money(deck.id().currency().of(amount));
    html! {
        <div class="panel">
            <table class="recap">
                <caption>{if rounds.total() == ROUNDS { locale.recap } else { locale.recap_of_any }}</caption>
                {table_head(&[locale.product, locale.guess_column, locale.price, locale.score])}
                <tbody>
                    for answer in rounds.answers() {
                        <tr>
                            <td>{isolated(locale, locale.title_of(deck, &answer.question))}</td>
                            <td>{money(answer.guess)}</td>
                            <td>{money(answer.question.price)}</td>
                            <td>{answer.points(rounds.rule())}</td>
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
