//! A sweep across the cells that keeps the least wasteful partial covers.
//!
//! Each partial cover waits in the bucket of its first bare cell. When the sweep gets there, the
//! best in the bucket are extended by every placement that starts on that cell. A cover costs at
//! least the relaxation's base plus its waste, so one that wastes too much is dropped with no loss.
//! If no other was ever dropped, the sweep has seen every cover that matters.

use super::bucket::{Bucket, Link, Node, Survivor};
use super::relax::Relaxation;
use super::state::{Move, States};
use crate::{model::Model, setup::Placed};
use tilewright_core::{Error, Meter, ensure_memory, ensure_room};

/// Roughly the words that one sweep's partial covers may take: 256 MiB. This caps the beam's width.
const SWEEP_WORDS: usize = 1 << 25;

/// About this many nodes wait in buckets for each place in the beam.
const WAITING_PER_PLACE: usize = 64;

/// The parent of the empty cover.
const NO_PARENT: u32 = u32::MAX;

/// What a sweep found.
pub(super) struct Swept {
    /// The cheapest cover found that costs no more than the ceiling.
    pub(super) best: Option<Vec<Placed>>,
    /// Whether no partial cover was dropped, so that no other cover under the ceiling is cheaper.
    pub(super) complete: bool,
    /// Whether memory kept the beam narrower than was asked.
    pub(super) is_widest: bool,
}

/// Looks for a cover that costs at most `ceiling`, keeping up to `width` partial covers at each cell.
pub(super) fn sweep(
    model: &Model,
    prices: &[u64],
    relaxed: &Relaxation,
    ceiling: u64,
    width: usize,
    meter: &mut Meter,
) -> Result<Swept, Error> {
    let mut beam = Beam::new(model, prices, relaxed, ceiling, width)?;
    let mut complete = true;
    let mut placements = (0..).zip(&model.placements).peekable();
    for cell in 0..model.cells.len() {
        let mut bucket = std::mem::take(&mut beam.buckets[cell]);
        let survivors = bucket.survivors(beam.states.words, beam.width)?;
        let first_parent = beam.record(&survivors)?;
        while let Some((placement, _)) =
            placements.next_if(|(_, placement)| model.members(placement)[0] as usize == cell)
        {
            meter.spend((1 + survivors.len()) * beam.states.words)?;
            beam.extend(&survivors, first_parent, placement)?;
        }
        complete &= !bucket.overflowed;
    }
    let best = beam.best.filter(|node| node.cost <= ceiling).map(|node| beam.pieces(node.link));
    Ok(Swept { best, complete, is_widest: beam.width < width })
}

struct Beam<'a> {
    model: &'a Model,
    prices: &'a [u64],
    relaxed: &'a Relaxation,
    /// A cover with more waste than this costs more than the ceiling.
    most_waste: f64,
    width: usize,
    states: States,
    /// For each cell.
    buckets: Vec<Bucket>,
    /// How each partial cover that was extended was made.
    trace: Vec<Link>,
    /// The cheapest whole cover.
    best: Option<Node>,
    /// Scratch space for [`Self::extend`].
    next_move: Move,
    next_state: Vec<u64>,
}

impl<'a> Beam<'a> {
    /// A beam that holds the empty cover.
    fn new(
        model: &'a Model,
        prices: &'a [u64],
        relaxed: &'a Relaxation,
        ceiling: u64,
        wanted_width: usize,
    ) -> Result<Self, Error> {
        let (cells, states) = (model.cells.len(), States::new(model));
        // A place in the beam leaves a link at every cell, and its nodes wait with their states.
        let words_per_place = cells + WAITING_PER_PLACE * (states.words + 2);
        let width = wanted_width.min(SWEEP_WORDS / words_per_place).max(1);
        ensure_memory((cells * size_of::<Bucket>()) as u64)?;
        let mut buckets = vec![Bucket::default(); cells.max(1)];
        let empty = Node { waste: 0.0, cost: 0, link: Link { parent: NO_PARENT, placement: 0 } };
        let next_state = vec![0; states.words];
        buckets[0].push(empty, &next_state, width)?;
        Ok(Self {
            model,
            prices,
            relaxed,
            most_waste: ceiling as f64 - relaxed.base + relaxed.tolerance,
            width,
            next_move: states.blank_move(),
            next_state,
            states,
            buckets,
            trace: Vec::new(),
            best: None,
        })
    }

    /// Adds `survivors` to the trace, and returns the place of the first.
    fn record(&mut self, survivors: &[Survivor<'_>]) -> Result<u32, Error> {
        let first = self.trace.len() as u32;
        ensure_room(&mut self.trace, survivors.len())?;
        self.trace.extend(survivors.iter().map(|survivor| survivor.node.link));
        Ok(first)
    }

    /// Adds a placement, by its index, to each of `survivors` that has room for it.
    fn extend(
        &mut self,
        survivors: &[Survivor<'_>],
        first_parent: u32,
        index: u32,
    ) -> Result<(), Error> {
        let placement = &self.model.placements[index as usize];
        let (waste, price) =
            (self.relaxed.waste[index as usize], self.prices[placement.kind as usize]);
        self.states.prepare(self.model, placement, &mut self.next_move);
        for (parent, &Survivor { node, state }) in (first_parent..).zip(survivors) {
            if node.waste + waste > self.most_waste {
                break; // The later survivors waste even more.
            }
            if !self.next_move.fits(state) {
                continue;
            }
            let link = Link { parent, placement: index };
            let child = Node { waste: node.waste + waste, cost: node.cost + price, link };
            let first_bare = self.next_move.apply(state, &mut self.next_state);
            if let Some(bucket) = self.buckets.get_mut(first_bare) {
                bucket.push(child, &self.next_state, self.width)?;
            } else if self.best.is_none_or(|best| child.cost < best.cost) {
                self.best = Some(child);
            }
        }
        Ok(())
    }

    /// The pieces of the cover that ends with `link`.
    fn pieces(&self, mut link: Link) -> Vec<Placed> {
        let mut pieces = Vec::new();
        while link.parent != NO_PARENT {
            pieces.push(self.model.placements[link.placement as usize].placed);
            link = self.trace[link.parent as usize];
        }
        pieces
    }
}
