//! A time zone, as a calendar file must spell it out (RFC 5545, 3.6.5). Moments are minutes since 1970.

use crate::domain::Day;

pub(super) const MINUTES_A_DAY: i64 = 24 * 60;

pub struct TimeZone {
    pub(super) name: String,
    /// How many minutes the zone's clocks are ahead of UTC at a moment.
    offset_at: fn(i64) -> i64,
}

impl TimeZone {
    /// `name` is IANA's. Some browsers give none, or an offset whose colon would break the file.
    pub fn new(name: String, offset_at: fn(i64) -> i64) -> Self {
        let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "/_+-".contains(letter);
        let is_usable = !name.is_empty() && name.chars().all(is_plain);
        let name = if is_usable { name } else { "Local".to_owned() };
        Self { name, offset_at }
    }

    /// The lines of its `VTIMEZONE`, with every change of the clocks between two moments.
    pub(super) fn lines(&self, from: i64, to: i64) -> Vec<String> {
        let mut lines = vec!["BEGIN:VTIMEZONE".to_owned(), format!("TZID:{}", self.name)];
        lines.extend(self.observance(from));
        for start in (from..to).step_by(MINUTES_A_DAY as usize) {
            if let Some(change) = self.change_within(start, start + MINUTES_A_DAY) {
                lines.extend(self.observance(change));
            }
        }
        lines.push("END:VTIMEZONE".to_owned());
        lines
    }

    /// The first moment of a new offset.
    fn change_within(&self, mut before: i64, mut after: i64) -> Option<i64> {
        let old = (self.offset_at)(before);
        if (self.offset_at)(after) == old {
            return None;
        }
        while after - before > 1 {
            let middle = before.midpoint(after);
            if (self.offset_at)(middle) == old {
                before = middle;
            } else {
                after = middle;
            }
        }
        Some(after)
    }

    fn observance(&self, start: i64) -> [String; 5] {
        let (old, new) = ((self.offset_at)(start - 1), (self.offset_at)(start));
        let kind = if new > old { "DAYLIGHT" } else { "STANDARD" };
        [
            format!("BEGIN:{kind}"),
            // By the clocks as they were until then.
            format!("DTSTART:{}", date_and_time(start + old)),
            format!("TZOFFSETFROM:{}", offset(old)),
            format!("TZOFFSETTO:{}", offset(new)),
            format!("END:{kind}"),
        ]
    }
}

/// Such as `20261225T074500`.
pub(super) fn date_and_time(moment: i64) -> String {
    let day = Day::from_number(moment.div_euclid(MINUTES_A_DAY));
    let (year, month, date) = day.unwrap_or(Day::FIRST_PUZZLE).parts();
    let time = hours_and_minutes(moment.rem_euclid(MINUTES_A_DAY));
    format!("{year:04}{month:02}{date:02}T{time}00")
}

fn offset(minutes: i64) -> String {
    let sign = if minutes < 0 { '-' } else { '+' };
    format!("{sign}{}", hours_and_minutes(minutes.abs()))
}

fn hours_and_minutes(minutes: i64) -> String {
    format!("{:02}{:02}", minutes / 60, minutes % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moment(day: &str, minutes: i64) -> i64 {
        Day::parse(day).unwrap().number() * MINUTES_A_DAY + minutes
    }

    #[test]
    fn each_change_of_the_clocks_is_given_by_the_old_time() {
        let zone = TimeZone::new("America/St_Johns".to_owned(), |now| {
            let summer = moment("2027-03-14", 330)..moment("2027-11-07", 270);
            if summer.contains(&now) { -150 } else { -210 }
        });
        let lines = zone.lines(moment("2027-01-01", 210), moment("2028-01-01", 0));
        assert_eq!(
            lines.join(" "),
            "BEGIN:VTIMEZONE TZID:America/St_Johns \
             BEGIN:STANDARD DTSTART:20270101T000000 TZOFFSETFROM:-0330 TZOFFSETTO:-0330 END:STANDARD \
             BEGIN:DAYLIGHT DTSTART:20270314T020000 TZOFFSETFROM:-0330 TZOFFSETTO:-0230 END:DAYLIGHT \
             BEGIN:STANDARD DTSTART:20271107T020000 TZOFFSETFROM:-0230 TZOFFSETTO:-0330 END:STANDARD \
             END:VTIMEZONE"
        );
    }

    #[test]
    fn a_name_that_would_break_the_file_is_replaced() {
        for (given, name) in [
            ("Etc/GMT+3", "Etc/GMT+3"),
            ("+03:00", "Local"),
            ("", "Local"),
        ] {
            assert_eq!(TimeZone::new(given.to_owned(), |_| 0).name, name);
        }
    }
}
