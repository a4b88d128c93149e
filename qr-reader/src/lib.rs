//! Reads the QR codes in a picture, for `shell/reader/worker.js`.
//!
//! It is a module of its own, and no chunk of the app, so that a frame never holds up the page, and
//! its memory is freed when the scanner closes.

mod codes;
mod finders;
mod grid;
mod outline;
mod picture;
#[cfg(test)]
mod tests;

use picture::Picture;
use std::cell::RefCell;

thread_local! {
    /// The picture on the way in, and the texts on the way out.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer this length, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn resize_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the RGBA pixels in the buffer with the text of each code, and a zero after each.
/// Returns their length. The picture must have at least one pixel.
#[unsafe(no_mangle)]
pub extern "C" fn read_codes(width: usize, height: usize) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        // Our codes are black on white, so green will do for brightness.
        let greys = buffer.iter().skip(1).step_by(4).copied().collect();
        buffer.clear();
        for text in codes::texts_in(&Picture {
            width,
            height,
            greys,
        }) {
            buffer.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
        }
        buffer.len()
    })
}
