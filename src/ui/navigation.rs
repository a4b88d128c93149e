//! The ways to other pages.

use crate::browser::history;
use crate::links::{Route, trail};

pub fn open(route: &Route) {
    follow(&route.to_string());
}

/// Goes down to an address, or back to it if that is the way the player came.
pub fn follow(address: &str) {
    history::go(trail::following(&history::trail(), address));
}

/// Opens an address with only Today behind it, as a tab does.
pub fn open_from_today(address: &str) {
    history::go(trail::from_today(address));
}

/// Changes the address without adding to the history.
pub fn replace(route: &Route) {
    history::replace(route.to_string());
}

/// An app on the home screen has no Back button of its own. This returns to the page that led here,
/// also after a reload. A page that was opened from outside goes up to `parent`.
pub fn back(parent: &Route) {
    let mut behind = history::trail();
    behind.pop();
    if behind.is_empty() {
        behind.push(parent.to_string());
    }
    history::go(behind);
}
