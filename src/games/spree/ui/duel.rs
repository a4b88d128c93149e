//! A duel: a friend's game to beat, guess by guess, and both games when it is sent back.

use super::linked::own_spree_link;
use crate::catalogue::{Deck, DeckId, SpoilerFilter};
use crate::domain::{Answer, Rounds, Rule};
use crate::games::spree::duel::DuelPlace;
use crate::links::{Duel, DuelTerms, LinkFault, QuizView, Route};
use crate::player::challenges::Seat;
use crate::text::{Locale, fill, tally};
use crate::ui::{
    BadLink, ChallengePage, CurrentRound, Header, Invitation, MuteTool, OwnGame, Rival, duel_offer,
    figure, isolated, table_head, typical_miss, use_deck_with_photos, use_game, use_locale,
    use_saves, use_spoilers, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DuelPageProps {
    pub link: Result<Duel, LinkFault>,
}

#[component]
pub fn DuelPage(DuelPageProps { link }: &DuelPageProps) -> Html {
    let locale = use_locale();
    let read = link
        .clone()
        .and_then(|duel| Ok((duel.terms.deck_id()?, duel)));
    let deck = use_deck_with_photos(
        read.as_ref()
            .map_or(DeckId::Classic, |(deck, _)| deck.clone()),
    );
    let subtitle = read
        .as_ref()
        .map(|(deck, _)| locale.deck_name(deck))
        .unwrap_or_default();
    let refuse = |fault| html! { <BadLink {fault}>{own_spree_link(locale)}</BadLink> };
    let content = match read {
        Err(fault) => refuse(fault),
        Ok((id, duel)) => when_loaded(deck, |deck| match duel.terms.questions(&deck) {
            Ok(questions) => {
                html! { <Duelling {deck} place={DuelPlace { duel, deck: id, questions }} /> }
            }
            Err(fault) => refuse(fault),
        }),
    };
    html! {
        <>
            <Header title={locale.duel_title} {subtitle}><MuteTool /></Header>
            {content}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DuellingProps {
    deck: Deck,
    place: DuelPlace,
}

#[component]
fn Duelling(DuellingProps { deck, place }: &DuellingProps) -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let spoilers = use_spoilers(deck.catalogue());
    let game = use_game(place.clone());
    let duel = &place.duel;

    let own_game = match game.state.as_ref().map(|run| (run, place.rounds_of(run))) {
        None => {
            let accepted = place.clone();
            let invitation = Invitation {
                friend: Some(&duel.challenger.name),
                text: fill(
                    locale.duel_to_beat,
                    &[&tally(&place.game_of(&duel.challenger))],
                ),
                rules: Some(match place.deck.rule() {
                    Rule::Bands => locale.classic_tip,
                    Rule::Ratio => locale.spree_rules,
                }),
                is_spoiler: place.questions.iter().any(|it| spoilers.hides(&it.product)),
                on_accept: saves.on(move |writer, now| accepted.accept(writer, now.seed)),
            };
            OwnGame::NotBegun(invitation.draw(locale))
        }
        Some((run, rounds)) if rounds.current().is_none() => OwnGame::Over(run.side.clone()),
        Some((run, rounds)) => {
            let (moves, played) = (game.moves_from(run), place.clone());
            let play = move |action| moves.emit(action).ok().map(|run| played.rounds_of(&run));
            let (id, rival) = (run.side.id, rival_in(locale, place, &rounds));
            OwnGame::Playing(
                id,
                html! { <CurrentRound deck={deck.clone()} {id} {rounds} {play} game={duel.route()} {rival} /> },
            )
        }
    };
    let (scored, sent, shown, deck) = (place.clone(), place.clone(), place.clone(), deck.clone());
    let score = move |side| scored.game_of(&side).score();
    let send = move |duel: Duel| {
        let rounds = sent.game_of(duel.reply.as_ref().unwrap_or(&duel.challenger));
        duel_offer(locale, duel, &locale.deck_name(&sent.deck), &rounds)
    };
    let details = move |(duel, seat): (Duel, Seat)| {
        let mut sides = Vec::from_iter([Some(duel.challenger), duel.reply].into_iter().flatten());
        // The friend was warned of today's answers before playing. The challenger was not.
        let mut spoilers = Some(&*spoilers);
        if seat == Seat::Friend {
            sides.reverse();
            spoilers = None;
        }
        let [own, other] = &sides[..] else {
            return Html::default();
        };
        side_by_side(
            locale,
            &deck,
            spoilers,
            &other.name,
            [own, other].map(|side| shown.game_of(side)),
        )
    };
    let onward = match &place.deck {
        DeckId::Classic => (locale.play_classic, Route::Classic),
        DeckId::Quiz(quiz) => (
            locale.quiz_back,
            Route::of_quiz(quiz, None, QuizView::Front),
        ),
        DeckId::Shelf(_) => (locale.own_spree, Route::Spree),
    };
    html! { <ChallengePage<DuelTerms> challenge={duel.clone()} {own_game} {score} {send} {details} {onward} /> }
}

/// The challenger's guess shows once the player's own is made.
fn rival_in(locale: Locale, place: &DuelPlace, rounds: &Rounds) -> Rival {
    let name = locale.rival(&place.duel.challenger.name);
    let (theirs, rule) = (place.game_of(&place.duel.challenger), rounds.rule());
    let so_far = theirs.answers().take(rounds.answered());
    let score: i64 = so_far.map(|answer| answer.points(rule)).sum();
    let guess = theirs.answers().nth(rounds.index()).map(|answer| {
        let amount = locale.money(place.deck.currency().of(answer.guess));
        html! {
            <p class="rivals-guess">
                <span>{fill(locale.duel_guessed, &[&name, &amount])}</span>{" "}
                <span>{locale.points_won(answer.points(rule))}</span>
            </p>
        }
    });
    Rival {
        standing: html! { <>{figure(locale.duel_you, &rounds.score().to_string())}{figure(&name, &score.to_string())}</> },
        guess: guess.unwrap_or_default(),
        total: theirs.score(),
    }
}

fn side_by_side(
    locale: Locale,
    deck: &Deck,
    spoilers: Option<&SpoilerFilter>,
    rival: &str,
    [own, other]: [Rounds; 2],
) -> Html {
    let rule = own.rule();
    let money = |amount| locale.money(deck.id().currency().of(amount));
    let cell = |answer: &Answer, other: &Answer| {
        let points = answer.points(rule);
        html! {
            <td class={classes!((points > other.points(rule)).then_some("better"))}>
                <span>{money(answer.guess)}</span>{" "}
                <small>{locale.points_won(points)}</small>
            </td>
        }
    };
    let row = |(own, other): (&Answer, &Answer)| {
        let question = &own.question;
        let is_covered = spoilers.is_some_and(|spoilers| spoilers.hides(&question.product));
        html! {
            <tr>
                <th scope="row">
                    {isolated(locale, locale.title_of(deck, question))}{" "}
                    if !is_covered {
                        <span class="price">{money(question.price)}</span>
                    }
                </th>
                if is_covered {
                    <td colspan="2">{locale.covered_text}</td>
                } else {
                    {cell(own, other)}
                    {cell(other, own)}
                }
            </tr>
        }
    };
    html! {
        <div class="panel">
            <table class="side-by-side">
                <caption>{locale.duel_side_by_side}</caption>
                {table_head(&[locale.real_price, locale.duel_you, &locale.rival(rival)])}
                <tbody>{for own.answers().zip(other.answers()).map(row)}</tbody>
                <tfoot>
                    <tr>
                        <th scope="row">{locale.typical_miss}</th>
                        <td>{typical_miss(locale, &own)}</td>
                        <td>{typical_miss(locale, &other)}</td>
                    </tr>
                </tfoot>
            </table>
        </div>
    }
}
