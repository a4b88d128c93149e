//! The badges that are earned, and what is left to do for the others.

use super::meter::meter;
use crate::domain::Day;
use crate::player::awards;
use crate::player::awards::BadgeProgress;
use crate::text::Locale;
use crate::ui::{GamesProps, Header, use_history, use_locale, use_saved, use_today};
use yew::prelude::*;

#[component]
pub fn BadgesPage(&GamesProps { games }: &GamesProps) -> Html {
    let locale = use_locale();
    let today = use_today().day;
    let history = use_history(games);
    let all = use_saved((games, history), |store, (games, history)| {
        awards::progress(store, games, history)
    });
    let (earned, left): (Vec<BadgeProgress>, Vec<BadgeProgress>) =
        all.iter().partition(|progress| progress.is_earned());
    let (done, total) = (earned.len() as i64, all.len() as i64);
    html! {
        <>
            <Header title={locale.badges} subtitle={locale.so_many_of(done, total)} />
            {meter(done, total)}
            {group(locale, today, locale.badges_earned, &earned)}
            {group(locale, today, locale.badges_left, &left)}
        </>
    }
}

fn group(locale: Locale, today: Day, title: &'static str, badges: &[BadgeProgress]) -> Html {
    html! {
        if !badges.is_empty() {
            <h2>{title}</h2>
            <ul class="feats" aria-label={title}>
                {for badges.iter().map(|progress| card(locale, today, progress))}
            </ul>
        }
    }
}

fn card(locale: Locale, today: Day, progress: &BadgeProgress) -> Html {
    let &BadgeProgress { badge, reached, .. } = progress;
    html! {
        <li key={badge.code} class={classes!(progress.is_earned().then_some("earned"))}>
            <span class="emoji" aria-hidden="true">{badge.emoji}</span>
            <div>
                <p class="title">
                    {badge.name(locale)}
                    if progress.is_new(today) {
                        {" "}<span class="badge">{locale.new_entry}</span>
                    }
                </p>
                <p class="muted">{badge.description(locale)}</p>
                if !progress.is_earned() && badge.goal > 1 {
                    <p class="metered">
                        {meter(reached, badge.goal)}
                        <span>{locale.so_many_of(reached, badge.goal)}</span>
                    </p>
                }
            </div>
        </li>
    }
}
