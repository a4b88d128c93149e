//! What the store needs from the place where text is kept.

pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// `None` removes the key. Returns false when storage is full or blocked.
    fn set(&self, key: &str, text: Option<&str>) -> bool;
    fn keys(&self) -> Vec<String>;
    /// True while even reading fails, so that a missing key proves nothing.
    fn is_blocked(&self) -> bool;
}

/// For records that exist only in memory, such as those of a backup.
pub struct NoStorage;

impl Backend for NoStorage {
    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: Option<&str>) -> bool {
        false
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn is_blocked(&self) -> bool {
        false
    }
}
