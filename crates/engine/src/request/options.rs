//! Options as text, for callers that have no parser of their own.

use super::{Refusal, Request};
use crate::Choice;
use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

impl Request {
    /// Sets the option that the command knows as `--name`, from the text that it would take.
    /// A switch takes `true` or `false`. `hole`, `layer` and `property` add to their lists.
    ///
    /// Fails on any other name, and on those whose value is a [`super::Source`].
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        self.store(name, value).map_err(|refusal| refusal.at(self.spell(&format!("{name:.40}"))))
    }

    fn store(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let text = || value.to_owned();
        match name {
            "hole" => self.holes.push(parsed(value)?),
            "invert" => self.invert = switch(value)?,
            "cells" => self.read.cells = Some(text()),
            "empty" => self.read.empty = Some(text()),
            "property" => self.read.properties.push(text()),
            "layer" => self.read.layers.push(text()),
            "level" => self.read.level = Some(text()),
            "skip-rows" => self.read.skip_rows = Some(number(value, 0..=usize::MAX)?),
            "skip-cols" => self.read.skip_cols = Some(number(value, 0..=usize::MAX)?),
            "threshold" => self.read.threshold = Some(number(value, 0..=256)?),
            "resize" => self.read.resize = Some(parsed(value)?),
            "nearest-colour" | "nearest-color" => self.nearest_colour = switch(value)?,
            "input-format" => self.read.format = Some(parsed(value)?),
            "method" => self.method = Some(text()),
            "at" => self.at = Some(parsed(value)?),
            "window" => self.window = Some(parsed(value)?),
            "seed" => self.seed = Some(number(value, 0..=u64::MAX)?),
            "max-size" => self.max_size = Some(parsed(value)?),
            "no-crosses" => self.no_crosses = switch(value)?,
            "by-value" => self.by_value = switch(value)?,
            "goal" => self.goal = Some(choice(value)?),
            "distinct" => self.distinct = switch(value)?,
            "cell-size" => self.cell_size = Some(number(value, 1..=u32::MAX)?),
            "gaps" => self.gaps = switch(value)?,
            "max-joint" => self.max_joint = Some(number(value, 0..=u64::MAX)?),
            "cut" => self.cut = switch(value)?,
            "slivers" => self.slivers = switch(value)?,
            "problem" => self.problem = Some(choice(value)?),
            _ => return Err(Refusal::plain("there is no such option")),
        }
        Ok(())
    }
}

fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T, Refusal> {
    text.parse().map_err(Refusal::plain)
}

/// Reads a switch as [`Request::set`] does, for options of the caller's own.
pub fn switch(text: &str) -> Result<bool, Refusal> {
    text.parse().map_err(|_| Refusal::plain(format!("{} is not true or false", quoted(text))))
}

/// A time limit of so many seconds, where infinity is for ever. `None` if that is negative or NaN.
pub fn time_limit(seconds: f64) -> Option<Duration> {
    (seconds >= 0.0).then(|| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

fn number<T: FromStr + Display + PartialOrd>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, Refusal> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        Refusal::plain(format!("{} is not a whole number from {least} to {most}", quoted(text)))
    })
}

pub(super) fn choice<C: Choice>(name: &str) -> Result<C, Refusal> {
    C::named(name).ok_or_else(|| {
        let names = Vec::from_iter(C::ALL.iter().map(|choice| choice.name())).join(", ");
        Refusal::plain(format!("{} is not one of {names}", quoted(name)))
    })
}

/// Cut short if it is long.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", String::from_iter(text.chars().take(60)))
}
