//! From an answer to its document.

use super::fields::{Amount, CrowdEntry, Ending, Lenient, Name, Pair, Place, Proof, Streamed};
use super::fields::{ValueGrid, Version};
use super::kinds::KindEntry;
use super::{Document, spacing::Spacing, templates::PieceList};
use crate::{Answer, Orientation, Origin, write::Bare};
use serde::{Serialize, Serializer};
use std::io::{self, BufWriter, Write};
use std::{collections::BTreeMap, fmt};
use tilewright_core::{Cell, Cut, Labels, Shortage, Size};

/// Writes `answer` on many lines, or on one.
pub(crate) fn write(
    answer: &Answer<'_>,
    breaks_lines: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    // `serde` writes a few bytes at a time, which must not each be a call through `dyn`.
    let mut out = BufWriter::with_capacity(1 << 16, out);
    let mut json = serde_json::Serializer::with_formatter(&mut out, Spacing::new(breaks_lines));
    document(answer, &Bare(answer.size), breaks_lines).serialize(&mut json)?;
    writeln!(out)?;
    out.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}

fn document<'a>(answer: &'a Answer<'a>, no_pieces: &'a Bare, breaks_lines: bool) -> impl Serialize {
    let (scale, rules, origin) = (answer.scale(), answer.rules(), answer.origin);
    let (catalogue, goal) = answer.catalogue.unzip();
    let in_use = catalogue.filter(|_| answer.layout.is_some());
    let flag = |is_set: bool| is_set.then_some(true);
    let kind = |kind| KindEntry::new(kind, scale.unit());
    let list = |layout| PieceList { answer, layout, breaks_lines };
    Document {
        version: Version::CURRENT,
        problem: answer.problem,
        method: Some(Lenient::new(answer.method.to_owned())),
        seed: answer.seed.map(Lenient::new),
        rows: scale.size().rows,
        cols: scale.size().cols,
        unit: Some(scale.unit()).filter(|&unit| unit > 1),
        offset: (scale.offset() != Cell::default()).then(|| scale.offset().into()),
        length_unit: answer.length_unit.map(Lenient::new),
        hole: answer.hole.map(Pair::from),
        window: answer.window,
        board: board(answer),
        level: answer.level.map(|level| Lenient::new(level.to_owned())),
        origin: origin.map(|origin| Lenient::new(place(origin))),
        tile_size: origin.map(|origin| Lenient::new(origin.tile_size.into())),
        orientation: origin.map(|it| it.orientation).filter(|&it| it != Orientation::Orthogonal),
        values: answer.labels.map(|labels| values(labels, answer.size)),
        max_size: answer.max_size.map(Into::into),
        modulo: answer.modulo,
        goal,
        distinct: flag(catalogue.is_some() && answer.distinct),
        catalogue: catalogue.map(|catalogue| catalogue.kinds().iter().map(kind).collect()),
        gaps: flag(rules.gaps),
        no_crosses: flag(rules.no_crosses),
        max_joint: rules.max_joint,
        cut: flag(rules.cut != Cut::Never),
        slivers: flag(rules.cut == Cut::Freely),
        placed: rules.placed.as_ref().map(|placed| list(placed)),
        status: Ending::new(answer.status, answer.is_placed()),
        reason: answer.reason.clone().map(Lenient::new),
        tilings: answer.tilings.clone(),
        count: Some(answer.count()),
        bare: answer.bare,
        optimal: Some(answer.optimal),
        lower_bound: answer.lower_bound.map(Amount),
        waste: answer.waste(),
        cost: in_use.map(|catalogue| Amount(catalogue.cost(answer.pieces()))),
        parts: in_use.map(|_| answer.parts().into_iter().map(Into::into).collect()),
        pieces: Some(list(answer.layout.unwrap_or(no_pieces))),
        proof: proof(answer),
        unknown: BTreeMap::new(),
    }
}

fn place(Origin { tile, pixel, level, .. }: Origin) -> Place {
    let (level_x, level_y) = Some(level).filter(|&level| level != (0.0, 0.0)).unzip();
    Place { row: tile.0, col: tile.1, x: pixel.0, y: pixel.1, level_x, level_y }
}

fn board<'a>(answer: &'a Answer<'a>) -> Option<impl Serialize> {
    const MOST_WITHOUT_PIECES: u128 = 1 << 24;
    // A board that is not in memory is spelled out only where its pieces are, so a "no" stays short.
    let is_worth_it = answer.layout.is_some() || answer.size.area() <= MOST_WITHOUT_PIECES;
    let is_listed = answer.board.is_some() || (answer.window.is_none() && is_worth_it);
    let rows = move || (0..answer.size.rows).map(move |row| Row { answer, row: row as u32 });
    (is_listed && answer.cell_count() < answer.size.area()).then_some(Streamed(rows))
}

/// One row of a board, as `.` and `#`. It may be far longer than memory.
struct Row<'a> {
    answer: &'a Answer<'a>,
    row: u32,
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PART: u64 = 1 << 12;
        let length = self.answer.size.cols;
        let letter =
            |col| if self.answer.is_cell(Cell::new(self.row, col as u32)) { '.' } else { '#' };
        let part = |start: u64| String::from_iter((start..length.min(start + PART)).map(letter));
        (0..length).step_by(PART as usize).try_for_each(|start| f.write_str(&part(start)))
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

fn values(labels: &Labels, size: Size) -> ValueGrid<impl Serialize> {
    let value = move |row: u64, col: u64| labels.values.get(Cell::new(row as u32, col as u32));
    let row =
        move |row| Streamed(move || (0..size.cols).map(move |col| value(row, col).unwrap_or(0)));
    let names = labels.names.iter().cloned().map(Name).collect();
    ValueGrid { names, rows: Streamed(move || (0..size.rows).map(row)) }
}

fn proof<'a>(answer: &'a Answer<'a>) -> Option<Proof<impl Serialize>> {
    let (shortage, colouring) = (answer.proof, answer.colouring.filter(|_| answer.proof.is_none()));
    let pairs = |cells: &[Cell]| Vec::from_iter(cells.iter().copied().map(Pair::from));
    let cells = |proof: &'a Shortage| Streamed(move || proof.cells.cells().map(Pair::from));
    let crowd = shortage.and_then(|proof| proof.crowd.as_ref());
    (shortage.is_some() || colouring.is_some()).then(|| Proof {
        cells: shortage.map(cells),
        crowd: crowd.map(|it| CrowdEntry {
            cells: pairs(&it.cells),
            neighbours: Some(pairs(&it.neighbours)),
        }),
        weights: colouring.map(|proof| proof.rows().map(<[i64]>::to_vec).collect()),
        modulus: colouring.map(|proof| proof.modulus()),
        kinds: colouring.map(|proof| proof.kinds().to_vec()),
    })
}
