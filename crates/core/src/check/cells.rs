//! Checking cell by cell, at one bit of memory per position.

use super::{Fault, Rule, rule::Judge};
use crate::{Board, Cell, Piece, Values};

/// A rectangle this wide is tried a word at a time. If that fails, the cells say what is wrong.
const WIDE: u32 = 8;

/// Checks that every piece obeys `rule` and every cell of `board` lies under exactly one piece.
pub fn cover<'a>(
    board: &Board,
    pieces: impl IntoIterator<Item = Piece<'a>>,
    rule: Rule<'_>,
) -> Result<(), Fault> {
    match partial(board, pieces, rule)?.cells().next() {
        Some(cell) => Err(Fault::Gap { cell }),
        None => Ok(()),
    }
}

/// Checks as [`cover`] does, but lets cells stay bare, and returns those cells.
pub fn partial<'a>(
    board: &Board,
    pieces: impl IntoIterator<Item = Piece<'a>>,
    rule: Rule<'_>,
) -> Result<Board, Fault> {
    let mut judge = Judge::new(rule);
    let mut bare = board.clone();
    for piece in pieces {
        judge.admit(&piece)?;
        let bounds = piece.bounds();
        if piece.offsets().is_none() && bounds.width >= WIDE && bare.take_block(bounds) {
            continue;
        }
        let mut take = |cell: Cell| {
            if bare.contains(cell) && bare.set(cell, false).is_ok() {
                Ok(())
            } else if board.contains(cell) {
                Err(Fault::Overlap { piece: piece.number(), cell })
            } else {
                Err(Fault::Stray { piece: piece.number(), cell })
            }
        };
        if let Rule::Domino = rule {
            // Spelled out because answers with millions of pieces are mostly dominoes.
            take(bounds.corner())?;
            take(Cell::new(bounds.row + bounds.height - 1, bounds.col + bounds.width - 1))?;
        } else {
            piece.cells().try_for_each(take)?;
        }
    }
    Ok(bare)
}

/// Checks as [`partial`] does, but goes on past a fault. Returns the first fault of each piece that
/// has one, with that piece's number, and the cells that lie under no piece, right or wrong.
pub fn every_fault<'a>(
    board: &Board,
    pieces: impl IntoIterator<Item = Piece<'a>>,
    rule: Rule<'_>,
) -> (Vec<(u64, Fault)>, Board) {
    let (mut judge, mut bare, mut faults) = (Judge::new(rule), board.clone(), Vec::new());
    for piece in pieces {
        let (number, mut first) = (piece.number(), judge.admit(&piece).err());
        // Its bounds may be far larger than the board.
        for cell in piece.cells().take(board.area() as usize + 1) {
            if !board.contains(cell) {
                first.get_or_insert(Fault::Stray { piece: number, cell });
            } else if !bare.contains(cell) || bare.set(cell, false).is_err() {
                first.get_or_insert(Fault::Overlap { piece: number, cell });
            }
        }
        faults.extend(first.map(|fault| (number, fault)));
    }
    (faults, bare)
}

/// Checks that each piece lies on cells of one value.
pub fn values<'a>(
    values: &Values,
    pieces: impl IntoIterator<Item = Piece<'a>>,
) -> Result<(), Fault> {
    pieces.into_iter().try_for_each(|piece| {
        let first = piece.cells().next().and_then(|cell| values.get(cell));
        match piece.cells().find(|&cell| first.is_none() || values.get(cell) != first) {
            Some(cell) => Err(Fault::MixedValues { piece: piece.number(), cell }),
            None => Ok(()),
        }
    })
}
