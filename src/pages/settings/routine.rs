//! The daily reminder, and weekends off.

use crate::browser::shell::Offline;
use crate::browser::{address, clock, device, files, shell, time_zone};
use crate::domain::Market;
use crate::links::Route;
use crate::player::Setting;
use crate::text::{Reminder, TimeOfDay};
use crate::ui::{
    Alternative, FieldKind, Refusal, Select, inline_form, text_field, use_locale, use_preferences,
    use_setter, use_sharing,
};
use yew::prelude::*;

const USUAL_TIME: &str = "08:00";

#[component]
pub fn ReminderForm() -> Html {
    let locale = use_locale();
    let sharing = use_sharing();
    let days_off = use_preferences().settings.days_off();
    let typed = use_state(|| AttrValue::from(USUAL_TIME));
    // The cause, and how many refusals there have been in a row.
    let refusal = use_state(|| None::<(&'static str, u32)>);
    // That app cannot download, and its share sheet offers no calendar.
    let is_iphone_app = device::is_ios() && device::is_installed();
    let on_edit = {
        let (typed, refusal) = (typed.clone(), refusal.clone());
        move |text| {
            typed.set(text);
            refusal.set(None);
        }
    };
    let on_submit = {
        let (time, refusal) = (TimeOfDay::parse(&typed), refusal.clone());
        move |()| {
            let refuse =
                |cause| refusal.set(Some((cause, refusal.map_or(0, |(_, count)| count + 1))));
            let Some(time) = time else {
                return refuse(locale.reminder_no_time);
            };
            let link = address::link_to(&Route::Today);
            let reminder = Reminder {
                time,
                today: clock::now().today.day,
                made_at: clock::minutes_since_1970(),
                days_off,
                zone: time_zone::own(),
                // An iPhone opens a link in Safari, whose saves are not those of the installed app.
                link: (!device::is_ios()).then_some(link.as_str()),
            };
            let text = reminder.calendar_file(locale);
            if !is_iphone_app {
                sharing.save_file(files::new(
                    "guess-the-price.ics",
                    "text/calendar",
                    text.as_bytes(),
                ));
            } else if shell::state().offline == Some(Offline::Ready) {
                refusal.set(None);
                shell::open_calendar(&text);
            } else {
                refuse(locale.reminder_not_ready);
            }
        }
    };
    let how = if is_iphone_app {
        locale.reminder_text_direct
    } else {
        locale.reminder_text
    };
    html! {
        <>
            <div class="reminder-sample" aria-hidden="true">
                <span class="emoji">{"⏰"}</span>
                <span><b>{locale.app_name}</b>{" "}{locale.reminder_event}</span>
            </div>
            <p class="muted">{how}</p>
            {inline_form(locale.reminder_get, Callback::from(on_submit), text_field(FieldKind::Time, "reminder-time", locale.reminder_time, &typed, Callback::from(on_edit)))}
            if let Some((cause, count)) = *refusal {
                <Refusal key={count} {cause} />
            }
        </>
    }
}

/// The setting names a market, so that playing abroad does not move the player's weekend.
#[component]
pub fn WeekendsOff() -> Html {
    let locale = use_locale();
    let preferences = use_preferences();
    let set = use_setter(Setting::WEEKENDS_OFF);
    let chosen = preferences.settings.market(Setting::WEEKENDS_OFF);
    let own = preferences
        .market(Setting::DAILY_MARKET)
        .unwrap_or(Market::Us);
    let switched = if chosen.is_some() { "off" } else { own.code() };
    let alternative = |market: Market| {
        let days = locale.weekend(market.weekend());
        Alternative::new(market.code(), format!("{days} · {}", locale.market(market)))
    };
    html! {
        <>
            <label class="switch">
                <span>
                    <span class="title">{locale.weekends_off}</span>{" "}
                    <span class="muted">{locale.weekends_off_text}</span>
                </span>
                <input type="checkbox" role="switch" checked={chosen.is_some()} onchange={set.reform(move |_| switched.into())} />
            </label>
            if let Some(market) = chosen {
                <Select id="weekend" label={locale.your_weekend} alternatives={Market::ALL.map(alternative).to_vec()} value={market.code()} on_pick={set} />
            }
        </>
    }
}
