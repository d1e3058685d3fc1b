use crate::{Content, Error, Format};
use std::{fmt, io};
use tilewright_core::check::{self, Rule};
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Limits, Size, Stop, ensure_memory};
use tilewright_squares::Minima;

/// So many sizes are checked between two looks at the limits, and before the first. On one thread that takes
/// about a tenth of a second.
const CHECKED_AT_ONCE: usize = 20_000;
const CHECKED_PER_TASK: usize = 200;

/// The fewest squares for every rectangle with sides up to `longest`. A cover of each is checked.
///
/// There is no default time limit. A limit leaves some of the numbers unproven, and in a large table
/// some covers unchecked. Fails past 2,000.
///
/// ```
/// use tilewright_engine::{squares_table, Limits, Size};
///
/// let table = squares_table(13, &Limits::none())?;
/// assert!(table.lines().contains(&(Size::new(13, 11), 6, true)));
/// assert_eq!(table.to_string(), "91 sizes up to 13x13, all optimal");
/// # Ok::<(), tilewright_engine::Error>(())
/// ```
pub fn squares_table(longest: u32, limits: &Limits) -> Result<SquaresTable, Error> {
    let clock = limits.start();
    let minima = Minima::new(longest, &clock.remaining())?;
    ensure_memory(u64::from(longest).pow(2) * size_of::<(Size, u64, bool)>() as u64)?;
    let sizes = (1..=longest).flat_map(|rows| (1..=rows).map(move |cols| (rows, cols)));
    let line = |(rows, cols)| {
        let (fewest, is_optimal) = minima.fewest(rows, cols)?;
        Some((Size::from((rows, cols)), fewest, is_optimal))
    };
    let mut table =
        SquaresTable { lines: sizes.filter_map(line).collect(), checked: 0, stop: minima.stop() };
    for lines in table.lines.chunks(CHECKED_AT_ONCE) {
        if let (1.., Err(stop)) = (table.checked, clock.check()) {
            table.stop = Some(stop);
            break;
        }
        try_map_all(lines.chunks(CHECKED_PER_TASK), |lines| {
            lines.iter().try_for_each(|&(size, fewest, _)| ensure_cover(&minima, size, fewest))
        })?;
        table.checked += lines.len();
    }
    Ok(table)
}

fn ensure_cover(minima: &Minima, size: Size, fewest: u64) -> Result<(), Error> {
    let (rows, cols) = size.sides()?;
    let found = minima.cover(rows, cols)?;
    check::full_rectangle(rows, cols, found.tiling().pieces(), Rule::Square)
        .map_err(|fault| Error::Bug(fault.to_string()))?;
    if found.count() != fewest {
        return Err(Error::Bug(format!("{size} has {} squares, not {fewest}", found.count())));
    }
    Ok(())
}

/// What [`squares_table`] returns. It displays as one line, which says how much is proven.
#[derive(Debug, Clone)]
pub struct SquaresTable {
    lines: Vec<(Size, u64, bool)>,
    /// How many of the first lines have had their covers checked.
    checked: usize,
    stop: Option<Stop>,
}

impl SquaresTable {
    /// Each size with no more columns than rows, its fewest squares, and whether that is proven.
    pub fn lines(&self) -> &[(Size, u64, bool)] {
        &self.lines
    }

    /// The limit that ended the search or the checks, if one did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Writes it as CSV, or as its summary. Fails on a format that does not suit a table.
    pub fn write_as(&self, format: Format, out: &mut dyn io::Write) -> io::Result<()> {
        format.ensure_suits(Content::Table, None)?;
        if format == Format::Summary { writeln!(out, "{self}") } else { self.write(out) }
    }

    /// Writes it as CSV.
    pub fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        tilewright_formats::write::minima(self.lines.iter().copied(), out)
    }
}

impl fmt::Display for SquaresTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let largest = self.lines.last().map(|&(size, ..)| size).unwrap_or_default();
        let plural = if self.lines.len() == 1 { "" } else { "s" };
        write!(f, "{} size{plural} up to {largest}, ", self.lines.len())?;
        let mut unproven = self.lines.iter().filter(|(.., is_optimal)| !is_optimal);
        match unproven.next() {
            None => write!(f, "all optimal")?,
            Some((first, ..)) => write!(f, "{} not proven, from {first} on", 1 + unproven.count())?,
        }
        if let Some((first, ..)) = self.lines.get(self.checked) {
            write!(f, "; covers not checked from {first} on")?;
        }
        self.stop.map_or(Ok(()), |stop| write!(f, ": {stop}"))
    }
}
