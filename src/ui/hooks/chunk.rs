//! Code that is cut out of a release's core, and loaded and retried like any other file.

use super::files::{Reader, use_loading};
use crate::links::Route;
use crate::ui::{Files, Load, Loading};
use std::any::Any;
use std::rc::Rc;
use yew::prelude::*;

/// Declares a [`CodeChunk`]. Whatever only its value reaches is cut out of the core, unless it is
/// declared `in core`. A build that is not split keeps everything there.
macro_rules! chunk {
    ($name:ident in core: $Type:ty = $value:expr) => {
        crate::ui::CodeChunk::<$Type> {
            name: stringify!($name),
            load: || {
                let value: $Type = $value;
                Box::pin(async move { Some(value) })
            },
        }
    };
    ($name:ident: $Type:ty = $value:expr) => {{
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn load() -> Result<$Type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }

        #[cfg(not(feature = "split"))]
        async fn load() -> Result<$Type, std::convert::Infallible> {
            Ok($value)
        }

        crate::ui::CodeChunk::<$Type> {
            name: stringify!($name),
            load: || Box::pin(async { load().await.ok() }),
        }
    }};
}

pub(crate) use chunk;

/// Draws the routes of one group of pages.
pub type Pages = fn(Route) -> Html;

#[derive(Clone, Copy)]
pub struct CodeChunk<T> {
    pub name: &'static str,
    pub load: fn() -> Loading<T>,
}

impl<T: Copy + 'static> CodeChunk<T> {
    /// For before the app starts, so that its first frame is the page itself.
    pub async fn load_first(self, files: &Files) {
        files.read(&self.file(), self.reader()).await;
    }

    fn file(self) -> String {
        format!("code/{}", self.name)
    }

    fn reader(self) -> Reader {
        Reader::Code(Rc::new(move || {
            Box::pin(async move { Some(Box::new((self.load)().await?) as Box<dyn Any>) })
        }))
    }
}

#[hook]
pub fn use_chunk<T: Copy + 'static>(chunk: CodeChunk<T>) -> Load<&'static T> {
    use_chunk_if(true, chunk)
}

/// Nothing is loaded until it is wanted.
#[hook]
pub fn use_chunk_if<T: Copy + 'static>(is_wanted: bool, chunk: CodeChunk<T>) -> Load<&'static T> {
    let wanted = is_wanted.then(|| (chunk.file(), chunk.reader()));
    use_loading(Vec::from_iter(wanted)).get(&chunk.file())
}
