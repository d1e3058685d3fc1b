//! The level chords of a board, and their numbers. Each `u64` here has a bit for each of 64 points in a
//! row, the leftmost in the lowest bit.
//!
//! The rows are cut into strips, which can go to different threads. Within a strip, chords are numbered a
//! column of words at a time. So those that are near each other have nearby numbers, and a search finds
//! them in the cache.

use super::PointCounts;
use crate::joins::columns;
use std::ops::Range;
use tilewright_core::parallel::{ranges, try_map_metered};
use tilewright_core::{Board, Cell, Error, Meter, Size, ensure_memory, ensure_room};

/// A strip has at least so many rows, and so many points.
const STRIP_ROWS: u32 = 32;
const STRIP_POINTS: u32 = 1 << 16;

/// The work of one word, for the meter: it has from none to 32 chords.
const WORK_PER_WORD: usize = 8;

/// A cut to the right, from one concave corner to the next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Chord {
    pub(super) from: Cell,
    pub(super) length: u32,
}

impl Chord {
    /// Its points but for the first `skipped`, 64 at a time: the first of those, and a bit for each.
    #[inline]
    pub(super) fn words(self, skipped: u32) -> impl Iterator<Item = (Cell, u64)> + Clone {
        let (row, last) = (self.from.row, self.from.col + self.length);
        let word =
            move |col: u32| (Cell::new(row, col), u64::MAX >> 63u32.saturating_sub(last - col));
        (self.from.col + skipped..last + 1).step_by(64).map(word)
    }
}

pub(super) struct LevelChords {
    pub(super) strips: Vec<Strip>,
    /// A strip has 2 to this power rows, except for the last.
    row_bits: u32,
    size: Size,
}

pub(super) struct Strip {
    /// In order of their numbers, which start at `first`.
    pub(super) chords: Vec<Chord>,
    pub(super) first: u32,
    rows: Range<u32>,
    /// One column of them after another.
    words: Vec<Word>,
    points: PointCounts,
}

/// What it takes to tell which chord lies at one of 64 points. Numbers count from the strip's first.
#[derive(Clone, Copy, Default)]
struct Word {
    starts: u64,
    /// The number of the chord at the lowest of `starts`.
    first: u32,
    /// That of the chord that comes in from the left, if one does.
    entering: u32,
}

impl LevelChords {
    /// `right` and `down` are the cells that are joined that way. Fails at a limit, or for lack of memory.
    pub(super) fn find(right: &Board, down: &Board, meter: &mut Meter) -> Result<Self, Error> {
        let (rows, cols) = (right.rows(), right.cols());
        ensure_memory(u64::from(rows) * u64::from(cols.div_ceil(64)) * size_of::<Word>() as u64)?;
        let height = (STRIP_POINTS / cols.max(64)).max(STRIP_ROWS).next_power_of_two();
        let strips = ranges(0..rows, height as usize);
        let mut strips =
            try_map_metered(strips, meter, |rows, meter| Strip::find(right, down, rows, meter))?;
        let mut count = 0;
        for strip in &mut strips {
            strip.first = count;
            count += strip.chords.len() as u32;
        }
        Ok(Self { strips, row_bits: height.ilog2(), size: right.size() })
    }

    pub(super) fn count(&self) -> u32 {
        self.strips.last().map_or(0, |strip| strip.first + strip.chords.len() as u32)
    }

    pub(super) fn point_counts(&self) -> PointCounts {
        let of_strips = self.strips.iter().map(|strip| &strip.points);
        let concave = of_strips.clone().map(|it| it.concave).sum();
        PointCounts { concave, inside: of_strips.map(|it| it.inside).sum() }
    }

    /// In order of their numbers.
    pub(super) fn chords(&self) -> impl Iterator<Item = Chord> {
        self.strips.iter().flat_map(|strip| strip.chords.iter().copied())
    }

