//! A layout in the making: what lies where, and whether a piece may join it.
//!
//! Every test here looks only at what is down, and never fails a layout that can still be finished.
//! So pieces may be laid and lifted in any order.

use super::grid::Spot;
use super::pattern::{Move, Pattern, Role};
use super::{quota::Tally, site::Site};
use std::sync::Arc;
use tilewright_core::{Error, Tiling, ensure_memory};

/// What lies on a position: the anchor of a piece, or one of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Owner(u32);

impl Owner {
    pub(super) const FREE: Self = Self(u32::MAX);
    pub(super) const OUTSIDE: Self = Self(u32::MAX - 1);
    pub(super) const BARE: Self = Self(u32::MAX - 2);

    #[inline]
    pub(super) fn is_piece(self) -> bool {
        self.0 < Self::BARE.0
    }
}

#[derive(Debug, Clone)]
pub(super) struct Floor {
    pub(super) site: Arc<Site>,
    pub(super) owners: Vec<Owner>,
    /// At each anchor, the pattern that lies there.
    patterns: Vec<u32>,
    pub(super) tally: Tally,
    /// The sum of [`Pattern::grain`] over what is down.
    pub(super) grain: i64,
    /// Whether pieces may lose whole cells. A search that need not be complete saves waste by
    /// turning this off. Pieces on thin cells are cut in any case.
    pub(super) may_overhang: bool,
    /// The positions that were looked at since the meter was last told.
    pub(super) work: usize,
}

impl Floor {
    /// The floor with only its fixed pieces, or `None` if those leave no way to finish it.
    pub(super) fn new(site: &Arc<Site>) -> Result<Option<Self>, Error> {
        ensure_memory(site.grid.spots() as u64 * 8)?;
        let owner = |is_cell| if is_cell { Owner::FREE } else { Owner::OUTSIDE };
        let mut floor = Self {
            site: site.clone(),
            owners: site.positions.iter().map(|position| owner(position.is_cell)).collect(),
            patterns: vec![0; site.grid.spots()],
            tally: Tally::new(&site.quotas),
            grain: 0,
            may_overhang: !site.patterns.cut.is_empty(),
            work: site.grid.spots(),
        };
        let is_sound = floor.tally.is_on_course(&site.quotas)
            && site.patterns.fixed.iter().all(|&fixed| floor.try_lay(fixed));
        Ok(is_sound.then_some(floor))
    }

    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        ensure_memory(self.owners.len() as u64 * 8)?;
        Ok(self.clone())
    }

    /// This floor, finished as in `layout`, which obeys the rules and has no cut pieces.
    pub(super) fn finished_as(mut self, layout: &Tiling) -> Self {
        let site = self.site.clone();
        for piece in layout.pieces() {
            let anchor = site.grid.anchor_of(&piece);
            let mut cells = Vec::from_iter(piece.cells().map(|at| site.grid.spot(at) - anchor));
            cells.sort_unstable();
            let is_it = |&number: &u32| {
                let pattern = site.pattern(number);
                Some(pattern.kind) == piece.kind() && pattern.cells == cells
            };
            if self.is_free(anchor)
                && let Some(pattern) = site.patterns.whole.clone().find(is_it)
            {
                self.put(Move { anchor, pattern });
            }
        }
        for &anchor in &site.cells {
            if self.is_free(anchor) {
                self.put(Move {
                    anchor,
                    pattern: site.patterns.bare[&site.positions[anchor].area()],
                });
            }
        }
        self
    }

    #[inline]
    pub(super) fn is_free(&self, spot: Spot) -> bool {
        self.owners.get(spot) == Some(&Owner::FREE)
    }

    /// Adds to `options` the patterns that have room, and stock, with their anchor on `anchor`.
    pub(super) fn list_options(&mut self, anchor: Spot, options: &mut Vec<u32>) {
        let (site, here) = (&*self.site, self.site.positions[anchor]);
        let has_stock = |pattern: &Pattern| self.tally.has_room_for(&site.quotas, pattern);
        let mut looked_at = 0;
        for number in site.patterns.whole.clone() {
            let pattern = site.pattern(number);
            // A pattern that passes the board's edge meets the border on its way, wherever else
            // its distances then point.
            let suits = |&to: &usize| {
                looked_at += 1;
                self.is_free(anchor + to) && {
                    let there = &site.positions[anchor + to];
                    there.value == here.value && !there.is_thin
                }
            };
            let is_wanted = has_stock(pattern) && site.homes.allow(pattern.kind, here.value);
            if is_wanted && pattern.cells.iter().all(suits) {
                options.push(number);
            }
        }
        for &number in site.patterns.cut.get(&anchor).into_iter().flatten() {
            let pattern = site.pattern(number);
            looked_at += pattern.cells.len();
            if (self.may_overhang || pattern.role == Role::Piece { overhang: 0 })
                && has_stock(pattern)
                && pattern.cells.iter().all(|&to| self.is_free(anchor + to))
            {
                options.push(number);
            }
        }
        options.extend(site.patterns.bare.get(&here.area()));
        self.work += looked_at + site.patterns.whole.len();
    }

    /// Makes a move that has room, unless it breaks a rule or leaves one that must be broken.
    pub(super) fn try_lay(&mut self, laid: Move) -> bool {
        self.put(laid);
        let (site, pattern) = (&*self.site, self.site.pattern(laid.pattern));
        let is_sound = self.tally.is_on_course(&site.quotas)
            && (pattern.role == Role::Bare
                || !(self.leaves_unfillable_run(laid.anchor, pattern)
                    || self.makes_cross(laid.anchor, pattern)
                    || self.makes_long_joint(laid.anchor, pattern)));
        if !is_sound {
            self.lift(laid);
        }
        is_sound
    }

    /// Makes a move that is known to be sound.
    pub(super) fn put(&mut self, laid: Move) {
        let pattern = self.site.pattern(laid.pattern);
        let owner =
            if pattern.role == Role::Bare { Owner::BARE } else { Owner(laid.anchor as u32) };
        for &to in &pattern.cells {
            self.owners[laid.anchor + to] = owner;
        }
        self.patterns[laid.anchor] = laid.pattern;
        self.tally.add(&self.site.quotas, pattern);
        self.grain += pattern.grain();
        // This also pays for testing it, and for lifting it.
        self.work += 16 + 4 * pattern.cells.len();
    }

    pub(super) fn lift(&mut self, laid: Move) {
        let pattern = self.site.pattern(laid.pattern);
        for &to in &pattern.cells {
            self.owners[laid.anchor + to] = Owner::FREE;
        }
        self.tally.remove(&self.site.quotas, pattern);
        self.grain -= pattern.grain();
    }

    /// The move that covers `spot`, or that left it bare.
    pub(super) fn move_at(&self, spot: Spot) -> Option<Move> {
        let anchor = match self.owners[spot] {
            Owner::FREE | Owner::OUTSIDE => return None,
            Owner::BARE => spot,
            Owner(anchor) => anchor as Spot,
        };
        Some(Move { anchor, pattern: self.patterns[anchor] })
    }

    pub(super) fn tiling(&self) -> Result<Tiling, Error> {
        let anchored_at = |&spot: &Spot| self.move_at(spot).filter(|laid| laid.anchor == spot);
        self.site.tiling(self.site.cells.iter().filter_map(anchored_at))
    }
}
