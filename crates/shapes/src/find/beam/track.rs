//! The cells in the order in which a beam fills them, and the placements as seen from there.

use super::{order::Order, outline::Outline};
use crate::counters::{Counters, Draw};
use crate::model::{Model, Placement, index_of};
use crate::setup::Placed;
use std::ops::Range;
use tilewright_core::{Cell, Error, Meter, Stop, ensure_memory};

/// A placement, seen from its first cell.
pub(super) struct Move {
    pub(super) placed: Placed,
    pub(super) kind: usize,
    pub(super) first: u32,
    pub(super) area: u32,
    pub(super) draw: Draw,
    /// Its edges that lie against the border, or against cells before its first.
    closed_edges: i32,
    /// Where [`Track::rims`] lists the cell beyond each of its other edges.
    rim: Range<u32>,
}

pub(super) struct Track {
    pub(super) cells: Vec<Cell>,
    pub(super) counters: Counters,
    /// In order of their first cells.
    pub(super) moves: Vec<Move>,
    /// The cells of each move. They are apart from the rest, since most moves do not fit.
    pub(super) masks: Vec<Outline>,
    /// The first move of each cell, and one more entry.
    starts: Vec<u32>,
    rims: Vec<u32>,
    neighbours: Vec<Vec<u32>>,
    /// For each cell, the moves over it.
    pub(super) over: Vec<Vec<Starting>>,
}

/// Moves that have the same first cell.
#[derive(Clone)]
pub(super) struct Starting {
    pub(super) first: u32,
    pub(super) moves: Vec<u32>,
}

/// What a partial cover leaves to do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub(super) first_bare: u32,
    /// Seen from that cell.
    pub(super) outline: Outline,
    pub(super) stock: u128,
}

impl State {
    #[inline]
    pub(super) fn is_bare(&self, cell: u32) -> bool {
        cell >= self.first_bare && !self.outline.has(cell - self.first_bare)
    }
}

impl Track {
    /// Fails with [`Stop::SizeLimit`] if the stock is too varied.
    pub(super) fn new(
        model: &Model,
        Order(places): &Order,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        ensure_memory(
            256 * (model.placements.len() + model.cells.len()) as u64 + 64 * model.size() as u64,
        )?;
        let counters = Counters::new(model, 0).ok_or(Stop::SizeLimit)?;
        let mut cells = model.cells.clone();
        places.iter().zip(&model.cells).for_each(|(&place, &cell)| cells[place as usize] = cell);
        let index = index_of(&cells, meter)?;
        let around =
            |cell: &Cell| cell.neighbours().filter_map(|it| index.get(&it).copied()).collect();
        let mut track = Self {
            neighbours: cells.iter().map(around).collect(),
            over: vec![vec![]; cells.len()],
            cells,
            counters,
            moves: vec![],
            masks: vec![],
            starts: vec![],
            rims: vec![],
        };
        let placed_on =
            |placement| model.members(placement).iter().map(|&cell| places[cell as usize]);
        let mut placements: Vec<&Placement> = model.placements.iter().collect();
        placements.sort_by_cached_key(|placement| placed_on(placement).min());
        for placement in placements {
            meter.spend(32 * model.members(placement).len())?;
            track.push(placement, placed_on(placement));
        }
        let first_move = |cell| track.moves.partition_point(|it| it.first < cell) as u32;
        track.starts = (0..=track.cells.len() as u32).map(first_move).collect();
        Ok(track)
    }

    fn push(&mut self, placement: &Placement, cells: impl Iterator<Item = u32> + Clone) {
        let (number, first) = (self.moves.len() as u32, cells.clone().min().unwrap_or(0));
        let mask = Outline::of(cells.clone().map(|cell| cell - first));
        let rim_start = self.rims.len() as u32;
        let (mut area, mut closed_edges) = (0, 0);
        for cell in cells.map(|cell| cell as usize) {
            area += 1;
            let ahead = self.neighbours[cell].iter().filter(|&&other| other >= first);
            closed_edges += 4 - ahead.clone().count() as i32;
            self.rims.extend(ahead.filter(|&&other| !mask.has(other - first)));
            match self.over[cell].last_mut() {
                Some(last) if last.first == first => last.moves.push(number),
                _ => self.over[cell].push(Starting { first, moves: vec![number] }),
            }
        }
        self.masks.push(mask);
        self.moves.push(Move {
            placed: placement.placed,
            kind: placement.kind as usize,
            first,
            area,
            draw: self.counters.draw(placement),
            closed_edges,
            rim: rim_start..self.rims.len() as u32,
        });
    }

    pub(super) fn start(&self) -> State {
        State { first_bare: 0, outline: Outline::default(), stock: self.counters.full }
    }

    /// The numbers of the moves whose first cell is `cell`.
    pub(super) fn starting_at(&self, cell: u32) -> Range<usize> {
        self.starts[cell as usize] as usize..self.starts[cell as usize + 1] as usize
    }

    /// `state` after a move that starts on its first bare cell.
    #[inline]
    pub(super) fn after(&self, state: &State, number: usize) -> State {
        let outline = state.outline.with(self.masks[number]);
        let full = outline.first_bare();
        State {
            first_bare: state.first_bare + full,
            outline: outline.seen_from(full),
            stock: state.stock - self.moves[number].draw.amount,
        }
    }

    #[inline]
    pub(super) fn rim(&self, of: &Move) -> &[u32] {
        &self.rims[of.rim.start as usize..of.rim.end as usize]
    }

    /// How much longer the border of the bare cells becomes when `laid` is added to `state`.
    #[inline]
    pub(super) fn added_border(&self, state: &State, laid: &Move) -> i32 {
        let rim = self.rim(laid);
        let open = rim.iter().filter(|&&cell| state.is_bare(cell)).count() as i32;
        open - (rim.len() as i32 - open) - laid.closed_edges
    }

    /// `state` with a move that may start further on. What lies beyond the outline stays bare, so
    /// the result is only good for showing that something does not fit.
    pub(super) fn with_move_ahead(&self, state: &State, number: usize) -> State {
        let Move { first, draw, .. } = self.moves[number];
        let outline = state.outline.with(self.masks[number].moved_on(first - state.first_bare));
        State { outline, stock: state.stock - draw.amount, ..*state }
    }

    /// Whether `cell` is bare, and has at most two bare neighbours. A cell beyond the outline is no
    /// nook, since [`Self::with_move_ahead`] may have covered it.
    #[inline]
    pub(super) fn is_nook(&self, state: &State, cell: u32) -> bool {
        let around = self.neighbours[cell as usize].iter();
        state.is_bare(cell)
            && cell - state.first_bare < Outline::CELLS
            && around.filter(|&&other| state.is_bare(other)).count() <= 2
    }
}
