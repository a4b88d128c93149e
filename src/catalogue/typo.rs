//! Tells whether what was typed is one letter away from a word, or from its start.

/// Likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Typo {
    /// The whole word with a letter left out or two swapped, and its first letter right.
    Slip,
    InWholeWord,
    InStart,
}

/// `typed` is taken to differ from the start of `word`.
pub(super) fn between(typed: &str, word: &str) -> Option<Typo> {
    let pairs = word.chars().zip(typed.chars());
    let shared_start = pairs.take_while(|(one, other)| one == other);
    let shared_bytes: usize = shared_start.map(|(letter, _)| letter.len_utf8()).sum();
    let (word, typed) = (&word[shared_bytes..], &typed[shared_bytes..]);

    // What follows the typo, once it has taken so many letters of each.
    let after = |of_word, of_typed, may_be_slip: bool| {
        let untyped = skip(word, of_word).strip_prefix(skip(typed, of_typed))?;
        Some(match untyped {
            "" if may_be_slip && shared_bytes > 0 => Typo::Slip,
            "" => Typo::InWholeWord,
            _ => Typo::InStart,
        })
    };
    let (wrong, extra, missing) = (after(1, 1, false), after(0, 1, false), after(1, 0, true));
    let is_swap =
        word.chars().next() == typed.chars().nth(1) && word.chars().nth(1) == typed.chars().next();
    let swapped = if is_swap { after(2, 2, true) } else { None };
    [wrong, extra, missing, swapped].into_iter().flatten().min()
}

fn skip(text: &str, letters: usize) -> &str {
    let start = text.char_indices().nth(letters);
    start.map_or("", |(byte, _)| &text[byte..])
}
