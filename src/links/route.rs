//! Every address. A friend's link stays text here, and its game reads it.

use super::{with_breaks, without_breaks};
use crate::catalogue::{Category, Quiz};
use crate::domain::{Day, Market, parse_whole};
use arrayvec::ArrayString;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;

/// A daily puzzle: today's, or a date's. A shared link also names its season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub day: Option<Day>,
    pub season: Option<i64>,
    /// How the link's sender did, in letters that the game reads.
    pub result: Option<ResultCode>,
}

pub type ResultCode = ArrayString<12>;

impl Date {
    pub(crate) const TODAY: Self = Self {
        day: None,
        season: None,
        result: None,
    };

    pub(crate) fn on(day: Day) -> Self {
        Self {
            day: Some(day),
            ..Self::TODAY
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizView {
    /// Where a shared link leads. It shows no price.
    Front,
    Play,
    Print,
}

/// `<code>/<view>`, or `<code>/<id>/<view>` for its author.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuizAddress {
    /// The whole quiz.
    pub code: String,
    /// Where the player keeps it. The page then shows the quiz as it is now, whatever the code says.
    pub own: Option<u32>,
    pub view: QuizView,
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
    Ask(String),
    /// Which Year. With no market, the player's own.
    Year(Option<Market>),
    Archive(Browse),
    Product(Market, String),
    /// With no market, the list of decks.
    Higher(Option<Market>),
    AroundTheWorld,
    HigherChallenge(String),
    Spree,
    SpreeChallenge(String),
    Duel(String),
    Party,
    /// Leads to Party's set-up, past a party that is over.
    NewParty,
    Slideshow,
    /// Leads to the slideshow's set-up.
    NewSlideshow,
    /// The host's page.
    Room,
    /// Leads to a room's set-up, past a room that is over or empty.
    NewRoom,
    JoinRoom(String),
    /// What a guest hands back to the host.
    RoomResult(String),
    Quizzes,
    NewQuiz,
    EditQuiz(u32),
    Quiz(QuizAddress),
    Leaderboard,
    Badges,
    /// With no market, the player's own.
    Album(Option<Market>),
    About,
    Settings,
    Today,
    Play,
    Friends,
    Me,
    NotFound,
}

/// Sites that add tracking to a link start it with either, whatever came before.
const QUERY_MARKS: [char; 2] = ['?', '&'];

/// The value of a name in an address's query.
pub fn option<'a>(address: &'a str, name: &str) -> Option<&'a str> {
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

    pub(crate) fn of_quiz(quiz: &Quiz, own: Option<u32>, view: QuizView) -> Self {
        let code = quiz.code().to_owned();
        Self::Quiz(QuizAddress { code, own, view })
    }

    /// Says which group of pages it belongs to. It is empty for `#/`.
    pub(crate) fn first_word(&self) -> String {
        let address = self.to_string();
        let word = address.split(['/', '?']).nth(1);
        word.unwrap_or_default().to_owned()
    }

