//! The one streak, as a line and as a celebration.

use crate::domain::{Sound, confetti};
use crate::player::Setting;
use crate::player::streak::PlayedDays;
use crate::ui::{
    use_feedback, use_is_painted, use_locale, use_preferences, use_puzzles, use_saved, use_saves,
    use_sound, use_today,
};
use std::rc::Rc;
use yew::prelude::*;

/// The date of the last milestone that got its confetti.
const CELEBRATED: Setting = Setting("celebrated");

/// `None` in a component's first frame: years of saves take a while to read.
#[hook]
pub fn use_played_days() -> Rc<Option<PlayedDays>> {
    let inputs = (use_is_painted(), use_puzzles(), use_today());
    use_saved(inputs, |store, (is_painted, puzzles, today)| {
        is_painted.then(|| PlayedDays::read(store, puzzles, *today))
    })
}

#[component]
pub fn StreakLine() -> Html {
    let locale = use_locale();
    let played = use_played_days();
    let days = played.as_ref().as_ref().map(|it| it.streak().current);
    html! {
        <p class="streak">
            {days.filter(|&days| days > 0).map(|days| locale.plural(locale.days_in_a_row, days))}
        </p>
    }
}

/// Shows all through the day on which the streak reaches a milestone. Its confetti falls once.
#[component]
pub fn Milestone() -> Html {
    let locale = use_locale();
    let saves = use_saves();
    let feedback = use_feedback();
    let sound = use_sound();
    let today = use_today().day.to_string();
    let milestone = use_played_days()
        .as_ref()
        .as_ref()
        .and_then(PlayedDays::milestone);
    let is_celebrated = use_preferences().settings.get(CELEBRATED) == today;
    use_effect_with(milestone.is_some() && !is_celebrated, move |&is_due| {
        if is_due {
            saves.write(|writer, _| CELEBRATED.set(writer, &today));
            feedback.throw_confetti(confetti::FOR_FINISH);
            sound.emit(&[Sound::Bell]);
        }
    });
    let Some(days) = milestone else {
        return Html::default();
    };
    let text = match days {
        7 => locale.milestone_week,
        30 => locale.milestone_month,
        _ => locale.milestone_hundred,
    };
    html! {
        <div class="milestone">
            <span class="rosette" aria-hidden="true"><span>{days}</span></span>
            <div>
                <h2>{locale.plural(locale.milestone_title, days)}</h2>
                <p>{text}</p>
            </div>
        </div>
    }
}
