//! How a Daily ended, and its bonus.

use super::bonus::{BonusRound, answers};
use super::calendar::calendar_link;
use super::fact::FactLine;
use super::friend::both_results;
use super::guesses::guesses;
use crate::browser::address;
use crate::browser::poster::{Image, ResultPoster};
use crate::catalogue::{Deck, Excerpt, Need, Product};
use crate::games::daily::INFO;
use crate::games::daily::bonus::{Bonus, BonusOn, deal};
use crate::games::daily::rules::{Game, Status};
use crate::games::daily::save::PUZZLE;
use crate::games::daily::scorecard::Scorecard;
use crate::games::daily::text::Report;
use crate::links::Dated;
use crate::text::Locale;
use crate::ui::{
    Ending, InstallPanel, MainAction, Milestone, Offer, Picture, ProductCard, StreakLine,
    WhatIsNext, emoji, entry, panel, real_price, source_line, stamp, use_catalogue_of, use_game,
    use_is_painted, use_locale, use_played_days, use_spoilers, use_today, when_loaded,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DailyOverProps {
    pub excerpt: &'static Excerpt,
    pub dated: Dated,
    pub game: Game,
    pub friend: Option<Scorecard>,
    /// The game has ended just now.
    pub is_fresh: bool,
}

#[component]
pub fn DailyOver(props: &DailyOverProps) -> Html {
    let &DailyOverProps {
        excerpt,
        dated,
        ref game,
        ..
    } = props;
    let Dated { market, day, .. } = dated;
    let locale = use_locale();
    let is_todays = day == use_today().day;
    let played = use_played_days();
    // The result shows first. The bonus and the fact need far more of the catalogue.
    let is_painted = use_is_painted();
    let whole = use_catalogue_of(is_painted.then_some(market), Need::Everything);
    let catalogue = whole.ready();
    let spoilers = use_spoilers(catalogue.map(|whole| &**whole));
    let questions = use_memo(
        (catalogue, day, game.question.clone()),
        |(catalogue, day, daily)| deal::questions((*catalogue)?, *day, daily),
    );
    let saved = use_game(BonusOn { market, day });
    let is_bonus_open = use_state_eq(|| false);

    let bonus = saved.state.clone().unwrap_or_else(|| Bonus::new(day));
    let has_bonus = !bonus.is_over() && (catalogue.is_none() || questions.is_some());
    // Only the bonus of a past day can hold a product of today's puzzles.
    let is_spoiler = questions
        .iter()
        .flatten()
        .any(|it| spoilers.hides(&it.product));
    if *is_bonus_open && has_bonus {
        return when_loaded(whole, |catalogue| {
            html! {
                if let Some(questions) = (*questions).clone() {
                    <BonusRound {catalogue} daily={game.question.clone()} {questions} play={saved.moves_from(&bonus)} bonus={bonus.clone()} {is_spoiler} />
                }
            }
        });
    }

    let deck = Deck::Shelf(excerpt);
    let card = Scorecard::of(game, &bonus);
    let streak = played.as_ref().as_ref().filter(|_| is_todays);
    let report = Report {
        market,
        day,
        product: locale.title_of(&deck, &game.question),
        card: &card,
        streak: streak.map_or(0, |played| played.streak().current),
    };
    let link = address::link_to(&dated.shared(excerpt, card.code()));
    let offer = offer(locale, &report, game, deck.product(&game.question), link);

    let was_bonus_played = *is_bonus_open;
    let is_fresh = props.is_fresh && !was_bonus_played;
    let title = match game.status() {
        Status::Won => locale.plural(locale.won_in, game.guesses.len()),
        Status::Lost => locale.lost.to_owned(),
        Status::Playing => locale.out_of_time.to_owned(),
    };
    // The title has said as much.
    let stamp = html! { <p aria-hidden="true">{stamp(game.grade(), is_fresh, &card.tally())}</p> };
    let remark = (
        deck.occasion(game.grade(), &game.question),
        day.number() as usize,
    );
    let main = if has_bonus {
        let onclick = move |_| is_bonus_open.set(true);
        MainAction::Own(html! {
            <button class="button primary" title={locale.bonus_pitch} data-enter="" {onclick}>{emoji("⭐")}{locale.bonus}</button>
        })
    } else {
        MainAction::Onward
    };
    let more = html! { <>if is_todays { <Milestone /> }<InstallPanel /></> };
    // Only the stars are stored, and a later release may give a past day other products.
    let is_as_asked = !bonus.answers.is_empty() && (is_todays || was_bonus_played);
    let bonus_answers = catalogue
        .zip(questions.as_ref().as_ref())
        .filter(|_| is_as_asked);
    let details = html! {
        <>
            if let Some((catalogue, questions)) = bonus_answers.filter(|_| !is_spoiler) {
                {panel(locale.bonus_stars, answers(locale, catalogue, questions, &bonus, true))}
            }
            {guesses(locale, market, game)}
            {calendar_link("button", dated, locale.statistics.into())}
            <WhatIsNext info={PUZZLE} {dated} />
        </>
    };
    let price = market.currency().of(game.question.price);
    html! {
        <>
            <ProductCard class="card summary" deck={deck.clone()} question={game.question.clone()} />
            <Ending step={format!("{day} {}", bonus.answers.len())} {title} {stamp} {remark} {main} {offer} {more} {details}>
                {real_price(locale, price, Some(game.question.period), is_fresh)}
                if let Some(friend) = &props.friend {
                    {both_results(locale, &card, friend)}
                } else {
                    if let Some(&first) = game.guesses.first() {
                        {entry(locale.first_guess, &locale.miss(price.currency, first, price.minor))}
                    }
                    {card.stars().map(|stars| entry(locale.bonus, &stars))}
                }
                {source_line(locale, &deck, &game.question)}
                <FactLine {catalogue} {day} question={game.question.clone()} />
                if is_todays {
                    <StreakLine />
                }
            </Ending>
        </>
    }
}

fn offer(
    locale: Locale,
    report: &Report,
    game: &Game,
    product: Option<&Product>,
    link: String,
) -> Offer {
    let card = report.card;
    let streak = (report.streak > 0).then(|| (locale.streak, format!("🔥 {}", report.streak)));
    let stars = card.stars().map(|stars| (locale.bonus, stars));
    let figures = stars.into_iter().chain(streak);
    let poster = ResultPoster {
        game: locale.numbered(locale.daily, report.day),
        subtitle: locale.market(report.market).to_owned(),
        headline: locale.isolate(report.product),
        marks: vec![card.squares(), card.arrows()],
        figures: figures
            .map(|(label, value)| (label.to_owned(), value))
            .collect(),
        stamp: locale.stamp_title(game.grade()),
        score: card.tally(),
    };
    let picture = product.map_or(Picture::Game(INFO.picture), |it| {
        Picture::Product(it.picture(), it.name_on_pack())
    });
    Offer::new(report.text(locale, &link), link).with_image(Image::Result(poster), picture)
}
