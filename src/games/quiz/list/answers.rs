//! What the player has said about a list, where its text leaves doubt.

use super::{Cause, Found, Line, Reading};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    /// Until the player chooses, they are guessed.
    pub columns: Option<Columns>,
    pub bare_numbers_are_prices: Option<bool>,
}

impl Answers {
    /// Answers outlast the mending of a line, but say nothing of another list.
    pub fn after_edit(self, before: &str, after: &str) -> Self {
        let is_same = |(one, other): &(u8, u8)| one == other;
        let start = before.bytes().zip(after.bytes()).take_while(is_same);
        let end = before.bytes().rev().zip(after.bytes().rev());
        let shared = start.count() + end.take_while(is_same).count();
        if 2 * shared > before.len().max(after.len()) {
            self
        } else {
            Self::default()
        }
    }

    /// Refuses the lines with bare numbers unless those are prices. Returns the first, and its number.
    pub(super) fn settle_bare_numbers(self, lines: &mut [Line<Found>]) -> Option<(String, String)> {
        let mut example = None;
        for line in lines {
            let Some(found) = line.item().filter(|found| found.is_bare) else {
                continue;
            };
            example.get_or_insert_with(|| (line.text.clone(), found.price.clone()));
            match self.bare_numbers_are_prices {
                Some(true) => {}
                Some(false) => line.reading = Reading::Fault(Cause::NoPrice),
                None => line.reading = Reading::Fault(Cause::NumberMayBeInName),
            }
        }
        example
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Name,
    Size,
    Price,
}

/// Which of a table's columns holds what, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub name: Option<usize>,
    pub size: Option<usize>,
    pub price: Option<usize>,
}

impl Columns {
    pub fn role_of(self, column: usize) -> Option<Role> {
        match Some(column) {
            column if column == self.name => Some(Role::Name),
            column if column == self.size => Some(Role::Size),
            column if column == self.price => Some(Role::Price),
            _ => None,
        }
    }

    /// A column has one role at most, and a role one column.
    pub fn with(self, column: usize, role: Option<Role>) -> Self {
        let holder = |of: Role, now: Option<usize>| {
            if role == Some(of) {
                Some(column)
            } else {
                now.filter(|&now| now != column)
            }
        };
        Self {
            name: holder(Role::Name, self.name),
            size: holder(Role::Size, self.size),
            price: holder(Role::Price, self.price),
        }
    }
}
