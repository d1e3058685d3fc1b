//! The nearest plain puzzle, for the solvers that know no rules.
//!
//! | rule | in the plain puzzle |
//! |---|---|
//! | pieces that are down | their cells are gaps, and the stock is that much lower |
//! | bare cells | each lies under a single-cell piece of one more kind |
//! | thin cells, which stay bare | they are gaps |
//! | joints, least numbers, shares | left out |
//!
//! Under gaps, the bare kind's stock is the area that the others leave. A cover then needs all of
//! every stock, which is just the rule. With an unlimited kind that fails, and the rule is left out.
//!
//! Every layout gives a cover of the plain puzzle. So a "no" and a lower bound always carry over, and
//! if nothing was left out, so do covers and counts.

use super::Aim;
use crate::Puzzle;
use tilewright_core::{Board, Catalogue, Cut, Error, Kind, Reason, Shape, Tiling, ensure_memory};

#[derive(Debug)]
pub(super) struct Simpler {
    board: Board,
    catalogue: Catalogue,
    /// The kind that stands for bare cells, if there is one.
    pub(super) bare_kind: Option<usize>,
    /// Whether nothing was left out.
    pub(super) is_exact: bool,
    /// The area of the thin cells.
    pub(super) thin_area: u64,
}

impl Simpler {
    /// `None` if pieces may be cut, since no plain puzzle is like that.
    pub(super) fn new(puzzle: &Puzzle<'_>, aim: Aim<'_>) -> Result<Option<Self>, Error> {
        let (rules, scale) = (puzzle.rules, puzzle.scale());
        if rules.cut != Cut::Never {
            return Ok(None);
        }
        ensure_memory(puzzle.board.area() / 8)?;
        let (mut board, mut kinds) = (puzzle.board.clone(), puzzle.catalogue.kinds().to_vec());
        for kind in &mut kinds {
            (kind.least, kind.share) = (0, None);
        }
        for piece in rules.placed.iter().flat_map(Tiling::pieces) {
            piece.cells().try_for_each(|cell| board.set(cell, false))?;
            let stock = &mut kinds[piece.kind().unwrap_or_default()].stock;
            *stock = stock.map(|stock| stock - 1);
        }
        let mut thin_area = 0;
        if scale.has_thin_cells() {
            for cell in puzzle.board.cells().filter(|&cell| scale.is_thin(cell)) {
                board.set(cell, false)?;
                thin_area += scale.measure_cell(cell).area();
            }
        }

        let mut is_exact = !rules.limit_joints() && !puzzle.catalogue.has_quotas();
        let mut bare_kind = None;
        if aim.lets_cells_stay_bare(puzzle) {
            let mut bare = Kind::new(unused_name(&kinds), Shape::rectangle(1, 1)?);
            let area = |kind: &Kind| {
                kind.stock.map(|it| it.saturating_mul(kind.shape.cells().len() as u64))
            };
            let forced = kinds.iter().filter_map(area).fold(0, u64::saturating_add);
            if rules.gaps && kinds.iter().all(|kind| kind.stock.is_some()) {
                bare.stock = Some(board.cell_count().saturating_sub(forced));
            } else if rules.gaps && forced > 0 {
                is_exact = false;
            }
            if bare.stock != Some(0) {
                bare_kind = Some(kinds.len());
                kinds.push(bare);
            }
        }
        Ok(Some(Self { board, catalogue: Catalogue::new(kinds)?, bare_kind, is_exact, thin_area }))
    }

    /// The plain puzzle, given the one that it was made from.
    pub(super) fn of<'a>(&'a self, puzzle: &Puzzle<'a>) -> Puzzle<'a> {
        Puzzle {
            values: puzzle.values,
            names: puzzle.names,
            ..Puzzle::new(&self.board, &self.catalogue)
        }
    }

    /// The layout of `puzzle` that `cover` stands for.
    pub(super) fn layout(&self, puzzle: &Puzzle<'_>, cover: &Tiling) -> Result<Tiling, Error> {
        let laid = cover.pieces().filter(|piece| piece.kind() != self.bare_kind);
        let placed = puzzle.rules.placed.iter().flat_map(Tiling::pieces);
        Tiling::from_pieces(self.board.rows(), self.board.cols(), laid.chain(placed))
    }

    /// Why `puzzle` has no layout, if the plain puzzle has no cover for `reason`.
    pub(super) fn reason(&self, puzzle: &Puzzle<'_>, reason: Reason) -> Reason {
        let change = match (puzzle.rules.placed.is_some(), puzzle.rules.gaps) {
            _ if reason == Reason::Exhausted => return reason,
            (false, false) => return reason,
            (true, false) => {
                "with the pieces that are down taken off the board and out of the stock"
            }
            (false, true) => "with each bare cell counted as a piece",
            (true, true) => {
                "with the pieces that are down left out, and each bare cell counted as a piece"
            }
        };
        Reason::Simpler { change: change.into(), reason: Box::new(reason) }
    }
}

fn unused_name(kinds: &[Kind]) -> String {
    let longest = kinds.iter().map(|kind| kind.name.len()).max().unwrap_or(0);
    "?".repeat(longest + 1)
}
