//! Turns a file's bytes into text, for a quiz's list, a backup and the importer alike.

use crate::domain::Market;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How many of a file's first bytes tell its encoding.
pub const SAMPLE: usize = 1 << 20;

/// A short file fits several code pages, so the market that it comes from is the hint.
/// A byte-order mark overrides the answer, in every decoder of `encoding_rs`.
pub fn encoding_of(bytes: &[u8], market: Option<Market>) -> &'static Encoding {
    match bytes {
        // The detector does not know UTF-16, and some programs write it with no mark.
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..bytes.len().min(SAMPLE)], false);
            // A market's code is its country's top-level domain.
            let domain = market.map(|market| market.code().as_bytes());
            detector.guess(domain, Utf8Detection::Allow)
        }
    }
}

pub fn decode(bytes: &[u8], market: Option<Market>) -> String {
    let (text, ..) = encoding_of(bytes, market).decode(bytes);
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use Market::{Es, Il, Tr, Uk, Us};

    #[test]
    fn files_are_read_as_excel_and_editors_save_them() {
        for (bytes, market, expected) in [
            ("Süt ₺".as_bytes(), Il, "Süt ₺"),
            ("\u{feff}חלב".as_bytes(), Tr, "חלב"),
            (b"\xff\xfeS\0\xfc\0", Us, "Sü"),
            (b"\xfe\xff\0S\0\xfc", Us, "Sü"),
            (b"S\0\xfc\0", Us, "Sü"),
            (b"Tea,\xa32\r\nJam,\xa33", Uk, "Tea,£2\r\nJam,£3"),
            (b"Pa\xf1ales;3 \x80", Es, "Pañales;3 €"),
            (b"Ya\xf0;K\xfc\xe7\xfck", Tr, "Yağ;Küçük"),
            (b"\xe7\xec\xe1,\xa47", Il, "חלב,₪7"),
            (b"\xe7\xec\xe1,7\n\xec\xe7\xed,8\n", Us, "חלב,7\nלחם,8\n"),
            (b"", Us, ""),
        ] {
            assert_eq!(decode(bytes, Some(market)), expected);
        }
    }
}
