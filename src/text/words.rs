//! The words of each language, from `assets/languages`. The app loads a language when it is used.

use super::is_field;
use crate::domain::Language;
use std::collections::BTreeMap;
use std::sync::OnceLock;

type Dictionary = BTreeMap<String, String>;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

static LOADED: [OnceLock<Words>; Language::ALL.len()] = [const { OnceLock::new() }; _];

/// In order of name, as `Words` declares them. Every language's file has every word.
fn fields<const COUNT: usize>(all: &'static Dictionary) -> [&'static str; COUNT] {
    let mut words = all.iter().filter(|(name, _)| is_field(name));
    std::array::from_fn(|_| words.next().map_or("", |(_, word)| word))
}

impl Words {
    /// `None` for anything but a whole language file.
    fn read(file: &str) -> Option<Self> {
        let dictionary: Dictionary = serde_json::from_str(file).ok()?;
        let words = Self::from_dictionary(Box::leak(Box::new(dictionary)));
        (!words.app_name.is_empty()).then_some(words)
    }

    /// Takes in a language's file, for good.
    pub(crate) fn load(language: Language, file: &str) -> Option<&'static Self> {
        let words = Self::read(file)?;
        Some(LOADED[language as usize].get_or_init(|| words))
    }

    /// Outside the browser, every language is built in.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn of(language: Language) -> &'static Self {
        let read = || Self::read(&words_file(language)).expect("the build has checked the file");
        LOADED[language as usize].get_or_init(read)
    }

    /// The app draws in a language only once it is loaded. Until then, its words are empty.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn of(language: Language) -> &'static Self {
        use std::sync::LazyLock;

        static NOTHING: Dictionary = Dictionary::new();
        static EMPTY: LazyLock<Words> = LazyLock::new(|| Words::from_dictionary(&NOTHING));
        LOADED[language as usize].get().unwrap_or_else(|| &EMPTY)
    }

    /// One of a group, such as `aisle.dairy`.
    pub(crate) fn of_group(&self, group: &str, code: &str) -> &'static str {
        self.all
            .get(&format!("{group}.{code}"))
            .map_or("", String::as_str)
    }
}
