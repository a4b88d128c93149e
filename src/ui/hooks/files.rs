//! The release's files. Each is loaded when a component first needs it, and kept for good.

use crate::browser::clock::Watch;
use crate::browser::{fetch, shell};
use crate::ui::{Signal, Subscription, use_provided, use_subscription};
use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::pin::Pin;
use std::rc::Rc;
use yew::platform::spawn_local;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Load<T> {
    Waiting,
    Failed,
    Ready(T),
}

impl<T> Load<T> {
    /// Still waiting, if `make` gives nothing.
    pub fn and_then<U>(self, make: impl FnOnce(T) -> Option<U>) -> Load<U> {
        match self {
            Self::Waiting => Load::Waiting,
            Self::Failed => Load::Failed,
            Self::Ready(value) => make(value).map_or(Load::Waiting, Load::Ready),
        }
    }

    /// Failed, if `read` gives nothing.
    pub fn read<U>(self, read: impl FnOnce(T) -> Option<U>) -> Load<U> {
        match self {
            Self::Waiting => Load::Waiting,
            Self::Failed => Load::Failed,
            Self::Ready(value) => read(value).map_or(Load::Failed, Load::Ready),
        }
    }

    /// Ready once all are, and failed as soon as one has.
    pub fn all(loads: impl Iterator<Item = Self>) -> Load<Vec<T>> {
        let mut values = Vec::new();
        let mut is_waiting = false;
        for load in loads {
            match load {
                Self::Waiting => is_waiting = true,
                Self::Failed => return Load::Failed,
                Self::Ready(value) => values.push(value),
            }
        }
        if is_waiting {
            Load::Waiting
        } else {
            Load::Ready(values)
        }
    }

    pub fn ready(self) -> Option<T> {
        match self {
            Self::Ready(value) => Some(value),
            _ => None,
        }
    }
}

/// Makes something of a file, or `None` of a missing or damaged one.
#[derive(Clone)]
pub(super) enum Reader {
    Text(Rc<dyn Fn(String) -> Option<Box<dyn Any>>>),
    /// One that also does its own fetching.
    Code(Rc<dyn Fn() -> Loading<Box<dyn Any>>>),
}

pub type Loading<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

struct File {
    content: Load<&'static dyn Any>,
    reader: Reader,
}

#[derive(Clone)]
pub struct Files(Rc<Shared>);

#[derive(Default)]
struct Shared {
    files: RefCell<HashMap<String, File>>,
    /// What has been made of several files.
    made: RefCell<HashMap<String, &'static dyn Any>>,
    /// Sends the name of a file that has changed its state.
    changes: Signal<String>,
}

impl PartialEq for Files {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Files {
    /// For as long as the app runs.
    pub fn open() -> Self {
        let files = Self(Rc::default());
        let retrying = files.clone();
        let retry = move || retrying.retry_failed();
        shell::on_retry(retry.clone()).forget();
        std::mem::forget(Watch::new(retry));
        files
    }

    pub fn retry_failed(&self) {
        let mut failed = Vec::new();
        for (name, file) in self.0.files.borrow().iter() {
            if matches!(file.content, Load::Failed) {
                failed.push((name.clone(), file.reader.clone()));
            }
        }
        for (name, reader) in failed {
            self.load(name, reader);
        }
    }

    pub(super) fn get<T>(&self, name: &str) -> Load<&'static T> {
        match self.0.files.borrow().get(name).map(|file| file.content) {
            None | Some(Load::Waiting) => Load::Waiting,
            Some(Load::Failed) => Load::Failed,
            Some(Load::Ready(content)) => content.downcast_ref().map_or(Load::Failed, Load::Ready),
        }
    }

