//! A link that holds a friend's products and score but no guesses, and so plays as a Spree:
//! `<market>/<season>/<products joined by dots>/<score>/<check>`. Release 1 sent these.

use crate::catalogue::ROUNDS;
use crate::domain::{Market, parse_whole};
use crate::links::{DuelTerms, LinkFault, Terms, unsealed};
use crate::player::finished::MAX_SCORE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreToBeat {
    pub market: Market,
    pub terms: DuelTerms,
    pub score: i64,
}

impl ScoreToBeat {
    pub fn read(link: &str) -> Result<Self, LinkFault> {
        let read = |parts: Vec<&str>| {
            let [code, season, products, score] = parts[..] else {
                return None;
            };
            let terms = DuelTerms::read(code, parse_whole(season)?, products).ok();
            Some(Self {
                market: Market::from_code(code)?,
                // A saved run is known by its products' ids, and a longer one could not be saved.
                terms: terms.filter(|terms| terms.is_spelled_out() && terms.count() <= ROUNDS)?,
                score: parse_whole(score).filter(|&score| score <= MAX_SCORE)?,
            })
        };
        read(unsealed(link)?).ok_or(LinkFault::Newer)
    }

    /// The link without its check letters, which is also the identity of its run.
    pub fn body(&self) -> String {
        format!("{}/{}", self.terms.write(), self.score)
    }
}
