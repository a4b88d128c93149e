//! Tells whoever is listening, without redrawing anybody else.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

type Listeners<T> = RefCell<Vec<Weak<dyn Fn(T)>>>;

pub struct Signal<T = ()>(Listeners<T>);

/// Listens until it is dropped.
pub type Subscription<T = ()> = Rc<dyn Fn(T)>;

impl<T> Default for Signal<T> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<T: Clone> Signal<T> {
    pub fn subscribe(&self, listener: impl Fn(T) + 'static) -> Subscription<T> {
        let subscription: Subscription<T> = Rc::new(listener);
        let mut listeners = self.0.borrow_mut();
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Rc::downgrade(&subscription));
        subscription
    }

    pub fn send(&self, value: T) {
        // A copy, since a listener may subscribe or leave.
        let listeners = self.0.borrow().clone();
        for listener in listeners.iter().filter_map(Weak::upgrade) {
            listener(value.clone());
        }
    }
}
