//! Reads the QR codes in a picture, for `shell/reader/worker.js`.
//!
//! It is a module of its own, and no chunk of the app, because rqrr asserts things that a camera's
//! picture need not obey. A panic here costs one frame.

use rqrr::PreparedImage;
use std::cell::RefCell;

thread_local! {
    /// The picture on the way in, and the texts on the way out.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer this length, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the RGBA pixels in the buffer with the text of each code, and a zero after each.
/// Returns their length.
#[unsafe(no_mangle)]
pub extern "C" fn read(width: usize, height: usize) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        // Our codes are black on white, so green will do for brightness.
        let green = |x: usize, y: usize| buffer[(y * width + x) * 4 + 1];
        let mut image = PreparedImage::prepare_from_greyscale(width, height, green);
        buffer.clear();
        for grid in image.detect_grids() {
            if let Ok((_, text)) = grid.decode() {
                buffer.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
            }
        }
        buffer.len()
    })
}
