//! How much of each kind a layout must and may use, and what it costs.

use super::Aim;
use super::pattern::{Pattern, Role};
use crate::Puzzle;
use std::ops::RangeInclusive;
use tilewright_core::Kind;

#[derive(Debug, Clone)]
pub(super) struct Quota {
    pub(super) copies: RangeInclusive<u64>,
    pub(super) area: RangeInclusive<u64>,
    pub(super) share: Option<u32>,
    /// The area of a whole copy, and the least that one can cover.
    pub(super) whole: u64,
    pub(super) smallest: u64,
}

impl Quota {
    const ANY: Self =
        Self { copies: 0..=u64::MAX, area: 0..=u64::MAX, share: None, whole: 1, smallest: 1 };

    /// The least area that its copies have yet to cover.
    fn owed(&self, used: Used) -> u128 {
        let copies = u128::from(self.copies.start().saturating_sub(used.copies));
        (copies * u128::from(self.smallest)).max(self.area.start().saturating_sub(used.area).into())
    }

    /// Whether some number of copies is within both of its ranges.
    pub(super) fn can_be_met(&self) -> bool {
        let fewest = self.area.start().div_ceil(self.whole).max(*self.copies.start());
        fewest <= (self.area.end() / self.smallest).min(*self.copies.end())
    }
}

#[derive(Debug)]
pub(super) struct Quotas {
    /// For each kind, and then for bare cells.
    pub(super) of: Vec<Quota>,
    /// The board's area.
    pub(super) area: u64,
    /// For each kind.
    prices: Vec<u64>,
    /// The price of each unit of bare area.
    bare_price: u64,
    /// The price and the area of the pattern that is cheapest for its area.
    bargain: (u64, u64),
}

impl Quotas {
    pub(super) fn new(puzzle: &Puzzle<'_>, aim: Aim<'_>, patterns: &[Pattern], area: u64) -> Self {
        let kinds = puzzle.catalogue.kinds();
        let all_shares: u128 = kinds.iter().filter_map(|kind| kind.share).map(u128::from).sum();
        // Only then is it known beforehand how much area the shares divide.
        let shares_cover_all = !aim.lets_cells_stay_bare(puzzle)
            && kinds.iter().all(|kind| kind.share.is_some() || kind.stock == Some(0));
        let quota = |kind: &Kind| {
            let least = kind.stock.filter(|_| puzzle.rules.gaps).unwrap_or(kind.least);
            let due_area = |share: u32| {
                let (due, quarters) = (u128::from(area) * u128::from(share), 4 * all_shares);
                let least = if shares_cover_all { (3 * due).div_ceil(quarters) } else { 0 };
                least as u64..=(5 * due / quarters).min(area.into()) as u64
            };
            let whole = puzzle.scale().whole_area(&kind.shape);
            Quota {
                copies: least..=kind.stock.unwrap_or(u64::MAX),
                area: kind.share.map_or(Quota::ANY.area, due_area),
                share: kind.share,
                whole,
                smallest: whole,
            }
        };
        let mut of: Vec<Quota> = kinds.iter().map(quota).chain([Quota::ANY]).collect();
        for pattern in patterns {
            of[pattern.kind].smallest = of[pattern.kind].smallest.min(pattern.area);
        }

        let (prices, bare_price) = match aim {
            Aim::Cheapest(prices) => (prices.to_vec(), 0),
            Aim::Any => (vec![0; kinds.len()], 0),
            Aim::Most => (vec![0; kinds.len()], 1),
        };
        let quotas = Self { of, area, prices, bare_price, bargain: (0, 1) };
        let offers = patterns.iter().map(|pattern| (quotas.price(pattern), pattern.area));
        let cross = |a: (u64, u64), b: (u64, u64)| u128::from(a.0) * u128::from(b.1);
        let bargain = offers.min_by(|&a, &b| cross(a, b).cmp(&cross(b, a)));
        Self { bargain: bargain.unwrap_or(quotas.bargain), ..quotas }
    }

    #[inline]
    pub(super) fn price(&self, pattern: &Pattern) -> u64 {
        match pattern.role {
            Role::Bare => self.bare_price * pattern.area,
            Role::Piece { .. } | Role::Fixed => self.prices[pattern.kind],
        }
    }
}

/// How much of one kind is down.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Used {
    pub(super) copies: u64,
    pub(super) area: u64,
}

/// The running totals of a floor.
#[derive(Debug, Clone)]
pub(super) struct Tally {
    pub(super) used: Vec<Used>,
    pub(super) cost: u64,
    /// The area that is neither covered nor left bare.
    pub(super) free: u64,
    /// How much of that the quotas lay claim to.
    owed: u128,
}

impl Tally {
    pub(super) fn new(quotas: &Quotas) -> Self {
        let used = vec![Used::default(); quotas.of.len()];
        let owed =
            quotas.of.iter().map(|quota| quota.owed(Used::default())).fold(0, u128::saturating_add);
        Self { used, cost: 0, free: quotas.area, owed }
    }

    #[inline]
    pub(super) fn has_room_for(&self, quotas: &Quotas, pattern: &Pattern) -> bool {
        let (quota, used) = (&quotas.of[pattern.kind], self.used[pattern.kind]);
        used.copies < *quota.copies.end() && used.area + pattern.area <= *quota.area.end()
    }

    #[inline]
    pub(super) fn add(&mut self, quotas: &Quotas, pattern: &Pattern) {
        let Used { copies, area } = self.used[pattern.kind];
        self.set(quotas, pattern.kind, Used { copies: copies + 1, area: area + pattern.area });
        self.cost += quotas.price(pattern);
        self.free -= pattern.area;
    }

    #[inline]
    pub(super) fn remove(&mut self, quotas: &Quotas, pattern: &Pattern) {
        let Used { copies, area } = self.used[pattern.kind];
        self.set(quotas, pattern.kind, Used { copies: copies - 1, area: area - pattern.area });
        self.cost -= quotas.price(pattern);
        self.free += pattern.area;
    }

    #[inline]
    fn set(&mut self, quotas: &Quotas, kind: usize, used: Used) {
        let quota = &quotas.of[kind];
        self.owed = self.owed - quota.owed(self.used[kind]) + quota.owed(used);
        self.used[kind] = used;
    }

    /// Whether the quotas may yet be met. Once nothing is free, this says that they are.
    #[inline]
    pub(super) fn is_on_course(&self, quotas: &Quotas) -> bool {
        self.owed <= self.free.into() && (self.free > 0 || self.keeps_shares(quotas))
    }

    fn keeps_shares(&self, quotas: &Quotas) -> bool {
        let sharers = || {
            let both = quotas.of.iter().zip(&self.used);
            both.filter_map(|(quota, used)| Some((u128::from(quota.share?), u128::from(used.area))))
        };
        let (shares, areas) = sharers().fold((0, 0), |sums, it| (sums.0 + it.0, sums.1 + it.1));
        sharers().all(|(share, area)| {
            (3 * share * areas..=5 * share * areas).contains(&(4 * area * shares))
        })
    }

    /// No way to finish the floor costs less in all.
    #[inline]
    pub(super) fn least_cost(&self, quotas: &Quotas) -> u64 {
        let (price, area) = quotas.bargain;
        self.cost + (u128::from(self.free) * u128::from(price)).div_ceil(area.into()) as u64
    }
}
