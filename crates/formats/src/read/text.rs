//! Boards with one character per position.

use super::grid::{Grid, checked_size};
use super::{Error, Loaded, Options, listed::absent_warning};
use std::collections::BTreeSet;
use tilewright_core::{Board, Cell};

/// A line of the file that is a row of the board.
pub(super) struct Row<'a> {
    number: usize,
    /// The characters before `text` in the line.
    indent: usize,
    text: &'a str,
    /// Its symbols, unless they are just the bytes of `text`.
    symbols: Option<Vec<char>>,
}

impl<'a> Row<'a> {
    pub(super) fn new((number, line): (usize, &'a str), indent: usize, spaced: bool) -> Self {
        let text = line.char_indices().nth(indent).map_or("", |(at, _)| &line[at..]);
        let symbols = (spaced || !text.is_ascii())
            .then(|| text.chars().filter(|c| !(spaced && c.is_whitespace())).collect());
        Self { number, indent, text, symbols }
    }

    fn len(&self) -> usize {
        self.symbols.as_ref().map_or(self.text.len(), Vec::len)
    }

    #[inline]
    fn get(&self, col: usize) -> Option<char> {
        self.symbols.as_ref().map_or_else(
            || self.text.as_bytes().get(col).map(|&byte| byte.into()),
            |symbols| symbols.get(col).copied(),
        )
    }

    /// A bit for each of the 64 positions from `col` on, which is set if it `is_cell`.
    #[inline]
    fn word(&self, col: usize, is_cell: impl Fn(char) -> bool) -> u64 {
        let range = col.min(self.len())..self.len().min(col + 64);
        let prepend = |word: u64, c: char| word << 1 | u64::from(is_cell(c));
        match &self.symbols {
            Some(symbols) => symbols[range].iter().copied().rfold(0, prepend),
            None => self.text.as_bytes()[range].iter().map(|&byte| byte.into()).rfold(0, prepend),
        }
    }

    /// Fails at the first character that is not `allowed`.
    pub(super) fn expect(
        &self,
        allowed: impl Fn(char) -> bool,
        expected: &str,
        options: &Options,
    ) -> Result<(), Error> {
        match self.text.chars().enumerate().find(|&(_, c)| !allowed(c)) {
            Some((at, c)) => Err(Error::at(
                self.number,
                self.indent + at + 1,
                format!(
                    "unknown character {c:?}: {expected}; name the characters that are cells with {}",
                    options.spell("cells")
                ),
            )),
            None => Ok(()),
        }
    }

    pub(super) fn expect_len(&self, cols: usize, why: &str) -> Result<(), Error> {
        if self.len() == cols {
            return Ok(());
        }
        let column = self.indent
            + self.text.chars().count().min(if self.symbols.is_some() { usize::MAX } else { cols })
            + 1;
        Err(Error::at(
            self.number,
            column,
            format!("this row has {} positions, but {why}", self.len()),
        ))
    }
}

/// The numbered lines, without the empty ones around them.
pub(super) fn lines(text: &str, blanks_are_cells: bool) -> Vec<(usize, &str)> {
    let mut lines: Vec<_> = (1..)
        .zip(text.lines().map(|line| if blanks_are_cells { line } else { line.trim_end() }))
        .collect();
    lines.truncate(lines.iter().rposition(|(_, line)| !line.is_empty()).map_or(0, |last| last + 1));
    lines.drain(..lines.iter().take_while(|(_, line)| line.is_empty()).count());
    lines
}

pub(super) fn read(text: &str, options: &Options) -> Result<Loaded, Error> {
    let lines = lines(text, options.cells.as_ref().is_some_and(|cells| cells.contains(' ')));
    let numbers = |line: &str| {
        let mut words = line.split_whitespace().map(str::parse::<usize>);
        if let (Some(Ok(rows)), Some(Ok(cols)), None) = (words.next(), words.next(), words.next()) {
            Some((rows, cols))
        } else {
            None
        }
    };
    if let Some(&(number, first)) = lines.first()
        && let Some(header) = numbers(first)
    {
        let body = &lines[1 + lines[1..].iter().take_while(|(_, line)| line.is_empty()).count()..];
        let (rows, note) = arrange(body, options);
        let found = (rows.len(), rows.iter().map(Row::len).max().unwrap_or(0));
        if found == header {
            return load(&rows, &format!("text under a ROWS COLS line{note}"), options);
        }
        if header.0.max(header.1) > 1 && body.iter().any(|&(_, line)| numbers(line).is_none()) {
            let message = format!(
                "this line gives {} rows and {} columns, but the grid below has {} and {}; correct or remove it",
                header.0, header.1, found.0, found.1
            );
            return Err(Error::at(number, 1, message));
        }
    }
    let (rows, note) = arrange(&lines, options);
    load(&rows, &format!("text{note}"), options)
}

/// Decides whether blanks stand between positions or are positions, and says so.
fn arrange<'a>(lines: &[(usize, &'a str)], options: &Options) -> (Vec<Row<'a>>, &'static str) {
    let words = |line: &str| line.split_whitespace().count();
    let singles = lines
        .iter()
        .all(|(_, line)| line.split_whitespace().all(|word| word.chars().nth(1).is_none()));
    let mut spaced = singles && lines.iter().any(|(_, line)| words(line) > 1);
    let mut indent = lines
        .iter()
        .map(|(_, line)| line.chars().take_while(|c| c.is_whitespace()).count())
        .min()
        .unwrap_or(0);
    if let Some((list, are_cells)) = options.chosen() {
        // Blanks may be the gaps of a drawing. They only separate if the gaps are drawn otherwise.
        let is_gap = |c: char| !c.is_whitespace() && list.contains(c) != are_cells;
        spaced = spaced
            && !list.contains(' ')
            && lines.iter().all(|(_, line)| words(line) == words(lines[0].1))
            && lines.iter().any(|(_, line)| line.contains(is_gap));
        indent = 0;
    }
    (
        lines.iter().map(|&line| Row::new(line, indent, spaced)).collect(),
        if spaced { " with spaces between cells" } else { "" },
    )
}

