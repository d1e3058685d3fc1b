//! A board made ready for working out probabilities, and the care for their accuracy.
//!
//! Everything is worked out twice, with the matrix scaled differently so that the rounding differs. If
//! the two disagree it is done again, in the same order, at twice the precision.

use super::inverse::Factors;
use super::mixing::{mixed, most_effort};
use super::real::Real;
use super::wide::Wide;
use crate::dissection::{Cut, Part};
use crate::kasteleyn::{Block, Entry, blocks};
use tilewright_core::parallel::{map_all, threads, try_map_all};
use tilewright_core::{Board, Cell, Dominoes, Error, Meter, Outcome, Stop, ensure_memory};

/// The most memory that a draw or the probabilities may take: 8 GiB.
pub const MAX_SAMPLE_BYTES: u64 = 1 << 33;

/// What a small block takes, with its dissection and its two eliminations.
const BYTES_PER_DOMINO: u64 = 1024;

/// The error that a probability may have.
const TOLERANCE: f64 = 1e-9;

/// If the two eliminations differ by less than this, `f64` will very likely do.
const FINE: f64 = 1e-11;

/// Below this, double-double has digits to spare. Further mixing must then pay its way.
const FAIR: f64 = 1e-5;

/// Something that takes probabilities from a block's factors.
pub(super) trait Work: Sync {
    fn run<T: Real>(
        &self,
        block: &Block,
        root: &Part,
        factors: &Factors<T>,
        meter: &mut Meter,
    ) -> Result<Run, Stop>;
}

#[derive(Default)]
pub(super) struct Run {
    pub(super) entries: Vec<Entry>,
    pub(super) chances: Vec<f64>,
}

impl Run {
    /// Fails on what cannot be a probability.
    pub(super) fn note(&mut self, chance: f64) -> Result<(), Stop> {
        self.chances.push(chance);
        if (-TOLERANCE..=1.0 + TOLERANCE).contains(&chance) { Ok(()) } else { Err(Stop::Accuracy) }
    }

    pub(super) fn append(&mut self, mut other: Self) {
        self.entries.append(&mut other.entries);
        self.chances.append(&mut other.chances);
    }
}

/// A board that has a tiling.
pub(super) struct Prepared {
    /// The dominoes that every tiling has.
    pub(super) forced: Dominoes,
    pub(super) blocks: Vec<Factored>,
}

impl Prepared {
    /// `None` if there is no tiling. Empty margins change nothing, and cost next to nothing.
    pub(super) fn new(board: &Board, cut: Cut, meter: &mut Meter) -> Result<Option<Self>, Error> {
        let bounds = board.bounds();
        let cropped = board.cropped(bounds)?;
        let known = match tilewright_domino_matching::grid(&cropped, &meter.remaining())? {
            Outcome::Covered(tiling) => tiling,
            Outcome::Impossible(_) => return Ok(None),
            Outcome::Undecided(why) => return Err(why.stop.into()),
        };
        let blocks = blocks(&cropped, &known, meter)?;
        // Small blocks are each too small to ask for memory, but their factors are all kept.
        let dominoes: usize = blocks.iter().map(|block| block.cells.len()).sum();
        ensure_memory(board.area() / 2 + dominoes as u64 * BYTES_PER_DOMINO)?;
        let mut in_no_block = cropped;
        blocks.iter().flat_map(Block::all_cells).try_for_each(|it| in_no_block.set(it, false))?;
        let mut forced = Dominoes::new(board);
        let in_board = |cell: Cell| Cell::new(cell.row + bounds.row, cell.col + bounds.col);
        for (cell, mate) in in_no_block.cells().filter_map(|cell| Some((cell, known.mate(cell)?))) {
            forced.join(in_board(cell), in_board(mate))?;
        }
        let factor =
            |block: Block| Factored::new(block.moved_by(bounds.corner()), cut, &mut meter.fork());
        Ok(Some(Self { forced, blocks: try_map_all(blocks, factor)? }))
    }
}

