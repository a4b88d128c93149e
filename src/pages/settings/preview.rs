//! What an import would add and change.

use crate::player::{Content, Gain, Preview};
use crate::text::{Locale, fill};
use crate::ui::{StepHeading, entry};
use yew::prelude::*;

pub fn import_preview(
    locale: Locale,
    preview: &Preview,
    on_merge: Callback<MouseEvent>,
    on_close: Callback<MouseEvent>,
) -> Html {
    let gains = || {
        preview
            .gains
            .iter()
            .map(|(&content, gain)| (name_of(locale, content), gain))
    };
    let mut changes: Vec<String> = gains()
        .filter(|(_, gain)| gain.improved > 0)
        .map(|(name, gain)| {
            fill(
                locale.import_improves,
                &[name, &locale.number(gain.improved as i64)],
            )
        })
        .collect();
    changes.extend(preview.leaving.iter().map(|(shelf, score)| {
        let name = locale.isolate(locale.board_name(&score.name));
        fill(
            locale.import_pushes_off,
            &[&locale.board_title(*shelf), &name, &score.score.to_string()],
        )
    }));
    if preview.takes_settings {
        changes.push(locale.import_takes_settings.to_owned());
    } else if preview.changes_anything && preview.gains.is_empty() {
        changes.push(locale.import_other.to_owned());
    }
    let added = |(name, gain): (&str, &Gain)| {
        entry(
            name,
            &locale.left_to_right(format!("+{}", locale.number(gain.added as i64))),
        )
    };
    let title = if preview.changes_anything {
        locale.import_title
    } else {
        locale.import_up_to_date
    };
    html! {
        <div class="stack plan">
            <StepHeading step="plan" {title} />
            <>{for gains().filter(|(_, gain)| gain.added > 0).map(added)}</>
            if !changes.is_empty() {
                <ul>for change in changes { <li>{change}</li> }</ul>
            }
            <div class="buttons">
                if preview.changes_anything {
                    <button class="button" onclick={on_close}>{locale.cancel}</button>
                    <button class="button primary" onclick={on_merge}>{locale.merge}</button>
                } else {
                    <button class="button" onclick={on_close}>{locale.close}</button>
                }
            </div>
        </div>
    }
}

fn name_of(locale: Locale, content: Content) -> &'static str {
    match content {
        Content::Dailies => locale.added_dailies,
        Content::Receipts => locale.added_receipts,
        Content::Answers => locale.added_answers,
        Content::Scores => locale.added_scores,
        Content::FinishedGames => locale.added_games,
        Content::UnfinishedGames => locale.added_unfinished,
        Content::Duels => locale.duel_records,
        Content::Quizzes => locale.added_quizzes,
        Content::Photos => locale.added_photos,
    }
}
