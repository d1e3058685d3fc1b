//! Telling which mark in the drawing of a piece stands for its cells.

use std::collections::BTreeSet;
use tilewright_core::{Cell, Shape};

/// Marks that people use only for "nothing here".
const BLANKS: &str = "-_0·□";

/// The shape that `rows` draw, with a note if the reading may surprise.
///
/// The cells reach all four sides of the drawing. Where both `.` and `#` do, or neither, `.` is a
/// cell, as on a board.
pub(super) fn shape(rows: &[String]) -> Result<(Shape, Option<&'static str>), String> {
    let drawing = Drawing::new(rows);
    let mut marks: BTreeSet<char> = drawing.0.iter().flatten().copied().collect();
    marks.retain(|mark| !mark.is_whitespace());
    if marks.iter().all(|mark| matches!(mark, '.' | '#')) {
        return match (drawing.tight_shape_of('.'), drawing.tight_shape_of('#')) {
            (None, Some(hashes)) => Ok((hashes, Some("took '#' as its cells"))),
            _ => Ok((drawing.shape_of('.')?, None)),
        };
    }
    for unlikely in [BLANKS, ".#"] {
        if marks.iter().any(|&mark| !unlikely.contains(mark)) {
            marks.retain(|&mark| !unlikely.contains(mark));
        }
    }
    let ambiguous = "it is not clear which mark is a cell; draw cells as 'X' and gaps as '.'";
    let (Some(mark), None) = (marks.pop_first(), marks.first()) else {
        return Err(ambiguous.into());
    };
    drawing.shape_of(mark)?;
    Ok((drawing.tight_shape_of(mark).ok_or(ambiguous)?, None))
}

/// Whether `blocks` of `#` and `.` read as pieces in dots, and not in `#`, by the rule of [`shape`].
/// Several squares of one size are frames, though, which a piece need not fill.
pub(super) fn may_be_dots(blocks: &[Vec<String>]) -> bool {
    let side = blocks.first().map_or(0, Vec::len);
    let is_frame =
        |rows: &Vec<String>| rows.len() == side && rows.iter().all(|row| row.len() == side);
    let are_frames = blocks.len() > 1 && blocks.iter().all(is_frame);
    let is_drawn_in =
        |mark| blocks.iter().all(|it| Drawing::new(it).tight_shape_of(mark).is_some());
    !are_frames && is_drawn_in('.') && !is_drawn_in('#')
}

struct Drawing(Vec<Vec<char>>);

impl Drawing {
    fn new(rows: &[String]) -> Self {
        Self(rows.iter().map(|row| row.chars().collect()).collect())
    }

    fn cells(&self, is_wanted: impl Fn(char) -> bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (row, marks) in (0..).zip(&self.0) {
            let wanted = (0..).zip(marks).filter(|&(_, &mark)| is_wanted(mark));
            cells.extend(wanted.map(|(col, _)| Cell::new(row, col)));
        }
        cells
    }

    fn shape_of(&self, mark: char) -> Result<Shape, String> {
        Shape::new(self.cells(|it| it == mark)).map_err(|error| error.to_string())
    }

    /// The shape of `mark`, if no visible row or column lies outside it.
    fn tight_shape_of(&self, mark: char) -> Option<Shape> {
        let visible = tilewright_core::Rect::around(self.cells(|it| !it.is_whitespace()));
        let shape = self.shape_of(mark).ok()?;
        ((shape.height(), shape.width()) == (visible.height, visible.width)).then_some(shape)
    }
}
