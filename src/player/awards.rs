//! How far the player has come towards each badge, and which of them are news.

use super::badges::{Awarded, Badge, Task, key};
use super::finished::{CLASSIC, SPREE};
use super::{GameSaves, History, album, all_key_families};
use crate::domain::{Day, LocalDay, Market, sort_by_key};
use crate::store::{DayNumber, Store, Writer};

const GAMES: Task = Task::new("games", |history| {
    (history.played(CLASSIC).len() + history.played(SPREE).len()) as i64
});

const EXACT: Task = Task::new("exact", |history| {
    let close = history.all().flat_map(|summary| &summary.collected);
    close.filter(|it| it.guess == it.question.price).count() as i64
});

const ALBUM: Task = Task::new("album", |history| album_sizes(history).sum());

const COUNTRIES: Task = Task::new("countries", |history| {
    album_sizes(history).filter(|&size| size > 0).count() as i64
});

fn album_sizes(history: &History) -> impl Iterator<Item = i64> {
    let markets = Market::ALL.into_iter();
    markets.map(|market| album::collected(history, market).len() as i64)
}

/// Those that belong to no one game.
const SHARED: &[Badge] = &[
    GAMES.badge(1, "first-game", "🛒", 1),
    ALBUM.badge(3, "album-10", "🧺", 10),
    EXACT.badge(9, "exact", "🎯", 1),
    COUNTRIES.badge(15, "countries-3", "🧳", 3),
    ALBUM.badge(18, "album-100", "📒", 100),
    GAMES.badge(19, "games-50", "🔔", 50),
    ALBUM.badge(24, "album-500", "🏬", 500),
];

/// How far the player has come towards a badge.
#[derive(Clone, Copy, PartialEq)]
pub struct BadgeProgress {
    pub badge: &'static Badge,
    /// Never more than the goal.
    pub reached: i64,
    /// When the player was told of it.
    pub awarded: Option<Day>,
}

impl BadgeProgress {
    pub fn is_earned(&self) -> bool {
        self.reached == self.badge.goal
    }

    pub fn is_new(&self, today: Day) -> bool {
        self.is_earned() && self.awarded.is_none_or(|day| day == today)
    }
}

/// Every badge. One that was awarded stays earned, whatever the saves have come to say.
pub fn progress(store: &Store, games: &[GameSaves], history: &History) -> Vec<BadgeProgress> {
    let mut badges: Vec<&Badge> = games
        .iter()
        .flat_map(|game| game.badges)
        .chain(SHARED)
        .collect();
    sort_by_key(&mut badges, |badge| badge.order);
    let progress = |badge: &'static Badge| {
        let awarded = store.find(&key(), badge.code).map(|award| award.1.0);
        let reached = match awarded {
            Some(_) => badge.goal,
            None => (badge.task.count)(history).min(badge.goal),
        };
        BadgeProgress {
            badge,
            reached,
            awarded,
        }
    };
    badges.into_iter().map(progress).collect()
}

/// The badges that are earned, and that the player has not been told of.
pub fn to_award(store: &Store, games: &[GameSaves], today: LocalDay) -> Vec<&'static Badge> {
    let history = History::read(store, &all_key_families(games), today);
    let all = progress(store, games, &history).into_iter();
    let new = all.filter(|it| it.is_earned() && it.awarded.is_none());
    new.map(|progress| progress.badge).collect()
}

/// Returns whether this is news: another tab may have awarded it meanwhile.
pub fn award(writer: &Writer, badge: &Badge, today: Day) -> bool {
    let is_news = writer.find(&key(), badge.code).is_none();
    if is_news {
        writer.put(&key(), &Awarded(badge.code.to_owned(), DayNumber(today)));
    }
    is_news
}
