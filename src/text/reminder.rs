//! The daily reminder, as a calendar file (RFC 5545).

use super::time_zone::{MINUTES_A_DAY, date_and_time};
use super::{Locale, TimeZone};
use crate::domain::{Day, Weekend, parse_whole};

/// From Monday, as [`Day::weekday`] counts.
const WEEKDAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
const LINE_OCTETS: usize = 75;
/// A file must give the changes of the clocks for as long as its event repeats.
const DAYS_REPEATED: i64 = 3653;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeOfDay {
    hour: i64,
    minute: i64,
}

impl TimeOfDay {
    /// Reads `08:30`, as a time field gives it.
    pub fn parse(text: &str) -> Option<Self> {
        let (hour, minute) = text.trim().split_once(':')?;
        let (hour, minute) = (parse_whole(hour)?, parse_whole(minute)?);
        (hour < 24 && minute < 60).then_some(Self { hour, minute })
    }

    fn on(self, day: Day) -> String {
        date_and_time(day.number() * MINUTES_A_DAY + self.hour * 60 + self.minute)
    }
}

pub struct Reminder<'a> {
    pub time: TimeOfDay,
    pub today: Day,
    /// When the file is made, in minutes since 1970 in UTC.
    pub made_at: i64,
    pub days_off: Weekend,
    pub zone: TimeZone,
    /// The address that it opens, if any.
    pub link: Option<&'a str>,
}

impl Reminder<'_> {
    pub fn calendar_file(&self, locale: Locale) -> String {
        let mut days = self.days_off.working_days_after(self.today.plus(-1));
        let start = self.time.on(days.next().unwrap_or(self.today));
        let end = self.made_at + DAYS_REPEATED * MINUTES_A_DAY;
        let title = escape(locale.app_name);
        let text = match self.link {
            Some(link) => format!("{}\n{link}", locale.reminder_event),
            None => locale.reminder_event.to_owned(),
        };

        let mut file = folded(&[
            "BEGIN:VCALENDAR",
            "VERSION:2.0",
            "PRODID:-//Guess the Price//Reminder//EN",
        ]);
        // From well before the first alarm, which may be at a time of today that has passed.
        let zone = self.zone.lines(self.made_at - 2 * MINUTES_A_DAY, end);
        file.extend(zone.iter().map(|line| fold(line)));
        file += &folded(&[
            "BEGIN:VEVENT",
            // The same id with a higher sequence asks a calendar to replace the earlier reminder.
            "UID:guess-the-price-daily-reminder",
            &format!("SEQUENCE:{}", self.made_at.max(0)),
            &format!("DTSTAMP:{}Z", date_and_time(self.made_at)),
            &format!("DTSTART;TZID={}:{start}", self.zone.name),
            "DURATION:PT5M",
            &format!("RRULE:{};UNTIL={}Z", self.rule(), date_and_time(end)),
            &format!("SUMMARY:{title}"),
            &format!("DESCRIPTION:{}", escape(&text)),
        ]);
        file.extend(self.link.map(|link| fold(&format!("URL:{link}"))));
        file + &folded(&[
            "TRANSP:TRANSPARENT",
            "BEGIN:VALARM",
            "ACTION:DISPLAY",
            &format!("DESCRIPTION:{title}"),
            "TRIGGER:PT0S",
            "END:VALARM",
            "END:VEVENT",
            "END:VCALENDAR",
        ])
    }

    fn rule(&self) -> String {
        if self.days_off.weekdays.is_empty() {
            return "FREQ=DAILY".to_owned();
        }
        let working: Vec<&str> = (0..)
            .zip(WEEKDAYS)
            .filter(|(weekday, _)| !self.days_off.weekdays.contains(weekday))
            .map(|(_, code)| code)
            .collect();
        format!("FREQ=WEEKLY;BYDAY={}", working.join(","))
    }
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\")
        .replace(';', "\\;")
        .replace(',', "\\,")
        .replace('\n', "\\n")
}

fn folded(lines: &[&str]) -> String {
    lines.iter().map(|line| fold(line)).collect()
}

/// Ends a line. A long one goes on after a space on the next, and no character is split.
fn fold(line: &str) -> String {
    let mut folded = String::new();
    let mut octets = 0;
    for character in line.chars() {
        if octets + character.len_utf8() > LINE_OCTETS {
            folded.push_str("\r\n ");
            octets = 1;
        }
        folded.push(character);
        octets += character.len_utf8();
    }
    folded + "\r\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{Language, Market};

    const LINK: &str =
        "https://example.org/a,b;c/a-long-way-down/and-further-still/and-further/#/today";

    /// Made on a Friday, at 12:05 UTC.
    fn file(language: Language, days_off: Weekend) -> String {
        let today = Day::parse("2026-12-25").unwrap();
        let reminder = Reminder {
            time: TimeOfDay::parse("07:45").unwrap(),
            today,
            made_at: today.number() * MINUTES_A_DAY + 725,
            days_off,
            zone: TimeZone::new("Europe/Istanbul".to_owned(), |_| 180),
            link: Some(LINK),
        };
        reminder.calendar_file(Locale::of(language))
    }

    #[test]
    fn it_starts_on_the_first_day_that_its_rule_repeats_on() {
        for (days_off, start, rule) in [
            (Weekend::default(), "20261225", "DAILY"),
            (
                Market::Us.weekend(),
                "20261225",
                "WEEKLY;BYDAY=MO,TU,WE,TH,FR",
            ),
            (
                Market::Il.weekend(),
                "20261227",
                "WEEKLY;BYDAY=MO,TU,WE,TH,SU",
            ),
        ] {
            let file = file(Language::English, days_off);
            for line in [
                "TZID:Europe/Istanbul",
                "DTSTAMP:20261225T120500Z",
                &format!("DTSTART;TZID=Europe/Istanbul:{start}T074500"),
                &format!("RRULE:FREQ={rule};UNTIL=20361225T120500Z"),
            ] {
                assert!(
                    file.contains(&format!("\r\n{line}\r\n")),
                    "{line} in {file}"
                );
            }
        }
    }

    #[test]
    fn lines_are_short_and_unfold_to_the_escaped_text_in_every_language() {
        for language in Language::ALL {
            let file = file(language, Weekend::default());
            for line in file.split("\r\n") {
                assert!(line.len() <= 75 && !line.contains('\n'), "{line}");
            }
            let unfolded = file.replace("\r\n ", "");
            assert!(unfolded.contains(r"\nhttps://example.org/a\,b\;c/"));
            assert!(unfolded.contains(&format!("\r\nURL:{LINK}\r\n")));
            assert!(unfolded.ends_with("END:VCALENDAR\r\n"));
        }
    }

    #[test]
    fn only_a_time_of_day_is_read() {
        for text in ["", "8", "24:00", "08:60", "-1:00", "08:", "a:b"] {
            assert_eq!(TimeOfDay::parse(text), None, "{text}");
        }
        assert!(
            TimeOfDay::parse("00:00")
                .and(TimeOfDay::parse("23:59"))
                .is_some()
        );
    }
}
