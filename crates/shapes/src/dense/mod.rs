//! Exact cover for puzzles that fit in 128 bits, such as the pentominoes.
//!
//! It follows the same rule as [`crate::search`]: branch on the item with the fewest placements
//! left. An *item* is a cell, or a single piece that must be used. Four things make it fast:
//!
//! - [`search`] keeps sets of placements as bits, and counts them a word at a time.
//! - What is left to do is one number, a [`State`], so the [`cache`] can remember how it ended.
//! - It turns back as soon as the bare cells fall into [`regions`] of the wrong areas.
//! - [`split`] makes the first choices, and of those that a symmetry makes alike it keeps one.

mod cache;
mod finder;
mod lister;
mod regions;
mod search;
mod split;

pub(crate) use {finder::Finder, lister::Lister};

use crate::counters::{Counters, Draw};
use crate::model::Model;
use crate::setup::Placed;
use crate::symmetry::Mapping;
use crate::try_map_all;
use num_bigint::BigUint;
use regions::Regions;
use search::{Goal, Searcher};
use split::split;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use tilewright_core::{Error, Meter};

/// A count is split into at least this many tasks, for the threads and the progress bar.
const TASKS_OF_COUNT: usize = 64;

/// A bit for each bare cell, and above those, the [`Counters`] of the stock.
type State = u128;

/// A placement.
struct Row {
    placed: Placed,
    cells: State,
    draw: Draw,
    /// Where [`Packed::items`] lists the items that it uses up for certain.
    items: Range<u32>,
}

impl Row {
    fn fits(&self, state: State) -> bool {
        state & self.cells == self.cells && self.draw.is_in(state)
    }

    /// What is left after it is laid. It must fit.
    #[inline]
    fn laid_on(&self, state: State) -> State {
        state - self.cells - self.draw.amount
    }
}

/// A model in bits. An item's number is that of its bit; a kind's is that of its field's lowest.
pub(crate) struct Packed {
    rows: Vec<Row>,
    items: Vec<u8>,
    counters: Counters,
    cells: State,
    /// The kinds of which there is one copy.
    singles: State,
    /// The items that every cover uses exactly once.
    needed: State,
    regions: Regions,
}

impl Packed {
    /// Whether a model of so many cells may fit.
    pub(crate) fn may_fit(cells: usize) -> bool {
        cells <= State::BITS as usize
    }

    /// `None` if the model is too large.
    pub(crate) fn new(model: &Model) -> Option<Self> {
        if !Self::may_fit(model.cells.len()) || model.placements.len() > search::MOST_ROWS {
            return None;
        }
        let counters = Counters::new(model, model.cells.len() as u32)?;
        let cells = !State::MAX.unbounded_shl(model.cells.len() as u32);
        let singles = counters.fields.iter().filter(|field| field.is_power_of_two()).sum();
        let (mut rows, mut items) = (Vec::new(), Vec::new());
        for placement in &model.placements {
            let (members, draw) = (model.members(placement), counters.draw(placement));
            let start = items.len() as u32;
            items.extend(members.iter().map(|&cell| cell as u8));
            if draw.field.is_power_of_two() {
                items.push(draw.field.trailing_zeros() as u8);
            }
            let cells = members.iter().map(|&cell| 1 << cell).sum();
            rows.push(Row {
                placed: placement.placed,
                cells,
                draw,
                items: start..items.len() as u32,
            });
        }
        let needed = if model.needs_whole_stock { cells | singles } else { cells };
        Some(Self { rows, items, counters, cells, singles, needed, regions: Regions::new(model) })
    }

    /// The empty board.
    fn start(&self) -> State {
        self.cells | self.counters.full
    }

    #[inline]
    fn items_of(&self, row: &Row) -> &[u8] {
        &self.items[row.items.start as usize..row.items.end as usize]
    }

    /// The number of covers. `model` is the one that was packed.
    pub(crate) fn count(
        &self,
        model: &Model,
        symmetries: &[Mapping],
        meter: &mut Meter,
    ) -> Result<BigUint, Error> {
        let tasks = split(self, model, symmetries, TASKS_OF_COUNT, meter)?;
        let (started, all) = (AtomicU64::new(0), tasks.len() as u64);
        // A searcher goes on from task to task, since its cache is as true of one as of another.
        let idle = Mutex::new(Vec::new());
        let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
        let counts = try_map_all(tasks, |task| {
            let mut meter = meter.fork();
            meter.set_fraction(started.fetch_add(1, Relaxed), all);
            let mut searcher = idle().pop().unwrap_or_else(|| Searcher::new(Goal::Count));
            let count = searcher.run(self, task.state, u64::MAX, &mut meter)?;
            idle().push(searcher);
            Ok(BigUint::from(count) * task.weight)
        })?;
        Ok(counts.into_iter().sum())
    }
}

/// The numbers of the bits that are set, from the lowest.
#[inline]
fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(lowest)
    })
}

/// The same for a state.
#[inline]
fn items_in(state: State) -> impl Iterator<Item = usize> {
    ones(state as u64).chain(ones((state >> 64) as u64).map(|bit| bit + 64))
}
