//! Rounds with one guess each, from any deck: Classic, Shopping Spree, duels and quizzes.

pub mod current_round;
pub mod props;
pub mod run;
pub mod run_over;
pub mod verdict;
