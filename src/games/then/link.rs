//! A link to one question. It holds no price.

use crate::catalogue::Excerpt;
use crate::domain::{Market, Period, Question, parse_whole};
use crate::links::{LinkFault, Route, sealed, unsealed};

/// `<market>/<product>/<date>/<edition>/<score or x>/<check>`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ask {
    pub market: Market,
    pub product: String,
    pub period: Period,
    /// Of the sender's catalogue.
    pub edition: i64,
    pub score: Option<i64>,
}

impl Ask {
    pub fn about(catalogue: &Excerpt, question: &Question, score: Option<i64>) -> Self {
        let (product, period) = (question.product.clone(), question.period);
        Self {
            market: catalogue.market,
            product,
            period,
            edition: catalogue.edition,
            score,
        }
    }

    pub fn question(&self, catalogue: &Excerpt) -> Result<Question, LinkFault> {
        let find = || {
            let product = catalogue.product(&self.product)?;
            product
                .price_at(self.period)
                .filter(|price| price.is_large_enough())
                .map(|price| product.question(price))
        };
        find().ok_or(if self.edition > catalogue.edition {
            LinkFault::Newer
        } else {
            LinkFault::Damaged
        })
    }

    pub fn read(link: &str) -> Result<Self, LinkFault> {
        let read = |parts: &[&str]| {
            let &[market, product, period, edition, score] = parts else {
                return None;
            };
            Some(Self {
                market: Market::from_code(market)?,
                product: product.to_owned(),
                period: Period::parse(period)?,
                edition: parse_whole(edition)?,
                score: parse_whole(score).filter(|&score| score <= 100),
            })
        };
        read(&unsealed(link)?).ok_or(LinkFault::Newer)
    }

    pub fn route(&self) -> Route {
        let score = self.score.map_or("x".to_owned(), |score| score.to_string());
        Route::Ask(sealed(&format!(
            "{}/{}/{}/{}/{score}",
            self.market.code(),
            self.product,
            self.period,
            self.edition
        )))
    }
}
