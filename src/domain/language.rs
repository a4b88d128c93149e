//! The interface languages. The build makes `Language` and `Translated` from `assets/languages`.

include!(concat!(env!("OUT_DIR"), "/language.rs"));

/// A language's `language.tsv`.
struct Facts {
    code: &'static str,
    other_codes: &'static [&'static str],
    own_name: &'static str,
    is_right_to_left: bool,
    marks: Marks,
    swaps_marks_in: &'static [&'static str],
    swapped_money_form: &'static str,
    regional_words_in: &'static str,
    first_weekday: i32,
    plural_rule: &'static str,
}

/// The marks in a written number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub decimal: char,
    pub group: char,
}

impl Marks {
    pub(crate) fn swapped(self) -> Self {
        Self {
            decimal: self.group,
            group: self.decimal,
        }
    }
}

impl Language {
    pub fn code(self) -> &'static str {
        self.facts().code
    }

    /// Codes that some browsers still send for it, such as `iw` for Hebrew.
    pub fn other_codes(self) -> &'static [&'static str] {
        self.facts().other_codes
    }

    /// Reads a language tag such as `tr-TR`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?.to_ascii_lowercase();
        Self::ALL
            .into_iter()
            .find(|language| language.code() == code || language.other_codes().contains(&&*code))
    }

    pub(crate) fn own_name(self) -> &'static str {
        self.facts().own_name
    }

    /// `ltr` or `rtl`.
    pub fn direction(self) -> &'static str {
        if self.is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        }
    }

    pub(crate) fn is_right_to_left(self) -> bool {
        self.facts().is_right_to_left
    }

    /// Those of most regions.
    pub(crate) fn marks(self) -> Marks {
        self.facts().marks
    }

    /// True for Spanish in Mexico, which writes 1,299.00 where Spain writes 1.299,00.
    pub(crate) fn swaps_marks_in(self, region: &str) -> bool {
        self.facts().swaps_marks_in.contains(&region)
    }

    /// Where those regions put a currency's sign, if not where the others do.
    pub(crate) fn swapped_money_form(self) -> Option<&'static str> {
        Some(self.facts().swapped_money_form).filter(|form| !form.is_empty())
    }

    /// True for English in Britain, which has the words of `regional.tsv`.
    pub(crate) fn has_regional_words_in(self, region: &str) -> bool {
        let mut regions = self.facts().regional_words_in.split(' ');
        regions.any(|known| known == region)
    }

    /// The regions that have their own marks or words. One may come twice.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn differing_regions(self) -> impl Iterator<Item = &'static str> {
        let with_words = self.facts().regional_words_in.split_whitespace();
        with_words.chain(self.facts().swaps_marks_in.iter().copied())
    }

    /// Where no region says. Numbered as [`Day::weekday`](super::calendar::Day::weekday) does.
    pub(crate) fn first_weekday(self) -> i32 {
        self.facts().first_weekday
    }

    pub(crate) fn plural_rule(self) -> &'static str {
        self.facts().plural_rule
    }
}

impl Translated {
    pub fn has(self, language: Language) -> bool {
        !self.own(language).is_empty()
    }

    /// In English, where there is no translation.
    pub fn get(self, language: Language) -> &'static str {
        if self.has(language) {
            self.own(language)
        } else {
            self.en
        }
    }
}
