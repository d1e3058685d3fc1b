//! The chance of each domino.

use super::inverse::Factors;
use super::prepared::{Prepared, Run, Work};
use super::real::Real;
use crate::dissection::{Cut, Part};
use crate::kasteleyn::Block;
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Board, Cell, Error, Limits, Meter, Probabilities, Stop};

/// The share of the board's tilings that have each domino, or `None` if it has no tiling.
///
/// For n cells it takes O(n^1.5) time, and more on a board with frozen corners. The accuracy is tested
/// as that of [`crate::sample`] is, to 10⁻⁹. Dominoes that every tiling has, or none, get exactly 1 or 0.
///
/// Fails past [`crate::MAX_CELLS`] or [`crate::MAX_SAMPLE_BYTES`], and with [`Error::Stopped`] at a
/// limit or if the accuracy runs out.
///
/// ```
/// use tilewright_domino_count::{probabilities, Board, Cell, Direction, Limits};
///
/// // Two of the three tilings of 2×3 have an upright domino on the left.
/// let found = probabilities(&Board::full(2, 3)?, &Limits::none())?.unwrap();
/// assert!((found.get(Cell::new(0, 0), Direction::Down) - 2.0 / 3.0).abs() < 1e-9);
/// # Ok::<(), tilewright_domino_count::Error>(())
/// ```
pub fn probabilities(board: &Board, limits: &Limits) -> Result<Option<Probabilities>, Error> {
    let mut meter = limits.meter();
    let Some(Prepared { forced, blocks }) = Prepared::new(board, Cut::Thin, &mut meter)? else {
        return Ok(None);
    };
    let mut found = Probabilities::new(board)?;
    for domino in forced.pieces() {
        let cells: Vec<Cell> = domino.cells().collect();
        found.set(cells[0], cells[1], 1.0)?;
    }
    let weighed = try_map_all(blocks, |mut factored| {
        let run = factored.accurately(&[EveryEntry], &meter)?.remove(0)?;
        Ok::<_, Error>((factored.block, run))
    })?;
    for (block, Run { entries, chances }) in weighed {
        for (entry, chance) in entries.into_iter().zip(chances) {
            let [black, white] = block.ends(entry);
            found.set(black, white, chance.clamp(0.0, 1.0))?;
        }
    }
    Ok(Some(found))
}

struct EveryEntry;

impl Work for EveryEntry {
    fn run<T: Real>(
        &self,
        _: &Block,
        root: &Part,
        factors: &Factors<T>,
        meter: &mut Meter,
    ) -> Result<Run, Stop> {
        factors.descend(root, meter, |part, inverse, _| {
            let mut run = Run::default();
            for placed in &part.entries {
                run.entries.push(placed.entry);
                run.note((factors.weight(placed.entry) * inverse[placed.col][placed.row]).into())?;
            }
            Ok(run)
        })
    }
}
