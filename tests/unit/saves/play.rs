//! Ways to play on a [`Tab`], as the pages do.

pub use super::phone::Tab;
pub use crate::games::classic::deal::PLACE as CLASSIC_GAME;
pub use crate::games::daily::rules::{Game, Status};
pub use crate::games::daily::save::DailyOn;
pub use crate::games::spree::save::OWN as OWN_SPREE;
pub use crate::games::then::save::{FreePlay, Receipt, ReceiptOn, Single};
pub use crate::player::finished::{CLASSIC, SPREE};
pub use crate::player::streak::PlayedDays;
pub use crate::player::*;
pub use crate::store::*;
pub use crate::tests::support::*;

use crate::games::spree::link::ScoreToBeat;
use crate::games::{classic, daily, spree, then};

pub const STORAGE_V1: &str = include_str!("../../fixtures/saves/storage-v1.tsv");
pub const BACKUP_V1: &str = include_str!("../../fixtures/saves/backup-v1.json");
pub const BOARD_KEY: &str = "guessPriceLeaderboard";
pub const DAILY_KEY: &str = "guessPrice.daily.uk.2026";

/// 2027-01-02, after everything in release 1's fixture.
pub const LATER: i32 = 123;

/// A backup file, from keys and their entries as JSON text.
pub fn backup_of(saves: impl IntoIterator<Item = (String, Vec<String>)>) -> String {
    let save = |(key, entries): (String, Vec<String>)| {
        format!(r#""{key}":{{"v":1,"data":[{}]}}"#, entries.join(","))
    };
    let saves: Vec<String> = saves.into_iter().map(save).collect();
    format!(
        r#"{{"app":"guess-the-price","v":1,"saves":{{{}}}}}"#,
        saves.join(",")
    )
}

impl Tab {
    pub fn deal_classic(&self, seed: u32) {
        self.write(|writer| classic::deal::deal(writer, seed));
    }

    pub fn deal_spree(&self, market: Market, seed: u32, today: i32) {
        let spoilers = self.spoilers(market, today);
        self.write(|writer| {
            spree::save::deal(writer, catalogue(market), None, &spoilers, seed, day(today))
        });
    }

    pub fn leave_spree(&self) {
        self.write(|writer| writer.move_on(&OWN_SPREE.key(), None));
    }

    /// Plays some rounds, each with a guess of `percent` of the price.
    pub fn play_rounds(&self, place: &RunPlace, rounds: usize, percent: Minor, today: i32) {
        for _ in 0..rounds {
            let run = place.load(self).unwrap();
            let guess = Action::Guess((run.rounds.current().unwrap().price * percent / 100).max(1));
            let run = self.play(place, &run, guess, today).unwrap();
            self.play(place, &run, Action::Next, today).unwrap();
        }
    }

    pub fn name_score(&self, place: &RunPlace, name: &str) {
        self.write(|writer| place.name_score(writer, name));
    }

    /// Plays a whole game of Classic on the first day, and names its score.
    pub fn score_classic(&self, seed: u32, name: &str, percent: Minor) {
        self.deal_classic(seed);
        self.play_rounds(&CLASSIC_GAME, 10, percent, 0);
        self.name_score(&CLASSIC_GAME, name);
    }

    /// The current game of Classic: its id, and how many guesses it has.
    pub fn classic_progress(&self) -> (u32, usize) {
        let run = CLASSIC_GAME.load(self).unwrap();
        (run.id, run.rounds.answered())
    }

    pub fn names(&self, shelf: Option<Market>) -> Vec<String> {
        boards::board(self, shelf)
            .into_iter()
            .map(|score| score.name)
            .collect()
    }

    /// Accepts release 1's kind of challenge, on two UK products.
    pub fn accept(&self, score: i64) -> RunPlace {
        let questions = vec![Question::priced(100), Question::priced(200)];
        let link = ScoreToBeat::read(&sealed(&format!("uk/1/item-100.item-200/{score}"))).unwrap();
        self.write(|writer| spree::save::accept(writer, &link, questions, 5000 + score as u32));
        spree::save::place_of(&link)
    }

    /// Guesses at a UK Daily that costs 10.00.
    pub fn guess_daily(&self, puzzle: i32, guess: Minor, today: i32) -> Result<Game, Refused> {
        let place = DailyOn {
            market: Uk,
            day: day(puzzle),
        };
        self.play(
            &place,
            &Game::new(place.day, Question::priced(1000)),
            guess,
            today,
        )
    }

    /// On the puzzle's own date.
    pub fn play_daily(&self, puzzle: i32, guesses: &[Minor]) {
        for &guess in guesses {
            self.guess_daily(puzzle, guess, puzzle).unwrap();
        }
    }

    pub fn daily_guesses(&self, puzzle: i32) -> Vec<Minor> {
        let game = DailyOn {
            market: Uk,
            day: day(puzzle),
        }
        .load(self);
        game.map_or_else(Vec::new, |game| game.guesses)
    }

    pub fn daily_statistics(&self, today: i32) -> daily::rules::Statistics {
        daily::save::statistics(self, Uk, local(today))
    }

    /// A date's receipt, as its page would show it now.
    pub fn receipt(&self, market: Market, puzzle: i32) -> (ReceiptOn, Receipt) {
        let place = ReceiptOn {
            market,
            day: day(puzzle),
        };
        let fresh = || Receipt {
            day: place.day,
            rounds: Rounds::new(
                Rule::Ratio,
                catalogue(market).questions_on(Puzzle::Receipt, place.day),
            ),
        };
        (place, place.load(self).unwrap_or_else(fresh))
    }

    /// Answers its next questions with `percent` of the price, and leaves the last result on show.
    pub fn answer_receipt(&self, market: Market, puzzle: i32, count: usize, percent: Minor) {
        let (place, mut receipt) = self.receipt(market, puzzle);
        for _ in 0..count {
            if receipt.rounds.showing().is_some() {
                receipt = self.play(&place, &receipt, Action::Next, puzzle).unwrap();
            }
            let guess = Action::Guess(receipt.rounds.current().unwrap().price * percent / 100);
            receipt = self.play(&place, &receipt, guess, puzzle).unwrap();
        }
    }

    /// Answers a question in the UK's free play.
    pub fn answer_freely(&self, question: Question, guess: Minor, today: i32) {
        let single = Single::new(question);
        self.write(|writer| writer.move_on(&FreePlay(Uk).key(), Some(&single)));
        self.play(&FreePlay(Uk), &single, Action::Guess(guess), today)
            .unwrap();
    }

    pub fn played_days(&self, today: i32) -> PlayedDays {
        let puzzles = [daily::save::PUZZLE, then::save::PUZZLE];
        PlayedDays::read(self, &puzzles, local(today))
    }

    pub fn streak(&self, today: i32) -> usize {
        self.played_days(today).streak().current
    }
}
