//! The countries whose prices the games use. The build makes `Market` from `assets/catalogue`.

use super::{Currency, Language, Translated, Weekend};

include!(concat!(env!("OUT_DIR"), "/market.rs"));

/// A market's `market.tsv`.
struct Facts {
    code: &'static str,
    flag: &'static str,
    regions: &'static [&'static str],
    language: &'static str,
    is_home_of_language: bool,
    currency: Currency,
    wage_is_monthly: bool,
    name: Translated,
    wage_label: Translated,
    fuel_label: Translated,
    weekend: &'static [i32],
}

impl Market {
    pub fn code(self) -> &'static str {
        self.facts().code
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|market| market.code() == code)
    }

    pub fn currency(self) -> Currency {
        self.facts().currency
    }

    pub(crate) fn name(self) -> Translated {
        self.facts().name
    }

    /// As an emoji.
    pub fn flag(self) -> &'static str {
        self.facts().flag
    }

    /// The regions whose browsers are at home here, such as `GB`.
    pub(crate) fn regions(self) -> &'static [&'static str] {
        self.facts().regions
    }

    /// The code of the language on its shelves, which the app need not speak.
    pub(crate) fn language_code(self) -> &'static str {
        self.facts().language
    }

    pub fn language(self) -> Option<Language> {
        Language::from_tag(self.language_code())
    }

    pub(crate) fn weekend(self) -> Weekend {
        let weekdays = self.facts().weekend;
        Weekend { weekdays }
    }

    pub(crate) fn wage_is_monthly(self) -> bool {
        self.facts().wage_is_monthly
    }

    /// What a hint calls its minimum wage. Empty where the usual words will do.
    pub(crate) fn wage_label(self) -> Translated {
        self.facts().wage_label
    }

    /// What a hint calls its price of fuel. Empty where the usual words will do.
    pub(crate) fn fuel_label(self) -> Translated {
        self.facts().fuel_label
    }

    /// The market of a language tag's region, else of a language that is spoken in one market alone.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let by_region = region_of(tag).and_then(|region| {
            let is_there = |market: &Self| market.regions().contains(&&*region);
            Self::ALL.into_iter().find(is_there)
        });
        by_region.or_else(|| {
            let language = Language::from_tag(tag)?;
            Self::ALL.into_iter().find(|market| {
                market.facts().is_home_of_language && market.language() == Some(language)
            })
        })
    }
}

/// The `TR` of `tr-TR`, or the `419` that stands for Latin America.
pub fn region_of(tag: &str) -> Option<String> {
    let is_region = |part: &&str| part.len() == 2 || part.len() == 3 && part.parse::<u16>().is_ok();
    let region = tag.split('-').skip(1).find(is_region)?;
    Some(region.to_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::Market::*;
    use super::*;

    #[test]
    fn the_region_picks_the_market_and_then_a_language_of_one_market() {
        for (tag, home) in [
            ("en-US", Some(Us)),
            ("en-gb", Some(Uk)),
            ("en-IL", Some(Il)),
            ("fr-CA", Some(Ca)),
            ("ca-ES", Some(Es)),
            ("es-Latn-US", Some(Us)),
            ("tr-US", Some(Us)),
            ("tr", Some(Tr)),
            ("tr-DE", Some(Tr)),
            ("es-MX", None),
            ("de-DE", None),
            ("en", None),
            ("", None),
        ] {
            assert_eq!(Market::of_tag(tag), home, "{tag}");
        }
    }
}
