//! Checking that a piece is of its kind: whole, or what the board's edge leaves of a whole one.

use super::colouring::forms;
use super::rule::{is_kind, kind_of, not_its_kind};
use super::{Fault, Job};
use crate::{Cell, Cut, Piece, Rect, Shape};

/// The piece lies on the board, and has no cell twice.
pub(super) fn whole_or_well_cut(job: &Job<'_>, piece: &Piece<'_>) -> Result<(), Fault> {
    let (_, kind) = kind_of(piece, job.catalogue)?;
    let (kept, whole) = (job.scale().area_under(piece), job.scale().whole_area(&kind.shape));
    if kept == whole && is_kind(piece, kind) {
        return Ok(());
    }
    let mut cells: Vec<Cell> = piece.cells().collect();
    cells.sort_unstable();
    if job.rules.cut == Cut::Never || Shape::new(cells.iter().copied()).is_err() {
        return Err(not_its_kind(piece, kind));
    }
    let mut sources = forms(kind);
    sources.retain(|form| is_left_of(job, form, &cells));
    if sources.is_empty() {
        return Err(not_its_kind(piece, kind));
    }

    let (rest, unit) = (job.scale().measure(piece.bounds()), u64::from(job.scale().unit()));
    let keeps_a_third = |rest: u32, cells: u32| 3 * u64::from(rest) >= u64::from(cells) * unit;
    let keeps_its_sides = |form: &Vec<Cell>| {
        let Rect { height, width, .. } = Rect::around(form.iter().copied());
        keeps_a_third(rest.height, height) && keeps_a_third(rest.width, width)
    };
    let is_sliver = 4 * kept < whole || !sources.iter().any(keeps_its_sides);
    if is_sliver && job.rules.cut == Cut::NoSlivers {
        return Err(Fault::Sliver { piece: piece.number(), cell: cells[0] });
    }
    Ok(())
}

/// Whether `form` can lie so that just `cells` of it, which are sorted, are on the board.
fn is_left_of(job: &Job<'_>, form: &[Cell], cells: &[Cell]) -> bool {
    let first = cells[0];
    form.iter().any(|&on_first| {
        let moved = |at: Cell| {
            let row = (first.row + at.row).checked_sub(on_first.row)?;
            Some(Cell::new(row, (first.col + at.col).checked_sub(on_first.col)?))
        };
        let on_board =
            || form.iter().filter_map(|&at| moved(at)).filter(|&at| job.board.contains(at));
        on_board().all(|at| cells.binary_search(&at).is_ok()) && on_board().count() == cells.len()
    })
}
