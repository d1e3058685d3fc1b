//! Reasons why there is no layout that need no search, and that the plain puzzle does not show.

use super::{Aim, floor::Floor, site::Site};
use crate::Puzzle;
use tilewright_core::{Cut, Error, Kind, Meter, Reason, ensure_memory};

/// Too little stock, too much that must be used, or an edge that only a cut piece could reach.
pub(super) fn by_sizes(puzzle: &Puzzle<'_>, aim: Aim<'_>) -> Option<Reason> {
    let (kinds, cells, scale) =
        (puzzle.catalogue.kinds(), puzzle.board.cell_count(), puzzle.scale());
    let area = |kind: &Kind, copies: u64| u128::from(copies) * kind.shape.cells().len() as u128;
    let must_cover_all = !aim.lets_cells_stay_bare(puzzle);
    if puzzle.rules.cut != Cut::Never {
        let stock = kinds.iter().map(|kind| area(kind, kind.stock.unwrap_or(u64::MAX)));
        let available = stock.sum::<u128>().min(cells.into()) as u64;
        return (must_cover_all && available < cells).then_some(Reason::Stock { cells, available });
    }
    let mut whole_cells = cells;
    if scale.has_thin_cells() {
        whole_cells -= puzzle.board.cells().filter(|&cell| scale.is_thin(cell)).count() as u64;
    }
    if must_cover_all && whole_cells < cells {
        return Some(Reason::Uneven { size: scale.size(), unit: scale.unit() });
    }
    let least = |kind: &Kind| kind.stock.filter(|_| puzzle.rules.gaps).unwrap_or(kind.least);
    let needed = kinds.iter().map(|kind| area(kind, least(kind))).sum();
    (needed > whole_cells.into()).then_some(Reason::Overfull { cells: whole_cells, needed })
}

pub(super) fn unmet_share(puzzle: &Puzzle<'_>, site: &Site) -> Option<Reason> {
    let mut quotas = puzzle.catalogue.kinds().iter().zip(&site.quotas.of);
    let (kind, _) = quotas.find(|(kind, quota)| kind.share.is_some() && !quota.can_be_met())?;
    Some(Reason::Share { name: kind.name.clone() })
}

/// A cell that no piece, whole or cut, can lie on.
pub(super) fn unreachable_cell(
    floor: &mut Floor,
    meter: &mut Meter,
) -> Result<Option<Reason>, Error> {
    let site = floor.site.clone();
    ensure_memory(site.grid.spots() as u64)?;
    let (mut is_reached, mut options) = (vec![false; site.grid.spots()], Vec::new());
    for &spot in &site.cells {
        if !floor.is_free(spot) {
            continue;
        }
        floor.list_options(spot, &mut options);
        meter.spend(2 * std::mem::take(&mut floor.work))?;
        for &to in options.drain(..).flat_map(|pattern| &site.pattern(pattern).cells) {
            is_reached[spot + to] = true;
        }
        // Patterns with later anchors lie wholly after this cell.
        if !is_reached[spot] {
            return Ok(Some(Reason::Unreachable(site.grid.cell(spot))));
        }
    }
    Ok(None)
}
