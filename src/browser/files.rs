//! Files that the player takes out of the app, or brings in.

pub use web_sys::File;

use super::{bytes, create, device};
use crate::domain::Market;
use crate::text::decode;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use web_sys::{FilePropertyBag, HtmlElement, Url};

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

/// The address of a file in memory, which lasts until this is dropped.
pub struct Address(pub String);

impl Address {
    pub fn of(file: &File) -> Option<Self> {
        Url::create_object_url_with_blob(file).ok().map(Self)
    }
}

impl Drop for Address {
    fn drop(&mut self) {
        Url::revoke_object_url(&self.0).ok();
    }
}

pub fn download(file: &File) -> Option<()> {
    let address = Address::of(file)?;
    let link: HtmlElement = create("a")?;
    link.set_attribute("href", &address.0).ok()?;
    link.set_attribute("download", &file.name()).ok()?;
    link.click();
    // Safari reads the file only after the player has answered its prompt.
    Timeout::new(60_000, move || drop(address)).forget();
    Some(())
}

pub enum Chosen {
    Text(String),
    TooLarge,
    Unreadable,
    /// The code that decodes a file did not load.
    NoDecoder,
}

/// A file over `limit` is refused unread. `market` is where it is likely to come from, if not from
/// the browser's region.
pub async fn read(file: &File, limit: usize, market: Option<Market>) -> Chosen {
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
