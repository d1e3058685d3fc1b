//! How each type of field takes an option's value.

use super::{Refusal, Source};
use std::{fmt::Display, str::FromStr};

/// A field of a request.
pub(super) trait Slot {
    fn is_given(&self) -> bool;

    fn is_list(&self) -> bool {
        false
    }

    fn take_text(&mut self, text: &str) -> Result<(), Refusal>;

    fn take_source(&mut self, _: Source) -> Result<(), Refusal> {
        Err(Refusal::plain("it takes no file"))
    }
}

impl Slot for bool {
    fn is_given(&self) -> bool {
        *self
    }

    fn take_text(&mut self, text: &str) -> Result<(), Refusal> {
        switch(text).map(|is_on| *self = is_on)
    }
}

impl<T: FromStr<Err: Display>> Slot for Option<T> {
    fn is_given(&self) -> bool {
        self.is_some()
    }

    fn take_text(&mut self, text: &str) -> Result<(), Refusal> {
        text.parse().map(|value| *self = Some(value)).map_err(Refusal::plain)
    }
}

impl<T: FromStr<Err: Display>> Slot for Vec<T> {
    fn is_given(&self) -> bool {
        !self.is_empty()
    }

    fn is_list(&self) -> bool {
        true
    }

    fn take_text(&mut self, text: &str) -> Result<(), Refusal> {
        text.parse().map(|value| self.push(value)).map_err(Refusal::plain)
    }
}

impl Slot for Option<Source> {
    fn is_given(&self) -> bool {
        self.is_some()
    }

    /// Text may come from a link or a form, so it never opens a file.
    fn take_text(&mut self, _: &str) -> Result<(), Refusal> {
        Err(Refusal::plain("it takes a file, and not text"))
    }

    fn take_source(&mut self, source: Source) -> Result<(), Refusal> {
        *self = Some(source);
        Ok(())
    }
}

/// Reads a switch as [`super::Request::set`] does, for options of the caller's own.
pub fn switch(text: &str) -> Result<bool, Refusal> {
    text.parse().map_err(|_| Refusal::plain(format!("{} is not true or false", quoted(text))))
}

/// Cut short if it is long.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", String::from_iter(text.chars().take(60)))
}
