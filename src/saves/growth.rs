//! What grows as the player plays: badges, bests and weeks of accuracy.

use super::digest::Digest;
use super::history::first_guess;
use super::keys;
use super::merge;
use super::records::{Awarded, Receipt, Run};
use super::runs::counted_as;
use super::store::Store;
use crate::game::badges::{BADGES, Badge, Feat, Progress};
use crate::game::calendar::Day;
use crate::game::daily::{Game, Status};
use crate::game::deck::DeckId;
use crate::game::ending::Best;
use crate::game::market::Market;
use crate::game::rounds::Answer;
use crate::game::streak::{LocalDay, streak_with_days_off};
use crate::game::weekend::Weekend;
use crate::game::weeks::{Week, by_week};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Everything that badges are counted from.
struct Feats {
    digests: Vec<Rc<Digest>>,
    today: LocalDay,
    days_off: Weekend,
}

impl Feats {
    fn count(&self, feat: Feat) -> i64 {
        let digests = self.digests.iter();
        let markets = Market::ALL.into_iter();
        let count = match feat {
            Feat::ClassicScore
            | Feat::SpreeScore
            | Feat::ReceiptScore
            | Feat::HigherRun
            | Feat::WorldRun
            | Feat::YearScore => return self.highest(feat),
            Feat::Games
            | Feat::ExactPrice
            | Feat::DailyWins
            | Feat::FirstGuessWins
            | Feat::LastGuessWins
            | Feat::Parties => {
                let times = digests.flat_map(|digest| &digest.times);
                times.filter(|&&done| done == feat).count()
            }
            Feat::DailyStreak => {
                let streaks = markets.map(|market| self.daily_streak(market));
                streaks.max().unwrap_or(0)
            }
            Feat::AnswerStreak => {
                let days = digests.flat_map(|digest| &digest.answer_days);
                self.best_streak(days.map(|&day| (day, true)).collect())
            }
            Feat::Collected => markets.map(|market| self.collected(market)).sum(),
            Feat::Countries => markets.filter(|&market| self.collected(market) > 0).count(),
        };
        count as i64
    }

    fn highest(&self, feat: Feat) -> i64 {
        let scores = self.digests.iter().flat_map(|digest| &digest.scores);
        let of_feat = scores.filter(|(scored, _)| *scored == feat);
        of_feat.map(|&(_, score)| score).max().unwrap_or(0)
    }

    fn of_market(&self, market: Market) -> impl Iterator<Item = &Rc<Digest>> {
        let digests = self.digests.iter();
        digests.filter(move |digest| digest.market == Some(market))
    }

    fn collected(&self, market: Market) -> usize {
        let mut products = BTreeSet::new();
        for digest in self.of_market(market) {
            products.extend(&digest.collected);
        }
        products.len()
    }

    fn daily_streak(&self, market: Market) -> usize {
        let days = self.of_market(market).flat_map(|digest| &digest.dailies);
        self.best_streak(days.copied().collect())
    }

    fn best_streak(&self, days: Vec<(LocalDay, bool)>) -> usize {
        streak_with_days_off(days, self.today, self.days_off).best
    }
}

impl Store {
    /// Every badge. One that was awarded stays earned, whatever the saves have come to say.
    pub(crate) fn badges(&self, today: LocalDay) -> Vec<Progress> {
        let feats = Feats {
            digests: self.digests_under("", today.day),
            today,
            days_off: self.settings().days_off(),
        };
        let awards = self.list(&keys::badges());
        let progress = |&badge: &Badge| {
            let award = awards.iter().find(|award| award.code == badge.code);
            let reached = match award {
                Some(_) => badge.goal,
                None => feats.count(badge.feat).min(badge.goal),
            };
            Progress {
                badge,
                reached,
                is_new: award.map_or(reached == badge.goal, |award| award.day == today.day),
            }
        };
        BADGES.iter().map(progress).collect()
    }

    /// The badges that are earned, and that the player has not been told of.
    pub(crate) fn badges_to_award(&self, today: LocalDay) -> Vec<Badge> {
        let new = self.badges(today).into_iter().filter(|it| it.is_new);
        new.map(|progress| progress.badge)
            .filter(|badge| self.find(&keys::badges(), badge.code).is_none())
            .collect()
    }

    /// Returns those that it awarded, for the player to be told.
    pub(crate) fn award_badges(&self, today: LocalDay) -> Vec<Badge> {
        let badges = self.badges_to_award(today);
        for badge in &badges {
            let award = Awarded {
                code: badge.code.to_owned(),
                day: today.day,
            };
            self.hold(&keys::badges(), &award);
        }
        if !badges.is_empty() {
            self.commit();
        }
        badges
    }

    /// How a finished run stands to the other games of its kind, saved on a board or not.
    pub(crate) fn best_beside_run(&self, run: &Run) -> Best {
        let finished = self.all_years(&keys::finished(counted_as(run.deck())));
        let mut scores: Vec<i64> = finished.iter().map(|game| game.score).collect();
        if run.deck() == DeckId::Classic {
            // Classic's board may hold games that the statistics never counted.
            let listed = self.board(None).iter().map(|entry| entry.score).collect();
            scores.extend(merge::without(listed, &scores));
        }
        let score = run.rounds.score();
        Best::of(score, merge::without(scores, &[score]))
    }

    /// How one date's receipt stands to the market's others.
    pub(crate) fn best_beside_receipt(&self, market: Market, day: Day, today: Day) -> Option<Best> {
        let score = self.receipt(market, day)?.score();
        let digests = self.digests_of(&keys::receipt(market), today);
        let receipts = digests.iter().flat_map(|digest| &digest.receipts);
        let others = receipts.filter(|(date, _)| *date != day);
        Some(Best::of(score, others.map(|&(_, score)| score)))
    }

    /// Of guesses at real products. `first_weekday` is 0 for Monday.
    pub(crate) fn accuracy_by_week(&self, today: Day, first_weekday: i32) -> Vec<Week> {
        let mut answers = Vec::new();
        for market in Market::ALL {
            for key in [keys::seen(market), keys::free(market)] {
                answers.extend(self.list(&key).into_iter().map(|it| (it.day, it.answer)));
            }
            for Receipt { day, rounds } in self.all_years(&keys::receipt(market)) {
                answers.extend(rounds.answers().map(|answer| (day, answer.clone())));
            }
            answers.extend(self.first_guesses(market, today));
        }
        // A wrong clock may have left some in the future.
        answers.retain(|(day, _)| *day <= today.puzzle_day().plus(1));
        by_week(&answers, first_weekday)
    }

    /// A Daily from the calendar has no date of play, and the accuracy of an open one is a clue.
    fn first_guesses(&self, market: Market, today: Day) -> Vec<(Day, Answer)> {
        let mut games = self.all_years(&keys::daily(market));
        games.retain(|game| game.start.on_time && game.status_on(today) != Status::Playing);
        let dated = |game: Game| Some((game.day, first_guess(game)?));
        games.into_iter().filter_map(dated).collect()
    }
}
