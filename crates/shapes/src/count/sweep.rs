//! Counting by a sweep along the board, for narrow boards and for many copies of few pieces.
//!
//! The first bare cell is always filled next. Then all that matters of a partial cover is its
//! *outline*, which says what is covered of the cells just ahead, and the stock. Partial covers that
//! agree in these have the same ways to finish, so they are merged and only their number is kept.
//!
//! Merging is by sorting. Laying one piece on a sorted list of states leaves it sorted, so the sort
//! only has to join a few dozen runs, and goes through memory in order where a hash table would not.

use super::pockets::{Pockets, Window};
use crate::counters::{Counters, Draw};
use crate::{model::Model, try_map_all};
use num_bigint::BigUint;
#[cfg(feature = "rayon")]
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;
use tilewright_core::{Error, Meter, Stop, ensure_memory, ensure_room};

/// The most states that may wait at one time. They take 2 GiB, and merging as much again.
pub(super) const MOST_STATES: usize = 1 << 26;

/// With fewer states than this at a cell, threads cost more than they bring.
const WORTH_THREADS: usize = 1 << 12;

/// A partial cover, seen from its first bare cell: its outline, and above that the stock.
type State = u128;

/// A number of partial covers.
trait Ways: Clone + Send + Sync {
    fn one() -> Self;

    fn into_count(self) -> BigUint;

    /// Adds `other`, unless the sum is too large.
    fn try_add(&mut self, other: &Self) -> bool;

    /// The memory that it takes outside its list.
    fn heap_bytes(&self) -> u64;
}

impl Ways for u128 {
    fn one() -> Self {
        1
    }

    fn into_count(self) -> BigUint {
        self.into()
    }

    fn try_add(&mut self, other: &Self) -> bool {
        self.checked_add(*other).map(|sum| *self = sum).is_some()
    }

    fn heap_bytes(&self) -> u64 {
        0
    }
}

/// A state's successors share its number until something is added to theirs.
impl Ways for Arc<BigUint> {
    fn one() -> Self {
        Self::new(1u8.into())
    }

    fn into_count(self) -> BigUint {
        Self::unwrap_or_clone(self)
    }

    fn try_add(&mut self, other: &Self) -> bool {
        *Self::make_mut(self) += &**other;
        true
    }

    fn heap_bytes(&self) -> u64 {
        64 + self.bits() / 8
    }
}

/// States, each with the number of ways to reach it.
type Entries<W> = Vec<(State, W)>;

/// A placement, seen from its first cell.
#[derive(Clone, Copy)]
struct Move {
    cells: State,
    draw: Draw,
}

struct Sweep<'a> {
    model: &'a Model,
    counters: Counters,
    /// The bits of a state that are its outline.
    outline: State,
    pockets: Pockets,
    most_states: usize,
}

/// Fails with [`Stop::SizeLimit`] if an outline and the stock do not fit in 128 bits together, or if
/// there are more than `most_states`.
pub(super) fn count(
    model: &Model,
    most_states: usize,
    meter: &mut Meter,
) -> Result<BigUint, Error> {
    let reach = model.reach();
    let counters =
        Counters::new(model, reach).filter(|_| reach <= State::BITS).ok_or(Stop::SizeLimit)?;
    let outline = !State::MAX.unbounded_shl(reach);
    let sweep =
        Sweep { model, counters, outline, pockets: Pockets::new(model, meter)?, most_states };
    // Most counts fit in 128 bits, which is much quicker. The others start again.
    if let Some(count) = sweep.run::<u128>(meter)? {
        return Ok(count);
    }
    Ok(sweep.run::<Arc<BigUint>>(meter)?.ok_or(Stop::SizeLimit)?)
}

