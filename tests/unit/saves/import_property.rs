//! Over seeded pairs of phones: an import lowers no best and no streak, and counts nothing twice.

use super::higher::play_run;
use super::play::*;
use crate::app::games::SAVES;
use crate::games::daily::save::DAILY;
use crate::games::higher::save::HIGHER;
use crate::games::then::save::RECEIPT;
use std::collections::BTreeSet;

const LAST_DAY: i32 = 11;

/// Plays a little of everything on one date. Classic's ids come from `ids`.
fn live_a_day(tab: &Tab, today: i32, dice: &mut Dice, ids: &mut impl Iterator<Item = u32>) {
    for _ in 0..dice.below(6) {
        let percent = [10, 85, 95, 100, 130][dice.below(5)];
        let earlier = today - dice.below(today as usize + 1) as i32;
        match dice.below(9) {
            0 | 1 => _ = tab.guess_daily(today, 1000, today),
            2 => (1..=1 + dice.below(6))
                .for_each(|guess| _ = tab.guess_daily(today, guess as i64, today)),
            3 => _ = tab.guess_daily(earlier, percent * 10, today),
            4 => {
                let left = 5 - tab.receipt(Uk, today).1.rounds.answered();
                tab.answer_receipt(Uk, today, left.min(1 + dice.below(8)), percent);
            }
            5 | 6 => {
                if !CLASSIC_GAME.is_under_way(tab) {
                    tab.deal_classic(ids.next().unwrap());
                }
                let left = 10 - tab.classic_progress().1;
                tab.play_rounds(&CLASSIC_GAME, left.min(1 + dice.below(30)), percent, today);
            }
            7 if CLASSIC_GAME.load(tab).is_some() => {
                tab.name_score(&CLASSIC_GAME, ["Ada", "Bo"][dice.below(2)])
            }
            _ => _ = play_run(tab, ids.next().unwrap()),
        }
    }
}

/// Everything that the player would mind going down.
fn figures(tab: &Tab) -> Vec<i64> {
    let history = tab.history(LAST_DAY);
    let mut figures = [CLASSIC, RECEIPT, HIGHER]
        .map(|game| history.best(game, None).unwrap_or(0))
        .to_vec();
    for streak in [
        history.run(DAILY, Some(Uk)),
        tab.played_days(LAST_DAY).streak(),
    ] {
        figures.extend([streak.current as i64, streak.best as i64]);
    }
    let board = boards::board(tab, None);
    figures.extend((0..boards::PLACES).map(|place| board.get(place).map_or(-1, |line| line.score)));
    figures.extend(
        awards::progress(tab, SAVES, &history)
            .iter()
            .filter(|it| !it.badge.task.code.ends_with("-guess"))
            .map(|it| it.reached),
    );
    figures
}

fn finished_games(tab: &Tab) -> BTreeSet<(u32, i64)> {
    finished::lines(tab, CLASSIC)
        .iter()
        .map(|line| (line.id, line.score))
        .collect()
}

#[test]
fn an_import_lowers_nothing_and_counts_nothing_twice() {
    for seed in 0..60 {
        let (mut dice, mut ids) = (Dice::new(seed), 1..);
        let (one, other) = (Tab::fresh(), Tab::fresh());
        if seed % 3 == 0 {
            one.set(Setting::WEEKENDS_OFF, "il");
        }
        for today in 0..=LAST_DAY {
            for tab in [&one, &other] {
                live_a_day(tab, today, &mut dice, &mut ids);
            }
            // So that the two also share games, and go on with them apart.
            if dice.below(5) == 0 {
                other.import_on(&one.export(), today);
            }
        }

        let (before, games) = (
            figures(&one),
            &finished_games(&one) | &finished_games(&other),
        );
        one.import_on(&other.export(), LAST_DAY);
        let after = figures(&one);
        assert!(
            before.iter().zip(&after).all(|(old, new)| new >= old),
            "seed {seed}: {before:?} to {after:?}"
        );
        let history = one.history(LAST_DAY);
        assert_eq!(history.tally(CLASSIC).count, games.len(), "seed {seed}");
        assert!(one.names(None).len() <= games.len(), "seed {seed}");
        for game in [DAILY, RECEIPT] {
            let dates = Vec::from_iter(history.of(game, None).iter().map(|it| it.day));
            assert_eq!(
                BTreeSet::from_iter(&dates).len(),
                dates.len(),
                "seed {seed}"
            );
        }
        assert!(
            !one.import_on(&one.export(), LAST_DAY).changes_anything,
            "seed {seed}"
        );
    }
}
