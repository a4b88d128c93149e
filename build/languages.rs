//! `Language` and `Translated`, from `assets/languages`.

use crate::Outcome;
use crate::facts::{self, Facts};
use std::collections::BTreeMap;
use std::path::Path;

const FACTS: &str = "language.tsv";
/// The cashier's lines are no words: they load with his first remark.
const REMARKS: &str = "remarks.tsv";
/// The words that some regions write in another way.
const REGIONAL: &str = "regional.tsv";

pub struct Language {
    pub facts: Facts,
    /// Its variant in Rust.
    pub name: String,
    pub words: BTreeMap<String, String>,
    pub regional: BTreeMap<String, String>,
}

pub fn read(parent: &Path) -> Outcome<Vec<Language>> {
    let mut languages = Vec::new();
    for facts in Facts::of_each(parent, FACTS)? {
        let (mut words, mut regional) = (BTreeMap::new(), BTreeMap::new());
        for path in facts::entries(&parent.join(&facts.code))? {
            let is_table = path.extension().is_some_and(|ending| ending == "tsv");
            if path.ends_with(REGIONAL) {
                facts::read_pairs(&path, &mut regional)?;
            } else if is_table && !path.ends_with(FACTS) && !path.ends_with(REMARKS) {
                facts::read_pairs(&path, &mut words)?;
            }
        }
        let name = facts.required("name")?.to_owned();
        languages.push(Language {
            facts,
            name,
            words,
            regional,
        });
    }
    Ok(languages)
}

pub fn code(languages: &[Language]) -> Outcome<String> {
    let each = |write: fn(&str, &str) -> String| -> String {
        languages
            .iter()
            .map(|language| write(&language.facts.code, &language.name))
            .collect()
    };
    let variants = each(|_, name| format!("{name}, "));
    let all = each(|_, name| format!("Self::{name}, "));
    let fields = each(|code, _| format!("pub r#{code}: &'static str, "));
    let filled = each(|code, name| format!("r#{code}: text(Language::{name}), "));
    let texts = each(|code, name| format!("Language::{name} => self.r#{code}, "));
    let facts = languages.iter().map(arm).collect::<Outcome<String>>()?;
    let count = languages.len();
    Ok(format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Language {{ {variants} }}

        impl Language {{
            pub const ALL: [Self; {count}] = [{all}];

            fn facts(self) -> &'static Facts {{ match self {{ {facts} }} }}
        }}

        /// One text in every language. A translation that is missing is empty.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct Translated {{ {fields} }}

        impl Translated {{
            pub fn from_fn(mut text: impl FnMut(Language) -> &'static str) -> Self {{
                Self {{ {filled} }}
            }}

            fn own(self, language: Language) -> &'static str {{ match language {{ {texts} }} }}
        }}"
    ))
}

fn arm(Language { facts, name, .. }: &Language) -> Outcome<String> {
    let first_weekday = match facts.one_of("first_weekday", &["monday", "saturday", "sunday"])? {
        "saturday" => 5,
        "sunday" => 6,
        _ => 0,
    };
    Ok(format!(
        "Self::{name} => &Facts {{
            code: {:?}, other_codes: &{:?}, own_name: {:?}, is_right_to_left: {},
            marks: Marks {{ decimal: {:?}, group: {:?} }}, swaps_marks_in: &{:?}, swapped_money_form: {:?},
            regional_words_in: {:?}, first_weekday: {first_weekday}, plural_rule: {:?},
        }},",
        facts.code,
        facts.list("other_codes"),
        facts.required("own_name")?,
        facts.one_of("direction", &["ltr", "rtl"])? == "rtl",
        facts.character("decimal_mark")?,
        facts.character("group_mark")?,
        facts.list("swaps_marks_in"),
        facts.optional("swapped_money_form"),
        facts.optional("regional_words_in"),
        facts.required("plural_rule")?,
    ))
}
