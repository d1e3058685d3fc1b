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
use tilewright_core::{Meter, Stop};

/// A region of up to so many dominoes is not split.
const LEAF: usize = 8;

/// In the scratch lists of places: this row or column is not in the front at hand.
const ABSENT: usize = usize::MAX;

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
        let size = block.cells.len();
        let (is_taken, place) = (vec![false; size], vec![ABSENT; size]);
        Dissector { block, cut, is_taken, place }.part(block.entries.clone(), meter)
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
    /// The dominoes that some part has made its own.
    is_taken: Vec<bool>,
    place: Vec<usize>,
}

impl Dissector<'_> {
    /// `entries` are those of the dominoes in one region.
    fn part(&mut self, entries: Vec<Entry>, meter: &mut Meter) -> Result<Part, Stop> {
        meter.spend(entries.len())?;
        let is_free_domino = |entry: &&Entry| entry.row == entry.col && !self.is_taken[entry.row];
        let dominoes = Vec::from_iter(entries.iter().filter(is_free_domino).map(|it| it.row));
        if dominoes.len() <= LEAF {
            dominoes.iter().for_each(|&domino| self.is_taken[domino] = true);
            return Ok(self.front(dominoes, entries, Vec::new()));
        }

        let is_free = |entry: &&Entry| !self.is_taken[entry.row] && !self.is_taken[entry.col];
        let line =
            Line::across(self.block, &Vec::from_iter(entries.iter().filter(is_free).copied()));
        let pivots = self.take_along(&line, &entries);
        let (mut own, mut of_side) = (Vec::new(), [Vec::new(), Vec::new()]);
        for entry in entries {
            let [black, white] = self.block.ends(entry);
            match (self.is_taken[entry.row], self.is_taken[entry.col]) {
                (true, true) => own.push(entry),
                (false, _) => of_side[usize::from(line.is_before(black))].push(entry),
                (true, false) => of_side[usize::from(line.is_before(white))].push(entry),
            }
        }
        let mut sides = Vec::new();
        for entries in of_side.into_iter().filter(|entries| !entries.is_empty()) {
            sides.push(self.part(entries, meter)?);
        }
        Ok(self.front(pivots, own, sides))
    }

    /// Takes dominoes until no entry that crosses `line` joins two free ones, and returns them.
    fn take_along(&mut self, line: &Line, entries: &[Entry]) -> Vec<usize> {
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
                Cut::Thin if self.is_taken[entry.row] || self.is_taken[entry.col] => &[],
                Cut::Thin if line.is_before(black) => &[entry.row],
                Cut::Thin => &[entry.col],
            };
            for &domino in ends {
                if !std::mem::replace(&mut self.is_taken[domino], true) {
                    taken.push(domino);
                }
            }
        }
        taken
    }

    /// Lays out the front that holds `pivots`, `entries` and the outlines of `sides`.
    fn front(&mut self, pivots: Vec<usize>, entries: Vec<Entry>, sides: Vec<Part>) -> Part {
        let (rows, mut row_places) =
            self.line_up(&pivots, &entries, &sides, |it| it.row, |it| &it.rows);
        let (cols, mut col_places) =
            self.line_up(&pivots, &entries, &sides, |it| it.col, |it| &it.cols);
        let places = row_places.remove(0).into_iter().zip(col_places.remove(0));
        let entries =
            entries.into_iter().zip(places).map(|(entry, (row, col))| Placed { entry, row, col });
        let places = row_places.into_iter().zip(col_places);
        let sides =
            sides.into_iter().zip(places).map(|(part, (rows, cols))| Side { part, rows, cols });
        Part {
            sides: sides.collect(),
            pivots: pivots.len(),
            rows,
            cols,
            entries: entries.collect(),
        }
    }

    /// The rows of a front, or its columns; and the places among them of the entries, and then of
    /// each side's outline.
    fn line_up(
        &mut self,
        pivots: &[usize],
        entries: &[Entry],
        sides: &[Part],
        of_entry: fn(&Entry) -> usize,
        of_side: fn(&Part) -> &[usize],
    ) -> (Vec<usize>, Vec<Vec<usize>>) {
        let mut line = pivots.to_vec();
        (0..).zip(pivots).for_each(|(place, &pivot)| self.place[pivot] = place);
        let mut place_of = |index: usize| {
            if self.place[index] == ABSENT {
                self.place[index] = line.len();
                line.push(index);
            }
            self.place[index]
        };
        let mut places = vec![Vec::from_iter(entries.iter().map(|it| place_of(of_entry(it))))];
        for side in sides {
            places.push(of_side(side)[side.pivots..].iter().map(|&it| place_of(it)).collect());
        }
        line.iter().for_each(|&index| self.place[index] = ABSENT);
        (line, places)
    }
}
