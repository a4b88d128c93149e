//! The ways in which a Back Then question and its result reach a friend.

use super::sale::Sale;
use crate::browser::address;
use crate::catalogue::{Excerpt, Product};
use crate::domain::Question;
use crate::games::then::link::Ask;
use crate::games::then::text::ask_text;
use crate::text::Locale;
use crate::ui::{Offer, Share, use_picture};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use yew::prelude::*;

/// The message that asks a friend a question, and its link. `score` is the player's, if any.
fn asking(
    locale: Locale,
    catalogue: &Excerpt,
    product: &Product,
    question: &Question,
    score: Option<i64>,
) -> (String, String) {
    let link = address::link_to(&Ask::about(catalogue, question, score).route());
    (ask_text(locale, product, question, &link), link)
}

pub fn ask_a_friend(
    locale: Locale,
    catalogue: &Excerpt,
    product: &Product,
    question: &Question,
) -> Html {
    let (text, link) = asking(locale, catalogue, product, question, None);
    html! { <div class="with-qr"><Share class="small" label={locale.stumped} {text} offer={Offer::Code(link)} /></div> }
}

#[derive(PartialEq, Properties)]
pub struct ShareSaleProps {
    pub sale: Sale,
}

#[component]
pub fn ShareSale(ShareSaleProps { sale }: &ShareSaleProps) -> Html {
    // The image is drawn within a tap, so its picture has to be loaded by then.
    let picture = use_node_ref();
    let picture_address = use_picture(Some(sale.product.picture())).map(image_address);
    let (text, link) = asking(
        sale.locale,
        sale.catalogue,
        sale.product,
        &sale.answer.question,
        Some(sale.points()),
    );
    let (sale, drawn) = (sale.clone(), picture.clone());
    let image = Callback::from(move |()| sale.poster().to_file(drawn.cast().as_ref()));
    html! {
        <>
            <Share {text} offer={Offer::Image(link, image)} />
            <img ref={picture} src={picture_address} alt="" hidden=true />
        </>
    }
}

/// A picture's markup as a file of its own. Firefox draws one only if it has a size.
fn image_address(markup: &str) -> String {
    let start = r#"<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256""#;
    let file = markup.replacen("<svg", start, 1);
    let encoded = utf8_percent_encode(&file, NON_ALPHANUMERIC);
    format!("data:image/svg+xml,{encoded}")
}
