//! What a Daily's player sends. It holds no price and no guess.

use super::rules::{Band, Game, MAX_GUESSES, Status};
use crate::domain::{Market, Minor};
use crate::text::Locale;

/// "3/6", or "X/6".
pub fn tally(game: &Game) -> String {
    match game.status() {
        Status::Won => format!("{}/{MAX_GUESSES}", game.guesses.len()),
        Status::Lost | Status::Playing => format!("X/{MAX_GUESSES}"),
    }
}

pub fn share_text(locale: Locale, market: Market, game: &Game, link: &str) -> String {
    let square = |&guess: &Minor| match game.verdict(guess).band {
        Band::Green => "🟩",
        Band::Yellow => "🟨",
        Band::Red => "🟥",
    };
    let mut title = format!(
        "{} {}",
        locale.puzzle_line(locale.daily, market, game.day),
        tally(game)
    );
    if game.start.relaxed {
        title += &format!(" · {}", locale.relaxed);
    }
    let squares: String = game.guesses.iter().map(square).collect();
    locale.result_message(&title, &squares, link)
}
