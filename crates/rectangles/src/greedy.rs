use crate::{Options, joins::Joins, rows::merge_runs};
use rustc_hash::FxHashSet;
use std::{cmp::Reverse, collections::BinaryHeap};
use tilewright_core::{Board, Cell, Error, Limits, Minimum, Rect, ensure_memory};

/// Takes the largest rectangle that is still bare, again and again; the first in reading order if
/// several tie.
///
/// Candidates wait in a heap. One that has been partly covered by its turn is replaced by its parts
/// on the four sides of the obstacle. If a limit is reached, the cover is that of [`crate::rows`].
/// Fails on options that do not suit the board, or for lack of memory.
pub fn greedy(board: &Board, options: &Options<'_>, limits: &Limits) -> Result<Minimum, Error> {
    let (clock, mut steps) = (limits.start(), 0);
    let joins = Joins::new(board, options)?;
    ensure_memory(board.area() * 16)?;
    let (most_rows, most_cols) = joins.cap.unwrap_or((u32::MAX, u32::MAX));
    let capped = |rect: Rect| Rect {
        height: rect.height.min(most_rows),
        width: rect.width.min(most_cols),
        ..rect
    };
    let entry = |rect: Rect| (capped(rect).area(), Reverse(rect));
    let mut heap: BinaryHeap<_> = maximal_rectangles(&joins).into_iter().map(entry).collect();
    let (mut taken, mut seen) = (board.cleared(), FxHashSet::default());
    let (mut rects, mut owner) = (Vec::<Rect>::new(), vec![0u32; board.area() as usize]);
    let index = |cell: Cell| cell.row as usize * board.cols() as usize + cell.col as usize;
    while let Some((_, Reverse(rect))) = heap.pop() {
        if let Err(stop) = clock.tick(&mut steps) {
            return joins.finish(merge_runs(&joins), 0, Some(stop));
        }
        let obstacle = match first_cell_in(&taken, capped(rect)) {
            Some(cell) => rects[owner[index(cell)] as usize],
            None => {
                for cell in capped(rect).cells() {
                    taken.insert_word(cell, 1);
                    owner[index(cell)] = rects.len() as u32;
                }
                rects.push(capped(rect));
                capped(rect)
            }
        };
        let turned = beside(rect.transposed(), obstacle.transposed()).map(Rect::transposed);
        let parts = beside(rect, obstacle).into_iter().chain(turned);
        heap.extend(parts.filter(|&part| part.area() > 0 && seen.insert(part)).map(entry));
    }
    joins.finish(rects, 0, None)
}

/// The parts of `rect` to the left and to the right of `obstacle`, which meets it.
fn beside(rect: Rect, obstacle: Rect) -> [Rect; 2] {
    let (end, after) = (rect.col + rect.width, obstacle.col + obstacle.width);
    [
        Rect { width: obstacle.col.saturating_sub(rect.col), ..rect },
        Rect { col: after, width: end.saturating_sub(after), ..rect },
    ]
}

fn first_cell_in(cells: &Board, rect: Rect) -> Option<Cell> {
    let starts = Rect::new(rect.row, 0, rect.height, rect.width.div_ceil(64)).cells();
    starts.map(|at| Cell::new(at.row, rect.col + at.col * 64)).find_map(|at| {
        let first = Cell::new(at.row, at.col + cells.word(at).trailing_zeros());
        (first.col < at.col + 64 && rect.contains(first)).then_some(first)
    })
}

/// The rectangles that cannot grow in any direction, from each row's histogram of heights.
fn maximal_rectangles(joins: &Joins<'_>) -> Vec<Rect> {
    let mut heights = vec![0; joins.board.cols() as usize];
    let (mut found, mut rising) = (Vec::new(), Vec::<(u32, u32)>::new());
    joins.for_each_run(|run| {
        let mut last_floor = None;
        for col in run.col..=run.col + run.width {
            let mut height = 0;
            if col < run.col + run.width {
                let joined = joins.down.contains(Cell::new(run.row.wrapping_sub(1), col));
                height = if joined { heights[col as usize] + 1 } else { 1 };
                heights[col as usize] = height;
            }
            let mut start = col;
            while let Some((left, tall)) = rising.pop_if(|&mut (_, tall)| tall > height) {
                if last_floor >= Some(left) {
                    found.push(Rect::new(run.row + 1 - tall, left, tall, col - left));
                }
                start = left;
            }
            if height > rising.last().map_or(0, |&(_, tall)| tall) {
                rising.push((start, height));
            }
            if !joins.down.contains(Cell::new(run.row, col)) {
                last_floor = Some(col);
            }
        }
    });
    found
}
