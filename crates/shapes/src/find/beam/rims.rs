//! Which cells lie beside each move of a track, and which moves lie over each cell. Cells are given
//! as their bits.

use crate::sweep::track::{Move, Track};
use std::ops::Range;
use tilewright_core::{Error, Meter, ensure_memory};

pub(super) struct Rims {
    /// For each move.
    edges: Vec<Edges>,
    beyond: Vec<u32>,
    /// For each bit.
    pub(super) neighbours: Vec<Vec<u32>>,
    pub(super) over: Vec<Vec<Starting>>,
}

/// The outer edges of a move.
struct Edges {
    /// Those that lie against the border, or against cells before its first.
    closed: i32,
    /// Where the cell beyond each of the others is listed.
    others: Range<u32>,
}

/// Moves that have the same first cell.
#[derive(Clone)]
pub(super) struct Starting {
    pub(super) first: usize,
    pub(super) moves: Vec<u32>,
}

impl Rims {
    pub(super) fn new(track: &Track<'_>, meter: &mut Meter) -> Result<Self, Error> {
        let (table, length) = (track.table, track.format.length);
        ensure_memory(128 * length as u64 + 64 * table.size() as u64)?;
        let (mut neighbours, over) = (vec![Vec::new(); length], vec![Vec::new(); length]);
        for (cell, &bit) in track.format.bits.iter().enumerate() {
            neighbours[bit]
                .extend(table.neighbours(cell).map(|other| track.format.bits[other] as u32));
        }
        let mut rims = Self { edges: Vec::new(), beyond: Vec::new(), neighbours, over };
        let mut cells = Vec::new();
        for laid in &track.moves {
            cells.clear();
            cells.extend(
                table
                    .members(track.placement(laid))
                    .iter()
                    .map(|&it| track.format.bits[it as usize]),
            );
            meter.spend(32 * cells.len())?;
            cells.sort_unstable();
            rims.push(laid.number, &cells);
        }
        Ok(rims)
    }

    /// The `cells` are in order.
    fn push(&mut self, number: u32, cells: &[usize]) {
        let (first, start, mut closed) = (cells[0], self.beyond.len() as u32, 0);
        for &cell in cells {
            let ahead = self.neighbours[cell].iter().filter(|&&other| other as usize >= first);
            closed += 4 - ahead.clone().count() as i32;
            self.beyond
                .extend(ahead.filter(|&&other| cells.binary_search(&(other as usize)).is_err()));
            match self.over[cell].last_mut() {
                Some(last) if last.first == first => last.moves.push(number),
                _ => self.over[cell].push(Starting { first, moves: vec![number] }),
            }
        }
        self.edges.push(Edges { closed, others: start..self.beyond.len() as u32 });
    }

    /// The cell beyond each edge of a move, unless that is sure to be covered.
    #[inline]
    pub(super) fn beside(&self, number: u32) -> &[u32] {
        let Range { start, end } = self.edges[number as usize].others;
        &self.beyond[start as usize..end as usize]
    }

    /// How much longer the border of the bare cells becomes when `laid` is added to `state`.
    #[inline]
    pub(super) fn added_border(&self, track: &Track<'_>, state: &[u64], laid: &Move) -> i32 {
        let beside = self.beside(laid.number);
        let covered =
            beside.iter().filter(|&&cell| track.format.is_set(state, cell as usize)).count() as i32;
        let bare = beside.len() as i32 - covered;
        bare - covered - self.edges[laid.number as usize].closed
    }
}
