//! What a run is given, which it hands on to its ending.

use crate::catalogue::Deck;
use crate::links::Route;
use crate::player::{Run, RunPlace};
use crate::ui::Play;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct TenRoundsProps {
    pub place: RunPlace,
    pub deck: Deck,
    pub run: Run,
    pub play: Play<RunPlace>,
    /// The address that leads back to it.
    pub game: Route,
    /// Shown in the first round.
    #[prop_or_default]
    pub tip: Html,
    pub on_play_again: Callback<()>,
    /// What else the ending offers.
    #[prop_or_default]
    pub children: Html,
}
