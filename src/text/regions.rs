//! What a region changes in its language: some words, the marks in numbers, and the first day of the week.

use super::Locale;
use crate::domain::{Language, Marks, region_of};

/// From Unicode's CLDR 48. Every other region starts on Monday.
const WEEK_STARTS: [(i32, &str); 3] = [
    (4, "MV"),
    (5, "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"),
    (
        6,
        "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO \
         MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    ),
];

fn first_weekday_in(region: &str) -> i32 {
    let mut starts = WEEK_STARTS.into_iter();
    let start = starts.find(|(_, regions)| regions.split(' ').any(|known| known == region));
    start.map_or(0, |(weekday, _)| weekday)
}

impl Locale {
    /// As most of the language's speakers write it.
    pub fn of(language: Language) -> Self {
        Self {
            language,
            swaps_marks: false,
            has_regional_words: false,
            first_weekday: language.first_weekday(),
        }
    }

    /// As it is written in the first region that the browser's `tags` name for it.
    pub(crate) fn among(language: Language, tags: &[String]) -> Self {
        let own = |tag: &&String| Language::from_tag(tag) == Some(language);
        match tags.iter().filter(own).find_map(|tag| region_of(tag)) {
            Some(region) => Self {
                language,
                swaps_marks: language.swaps_marks_in(&region),
                has_regional_words: language.has_regional_words_in(&region),
                first_weekday: first_weekday_in(&region),
            },
            None => Self::of(language),
        }
    }

    /// The regions that write a language in another way than most do, in groups that write it alike.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn regional_groups(language: Language) -> Vec<Vec<&'static str>> {
        use std::collections::{BTreeMap, BTreeSet};
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for region in BTreeSet::from_iter(language.differing_regions()) {
            let way = (
                language.swaps_marks_in(region),
                language.has_regional_words_in(region),
            );
            groups.entry(way).or_default().push(region);
        }
        groups.into_values().collect()
    }

    pub(crate) fn marks(self) -> Marks {
        let usual = self.language.marks();
        if self.swaps_marks {
            usual.swapped()
        } else {
            usual
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::{Currency, Day, read_guess};

    #[test]
    fn english_is_american_unless_the_region_spells_as_britain_does() {
        let american = ["September 1, 2026", "A liter of fuel", "Time traveler"];
        let british = ["1 September 2026", "A litre of fuel", "Time traveller"];
        for (tag, expected) in [
            ("en", american),
            ("en-US", american),
            ("en-PH", american),
            ("he-IL", american),
            ("en-GB", british),
            ("en-AU", british),
        ] {
            let locale = Locale::among(Language::English, &[tag.to_owned()]);
            let day = locale.day(Day::FIRST_PUZZLE);
            let badge = locale.of_group("badge", "year-350");
            assert_eq!([&day, locale.fuel, badge], expected, "{tag}");
        }
    }

    #[test]
    fn the_sign_is_on_the_side_where_the_region_writes_it() {
        for (tag, is_first) in [
            ("en-US", true),
            ("he-IL", true),
            ("es-ES", false),
            ("es-MX", true),
        ] {
            let locale = Locale::among(Language::from_tag(tag).unwrap(), &[tag.to_owned()]);
            assert_eq!(locale.puts_sign_first(), is_first, "{tag}");
        }
    }

    #[test]
    fn numbers_and_weeks_follow_the_region() {
        for (language, tags, amount, first_day) in [
            ("es", "es-US", "$1,299.00", "dom"),
            ("es", "es-MX es-ES", "$1,299.00", "dom"),
            ("es", "es-419", "$1,299.00", "lun"),
            ("es", "es es-MX", "$1,299.00", "dom"),
            ("es", "es-ES", "1.299,00\u{a0}$", "lun"),
            ("es", "en-US", "1.299,00\u{a0}$", "lun"),
            ("en", "en-US", "$1,299.00", "Sun"),
            ("en", "en-GB", "$1,299.00", "Mon"),
            ("en", "en-EG", "$1,299.00", "Sat"),
            ("en", "en-DE", "$1.299,00", "Mon"),
            ("en", "en", "$1,299.00", "Sun"),
            ("tr", "tr-TR", "$1.299,00", "Pzt"),
        ] {
            let tags: Vec<String> = tags.split(' ').map(str::to_owned).collect();
            let locale = Locale::among(Language::from_tag(language).unwrap(), &tags);
            assert_eq!(
                locale.money(Currency::Dollar.of(129_900)),
                amount,
                "{tags:?}"
            );
            assert_eq!(locale.week().next(), Some(first_day), "{tags:?}");
            let typed = locale.number(1299);
            assert_eq!(
                read_guess(&typed, locale.marks(), Currency::Dollar),
                Ok(129_900)
            );
        }
    }
}
