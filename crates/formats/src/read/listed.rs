//! The values that `cells` or `empty` lists, outside text boards. Each is compared as what it is.

use super::{Error, Options, colour, number::normalised};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// A warning names at most so many of the values that do occur.
const MOST_SHOWN: usize = 12;

/// A value in a file, in each of the ways that it may be named.
#[derive(Default)]
pub(super) struct Value<'a> {
    pub(super) number: Option<f64>,
    pub(super) colour: Option<u32>,
    pub(super) words: &'a [&'a str],
}

/// One entry of the list, in each of the ways that it may be meant.
pub(super) struct Item {
    pub(super) typed: String,
    pub(super) numbers: Option<RangeInclusive<f64>>,
    pub(super) colour: Option<u32>,
    occurs: bool,
}

impl Item {
    fn new(typed: &str) -> Self {
        let number = |text: &str| normalised(text).parse::<f64>().ok().filter(|it| it.is_finite());
        // The first character may be a minus sign.
        let range = || {
            let (at, dash) = typed.char_indices().skip(1).find(|&(_, c)| matches!(c, '-' | '–'))?;
            Some(number(&typed[..at])?..=number(&typed[at + dash.len_utf8()..])?)
        };
        let numbers = number(typed).map(|only| only..=only).or_else(range);
        Self { typed: typed.to_owned(), numbers, colour: colour::parse(typed), occurs: false }
    }

    fn names(&self, value: &Value<'_>) -> bool {
        self.numbers.as_ref().zip(value.number).is_some_and(|(range, it)| range.contains(&it))
            || self.colour.is_some_and(|colour| Some(colour) == value.colour)
            || value.words.contains(&&*self.typed)
    }

    /// Whether it is a whole number from 0 to `highest`, or a range that starts with one.
    pub(super) fn is_number_up_to(&self, highest: u32) -> bool {
        let is_in_range =
            |start: f64| start.fract() == 0.0 && (0.0..=highest.into()).contains(&start);
        self.numbers.as_ref().is_some_and(|range| is_in_range(*range.start()))
    }
}

/// It remembers what it has been asked about, for [`Self::warning`].
pub(super) struct Listed {
    pub(super) items: Vec<Item>,
    pub(super) are_cells: bool,
    /// The option, as the user spells it.
    option: String,
    /// The first few values, sorted by length so that numbers are in order.
    seen: BTreeSet<(usize, String)>,
}

impl Listed {
    /// `None` if neither option is set.
    pub(super) fn new(options: &Options) -> Result<Option<Self>, Error> {
        let Some((list, are_cells)) = options.chosen() else { return Ok(None) };
        let items = list.split(',').map(str::trim).filter(|it| !it.is_empty()).map(Item::new);
        let option = options.spell(if are_cells { "cells" } else { "empty" });
        let listed = Self { items: items.collect(), are_cells, option, seen: BTreeSet::new() };
        let is_forwards = |item: &Item| item.numbers.as_ref().is_none_or(|range| !range.is_empty());
        listed.ensure_each(is_forwards, "is an empty range; put the lower number first")?;
        Ok(Some(listed))
    }

    /// Fails on the first item that cannot occur. `why` goes on from its name.
    pub(super) fn ensure_each(
        &self,
        can_occur: impl Fn(&Item) -> bool,
        why: &str,
    ) -> Result<(), Error> {
        match self.items.iter().find(|item| !can_occur(item)) {
            Some(item) => Err(Error::invalid(format!("{}: {:?} {why}", self.option, item.typed))),
            None => Ok(()),
        }
    }

    /// Whether a position with `value` is a cell. A warning would call that value `shown`.
    pub(super) fn takes(&mut self, value: &Value<'_>, shown: &str) -> bool {
        self.seen.insert((shown.len(), shown.to_owned()));
        if self.seen.len() > MOST_SHOWN + 1 {
            self.seen.pop_last();
        }
        let mut is_listed = false;
        for item in self.items.iter_mut().filter(|item| item.names(value)) {
            (item.occurs, is_listed) = (true, true);
        }
        is_listed == self.are_cells
    }

    pub(super) fn rule(&self) -> String {
        let typed = Vec::from_iter(self.items.iter().map(|item| &item.typed));
        format!("{} have the values {typed:?}", if self.are_cells { "cells" } else { "gaps" })
    }

    /// Set if some item names none of the values so far.
    pub(super) fn warning(&self) -> Option<String> {
        let absent = self.items.iter().filter(|item| !item.occurs).map(|item| &*item.typed);
        absent_warning(&self.option, absent, self.seen.iter().map(|(_, shown)| &**shown))
    }
}

/// `None` if nothing is `absent`.
pub(super) fn absent_warning<'a>(
    option: &str,
    absent: impl Iterator<Item = &'a str>,
    present: impl Iterator<Item = &'a str>,
) -> Option<String> {
    let absent = Vec::from_iter(absent.map(|it| format!("{it:?}")));
    let mut present = Vec::from_iter(present.take(MOST_SHOWN + 1).map(|it| format!("{it:.40}")));
    if let Some(last) = present.get_mut(MOST_SHOWN) {
        *last = "and more".into();
    }
    let present = if present.is_empty() { "none".into() } else { present.join(", ") };
    (!absent.is_empty())
        .then(|| format!("{option}: {} does not occur; the file has {present}", absent.join(", ")))
}
