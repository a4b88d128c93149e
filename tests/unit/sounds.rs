//! Each sound is rendered to a WAV file in `target/tmp`, and measured from that file.

use super::support::*;
use std::fs;
use std::ops::Range;
use std::path::Path;

/// 16-bit mono.
fn wav(samples: &[f32]) -> Vec<u8> {
    let data: Vec<u8> = samples
        .iter()
        .flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes())
        .collect();
    let [size, rest, rate, bytes_a_second] = [
        data.len() as u32,
        data.len() as u32 + 36,
        SAMPLE_RATE,
        SAMPLE_RATE * 2,
    ]
    .map(u32::to_le_bytes);
    let format = [
        &b"\x10\0\0\0\x01\0\x01\0"[..],
        &rate,
        &bytes_a_second,
        b"\x02\0\x10\0",
    ]
    .concat();
    [
        &b"RIFF"[..],
        &rest,
        b"WAVEfmt ",
        &format,
        b"data",
        &size,
        &data,
    ]
    .concat()
}

#[track_caller]
fn check(sound: Sound, millis: usize, loudness: Range<f64>) {
    let path = Path::new(env!("OUT_DIR")).join(format!("{sound:?}.wav").to_lowercase());
    fs::write(&path, wav(&sound.samples())).unwrap();

    let file = fs::read(&path).unwrap();
    let rate = u32::from_le_bytes(file[24..28].try_into().unwrap()) as usize;
    let level = |pair: &[u8; 2]| f64::from(i16::from_le_bytes(*pair)) / 32_768.0;
    let samples: Vec<f64> = file[44..].as_chunks().0.iter().map(level).collect();
    let mean = |of: fn(&f64) -> f64| samples.iter().map(of).sum::<f64>() / samples.len() as f64;
    let peak = 20.0
        * samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak))
            .log10();
    let rms = 10.0 * mean(|sample| sample * sample).log10();
    println!(
        "{sound:?}: {} ms, peak {peak:.1} dBFS, RMS {rms:.1} dBFS",
        samples.len() * 1000 / rate
    );

    assert_eq!(
        (samples.len() * 1000 / rate, sound.millis() as usize),
        (millis, millis)
    );
    assert!((-20.0..-6.0).contains(&peak), "a peak of {peak} dBFS");
    assert!(loudness.contains(&rms), "an RMS of {rms} dBFS");
    // An offset, or a step at either end, is heard as a click.
    assert!(mean(|&sample| sample).abs() < 0.005);
    assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0));
}

#[test]
fn sounds_are_short_audible_and_far_from_clipping() {
    check(Sound::Printer, 900, -27.0..-21.0);
    check(Sound::Tear, 260, -27.0..-21.0);
    check(Sound::Beep, 110, -23.0..-17.0);
    check(Sound::Bell, 1300, -27.0..-21.0);
}
