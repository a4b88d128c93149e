//! Every address, and the links that players send each other.

mod dated;
mod duel;
mod escape;
mod higher;
mod links;
mod needs;
mod pasted;
mod qr;
mod quiz;
pub(crate) mod trail;

pub(crate) use dated::{Closed, Dated};
pub use higher::HigherLink;
pub(crate) use higher::Runner;
pub use links::{Ask, Challenge, LinkFault};
pub use needs::MarketFrom;
pub(crate) use qr::Qr;
pub use quiz::QuizView;

use crate::catalogue::Category;
use crate::game::calendar::Day;
use crate::game::duel::Duel;
use crate::game::higher::HigherDeck;
use crate::game::market::Market;
use crate::game::money::parse_whole;
use crate::game::quiz::{Quiz, QuizFault};
use std::fmt;

/// A daily puzzle: today's, or a date's. A shared link also names its season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub day: Option<Day>,
    pub season: Option<i64>,
}

impl Date {
    pub const TODAY: Self = Self {
        day: None,
        season: None,
    };

    pub fn on(day: Day) -> Self {
        Self {
            day: Some(day),
            season: None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Browse {
    pub market: Option<Market>,
    pub query: String,
    pub category: Option<Category>,
    /// How often "Show more" was pressed.
    pub more: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Classic,
    /// With no market, the player's own.
    Daily(Option<Market>, Date),
    Calendar(Market),
    ThenMenu,
    FreePlay(Market),
    Receipt(Market, Date),
    Ask(Result<Ask, LinkFault>),
    /// Which Year. With no market, the player's own.
    Year(Option<Market>),
    Archive(Browse),
    Product(Market, String),
    /// With no deck, the list of them.
    Higher(Option<HigherDeck>),
    HigherChallenge(Result<HigherLink, LinkFault>),
    Spree,
    Challenge(Result<Challenge, LinkFault>),
    Duel(Result<Duel, LinkFault>),
    Party,
    Menu,
    Quizzes,
    NewQuiz,
    EditQuiz(u32),
    Quiz(Result<&'static Quiz, QuizFault>, QuizView),
    Leaderboard,
    Badges,
    /// With no market, the player's own.
    Album(Option<Market>),
    Routine,
    About,
    Settings,
    Today,
    NotFound,
}

/// Sites that add tracking to a link start it with either, whatever came before.
const QUERY_MARKS: [char; 2] = ['?', '&'];

/// The value of a name in an address's query.
pub(crate) fn option<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = address
        .split(QUERY_MARKS)
        .filter_map(|pair| pair.split_once('='));
    pairs
        .find(|&(known, _)| known == name)
        .map(|(_, value)| value)
}

impl Route {
    /// Reads the part of an address from its `#`. Anything at all is some route.
    pub fn parse(hash: &str) -> Self {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once(QUERY_MARKS).unwrap_or((hash, ""));
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        Self::from_parts(&parts, query).unwrap_or(Self::NotFound)
    }

    /// True for the addresses whose puzzle changes at midnight.
    pub fn is_todays_puzzle(&self) -> bool {
        matches!(
            self,
            Self::Daily(_, Date { day: None, .. }) | Self::Receipt(_, Date { day: None, .. })
        )
    }

    fn from_parts(parts: &[&str], query: &str) -> Option<Self> {
        let option = |name| option(query, name);
        let market = |offered: &[Market], code| {
            Market::from_code(code).filter(|market| offered.contains(market))
        };
        let shelf = |code| market(&Market::SHELVES, code);
        let history = |code| market(&Market::HISTORIES, code);
        let date = |text| match text {
            "today" => Some(Date::TODAY),
            _ => Some(Date {
                day: Some(Day::parse(text)?),
                season: option("s").and_then(parse_whole),
            }),
        };
        let browse = |market| Browse {
            market,
            query: escape::decode(option("q").unwrap_or_default()),
            category: option("c").and_then(Category::from_code),
            more: option("more")
                .and_then(parse_whole)
                .map_or(0, |more| more.min(1000) as usize),
        };
        Some(match *parts {
            [] => Self::Classic,
            ["daily"] => Self::Daily(None, Date::TODAY),
            ["daily", code] => Self::Daily(Some(shelf(code)?), Date::TODAY),
            ["daily", code, "calendar"] => Self::Calendar(shelf(code)?),
            ["daily", code, day] => Self::Daily(Some(shelf(code)?), date(day)?),
            ["then"] => Self::ThenMenu,
            ["then", code] => Self::FreePlay(history(code)?),
            ["then", code, day] => Self::Receipt(history(code)?, date(day)?),
            ["ask", ref rest @ ..] => Self::Ask(Ask::read(rest)),
            ["year"] => Self::Year(None),
            ["year", code] => Self::Year(Some(history(code)?)),
            ["archive"] => Self::Archive(browse(None)),
            ["archive", code] => Self::Archive(browse(Some(Market::from_code(code)?))),
            ["archive", code, id] => Self::Product(Market::from_code(code)?, id.to_owned()),
            ["higher"] => Self::Higher(None),
            ["higher", "challenge", ref rest @ ..] => Self::HigherChallenge(HigherLink::read(rest)),
            ["higher", code] => Self::Higher(Some(HigherDeck::from_code(code)?)),
            ["spree"] => Self::Spree,
            ["spree", "challenge", ref rest @ ..] => Self::Challenge(Challenge::read(rest)),
            ["duel", ref rest @ ..] => Self::Duel(Duel::read(rest)),
            ["party"] => Self::Party,
            ["today"] => Self::Today,
            ["menu"] => Self::Menu,
            ["quizzes"] => Self::Quizzes,
            ["quizzes", "new"] => Self::NewQuiz,
            ["quizzes", id] => Self::EditQuiz(id.parse().ok()?),
            ["quiz", ref rest @ ..] => quiz::read(rest),
            ["leaderboard"] => Self::Leaderboard,
            ["badges"] => Self::Badges,
            ["album"] => Self::Album(None),
            ["album", code] => Self::Album(Some(Market::from_code(code)?)),
            ["routine"] => Self::Routine,
            ["about"] => Self::About,
            ["settings"] => Self::Settings,
            _ => return None,
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Classic => write!(f, "#/"),
            Self::Daily(None, _) => write!(f, "#/daily"),
            Self::Daily(Some(market), date) => {
                write!(f, "#/daily/{}{}", market.code(), date.path(""))
            }
            Self::Calendar(market) => write!(f, "#/daily/{}/calendar", market.code()),
            Self::ThenMenu => write!(f, "#/then"),
            Self::FreePlay(market) => write!(f, "#/then/{}", market.code()),
            Self::Receipt(market, date) => {
                write!(f, "#/then/{}{}", market.code(), date.path("/today"))
            }
            Self::Ask(Ok(link)) => write!(f, "#/ask/{}", link.write()),
            Self::Ask(Err(_)) => write!(f, "#/ask"),
            Self::Year(None) => write!(f, "#/year"),
            Self::Year(Some(market)) => write!(f, "#/year/{}", market.code()),
            Self::Archive(browse) => write!(f, "#/archive{}", browse.path()),
            Self::Product(market, id) => write!(f, "#/archive/{}/{id}", market.code()),
            Self::Higher(None) => write!(f, "#/higher"),
            Self::Higher(Some(deck)) => write!(f, "#/higher/{}", deck.code()),
            Self::HigherChallenge(Ok(link)) => write!(f, "#/higher/challenge/{}", link.write()),
            Self::HigherChallenge(Err(_)) => write!(f, "#/higher/challenge"),
            Self::Spree => write!(f, "#/spree"),
            Self::Challenge(Ok(link)) => write!(f, "#/spree/challenge/{}", link.write()),
            Self::Challenge(Err(_)) => write!(f, "#/spree/challenge"),
            Self::Duel(Ok(duel)) => write!(f, "#/duel/{}", duel.write()),
            Self::Duel(Err(_)) => write!(f, "#/duel"),
            Self::Party => write!(f, "#/party"),
            Self::Today => write!(f, "#/today"),
            Self::Menu => write!(f, "#/menu"),
            Self::Quizzes => write!(f, "#/quizzes"),
            Self::NewQuiz => write!(f, "#/quizzes/new"),
            Self::EditQuiz(id) => write!(f, "#/quizzes/{id}"),
            Self::Quiz(Ok(quiz), view) => write!(f, "#/quiz/{}/{}", quiz.code(), view.word()),
            Self::Quiz(Err(_), _) => write!(f, "#/quiz"),
            Self::Leaderboard => write!(f, "#/leaderboard"),
            Self::Badges => write!(f, "#/badges"),
            Self::Album(None) => write!(f, "#/album"),
            Self::Album(Some(market)) => write!(f, "#/album/{}", market.code()),
            Self::Routine => write!(f, "#/routine"),
            Self::About => write!(f, "#/about"),
            Self::Settings => write!(f, "#/settings"),
            Self::NotFound => write!(f, "#/not-found"),
        }
    }
}

impl Date {
    fn path(self, for_today: &str) -> String {
        match (self.day, self.season) {
            (Some(day), Some(season)) => format!("/{day}?s={season}"),
            (Some(day), None) => format!("/{day}"),
            (None, _) => for_today.to_owned(),
        }
    }
}

impl Browse {
    fn path(&self) -> String {
        let mut options = Vec::new();
        if !self.query.is_empty() {
            options.push(format!("q={}", escape::encode(&self.query)));
        }
        if let Some(category) = self.category {
            options.push(format!("c={}", category.code()));
        }
        if self.more > 0 {
            options.push(format!("more={}", self.more));
        }
        let market = self
            .market
            .map(|market| format!("/{}", market.code()))
            .unwrap_or_default();
        if options.is_empty() {
            market
        } else {
            format!("{market}?{}", options.join("&"))
        }
    }
}
