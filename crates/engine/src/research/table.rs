use crate::Error;
use std::{fmt, io};
use tilewright_core::check::{self, Rule};
use tilewright_core::{Limits, Size, Stop, ensure_memory};
use tilewright_squares::Minima;

/// The fewest squares for every rectangle with sides up to `longest`. A cover of each is checked.
///
/// There is no default time limit. A limit leaves some of the numbers unproven. Fails past 2,000.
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
    let minima = Minima::new(longest, limits)?;
    ensure_memory(u64::from(longest).pow(2) * size_of::<(Size, u64, bool)>() as u64)?;
    let mut lines = Vec::new();
    for (rows, cols) in (1..=longest).flat_map(|rows| (1..=rows).map(move |cols| (rows, cols))) {
        let found = minima.cover(rows, cols)?;
        check::full_rectangle(rows, cols, found.tiling().pieces(), Rule::Square)
            .map_err(|fault| Error::Bug(fault.to_string()))?;
        lines.push(((rows, cols).into(), found.count(), found.is_optimal()));
    }
    Ok(SquaresTable { lines, stop: minima.stop() })
}

/// What [`squares_table`] returns. It displays as one line, which says how much is proven.
#[derive(Debug, Clone)]
pub struct SquaresTable {
    lines: Vec<(Size, u64, bool)>,
    stop: Option<Stop>,
}

impl SquaresTable {
    /// Each size with no more columns than rows, its fewest squares, and whether that is proven.
    pub fn lines(&self) -> &[(Size, u64, bool)] {
        &self.lines
    }

    /// The limit that ended the search, if one did.
    pub fn stop(&self) -> Option<Stop> {
        self.stop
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
        self.stop.map_or(Ok(()), |stop| write!(f, ": {stop}"))
    }
}
