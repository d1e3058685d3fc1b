//! Choosing the grid for pieces whose sizes may be lengths, such as millimetres.

use super::Shapes;
use crate::{board::full_board, error::Error};
use tilewright_core::{Board, Catalogue, Cell, Cut, Kind, Rules, Scale, Shape, Size};
use tilewright_formats::{Labels, read::PieceList};
use tilewright_shapes::MAX_PLACEMENT_CELLS;

/// A smaller common divisor is taken for chance, as with plates of 2×2 and 2×4.
const LEAST_UNIT: u32 = 5;

/// A rectangle of up to this area is solved cell by cell, whatever its pieces have in common.
const MOST_PLAIN_AREA: u128 = 64 * 64;

impl Shapes {
    /// Any cover of a rectangle of `size` under `rules`, in the same unit as the sizes of `pieces`.
    ///
    /// It is laid on a grid of `cell_size`. By default that is the common divisor of the pieces'
    /// sides, if the area is above 64 × 64 and the divisor is 5 or more, or if a piece is too large
    /// to be meant in cells; and otherwise 1. Answers are written in the original unit. The rectangle
    /// has no values, so the pieces' own are dropped. Fails if the grid or a piece is too large.
    ///
    /// A default grid only speeds the search up. Where layouts off it could change a "no", a bound or
    /// a count, [`crate::solve`] searches again in single units, or claims no more than area proves.
    ///
    /// ```
    /// use tilewright_engine::{question::Shapes, read, solve, Cut, Limits, Rules, Size};
    ///
    /// let (slabs, rules) = (read::pieces(b"size\n600x600", None)?, Rules::new().with_cut(Cut::NoSlivers));
    /// let patio = Shapes::rectangle(Size::new(1200, 2000), &slabs, rules, None)?;
    /// assert_eq!(patio.board.size(), Size::new(2, 4));
    /// assert!(solve(patio, &Limits::none())?.summary()?.contains("8 pieces, 4 of them cut"));
    /// # Ok::<(), tilewright_engine::Error>(())
    /// ```
    pub fn rectangle(
        size: Size,
        pieces: &PieceList,
        mut rules: Rules,
        cell_size: Option<u32>,
    ) -> Result<Self, Error> {
        let unit = cell_size.unwrap_or_else(|| unit_for(size, pieces, &rules));
        let catalogue = pieces.clone().without_values().catalogue(unit)?;
        rules.scale = None;
        if unit != 1 {
            // A piece that is one cell wide cannot take in a thin cell beside a whole one.
            let is_narrow = |shape: &Shape| shape.height().min(shape.width()) == 1;
            let is_centred = rules.cut == Cut::NoSlivers
                && catalogue.kinds().iter().any(|kind| is_narrow(&kind.shape));
            let offset = |side| if is_centred { centring(side, unit) } else { 0 };
            let offset = Cell::new(offset(size.rows), offset(size.cols));
            rules.scale = Some(Scale::new(unit, size, offset)?);
        }
        let board = full_board(rules.scale.map_or(size, |scale| scale.grid()))?;
        let is_grid_assumed = cell_size.is_none() && unit != 1;
        Ok(Self { is_grid_assumed, ..Self::new(board, catalogue).with_rules(rules) })
    }

    /// The same job with a cell for each unit of length, if its grid was assumed, nothing is given by
    /// the cells of that grid, and it is small enough to search so.
    pub(crate) fn in_single_units(&self) -> Option<Self> {
        let scale = self.rules.scale.filter(|_| self.is_grid_assumed)?;
        let is_by_cells = self.rules.placed.is_some()
            || self.labels.is_some()
            || self.board.cell_count() < self.board.area();
        let areas =
            self.catalogue.kinds().iter().map(|kind| u128::from(scale.whole_area(&kind.shape)));
        if is_by_cells
            || scale.size().area().saturating_mul(areas.sum()) > MAX_PLACEMENT_CELLS as u128
        {
            return None;
        }
        let mut kinds = self.catalogue.kinds().to_vec();
        for Kind { shape, .. } in &mut kinds {
            *shape = Shape::rectangle(shape.height() * scale.unit(), shape.width() * scale.unit())
                .ok()?;
        }
        let (board, catalogue) = (full_board(scale.size()).ok()?, Catalogue::new(kinds).ok()?);
        let mut fine = Self { board, catalogue, is_grid_assumed: false, ..self.clone() };
        fine.rules.scale = None;
        Some(fine)
    }

    /// Any cover of `board` under `rules`, each of whose cells is `cell_size` long in the unit of `pieces`.
    ///
    /// Without a `cell_size`, sizes are in cells, unless a piece is too large for that and larger
    /// than the board. A cell is then as long as the pieces' common divisor. The pieces' own values
    /// are dropped if there are no `labels`, or if those are only the dots of a plain drawing.
    pub fn outline(
        board: Board,
        labels: Option<Labels>,
        pieces: &PieceList,
        mut rules: Rules,
        cell_size: Option<u32>,
    ) -> Result<Self, Error> {
        let unit = match cell_size {
            Some(unit) => unit,
            None if !is_too_large_for_cells(pieces) => 1,
            None if pieces.largest_area() > board.area().into() => pieces.divisor(),
            None => return Err(Error::UnknownCellSize),
        };
        rules.scale = None;
        if unit != 1 {
            let length = |cells: u32| u64::from(cells) * u64::from(unit);
            let size = Size::new(length(board.rows()), length(board.cols()));
            rules.scale = Some(Scale::new(unit, size, Cell::default())?);
        }
        let is_plain = |labels: &Labels| {
            board.cells().all(|cell| labels.name_at(cell) == Some("."))
                && pieces.values().all(|value| value != ".")
        };
        let catalogue = match labels.as_ref().filter(|labels| !is_plain(labels)) {
            Some(labels) => pieces.clone().for_values(&labels.names).catalogue(unit)?,
            None => pieces.clone().without_values().catalogue(unit)?,
        };
        Ok(Self::new(board, catalogue).with_labels(labels).with_rules(rules))
    }
}

fn unit_for(size: Size, pieces: &PieceList, rules: &Rules) -> u32 {
    let divisor = pieces.divisor();
    let is_measured = divisor >= LEAST_UNIT && size.area() > MOST_PLAIN_AREA;
    if !is_measured && !is_too_large_for_cells(pieces) {
        return 1;
    }
    // Squares of one size can break their joints only by starting rows with different parts of one.
    let is_one_square = pieces.largest_area() == u128::from(divisor).pow(2);
    let needs_parts = is_one_square && rules.limit_joints() && rules.cut != Cut::Never;
    let parts = (2..=6).rev().find(|&parts| needs_parts && divisor.is_multiple_of(parts));
    divisor / parts.unwrap_or(1)
}

fn is_too_large_for_cells(pieces: &PieceList) -> bool {
    pieces.largest_area() > Shape::MAX_CELLS.into()
}

/// How far to move the grid so that no cell of a `side` is under half a unit long. As a tiler does,
/// this shares the thin cell and one whole cell between the two ends.
fn centring(side: u64, unit: u32) -> u32 {
    let thin = (side % u64::from(unit)) as u32;
    if side > unit.into() && (1..unit.div_ceil(2)).contains(&thin) { (unit - thin) / 2 } else { 0 }
}
