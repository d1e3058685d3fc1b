//! A layout in the making: what lies where, and whether a piece may join it.
//!
//! Every test here looks only at what is down, and never fails a layout that can still be finished.
//! So pieces may be laid and lifted in any order.

use crate::found::Found;
use crate::model::form::Placed;
use crate::model::quota::Bounds;
use crate::model::{Model, ban};
use std::sync::Arc;
use tilewright_core::{Cell, Meter, Reason, ensure_memory};

/// What lies on a spot: the spot of a piece's anchor, or one of these.
type Owner = u32;

const FREE: Owner = u32::MAX;
const OUTSIDE: Owner = u32::MAX - 1;
const FIXED: Owner = u32::MAX - 2;

#[derive(Debug)]
pub(crate) struct Floor<'a> {
    pub(crate) model: Arc<Model<'a>>,
    owners: Vec<Owner>,
    /// At each anchor, the form that lies there.
    forms: Vec<u32>,
    /// See [`ban::counters`].
    counters: Vec<u32>,
    /// The sum of each quota.
    totals: Vec<u64>,
    /// The area that is free, and how much of it the quotas claim.
    free_area: u64,
    claimed: u128,
    /// The cells and counters that were touched since this was last taken.
    work: usize,
}

impl<'a> Floor<'a> {
    /// The floor with only the fixed pieces. Fails if those leave no way to finish it.
    pub(crate) fn new(model: Model<'a>, meter: &mut Meter) -> Found<Self> {
        let (board, grid, scale) = (model.puzzle.board, model.grid, model.puzzle.scale());
        ensure_memory(grid.spots() as u64 * 8)?;
        meter.spend(board.cell_count() as usize)?;
        let mut owners = vec![OUTSIDE; grid.spots()];
        board.cells().for_each(|cell| owners[grid.spot(cell)] = FREE);
        let claims =
            model.quotas.iter().map(|it| u128::from(it.bounds.least) * u128::from(it.claim));
        let mut floor = Self {
            owners,
            forms: vec![0; grid.spots()],
            counters: ban::counters(&model.bans, board, grid, meter)?,
            totals: vec![0; model.quotas.len()],
            free_area: match scale.has_thin_cells() {
                true => scale.area(board.cells()),
                false => board.cell_count() * u64::from(scale.unit()).pow(2),
            },
            claimed: claims.fold(0, u128::saturating_add),
            work: 0,
            model: Arc::new(model),
        };
        let model = floor.model.clone();
        if !floor.is_on_course() || !floor.try_lay_all(&model.fixed) {
            return Err(Reason::Exhausted.into());
        }
        for cell in model.fixed.iter().flat_map(|&fixed| model.cells_of(fixed)) {
            floor.owners[grid.spot(cell)] = FIXED;
        }
        Ok(floor)
    }

    /// For the meter. It is never 0.
    #[inline]
    pub(crate) fn take_work(&mut self) -> usize {
        1 + std::mem::take(&mut self.work)
    }

    #[inline]
    pub(crate) fn is_free(&self, spot: usize) -> bool {
        self.owners[spot] == FREE
    }

    #[inline]
    pub(crate) fn is_outside(&self, spot: usize) -> bool {
        self.owners[spot] == OUTSIDE
    }

    /// The piece over `cell`, unless it is fixed.
    pub(crate) fn piece_at(&self, cell: Cell) -> Option<Placed> {
        let anchor =
            Some(self.owners[self.model.grid.spot(cell)]).filter(|&it| it < FIXED)? as usize;
        let form = self.forms[anchor];
        let corner = self.model.forms[form as usize].corner_for(self.model.grid.cell(anchor))?;
        Some(Placed { corner, form })
    }

    /// Whether its cells are free, and no quota is too full for it.
    #[inline]
    pub(crate) fn has_room_for(&mut self, placed: Placed) -> bool {
        let (form, corner) = (self.model.form(placed), self.model.grid.spot(placed.corner));
        let has_room = |&(quota, amount): &(usize, u64)| {
            self.totals[quota] + amount <= self.model.quotas[quota].bounds.most
        };
        let free = form.distances.iter().take_while(|&&to| self.is_free(corner + to)).count();
        let fits = free == form.distances.len() && form.draws.iter().all(has_room);
        self.work += 2 + free;
        fits
    }

