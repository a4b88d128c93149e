//! Words that multiply a number, in the app's languages: `$2 million`, `₺850 bin`, `35k€`.

use super::plain::{is_among, lower_case, words};

const WORDS: [(&str, i64); 4] = [
    ("hundred yüz", 100),
    ("thousand thousands grand bin mil אלף אלפים אלפי", 1_000),
    (
        "million millions mn mln milyon millón millon millones מיליון מליון מיליוני",
        1_000_000,
    ),
    ("billion billions bn milyar מיליארד", 1_000_000_000),
];

fn of_word(word: &str) -> Option<i64> {
    let (_, factor) = WORDS.iter().find(|(known, _)| is_among(word, known))?;
    Some(*factor)
}

/// These count only right beside a currency's sign or its number: a hose is `15m`, a screen `4K`.
fn of_letter(word: &str) -> Option<i64> {
    match word {
        "k" => Some(1_000),
        "m" => Some(1_000_000),
        _ => None,
    }
}

/// An amount without the word after its number, and that word's factor.
pub fn split(amount: &str) -> Option<(String, i64)> {
    let number = amount.trim_end_matches(|character: char| !character.is_numeric());
    let tail = &amount[number.len()..];
    let rest = tail.trim_start().trim_start_matches(char::is_alphabetic);
    let word = lower_case(tail[..tail.len() - rest.len()].trim_start());
    let sign = rest.trim_start().trim_start_matches("de ");

    let has_sign = !sign.is_empty() || !number.starts_with(char::is_numeric);
    let is_attached = !tail.starts_with(' ') || !(rest.is_empty() || rest.starts_with(' '));
    let factor = match word.as_str() {
        // A thousand in Spanish, and a million in English.
        "mil" if number.contains(['$', '£']) => None,
        word => of_word(word).or(of_letter(word).filter(|_| has_sign && is_attached)),
    }?;
    Some((format!("{number} {sign}"), factor))
}

/// The factor of a cell that holds only such a word.
pub fn of_cell(cell: &str) -> Option<i64> {
    of_word(&lower_case(cell))
}

/// The factor of a heading such as "Price (thousands)", "Cost, $m" or "£000".
pub fn of_heading(heading: &str) -> Option<i64> {
    let heading = lower_case(heading).replace("miles de", "mil");
    // "Price per thousand" is no larger for it.
    let own = [" per ", " por ", "/"]
        .into_iter()
        .fold(&*heading, |own, per| own.split(per).next().unwrap_or(own));
    own.split(' ').find_map(|part| {
        let word = part.trim_matches(|character: char| !character.is_alphanumeric());
        let zeros = matches!(word, "000" | "000s").then_some(1_000);
        let letter = of_letter(word).filter(|_| word != part);
        of_word(word).or(zeros).or(letter)
    })
}

/// True for text that carries a price on: "million", or the "250 bin" of "1 milyon 250 bin".
pub fn starts(text: &str) -> bool {
    let words = words(text);
    words.iter().take(2).any(|word| of_word(word).is_some())
}

/// True for text that ends as the "1 milyon" of "1 milyon 250 bin" does.
pub fn ends(text: &str) -> bool {
    let mut words = words(text);
    words.pop_if(|word| is_among(word, "and y ve ו"));
    match words.as_slice() {
        [.., number, word] => number.ends_with(char::is_numeric) && of_word(word).is_some(),
        _ => false,
    }
}
