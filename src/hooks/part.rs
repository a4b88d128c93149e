//! The code of a page, which is loaded and retried like any other file.

use super::files::{Files, Load, Loading, Reader, use_loading};
use crate::route::Route;
use std::any::Any;
use std::rc::Rc;
use yew::prelude::*;

/// Draws the routes of one part.
pub type Pages = fn(Route) -> Html;

/// Some of the app's code. `app/routes.rs` lists the parts.
#[derive(Clone, Copy)]
pub struct Part {
    pub name: &'static str,
    pub load: fn() -> Loading<Pages>,
}

impl Part {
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
pub fn use_part(part: Part) -> Load<&'static Pages> {
    use_loading(vec![(part.file(), part.reader())]).get(&part.file())
}
