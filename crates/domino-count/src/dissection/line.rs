//! Where to cut a region: along the best straight line, bent so that it goes through nearby holes.

use crate::kasteleyn::{Block, Entry};
use tilewright_core::{Cell, Rect};

/// How far a line may stray to either side.
const MOST_BEND: u32 = 12;

/// A path along the grid's lines, from the top of a region to its bottom.
pub(super) struct Line {
    /// If set, it runs from left to right instead, and all cells are transposed first.
    is_transposed: bool,
    top: u32,
    /// For each row from `top`, the first column that lies after the line.
    cols: Vec<u32>,
}

/// An entry between two free dominoes, as the place where a domino fits.
#[derive(Clone, Copy)]
struct Link {
    first: Cell,
    is_across: bool,
    /// A domino of the known tiling has two cells, and must be taken whole if it is crossed.
    is_known: bool,
}

impl Link {
    fn transposed(self) -> Self {
        Self { first: self.first.transposed(), is_across: !self.is_across, ..self }
    }

    fn second(self) -> Cell {
        let Cell { row, col } = self.first;
        if self.is_across { Cell::new(row, col + 1) } else { Cell::new(row + 1, col) }
    }

    fn cost(self) -> u32 {
        if self.is_known { 2 } else { 1 }
    }
}

/// The line to the left of `col`. The better of two is the lesser.
#[derive(PartialEq, PartialOrd)]
struct Straight {
    /// What the smaller side lacks of a quarter of the cells. Even sides keep the tree low.
    lack: usize,
    /// What it crosses, for the sizes of its sides.
    cost: f64,
    col: u32,
}

impl Line {
    /// A line with some cells of `entries` on each side, which crosses few of them.
    pub(super) fn across(block: &Block, entries: &[Entry]) -> Self {
        let link = |&entry: &Entry| {
            let [a, b] = block.ends(entry);
            Link { first: a.min(b), is_across: a.row == b.row, is_known: entry.row == entry.col }
        };
        let links = Vec::from_iter(entries.iter().map(link));
        let transposed = Vec::from_iter(links.iter().map(|link| link.transposed()));
        let bounds = Rect::around(cells(&links));
        let (upright, level) =
            (straight(&links, bounds), straight(&transposed, bounds.transposed()));
        if level < upright {
            Self { is_transposed: true, ..bent(&transposed, bounds.transposed(), level.col) }
        } else {
            bent(&links, bounds, upright.col)
        }
    }

    /// Whether the line lies before `cell`.
    pub(super) fn is_before(&self, cell: Cell) -> bool {
        let Cell { row, col } = if self.is_transposed { cell.transposed() } else { cell };
        self.cols[(row.saturating_sub(self.top) as usize).min(self.cols.len() - 1)] <= col
    }
}

fn cells(links: &[Link]) -> impl Iterator<Item = Cell> {
    links.iter().filter(|link| link.is_known).flat_map(|link| [link.first, link.second()])
}

fn straight(links: &[Link], bounds: Rect) -> Straight {
    // For each column: its cells, and what the line to its right crosses.
    let (mut cells_in, mut crossed) =
        (vec![0; bounds.width as usize], vec![0; bounds.width as usize]);
    cells(links).for_each(|cell| cells_in[(cell.col - bounds.col) as usize] += 1);
    for link in links.iter().filter(|link| link.is_across) {
        crossed[(link.first.col - bounds.col) as usize] += link.cost();
    }
    let (mut left, total) = (0, cells_in.iter().sum::<usize>());
    let mut best = Straight { lack: usize::MAX, cost: f64::INFINITY, col: 0 };
    for (col, (cells, crossed)) in
        (bounds.col + 1..bounds.col + bounds.width).zip(cells_in.into_iter().zip(crossed))
    {
        left += cells;
        let lack = (total / 4).saturating_sub(left.min(total - left));
        let cost = f64::from(crossed + 1) / (left as f64 * (total - left) as f64);
        let line = Straight { lack, cost, col };
        if line < best {
            best = line;
        }
    }
    best
}

/// The cheapest path near the line to the left of `col`, by dynamic programming over the rows.
fn bent(links: &[Link], bounds: Rect, col: u32) -> Line {
    let bend = MOST_BEND.min((col - bounds.col).min(bounds.col + bounds.width - col) / 4);
    let (left, width, height) = (col - bend, 2 * bend as usize + 1, bounds.height as usize);
    // What it costs to pass down the left of a position, and to pass along its bottom.
    let (mut down, mut along) = (vec![0; height * width], vec![0; height * width]);
    for link in links {
        let (costs, cell) =
            if link.is_across { (&mut down, link.second()) } else { (&mut along, link.first) };
        if (left..=col + bend).contains(&cell.col) {
            costs[(cell.row - bounds.row) as usize * width + (cell.col - left) as usize] =
                link.cost();
        }
    }

    // For each point below a row: the least cost, and where that path came down through the row.
    let (mut least, mut came_down) = (vec![0; width], Vec::with_capacity(height * width));
    for (down, along) in down.chunks(width).zip(along.chunks(width)) {
        let mut from = Vec::from_iter(0..width);
        least.iter_mut().zip(down).for_each(|(least, cost)| *least += cost);
        let rightwards = (1..width).map(|to| (to - 1, to));
        for (beside, to) in rightwards.chain((1..width).rev().map(|beside| (beside, beside - 1))) {
            let cost = least[beside] + along[beside.min(to)];
            if cost < least[to] {
                (least[to], from[to]) = (cost, from[beside]);
            }
        }
        came_down.extend(from);
    }

    let mut at = (0..width).min_by_key(|&at| (least[at], at.abs_diff(bend as usize))).unwrap_or(0);
    let mut cols = vec![0; height];
    for row in (0..height).rev() {
        at = came_down[row * width + at];
        cols[row] = left + at as u32;
    }
    Line { is_transposed: false, top: bounds.row, cols }
}
