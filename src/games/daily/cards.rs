//! What the build needs to prepare each day's card, which shows before the app has loaded. None of
//! it is a price. `xtask/site/daily-cards.js` describes the JSON, and docs/offline.md its use.

use super::rules::{MAX_GUESSES, limits};
use crate::catalogue::picture::{self, DESIGN_MARK, ID_MARK, NAME_MARK};
use crate::catalogue::{Catalogue, Product, Puzzle, SpoilerFilter};
use crate::domain::{Day, Language, Market, Question};
use crate::text::Locale;
use serde_json::{Map, Value, json};

/// Counted from the day on which a market's last season was added, since a build reads no clock.
const DAYS_PREPARED: i32 = 366;
/// A friend's link may be opened some days after its date.
const MOST_DAYS_LATE: i32 = 6;

pub fn daily_cards(catalogues: &[Catalogue]) -> Value {
    let markets: Map<String, Value> = catalogues
        .iter()
        .filter(|catalogue| Market::SHELVES.contains(&catalogue.market))
        .filter_map(|catalogue| Some((catalogue.market.code().to_owned(), shelf(catalogue)?)))
        .collect();
    let rules = json!({
        "maxGuesses": MAX_GUESSES,
        "winningPercent": limits(false).0,
        "relaxedPercent": limits(true).0,
        "mostDaysLate": MOST_DAYS_LATE,
    });
    let locales = locales().map(|(tag, regions, locale)| {
        json!({ "tag": tag, "language": locale.language.code(), "regions": regions })
    });
    json!({ "rules": rules, "locales": Vec::from_iter(locales), "markets": markets })
}

/// Every way of writing each language: a tag that stands for it, its regions, and the locale.
fn locales() -> impl Iterator<Item = (String, Vec<&'static str>, Locale)> {
    Language::ALL.into_iter().flat_map(|language| {
        let usual = (language.code().to_owned(), Vec::new(), Locale::of(language));
        let regional = Locale::regional_groups(language).into_iter();
        let regional = regional.map(move |regions| {
            let tag = format!("{}-{}", language.code(), regions[0]);
            let locale = Locale::among(language, std::slice::from_ref(&tag));
            (tag, regions, locale)
        });
        std::iter::once(usual).chain(regional)
    })
}

fn shelf(catalogue: &Catalogue) -> Option<Value> {
    let added = catalogue.newest_season(Puzzle::Daily)?.added;
    let days = (-MOST_DAYS_LATE..DAYS_PREPARED).map(|days| added.plus(days));
    let days = days.filter(|&day| day >= Day::FIRST_PUZZLE);
    let cards: Option<Vec<Value>> = days.map(|day| card(catalogue, day)).collect();
    Some(json!({ "homes": homes(catalogue.market), "cards": cards? }))
}

/// The regions whose browsers open this market, and the languages that do so with no region.
fn homes(market: Market) -> Vec<&'static str> {
    let languages = Language::ALL.map(Language::code).into_iter();
    let languages = languages.filter(|code| Market::of_tag(code) == Some(market));
    market.regions().iter().copied().chain(languages).collect()
}

fn card(catalogue: &Catalogue, day: Day) -> Option<Value> {
    let season = catalogue.season_on(Puzzle::Daily, day)?;
    let question = season.questions_on(day).into_iter().next()?;
    let product = catalogue.product(&question.product)?;
    let words_in = |(tag, _, locale)| (tag, words(locale, catalogue, day, product, &question));
    Some(json!({
        "date": day.to_string(),
        "season": season.number,
        "daysLate": days_late(catalogue, day, product),
        "picture": picture_of(product),
        "words": Map::from_iter(locales().map(words_in)),
    }))
}

/// For how many days after its own the card shows with no warning that it spoils a later puzzle.
fn days_late(catalogue: &Catalogue, day: Day, product: &Product) -> usize {
    let is_harmless = |days: &i32| {
        let open = Puzzle::ALL.map(|puzzle| catalogue.questions_on(puzzle, day.plus(*days)));
        !SpoilerFilter::new(catalogue, &open.concat()).hides(product.id)
    };
    (1..=MOST_DAYS_LATE).take_while(is_harmless).count()
}

fn picture_of(product: &Product) -> Value {
    let name = product.picture();
    let finished = |mark| (mark, picture::finish(mark, product.name_on_pack(), 0));
    let marks = [ID_MARK, DESIGN_MARK, NAME_MARK].map(finished);
    json!({
        "sheet": picture::sheet(&name),
        "id": picture::symbol_id(&name),
        "marks": marks,
        "aisle": product.category.code(),
    })
}

fn words(
    locale: Locale,
    catalogue: &Catalogue,
    day: Day,
    product: &Product,
    question: &Question,
) -> Value {
    let details = locale.details(catalogue, product, question);
    let line = |text: &str| json!({ "text": text, "direction": locale.direction_of(text) });
    let lines = json!({
        "heading": line(&locale.numbered(locale.daily, day)),
        "day": line(&locale.day(day)),
        "title": line(product.name.get(locale.language)),
        "localName": locale.local_name(product).map(line),
        "quantity": line(&details.quantity),
        "date": line(&details.date),
        "shop": details.shop.map(line),
    });
    json!({ "lines": lines, "isOld": details.is_old })
}
