use crate::{Options, found::Found, joins::Joins, options::Cap, rows::or_merged_runs};
use rustc_hash::FxHashSet;
use std::{cmp::Reverse, collections::BinaryHeap};
use tilewright_core::{
    Board, Cell, Error, Limits, Meter, Minimum, Rect, ensure_memory, ensure_room,
};

/// Takes the largest rectangle that is still bare, again and again; the first in reading order if
/// several tie.
///
/// Candidates wait in a heap. One that has been partly covered by its turn is replaced by its parts
/// on the four sides of the obstacle. If a limit is reached, the cover is that of [`crate::rows`].
/// Fails on options that do not suit the board, or for lack of memory.
///
/// ```
/// use tilewright_rectangles::{greedy, Board, Limits, Options};
///
/// // The block in the middle is the largest, and taking it leaves two ends. Two rows would do.
/// let board: Board = "....#
///                     #....".parse()?;
/// let found = greedy(&board, &Options::new(), &Limits::none())?;
/// assert_eq!(found.to_string(), concat!("  1  2  2  2  0\n",
///                                       "  0  2  2  2  3\n"));
/// # Ok::<(), tilewright_rectangles::Error>(())
/// ```
pub fn greedy(board: &Board, options: &Options<'_>, limits: &Limits) -> Result<Minimum, Error> {
    let mut meter = limits.meter();
    let cap = options.cap()?;
    let joins = Joins::new(board, options.values)?;
    let rects = largest_first(&joins, cap.unwrap_or(Cap::NONE), &mut meter);
    or_merged_runs(rects.map(|rects| Found::unproven(rects, None)), &joins)?.finish(&joins, cap)
}

fn largest_first(joins: &Joins<'_>, cap: Cap, meter: &mut Meter) -> Result<Vec<Rect>, Error> {
    let board = joins.board;
    let candidate = |rect: Rect| (cap.trim(rect).area(), Reverse(rect));
    let maximal = maximal_rectangles(joins, meter)?;
    let mut heap = BinaryHeap::new();
    ensure_room(&mut heap, maximal.len())?;
    heap.extend(maximal.into_iter().map(candidate));

    ensure_memory(board.area() * 5)?;
    let (mut taken, mut seen) = (board.cleared(), FxHashSet::default());
    let (mut rects, mut owner) = (Vec::<Rect>::new(), vec![0u32; board.area() as usize]);
    let index = |cell: Cell| cell.row as usize * board.cols() as usize + cell.col as usize;
    while let Some((_, Reverse(rect))) = heap.pop() {
        let piece = cap.trim(rect);
        meter.spend(piece.height as usize * piece.width.div_ceil(64) as usize)?;
        let obstacle = match first_cell_in(&taken, piece) {
            Some(cell) => rects[owner[index(cell)] as usize],
            None => {
                for cell in piece.cells() {
                    taken.insert_word(cell, 1);
                    owner[index(cell)] = rects.len() as u32;
                }
                ensure_room(&mut rects, 1)?;
                rects.push(piece);
                piece
            }
        };
        let above_and_below =
            beside(rect.transposed(), obstacle.transposed()).map(Rect::transposed);
        for part in [beside(rect, obstacle), above_and_below].as_flattened() {
            if part.area() > 0 {
                ensure_room(&mut seen, 1)?;
                ensure_room(&mut heap, 1)?;
                if seen.insert(*part) {
                    heap.push(candidate(*part));
                }
            }
        }
    }
    Ok(rects)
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
fn maximal_rectangles(joins: &Joins<'_>, meter: &mut Meter) -> Result<Vec<Rect>, Error> {
    ensure_memory(u64::from(joins.board.cols()) * 4)?;
    let mut heights = vec![0; joins.board.cols() as usize];
    let mut found = Vec::new();
    // The left column and height of each rectangle that may still grow to the right, lowest first.
    let mut rising = Vec::<(u32, u32)>::new();
    joins.for_each_run(0..joins.board.rows(), |run| {
        meter.spend(run.width as usize)?;
        // The last column with no join below. A rectangle over it cannot grow downwards.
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
                    ensure_room(&mut found, 1)?;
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
        Ok(())
    })?;
    Ok(found)
}
