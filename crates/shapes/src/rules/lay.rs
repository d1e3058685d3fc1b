//! Laying a floor as a person would: cell by cell at random, and where nothing fits, by taking up
//! the pieces around that place and trying again. The time grows about as the area does.

use super::pattern::{Move, Role};
use super::{floor::Floor, grid::Spot, taste::Taste, walk::Walk};
use rand::Rng;
use tilewright_core::{Meter, Stop};

/// The tries at one place before the floor is given up. Each takes up a little more than the last.
const TRIES: usize = 48;

/// Pieces lose whole cells only after this many tries have failed.
const TRIES_WITHOUT_WASTE: usize = 12;

/// The work of one try, for each cell that it has to fill.
const WORK_PER_CELL: u64 = 1000;

/// How often stirring passes over each cell, about.
const STIRS: usize = 6;

/// Pieces that have been taken up.
pub(super) struct Hole {
    /// The ones that were there.
    pub(super) moves: Vec<Move>,
    /// Their cells, in order.
    pub(super) spots: Vec<Spot>,
}

impl Hole {
    /// Takes up all that is not fixed within `radius` of `centre`.
    pub(super) fn dig(floor: &mut Floor, centre: Spot, radius: usize) -> Self {
        let (site, mut moves, mut spots) = (floor.site.clone(), Vec::new(), Vec::new());
        for spot in site.grid.around(centre, radius) {
            floor.work += 1;
            let Some(laid) = floor.move_at(spot) else { continue };
            let pattern = site.pattern(laid.pattern);
            if pattern.role != Role::Fixed {
                floor.lift(laid);
                moves.push(laid);
                spots.extend(pattern.cells.iter().map(|&to| laid.anchor + to));
            }
        }
        spots.sort_unstable();
        Self { moves, spots }
    }

    /// Fills its cells in a new way (true), or else puts back what was there (false).
    /// So `floor` is whole again even if this is stopped.
    pub(super) fn refill(
        self,
        floor: &mut Floor,
        taste: &mut Taste,
        patience: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let work = (WORK_PER_CELL + floor.site.patterns.all.len() as u64) * patience;
        let until = meter.spent().saturating_add(work.saturating_mul(self.spots.len() as u64 + 1));
        let mut walk = Walk::new(self.spots);
        let result = walk.advance(floor, taste, until, meter);
        if result != Ok(true) {
            walk.moves().for_each(|laid| floor.lift(laid));
            self.moves.into_iter().for_each(|laid| floor.put(laid));
        }
        if result == Err(Stop::Incomplete) { Ok(false) } else { result }
    }
}

/// Fills all of `floor`, or returns the cell at which it gave up. The work of each try grows with `patience`.
pub(super) fn lay(
    floor: &mut Floor,
    taste: &mut Taste,
    patience: u64,
    meter: &mut Meter,
) -> Result<Option<Spot>, Stop> {
    let site = floor.site.clone();
    for (done, &spot) in site.cells.iter().enumerate() {
        meter.set_fraction(done as u64, site.cells.len() as u64);
        if floor.is_free(spot) && !fill(floor, spot, taste, patience, meter)? {
            return Ok(Some(spot));
        }
    }
    Ok(None)
}

/// Fills `spot`, which is the first free cell, and keeps all before it filled.
fn fill(
    floor: &mut Floor,
    spot: Spot,
    taste: &mut Taste,
    patience: u64,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    let (reach, has_cuts) = (floor.site.reach, !floor.site.patterns.cut.is_empty());
    for attempt in 0..TRIES {
        floor.may_overhang = has_cuts && attempt >= TRIES_WITHOUT_WASTE;
        let widest = reach * attempt / 8 + attempt.div_ceil(4);
        let radius = taste.rng.random_range(widest.div_ceil(2)..=widest);
        let mut hole = Hole::dig(floor, spot, radius);
        // What lies further on will have its own turn.
        hole.spots.retain(|&other| other < spot);
        hole.spots.push(spot);
        if hole.refill(floor, taste, patience, meter)? {
            floor.may_overhang = has_cuts;
            return Ok(true);
        }
    }
    Ok(false)
}

/// Lays small parts of a full floor again at random, which breaks up an orderly look.
pub(super) fn stir(floor: &mut Floor, taste: &mut Taste, meter: &mut Meter) -> Result<(), Stop> {
    let site = floor.site.clone();
    let radius = site.reach + 1;
    for _ in 0..STIRS * site.cells.len().div_ceil((2 * radius + 1).pow(2)) {
        let centre = site.cells[taste.rng.random_range(0..site.cells.len())];
        Hole::dig(floor, centre, radius).refill(floor, taste, 1, meter)?;
    }
    Ok(())
}
