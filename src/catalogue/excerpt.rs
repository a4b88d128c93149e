//! A market's catalogue, and the excerpt of it that is enough to show a question.

use super::source::label_id;
use super::{Figure, Note, Product, Puzzle, Season, Series, Source, Tag};
use crate::domain::{Day, Market, Minor, Period, Question, Translated};
use std::cmp::Reverse;
use std::ops::{Deref, DerefMut};

/// All that one game needs of a market. It is read once and kept for good, so what it holds is
/// `'static`. It shows whatever an [`Excerpt`] does, and only it can deal.
#[derive(Debug, PartialEq)]
pub struct Catalogue(pub(super) Excerpt);

impl Deref for Catalogue {
    type Target = Excerpt;

    fn deref(&self) -> &Excerpt {
        &self.0
    }
}

impl DerefMut for Catalogue {
    fn deref_mut(&mut self) -> &mut Excerpt {
        &mut self.0
    }
}

/// Some of a market's products, perhaps only those of one day's puzzles.
#[derive(Debug)]
pub struct Excerpt {
    pub market: Market,
    /// Rises with every import, so that a link can tell that it came from a newer release.
    pub edition: i64,
    /// In order of id.
    pub products: Vec<Product>,
    pub sources: &'static [Source],
    /// Those of the prices, then the sources' labels.
    pub notes: &'static [Note],
    pub figures: Vec<Figure>,
    /// Only the build has them: the app loads the cashier's lines by language.
    pub jokes: Vec<Joke>,
    /// In the order they were added, which need not be that of their first days.
    pub seasons: Vec<Season>,
    /// Else each season holds only one day's questions.
    pub has_whole_seasons: bool,
}

/// What the cashier can say about one of a market's products or years.
#[derive(Debug, PartialEq)]
pub struct Joke {
    /// `product:<id>` or `year:<yyyy>`.
    pub topic: &'static str,
    pub text: Translated,
}

impl PartialEq for Excerpt {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Excerpt {
    pub fn product(&self, id: &str) -> Option<&Product> {
        let place = self.products.binary_search_by(|product| product.id.cmp(id));
        self.products.get(place.ok()?)
    }

    pub(crate) fn newest_year(&self) -> i32 {
        let latest = self.products.iter().filter_map(Product::latest);
        latest.map(|price| price.period.year()).max().unwrap_or(0)
    }

    /// The line that a card shows for a price from this source, such as "National average".
    pub fn label(&self, source: &Source) -> Option<Translated> {
        let id = label_id(source.id);
        let note = self.notes.iter().find(|note| note.id == id)?;
        Some(note.text)
    }

    /// A figure that is money, in the market's minor units.
    pub fn figure_amount(&self, figure: &Figure) -> Minor {
        figure.rounded_to(self.market.currency().decimals())
    }

    /// The figure that is sourced for a date, if any.
    pub fn figure(&self, series: Series, period: Period) -> Option<&Figure> {
        let month = period.middle();
        let last = self
            .figures
            .iter()
            .rfind(|figure| figure.series == series && figure.period <= month)?;
        (series.is_set_by_law() || last.period == month).then_some(last)
    }

    pub(crate) fn last_figure(&self, series: Series) -> Option<&Figure> {
        self.figures.iter().rfind(|figure| figure.series == series)
    }

    /// An amount in the money of the price index's last month, where the index covers its date.
    /// A price that is newer than the index is in today's money already.
    pub(crate) fn in_todays_money(&self, amount: Minor, period: Period) -> Option<Minor> {
        let now = self.last_figure(Series::Index)?;
        if period.middle() > now.period {
            return Some(amount);
        }
        let then = self
            .figure(Series::Index, period)
            .filter(|figure| figure.value > 0)?;
        Some((amount as f64 * now.value as f64 / then.value as f64).round() as Minor)
    }

    pub(crate) fn season(&self, puzzle: Puzzle, number: i64) -> Option<&Season> {
        self.seasons
            .iter()
            .find(|season| season.puzzle == puzzle && season.number == number)
    }

    /// The last added of those that have begun, so one that was replaced never has a date.
    pub(crate) fn season_on(&self, puzzle: Puzzle, day: Day) -> Option<&Season> {
        self.seasons
            .iter()
            .rfind(|season| season.puzzle == puzzle && season.first_day <= day.puzzle_day())
    }

    pub fn questions_on(&self, puzzle: Puzzle, day: Day) -> Vec<Question> {
        self.season_on(puzzle, day)
            .map_or_else(Vec::new, |season| season.questions_on(day))
    }

    /// What the sender of a link faced on `day`, whose release may not have known a later season.
    /// Empty for a season that this release lacks.
    pub(crate) fn questions_of(
        &self,
        puzzle: Puzzle,
        day: Day,
        season: Option<i64>,
    ) -> Vec<Question> {
        let Some(number) = season else {
            return self.questions_on(puzzle, day);
        };
        match self.season(puzzle, number) {
            Some(season) if season.first_day <= day => season.questions_on(day),
            // No release asked this, and answering it would show the season before its time.
            Some(_) => self.questions_on(puzzle, day),
            None => Vec::new(),
        }
    }
}

impl Catalogue {
    /// The last season that was added, which may not have started yet.
    pub fn newest_season(&self, puzzle: Puzzle) -> Option<&Season> {
        self.seasons.iter().rfind(|season| season.puzzle == puzzle)
    }

    pub fn tagged(&self, tag: Tag) -> impl Iterator<Item = &Product> {
        self.products.iter().filter(move |product| product.is(tag))
    }

    /// The picture of every product, repeats included.
    pub fn pictures(&self) -> impl Iterator<Item = String> {
        self.products.iter().map(Product::picture)
    }

    /// Whether free play could have dealt a question.
    pub(crate) fn is_in_free_play(&self, question: &Question) -> bool {
        let product = self.product(&question.product);
        product.is_some_and(|product| {
            product
                .askable()
                .any(|price| price.period == question.period)
        })
    }

    /// The products that have a history, the longest first.
    pub(crate) fn histories(&self) -> Vec<&Product> {
        let mut products: Vec<&Product> = self.products.iter().collect();
        products.retain(|product| product.has_history());
        products.sort_by_key(|product| Reverse(product.months_of_history()));
        products
    }
}
