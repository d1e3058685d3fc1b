//! Telling which mark in a TOML `shape` stands for its cells.

use std::collections::BTreeSet;
use tilewright_core::{Cell, Shape};

/// Marks that people use only for "nothing here".
const BLANKS: &str = "-_0·□";

/// The shape that `rows` draw, with a note if the reading may surprise.
///
/// As on a board, `.` is a cell and `#` a gap wherever that gives a shape. Any other reading has to
/// be the only likely one, and has to reach all four edges of the drawing.
pub(super) fn shape(rows: &[String]) -> Result<(Shape, Option<&'static str>), String> {
    let drawing = Drawing(rows.iter().map(|row| row.chars().collect()).collect());
    let mut marks: BTreeSet<char> = drawing.0.iter().flatten().copied().collect();
    marks.retain(|mark| !mark.is_whitespace());
    if marks.iter().all(|mark| matches!(mark, '.' | '#')) {
        return match (drawing.shape_of('.'), drawing.tight_shape_of('#')) {
            (Ok(dots), Some(_)) if drawing.tight_shape_of('.').is_none() => Ok((
                dots,
                Some(
                    "'.' is a cell and '#' a gap; if you meant '#' as the cells, draw them as 'X'",
                ),
            )),
            (Ok(dots), _) => Ok((dots, None)),
            (Err(_), Some(hashes)) => Ok((hashes, Some("took '#' as its cells"))),
            (Err(why), None) => Err(why),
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

struct Drawing(Vec<Vec<char>>);

impl Drawing {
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