impl Sweep<'_> {
    /// `None` if a count is too large for `W`.
    fn run<W: Ways>(&self, meter: &mut Meter) -> Result<Option<BigUint>, Error> {
        let cells = self.model.cells.len();
        // For each first bare cell, sorted runs of the states there.
        let mut waiting = BTreeMap::from([(0, vec![vec![(self.counters.full, W::one())]])]);
        let mut states = Vec::new();
        while let Some((at, runs)) = waiting.pop_first() {
            meter.set_fraction(at as u64, cells as u64);
            if !merge(runs, &mut states, meter)? {
                return Ok(None);
            }
            if at == cells {
                return Ok(Some(states.into_iter().map(|(_, ways)| ways.into_count()).sum()));
            }
            for (ahead, run) in self.extend(at, &states, meter)? {
                waiting.entry(at + ahead).or_default().push(run);
            }
            if waiting.values().flatten().map(Vec::len).sum::<usize>() > self.most_states {
                return Err(Stop::SizeLimit.into());
            }
        }
        Ok(Some(BigUint::ZERO))
    }

    /// Makes each move that starts on cell `at`. Each run comes with how far its first bare cell is.
    fn extend<W: Ways>(
        &self,
        at: usize,
        states: &Entries<W>,
        meter: &mut Meter,
    ) -> Result<Vec<(usize, Entries<W>)>, Error> {
        let seen_from_first = |placement| Move {
            cells: self
                .model
                .members(placement)
                .iter()
                .map(|&cell| 1 << (cell as usize - at))
                .sum(),
            draw: self.counters.draw(placement),
        };
        let moves: Vec<Move> =
            self.model.starting_at(at as u32).iter().map(seen_from_first).collect();
        let window = self.pockets.window(at, self.outline.count_ones());
        let runs = if states.len() < WORTH_THREADS {
            moves
                .into_iter()
                .map(|laid| self.make(laid, states, &window, meter))
                .collect::<Result<_, _>>()?
        } else {
            try_map_all(moves, |laid| self.make(laid, states, &window, &mut meter.fork()))?
        };
        let runs = runs.into_iter().flat_map(|by_distance| by_distance.into_iter().enumerate());
        Ok(runs.filter(|(_, run)| !run.is_empty()).collect())
    }

    /// Makes one move on each of `states` that it fits. The results are listed under the distance to
    /// their first bare cell.
    fn make<W: Ways>(
        &self,
        laid: Move,
        states: &Entries<W>,
        window: &Window,
        meter: &mut Meter,
    ) -> Result<Vec<Entries<W>>, Error> {
        let mut runs: Vec<Entries<W>> = Vec::new();
        for some in states.chunks(1 << 14) {
            meter.spend(some.len())?;
            for (state, ways) in some {
                let outline = (state & self.outline) | laid.cells;
                if state & laid.cells != 0
                    || !laid.draw.is_in(*state)
                    || window.has_dead_pocket(outline)
                {
                    continue;
                }
                let (ahead, stock) =
                    (outline.trailing_ones(), (state & !self.outline) - laid.draw.amount);
                if runs.len() <= ahead as usize {
                    runs.resize_with(ahead as usize + 1, Vec::new);
                }
                let run = &mut runs[ahead as usize];
                ensure_room(run, 1)?;
                run.push((stock | outline.unbounded_shr(ahead), ways.clone()));
            }
        }
        Ok(runs)
    }
}

/// Replaces `all` by each state of `runs` once, in order, with the sum of its ways. Returns false if
/// a sum is too large. Using the same list each time saves asking the system for fresh pages.
fn merge<W: Ways>(
    runs: Vec<Entries<W>>,
    all: &mut Entries<W>,
    meter: &mut Meter,
) -> Result<bool, Error> {
    let total = runs.iter().map(Vec::len).sum();
    all.clear();
    meter.spend(total)?;
    ensure_room(all, total)?;
    runs.into_iter().for_each(|run| all.extend(run));
    // The stable sorts are the ones that look for runs. They take as much memory again.
    ensure_memory(size_of_val(&all[..]) as u64)?;
    sort(all);
    let heap_bytes = all.first().map_or(0, |(_, ways)| ways.heap_bytes()) * total as u64;
    meter.spend(heap_bytes as usize / 8)?;
    ensure_memory(heap_bytes)?;
    let mut is_exact = true;
    all.dedup_by(|(state, ways), (kept_state, sum)| {
        if state == kept_state {
            is_exact &= sum.try_add(ways);
        }
        state == kept_state
    });
    Ok(is_exact)
}

fn sort<W: Ways>(entries: &mut Entries<W>) {
    #[cfg(feature = "rayon")]
    if entries.len() >= WORTH_THREADS {
        return entries.par_sort_by_key(|&(state, _)| state);
    }
    entries.sort_by_key(|&(state, _)| state);
}
