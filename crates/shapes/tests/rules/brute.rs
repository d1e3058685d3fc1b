//! Every way to put pieces on a tiny board, and the rules read straight from their definitions.

use std::collections::{BTreeMap, BTreeSet};
use tilewright_shapes::*;

/// A kind, and its cells on the board.
pub(crate) type Laid = (usize, Vec<Cell>);
pub(crate) type Laying = BTreeSet<Laid>;

#[derive(Debug)]
pub(crate) struct Case {
    pub(crate) board: Board,
    pub(crate) catalogue: Catalogue,
    pub(crate) values: Option<Values>,
    pub(crate) names: Vec<String>,
    pub(crate) rules: Rules,
}

pub(crate) fn laying(tiling: &Tiling) -> Laying {
    tiling.pieces().map(|piece| (piece.kind().unwrap(), piece.cells().collect())).collect()
}

impl Case {
    pub(crate) fn puzzle(&self) -> Puzzle<'_> {
        let puzzle = Puzzle::new(&self.board, &self.catalogue).with_rules(&self.rules);
        self.values.as_ref().map_or(puzzle, |values| puzzle.with_named_values(values, &self.names))
    }

    pub(crate) fn tiling(&self, pieces: &Laying) -> Tiling {
        let shape = |(kind, cells): &Laid| (*kind, Shape::new(cells.clone()).unwrap());
        let corners = pieces.iter().map(|(_, cells)| Rect::around(cells.clone()).corner());
        let (rows, cols) = (self.board.rows(), self.board.cols());
        Tiling::from_shapes(
            rows,
            cols,
            pieces.iter().map(shape).collect(),
            corners.zip(0..).collect(),
        )
        .unwrap()
    }

    pub(crate) fn area(&self, cells: &[Cell]) -> u64 {
        self.rules.scale_of(&self.board).area(cells.iter().copied())
    }

    pub(crate) fn bare(&self, pieces: &Laying) -> u64 {
        let covered: u64 = pieces.iter().map(|(_, cells)| self.area(cells)).sum();
        self.area(&Vec::from_iter(self.board.cells())) - covered
    }

    /// Each piece that lies in one part on the board, and whether its cut and its value are allowed.
    pub(crate) fn placements(&self) -> BTreeMap<Laid, bool> {
        let (scale, mut all) = (self.rules.scale_of(&self.board), BTreeMap::new());
        let shifts = || (-4..self.board.rows() as i32).flat_map(|r| (-4..8).map(move |c| (r, c)));
        for (index, kind) in self.catalogue.kinds().iter().enumerate() {
            for form in kind.shape.orientations(kind.turn) {
                for (down, right) in shifts() {
                    let moved = |at: &Cell| {
                        Cell::new(
                            at.row.wrapping_add_signed(down),
                            at.col.wrapping_add_signed(right),
                        )
                    };
                    let mut cells: Vec<Cell> = form.cells().iter().map(moved).collect();
                    cells.retain(|&cell| self.board.contains(cell));
                    if Shape::new(cells.clone()).is_err() {
                        continue;
                    }
                    let (rest, unit) = (scale.measure(Rect::around(cells.clone())), scale.unit());
                    let (kept, whole) = (self.area(&cells), scale.whole_area(&form));
                    let is_sliver = 3 * rest.height < form.height() * unit
                        || 3 * rest.width < form.width() * unit
                        || 4 * kept < whole;
                    let is_well_cut = match self.rules.cut {
                        Cut::Never => kept == whole,
                        Cut::NoSlivers => !is_sliver,
                        _ => true,
                    };
                    let is_allowed = is_well_cut && self.is_on_its_value(kind, &cells);
                    *all.entry((index, cells)).or_default() |= is_allowed;
                }
            }
        }
        all
    }

    fn is_on_its_value(&self, kind: &Kind, cells: &[Cell]) -> bool {
        let Some(values) = &self.values else { return true };
        let name = |&cell: &Cell| &self.names[values.get(cell).unwrap() as usize];
        let own = kind.value.as_ref().unwrap_or(name(&cells[0]));
        cells.iter().all(|cell| name(cell) == own)
    }

    /// Every set of allowed placements that do not overlap, or `None` if there are too many.
    pub(crate) fn packings(&self, may_be_bare: bool) -> Option<Vec<Laying>> {
        let bit = |cell: &Cell| 1u64 << (8 * cell.row + cell.col);
        let allowed = self.placements().into_iter().filter(|&(_, is_allowed)| is_allowed);
        let allowed =
            Vec::from_iter(allowed.map(|(laid, _)| (laid.1.iter().map(bit).sum::<u64>(), laid)));
        let mut open =
            vec![(Vec::<&Laid>::new(), self.board.cells().map(|it| bit(&it)).sum::<u64>())];
        let mut done = Vec::<Vec<&Laid>>::new();
        for _ in 0..20_000 {
            let Some((pieces, free)) = open.pop() else {
                return Some(
                    done.into_iter().map(|it| it.into_iter().cloned().collect()).collect(),
                );
            };
            if free == 0 {
                done.push(pieces);
                continue;
            }
            let first = 1 << free.trailing_zeros();
            for (cells, laid) in allowed.iter().filter(|it| it.0 & first != 0 && it.0 & !free == 0)
            {
                open.push(([&pieces[..], &[laid]].concat(), free - cells));
            }
            if may_be_bare {
                open.push((pieces, free - first));
            }
        }
        None
    }

    pub(crate) fn obeys(&self, pieces: &Laying) -> bool {
        let placed = self.rules.placed.as_ref().map(laying).unwrap_or_default();
        placed.is_subset(pieces) && self.keeps_quotas(pieces) && self.keeps_joints(pieces)
    }

    fn keeps_quotas(&self, pieces: &Laying) -> bool {
        let kinds = self.catalogue.kinds();
        let of = |kind| pieces.iter().filter(move |laid| laid.0 == kind);
        let area = |kind| of(kind).map(|laid| self.area(&laid.1)).sum::<u64>();
        let sharers = || (0..kinds.len()).filter(|&kind| kinds[kind].share.is_some());
        let shared: u64 = sharers().map(area).sum();
        let shares: u64 = kinds.iter().filter_map(|kind| kind.share).map(u64::from).sum();
        kinds.iter().enumerate().all(|(index, kind)| {
            let used = of(index).count() as u64;
            let keeps_share = |share: u32| {
                let due = u64::from(share) * shared;
                (3 * due..=5 * due).contains(&(4 * area(index) * shares))
            };
            used >= kind.least
                && kind
                    .stock
                    .is_none_or(|stock| used == stock || (used < stock && !self.rules.gaps))
                && kind.share.is_none_or(keeps_share)
        })
    }

    fn keeps_joints(&self, pieces: &Laying) -> bool {
        let owner = |row, col| pieces.iter().position(|laid| laid.1.contains(&Cell::new(row, col)));
        let differ = |a: Option<usize>, b: Option<usize>| a.is_some() && b.is_some() && a != b;
        let scale = self.rules.scale_of(&self.board);
        Rect::new(0, 0, self.board.rows(), self.board.cols()).cells().all(|Cell { row, col }| {
            let around = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(r, c)| owner(row + r, col + c));
            let is_cross = BTreeSet::from_iter(around.into_iter().flatten()).len() == 4;
            let right = (col..).take_while(|&c| differ(owner(row, c), owner(row + 1, c))).count();
            let down = (row..).take_while(|&r| differ(owner(r, col), owner(r, col + 1))).count();
            let joints = scale.measure(Rect::new(row, col, down as u32, right as u32));
            !(self.rules.no_crosses && is_cross)
                && self
                    .rules
                    .max_joint
                    .is_none_or(|most| u64::from(joints.height.max(joints.width)) <= most)
        })
    }
}
