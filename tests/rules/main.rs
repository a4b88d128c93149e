//! The rules, routes, saves and catalogue, tested through the crate's public interface.

mod addresses;
mod backup;
mod capacity;
mod chatter;
mod context;
mod damage;
mod dealing;
mod format_v1;
mod moves;
mod reducers;
mod search;
mod sharing;
mod sounds;
mod support;
mod typed;
