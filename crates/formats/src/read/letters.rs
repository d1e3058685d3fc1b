//! Drawings in which each connected group of one letter is a piece.

use super::Error;
use tilewright_core::{Cell, Shape, Size};

/// The most characters in such a drawing.
const MAX_LENGTH: u64 = 1 << 24;

/// The positions of a drawing, without the blank lines and the indent around it.
pub(super) struct Letters {
    rows: Vec<Vec<char>>,
    /// The lines and characters before the first position.
    skipped: (usize, usize),
    /// The characters from one position to the next: 2 if there are spaces between cells.
    step: usize,
}

/// Cells of one letter that are joined edge to edge.
pub(super) struct Group {
    pub(super) letter: char,
    /// The first of these is the first in reading order.
    pub(super) cells: Vec<Cell>,
    /// The line and column of that cell in the file.
    place: (usize, usize),
}

impl Group {
    pub(super) fn fault(&self, message: impl Into<String>) -> Error {
        Error::at(self.place.0, self.place.1, message)
    }

    pub(super) fn shape(&self) -> Result<Shape, Error> {
        Shape::new(self.cells.iter().copied()).map_err(|error| self.fault(error.to_string()))
    }
}

impl Letters {
    pub(super) fn new(text: &str) -> Result<Self, Error> {
        let what = "the length of the drawing";
        tilewright_core::Error::at_most(what, text.len() as u64, MAX_LENGTH, "draw less")?;
        let above = text.lines().take_while(|line| line.trim().is_empty()).count();
        let lines: Vec<&str> = text.trim_end().lines().skip(above).map(str::trim_end).collect();
        if let Some(rows) = ['\t', ',', ';'].into_iter().find_map(|mark| fields(&lines, mark)) {
            return Ok(Self { rows, skipped: (above, 0), step: 1 });
        }

        let indent_of = |line: &&str| line.chars().position(|c| !c.is_whitespace());
        let indent = lines.iter().filter_map(indent_of).min().unwrap_or(0);
        let mut rows = Vec::new();
        for (number, line) in (above + 1..).zip(lines) {
            if let Some(at) = line.chars().skip(indent).position(|c| c == '\t') {
                let message = "a tab leaves it unclear where the next letter stands; use spaces";
                return Err(Error::at(number, indent + at + 1, message));
            }
            let plain = |c: char| if c.is_whitespace() { ' ' } else { c };
            rows.push(Vec::from_iter(line.chars().skip(indent).map(plain)));
        }
        let step = if is_spaced(&rows) { 2 } else { 1 };
        Ok(Self { rows, skipped: (above, indent), step })
    }

    pub(super) fn size(&self) -> Size {
        let longest = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        Size::new(self.rows.len() as u64, longest.div_ceil(self.step) as u64)
    }

    /// The groups of the marks that are wanted, in reading order.
    pub(super) fn groups(&self, is_wanted: impl Fn(char) -> bool) -> Vec<Group> {
        let (mut left, mut groups) = (self.rows.clone(), Vec::new());
        for row in 0..left.len() {
            for at in 0..left[row].len() {
                if left[row][at] != ' ' && is_wanted(left[row][at]) {
                    groups.push(self.take_group(&mut left, row, at));
                }
            }
        }
        groups
    }

    /// Rubs out the group that has character `at` of `row`.
    fn take_group(&self, left: &mut [Vec<char>], row: usize, at: usize) -> Group {
        let (letter, place) = (left[row][at], (self.skipped.0 + row + 1, self.skipped.1 + at + 1));
        let (mut cells, mut waiting) = (Vec::new(), vec![(row, at)]);
        while let Some((row, at)) = waiting.pop() {
            let mark = left.get_mut(row).and_then(|marks| marks.get_mut(at));
            if let Some(mark) = mark.filter(|mark| **mark == letter) {
                *mark = ' ';
                cells.push(Cell::new(row as u32, (at / self.step) as u32));
                waiting.extend([(row.wrapping_sub(1), at), (row + 1, at)]);
                waiting.extend([(row, at.wrapping_sub(self.step)), (row, at + self.step)]);
            }
        }
        Group { letter, cells, place }
    }
}

/// The rows of a drawing that was made in a spreadsheet, with one letter or none to a field.
fn fields(lines: &[&str], separator: char) -> Option<Vec<Vec<char>>> {
    let mark = |field: &str| {
        let mut marks = field.trim().trim_matches('"').chars();
        Some(marks.next().unwrap_or(' ')).filter(|_| marks.next().is_none())
    };
    lines.iter().find(|line| line.trim_start().contains(separator))?;
    lines.iter().map(|line| line.split(separator).map(mark).collect()).collect()
}

/// Whether no two marks touch in a row, while some mark is repeated after one space.
fn is_spaced(rows: &[Vec<char>]) -> bool {
    let touch = |pair: &[char]| !pair.contains(&' ');
    let repeats = |three: &[char]| three[0] != ' ' && three[0] == three[2];
    !rows.iter().any(|row| row.windows(2).any(touch))
        && rows.iter().any(|row| row.windows(3).any(repeats))
}
