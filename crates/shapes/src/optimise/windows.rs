//! Repair by windows. A 512×512 mosaic is far too large for any beam that is worth having, but most of
//! what is wrong with a cover of it can be put right within a few pieces' lengths.
//!
//! So the pieces are sorted into a grid of windows, and each window is solved again. Equally cheap
//! covers are taken too, since they give the next grid something new to work on.

use super::layout::{Layout, unless_too_large};
use super::{beam::sweep, effort::Effort, pdhg::Iterate, program::Program, relax::Relaxation};
use crate::model::{Model, form::Placed};
use crate::table::order::Order;
use std::collections::BTreeMap;
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Cell, Error, Meter, ensure_memory};

/// A piece in its window's old and new lists, and its share of the window itself.
const BYTES_PER_PIECE: u64 = 96;

/// Square windows that tile the plane.
#[derive(Clone, Copy)]
pub(super) struct Windows {
    pub(super) side: u32,
    pub(super) shift: Cell,
}

/// The pieces of one cover whose centres lie in one window, and others to replace them.
struct Window {
    cover: usize,
    old: Vec<Placed>,
    new: Option<Vec<Placed>>,
}

impl Windows {
    /// Solves each window of `covers` again. They are whole afterwards, even if this fails.
    pub(super) fn repair(
        self,
        layout: &mut Layout<'_>,
        covers: &mut [&mut Vec<Placed>],
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let pieces: usize = covers.iter().map(|cover| cover.len()).sum();
        ensure_memory(pieces as u64 * BYTES_PER_PIECE)?;
        meter.spend(pieces)?;
        let mut windows = self.take_pieces(&layout.floor.model, covers);
        let solved = try_map_all(windows.iter_mut(), |window| {
            unless_too_large(window.solve(layout, effort, &mut meter.fork()))
        });
        for Window { cover, old, new } in windows {
            covers[cover].extend(layout.swap(old, new));
        }
        solved.map(drop)
    }

    /// Moves every piece of `covers` into the window that holds its centre.
    fn take_pieces(self, model: &Model<'_>, covers: &mut [&mut Vec<Placed>]) -> Vec<Window> {
        let mut windows = BTreeMap::<(usize, Cell), Vec<Placed>>::new();
        for (number, cover) in covers.iter_mut().enumerate() {
            for piece in cover.drain(..) {
                let shape = &model.form(piece).shape;
                let row = piece.corner.row + shape.height() / 2 + self.shift.row;
                let col = piece.corner.col + shape.width() / 2 + self.shift.col;
                let window = Cell::new(row / self.side, col / self.side);
                windows.entry((number, window)).or_default().push(piece);
            }
        }
        windows.into_iter().map(|((cover, _), old)| Window { cover, old, new: None }).collect()
    }
}

impl Window {
    /// Looks for new pieces that cost no more than the old.
    fn solve(
        &mut self,
        layout: &Layout<'_>,
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let cost = layout.prices.cost(&self.old);
        if cost == 0 || self.old.len() < 2 {
            return Ok(());
        }
        let table = layout.table(&self.old, meter)?;
        let (program, order) = (Program::new(&table, layout.prices), Order::across(&table, meter)?);
        let iterate = &mut Iterate::default();
        let relaxed = Relaxation::new(&program, cost, iterate, effort.window_steps(), meter)?;
        self.new = sweep(&program, &relaxed, &order, cost, effort.window_width(), meter)?.best;
        Ok(())
    }
}