fn load(rows: &[Row<'_>], format: &str, options: &Options) -> Result<Loaded, Error> {
    if options.chosen().is_some() {
        return finish(rows, format, "", options);
    }
    let Some(first) = rows.first() else { return Err(Error::invalid("the file is empty")) };
    let digits = matches!(first.get(0), Some('0' | '1'));
    let (cell, gap) = if digits { ('1', '0') } else { ('.', '#') };
    let expected = format!("expected {cell:?} for a cell or {gap:?} for a gap");
    let why = format!(
        "the first row has {}; even them up, or use {} {cell} to pad short rows with gaps",
        first.len(),
        options.spell("cells")
    );
    for row in rows {
        let spaced = row.symbols.is_some() && row.len() < row.text.chars().count();
        if !row
            .text
            .bytes()
            .fold(true, |clean, byte| clean & ((byte == cell as u8) | (byte == gap as u8)))
        {
            row.expect(
                |c| c == cell || c == gap || (spaced && c.is_whitespace()),
                &expected,
                options,
            )?;
        }
        row.expect_len(first.len(), &why)?;
    }
    finish(rows, format, if digits { "1" } else { "." }, options)
}

/// `default` gives the characters that are cells, unless the options name some.
pub(super) fn finish(
    rows: &[Row<'_>],
    format: &str,
    default: &str,
    options: &Options,
) -> Result<Loaded, Error> {
    let (height, width) =
        checked_size(rows.len() as u64, rows.iter().map(Row::len).max().unwrap_or(0) as u64)?;
    let key = |cell: Cell| rows[cell.row as usize].get(cell.col as usize).map_or(0, u32::from);
    let name = |key| char::from_u32(key).filter(|_| key != 0).unwrap_or(' ').to_string();
    let (list, are_cells) = options.chosen().unwrap_or((default, true));
    let test = |c: char| {
        c != '\0'
            && if are_cells { list.contains(c) } else { !list.contains(c) && !c.is_whitespace() }
    };
    let of_bytes: [bool; 256] = std::array::from_fn(|i| test(char::from(i as u8)));
    let is_cell = |c: char| of_bytes.get(c as usize).copied().unwrap_or_else(|| test(c));
    let board = Board::empty(height, width)?
        .map_words(|at| rows[at.row as usize].word(at.col as usize, is_cell));
    let listed = list.chars().map(|c| format!("{c:?}")).collect::<Vec<_>>().join(" or ");
    let rule = format!("{format}, {listed} is a {}", if are_cells { "cell" } else { "gap" });
    let grid = Grid { rows: height, cols: width, key, name };
    let mut loaded = grid.with_board(board, rule, options)?;
    if options.chosen().is_some() {
        let present = BTreeSet::from_iter(grid.keys().into_iter().map(name));
        let absent =
            Vec::from_iter(list.chars().map(String::from).filter(|it| !present.contains(it)));
        let option = options.spell(if are_cells { "cells" } else { "empty" });
        let present = present.iter().map(String::as_str).filter(|&it| it != " ");
        loaded.warnings.extend(absent_warning(&option, absent.iter().map(String::as_str), present));
    }
    Ok(loaded)
}
