//! The cover equations, with the cells sorted into classes that must weigh the same.

use crate::model::{Model, Supply, form::Placed};
use tilewright_core::{Cell, Colouring, Error, Meter, Reason, Rect, Stop, ensure_room};

/// The size of a block that repeats across the board. Each of its positions is a *class* of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
}

impl Period {
    pub(crate) fn area(self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    pub(crate) fn class(self, cell: Cell) -> usize {
        (cell.row % self.rows) as usize * self.cols as usize + (cell.col % self.cols) as usize
    }

    /// How many of `cells` each class has.
    pub(crate) fn tally(self, cells: impl Iterator<Item = Cell>) -> Vec<i64> {
        let mut tally = vec![0; self.area() as usize];
        cells.for_each(|cell| tally[self.class(cell)] += 1);
        tally
    }
}

/// Classes, each with a number of cells.
pub(crate) type Terms = Vec<(usize, i64)>;

/// What `terms` weigh.
pub(crate) fn weigh(terms: &[(usize, i64)], weights: &[i64]) -> i64 {
    terms.iter().map(|&(class, cells)| cells * weights[class]).sum()
}

/// Stands for all the placements of a kind that have the same number of cells in each class.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Column {
    pub(crate) terms: Terms,
    pub(crate) kind: usize,
    /// One of the forms that it stands for.
    pub(crate) form: u32,
}

pub(crate) struct Equations<'a> {
    pub(crate) model: &'a Model<'a>,
    pub(crate) period: Period,
    /// The number of the board's cells in each class.
    pub(crate) board: Vec<i64>,
    /// In order of their first classes.
    pub(crate) columns: Vec<Column>,
    /// For each kind, the most copies that a cover can have, unless the board allows no more anyway.
    /// Shares, least numbers and bans are left out, which can only let more covers through.
    pub(super) stock: Vec<Option<u64>>,
    /// Whether every cover has exactly those.
    pub(super) is_forced: bool,
}

/// The numbers of a [`Colouring`].
pub(super) struct Proof {
    pub(super) weights: Vec<i64>,
    pub(super) modulus: u64,
    pub(super) kinds: Vec<i64>,
}

impl Proof {
    /// The largest number that a reader has to work with on a cell.
    pub(super) fn largest_number(&self) -> u64 {
        let largest = self.weights.iter().map(|weight| weight.unsigned_abs()).max();
        largest.unwrap_or(0).max(self.modulus.saturating_sub(1))
    }
}

impl<'a> Equations<'a> {
    pub(crate) fn new(
        model: &'a Model<'a>,
        period: Period,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let (board, mut columns) = (&*model.free, Vec::new());
        meter.spend(board.cell_count() as usize)?;
        let in_stock =
            model.whole_forms().filter(|(_, it)| model.supplies[it.kind].left() != Some(0));
        for (number, form) in in_stock {
            for start in Rect::new(0, 0, period.rows, period.cols).cells() {
                if let Some(placed) = first_fit(model, number, start, period, meter)? {
                    let terms = terms(model.cells_of(placed).map(|cell| period.class(cell)));
                    meter.spend(64 + 8 * form.cells.len())?;
                    ensure_room(&mut columns, 1)?;
                    columns.push(Column { terms, kind: form.kind, form: number });
                }
            }
        }
        columns.sort_unstable();
        columns.dedup_by(|a, b| (&a.terms, a.kind) == (&b.terms, b.kind));

        let area = |it: &Supply| Some(u128::from(it.left()?) * u128::from(it.cells));
        let in_stock: Option<u128> = model.supplies.iter().map(area).sum();
        let is_forced = in_stock == Some(board.cell_count().into());
        let stock = |it: &Supply| {
            it.left().filter(|&copies| is_forced || copies < board.cell_count() / it.cells)
        };
        let stock = model.supplies.iter().map(stock).collect();
        Ok(Self { model, period, board: period.tally(board.cells()), columns, stock, is_forced })
    }

    /// The work of one pass over the columns.
    pub(crate) fn size(&self) -> usize {
        self.board.len() + self.columns.iter().map(|column| column.terms.len()).sum::<usize>()
    }

    /// What the board weighs, and what the whole stock does if each kind weighs as in `kinds`.
    pub(super) fn totals(&self, weights: &[i64], kinds: &[i64]) -> (i128, i128) {
        let product = |(&count, &weight): (&i64, &i64)| i128::from(count) * i128::from(weight);
        let copies: Vec<i64> = self.stock.iter().map(|stock| stock.unwrap_or(0) as i64).collect();
        (
            self.board.iter().zip(weights).map(product).sum(),
            copies.iter().zip(kinds).map(product).sum(),
        )
    }

    pub(super) fn reason(&self, proof: Proof) -> Result<Reason, Error> {
        let (board, pieces) = self.totals(&proof.weights, &proof.kinds);
        let rows = proof.weights.chunks(self.period.cols as usize).map(<[i64]>::to_vec).collect();
        let proof = Box::new(Colouring::new(rows, proof.modulus, proof.kinds)?);
        Ok(self.model.explained(Reason::Colouring { proof, board, pieces }))
    }
}

/// A placement of `form` whose first cell is in the class of `start`, if there is one.
fn first_fit(
    model: &Model<'_>,
    form: u32,
    start: Cell,
    period: Period,
    meter: &mut Meter,
) -> Result<Option<Placed>, Stop> {
    let (board, first) = (&model.free, model.forms[form as usize].cells[0]);
    for row in (start.row..board.rows()).step_by(period.rows as usize) {
        for col in (start.col..board.cols()).step_by(period.cols as usize) {
            if let Some(placed) = model.place_if_free(form, first, Cell::new(row, col), meter)? {
                return Ok(Some(placed));
            }
        }
    }
    Ok(None)
}

fn terms(classes: impl Iterator<Item = usize>) -> Terms {
    let mut classes: Vec<usize> = classes.collect();
    classes.sort_unstable();
    classes.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as i64)).collect()
}
