//! Which tab a page is under.

use super::games::GAMES;
use crate::links::Route;
use crate::player::GameGroup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Today,
    Play,
    Friends,
    Me,
}

impl Tab {
    pub fn of(route: &Route) -> Option<Self> {
        let game = GAMES.iter().find(|game| game.pages.owns(route));
        Some(match route {
            Route::NotFound => return None,
            Route::Today | Route::Daily(..) | Route::Calendar(_) | Route::Receipt(..) => {
                Self::Today
            }
            Route::Play | Route::Archive(_) | Route::Product(..) => Self::Play,
            Route::Friends => Self::Friends,
            _ if route.link().is_some() => Self::Friends,
            _ => match game.map(|game| game.group) {
                Some(GameGroup::TodaysPrices | GameGroup::ThePast) => Self::Play,
                Some(GameGroup::WithFriends) => Self::Friends,
                None => Self::Me,
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_is_under_its_tab() {
        for (tab, pages) in [
            (
                Tab::Today,
                "today daily daily/tr/2026-10-01 daily/il/calendar then/us/today",
            ),
            (
                Tab::Play,
                "play / spree higher higher/world then then/us archive archive/us/bread",
            ),
            (
                Tab::Friends,
                "friends party party/new slideshow room join/x result/x quizzes quiz/x/play duel/x ask/x higher/challenge/x spree/challenge/x",
            ),
            (
                Tab::Me,
                "me menu routine settings leaderboard badges album/il about",
            ),
        ] {
            for page in pages.split(' ') {
                assert_eq!(
                    Tab::of(&Route::parse(&format!("#/{page}"))),
                    Some(tab),
                    "{page}"
                );
            }
        }
        assert_eq!(Tab::of(&Route::parse("#/nowhere")), None);
    }
}