    /// Lays a piece that has room, unless it breaks a ban, or leaves a quota that cannot be met.
    #[inline]
    pub(crate) fn try_lay(&mut self, placed: Placed) -> bool {
        let is_allowed = |(counter, yeses)| self.room(counter).is_none_or(|room| yeses <= room);
        let is_banned = !self.marks(placed).all(is_allowed);
        self.work += self.model.form(placed).marks.len();
        if is_banned {
            return false;
        }
        self.put(placed);
        let is_sound = self.is_on_course();
        if !is_sound {
            self.lift(placed);
        }
        is_sound
    }

    /// Lays all of `pieces`, or if one may not be laid, none.
    pub(crate) fn try_lay_all(&mut self, pieces: &[Placed]) -> bool {
        let refused = pieces.iter().position(|&it| !self.has_room_for(it) || !self.try_lay(it));
        pieces[..refused.unwrap_or(0)].iter().for_each(|&laid| self.lift(laid));
        refused.is_none()
    }

    /// Lays a piece that is known to be sound.
    #[inline]
    pub(crate) fn put(&mut self, placed: Placed) {
        let anchor = self.model.grid.spot(self.model.anchor(placed));
        self.forms[anchor] = placed.form;
        self.change(placed, anchor as Owner, 1);
    }

    #[inline]
    pub(crate) fn lift(&mut self, placed: Placed) {
        self.change(placed, FREE, -1);
    }

    /// Gives the cells of `placed` to `owner`, and adds so many `copies` of it to the counts.
    #[inline(always)]
    fn change(&mut self, placed: Placed, owner: Owner, copies: i64) {
        let (model, form) = (&*self.model, self.model.form(placed));
        let corner = model.grid.spot(placed.corner);
        self.work += 8 + form.distances.len() + form.marks.len();
        form.distances.iter().for_each(|&to| self.owners[corner + to] = owner);
        self.free_area = self.free_area.wrapping_sub(form.area.wrapping_mul(copies as u64));
        for &(index, amount) in &form.draws {
            let (quota, total) = (&model.quotas[index], &mut self.totals[index]);
            let claim =
                |total| u128::from(quota.bounds.after(total).least) * u128::from(quota.claim);
            self.claimed -= claim(*total);
            *total = total.wrapping_add(amount.wrapping_mul(copies as u64));
            self.claimed += claim(*total);
        }
        for &(to, amount) in &form.marks {
            let counter = (corner * model.bans.len()).wrapping_add_signed(to);
            if let Some(counter) = self.counters.get_mut(counter).filter(|it| **it != ban::NOT_HERE)
            {
                *counter = counter.wrapping_sub(amount.wrapping_mul(copies as u32));
            }
        }
    }

    /// The counters that `placed` lowers, and by how much.
    #[inline]
    pub(crate) fn marks(&self, placed: Placed) -> impl Iterator<Item = (usize, u32)> + '_ {
        let first = self.model.grid.spot(placed.corner) * self.model.bans.len();
        let marks = self.model.form(placed).marks.iter();
        marks.filter_map(move |&(to, amount)| Some((first.checked_add_signed(to)?, amount)))
    }

    /// The yeses that a counter can still take, if its ban holds there.
    #[inline]
    pub(crate) fn room(&self, counter: usize) -> Option<u32> {
        self.counters.get(counter).copied().filter(|&room| room != ban::NOT_HERE)
    }

    /// Whether the quotas may yet be met. Once nothing is free, this says that they are.
    #[inline]
    fn is_on_course(&self) -> bool {
        let is_met = || self.quotas_left(&[]).iter().all(|left| left.least == 0);
        self.claimed <= self.free_area.into() && (self.free_area > 0 || is_met())
    }

    /// For each quota, what would be left of it with some pieces `lifted`.
    pub(crate) fn quotas_left(&self, lifted: &[Placed]) -> Vec<Bounds> {
        let mut totals = self.totals.clone();
        for &(quota, amount) in lifted.iter().flat_map(|&piece| &self.model.form(piece).draws) {
            totals[quota] -= amount;
        }
        self.model
            .quotas
            .iter()
            .zip(totals)
            .map(|(quota, total)| quota.bounds.after(total))
            .collect()
    }
}
