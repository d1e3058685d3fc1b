//! Covering a large rectangle with copies of a few small ones.
//!
//! The Y pentomino covers 100×100, but no search finds that out, since one wrong piece spoils all
//! that follows. It also covers 5×10, which takes no time to find, and 200 of those make 100×100.
//!
//! Which blocks are worth trying depends on which have been covered or ruled out so far. So before
//! each attempt a [`plan`] cuts the rectangle into the blocks that have the least work against them.

mod plan;

use super::turns::{Attempt, Strategy, Turns};
use super::{beam::Beams, search::Search};
use crate::model::{form::Placed, grid::shifted, quota::Bounds};
use crate::{floor::Floor, method, part::Part};
use plan::{Plan, Sides};
use std::collections::BTreeMap;
use tilewright_core::{Cell, Error, Meter, Rect, ensure_room};

/// Up to this area, a search is quicker than a beam to settle a block.
const SMALL_BLOCK: u64 = 128;

/// What is known of a block. Its cover lies at the rectangle's top left.
enum Block {
    Covered(Vec<Placed>),
    Open(Part, Turns<'static>),
    Useless,
}

pub(super) struct Blocks {
    frame: Rect,
    /// Those of the whole rectangle.
    quotas: Vec<Bounds>,
    /// It divides the area of every whole piece.
    divisor: u64,
    form_cells: u64,
    tried: BTreeMap<Sides, Block>,
}

impl Blocks {
    /// `None` unless `part` is a rectangle of cells that are all alike.
    pub(super) fn new(floor: &Floor<'_>, part: &Part) -> Option<Self> {
        let (model, frame) = (&*floor.model, Rect::around(part.cells.iter().copied()));
        let (value, scale) = (model.value(frame.corner()), model.puzzle.scale());
        let is_plain = frame.area() == part.cells.len().max(1) as u64
            && part.cells.iter().all(|&cell| model.value(cell) == value && !scale.is_thin(cell));
        is_plain.then(|| Self {
            frame,
            quotas: part.quotas.clone(),
            divisor: model.divisor(),
            form_cells: model.form_cells(),
            tried: BTreeMap::new(),
        })
    }

    /// A block gets its share of each quota by area, rounded inwards. So any blocks that fill the
    /// rectangle keep to the quotas.
    fn quotas_for(&self, area: u64) -> impl Iterator<Item = Bounds> + '_ {
        self.quotas.iter().map(move |bounds| bounds.scaled(area, self.frame.area()))
    }

    /// The work that the next attempt on a block would bring it to: 0 if it is covered, and `None`
    /// if it is of no use. A small block is far likelier to be settled by it, so the work is
    /// weighted by the cube of the area.
    fn cost(&self, sides: Sides) -> Option<u64> {
        let area = sides.area();
        let weighted = |work: u64| work.saturating_mul((area / 16 + 1).pow(3));
        match self.tried.get(&sides) {
            Some(Block::Covered(_)) => Some(0),
            Some(Block::Open(_, turns)) => turns.due().map(weighted),
            Some(Block::Useless) => None,
            None if area == self.frame.area() || !area.is_multiple_of(self.divisor) => None,
            None if self.quotas_for(area).any(|bounds| bounds.least > bounds.most) => None,
            None => Some(weighted(32 * area * self.form_cells)),
        }
    }

    /// A new block, with the strategy that is quickest to show if it has no cover, as most have not.
    fn open(&self, sides: Sides, floor: &Floor<'_>) -> (Part, Turns<'static>) {
        let cells = Rect { height: sides.height, width: sides.width, ..self.frame }.cells();
        let mut part =
            Part::new(&floor.model, cells.collect(), self.quotas_for(sides.area()).collect());
        part.is_for_whole_pieces = true;
        let size = part.table_size(&floor.model);
        let mut turns = Turns::new(size);
        match Beams::new(&part, size, 0).filter(|_| sides.area() > SMALL_BLOCK) {
            Some(beams) => turns.add(beams, 1),
            None => turns.add(Search::new(None), 1),
        }
        (part, turns)
    }

    fn work_on(
        &mut self,
        sides: Sides,
        floor: &mut Floor<'_>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let (part, mut turns) = match self.tried.remove(&sides) {
            Some(Block::Open(part, turns)) => (part, turns),
            _ => self.open(sides, floor),
        };
        // A plan is costly to make, so a block gets at least as much work.
        let until = meter.spent() + self.forecast(0);
        let block = loop {
            match turns.play_one(floor, &part, meter)? {
                Attempt::Covered(cover) => break Block::Covered(cover),
                Attempt::Again if meter.spent() < until => {}
                Attempt::Again => break Block::Open(part, turns),
                Attempt::Impossible(_) | Attempt::GiveUp => break Block::Useless,
            }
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
            cover.extend(
                pieces.iter().map(|&it| Placed { corner: shifted(offset, it.corner), ..it }),
            );
            Ok(())
        })?;
        Ok(cover)
    }
}

impl Strategy for Blocks {
    fn name(&self) -> &'static str {
        method::BLOCKS
    }

    fn forecast(&self, _: u64) -> u64 {
        Plan::work(Sides::of(self.frame)) as u64
    }

    fn attempt(
        &mut self,
        floor: &mut Floor<'_>,
        _: &Part,
        meter: &mut Meter,
    ) -> Result<Attempt, Error> {
        let whole = Sides::of(self.frame);
        let blocks = plan::MOST_BLOCKS.min(whole.area() as usize);
        meter.spend(Plan::work(whole) + blocks * self.quotas.len())?;
        let Some(plan) = Plan::new(whole, |sides| self.cost(sides)) else {
            return Ok(Attempt::GiveUp);
        };
        if let Some(sides) = plan.costliest_block() {
            return self.work_on(sides, floor, meter).map(|()| Attempt::Again);
        }
        // A ban may be broken where blocks meet.
        let cover = self.assemble(&plan, meter)?;
        if !floor.try_lay_all(&cover) {
            return Ok(Attempt::GiveUp);
        }
        cover.iter().for_each(|&piece| floor.lift(piece));
        Ok(Attempt::Covered(cover))
    }
}
