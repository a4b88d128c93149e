//! The named colours, and repainting a picture from one to another.

use anyhow::{Context, Result, ensure};

/// Three tones.
#[derive(Clone, Copy)]
pub struct Colour {
    pub name: &'static str,
    pub light: &'static str,
    pub main: &'static str,
    pub dark: &'static str,
}

pub const RED: Colour = Colour::new("red", "#EA596E", "#DD2E44", "#A0041E");

pub const ALL: [Colour; 13] = [
    RED,
    Colour::new("orange", "#FFAC33", "#F4900C", "#D2690A"),
    Colour::new("yellow", "#FFE08A", "#FFCC4D", "#E8A317"),
    Colour::new("green", "#A6D388", "#77B255", "#4F8531"),
    Colour::new("teal", "#6FD3C7", "#26A69A", "#16756C"),
    Colour::new("blue", "#6DB8F2", "#3B88C3", "#226699"),
    Colour::new("purple", "#AA8DD8", "#9266CC", "#6A44A3"),
    Colour::new("pink", "#FAC3D2", "#F48FB1", "#D9608A"),
    Colour::new("brown", "#C1794F", "#96522F", "#662113"),
    Colour::new("cream", "#FFF3D6", "#F7DEAA", "#D9B577"),
    Colour::new("white", "#FFFFFF", "#F0F4F7", "#B4C1CA"),
    Colour::new("grey", "#CCD6DD", "#99AAB5", "#66757F"),
    Colour::new("black", "#5A6670", "#3A4249", "#1F2326"),
];

impl Colour {
    const fn new(
        name: &'static str,
        light: &'static str,
        main: &'static str,
        dark: &'static str,
    ) -> Self {
        Self {
            name,
            light,
            main,
            dark,
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        let found = ALL.into_iter().find(|colour| colour.name == name);
        found.with_context(|| {
            let names = ALL.map(|colour| colour.name).join(", ");
            format!("{name} is not a colour: use one of {names}")
        })
    }
}

/// How far in lightness a colour's light and dark tones are taken to be from its main one.
const TONE_STEP: f32 = 0.15;

/// Repaints whatever is one of `from`. Each shade stays as much lighter or darker, so gradients survive.
pub fn change(body: &str, from: &[&str], to: Colour) -> Result<String> {
    let mut shades = paints(body);
    shades.retain(|paint| from.contains(&paint.colour_name()));
    shades.sort_by(|one, other| one.lightness.total_cmp(&other.lightness));
    ensure!(!shades.is_empty(), "nothing in it is {}", from.join(" or "));

    let middle = shades[shades.len() / 2].lightness;
    let mut body = body.to_owned();
    for shade in shades {
        let steps = (shade.lightness - middle) / TONE_STEP;
        let end = if steps < 0.0 { to.dark } else { to.light };
        let tone = mix(to.main, end, steps.abs().min(1.0));
        body = body.replace(&format!("\"{}\"", shade.code), &format!("\"{tone}\""));
    }
    Ok(body)
}

fn mix(one: &str, other: &str, share: f32) -> String {
    let [one, other] = [one, other].map(|code| channels(code).expect("a tone is #RRGGBB"));
    let [red, green, blue] =
        [0, 1, 2].map(|at| (one[at] + (other[at] - one[at]) * share).round() as u8);
    format!("#{red:02X}{green:02X}{blue:02X}")
}

/// The colour that a picture paints with most often.
pub fn commonest(body: &str) -> Colour {
    let paints: Vec<_> = body.split('"').filter_map(Paint::read).collect();
    let uses = |colour: &Colour| {
        let names = paints.iter().map(Paint::colour_name);
        names.filter(|&name| name == colour.name).count()
    };
    ALL.into_iter().max_by_key(uses).unwrap_or(RED)
}

/// Whether a picture would be lost on white.
pub fn is_pale(body: &str) -> bool {
    let paints = paints(body);
    let pale = paints.iter().filter(|paint| paint.lightness > 0.78);
    pale.count() * 3 >= paints.len() * 2
}

/// The different values such as `"#DD2E44"` in some markup.
fn paints(body: &str) -> Vec<Paint<'_>> {
    let mut values: Vec<_> = body.split('"').collect();
    values.sort_unstable();
    values.dedup();
    values.into_iter().filter_map(Paint::read).collect()
}

/// Red, green and blue, from 0 to 255.
fn channels(code: &str) -> Option<[f32; 3]> {
    let digits = code.strip_prefix('#')?.chars();
    let digits: Option<Vec<_>> = digits.map(|digit| digit.to_digit(16)).collect();
    let channels = match digits?[..] {
        [r, g, b] => [r * 17, g * 17, b * 17],
        [r1, r2, g1, g2, b1, b2] => [r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2],
        _ => return None,
    };
    Some(channels.map(|channel| channel as f32))
}

struct Paint<'a> {
    code: &'a str,
    /// In degrees.
    hue: f32,
    /// From 0, for a grey, to 1.
    chroma: f32,
    lightness: f32,
}

impl<'a> Paint<'a> {
    fn read(code: &'a str) -> Option<Self> {
        let [red, green, blue] = channels(code)?.map(|channel| channel / 255.0);
        let most = red.max(green).max(blue);
        let least = red.min(green).min(blue);
        let angle = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
        Some(Self {
            code,
            hue: angle.to_degrees().rem_euclid(360.0),
            chroma: most - least,
            lightness: (most + least) / 2.0,
        })
    }

    /// What a person would call it.
    fn colour_name(&self) -> &'static str {
        if self.chroma < 0.13 {
            return match self.lightness {
                ..0.3 => "black",
                0.3..0.88 => "grey",
                _ => "white",
            };
        }
        match self.hue {
            8.0..65.0 if self.lightness > 0.8 => "cream",
            8.0..38.0 if self.chroma < 0.6 => "brown",
            8.0..38.0 => "orange",
            38.0..65.0 => "yellow",
            65.0..160.0 => "green",
            160.0..190.0 => "teal",
            190.0..250.0 => "blue",
            250.0..310.0 => "purple",
            _ if self.lightness > 0.72 => "pink",
            _ => "red",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_colour_is_known_by_its_own_name() {
        for colour in ALL {
            assert_eq!(Paint::read(colour.main).unwrap().colour_name(), colour.name);
        }
    }

    #[test]
    fn a_change_keeps_the_shading_and_the_other_colours() {
        let body = r##"<a b="#147" c="#3B88C3" d="#88C9F9" e="#FFF" f="#link"/>"##;
        assert_eq!(
            change(body, &["blue"], RED).unwrap(),
            r##"<a b="#A0041E" c="#DD2E44" d="#EA596E" e="#FFF" f="#link"/>"##
        );
    }

    #[test]
    fn only_a_mostly_light_picture_is_pale() {
        assert!(is_pale(r##"<a b="#FFF" c="#E1E8ED" d="#269"/>"##));
        assert!(!is_pale(r##"<a b="#FFF" c="#DD2E44" d="#269"/>"##));
    }
}
