//! The end of a party or a room.

use super::standings::{standings, token};
use crate::browser::address;
use crate::browser::poster::{Image, ResultPoster};
use crate::catalogue::Occasion;
use crate::domain::Grade;
use crate::games::party::INFO;
use crate::games::party::rules::party::MAX_PLAYERS;
use crate::games::party::rules::scores::{Scoresheet, Standing};
use crate::games::party::text::{medal, share_text, some_names, standing_line};
use crate::links::Route;
use crate::text::{Locale, fill};
use crate::ui::{Ending, MainAction, Offer, Picture, player_name};
use yew::prelude::*;

/// The standings beside it name the rest.
const MOST_ON_A_STEP: usize = 4;

/// `id` is the game's, and `main` and `more` are its buttons.
pub fn podium(locale: Locale, scores: &Scoresheet, id: u32, main: Html, more: Html) -> Html {
    let (rows, winners) = (scores.standings(), scores.winners());
    let (headline, grade) = match winners.len() {
        0 => (locale.party_no_winner, Grade::Poor),
        1 => (locale.party_winner, Grade::Great),
        _ => (locale.party_winners, Grade::Great),
    };
    let title = fill(headline, &[&some_names(locale, scores, &winners)]);
    let leaders = rows.iter().take(MAX_PLAYERS);
    let poster = ResultPoster {
        game: locale.party.to_owned(),
        subtitle: String::new(),
        headline: title.clone(),
        marks: Vec::new(),
        figures: Vec::from_iter(leaders.map(|&row| standing_line(locale, scores, row))),
        stamp: locale.stamp_title(grade),
        score: if winners.is_empty() { "🙈" } else { "🏆" }.to_owned(),
    };
    let link = address::link_to(&Route::Party);
    let offer = Offer::new(share_text(locale, scores, &link), link)
        .with_image(Image::Result(poster), Picture::Game(INFO.picture));
    let remark = (Occasion::Result(grade), id as usize);
    html! {
        <Ending step="party" class="finale" {title} {remark} main={MainAction::Own(main)} {offer} {more} leads_on=false>
            <div class="podium" aria-hidden="true">
                if winners.is_empty() {
                    <span class="emoji">{"🙈"}</span>
                }
                for (class, place) in [("second", 2), ("first", 1), ("third", 3)] {
                    {step(locale, scores, &rows, class, place)}
                }
            </div>
            {standings(locale, scores, &rows, scores.has_broken_tie())}
        </Ending>
    }
}

/// Only a player who has scored stands on it.
fn step(
    locale: Locale,
    scores: &Scoresheet,
    rows: &[Standing],
    class: &'static str,
    place: usize,
) -> Html {
    let there = rows
        .iter()
        .filter(|row| row.place == place && row.points > 0);
    let there: Vec<&Standing> = there.take(MOST_ON_A_STEP).collect();
    html! {
        if !there.is_empty() {
            <div {class}>
                <div class="on-step">
                    for row in there {
                        <span>{token(row.player)}{player_name(locale, &scores.names[row.player])}</span>
                    }
                </div>
                <span class="block">{medal(place)}</span>
            </div>
        }
    }
}
