//! A link as a QR code, for a phone across the table.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

/// The blank modules that the standard asks for on every side.
const QUIET_ZONE: i32 = 4;

/// It holds 1,732 bytes. In a larger code, a module on a small phone is under two pixels wide.
const LARGEST_VERSION: u8 = 30;

/// The least that a module may measure, in CSS pixels, for a camera across a table.
///
/// On a phone that is half a millimetre, which a 1080p camera sees from 30 cm as 2.5 pixels. In
/// simulated frames, tilted and blurred, the scanner reads codes at that size and none at 2 pixels.
const SMALLEST_MODULE: f64 = 3.0;

/// Modules of equal width are easier to read, but not at the cost of more than this share of the room.
const MOST_UNUSED: f64 = 0.08;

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

    /// How wide to draw it in `room` CSS pixels, each of which is `ratio` of the device's.
    pub fn side_within(&self, room: f64, ratio: f64) -> f64 {
        let step = f64::from(self.width) / ratio;
        let even = (room / step).floor() * step;
        if even >= room * (1.0 - MOST_UNUSED) {
            even
        } else {
            room
        }
    }

    pub fn is_dense_at(&self, side: f64) -> bool {
        side < SMALLEST_MODULE * f64::from(self.width)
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

    #[test]
    fn modules_are_whole_pixels_unless_that_wastes_the_room() {
        let code = Qr::of(&"a".repeat(1732)).unwrap();
        assert_eq!(code.side_within(300.0, 1.0), 290.0);
        assert_eq!(code.side_within(390.0, 2.0), 362.5);
        assert_eq!(code.side_within(390.0, 1.0), 390.0);
        assert_eq!(code.side_within(0.0, 1.0), 0.0);
        assert!(code.is_dense_at(390.0) && !code.is_dense_at(720.0));
    }
}
