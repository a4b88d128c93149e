//! Gives every picture the same size, light and floor.

use anyhow::Result;
use guess_the_price::picture::ID_MARK;

use super::svg::Svg;

/// Of a stage 100 square. The rest is for the floor.
const LONGEST_SIDE: f32 = 92.0;
/// Keeps a square thing's corners near its round plate.
const LONGEST_DIAGONAL: f32 = 116.0;
const MIDDLE: (f32, f32) = (50.0, 48.0);

const FLOOR: &str = r#"<stop offset=".3" stop-opacity=".4"/><stop offset="1" stop-opacity="0"/>"#;

/// The blurred outline, shifted and cut out of itself, is a shade at the lower right and a
/// light at the upper left. The filter gives only those, to lay over the picture: browsers turn
/// what they filter into pixels, which would blur the picture itself in print and in Safari.
const LIGHT: &str = r#"<feGaussianBlur in="SourceAlpha" stdDeviation="2.5" result="b"/>
<feOffset dx="-2.5" dy="-3"/>
<feComposite in="SourceAlpha" operator="out"/>
<feColorMatrix values="0 0 0 0 .15 0 0 0 0 .06 0 0 0 0 .05 0 0 0 .3 0" result="s"/>
<feOffset in="b" dx="2" dy="2.5"/>
<feComposite in="SourceAlpha" operator="out"/>
<feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 .3 0"/>
<feComposite in="s"/>"#;

pub fn staged(thing: &Svg) -> Result<Svg> {
    let bounds = thing.bounds()?;
    let (width, height) = (bounds.width(), bounds.height());
    let scale = (LONGEST_SIDE / width.max(height)).min(LONGEST_DIAGONAL / width.hypot(height));
    let place = bounds.centred(MIDDLE, scale);
    let floor_y = MIDDLE.1 + height * scale / 2.0 - 1.0;
    let floor_radius = (width * scale * 0.62).clamp(24.0, 50.0);
    let body = &thing.body;
    Ok(Svg {
        view_box: "0 0 100 100".to_owned(),
        body: format!(
            r##"<radialGradient id="{ID_MARK}floor">{FLOOR}</radialGradient>
<filter id="{ID_MARK}light" filterUnits="userSpaceOnUse" x="-5" y="-5" width="110" height="110" color-interpolation-filters="sRGB">{LIGHT}</filter>
<ellipse fill="url(#{ID_MARK}floor)" cx="50" ry="7" cy="{floor_y:.0}" rx="{floor_radius:.0}"/>
<g id="{ID_MARK}thing" transform="{place}">{body}</g>
<use href="#{ID_MARK}thing" filter="url(#{ID_MARK}light)"/>"##
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_thing_in_a_corner_is_drawn_large_and_stands_on_the_floor() {
        let text = r#"<svg viewBox="0 0 36 36"><path d="M0 0h10v2H0z"/></svg>"#;
        let body = staged(&Svg::read(text).unwrap()).unwrap().body;
        assert!(body.contains("translate(4.0 38.8) scale(9.200)"), "{body}");
        assert!(body.contains(r#"cy="56""#), "{body}");
    }
}
