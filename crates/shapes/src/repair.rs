//! Finding one cover of a large region.
//!
//! A plain search can spend for ever on choices that have nothing to do with the place where it is
//! stuck. So each run gets a limited number of steps. When they are up, the pieces far from the bare
//! cells are kept, and the rest is searched as a smaller problem in a new order. If that does not
//! help, everything is taken back and the whole search gets twice the steps, which keeps it complete.

use crate::puzzle::{Placed, Setup};
use crate::{model::Model, search::Search};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashSet;
use tilewright_core::{Cell, Clock, Stop};

/// How far from the bare cells pieces are taken back, after each run that made no progress.
const MARGINS: [usize; 12] = [2, 2, 3, 3, 4, 4, 6, 6, 8, 12, 16, 24];

/// A cover of `cells`, or `None` once a complete search has found that there is none.
pub(crate) fn search(
    setup: &Setup<'_>,
    cells: &[Cell],
    clock: &Clock<'_>,
) -> Result<Option<Vec<Placed>>, Stop> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let bare_under = |pieces: &[Placed]| {
        let covered: FxHashSet<Cell> =
            pieces.iter().flat_map(|&placed| setup.cells_of(placed)).collect();
        cells.iter().copied().filter(|cell| !covered.contains(cell)).collect::<Vec<_>>()
    };
    let (mut best, mut fewest_bare, mut failures, mut restarts) = (Vec::new(), usize::MAX, 0, 0);
    loop {
        let mut kept = away_from(setup, &best, bare_under(&best), MARGINS[failures]);
        let (open, whole) = (bare_under(&kept), kept.is_empty());
        let steps = (1000 + open.len() as u64)
            .saturating_mul(1 << if whole { restarts.min(63) } else { 0 });
        let stock = setup
            .exchange(&setup.stock, &[], &kept)
            .expect("the kept pieces came out of this stock");
        let mut search = Search::new(Model::new(setup, open, stock, clock)?);
        if !whole || restarts > 0 {
            search.shuffle(&mut rng);
        }
        restarts += u32::from(whole);
        let result = search.advance(steps, clock);
        kept.extend(search.placed());
        match result {
            Ok(true) => return Ok(Some(kept)),
            Ok(false) if whole => return Ok(None),
            Ok(false) | Err(Stop::Incomplete) => {}
            Err(stop) => return Err(stop),
        }
        let bare = bare_under(&kept).len();
        failures = if bare < fewest_bare { 0 } else { failures + 1 };
        if failures == MARGINS.len() {
            (best, fewest_bare, failures) = (vec![], usize::MAX, 0);
        } else if bare <= fewest_bare {
            (best, fewest_bare) = (kept, bare);
        }
    }
}

/// The `pieces` that are more than `margin` steps from all of `edge`.
fn away_from(
    setup: &Setup<'_>,
    pieces: &[Placed],
    mut edge: Vec<Cell>,
    margin: usize,
) -> Vec<Placed> {
    let mut near: FxHashSet<Cell> = edge.iter().copied().collect();
    for _ in 0..margin {
        edge = edge
            .iter()
            .flat_map(|cell| cell.neighbours())
            .filter(|&cell| near.insert(cell))
            .collect();
    }
    pieces
        .iter()
        .copied()
        .filter(|&placed| !setup.cells_of(placed).any(|cell| near.contains(&cell)))
        .collect()
}
