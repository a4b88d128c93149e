//! The words of each language, from `assets/languages`. The app loads a language when it is used.

use crate::domain::Language;
use serde_json::Value;
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// A language's usual words, and then those of the regions that write some in another way.
type Spellings = [Words; 2];

static LOADED: [OnceLock<Box<Spellings>>; Language::ALL.len()] = [const { OnceLock::new() }; _];

impl Words {
    /// `None` for anything but a whole language file, as `build/words.rs` writes it.
    fn read(file: &str) -> Option<Box<Spellings>> {
        let file: &'static Value = Box::leak(Box::new(serde_json::from_str(file).ok()?));
        let both = file.as_array()?;
        let words = Box::new([both.get(..1)?, both].map(Self::from_spellings));
        (!words[0].app_name.is_empty()).then_some(words)
    }

    fn from_spellings(spellings: &'static [Value]) -> Self {
        let mut words = Self {
            spellings,
            ..Self::BLANK
        };
        for (place, field) in words.fields().into_iter().enumerate() {
            *field = word(spellings, |spelling| &spelling["fields"][place]);
        }
        words
    }

    /// Takes in a language's file, for good.
    pub(crate) fn load(language: Language, file: &str) -> Option<&'static Self> {
        let words = Self::read(file)?;
        Some(&LOADED[language as usize].get_or_init(|| words)[0])
    }

    /// Outside the browser, every language is built in.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn of(language: Language) -> &'static Spellings {
        let read = || Self::read(words_file(language)).expect("the build has checked the file");
        LOADED[language as usize].get_or_init(read)
    }

    /// The app draws in a language only once it is loaded. Until then, its words are empty.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn of(language: Language) -> &'static Spellings {
        static BLANK: Spellings = [Words::BLANK; 2];
        LOADED[language as usize]
            .get()
            .map_or(&BLANK, |words| words)
    }

    /// One of a group, such as `aisle.dairy`.
    pub(crate) fn of_group(&self, group: &str, code: &str) -> &'static str {
        let name = format!("{group}.{code}");
        word(self.spellings, |spelling| &spelling["groups"][&name])
    }
}

/// From the last spelling that has it.
fn word(spellings: &'static [Value], find: impl Fn(&Value) -> &Value) -> &'static str {
    let mut last_first = spellings.iter().rev();
    last_first.find_map(|it| find(it).as_str()).unwrap_or("")
}
