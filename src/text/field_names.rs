//! Which words are fields of `Words`. The build script shares this file.

/// A name with a dot is one of a group, which is looked up by code. The shell has words of its own.
pub fn is_field(name: &str) -> bool {
    !name.contains('.') && !name.starts_with("shell_")
}
