//! Marks where a release's wasm is cut into parts. See docs/performance.md.

/// Takes the arms of one `match` on every route, grouped by part, and declares `part_of(&Route)`.
/// Whatever only one group reaches is cut out, and fetched when a page of that group first opens.
macro_rules! parts {
    ($($part:ident { $($route:pat => $page:expr,)+ })+) => {
        #[allow(unused_variables, reason = "only the pages use what the patterns bind")]
        pub fn part_of(route: &Route) -> crate::hooks::part::Part {
            match route {
                $($($route => $part::PART,)+)+
            }
        }

        $(mod $part {
            use super::*;
            use crate::hooks::part::{Pages, Part};

            pub const PART: Part = Part {
                name: stringify!($part),
                load: || Box::pin(async { load().await.ok() }),
            };

            crate::app::parts::loader!($part);

            fn page_of(route: Route) -> Html {
                match route {
                    $($route => $page,)+
                    _ => Html::default(),
                }
            }
        })+
    };
}

/// Declares a part's `async fn load`. Classic stays in the core, as all do in a build that is not cut.
macro_rules! loader {
    (classic) => {
        async fn load() -> Result<Pages, std::convert::Infallible> {
            Ok(page_of)
        }
    };
    ($part:ident) => {
        #[cfg(not(feature = "split"))]
        crate::app::parts::loader!(classic);

        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn load() -> Result<Pages, wasm_split_helpers::SplitLoaderError> {
            Ok(page_of)
        }
    };
}

pub(super) use {loader, parts};
