//! Checking a tromino window on a small board: the window, and the rim that its pieces reach into.

use crate::error::{Error, require};
use crate::{board::full_board, question::Tromino};
use tilewright_core::check::{self, Fault, Rule};
use tilewright_core::{Cell, Layout, Piece, Rect, Size, ensure_memory};

/// Fails unless `pieces` fit on the board, each meets `window`, and with `whole` they cover it.
pub(super) fn pieces(
    asked: &Tromino,
    window: Rect,
    pieces: &dyn Layout,
    whole: bool,
) -> Result<(), Error> {
    require(window.area() > 0, || "the window is empty".into())?;
    let (bottom, right) = (window.bottom(), window.right());
    require(bottom <= asked.size.rows && right <= asked.size.cols, || {
        "the window passes the edge of the board".into()
    })?;
    if let Some(outside) = pieces.pieces().find(|piece| !meets(piece, window)) {
        return Err(Error::Invalid(format!("piece {} does not meet the window", outside.number())));
    }

    let local =
        Local { origin: Cell::new(window.row.saturating_sub(1), window.col.saturating_sub(1)) };
    let rows = (bottom + 1).min(asked.size.rows) - u64::from(local.origin.row);
    let cols = (right + 1).min(asked.size.cols) - u64::from(local.origin.col);
    let mut board = full_board(Size::new(rows, cols))?;
    for hole in asked.holes.iter().map(|&hole| local.cell(hole)) {
        if board.contains(hole) {
            board.set(hole, false)?;
        }
    }
    ensure_memory(board.area() / 8)?;
    let moved = pieces.pieces().map(|piece| local.piece(piece));
    let bare =
        check::partial(&board, moved, Rule::Tromino).map_err(|fault| local.global_fault(fault))?;
    match bare.cells().map(|cell| local.global(cell)).find(|&cell| window.contains(cell)) {
        Some(cell) if whole => Err(Fault::Gap { cell }.into()),
        Some(_) | None => Ok(()),
    }
}

/// Only a tromino's three cells are looked at. A larger piece fails the checker anyway.
fn meets(piece: &Piece<'_>, window: Rect) -> bool {
    piece.cells().take(3).any(|cell| window.contains(cell))
}

/// Coordinates on the small board. What lies above or left of it wraps to far off it.
struct Local {
    origin: Cell,
}

impl Local {
    fn cell(&self, global: Cell) -> Cell {
        Cell::new(
            global.row.wrapping_sub(self.origin.row),
            global.col.wrapping_sub(self.origin.col),
        )
    }

    fn piece<'a>(&self, global: Piece<'a>) -> Piece<'a> {
        let Cell { row, col } = self.cell(global.bounds().corner());
        let bounds = Rect { row, col, ..global.bounds() };
        match global.offsets() {
            Some(offsets) => Piece::shaped(global.number(), bounds, offsets),
            None => Piece::rectangle(global.number(), bounds),
        }
    }

    fn global(&self, local: Cell) -> Cell {
        Cell::new(local.row.wrapping_add(self.origin.row), local.col.wrapping_add(self.origin.col))
    }

    fn global_fault(&self, mut fault: Fault) -> Fault {
        if let Fault::Overlap { cell, .. }
        | Fault::Stray { cell, .. }
        | Fault::WrongShape { cell, .. } = &mut fault
        {
            *cell = self.global(*cell);
        }
        fault
    }
}
