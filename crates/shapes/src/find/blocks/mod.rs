//! Covering a large rectangle with copies of a few small ones.
//!
//! The Y pentomino covers 100×100, but no search finds that out, since one wrong piece spoils all
//! that follows. It also covers 5×10, which takes no time to find, and 200 of those make 100×100.
//!
//! Which blocks are worth trying depends on which have been covered or ruled out so far. So before
//! each attempt a [`plan`] cuts the rectangle into the blocks that have the least work against them.

mod plan;

use super::choice;
use super::turns::{Attempt, Part, Strategy, Turns};
use crate::setup::{Placed, Stock};
use plan::{Plan, Sides};
use std::collections::BTreeMap;
use tilewright_core::{Cell, Error, Meter, Rect, ensure_room};

/// What is known of a block. Its cover lies at the rectangle's top left.
enum Block<'a> {
    Covered(Vec<Placed>),
    Open(Turns<'a>),
    Useless,
}

pub(super) struct Blocks<'a> {
    frame: Rect,
    /// The whole rectangle, without its list of cells.
    whole: Part<'a>,
    /// It divides the area of every piece.
    divisor: u64,
    form_cells: u64,
    tried: BTreeMap<Sides, Block<'a>>,
}

impl<'a> Blocks<'a> {
    /// `None` unless `part` is a rectangle of one value.
    pub(super) fn new(part: &Part<'a>) -> Option<Self> {
        let Part { setup, cells, stock } = part;
        let frame = Rect::around(cells.iter().copied());
        let is_plain = frame.area() == cells.len() as u64
            && cells.iter().all(|&cell| setup.value(cell) == setup.value(frame.corner()));
        is_plain.then(|| Self {
            frame,
            whole: Part { setup, cells: Vec::new(), stock: stock.clone() },
            divisor: setup.divisor(),
            form_cells: setup.form_cells(),
            tried: BTreeMap::new(),
        })
    }

    /// A block gets its share of the stock by area, rounded down. So any blocks that fill the
    /// rectangle keep within the stock.
    fn stock_for(&self, area: u64) -> Stock {
        let share = |copies: u64| copies * area / self.frame.area();
        self.whole.stock.iter().map(|stock| stock.map(share)).collect()
    }

    /// The work that the next attempt on a block would bring it to: 0 if it is covered, and `None`
    /// if it is of no use. A small block is far likelier to be settled by it, so the work is
    /// weighted by the cube of the area.
    fn cost(&self, sides: Sides) -> Option<u64> {
        let area = sides.area();
        let weighted = |work: u64| work.saturating_mul((area / 16 + 1).pow(3));
        match self.tried.get(&sides) {
            Some(Block::Covered(_)) => Some(0),
            Some(Block::Open(turns)) => turns.due().map(weighted),
            Some(Block::Useless) => None,
            None if area == self.frame.area() || !area.is_multiple_of(self.divisor) => None,
            None => {
                let in_stock = self.whole.setup.area_of(&self.stock_for(area));
                let is_enough = in_stock.is_none_or(|in_stock| in_stock >= area.into());
                is_enough.then(|| weighted(32 * area * self.form_cells))
            }
        }
    }

    fn work_on(&mut self, sides: Sides, meter: &mut Meter) -> Result<(), Error> {
        let mut turns = match self.tried.remove(&sides) {
            Some(Block::Open(turns)) => turns,
            _ => {
                let cells = Rect { height: sides.height, width: sides.width, ..self.frame }.cells();
                let stock = self.stock_for(sides.area());
                let part = Part { setup: self.whole.setup, cells: cells.collect(), stock };
                choice::for_block(part, meter)?
            }
        };
        let block = match turns.play_one(meter)? {
            Attempt::Covered(cover) => Block::Covered(cover),
            Attempt::Again => Block::Open(turns),
            Attempt::Impossible(_) | Attempt::GiveUp => Block::Useless,
        };
        self.tried.insert(sides, block);
        Ok(())
    }

    /// Copies each block's cover to its places in `plan`.
    fn assemble(&self, plan: &Plan, meter: &mut Meter) -> Result<Vec<Placed>, Error> {
        let mut cover = Vec::new();
        plan.lay_out(&mut |offset: Cell, sides| {
            let Some(Block::Covered(pieces)) = self.tried.get(&sides) else {
                unreachable!("a plan that costs nothing has only covered blocks");
            };
            meter.spend(pieces.len())?;
            ensure_room(&mut cover, pieces.len())?;
            cover.extend(pieces.iter().map(|&Placed { corner, form }| Placed {
                corner: Cell::new(corner.row + offset.row, corner.col + offset.col),
                form,
            }));
            Ok(())
        })?;
        Ok(cover)
    }
}

impl Strategy for Blocks<'_> {
    fn forecast(&self, _: &Part<'_>) -> u64 {
        Plan::work(Sides::of(self.frame)) as u64
    }

    fn attempt(&mut self, _: &Part<'_>, meter: &mut Meter) -> Result<Attempt, Error> {
        let whole = Sides::of(self.frame);
        meter.spend(
            Plan::work(whole)
                + plan::MOST_BLOCKS.min(whole.area() as usize) * self.whole.stock.len(),
        )?;
        let Some(plan) = Plan::new(whole, |sides| self.cost(sides)) else {
            return Ok(Attempt::GiveUp);
        };
        let Some(sides) = plan.costliest_block() else {
            return Ok(Attempt::Covered(self.assemble(&plan, meter)?));
        };
        self.work_on(sides, meter)?;
        Ok(Attempt::Again)
    }
}