/// A block, eliminated both ways.
pub(super) struct Factored {
    pub(super) block: Block,
    root: Part,
    plain: Vec<Factors<f64>>,
    /// Empty until it is needed.
    wide: Vec<Factors<Wide>>,
}

impl Factored {
    /// Mixes the known tiling until its order is good. That is settled here, before any coin is tossed.
    /// To change it after a draw had failed would favour the tilings whose draws do not.
    fn new(mut block: Block, cut: Cut, meter: &mut Meter) -> Result<Self, Error> {
        let (mut effort, enough, mut before) = (1, most_effort(&block), f64::INFINITY);
        loop {
            let factored = Self::in_its_order(block, cut, meter)?;
            let difference = factored.plain[0].difference(&factored.plain[1]);
            let has_stalled = difference < FAIR && difference > before / 100.0;
            if difference < FINE || has_stalled || effort > enough {
                return Ok(factored);
            }
            block = mixed(factored.block, effort, meter)?;
            (effort, before) = (2 * effort, difference);
        }
    }

    pub(super) fn in_its_order(block: Block, cut: Cut, meter: &mut Meter) -> Result<Self, Error> {
        let root = Part::of(&block, cut, meter)?;
        Ok(Self { plain: factor_twice(&root, meter)?, wide: Vec::new(), block, root })
    }

    /// Each of `works` in `f64`, or if that is not accurate enough for it, in double-double.
    pub(super) fn accurately(
        &mut self,
        works: &[impl Work],
        meter: &Meter,
    ) -> Result<Vec<Result<Run, Stop>>, Error> {
        let at_once = works.len().min(threads()) as u64;
        ensure_memory(at_once * 4 * self.root.peak_area() * size_of::<Wide>() as u64)?;
        let runs = map_all(works, |work| self.run_twice(work, &self.plain, meter));
        let is_inaccurate = |run: &Result<Run, Stop>| matches!(run, Err(Stop::Accuracy));
        if !runs.iter().any(is_inaccurate) {
            return Ok(runs);
        }
        if self.wide.is_empty() {
            self.wide = factor_twice(&self.root, meter)?;
        }
        Ok(map_all(works.iter().zip(runs), |(work, run)| match run {
            Err(Stop::Accuracy) => self.run_twice(work, &self.wide, meter),
            run => run,
        }))
    }

    /// Fails with [`Stop::Accuracy`] unless the two runs agree.
    fn run_twice<T: Real>(
        &self,
        work: &impl Work,
        both: &[Factors<T>],
        meter: &Meter,
    ) -> Result<Run, Stop> {
        let run = |factors| work.run(&self.block, &self.root, factors, &mut meter.fork());
        let mut runs = try_map_all(both, run)?;
        let (first, second) = (&runs[0].chances, &runs[1].chances);
        let agree = first.len() == second.len()
            && first.iter().zip(second).all(|(a, b)| (a - b).abs() <= TOLERANCE);
        if agree { Ok(runs.swap_remove(0)) } else { Err(Stop::Accuracy) }
    }

    #[cfg(test)]
    pub(super) fn needed_double_double(&self) -> bool {
        !self.wide.is_empty()
    }
}

fn factor_twice<T: Real>(root: &Part, meter: &Meter) -> Result<Vec<Factors<T>>, Error> {
    /// What a part's lists and allocations take, in numbers.
    const OVERHEAD: usize = 32;
    let kept = |part: &Part| (part.pivots * (part.rows.len() + part.cols.len()) + OVERHEAD) as u64;
    let bytes = 2 * (root.sum(&kept) + root.peak_area()) * size_of::<T>() as u64;
    let what = "the number of bytes that this board needs";
    Error::at_most(what, bytes, MAX_SAMPLE_BYTES, "use a smaller board")?;
    ensure_memory(bytes)?;
    Ok(try_map_all([false, true], |is_scaled| Factors::new(root, is_scaled, &mut meter.fork()))?)
}