    /// The number of the chord that `point` lies on: the last to start at it or to its left.
    #[inline(always)]
    pub(super) fn number_at(&self, point: Cell) -> u32 {
        let strip = &self.strips[(point.row >> self.row_bits) as usize];
        let word = strip.words[strip.place_of(point)];
        let started = (word.starts << (63 - point.col % 64)).count_ones();
        strip.first + if started == 0 { word.entering } else { word.first + started - 1 }
    }

    /// The points of the chords whose numbers are `wanted`, less the first `skipped` of each.
    pub(super) fn draw(
        &self,
        wanted: impl Fn(usize) -> bool,
        skipped: u32,
        meter: &mut Meter,
    ) -> Result<Board, Error> {
        let (rows, cols) = self.size.sides()?;
        let mut points = Board::empty(rows, cols)?;
        for strip in &self.strips {
            meter.spend(strip.chords.len())?;
            let numbered = (strip.first as usize..).zip(&strip.chords);
            for (_, chord) in numbered.filter(|&(number, _)| wanted(number)) {
                chord.words(skipped).for_each(|(at, word)| points.insert_word(at, word));
            }
        }
        Ok(points)
    }
}

impl Strip {
    fn find(
        right: &Board,
        down: &Board,
        rows: Range<u32>,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let words = vec![Word::default(); rows.len() * right.cols().div_ceil(64) as usize];
        let mut strip =
            Self { chords: Vec::new(), first: 0, rows, words, points: PointCounts::default() };
        for left in (0..right.cols()).step_by(64) {
            meter.spend(strip.rows.len() * WORK_PER_WORD)?;
            for row in strip.rows.clone() {
                ensure_room(&mut strip.chords, 32)?;
                strip.add_chords_from(Cell::new(row, left), |at| Points::new(right, down, at));
            }
        }
        Ok(strip)
    }

    /// Adds the chords that start in the word at `at`.
    #[inline]
    fn add_chords_from(&mut self, at: Cell, points_at: impl Fn(Cell) -> Points) {
        let points = points_at(at);
        self.points.inside += u64::from(points.inside.count_ones());
        if points.concave == 0 {
            return;
        }
        self.points.concave += u64::from(points.concave.count_ones());
        let place = self.place_of(at);
        self.words[place].first = self.chords.len() as u32;
        for col in columns(at.col, points.facing_right) {
            // The cut ends at the next point that is not inside. Past the board, none is.
            let (mut there, mut its_points) = (at, points);
            let mut ends = !points.inside & (!1 << (col - at.col));
            while ends == 0 {
                there.col += 64;
                its_points = points_at(there);
                ends = !its_points.inside;
            }
            if its_points.concave >> ends.trailing_zeros() & 1 == 0 {
                continue;
            }
            self.words[place].starts |= 1 << (col - at.col);
            for entered in (at.col + 64..there.col + 1).step_by(64) {
                let place = self.place_of(Cell::new(at.row, entered));
                self.words[place].entering = self.chords.len() as u32;
            }
            let length = there.col + ends.trailing_zeros() - col;
            self.chords.push(Chord { from: Cell::new(at.row, col), length });
        }
    }

    #[inline(always)]
    fn place_of(&self, point: Cell) -> usize {
        let Range { start, end } = self.rows;
        (point.col / 64) as usize * (end - start) as usize + (point.row - start) as usize
    }
}

/// 64 points of a row.
#[derive(Clone, Copy)]
struct Points {
    inside: u64,
    concave: u64,
    /// The concave corners from which a cut goes right.
    facing_right: u64,
}

impl Points {
    #[inline(always)]
    fn new(right: &Board, down: &Board, start: Cell) -> Self {
        let (north, south) = (right.word(start), right.word(Cell::new(start.row + 1, start.col)));
        let (west, east) = (down.word(start), down.word(Cell::new(start.row, start.col + 1)));
        let inside = north & south & west & east;
        // Three joins imply the fourth, so this leaves the points with exactly two.
        let concave = (north | south) & (west | east) & !inside;
        Self { inside, concave, facing_right: concave & east }
    }
}
