//! The slideshow's page.

use super::countdown::{Countdown, CountdownChoice};
use super::frame::ShowFrame;
use super::lineup::{chosen_lineup, lineup_choices, with_rounds};
use super::setup::{Purpose, setup_page};
use super::slide::{item, pager, slide};
use super::verdict::{price_details, price_line};
use crate::catalogue::Deck;
use crate::domain::{Question, Sound};
use crate::games::party::slideshow::{CurrentSlideshow, Slide, Slideshow};
use crate::store::SavedGame;
use crate::ui::{
    Outcome, Play, StepHeading, emoji, use_deck_with_photos, use_game, use_locale, use_saves,
    use_sound,
};
use yew::prelude::*;

#[component]
pub fn SlideshowPage() -> Html {
    let locale = use_locale();
    let game = use_game(CurrentSlideshow);
    match &game.state {
        Some(show) => html! { <Slides show={show.clone()} play={game.moves_from(show)} /> },
        None => setup_page(Purpose {
            title: locale.slideshow,
            tagline: locale.slideshow_tagline,
            choices: |locale, lazy| {
                let steps = [
                    locale.slideshow_step_1,
                    locale.slideshow_step_2,
                    locale.slideshow_step_3,
                ];
                lineup_choices(
                    locale,
                    lazy,
                    steps,
                    html! { <div class="panel"><CountdownChoice /></div> },
                )
            },
            start: |writer, dealing| {
                let show = Slideshow::new(chosen_lineup(writer, dealing)?);
                writer.put(&CurrentSlideshow.key(), &show);
                Ok(())
            },
        }),
    }
}

#[derive(PartialEq, Properties)]
struct SlidesProps {
    show: Slideshow,
    play: Play<CurrentSlideshow>,
}

#[component]
fn Slides(SlidesProps { show, play }: &SlidesProps) -> Html {
    let (locale, saves, sound) = (use_locale(), use_saves(), use_sound());
    let lineup = &show.lineup;
    let deck = use_deck_with_photos(lineup.deck.clone());
    let close = saves.on(|writer, _| writer.move_on(&CurrentSlideshow.key(), None));
    let play = play.clone();
    let turn = Callback::from(move |turn| {
        if let Ok(Slide::Price(_)) = play.emit(turn).map(|show| show.slide()) {
            sound.emit(&[Sound::Bell]);
        }
    });

    let rules = locale.house_rules(lineup.rules);
    let draw = |deck: &Deck, rounds: &[Vec<Question>]| {
        let (content, next) = match show.slide() {
            Slide::Rules => (words("✏️", locale.slide_begin, &rules), Some(locale.next)),
            Slide::Item(round) => {
                let item = item(locale, deck, rounds, round, None);
                (
                    html! { <>{item}<Countdown key={round} /></> },
                    Some(locale.next),
                )
            }
            Slide::PensDown => (
                words("🙌", locale.slide_pens_down, locale.slide_swap),
                Some(locale.slide_to_prices),
            ),
            Slide::Price(round) => {
                let price = html! {
                    <Outcome key={round} class="ticket" step={format!("price {round}")}>
                        {price_line(locale, deck, &rounds[round], true)}
                        {price_details(locale, deck, &rounds[round])}
                    </Outcome>
                };
                (
                    item(locale, deck, rounds, round, Some(price)),
                    Some(locale.next),
                )
            }
            Slide::End => (words("🏆", locale.slide_end, locale.slide_add_up), None),
        };
        html! {
            <>
                {slide(content, &turn)}
                <div class="buttons slide-buttons">
                    {pager(locale, show.slide() != Slide::Rules, next, &turn)}
                    if next.is_none() {
                        <button class="button primary" onclick={&close}>{locale.quiz_done}</button>
                    }
                </div>
            </>
        }
    };
    html! {
        <ShowFrame title={locale.slideshow} subtitle={locale.deck_name(&lineup.deck)} on_quit={close.clone()}>
            {with_rounds(locale, lineup, deck, draw)}
        </ShowFrame>
    }
}

fn words(picture: &str, title: &'static str, text: &str) -> Html {
    html! {
        <div class="message">
            {emoji(picture)}
            <StepHeading step={title} {title} />
            <p>{text}</p>
        </div>
    }
}
