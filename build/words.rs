//! Holds every language's words to the English ones, and declares `Words`.

use crate::Outcome;
use crate::field_names::is_field;
use crate::languages::Language;
use crate::plural::PluralRule;
use std::collections::BTreeSet;

/// Returns English, once every language has its words, each with the same blanks.
pub fn check(languages: &[Language]) -> Outcome<&Language> {
    let english = languages
        .iter()
        .find(|language| language.facts.code == "en")
        .ok_or("assets/languages has no en")?;
    let mut faults = Vec::new();
    for language in languages {
        let Language { facts, words, .. } = language;
        let rule = PluralRule::parse(facts.required("plural_rule")?)
            .ok_or_else(|| facts.fault("plural_rule", "cannot be read"))?;
        let names: BTreeSet<&String> = english.words.keys().chain(words.keys()).collect();
        for name in names {
            if let Some(cause) = fault(english.words.get(name), words.get(name), &rule) {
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

pub fn code(english: &Language, languages: &[Language]) -> String {
    let names = || english.words.keys().filter(|name| is_field(name));
    let fields: String = names()
        .map(|name| format!("pub(crate) {name}: &'static str,\n"))
        .collect();
    let listed: String = names().map(|name| format!("{name},")).collect();
    let file = |Language { facts, name, .. }: &Language| {
        let code = &facts.code;
        format!("Language::{name} => include_str!(\"words-{code}.json\"),\n")
    };
    let files: String = languages.iter().map(file).collect();
    format!(
        "/// One language's words.
        pub struct Words {{ all: &'static Dictionary, {fields} }}

        impl Words {{
            fn from_dictionary(all: &'static Dictionary) -> Self {{
                // One loop: a call for each word would be 40 kB of code, to be compiled at each launch.
                let [{listed}] = fields(all);
                Self {{ all, {listed} }}
            }}
        }}

        /// The file that the app loads for a language.
        #[cfg(not(target_arch = \"wasm32\"))]
        pub fn words_file(language: Language) -> String {{
            let text = match language {{ {files} }};
            text.to_owned()
        }}"
    )
}
