//! A value that is made when it is first needed, by work that can fail.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::error::{Error, Result};

/// A failure is kept too. An interruption is not, since `--watch` goes on after one.
pub struct Lazy<T> {
    made: OnceLock<Result<T>>,
    making: Mutex<()>,
}

impl<T> Default for Lazy<T> {
    fn default() -> Self {
        Self { made: OnceLock::new(), making: Mutex::new(()) }
    }
}

impl<T> Lazy<T> {
    pub fn made(&self) -> Option<&T> {
        self.made.get()?.as_ref().ok()
    }

    pub fn get(&self, make: impl FnOnce() -> Result<T>) -> Result<&T> {
        let _turn = self.making.lock().unwrap_or_else(PoisonError::into_inner);
        let made = match self.made.get() {
            Some(made) => made,
            None => match make() {
                Err(stop @ (Error::Interrupted | Error::Cancelled)) => return Err(stop),
                made => self.made.get_or_init(|| made),
            },
        };
        made.as_ref().map_err(Clone::clone)
    }
}
