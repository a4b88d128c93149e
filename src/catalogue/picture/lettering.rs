//! Sets a product's name on the label of its pack.

/// The room for the name, around the origin. Each container scales it.
pub const LABEL_WIDTH: i32 = 100;
pub const LABEL_HEIGHT: i32 = 50;
const LARGEST_SIZE: i32 = 28;
/// Widths are in tenths of the font's size.
const SPACE_WIDTH: i32 = 3;

struct Line {
    /// Safe to put between tags.
    escaped: String,
    width: i32,
}

/// SVG text, at the largest size that fits. Fonts differ, so `textLength` holds each line to
/// the width that was reckoned for it.
pub fn lettering(name: &str) -> String {
    let mut size = LARGEST_SIZE;
    let mut lines = wrap(name, size);
    while size > 1 && !fits(&lines, size) {
        size -= 1;
        lines = wrap(name, size);
    }
    let is_right_to_left = name.chars().any(|it| matches!(it, '\u{590}'..='\u{6ff}'));
    let direction = if is_right_to_left { "rtl" } else { "ltr" };
    let mut baseline = size * 5 / 6 - size * lines.len() as i32 / 2;
    let mut markup = String::new();
    for Line { escaped, width } in lines {
        let length = width * size / 10;
        markup += &format!(
            r#"<text y="{baseline}" font-size="{size}" direction="{direction}" textLength="{length}" lengthAdjust="spacingAndGlyphs">{escaped}</text>"#
        );
        baseline += size;
    }
    markup
}

fn fits(lines: &[Line], size: i32) -> bool {
    size * lines.len() as i32 <= LABEL_HEIGHT
        && lines.iter().all(|line| is_within_label(line.width, size))
}

fn is_within_label(width: i32, size: i32) -> bool {
    width * size <= LABEL_WIDTH * 10
}

fn wrap(name: &str, size: i32) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for word in name.split(' ') {
        let width: i32 = word.chars().map(letter_width).sum();
        let escaped = word.replace('&', "&amp;").replace('<', "&lt;");
        match lines.last_mut() {
            Some(line) if is_within_label(line.width + SPACE_WIDTH + width, size) => {
                line.escaped.push(' ');
                line.escaped += &escaped;
                line.width += SPACE_WIDTH + width;
            }
            _ => lines.push(Line { escaped, width }),
        }
    }
    lines
}

/// Roughly, in a bold sans-serif.
fn letter_width(letter: char) -> i32 {
    match letter {
        _ if "fijlItı'’.,-()וין".contains(letter) => 3,
        'r' => 4,
        'm' | 'w' | 'M' | 'W' | '%' => 9,
        'A'..='Z' | '&' => 7,
        _ => 6,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(markup: &str, attribute: &str) -> Vec<i32> {
        let start = format!(" {attribute}=\"");
        let values = markup.split(&start).skip(1);
        let number = |rest: &str| rest.split('"').next().unwrap().parse().unwrap();
        values.map(number).collect()
    }

    #[test]
    fn a_name_stays_on_its_label() {
        for name in ["Tea", &"W".repeat(40), &"Mmm ".repeat(10), &"a ".repeat(60)] {
            let markup = lettering(name);
            let lengths = numbers(&markup, "textLength");
            assert!(lengths.iter().all(|&length| length <= LABEL_WIDTH));
            let baselines = numbers(&markup, "y");
            assert!(baselines.iter().all(|y| y.abs() <= LABEL_HEIGHT / 2));
        }
    }

    #[test]
    fn a_long_name_is_broken_into_lines_and_stays_legible() {
        for name in [
            "Trader Joe's smoked sockeye salmon slice",
            "Antimosquitos eléctrico Bosque Verde dúo",
            "מחית תפוח ואוכמניות פרינוק",
        ] {
            assert!(numbers(&lettering(name), "font-size")[0] >= 12, "{name}");
        }
    }

    #[test]
    fn hebrew_runs_right_to_left_whatever_it_starts_with() {
        assert!(lettering("3% חלב").contains(r#"direction="rtl""#));
        assert!(lettering("Süt").contains(r#"direction="ltr""#));
    }

    #[test]
    fn a_name_is_never_markup() {
        let markup = lettering("<b>M&M's");
        assert!(markup.ends_with(">&lt;b>M&amp;M's</text>"), "{markup}");
    }
}
