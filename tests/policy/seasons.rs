//! Rules for the schedule. None reads the clock.

use super::repeats;
use guess_the_price::{Catalogue, Day, Lane, MIN_ASKED, Market, Puzzle, Season, Tag};
use std::collections::BTreeSet;

const NOTICE_DAYS: i32 = 2;

pub fn name(season: &Season) -> String {
    format!("{} season {}", season.puzzle.code(), season.number)
}

pub fn calendar(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = Vec::new();
    for (puzzle, markets) in [
        (Puzzle::Daily, &Market::SHELVES[..]),
        (Puzzle::Receipt, &Market::HISTORIES[..]),
    ] {
        let seasons: Vec<_> = catalogue
            .seasons
            .iter()
            .filter(|season| season.puzzle == puzzle)
            .collect();
        let start = seasons.first().map(|first| (first.number, first.first_day));
        if markets.contains(&catalogue.market) && start != Some((1, Day::FIRST_PUZZLE)) {
            breaches.push(format!(
                "{} needs a season 1 from {}",
                puzzle.code(),
                Day::FIRST_PUZZLE
            ));
        }
        for (last, season) in seasons.iter().zip(seasons.iter().skip(1)) {
            // It may start before the last one, which has then not begun and never will.
            if season.number != last.number + 1
                || season.first_day <= Day::FIRST_PUZZLE
                || season.added < last.added
            {
                breaches.push(format!(
                    "{} does not follow on from season {}",
                    name(season),
                    last.number
                ));
            }
            if season.first_day.since(season.added) < NOTICE_DAYS {
                breaches.push(format!(
                    "{} starts under {NOTICE_DAYS} days after it was added",
                    name(season)
                ));
            }
        }
    }
    breaches
}

pub fn questions(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = Vec::new();
    for season in &catalogue.seasons {
        let mut breach = |text: String| breaches.push(format!("{}: {text}", name(season)));
        let per_day = if season.puzzle == Puzzle::Daily { 1 } else { 5 };
        if season.lanes.iter().map(|lane| lane.per_day).sum::<usize>() != per_day
            || season
                .lanes
                .iter()
                .any(|lane| lane.questions.len() < lane.per_day)
        {
            breach(format!("it does not give {per_day} a day"));
        }
        // Daily asks about a product once, and the receipt about a product's year.
        let year = |year| (season.puzzle == Puzzle::Receipt).then_some(year);
        for (product, _) in repeats(
            season
                .questions()
                .map(|asked| (&asked.product, year(asked.period.year()))),
        ) {
            breach(format!("{product} comes again before the pool is used up"));
        }
        for asked in season.questions() {
            if asked.price < MIN_ASKED {
                breach(format!(
                    "{} {} is under {MIN_ASKED} minor units",
                    asked.product, asked.period
                ));
            }
            if catalogue
                .product(&asked.product)
                .and_then(|product| product.price_at(asked.period))
                .is_none()
            {
                breach(format!(
                    "{} {} has no sourced price",
                    asked.product, asked.period
                ));
            }
        }
    }
    breaches
}

pub fn receipts(catalogue: &Catalogue) -> Vec<String> {
    let mut breaches = Vec::new();
    for season in catalogue
        .seasons
        .iter()
        .filter(|season| season.puzzle == Puzzle::Receipt)
    {
        let mut breach = |text: String| breaches.push(format!("{}: {text}", name(season)));
        let products = |lane: &Lane| -> Vec<_> {
            lane.questions
                .iter()
                .filter_map(|asked| catalogue.product(&asked.product))
                .collect()
        };
        let mut members = Vec::new();
        for lane in &season.lanes {
            let ring = products(lane);
            // Unless a lane holds whole days, they fall differently each time it starts over.
            for start in (0..ring.len()).map(|days| days * lane.per_day % ring.len()) {
                let day = ring
                    .iter()
                    .cycle()
                    .skip(start)
                    .take(lane.per_day)
                    .map(|product| product.id);
                repeats(day).for_each(|id| breach(format!("{id} comes twice in a day")));
            }
            for product in ring.iter().filter(|product| !product.is(Tag::Everyday)) {
                breach(format!("{} is not everyday", product.id));
            }
            members.extend(
                ring.iter()
                    .map(|product| product.id)
                    .collect::<BTreeSet<_>>(),
            );
        }
        repeats(members).for_each(|id| {
            breach(format!(
                "{id} is in two lanes, so it could come twice in a day"
            ))
        });
    }
    breaches
}
