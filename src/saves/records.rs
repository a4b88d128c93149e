//! What is stored, and how each record is written as a compact array.
//!
//! A game is read by playing its stored actions again, so no save can hold an impossible state.

use super::json::{self, Json, items, row};
use crate::catalogue::Category;
use crate::game::board::Score;
use crate::game::calendar::{Day, Period};
use crate::game::daily::{self, Start, Status};
use crate::game::market::Market;
use crate::game::money::is_amount;
use crate::game::party::{self, Party, Setup};
use crate::game::question::Question;
use crate::game::rounds::{Action, Answer, Phase, Rounds};
use crate::game::scoring::Rule;
use crate::game::streak::LocalDay;

pub trait Record: Sized {
    fn read(json: &Json) -> Option<Self>;
    fn write(&self) -> Json;

    /// Records with the same identity replace each other. By default a key holds just one.
    fn identity(&self) -> String {
        String::new()
    }

    /// When two copies of a record meet in a merge, the higher rank wins.
    fn rank(&self) -> i64 {
        0
    }
}

/// A game of Classic or Shopping Spree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub id: u32,
    pub rounds: Rounds,
    pub listing: Listing,
    /// Classic has none.
    pub shelf: Option<Shelf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Listing {
    Unsaved,
    Listed(Score),
    MissedTheTen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub market: Market,
    pub season: i64,
    pub category: Option<Category>,
    /// The score of the friend who sent the challenge.
    pub rival: Option<i64>,
}

/// One date's five Back Then questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub day: Day,
    pub rounds: Rounds,
}

/// The latest answer to one question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answered {
    pub day: Day,
    pub answer: Answer,
}

/// A game that was played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    pub id: u32,
    pub day: Day,
    /// A party's is its number of rounds.
    pub score: i64,
}

fn read_day(json: &Json) -> Option<Day> {
    Day::from_number(json.as_i64()?)
}

fn read_between(json: &Json, low: i64, high: i64) -> Option<i64> {
    json.as_i64().filter(|number| (low..=high).contains(number))
}

fn read_zone(json: &Json) -> Option<i32> {
    Some(read_between(json, -24, 24)? as i32)
}

fn read_market(json: &Json) -> Option<Market> {
    Market::from_code(json.as_str()?)
}

/// A question's three cells, and the cells after them.
fn read_question(cells: &[Json]) -> Option<(Question, &[Json])> {
    let [product, period, price, rest @ ..] = cells else { return None };
    let question = Question {
        product: product.as_str()?.to_owned(),
        period: Period::from_number(period.as_i64()?)?,
        price: price.as_i64().filter(|&price| is_amount(price))?,
    };
    Some((question, rest))
}

fn question_cells(question: &Question) -> Vec<Json> {
    vec![question.product.as_str().into(), question.period.number().into(), question.price.into()]
}

/// `[product, month, price, guess or 0]`, and a `1` after it if a hint was taken.
fn round_cells(question: &Question, guess: i64, hinted: bool) -> Vec<Json> {
    let mut cells = question_cells(question);
    cells.push(guess.into());
    if hinted {
        cells.push(1.into());
    }
    cells
}

/// The guess is 0 where none was made.
fn read_round(cells: &[Json]) -> Option<Answer> {
    let (question, rest) = read_question(cells)?;
    Some(Answer { question, guess: rest.first()?.as_i64()?, hinted: rest.len() > 1 })
}

fn write_rounds(rounds: &Rounds) -> Json {
    let hinted = matches!(rounds.phase(), Phase::Asking { hinted: true, .. });
    let (mut cells, mut answers) = (vec![Json::from(rounds.index() as i64)], rounds.answers());
    for (index, question) in rounds.questions().enumerate() {
        cells.push(Json::Array(match answers.next() {
            Some(answer) => round_cells(question, answer.guess, answer.hinted),
            None => round_cells(question, 0, hinted && index == rounds.index()),
        }));
    }
    Json::Array(cells)
}

