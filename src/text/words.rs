//! The words of each language, from `assets/languages`. The app loads a language when it is used.

use crate::game::language::Language;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

type Dictionary = BTreeMap<String, String>;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

static LOADED: LazyLock<BTreeMap<Language, OnceLock<Words>>> = LazyLock::new(|| {
    Language::ALL
        .into_iter()
        .map(|language| (language, OnceLock::new()))
        .collect()
});

fn word(all: &'static Dictionary, name: &str) -> &'static str {
    all.get(name).map_or("", String::as_str)
}

/// The word of each name in a list that commas part.
fn words<const COUNT: usize>(all: &'static Dictionary, names: &str) -> [&'static str; COUNT] {
    let mut names = names.split(',');
    std::array::from_fn(|_| word(all, names.next().unwrap_or_default()))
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
        Some(LOADED[&language].get_or_init(|| words))
    }

    /// Outside the browser, every language is built in.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn of(language: Language) -> &'static Self {
        let read = || Self::read(&words_file(language)).expect("the build has checked the file");
        LOADED[&language].get_or_init(read)
    }

    /// The app draws in a language only once it is loaded. Until then, its words are empty.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn of(language: Language) -> &'static Self {
        static NOTHING: Dictionary = Dictionary::new();
        static EMPTY: LazyLock<Words> = LazyLock::new(|| Words::from_dictionary(&NOTHING));
        LOADED[&language].get().unwrap_or_else(|| &EMPTY)
    }

    /// One of a group, such as `aisle.dairy`.
    pub(super) fn of_group(&self, group: &str, code: &str) -> &'static str {
        word(self.all, &format!("{group}.{code}"))
    }
}
