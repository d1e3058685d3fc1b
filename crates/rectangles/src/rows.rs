use crate::{Options, joins::Joins};
use tilewright_core::{Board, Cell, Error, Minimum, Rect};

/// Cuts each row into its longest runs, and merges a run with an equal one just above it.
/// Takes one step per run. Fails on options that do not suit the board, or for lack of memory.
pub fn rows(board: &Board, options: &Options<'_>) -> Result<Minimum, Error> {
    let joins = Joins::new(board, options)?;
    joins.finish(merge_runs(&joins), 0, None)
}

pub(crate) fn merge_runs(joins: &Joins<'_>) -> Vec<Rect> {
    let mut rects: Vec<Rect> = Vec::new();
    let mut latest_from = vec![u32::MAX; joins.board.cols() as usize];
    joins.for_each_run(|run| {
        let latest = &mut latest_from[run.col as usize];
        let is_above = |rect: &Rect| rect.width == run.width && rect.row + rect.height == run.row;
        match rects.get_mut(*latest as usize) {
            Some(rect)
                if is_above(rect) && joins.down.contains(Cell::new(run.row - 1, run.col)) =>
            {
                rect.height += 1
            }
            _ => {
                *latest = rects.len() as u32;
                rects.push(run);
            }
        }
    });
    rects
}
