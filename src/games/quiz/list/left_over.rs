//! What stays in the field once a list's items are added.
//!
//! A refused line must stay refused, also after a reload, when only its text is known. Most do by
//! themselves. `1,299` does not: it was doubtful only beside `6,50`. Such a line gets a mark.

use super::{Answers, Cause, Line, List, Reading, Target, read};

/// Keeps the line that starts with it refused, until the player deletes it.
pub const MARK: &str = "⚠";

impl List {
    /// The lines to mend, under their table's header, and the answers that still hold for them.
    /// `target` is the one that this list was read for.
    pub fn left_over(&self, target: Target) -> (String, Answers) {
        if self.faults() == 0 {
            return Default::default();
        }
        let header = self.table.as_ref().and_then(|table| table.header_line);
        // Each line, and whether it must stay refused. One that only lacked room need not.
        let mut left: Vec<(&str, bool)> = Vec::new();
        for line in &self.lines {
            if line.is_fault() || Some(line.number) == header {
                let is_wrong = line.is_fault() && line.reading != Reading::Fault(Cause::QuizIsFull);
                left.extend(line.text.lines().map(|text| (text, is_wrong)));
            }
        }

        let answers = Answers {
            columns: self.table.as_ref().map(|table| table.columns),
            bare_numbers_are_prices: None,
        };
        let target = Target {
            currency: self.currency,
            may_change_currency: false,
            room: usize::MAX,
            ..target
        };
        let unmarked = Vec::from_iter(left.iter().map(|&(text, _)| text)).join("\n");
        let taken: Vec<usize> = [answers, Answers::default()]
            .into_iter()
            .filter_map(|answers| read(&unmarked, target, answers).ok())
            .flat_map(|list| list.lines)
            .filter(|line| !line.is_fault())
            .map(|line| line.number)
            .collect();
        let marked = (1..).zip(left).map(|(number, (text, is_wrong))| {
            let needs_mark = is_wrong && taken.contains(&number);
            format!("{}{text}", if needs_mark { MARK } else { "" })
        });
        (Vec::from_iter(marked).join("\n"), answers)
    }
}

/// Also gives the numbers of the marked lines. A mark thus changes how no other line is read.
pub fn without_marks(text: &str) -> (String, Vec<usize>) {
    let mut marked = Vec::new();
    let mut unmarked = String::with_capacity(text.len());
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if line.starts_with(MARK) {
            marked.push(number);
        }
        unmarked += line.trim_start_matches(MARK);
    }
    (unmarked, marked)
}

pub fn refuse_marked(lines: &mut [Line], marked: &[usize]) {
    for line in lines {
        if !line.is_fault() && marked.binary_search(&line.number).is_ok() {
            line.reading = Reading::Fault(Cause::Marked);
        }
    }
}
