//! Finding one cover of a large region.
//!
//! A plain search can spend for ever on choices that have nothing to do with the place where it is
//! stuck. So each run gets a limited number of steps. When they are up, the pieces far from the bare
//! cells are kept, and the rest is searched as a smaller problem in a new order. If that does not
//! help, everything is taken back and the whole search gets twice the steps, which keeps it complete.

use super::turns::{Attempt, Part, Strategy};
use crate::setup::{Placed, Setup};
use crate::{model::Model, search::Search};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;
use tilewright_core::{Cell, Error, Meter, Reason, Stop, ensure_memory, ensure_room};

/// How far from the bare cells pieces are taken back, after each run that made no progress.
const MARGINS: [usize; 12] = [2, 2, 3, 3, 4, 4, 6, 6, 8, 12, 16, 24];

/// A run gets this many steps, and one for each cell that it has to cover.
const SPARE_STEPS: u64 = 1000;

pub(super) struct Repair {
    rng: ChaCha8Rng,
    /// The partial cover that is being mended, and the cells that it leaves bare.
    best: Vec<Placed>,
    fewest_bare: usize,
    /// The runs since that number last fell.
    failures: usize,
    /// The runs so far that started from an empty board.
    restarts: u32,
}

impl Repair {
    pub(super) fn new() -> Self {
        let rng = ChaCha8Rng::seed_from_u64(0);
        Self { rng, best: Vec::new(), fewest_bare: usize::MAX, failures: 0, restarts: 0 }
    }

    /// Takes note of a run that ended with `pieces` on the board, and `bare` cells left.
    fn record(&mut self, pieces: Vec<Placed>, bare: usize) {
        self.failures = if bare < self.fewest_bare { 0 } else { self.failures + 1 };
        if self.failures == MARGINS.len() {
            (self.best, self.fewest_bare, self.failures) = (vec![], usize::MAX, 0);
        } else if bare <= self.fewest_bare {
            (self.best, self.fewest_bare) = (pieces, bare);
        }
    }
}

impl Strategy for Repair {
    fn forecast(&self, part: &Part<'_>) -> u64 {
        if self.best.is_empty() { 8 * part.model_size() } else { 0 }
    }

    fn attempt(&mut self, part: &Part<'_>, meter: &mut Meter) -> Result<Attempt, Error> {
        let Part { setup, cells, stock } = part;
        let bare = left_bare(setup, cells, &self.best, meter)?;
        let mut kept = away_from(setup, &self.best, bare, MARGINS[self.failures], meter)?;
        let (open, whole) = (left_bare(setup, cells, &kept, meter)?, kept.is_empty());
        let doublings = if whole { self.restarts.min(63) } else { 0 };
        let steps = (SPARE_STEPS + open.len() as u64).saturating_mul(1 << doublings);
        let stock =
            setup.exchange(stock, &[], &kept).expect("the kept pieces came out of this stock");
        let mut search = Search::new(Model::new(setup, open, stock, meter)?, meter)?;
        if !whole || self.restarts > 0 {
            search.shuffle(&mut self.rng, meter)?;
        }
        self.restarts += u32::from(whole);
        let result = search.advance(steps, meter);
        let placed = search.placed();
        ensure_room(&mut kept, placed.len())?;
        kept.extend(placed);
        match result {
            Ok(true) => return Ok(Attempt::Covered(kept)),
            Ok(false) if whole => return Ok(Attempt::Impossible(Reason::Exhausted)),
            Ok(false) | Err(Stop::Incomplete) => {}
            Err(stop) => return Err(stop.into()),
        }
        let bare = cells.len() - setup.area(&kept);
        self.record(kept, bare);
        Ok(Attempt::Again)
    }
}

/// The `cells` that none of `pieces` covers.
fn left_bare(
    setup: &Setup<'_>,
    cells: &[Cell],
    pieces: &[Placed],
    meter: &mut Meter,
) -> Result<Vec<Cell>, Error> {
    let mut covered = FxHashSet::default();
    ensure_room(&mut covered, setup.area(pieces))?;
    for cell in pieces.iter().flat_map(|&placed| setup.cells_of(placed)) {
        meter.spend(1)?;
        covered.insert(cell);
    }
    let mut bare = Vec::new();
    ensure_room(&mut bare, cells.len() - covered.len())?;
    for cell in cells {
        meter.spend(1)?;
        if !covered.contains(cell) {
            bare.push(*cell);
        }
    }
    Ok(bare)
}

/// The `pieces` that are more than `margin` steps from all of `edge`.
fn away_from(
    setup: &Setup<'_>,
    pieces: &[Placed],
    mut edge: Vec<Cell>,
    margin: usize,
    meter: &mut Meter,
) -> Result<Vec<Placed>, Error> {
    if pieces.is_empty() {
        return Ok(Vec::new());
    }
    let mut near = FxHashSet::default();
    ensure_room(&mut near, edge.len())?;
    near.extend(edge.iter().copied());
    for _ in 0..margin {
        let mut further = Vec::new();
        for cell in edge {
            meter.spend(4)?;
            ensure_room(&mut near, 4)?;
            ensure_room(&mut further, 4)?;
            further.extend(cell.neighbours().filter(|&next| near.insert(next)));
        }
        edge = further;
    }
    ensure_memory(size_of_val(pieces) as u64)?;
    let mut kept = pieces.to_vec();
    kept.retain(|&placed| !setup.cells_of(placed).any(|cell| near.contains(&cell)));
    Ok(kept)
}
