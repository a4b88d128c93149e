//! What Higher or Lower says.

use super::deal::cards::Cards;
use super::rules::{Game, HigherDeck};
use crate::catalogue::{LOCAL_DECIMALS, WorldPrice};
use crate::domain::{Grade, Question};
use crate::text::{Locale, fill};

const SQUARES_IN_A_LINE: usize = 10;

pub fn deck_name(locale: Locale, deck: HigherDeck) -> &'static str {
    match deck {
        HigherDeck::Shelf(market) => locale.market(market),
        HigherDeck::World => locale.world,
    }
}

/// A saved run may name a card that only a later release knows: that shows as its id.
pub fn card_title(locale: Locale, cards: Cards, card: &Question) -> String {
    let title = match cards {
        Cards::Shelf(catalogue) => {
            let product = catalogue.product(&card.product);
            product.map(|product| product.name.get(locale.language).to_owned())
        }
        Cards::World(world) => world.price(card).map(|price| {
            let (thing, country) = (price.thing.name, price.country.name);
            format!(
                "{} · {}",
                thing.get(locale.language),
                country.get(locale.language)
            )
        }),
    };
    title.unwrap_or_else(|| card.product.clone())
}

/// "CHF 7.30", "JPY 480" or "EUR 1.512".
pub fn local_price(locale: Locale, price: &WorldPrice) -> String {
    let amount = match price.local {
        local if local % 1000 == 0 => locale.number(local / 1000),
        local if local % 10 == 0 => locale.decimal(local / 10, 2),
        local => locale.decimal(local, LOCAL_DECIMALS),
    };
    locale.left_to_right(format!("{}\u{a0}{amount}", price.currency))
}

pub fn run_grade(score: usize) -> Grade {
    match score {
        0..5 => Grade::Fair,
        5..12 => Grade::Good,
        12..25 => Grade::Great,
        _ => Grade::Perfect,
    }
}

pub fn ending_title(locale: Locale, score: usize) -> &'static str {
    match run_grade(score) {
        Grade::Poor | Grade::Fair => locale.higher_title_start,
        Grade::Good => locale.higher_title_fair,
        Grade::Great => locale.higher_title_good,
        Grade::Perfect => locale.higher_title_great,
    }
}

/// Holds no price.
pub fn share_text(locale: Locale, deck: HigherDeck, game: &Game, link: &str) -> String {
    let score = game.score().to_string();
    let run = fill(locale.higher_share, &[deck_name(locale, deck), &score]);
    let squares = call_squares(game);
    format!(
        "{} · {}\n{run}\n{squares}\n{link}",
        locale.app_name, locale.higher_or_lower
    )
}

/// In rows.
pub fn call_marks(game: &Game) -> Vec<Vec<&'static str>> {
    let mark = |is_right| if is_right { "🟩" } else { "❌" };
    let marks: Vec<&str> = game.results().map(mark).collect();
    marks.chunks(SQUARES_IN_A_LINE).map(<[_]>::to_vec).collect()
}

pub fn call_squares(game: &Game) -> String {
    let lines: Vec<String> = call_marks(game).iter().map(|row| row.concat()).collect();
    lines.join("\n")
}
