//! Counting the last choices for thousands of partial solutions at a time.
//!
//! Nearly all of a search is spent on its last few choices, and there, looking for the scarcest item
//! costs more than it saves. Always taking the *first* open item makes about four times as many
//! partial solutions, but each can then be handled in a few nanoseconds:
//!
//! - [`packed`]: what is left of the problem fits in two words, and later in one.
//! - [`table`]: each byte of those looks up the options that it allows, so none is ever tested.
//! - [`traps`]: the same tables see that a later item has been cut off.
//! - [`piles`]: partial solutions that have the same first open item are taken together, in loops
//!   with no branch that the processor could guess wrongly.

mod packed;
mod piles;
mod table;
mod traps;

use super::split::{Fate, split};
use crate::partial::Partial;
use crate::search::{Goal, add};
pub(super) use packed::Packed;
use piles::Piles;
use std::sync::Arc;
use tilewright_core::{Error, Meter, Stop};

/// With more live options than this, choosing the scarcest item still pays for itself.
const MOST_OPTIONS: usize = 4000;

/// Tables that are made once serve for all partial solutions in reach. But only those with at most
/// so many live options go into the piles, where items are taken in order.
const OPTIONS_IN_ORDER: usize = 1200;

/// With fewer live options than this for each open item, as in a sudoku, nearly every choice is forced.
/// The search is then over before the tables would be made.
const FEWEST_PER_ITEM: usize = 2;

/// Whether `partial` may be small enough to be packed.
pub(super) fn is_in_reach(partial: &Partial) -> bool {
    !partial.index.has_loose_options
        && partial.needy().nth(Packed::MOST_BITS as usize).is_none()
        && partial.live_count() <= MOST_OPTIONS
}

/// The goal of counting. It keeps its lists and tables from one use to the next.
#[derive(Default)]
pub(super) struct Batches {
    packed: Option<Arc<Packed>>,
    wide: Piles<2>,
    narrow: Piles<1>,
}

/// `partial` in packed form, if it is small enough and worth it.
pub(super) fn packed(partial: &Partial, meter: &mut Meter) -> Result<Option<Arc<Packed>>, Stop> {
    if !is_in_reach(partial) || partial.live_count() < FEWEST_PER_ITEM * partial.needy().count() {
        return Ok(None);
    }
    meter.spend(32 * partial.live_count())?;
    Ok(Packed::new(partial).map(Arc::new))
}

impl Batches {
    /// Has this serve for all that goes on from where it was `packed`.
    pub(super) fn start_on(&mut self, packed: Option<Arc<Packed>>) {
        if let Some(packed) = &packed {
            self.wide.reset(0..packed.first_narrow());
            self.narrow.reset(packed.first_narrow()..packed.primaries);
        }
        self.packed = packed;
    }
}

impl Goal for Batches {
    const IS_COUNT: bool = true;

    fn shortcut(
        &mut self,
        partial: &mut Partial,
        found: &mut u128,
        meter: &mut Meter,
    ) -> Result<bool, Error> {
        let serves =
            |it: &Arc<Packed>| partial.chosen().take(it.chosen.len()).eq(it.chosen.iter().copied());
        if !self.packed.as_ref().is_some_and(serves) {
            self.start_on(packed(partial, meter)?);
        }
        let Self { packed: Some(packed), wide, narrow } = self else { return Ok(false) };

        let depth = packed.chosen.len();
        let fate = |it: &Partial| match it.live_count() > OPTIONS_IN_ORDER {
            true => Fate::Split,
            false => Fate::SplitIfSymmetric,
        };
        let keep = |it: &Partial, weight| {
            let options =
                it.chosen().skip(depth).map(|option| packed.option(&it.index.problem, option));
            wide.push(packed.start + options.sum::<u128>(), weight);
            Ok(())
        };
        split(partial, fate, keep, meter)?;

        let mut count =
            |(state, ways)| add(found, u128::from(ways) * u128::from(packed.is_enough(state)));
        while let Some(mut passed) = wide.advance(packed, meter)? {
            if packed.first_narrow() == packed.primaries {
                passed.try_for_each(&mut count)?;
                continue;
            }
            passed.for_each(|(state, ways)| narrow.push(state, ways));
            while let Some(mut finished) = narrow.advance(packed, meter)? {
                finished.try_for_each(&mut count)?;
            }
        }
        Ok(true)
    }
}
