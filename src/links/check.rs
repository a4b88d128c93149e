//! Keeps a friend's link whole on its way, and tells when it did not arrive whole.

/// iMessage and Signal end a link after 301 characters with no `+` or `-`. This leaves room for
/// the site's own address.
const LONGEST_RUN: usize = 180;

const BREAK: char = '+';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    Damaged,
    /// Whole, but written by a release that knows more than this one.
    Newer,
}

/// Letters, so that they cannot be taken for a price.
fn check_letters(body: &str) -> String {
    let sum = body
        .bytes()
        .fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 673);
    [sum / 26, sum % 26]
        .iter()
        .map(|&letter| char::from(b'a' + letter as u8))
        .collect()
}

/// Adds two check letters, which catch a link that was cut or mistyped.
pub fn sealed(body: &str) -> String {
    format!("{body}/{}", check_letters(body))
}

/// The parts of a link between its slashes, if its check letters are right.
pub fn unsealed(link: &str) -> Result<Vec<&str>, LinkFault> {
    match link.rsplit_once('/') {
        Some((body, check)) if check == check_letters(body) => Ok(body.split('/').collect()),
        _ => Err(LinkFault::Damaged),
    }
}

/// Breaks the runs at which a messenger would cut a link.
pub fn with_breaks(link: &str) -> String {
    let mut broken = String::new();
    let mut run = 0;
    for character in link.chars() {
        if run == LONGEST_RUN {
            broken.push(BREAK);
            run = 0;
        }
        run = if character == '-' { 0 } else { run + 1 };
        broken.push(character);
    }
    broken
}

/// Drops the breaks, and whatever else no link of ours holds.
pub fn without_breaks(link: &str) -> String {
    let is_ours =
        |character: &char| character.is_ascii_alphanumeric() || "/-._".contains(*character);
    let unescaped = link
        .replace("%2B", "")
        .replace("%2b", "")
        .replace("%20", "");
    unescaped.chars().filter(is_ours).collect()
}