    /// What `make` gave the first time that it gave anything under this name.
    pub(super) fn made_once<T>(
        &self,
        name: String,
        make: impl FnOnce() -> Option<T>,
    ) -> Option<&'static T> {
        let mut made = self.0.made.borrow_mut();
        if let Some(&known) = made.get(&name) {
            return known.downcast_ref();
        }
        let new: &'static T = Box::leak(Box::new(make()?));
        made.insert(name, new);
        Some(new)
    }

    /// Loads a file unless it is here or on its way. One that failed gets another try.
    fn want(&self, name: &str, reader: Reader) {
        let content = self.0.files.borrow().get(name).map(|file| file.content);
        if matches!(content, None | Some(Load::Failed)) {
            self.load(name.to_owned(), reader);
        }
    }

    fn load(&self, name: String, reader: Reader) {
        self.set(&name, Load::Waiting, &reader);
        let files = self.clone();
        spawn_local(async move { files.read(&name, reader).await });
    }

    pub(super) async fn read(&self, name: &str, reader: Reader) {
        let content = match &reader {
            Reader::Text(read) => fetch::text(name).await.and_then(&**read),
            Reader::Code(load) => load().await,
        };
        self.set(name, kept_for_good(content), &reader);
    }

    /// Reads a file that came beside the wasm, so that no frame shows it as waiting. This may be
    /// done while drawing: nobody has asked for the file yet, so nobody is told.
    fn read_if_arrived(&self, name: &str, reader: &Reader) {
        if let Reader::Text(read) = reader
            && !self.0.files.borrow().contains_key(name)
            && let Some(text) = fetch::arrived(name)
        {
            self.set(name, kept_for_good(read(text)), reader);
        }
    }

    fn set(&self, name: &str, content: Load<&'static dyn Any>, reader: &Reader) {
        let file = File {
            content,
            reader: reader.clone(),
        };
        let old = self.0.files.borrow_mut().insert(name.to_owned(), file);
        // A file that nobody has asked for is drawn as waiting already.
        if old.is_some() {
            self.0.changes.send(name.to_owned());
        }
    }

    fn follow(&self, names: Vec<String>, redraw: UseForceUpdateHandle) -> Subscription<String> {
        self.0.changes.subscribe(move |name| {
            if names.contains(&name) {
                redraw.force_update();
            }
        })
    }

    fn is_waiting(&self, name: &str) -> bool {
        let files = self.0.files.borrow();
        files
            .get(name)
            .is_none_or(|file| matches!(file.content, Load::Waiting))
    }
}

pub(super) fn reader<T: 'static>(read: impl Fn(String) -> Option<T> + 'static) -> Reader {
    Reader::Text(Rc::new(move |text| Some(Box::new(read(text)?))))
}

fn kept_for_good(content: Option<Box<dyn Any>>) -> Load<&'static dyn Any> {
    content.map_or(Load::Failed, |content| Load::Ready(Box::leak(content)))
}

#[hook]
pub fn use_files() -> Files {
    use_provided()
}

/// Loads some files side by side, and redraws as each arrives.
#[hook]
pub(super) fn use_loading(wanted: Vec<(String, Reader)>) -> Files {
    let files = use_files();
    let redraw = use_force_update();
    for (name, reader) in &wanted {
        files.read_if_arrived(name, reader);
    }
    let names: Vec<String> = wanted.iter().map(|(name, _)| name.clone()).collect();
    let waiting = |files: &Files, names: &[String]| {
        names.iter().filter(|name| files.is_waiting(name)).count()
    };
    let drawn_waiting = waiting(&files, &names);
    let loading = files.clone();
    use_subscription(names, move |names| {
        for (name, reader) in wanted {
            loading.want(&name, reader);
        }
        if waiting(&loading, names) != drawn_waiting {
            redraw.force_update();
        }
        loading.follow(names.clone(), redraw)
    });
    files
}

/// With no name, nothing is loaded and the answer is `Waiting`.
#[hook]
pub fn use_file<T, F>(name: Option<String>, read: F) -> Load<&'static T>
where
    T: 'static,
    F: Fn(String) -> Option<T> + 'static,
{
    let files = use_loading(
        name.clone()
            .map(|name| (name, reader(read)))
            .into_iter()
            .collect(),
    );
    name.map_or(Load::Waiting, |name| files.get(&name))
}
