//! Nested dissection (George, 1973): the order in which a block's dominoes are eliminated.
//!
//! Eliminating a region ties all the cells on its outline to each other, so the work goes by the
//! lengths of outlines. A short cut splits the block in two. The dominoes along the cut are left
//! until last, and each side is split again. For n cells that takes O(n^1.5) steps, where going row
//! by row takes O(n²).
//!
//! ```text
//! 1 3 1 4 1 3 1
//! 2 3 2 4 2 3 2      the parts, in the order of their turns
//! 1 3 1 4 1 3 1
//! ```

mod line;

use crate::kasteleyn::{Block, Entry};
use line::Line;
use rustc_hash::FxHashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use tilewright_core::parallel::try_map_if;
use tilewright_core::{Meter, Stop};

/// A region of up to so many dominoes is not split.
const LEAF: usize = 8;

/// The sides of a region with over so many dominoes are worth handing to other threads.
const LARGE: usize = 512;

/// Which dominoes a cut takes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cut {
    /// One end of each entry that crosses it, which is all that elimination needs.
    Thin,
    /// Both ends. Once those entries are decided, the two sides are tiled independently.
    Thick,
}

/// A cut with the two sides of it, or a leaf.
///
/// Its *front* is the dense matrix in which it is worked on. That has the part's own dominoes first,
/// and then the cells of the cuts around it that its region touches: its *outline*.
pub(crate) struct Part {
    pub(crate) sides: Vec<Side>,
    /// Whether its sides are worth handing to other threads.
    pub(crate) is_large: bool,
    /// The number of its own dominoes.
    pub(crate) pivots: usize,
    /// The block's row for each row of the front, and likewise for columns.
    pub(crate) rows: Vec<usize>,
    pub(crate) cols: Vec<usize>,
    /// The entries that are in neither side.
    pub(crate) entries: Vec<Placed>,
}

pub(crate) struct Side {
    pub(crate) part: Part,
    /// Where the rows and the columns of its outline are in the front of the cut.
    pub(crate) rows: Vec<usize>,
    pub(crate) cols: Vec<usize>,
}

/// An entry of the block, and its place in a front.
pub(crate) struct Placed {
    pub(crate) entry: Entry,
    pub(crate) row: usize,
    pub(crate) col: usize,
}

impl Part {
    /// The root, which has no outline.
    pub(crate) fn of(block: &Block, cut: Cut, meter: &mut Meter) -> Result<Self, Stop> {
        let taken = Vec::from_iter(block.cells.iter().map(|_| AtomicBool::new(false)));
        Dissector { block, cut, taken }.part(block.entries.clone(), meter)
    }

    /// The sum of `amount` over this part and all within it.
    pub(crate) fn sum(&self, amount: &impl Fn(&Self) -> u64) -> u64 {
        amount(self) + self.sides.iter().map(|side| side.part.sum(amount)).sum::<u64>()
    }

    /// The numbers in its front.
    pub(crate) fn area(&self) -> u64 {
        self.rows.len() as u64 * self.cols.len() as u64
    }

    /// The numbers in the fronts on the way to a leaf, at most.
    pub(crate) fn peak_area(&self) -> u64 {
        self.area() + self.sides.iter().map(|side| side.part.peak_area()).max().unwrap_or(0)
    }

    /// The multiplications that its own pivots take.
    pub(crate) fn steps(&self) -> u64 {
        let (rows, cols) = (self.rows.len() as u64, self.cols.len() as u64);
        (0..self.pivots as u64).map(|done| (rows - done) * (cols - done)).sum()
    }
}

struct Dissector<'a> {
    block: &'a Block,
    cut: Cut,
    /// The dominoes that some part has made its own. The two sides of a cut have no free domino in common,
    /// so neither sees a change that the other makes.
    taken: Vec<AtomicBool>,
}