    /// What a friend's link holds, if it ends in check letters.
    pub(crate) fn link(&self) -> Option<&str> {
        match self {
            Self::Ask(link)
            | Self::HigherChallenge(link)
            | Self::SpreeChallenge(link)
            | Self::JoinRoom(link)
            | Self::RoomResult(link)
            | Self::Duel(link) => Some(link),
            _ => None,
        }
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
                result: option("r").and_then(result_code),
            }),
        };
        let browse = |market| Browse {
            market,
            query: unescaped(option("q").unwrap_or_default()),
            category: option("c").and_then(Category::from_code),
            more: option("more")
                .and_then(parse_whole)
                .map_or(0, |more| more.min(1000) as usize),
        };
        let link = |parts: &[&str]| {
            let parts = parts.iter().map(|part| without_breaks(part));
            Vec::from_iter(parts.filter(|part| !part.is_empty())).join("/")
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
            ["ask", ref rest @ ..] => Self::Ask(link(rest)),
            ["year"] => Self::Year(None),
            ["year", code] => Self::Year(Some(history(code)?)),
            ["archive"] => Self::Archive(browse(None)),
            ["archive", code] => Self::Archive(browse(Some(Market::from_code(code)?))),
            ["archive", code, id] => Self::Product(Market::from_code(code)?, id.to_owned()),
            ["higher"] => Self::Higher(None),
            ["higher", "challenge", ref rest @ ..] => Self::HigherChallenge(link(rest)),
            ["higher", "world"] => Self::AroundTheWorld,
            ["higher", code] => Self::Higher(Some(shelf(code)?)),
            ["spree"] => Self::Spree,
            ["spree", "challenge", ref rest @ ..] => Self::SpreeChallenge(link(rest)),
            ["duel", ref rest @ ..] => Self::Duel(link(rest)),
            ["party"] => Self::Party,
            ["party", "new"] => Self::NewParty,
            ["slideshow"] => Self::Slideshow,
            ["slideshow", "new"] => Self::NewSlideshow,
            ["room"] => Self::Room,
            ["room", "new"] => Self::NewRoom,
            ["join", ref rest @ ..] => Self::JoinRoom(link(rest)),
            ["result", ref rest @ ..] => Self::RoomResult(link(rest)),
            ["today"] => Self::Today,
            ["play"] => Self::Play,
            ["friends"] => Self::Friends,
            ["me" | "menu"] => Self::Me,
            ["quizzes"] => Self::Quizzes,
            ["quizzes", "new"] => Self::NewQuiz,
            ["quizzes", id] => Self::EditQuiz(id.parse().ok()?),
            ["quiz", ref rest @ ..] => Self::Quiz(QuizAddress::read(&link(rest))),
            ["leaderboard"] => Self::Leaderboard,
            ["badges"] => Self::Badges,
            ["album"] => Self::Album(None),
            ["album", code] => Self::Album(Some(Market::from_code(code)?)),
            ["about"] => Self::About,
            ["settings" | "routine"] => Self::Settings,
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
            Self::Ask(link) => write!(f, "#/ask/{}", with_breaks(link)),
            Self::Year(None) => write!(f, "#/year"),
            Self::Year(Some(market)) => write!(f, "#/year/{}", market.code()),
            Self::Archive(browse) => write!(f, "#/archive{}", browse.path()),
            Self::Product(market, id) => write!(f, "#/archive/{}/{id}", market.code()),
            Self::Higher(None) => write!(f, "#/higher"),
            Self::Higher(Some(market)) => write!(f, "#/higher/{}", market.code()),
            Self::AroundTheWorld => write!(f, "#/higher/world"),
            Self::HigherChallenge(link) => write!(f, "#/higher/challenge/{}", with_breaks(link)),
            Self::Spree => write!(f, "#/spree"),
            Self::SpreeChallenge(link) => write!(f, "#/spree/challenge/{}", with_breaks(link)),
            Self::Duel(link) => write!(f, "#/duel/{}", with_breaks(link)),
            Self::NewParty => write!(f, "#/party/new"),
            Self::Party => write!(f, "#/party"),
            Self::Slideshow => write!(f, "#/slideshow"),
            Self::NewSlideshow => write!(f, "#/slideshow/new"),
            Self::Room => write!(f, "#/room"),
            Self::NewRoom => write!(f, "#/room/new"),
            Self::JoinRoom(link) => write!(f, "#/join/{}", with_breaks(link)),
            Self::RoomResult(link) => write!(f, "#/result/{}", with_breaks(link)),
            Self::Today => write!(f, "#/today"),
            Self::Play => write!(f, "#/play"),
            Self::Friends => write!(f, "#/friends"),
            Self::Me => write!(f, "#/me"),
            Self::Quizzes => write!(f, "#/quizzes"),
            Self::NewQuiz => write!(f, "#/quizzes/new"),
            Self::EditQuiz(id) => write!(f, "#/quizzes/{id}"),
            Self::Quiz(address) => write!(f, "#/quiz/{}", with_breaks(&address.path())),
            Self::Leaderboard => write!(f, "#/leaderboard"),
            Self::Badges => write!(f, "#/badges"),
            Self::Album(None) => write!(f, "#/album"),
            Self::Album(Some(market)) => write!(f, "#/album/{}", market.code()),
            Self::About => write!(f, "#/about"),
            Self::Settings => write!(f, "#/settings"),
            Self::NotFound => write!(f, "#/not-found"),
        }
    }
}

impl Date {
    fn path(self, for_today: &str) -> String {
        let Some(day) = self.day else {
            return for_today.to_owned();
        };
        let season = self.season.map(|season| format!("s={season}"));
        let result = self.result.map(|code| format!("r={code}"));
        with_query(
            format!("/{day}"),
            season.into_iter().chain(result).collect(),
        )
    }
}

impl Browse {
    fn path(&self) -> String {
        let mut options = Vec::new();
        if !self.query.is_empty() {
            let query = utf8_percent_encode(&self.query, NON_ALPHANUMERIC);
            options.push(format!("q={query}"));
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
        with_query(market, options)
    }
}

fn with_query(path: String, options: Vec<String>) -> String {
    if options.is_empty() {
        path
    } else {
        format!("{path}?{}", options.join("&"))
    }
}

fn result_code(text: &str) -> Option<ResultCode> {
    let is_letters = text.bytes().all(|byte| byte.is_ascii_lowercase());
    ResultCode::from(text).ok().filter(|_| is_letters)
}

/// A stray `%` stays as it is.
fn unescaped(text: &str) -> String {
    let spaced = text.replace('+', " ");
    percent_decode_str(&spaced).decode_utf8_lossy().into_owned()
}

impl QuizAddress {
    fn read(link: &str) -> Self {
        let mut parts = link.split('/');
        Self {
            code: parts.next().unwrap_or_default().to_owned(),
            own: parts.clone().next().and_then(|id| id.parse().ok()),
            view: match parts.next_back() {
                Some("play") => QuizView::Play,
                Some("print") => QuizView::Print,
                _ => QuizView::Front,
            },
        }
    }

    /// The front has a word too, since messengers drop a `-` or `_` from the end of a link.
    fn path(&self) -> String {
        let view = match self.view {
            QuizView::Front => "open",
            QuizView::Play => "play",
            QuizView::Print => "print",
        };
        let own = self.own.map(|id| format!("/{id}")).unwrap_or_default();
        format!("{}{own}/{view}", self.code)
    }
}
