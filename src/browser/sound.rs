//! Plays the till's sounds. Call it from a tap: a browser stays silent until one.

use super::clock::{self, AfterPaint, Timeout};
use super::{device, ignore, window};
use crate::domain::{SAMPLE_RATE, Sound};
use js_sys::Reflect;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, AudioContext};

thread_local! {
    static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    static RECORDED: RefCell<Vec<(Sound, AudioBuffer)>> = RefCell::default();
    static STARTING: RefCell<Option<AfterPaint>> = const { RefCell::new(None) };
    static RESTING: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn vibrate(millis: u32) -> Result<(), JsValue>;
}

/// Plays one after the other, with a light vibration. Sound is an extra, so failure is ignored.
pub fn play(sounds: &'static [Sound]) {
    vibrate(15).ok();
    // Making the context takes many frames, and only iOS insists that it is made within the tap.
    let is_made = CONTEXT.with_borrow(Option::is_some);
    let woken = (is_made || device::is_ios()).then(wake).flatten();
    RESTING.set(None);
    // Working out the samples takes a frame or two on a slow phone.
    STARTING.set(Some(clock::after_paint(move || {
        let Some(context) = woken.or_else(wake) else {
            return;
        };
        let mut millis = 0;
        for &sound in sounds {
            schedule(&context, sound, millis).ok();
            millis += sound.millis();
        }
        // A running context keeps the audio hardware awake.
        let rest = move || ignore(context.suspend());
        RESTING.set(Some(Timeout::new(millis + 500, rest)));
    })));
}

fn wake() -> Option<AudioContext> {
    context().inspect(|context| ignore(context.resume()))
}

fn context() -> Option<AudioContext> {
    CONTEXT.with_borrow_mut(|context| {
        if context.is_none() {
            // On iOS, only an ambient session leaves the player's own music playing.
            let session = Reflect::get(&window().navigator(), &"audioSession".into());
            session
                .and_then(|session| Reflect::set(&session, &"type".into(), &"ambient".into()))
                .ok();
            *context = AudioContext::new().ok();
        }
        context.clone()
    })
}

fn schedule(context: &AudioContext, sound: Sound, after_millis: u32) -> Result<(), JsValue> {
    let source = context.create_buffer_source()?;
    source.set_buffer(recording(context, sound).as_ref());
    source.connect_with_audio_node(&context.destination())?;
    source.start_with_when(context.current_time() + f64::from(after_millis) / 1000.0)
}

fn recording(context: &AudioContext, sound: Sound) -> Option<AudioBuffer> {
    RECORDED.with_borrow_mut(|recorded| {
        if let Some((_, buffer)) = recorded.iter().find(|(known, _)| *known == sound) {
            return Some(buffer.clone());
        }
        let buffer = record(context, sound)?;
        recorded.push((sound, buffer.clone()));
        Some(buffer)
    })
}

fn record(context: &AudioContext, sound: Sound) -> Option<AudioBuffer> {
    let samples = sound.samples();
    let buffer = context
        .create_buffer(1, samples.len() as u32, SAMPLE_RATE as f32)
        .ok()?;
    buffer.copy_to_channel(&samples, 0).ok().map(|()| buffer)
}
