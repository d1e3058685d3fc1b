//! Looking for a proof by colouring.
//!
//! A cover is a solution of linear equations: take each placement 0 or 1 times, so that every cell
//! is covered once. Ask less of the solution, and the equations become easy to solve, and when they
//! still have none, linear algebra says why in the form of a weight for each cell:
//!
//! - Let placements be taken any whole number of times, even a negative one. If that fails, there
//!   are weights under which it fails [modulo some number](modular).
//! - Let them be taken in fractions. If that fails, there are weights under which the board is
//!   [too heavy](real). This is Farkas's lemma.
//!
//! Weights that repeat come from adding up the [equations] of all cells that are a whole number of
//! periods apart. Small periods are tried first, since those are the proofs that people draw, and
//! the whole board last.

pub(crate) mod equations;
pub(crate) mod modular;
mod real;

use crate::model::Model;
use equations::{Equations, Period};
use std::cmp::Reverse;
use tilewright_core::{Error, Meter, Reason};

/// On a smaller board, a complete search is as easy to follow as a colouring.
const FEWEST_CELLS: u64 = 16;

/// Every period with sides up to this is tried. A longer side is tried if a piece has it.
const LONGEST_SIDE: u32 = 8;
const LONGEST_PIECE_SIDE: u32 = 32;

/// The most terms in all the equations of one period. Each takes 16 bytes.
const MOST_TERMS: u64 = 1 << 22;

/// Solving modulo a number takes cubic time, so only this many weights are sought.
const MOST_MODULAR_WEIGHTS: u64 = 1024;

/// The passes over the equations in which real weights are sought. A whole board needs many, since
/// each pass carries news only the length of a piece. It gets a second try with more.
const PASSES_FOR_BLOCK: usize = 128;
const PASSES_FOR_BOARD: [usize; 2] = [512, 8192];

/// The work, of some tens of milliseconds, that goes into a colouring if that is all that is wanted.
pub(crate) const WORK_TO_EXPLAIN: u64 = 1 << 26;

/// One try.
#[derive(Clone, Copy)]
struct Stage {
    period: Period,
    is_modular_tried: bool,
    passes: usize,
}

/// The search, which can be left and taken up again between any two periods.
pub(crate) struct Colourings<'a> {
    model: &'a Model<'a>,
    form_cells: u64,
    /// What has not been tried, with the next at the end.
    stages: Vec<Stage>,
}

impl<'a> Colourings<'a> {
    /// It tries nothing where pieces may be cut, since a colouring weighs whole ones.
    pub(crate) fn new(model: &'a Model<'a>) -> Self {
        let form_cells = model.form_cells();
        let applies = model.is_all_whole() && model.free.cell_count() >= FEWEST_CELLS;
        let mut stages = if applies { stages(model) } else { Vec::new() };
        stages.retain(|stage| stage.period.area().saturating_mul(form_cells) <= MOST_TERMS);
        stages.reverse();
        Self { model, form_cells, stages }
    }

    /// The work to put into a colouring beside a complete search. The larger the board, the longer
    /// that search is, both to make and to check.
    pub(crate) fn work_worth_trying(&self) -> u64 {
        (self.model.free.cell_count().saturating_pow(4) / 256).min(WORK_TO_EXPLAIN)
    }

    /// About how much work the next period takes, or `None` if all have been tried.
    pub(crate) fn next_work(&self) -> Option<u64> {
        let Stage { period, passes, .. } = self.stages.last()?;
        // Most tries end early, when the equations turn out to have a solution.
        let typical_passes = *passes as u64 / 4;
        Some(self.model.free.cell_count() + period.area() * self.form_cells * typical_passes)
    }

    /// Tries the next period.
    pub(crate) fn try_next(&mut self, meter: &mut Meter) -> Result<Option<Reason>, Error> {
        let Some(stage) = self.stages.pop() else { return Ok(None) };
        let equations = Equations::new(self.model, stage.period, meter)?;
        let modular =
            if stage.is_modular_tried { modular::proof(&equations, meter)? } else { None };
        let real = real::proof(&equations, stage.passes, meter)?;
        let plainest = modular.into_iter().chain(real).min_by_key(|proof| proof.largest_number());
        plainest.map(|proof| equations.reason(proof)).transpose()
    }

    /// For a search that has found no cover. The "no" stands, whatever becomes of this, so it may
    /// take only about as long again. [`crate::obstacle`] looks further.
    pub(crate) fn better_reason(&mut self, meter: &mut Meter) -> Reason {
        let work = meter.spent().clamp(WORK_TO_EXPLAIN / 256, WORK_TO_EXPLAIN);
        self.try_within(work, meter).ok().flatten().unwrap_or(Reason::Exhausted)
    }

    /// Tries the periods that fit in `work`.
    pub(crate) fn try_within(
        &mut self,
        work: u64,
        meter: &mut Meter,
    ) -> Result<Option<Reason>, Error> {
        let end = meter.spent() + work;
        while self.next_work().is_some_and(|next| meter.spent() + next <= end) {
            if let Some(reason) = self.try_next(meter)? {
                return Ok(Some(reason));
            }
        }
        Ok(None)
    }
}

/// The blocks from small to large, and then the whole board.
fn stages(model: &Model<'_>) -> Vec<Stage> {
    let mut sides: Vec<u32> = (1..=LONGEST_SIDE).collect();
    sides.extend(
        model.whole_forms().flat_map(|(_, form)| [form.shape.height(), form.shape.width()]),
    );
    sides.retain(|&side| side <= LONGEST_PIECE_SIDE);
    sides.sort_unstable();
    sides.dedup();

    let whole = Period { rows: model.free.rows(), cols: model.free.cols() };
    let mut blocks = Vec::new();
    for &rows in sides.iter().filter(|&&rows| rows <= whole.rows) {
        let widths = sides.iter().filter(|&&cols| cols <= whole.cols);
        blocks.extend(widths.map(|&cols| Period { rows, cols }));
    }
    blocks.retain(|&block| block != whole);
    blocks.sort_by_key(|block| (block.area(), block.rows.max(block.cols), Reverse(block.rows)));

    let first_try = |period: Period, passes| Stage {
        period,
        is_modular_tried: period.area() <= MOST_MODULAR_WEIGHTS,
        passes,
    };
    let [few, many] = PASSES_FOR_BOARD;
    let second_try = Stage { period: whole, is_modular_tried: false, passes: many };
    let blocks = blocks.into_iter().map(|block| first_try(block, PASSES_FOR_BLOCK));
    blocks.chain([first_try(whole, few), second_try]).collect()
}
