use crate::codes::texts_in;
use crate::picture::{Picture, Point};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};

fn noise(seed: usize) -> u8 {
    let mixed = (seed as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 56) as u8
}

/// A code that is turned by `angle`, leans back, and is dim, out of focus and grainy.
fn photograph(code: &QrCode, module: f32, angle: f32) -> Picture {
    let size = code.size() as f32;
    let side = ((size + 8.0) * module * 1.5) as usize;
    let (sine, cosine) = angle.sin_cos();
    let grey = |at: usize| {
        let from_middle = |along: usize| (along as f32 - side as f32 / 2.0) / module;
        let (x, y) = (from_middle(at % side), from_middle(at / side));
        let turned = Point::new(x * cosine - y * sine, x * sine + y * cosine);
        let place = turned * (1.0 / (1.0 + 0.12 * y / size));
        let [x, y] = [place.x, place.y].map(|along| (along + size / 2.0).floor() as i32);
        if code.get_module(x, y) { 60 } else { 190 }
    };
    let sharp = Picture {
        width: side,
        height: side,
        greys: (0..side * side).map(grey).collect(),
    };
    let mut picture = sharp.blurred(1);
    for (at, grey) in picture.greys.iter_mut().enumerate() {
        *grey += noise(at) / 16;
    }
    picture
}

#[test]
fn every_version_that_the_app_draws_is_read_at_any_angle() {
    for number in 1..=30 {
        let letter = |at| char::from(b'a' + noise(at) % 26);
        let text: String = (0..number * number + 10).map(letter).collect();
        let (version, bytes) = (
            Version::new(number as u8),
            QrSegment::make_bytes(text.as_bytes()),
        );
        let code = QrCode::encode_segments_advanced(
            &[bytes],
            QrCodeEcc::Low,
            version,
            version,
            None,
            false,
        );
        let picture = photograph(&code.unwrap(), 3.7, number as f32 * 0.4);
        assert!(texts_in(&picture).contains(&text), "version {number}");
    }
}

#[test]
fn noise_of_any_shape_holds_no_code() {
    for (width, height, grain) in [
        (1, 1, 1),
        (1, 90, 1),
        (90, 1, 1),
        (400, 300, 1),
        (600, 600, 3),
    ] {
        let grey = |at: usize| noise(at / width / grain * width + at % width / grain);
        let greys = (0..width * height).map(grey).collect();
        assert!(
            texts_in(&Picture {
                width,
                height,
                greys
            })
            .is_empty()
        );
    }
}
