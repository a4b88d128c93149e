//! The page of each route, listed under the part of the code that it loads with.

use super::games::{GAMES, STATISTICS};
use super::parts::parts;
use crate::pages::about::About;
use crate::pages::archive::{Archive, ProductPage};
use crate::pages::classic::Classic;
use crate::pages::daily::{Calendar, Daily};
use crate::pages::duel::DuelPage;
use crate::pages::growth::{AlbumPage, BadgesPage, RoutinePage};
use crate::pages::higher::{Higher, HigherChallenge, HigherMenu};
use crate::pages::leaderboard::Leaderboard;
use crate::pages::menu::Menu;
use crate::pages::not_found::NotFound;
use crate::pages::party::PartyPage;
use crate::pages::quiz::{Editor, Library, NewQuiz, quiz_page};
use crate::pages::settings::SettingsPage;
use crate::pages::spree::{ChallengePage, Spree};
use crate::pages::then::{AskPage, DailyReceipt, FreePlayPage, ThenMenu};
use crate::pages::today::Today;
use crate::pages::year::WhichYear;
use crate::route::{QuizView, Route};
use yew::prelude::*;

parts! {
    classic {
        Route::Classic => game(html! { <Classic /> }),
        Route::NotFound => page(html! { <NotFound /> }),
    }
    today {
        Route::Today => page(html! { <Today /> }),
    }
    daily {
        Route::Daily(market, date) => game(html! { <Daily {market} {date} /> }),
        Route::Calendar(market) => page(html! { <Calendar {market} /> }),
    }
    then {
        Route::ThenMenu => page(html! { <ThenMenu /> }),
        Route::FreePlay(market) => game(html! { <FreePlayPage {market} /> }),
        Route::Receipt(market, date) => game(html! { <DailyReceipt {market} {date} /> }),
        Route::Ask(link) => game(html! { <AskPage {link} /> }),
    }
    year {
        Route::Year(market) => game(html! { <WhichYear {market} /> }),
    }
    higher {
        Route::Higher(None) => page(html! { <HigherMenu /> }),
        Route::Higher(Some(deck)) => game(html! { <Higher {deck} /> }),
        Route::HigherChallenge(link) => game(html! { <HigherChallenge {link} /> }),
    }
    spree {
        Route::Spree => game(html! { <Spree /> }),
        Route::Challenge(link) => game(html! { <ChallengePage {link} /> }),
        Route::Duel(link) => game(html! { <DuelPage {link} /> }),
    }
    party {
        Route::Party => game(html! { <PartyPage /> }),
    }
    quiz {
        Route::Quizzes => page(html! { <Library /> }),
        Route::NewQuiz => page(html! { <NewQuiz /> }),
        Route::EditQuiz(id) => page(html! { <Editor {id} /> }),
        Route::Quiz(link, QuizView::Play) => game(quiz_page(link, QuizView::Play)),
        Route::Quiz(link, view) => page(quiz_page(link, view)),
    }
    archive {
        Route::Archive(browse) => page(html! { <Archive {browse} /> }),
        Route::Product(market, id) => page(html! { <ProductPage {market} {id} /> }),
    }
    menu {
        Route::Menu => page(html! { <Menu /> }),
        Route::Leaderboard => page(html! { <Leaderboard games={STATISTICS} /> }),
        Route::Badges => page(html! { <BadgesPage /> }),
        Route::Album(market) => page(html! { <AlbumPage {market} /> }),
        Route::Routine => page(html! { <RoutinePage /> }),
        Route::About => page(html! { <About games={GAMES} /> }),
        Route::Settings => page(html! { <SettingsPage /> }),
    }
}

/// Fills the screen.
fn game(content: Html) -> Html {
    html! { <div class="game">{content}</div> }
}

/// Scrolls.
fn page(content: Html) -> Html {
    html! { <div class="page">{content}</div> }
}
