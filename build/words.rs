//! Holds every language's words to the English ones, and declares `Words`.

use crate::Outcome;
use crate::languages::Language;
use crate::plural::PluralRule;
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

/// Returns English, once every language has its words, each with the same blanks.
pub fn check(languages: &[Language]) -> Outcome<&Language> {
    let english = languages
        .iter()
        .find(|language| language.facts.code == "en")
        .ok_or("assets/languages has no en")?;
    let mut faults = Vec::new();
    for language in languages {
        let Language {
            facts,
            words,
            regional,
            ..
        } = language;
        let rule = PluralRule::parse(facts.required("plural_rule")?)
            .ok_or_else(|| facts.fault("plural_rule", "cannot be read"))?;
        let names: BTreeSet<&String> = english.words.keys().chain(words.keys()).collect();
        let usual = names.into_iter().map(|name| (name, words.get(name)));
        for (name, word) in usual.chain(regional.iter().map(|(name, word)| (name, Some(word)))) {
            if let Some(cause) = fault(english.words.get(name), word, &rule) {
                faults.push(format!("assets/languages/{}: `{name}` {cause}", facts.code));
            }
        }
    }
    if faults.is_empty() {
        Ok(english)
    } else {
        Err(faults.join("\n"))
    }
}

fn fault(english: Option<&String>, word: Option<&String>, rule: &PluralRule) -> Option<String> {
    let Some(english) = english else {
        return Some("is not a word in English".to_owned());
    };
    let Some(word) = word.filter(|word| !word.is_empty()) else {
        return Some("is missing".to_owned());
    };
    let forms: Vec<&str> = word.split('|').collect();
    if forms.len() > 1 && (!english.contains('|') || forms.len() != rule.forms()) {
        return Some(format!("has {} plural forms", forms.len()));
    }
    let wanted = blanks(english);
    let is_right = |(index, form): (usize, &&str)| {
        let mut found = blanks(form);
        // A form such as the singular may spell its count out.
        if index + 1 < forms.len() {
            found.insert("0");
        }
        found == wanted
    };
    let cause = format!("must have the blanks {wanted:?}");
    (!forms.iter().enumerate().all(is_right)).then_some(cause)
}

/// What stands in each pair of braces.
fn blanks(text: &str) -> BTreeSet<&str> {
    let after_braces = text.split('{').skip(1);
    after_braces
        .map(|rest| rest.split_once('}').map_or(rest, |(inside, _)| inside))
        .collect()
}

/// A name with a dot is one of a group, which is looked up by code. The shell has words of its own.
fn field_names(language: &Language) -> impl Iterator<Item = &String> {
    let names = language.words.keys();
    names.filter(|name| !name.contains('.') && !name.starts_with("shell_"))
}

/// What the app loads: the usual words, then the regional ones. Fields go by their place and not
/// their name, which saves a fifth of the file.
pub fn file(language: &Language) -> String {
    let spelling = |words: &BTreeMap<String, String>| {
        let fields: Vec<_> = field_names(language).map(|name| words.get(name)).collect();
        let groups: BTreeMap<_, _> = words
            .iter()
            .filter(|(name, _)| name.contains('.'))
            .collect();
        json!({ "fields": fields, "groups": groups })
    };
    json!([spelling(&language.words), spelling(&language.regional)]).to_string()
}

pub fn code(english: &Language, languages: &[Language]) -> String {
    let each_field = |write: fn(&str) -> String| -> String {
        field_names(english).map(|name| write(name)).collect()
    };
    let declared = each_field(|name| format!("pub(crate) {name}: &'static str,\n"));
    let blank = each_field(|name| format!("{name}: \"\","));
    let borrowed = each_field(|name| format!("&mut self.{name},"));
    let count = field_names(english).count();
    let [files, named] = ["words", "named"].map(|kind| -> String {
        let arm = |Language { facts, name, .. }: &Language| {
            format!(
                "Language::{name} => include_str!(\"{kind}-{}.json\"),\n",
                facts.code
            )
        };
        languages.iter().map(arm).collect()
    });
    format!(
        "/// One language's words.
        pub struct Words {{ spellings: &'static [Value], {declared} }}

        impl Words {{
            const BLANK: Self = Self {{ spellings: &[], {blank} }};

            // One loop fills these: code for each word would be compiled at every launch.
            fn fields(&mut self) -> [&mut &'static str; {count}] {{ [{borrowed}] }}
        }}

        /// The file that the app loads for a language.
        #[cfg(not(target_arch = \"wasm32\"))]
        pub fn words_file(language: Language) -> &'static str {{ match language {{ {files} }} }}

        /// A JSON object, from which the shell gets its few words.
        #[cfg(not(target_arch = \"wasm32\"))]
        pub fn words_by_name(language: Language) -> &'static str {{ match language {{ {named} }} }}"
    )
}
