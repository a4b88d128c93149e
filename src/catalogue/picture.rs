//! Where a product's picture lies in the sprite sheets. The build and the app share this.

/// Enough that one sheet is quick to parse, and few enough to compress well.
pub const SHEETS: usize = 6;

/// The sheet that holds a picture, named by its emoji or by its drawing.
pub fn sheet(name: &str) -> usize {
    name.bytes().map(usize::from).sum::<usize>() % SHEETS
}

pub fn symbol_id(name: &str) -> String {
    if name.is_ascii() {
        return name.to_owned();
    }
    name.chars().fold("e".to_owned(), |id, character| format!("{id}-{}", u32::from(character)))
}