fn read_rounds(json: &Json, rule: Rule) -> Option<Rounds> {
    let (index, rows) = items(json)?.split_first()?;
    let index =
        read_between(index, 0, rows.len() as i64).filter(|_| (1..=10).contains(&rows.len()))? as usize;
    let mut played = Vec::new();
    for row in rows {
        played.push(read_round(items(row)?)?);
    }
    let mut rounds = Rounds::new(rule, played.iter().map(|round| round.question.clone()).collect());
    for (place, round) in played.iter().enumerate() {
        let steps = [
            (round.hinted, Action::Hint),
            (round.guess != 0, Action::Guess(round.guess)),
            (place < index, Action::Next),
        ];
        for (taken, action) in steps {
            if taken && (place > index || !rounds.apply(action)) {
                return None;
            }
        }
    }
    Some(rounds)
}

/// A single Back Then question.
impl Record for Rounds {
    fn read(json: &Json) -> Option<Self> {
        read_rounds(json, Rule::Ratio)
    }

    fn write(&self) -> Json {
        write_rounds(self)
    }

    fn rank(&self) -> i64 {
        self.is_begun().into()
    }
}

impl Record for Run {
    fn read(json: &Json) -> Option<Self> {
        let [id, rounds, listing, shelf @ ..] = items(json)? else { return None };
        let shelf = match shelf {
            [] => None,
            [market, season, category, rival] => Some(Shelf {
                market: read_market(market)?,
                season: season.as_i64()?,
                category: Category::from_code(category.as_str()?),
                rival: read_between(rival, 0, 1000),
            }),
            _ => return None,
        };
        let listing = match listing.as_i64() {
            Some(0) => Listing::Unsaved,
            Some(1) => Listing::MissedTheTen,
            _ => Listing::Listed(Score::read(listing)?),
        };
        let rounds = read_rounds(rounds, if shelf.is_some() { Rule::Ratio } else { Rule::Bands })?;
        Some(Self { id: id.as_i64()?.try_into().ok()?, rounds, listing, shelf })
    }

    fn write(&self) -> Json {
        let listing = match &self.listing {
            Listing::Unsaved => 0.into(),
            Listing::MissedTheTen => 1.into(),
            Listing::Listed(score) => score.write(),
        };
        let mut cells = vec![i64::from(self.id).into(), write_rounds(&self.rounds), listing];
        if let Some(Shelf { market, season, category, rival }) = self.shelf {
            let category = category.map_or("", Category::code);
            cells.extend([market.code().into(), season.into(), category.into(), rival.unwrap_or(-1).into()]);
        }
        Json::Array(cells)
    }

    fn rank(&self) -> i64 {
        self.rounds.rank()
    }
}

impl Record for Score {
    fn read(json: &Json) -> Option<Self> {
        let accuracy = json.get("accuracy")?.as_f64().filter(|accuracy| (0.0..=100.0).contains(accuracy))?;
        Some(Self {
            name: json.get("name")?.as_str()?.to_owned(),
            score: read_between(json.get("score")?, 0, 1000)?,
            accuracy_tenths: (accuracy * 10.0).round() as i64,
            day: Day::parse(json.get("date")?.as_str()?)?,
        })
    }

    fn write(&self) -> Json {
        json::object(vec![
            ("name", self.name.as_str().into()),
            ("score", self.score.into()),
            ("accuracy", json::from_tenths(self.accuracy_tenths)),
            ("date", self.day.to_string().as_str().into()),
        ])
    }
}

/// Outranks any number of guesses.
const FINISHED: i64 = 100;

impl Record for daily::Game {
    fn read(json: &Json) -> Option<Self> {
        let (day, cells) = items(json)?.split_first()?;
        let (question, [guesses, flags, zone]) = read_question(cells)? else { return None };
        let flags = flags.as_i64()?;
        let start = Start { relaxed: flags & 1 != 0, on_time: flags & 2 != 0, zone: read_zone(zone)? };
        let mut game = Self::new(read_day(day)?, question);
        for guess in items(guesses)? {
            game.guess(guess.as_i64().filter(|&guess| is_amount(guess))?, start).ok()?;
        }
        Some(game)
    }

    fn write(&self) -> Json {
        let Start { relaxed, on_time, zone } = self.start;
        let mut cells = question_cells(&self.question);
        cells.insert(0, self.day.number().into());
        cells.push(Json::Array(self.guesses.iter().map(|&guess| guess.into()).collect()));
        cells.push((i64::from(relaxed) + 2 * i64::from(on_time)).into());
        cells.push(i64::from(zone).into());
        Json::Array(cells)
    }

