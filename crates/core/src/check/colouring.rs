//! Checking proofs by colouring.

use super::{Fault, Job};
use crate::{Board, Catalogue, Cell, Colouring, Kind, Rect, Rules, Turn, Values};

/// Checks that `proof` shows that the pieces of `catalogue` cannot cover `board`. With `values`,
/// only placements on cells of one value count.
///
/// The numbers of copies are *forced* if the whole stock has exactly the board's area. Where they
/// are not, the proof must hold for any number that the stock allows. So with a modulus, every kind
/// must then weigh 0. Without one, no kind may weigh less than 0, and an unlimited one no more.
pub fn colouring(
    board: &Board,
    catalogue: &Catalogue,
    values: Option<&Values>,
    proof: &Colouring,
) -> Result<(), Fault> {
    of_job(&Job { values, ..Job::new(board, catalogue, &Rules::NONE) }, proof)
}

pub(super) fn of_job(job: &Job<'_>, proof: &Colouring) -> Result<(), Fault> {
    let (board, kinds) = (job.board, job.catalogue.kinds());
    if proof.kinds().len() != kinds.len() {
        return Err(Fault::KindWeights { expected: kinds.len(), found: proof.kinds().len() });
    }
    let is_forced = stock_area(kinds) == Some(board.cell_count().into());
    let mut pieces: i128 = 0;
    for (kind, &weight) in kinds.iter().zip(proof.kinds()) {
        // A piece of which there is no copy has no placements, and adds nothing.
        if kind.stock == Some(0) {
            continue;
        }
        if !is_forced {
            holds_for_any_number(kind, weight, proof.modulus())?;
        }
        placements(job, kind, weight, proof)?;
        // Forced stocks are small. Other terms are never negative, so an overflow means "too heavy".
        pieces = pieces.saturating_add(i128::from(kind.stock.unwrap_or(0)) * i128::from(weight));
    }
    let board: i128 = board.cells().map(|cell| i128::from(proof.weight(cell))).sum();
    if can_weigh(board, pieces, proof.modulus()) {
        return Err(Fault::NoContradiction { board, pieces });
    }
    Ok(())
}

/// `None` if a piece is unlimited.
fn stock_area(kinds: &[Kind]) -> Option<u128> {
    kinds.iter().map(|kind| Some(u128::from(kind.stock?) * kind.shape.cells().len() as u128)).sum()
}

/// Whether something that is `claimed` to have a weight, in the proof's sense, may have `actual`.
fn can_weigh(actual: i128, claimed: i128, modulus: u64) -> bool {
    match i128::from(modulus) {
        0 => actual <= claimed,
        modulus => actual.rem_euclid(modulus) == claimed.rem_euclid(modulus),
    }
}

fn holds_for_any_number(kind: &Kind, weight: i64, modulus: u64) -> Result<(), Fault> {
    let is_sound = weight == 0 || (modulus == 0 && weight > 0 && kind.stock.is_some());
    if is_sound { Ok(()) } else { Err(Fault::NotForced { name: kind.name.clone(), weight }) }
}

/// Checks that every placement of `kind` has the `claimed` weight.
///
/// Placements that are a whole number of blocks apart weigh the same. So only those that start in
/// the first block are weighed, and the board is searched only for those that would be faults.
fn placements(job: &Job<'_>, kind: &Kind, claimed: i64, proof: &Colouring) -> Result<(), Fault> {
    let (board, period) = (job.board, proof.period());
    let block_rows = period.rows.min(board.rows().into()) as u32;
    let block_cols = period.cols.min(board.cols().into()) as u32;
    let value = |cell| job.values.and_then(|values| values.get(cell));
    let is_barred = |cell| match (&kind.value, job.value_name(cell)) {
        (Some(own), Some(name)) => own != name,
        _ => false,
    };
    for form in forms(kind) {
        let under = |corner: Cell| {
            form.iter().map(move |at| Cell::new(corner.row + at.row, corner.col + at.col))
        };
        let fits = |&corner: &Cell| {
            let own_value = under(corner).next().and_then(value);
            under(corner)
                .all(|cell| board.contains(cell) && value(cell) == own_value && !is_barred(cell))
        };
        for start in Rect::new(0, 0, block_rows, block_cols).cells() {
            let weight: i128 = under(start).map(|cell| i128::from(proof.weight(cell))).sum();
            if can_weigh(weight, claimed.into(), proof.modulus()) {
                continue;
            }
            let rows = (start.row..board.rows()).step_by(block_rows as usize);
            let cols = (start.col..board.cols()).step_by(block_cols as usize);
            let mut corners = rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
            if let Some(cell) = corners.find(fits) {
                return Err(Fault::PieceWeight { name: kind.name.clone(), cell, weight, claimed });
            }
        }
    }
    Ok(())
}

/// The ways that `kind` may lie, some perhaps twice. They are made a quarter turn at a time, on
/// purpose without [`crate::Symmetry`], which the solvers use.
pub(super) fn forms(kind: &Kind) -> Vec<Vec<Cell>> {
    let (mut height, mut width) = (kind.shape.height(), kind.shape.width());
    let (mut cells, mut forms) = (kind.shape.cells().to_vec(), Vec::new());
    for _ in 0..if kind.turn == Turn::None { 1 } else { 4 } {
        forms.push(cells.clone());
        if kind.turn == Turn::Flip {
            forms.push(cells.iter().map(|cell| cell.transposed()).collect());
        }
        cells = cells.iter().map(|cell| Cell::new(cell.col, height - 1 - cell.row)).collect();
        (height, width) = (width, height);
    }
    forms
}
