//! The next few choices, with one standing for all that a symmetry makes alike.
//!
//! Say that some symmetries leave the chosen options as they are, and map the live options of an item
//! to each other, as those of a rectangle do with the placements of the X pentomino. Options that they
//! map to each other then lead to equally many solutions, so one of each *orbit* is enough.

use crate::bits::has;
use crate::partial::{Need, Partial};
use rustc_hash::FxHashSet;
use tilewright_core::{Error, Meter, Stop};

/// What is to become of a partial solution.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Keep,
    SplitIfSymmetric,
    Split,
}

/// The image of each option. Those past its end are their own.
type Symmetry<'a> = &'a [usize];

/// Calls `keep` with partial solutions that go on from `partial`, each with the number that it
/// stands for. Their ways to finish, so weighted, add up to those of `partial`.
/// This calls itself for each choice, so `fate` must keep them before long.
pub(super) fn split(
    partial: &mut Partial,
    fate: impl Fn(&Partial) -> Fate,
    keep: impl FnMut(&Partial, u64) -> Result<(), Error>,
    meter: &mut Meter,
) -> Result<(), Error> {
    let index = partial.index.clone();
    let symmetries = Vec::from_iter(index.problem.symmetries.iter().map(Vec::as_slice));
    Splitter { partial, fate, keep, meter }.visit(&symmetries, 1)
}

struct Splitter<'a, F, K> {
    partial: &'a mut Partial,
    fate: F,
    keep: K,
    meter: &'a mut Meter,
}

impl<F: Fn(&Partial) -> Fate, K: FnMut(&Partial, u64) -> Result<(), Error>> Splitter<'_, F, K> {
    fn visit(&mut self, symmetries: &[Symmetry<'_>], weight: u64) -> Result<(), Error> {
        let keeps_chosen =
            |it: &Symmetry<'_>| self.partial.chosen().all(|own| image(it, own) == own);
        let symmetries = Vec::from_iter(symmetries.iter().copied().filter(keeps_chosen));
        let fate = (self.fate)(self.partial);
        if fate == Fate::Keep || (fate == Fate::SplitIfSymmetric && symmetries.is_empty()) {
            return (self.keep)(self.partial, weight);
        }
        let need = self.partial.need();
        self.meter.spend(std::mem::take(&mut self.partial.work))?;
        let symmetric = if need.is_choice() { self.most_symmetric(&symmetries)? } else { None };
        let (item, keeping) = match (symmetric, need) {
            (Some(symmetric), _) => symmetric,
            (None, Need::TooMuch) => return Ok(()),
            (None, Need::Primary { item, options }) if fate == Fate::Split || options == 1 => {
                (item, Vec::new())
            }
            (None, _) => return (self.keep)(self.partial, weight),
        };
        for (option, size) in orbits(self.partial.options_of(item), &keeping) {
            self.partial.choose(option);
            self.visit(&symmetries, weight.checked_mul(size).ok_or(Stop::SizeLimit)?)?;
            self.partial.undo();
        }
        Ok(())
    }

    /// The primary item whose options the most of `symmetries` map to each other, and those. Among
    /// equals, it is the one with the fewest options.
    fn most_symmetric<'s>(
        &mut self,
        symmetries: &[Symmetry<'s>],
    ) -> Result<Option<(usize, Vec<Symmetry<'s>>)>, Error> {
        if symmetries.is_empty() {
            return Ok(None);
        }
        let (partial, problem) = (&*self.partial, &self.partial.index.problem);
        let mut items = Vec::from_iter(partial.needy().filter(|&item| problem.is_primary(item)));
        items.sort_by_cached_key(|&item| partial.option_count(item));
        let mut best = (0, Vec::new());
        for item in items {
            let is_own = |option| {
                has(&partial.live, option) && problem.uses(option).iter().any(|it| it.item == item)
            };
            let keeps =
                |it: &Symmetry<'_>| partial.options_of(item).all(|own| is_own(image(it, own)));
            let keeping = Vec::from_iter(symmetries.iter().copied().filter(keeps));
            self.meter.spend(8 * symmetries.len())?;
            if keeping.len() > best.1.len() {
                best = (item, keeping);
            }
            if best.1.len() == symmetries.len() {
                break;
            }
        }
        Ok(Some(best).filter(|(_, keeping)| !keeping.is_empty()))
    }
}

fn image(symmetry: Symmetry<'_>, option: usize) -> usize {
    symmetry.get(option).copied().unwrap_or(option)
}

/// The first of each orbit of `options`, with the size of that orbit.
fn orbits(options: impl Iterator<Item = usize>, symmetries: &[Symmetry<'_>]) -> Vec<(usize, u64)> {
    if symmetries.is_empty() {
        return options.map(|option| (option, 1)).collect();
    }
    let (mut orbits, mut seen) = (Vec::new(), FxHashSet::default());
    for first in options {
        let (mut open, mut size) = (vec![first], 0);
        while let Some(option) = open.pop() {
            if seen.insert(option) {
                size += 1;
                open.extend(symmetries.iter().map(|symmetry| image(symmetry, option)));
            }
        }
        orbits.extend((size > 0).then_some((first, size)));
    }
    orbits
}
