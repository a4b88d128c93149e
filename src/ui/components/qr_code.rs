//! A link as a QR code, as large as its parent allows.

use crate::browser::size;
use crate::links::Qr;
use crate::ui::{use_locale, use_subscription};
use yew::prelude::*;

/// The room that the warning takes from the code, in CSS pixels. `style/qr.css` has the same.
const WARNING_WIDTH: f64 = 150.0;
const WARNING_HEIGHT: f64 = 64.0;

#[derive(PartialEq, Properties)]
pub struct QrCodeProps {
    pub link: AttrValue,
}

/// It fills a parent that has a height, and is square in any other. Its warnings speak of sending
/// the link, so offer that beside it.
#[component]
pub fn QrCode(QrCodeProps { link }: &QrCodeProps) -> Html {
    let locale = use_locale();
    let code = use_memo(link.clone(), |link| Qr::of(link));
    let node = use_node_ref();
    let room = use_state_eq(|| (0.0, 0.0));
    let (watched, setter) = (node.clone(), room.setter());
    use_subscription(code.is_some(), move |_| {
        let element: web_sys::Element = watched.cast()?;
        size::watch(&element.clone(), move || setter.set(size::of(&element)))
    });

    let Some(code) = &*code else {
        return html! { <p class="refusal">{locale.qr_too_long}</p> };
    };
    let (width, height) = *room;
    let ratio = size::pixel_ratio();
    let full_side = code.side_within(width.min(height), ratio);
    let is_dense = full_side > 0.0 && code.is_dense_at(full_side);
    let side_if_beside = height.min(width - WARNING_WIDTH);
    let side_if_below = width.min(height - WARNING_HEIGHT);
    let side = if is_dense {
        code.side_within(side_if_beside.max(side_if_below), ratio)
    } else {
        full_side
    };
    // Whole thousandths, since writing a float takes much code.
    let side = AttrValue::from(format!("{}e-3", (side * 1000.0) as u32));
    html! {
        <div ref={node} class="qr">
            <div class={classes!((side_if_beside > side_if_below).then_some("wide"))}>
                <svg class="qr-code" width={&side} height={&side} viewBox={format!("0 0 {0} {0}", code.width)} role="img" aria-label={locale.qr_code}>
                    <rect width="100%" height="100%" fill="#fff" />
                    <path d={code.path.clone()} fill="#000" />
                </svg>
                if is_dense {
                    <p class="tip warning" role="status">{locale.qr_dense}</p>
                }
            </div>
        </div>
    }
}
