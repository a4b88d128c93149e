//! The cashier's lines in one language, and which of them he says.

use super::Catalogue;
use crate::domain::{Grade, Language, Market, Question};

/// So that a file which was cut short is noticed.
const LAST_LINE: &str = "end\n";

/// What the cashier remarks on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    Hint,
    /// A guess or a whole game, with no one product to joke about.
    Result(Grade),
    /// A guess at one of Classic's ten, by its id.
    Gadget(Grade, String),
    TodaysPrice(Grade, Market, Question),
    PastPrice(Grade, Market, Question),
}

impl Occasion {
    pub fn grade(&self) -> Option<Grade> {
        match *self {
            Self::Hint => None,
            Self::Result(grade)
            | Self::Gadget(grade, _)
            | Self::TodaysPrice(grade, ..)
            | Self::PastPrice(grade, ..) => Some(grade),
        }
    }

    /// A shelf's product seldom returns, so it always gets its joke. The others get theirs now and then.
    fn joke_topic(&self, turn: usize) -> Option<String> {
        match (self, turn % 4) {
            (Self::Gadget(_, id), 0) => Some(format!("product:{id}")),
            (Self::TodaysPrice(_, market, question), _)
            | (Self::PastPrice(_, market, question), 0 | 2) => {
                Some(format!("{}/product:{}", market.code(), question.product))
            }
            (Self::PastPrice(_, market, question), 1) => {
                Some(format!("{}/year:{}", market.code(), question.period.year()))
            }
            _ => None,
        }
    }

    fn usual_topic(&self) -> String {
        let on_score = |grade: Grade| format!("score:{}", grade.code());
        self.grade().map_or_else(|| "hint".to_owned(), on_score)
    }
}

/// Lines of a topic, a tab and a text.
pub struct Remarks(String);

impl Remarks {
    /// The file that [`Self::read`] reads: a language's own table, then the markets' jokes in it.
    pub fn file<'a>(
        language: Language,
        table: &str,
        catalogues: impl IntoIterator<Item = &'a Catalogue>,
    ) -> String {
        let mut file: String = table.lines().skip(1).flat_map(|row| [row, "\n"]).collect();
        for catalogue in catalogues {
            for joke in catalogue.jokes.iter().filter(|it| it.text.has(language)) {
                let (market, text) = (catalogue.market.code(), joke.text.get(language));
                file += &format!("{market}/{}\t{text}\n", joke.topic);
            }
        }
        file + LAST_LINE
    }

    pub(crate) fn read(file: String) -> Option<Self> {
        file.ends_with(LAST_LINE).then_some(Self(file))
    }

    pub(crate) fn on(&self, topic: &str) -> Vec<&str> {
        let rows = self.0.lines().filter_map(|row| row.split_once('\t'));
        let on_topic = rows.filter(|&(known, _)| known == topic);
        on_topic.map(|(_, text)| text).collect()
    }

    /// A topic's lines come round in turn, and `previous` is passed over.
    pub(crate) fn line(&self, occasion: &Occasion, turn: usize, previous: &str) -> Option<&str> {
        let line_on = |topic: String| {
            let lines = self.on(&topic);
            let from_turn = lines.iter().cycle().skip(turn % lines.len().max(1));
            from_turn.take(2).copied().find(|&line| line != previous)
        };
        let joke = occasion.joke_topic(turn).and_then(line_on);
        joke.or_else(|| line_on(occasion.usual_topic()))
    }
}