    fn identity(&self) -> String {
        self.day.to_string()
    }

    fn rank(&self) -> i64 {
        self.guesses.len() as i64 + if self.status() == Status::Playing { 0 } else { FINISHED }
    }
}

impl Record for Receipt {
    fn read(json: &Json) -> Option<Self> {
        let [day, rounds] = items(json)? else { return None };
        Some(Self { day: read_day(day)?, rounds: Rounds::read(rounds)? })
    }

    fn write(&self) -> Json {
        row![self.day.number(), self.rounds.write()]
    }

    fn identity(&self) -> String {
        self.day.to_string()
    }

    fn rank(&self) -> i64 {
        self.rounds.answered() as i64
    }
}

impl Record for Answered {
    fn read(json: &Json) -> Option<Self> {
        let (day, cells) = items(json)?.split_first()?;
        Some(Self {
            day: read_day(day)?,
            answer: read_round(cells).filter(|answer| is_amount(answer.guess))?,
        })
    }

    fn write(&self) -> Json {
        let mut cells = round_cells(&self.answer.question, self.answer.guess, self.answer.hinted);
        cells.insert(0, self.day.number().into());
        Json::Array(cells)
    }

    fn identity(&self) -> String {
        format!("{} {}", self.answer.question.product, self.answer.question.period.year())
    }

    fn rank(&self) -> i64 {
        self.day.number()
    }
}

impl Record for Finished {
    fn read(json: &Json) -> Option<Self> {
        let [id, day, score] = items(json)? else { return None };
        Some(Self {
            id: id.as_i64()?.try_into().ok()?,
            day: read_day(day)?,
            score: read_between(score, 0, 1000)?,
        })
    }

    fn write(&self) -> Json {
        row![i64::from(self.id), self.day.number(), self.score]
    }

    fn identity(&self) -> String {
        self.id.to_string()
    }
}

impl Record for LocalDay {
    fn read(json: &Json) -> Option<Self> {
        let [day, zone] = items(json)? else { return None };
        Some(Self { day: read_day(day)?, zone: read_zone(zone)? })
    }

    fn write(&self) -> Json {
        row![self.day.number(), i64::from(self.zone)]
    }

    fn identity(&self) -> String {
        self.day.to_string()
    }
}

/// Its actions are stored as the guesses in order, with a 0 for each `Next`.
impl Record for Party {
    fn read(json: &Json) -> Option<Self> {
        let [market, without_going_over, names, rows, actions] = items(json)? else { return None };
        let (mut players, mut questions) = (Vec::new(), Vec::new());
        for name in items(names)? {
            players.push(name.as_str()?.to_owned());
        }
        for row in items(rows)? {
            questions.push(read_question(items(row)?)?.0);
        }
        let without_going_over = without_going_over.as_i64()? != 0;
        let mut party =
            Self::new(Setup { players, market: read_market(market)?, without_going_over, questions })?;
        for action in items(actions)? {
            let guess = action.as_i64()?;
            party
                .apply(if guess == 0 { party::Action::Next } else { party::Action::Guess(guess) })
                .then_some(())?;
        }
        Some(party)
    }

    fn write(&self) -> Json {
        let Setup { players, market, without_going_over, questions } = self.setup();
        let actions = self.actions().iter().map(|action| match *action {
            party::Action::Guess(guess) => guess.into(),
            party::Action::Next => 0.into(),
        });
        row![
            market.code(),
            i64::from(*without_going_over),
            Json::Array(players.iter().map(|name| name.as_str().into()).collect()),
            Json::Array(questions.iter().map(|question| Json::Array(question_cells(question))).collect()),
            Json::Array(actions.collect())
        ]
    }

    fn rank(&self) -> i64 {
        (!self.actions().is_empty()).into()
    }
}

/// A setting's name and value, or a damaged key's name and text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named(pub String, pub String);

impl Record for Named {
    fn read(json: &Json) -> Option<Self> {
        let [name, value] = items(json)? else { return None };
        Some(Self(name.as_str()?.to_owned(), value.as_str()?.to_owned()))
    }

    fn write(&self) -> Json {
        row![self.0.as_str(), self.1.as_str()]
    }

    fn identity(&self) -> String {
        self.0.clone()
    }
}
