//! Files that the player takes out of the app, or brings in.

pub use web_sys::File;

use super::{bytes, create, device};
use crate::domain::Market;
use crate::text::decode;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use web_sys::{FilePropertyBag, HtmlElement, HtmlInputElement, Url};

pub fn new(name: &str, media_type: &str, bytes: &[u8]) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_u8_array_sequence_and_options(
        &Array::of1(&Uint8Array::from(bytes)),
        name,
        &options,
    )
    .ok()
}

pub fn download(file: &File) -> Option<()> {
    let address = Url::create_object_url_with_blob(file).ok()?;
    let link: HtmlElement = create("a")?;
    link.set_attribute("href", &address).ok()?;
    link.set_attribute("download", &file.name()).ok()?;
    link.click();
    // Safari reads the file only after the player has answered its prompt.
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Some(())
}

pub enum Chosen {
    Text(String),
    TooLarge,
    Unreadable,
    /// The code that decodes a file did not load.
    NoDecoder,
}

/// Reads the file chosen in an input. One over `limit` is refused unread.
/// `market` is where the file is likely to come from, if not from the browser's region.
pub async fn read_chosen(
    input: HtmlInputElement,
    limit: usize,
    market: Option<Market>,
) -> Option<Chosen> {
    let file = input.files()?.get(0)?;
    let chosen = read(&file, limit, market).await;
    // So that choosing the same file again counts as a change.
    input.set_value("");
    Some(chosen)
}

async fn read(file: &File, limit: usize, market: Option<Market>) -> Chosen {
    if file.size() > limit as f64 {
        return Chosen::TooLarge;
    }
    let Some(bytes) = bytes(file.array_buffer()).await else {
        return Chosen::Unreadable;
    };
    let market = market.or_else(|| Market::of_tag(&device::language_tag()));
    match load_decoder().await {
        Ok(decode) => Chosen::Text(decode(&bytes, market)),
        Err(_) => Chosen::NoDecoder,
    }
}

type Decoder = fn(&[u8], Option<Market>) -> String;

/// The encodings' tables are large and few players choose a file, so they are a part of their own.
#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(decoding, fallible)]
fn load_decoder() -> Result<Decoder, wasm_split_helpers::SplitLoaderError> {
    Ok(decode)
}

#[cfg(not(feature = "split"))]
async fn load_decoder() -> Result<Decoder, std::convert::Infallible> {
    Ok(decode)
}
