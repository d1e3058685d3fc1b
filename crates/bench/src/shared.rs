//! An input that several cases use, built once for all those that are ready at one time.

use std::sync::{Arc, Mutex, Weak};

/// A recipe, with what it last built if anyone still holds that. Clones share both.
pub(crate) struct Shared<T> {
    make: Arc<dyn Fn() -> T + Send + Sync>,
    built: Arc<Mutex<Weak<T>>>,
}

impl<T> Shared<T> {
    pub(crate) fn new(make: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self { make: Arc::new(make), built: Arc::default() }
    }

    pub(crate) fn get(&self) -> Arc<T> {
        let mut built = self.built.lock().unwrap();
        let value = built.upgrade().unwrap_or_else(|| Arc::new((self.make)()));
        *built = Arc::downgrade(&value);
        value
    }
}

// Deriving this would ask for `T: Clone`.
impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self { make: self.make.clone(), built: self.built.clone() }
    }
}