impl Dissector<'_> {
    fn is_taken(&self, domino: usize) -> bool {
        self.taken[domino].load(Relaxed)
    }

    fn take(&self, domino: usize) {
        self.taken[domino].store(true, Relaxed);
    }

    /// `entries` are those of the dominoes in one region.
    fn part(&self, entries: Vec<Entry>, meter: &mut Meter) -> Result<Part, Stop> {
        meter.spend(entries.len())?;
        let is_free = |entry: &&Entry| !self.is_taken(entry.row) && !self.is_taken(entry.col);
        let free = Vec::from_iter(entries.iter().filter(is_free).copied());
        let dominoes = || free.iter().filter(|entry| entry.row == entry.col).map(|it| it.row);
        let size = dominoes().count();
        if size <= LEAF {
            dominoes().for_each(|domino| self.take(domino));
            return Ok(front(dominoes().collect(), entries, Vec::new()));
        }

        let line = Line::across(self.block, &free);
        drop(free);
        let pivots = self.take_along(&line, &entries);
        let (mut own, mut of_side) = (Vec::new(), [Vec::new(), Vec::new()]);
        for entry in entries {
            let [black, white] = self.block.ends(entry);
            match (self.is_taken(entry.row), self.is_taken(entry.col)) {
                (true, true) => own.push(entry),
                (false, _) => of_side[usize::from(line.is_before(black))].push(entry),
                (true, false) => of_side[usize::from(line.is_before(white))].push(entry),
            }
        }
        let (is_large, sides) = (size > LARGE, of_side.into_iter().filter(|it| !it.is_empty()));
        let sides = try_map_if(is_large, sides, meter, |entries, meter| self.part(entries, meter))?;
        Ok(Part { is_large, ..front(pivots, own, sides) })
    }

    /// Takes dominoes until no entry that crosses `line` joins two free ones, and returns them.
    fn take_along(&self, line: &Line, entries: &[Entry]) -> Vec<usize> {
        let crosses = |entry: &&Entry| {
            let [black, white] = self.block.ends(**entry);
            line.is_before(black) != line.is_before(white)
        };
        let mut crossing = Vec::from_iter(entries.iter().filter(crosses));
        // Those that lie across the line have to go anyway, and may spare others.
        crossing.sort_by_key(|entry| entry.row != entry.col);
        let mut taken = Vec::new();
        for &&entry in &crossing {
            let [black, _] = self.block.ends(entry);
            let ends: &[usize] = match self.cut {
                Cut::Thick => &[entry.row, entry.col],
                Cut::Thin if self.is_taken(entry.row) || self.is_taken(entry.col) => &[],
                Cut::Thin if line.is_before(black) => &[entry.row],
                Cut::Thin => &[entry.col],
            };
            for &domino in ends {
                if !self.is_taken(domino) {
                    self.take(domino);
                    taken.push(domino);
                }
            }
        }
        taken
    }
}

/// Lays out the front that holds `pivots`, `entries` and the outlines of `sides`.
fn front(pivots: Vec<usize>, entries: Vec<Entry>, sides: Vec<Part>) -> Part {
    let most = entries.len() + sides.iter().map(|side| side.rows.len()).sum::<usize>();
    let (mut rows, mut cols) = (Lines::new(&pivots, most), Lines::new(&pivots, most));
    let place =
        |entry: Entry| Placed { entry, row: rows.place(entry.row), col: cols.place(entry.col) };
    let entries = entries.into_iter().map(place).collect();
    let place = |part: Part| Side {
        rows: part.rows[part.pivots..].iter().map(|&row| rows.place(row)).collect(),
        cols: part.cols[part.pivots..].iter().map(|&col| cols.place(col)).collect(),
        part,
    };
    let sides = sides.into_iter().map(place).collect();
    Part { sides, is_large: false, pivots: pivots.len(), rows: rows.all, cols: cols.all, entries }
}

/// The rows of a front, or its columns, in the order that they are first asked for.
struct Lines {
    all: Vec<usize>,
    places: FxHashMap<usize, usize>,
}

impl Lines {
    /// There will be `most` at most, or about that.
    fn new(pivots: &[usize], most: usize) -> Self {
        let mut places = FxHashMap::with_capacity_and_hasher(most, Default::default());
        places.extend(pivots.iter().copied().zip(0..));
        Self { all: pivots.to_vec(), places }
    }

    /// Where the block's row or column `index` is in the front.
    fn place(&mut self, index: usize) -> usize {
        *self.places.entry(index).or_insert_with(|| {
            self.all.push(index);
            self.all.len() - 1
        })
    }
}
