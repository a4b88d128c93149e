//! Bullets and numbers at the start of lines.

use super::plain::has_digit;

/// Without a bullet, or a number such as `3.` or `(3)`.
pub fn without_marker(line: &str) -> &str {
    let bullets = ["- ", "– ", "* ", "•", "·", "◦", "▪", "☐"];
    let after_bullet = bullets
        .into_iter()
        .find_map(|bullet| line.strip_prefix(bullet));
    let line = after_bullet.unwrap_or(line).trim_start();
    let numbered = line.trim_start_matches(['(', '#']);
    let after_digits = numbered.trim_start_matches(|digit: char| digit.is_ascii_digit());
    match after_digits.strip_prefix(['.', ')']) {
        Some(rest) if after_digits != numbered && !rest.starts_with(char::is_numeric) => {
            rest.trim_start()
        }
        _ => line,
    }
}

/// True for 1, 2, 3, or any such run of several numbers.
pub fn is_count(numbers: &[usize]) -> bool {
    let rises_by_one = numbers
        .windows(2)
        .all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    rises_by_one && (numbers.len() > 2 || numbers == [1, 2])
}

/// A bare number is numbering only where the lines count up: "6 eggs" has none.
pub fn without_numbering(lines: Vec<&str>) -> Vec<&str> {
    fn split_number(line: &str) -> Option<(usize, &str)> {
        let (number, rest) = line
            .trim_start_matches('#')
            .split_once([' ', '\t', '-', ':'])?;
        let rest = rest.trim_start_matches([' ', '\t', '-', '–', ':']);
        Some((number.parse().ok()?, rest)).filter(|_| has_digit(rest))
    }
    let numbers: Vec<usize> = lines
        .iter()
        .filter_map(|line| Some(split_number(line)?.0))
        .collect();
    let is_numbered = is_count(&numbers);
    let body = |line| match split_number(line) {
        Some((_, rest)) if is_numbered => rest,
        _ => without_marker(line),
    };
    lines.into_iter().map(body).collect()
}
