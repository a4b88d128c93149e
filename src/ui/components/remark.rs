//! What the cashier says, in any game.

use crate::catalogue::{Occasion, Remarks};
use crate::ui::{Mood, cashier_bubble, use_feedback, use_file, use_locale};
use yew::prelude::*;

/// The same `turn` always gets the same line, unless he has only just said it. Put it beside the
/// region Result, not inside.
pub fn cashier_says(occasion: Occasion, turn: usize) -> Html {
    html! { <Remark {occasion} {turn} /> }
}

#[derive(PartialEq, Properties)]
struct RemarkProps {
    occasion: Occasion,
    turn: usize,
}

#[component]
fn Remark(&RemarkProps { ref occasion, turn }: &RemarkProps) -> Html {
    let locale = use_locale();
    let feedback = use_feedback();
    let file = format!("remarks/{}", locale.language.code());
    let remarks = use_file(Some(file), Remarks::read).ready();
    let inputs = (occasion.clone(), turn, remarks.map(|_| locale));
    let line = *use_memo(inputs, |_| {
        let (last_turn, last_line) = feedback.last_remark.get();
        let previous = if last_turn == turn { "" } else { last_line };
        let line = remarks?.line(occasion, turn, previous)?;
        feedback.last_remark.set((turn, line));
        Some(line)
    });
    let mood = occasion.grade().map_or(Mood::Sly, Mood::after);
    cashier_bubble(locale, mood, line.unwrap_or_default())
}
