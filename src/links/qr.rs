//! A link as a QR code, for a phone across the table.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The blank modules that the standard asks for on every side.
const QUIET_ZONE: i32 = 4;

/// It holds 1,732 bytes. In a larger code, a module on a small phone is under two pixels wide.
const LARGEST_VERSION: u8 = 30;

#[derive(Debug, PartialEq, Eq)]
pub struct Qr {
    /// In modules, with the quiet zone.
    pub width: i32,
    /// An SVG path that covers the dark modules.
    pub path: String,
}

impl Qr {
    /// `None` for a link that is too long.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::encode_segments_advanced(
            &[QrSegment::make_bytes(link.as_bytes())],
            // A screen is never torn or smudged, so large modules help more than spare ones.
            QrCodeEcc::Low,
            Version::MIN,
            Version::new(LARGEST_VERSION),
            None,
            true,
        )
        .ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        Some(Self {
            width: code.size() + 2 * QUIET_ZONE,
            path,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_keeps_its_quiet_zone_and_a_long_link_gets_none() {
        let smallest = Qr::of("#/daily").unwrap();
        assert_eq!(smallest.width, 21 + 8);
        assert!(smallest.path.starts_with("M4 4h1"));
        assert_eq!(Qr::of(&"a".repeat(1732)).unwrap().width, 137 + 8);
        assert_eq!(Qr::of(&"a".repeat(1733)), None);
    }
}
