//! Deals Shopping Spree and Party from a shelf.

use super::{Catalogue, Category, Puzzle, Season, Tag, bands};
use crate::domain::{Day, Dice, Question};
use std::collections::{BTreeMap, BTreeSet};

/// A category is offered as a Spree of its own when it holds this many products.
const LARGE_CATEGORY: usize = 25;

/// No free game deals what Daily will ask within this many days, or a quarter of a shorter season.
const DAYS_KEPT_BACK: usize = 60;

/// What Shopping Spree or Party wants dealt.
#[derive(Clone, Copy)]
pub struct DealRequest<'a> {
    pub season: &'a Season,
    pub category: Option<Category>,
    pub count: usize,
    pub avoid: &'a [String],
}

impl Catalogue {
    /// The categories of a shelf that can fill a game many times over.
    pub(crate) fn large_categories(&self) -> Vec<Category> {
        let size = |category| {
            self.tagged(Tag::Daily)
                .filter(|product| product.category == category && !product.is_retired())
                .count()
        };
        Category::all()
            .filter(|&category| size(category) >= LARGE_CATEGORY)
            .collect()
    }

    /// Deals from a Daily season, whose prices never change, so a friend can face the same ones.
    ///
    /// The shelf is cut into bands of price, and each band gives one product: an unseen one, else
    /// the one seen longest ago (`seen` is oldest first).
    pub(crate) fn deal(
        &self,
        request: DealRequest,
        today: Day,
        seen: &[Question],
        dice: &mut Dice,
    ) -> Vec<Question> {
        let last_seen = LastSeen::new(seen);
        let mut pool = self.pool(request, today);
        // The sort is stable, so the shuffle settles which side of a cut equal prices fall.
        dice.shuffle(&mut pool);
        pool.sort_by_key(|question| question.price);
        let mut unseen = pool.clone();
        unseen.retain(|question| last_seen.of(question).is_none());

        let is_one_aisle = request.category.is_some();
        let even_unseen = bands::even(&unseen, request.count);
        let bands = if unseen.len() >= request.count
            && (is_one_aisle || bands::reward_knowledge(&even_unseen))
        {
            even_unseen
        } else if is_one_aisle {
            bands::even(&pool, request.count)
        } else {
            bands::spread(&pool, request.count)
        };

        let mut dealt: Vec<Question> = Vec::new();
        let mut given_away = BTreeSet::new();
        for band in bands {
            let mut band = band.to_vec();
            dice.shuffle(&mut band);
            let best = band.into_iter().min_by_key(|question| {
                let is_twin = given_away.contains(&question.product);
                (is_twin, last_seen.of(question))
            });
            if let Some(question) = best {
                given_away.extend(self.with_twins(std::slice::from_ref(question)));
                dealt.push(question.clone());
            }
        }
        dice.shuffle(&mut dealt);
        dealt
    }

    /// The questions of the request's season that may be dealt today.
    fn pool<'a>(&self, request: DealRequest<'a>, today: Day) -> Vec<&'a Question> {
        let coming = self.coming_dailies(today);
        let kept_back: BTreeSet<&String> = coming.iter().chain(request.avoid).collect();
        let may_be_dealt = |question: &&Question| {
            let Some(product) = self.product(&question.product) else {
                return false;
            };
            request
                .category
                .is_none_or(|aisle| aisle == product.category)
                && !product.is_retired()
                && !kept_back.contains(&question.product)
        };
        request.season.questions().filter(may_be_dealt).collect()
    }

    /// The products that Daily asks today or soon, and their twins. Where the season changes on
    /// the way, the longer season says what "soon" is.
    pub(crate) fn coming_dailies(&self, today: Day) -> Vec<String> {
        let today = today.puzzle_day();
        let quarter_on = |day| {
            let season = self.season_on(Puzzle::Daily, day);
            season.map_or(0, |season| season.days_in_round().div_ceil(4))
        };
        let mut coming = Vec::new();
        for days_ahead in 0..=DAYS_KEPT_BACK {
            let day = today.plus(days_ahead as i32);
            if days_ahead <= quarter_on(today).max(quarter_on(day)) {
                coming.extend(self.questions_on(Puzzle::Daily, day));
            }
        }
        self.with_twins(&coming)
    }
}

/// When each product was last seen, as its place among the player's answers.
struct LastSeen<'a>(BTreeMap<&'a str, usize>);

impl<'a> LastSeen<'a> {
    fn new(seen: &'a [Question]) -> Self {
        let mut places = BTreeMap::new();
        for (place, question) in seen.iter().enumerate() {
            places.insert(question.product.as_str(), place);
        }
        Self(places)
    }

    fn of(&self, question: &Question) -> Option<usize> {
        self.0.get(question.product.as_str()).copied()
    }
}
