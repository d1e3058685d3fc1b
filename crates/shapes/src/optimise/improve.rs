//! The schedule: which parts of the cover to solve again, and how hard to try.

use super::beam::{state_words, sweep};
use super::relax::relax;
use crate::puzzle::{Placed, Setup, Stock};
use crate::{map_all, model::Model};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;
use tilewright_core::{Clock, Stop};

/// Effort doubles this many times before the search gives up.
const LEVELS: u32 = 12;

/// Groups with no more pieces than this are only ever solved whole.
const FEW_PIECES: usize = 24;

/// Bounds the words that one sweep's partial covers take, and with it the beam's width.
const SWEEP_WORDS: usize = 1 << 25;

/// Cells that are solved apart from the rest.
struct Group {
    cover: Vec<Placed>,
    bound: u64,
}

struct Improver<'a> {
    setup: &'a Setup<'a>,
    prices: &'a [u64],
    clock: &'a Clock<'a>,
}

/// Improves the groups' `covers`. Returns all pieces, a lower bound, and what stopped it, if anything.
pub(super) fn improve(
    setup: &Setup<'_>,
    prices: &[u64],
    covers: Vec<Vec<Placed>>,
    clock: &Clock<'_>,
) -> (Vec<Placed>, u64, Option<Stop>) {
    let improver = Improver { setup, prices, clock };
    let mut groups: Vec<Group> = covers
        .into_iter()
        .map(|cover| Group { bound: improver.area_bound(&cover), cover })
        .collect();
    let stop = improver
        .run(&mut groups)
        .err()
        .filter(|_| groups.iter().any(|group| improver.is_open(group)));
    let bound = groups.iter().map(|group| group.bound).sum();
    (groups.into_iter().flat_map(|group| group.cover).collect(), bound, stop)
}

impl Improver<'_> {
    fn cost(&self, cover: &[Placed]) -> u64 {
        cover.iter().map(|&(_, form)| self.prices[self.setup.kind(form)]).sum()
    }

    fn is_open(&self, group: &Group) -> bool {
        group.bound < self.cost(&group.cover)
    }

    /// The cost of the cover's area, bought at the best prices per cell while their stock lasts.
    fn area_bound(&self, cover: &[Placed]) -> u64 {
        let mut area: u64 =
            cover.iter().map(|&(_, form)| self.setup.shape(form).cells().len() as u64).sum();
        let kinds = self.setup.catalogue.kinds().iter().zip(self.prices);
        let mut offers: Vec<_> = kinds
            .map(|(kind, &price)| (u128::from(price), kind.shape.cells().len() as u64, kind.stock))
            .collect();
        offers.sort_by(|a, b| (a.0 * u128::from(b.1)).cmp(&(b.0 * u128::from(a.1))));
        let buy = |(price, size, stock): (u128, u64, Option<u64>)| {
            let bought = area.min(stock.map_or(area, |stock| stock.saturating_mul(size)));
            area -= bought;
            (price * u128::from(bought)).div_ceil(size.into()) as u64
        };
        offers.into_iter().map(buy).sum()
    }

    fn run(&self, groups: &mut [Group]) -> Result<(), Stop> {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        for level in 0..LEVELS {
            // Small windows are cheap and find the first gains; later ones find the rare ones.
            let sides = [8, 11, 14, 18].map(|side| side + 2 * level);
            for (i, side) in sides.into_iter().cycle().take(4 * (level as usize + 1)).enumerate() {
                let mut large: Vec<_> = groups
                    .iter_mut()
                    .filter(|g| g.cover.len() > FEW_PIECES && self.is_open(g))
                    .collect();
                self.solve_windows(
                    &mut large,
                    side,
                    [0, 0].map(|_| rng.random_range(0..side)),
                    level,
                )?;
                if i == 0 {
                    let open = groups.iter_mut().filter(|group| self.is_open(group)).collect();
                    map_all(open, |group| self.solve_whole(group, level))
                        .into_iter()
                        .collect::<Result<(), _>>()?;
                }
            }
            if !groups.iter().any(|group| self.is_open(group)) {
                return Ok(());
            }
        }
        Err(Stop::SizeLimit)
    }

    fn model(&self, cover: &[Placed], stock: Stock) -> Result<Model, Stop> {
        Model::new(
            self.setup,
            cover.iter().flat_map(|&placed| self.setup.cells_of(placed)).collect(),
            stock,
            self.clock,
        )
    }

    /// Raises the group's bound, and tries to beat or to prove its cover.
    fn solve_whole(&self, group: &mut Group, level: u32) -> Result<(), Stop> {
        // A large group waits for the level at which its relaxation is affordable.
        let (steps, budget) = (250 << level, 400_000_000usize << level);
        let forms: usize = self.setup.forms.iter().map(|(_, shape)| shape.cells().len()).sum();
        let affordable = budget / (forms * group.cover.len() * 2).max(1);
        let model =
            match (affordable >= 100).then(|| self.model(&group.cover, self.setup.stock.clone())) {
                None | Some(Err(Stop::SizeLimit)) => return Ok(()),
                Some(model) => model?,
            };
        let cost = self.cost(&group.cover);
        let relaxed =
            relax(&model, self.prices, cost, steps.min(affordable).min(4000), self.clock)?;
        group.bound = group.bound.max(relaxed.bound());
        if group.bound >= cost {
            return Ok(());
        }
        // Widths grow faster on small groups, where a complete sweep is in reach.
        let wanted = if model.size() < 40_000 { 64usize << (2 * level) } else { 16 << level };
        let per_width = model.cells.len() + 64 * (state_words(&model).1 + 2);
        let swept = sweep(
            &model,
            self.prices,
            &relaxed,
            cost - 1,
            wanted.min(SWEEP_WORDS / per_width).max(1),
            self.clock,
        )?;
        if let Some((_, cover)) = swept.best {
            group.cover = cover;
        }
        if swept.complete {
            group.bound = self.cost(&group.cover);
        }
        Ok(())
    }

    /// Sorts the pieces into a grid of windows and solves each again. Equally cheap covers are taken
    /// too, since they give the next grid something new to work on.
    fn solve_windows(
        &self,
        groups: &mut [&mut Group],
        side: u32,
        shift: [u32; 2],
        level: u32,
    ) -> Result<(), Stop> {
        let mut windows = BTreeMap::<_, Vec<Placed>>::new();
        let mut left = self.setup.stock.clone();
        for (i, group) in groups.iter_mut().enumerate() {
            left = self.setup.exchange(&left, &[], &group.cover).unwrap_or(left);
            for (corner, form) in group.cover.drain(..) {
                let shape = self.setup.shape(form);
                let centre = [corner.row + shape.height() / 2, corner.col + shape.width() / 2];
                windows
                    .entry((i, [0, 1].map(|axis| (centre[axis] + shift[axis]) / side)))
                    .or_default()
                    .push((corner, form));
            }
        }
        let solved = map_all(windows.into_iter().collect(), |((i, _), old)| {
            let new = self.solve_window(&old, &left, level);
            (i, old, new.ok().flatten())
        });
        for (i, old, new) in solved {
            // Two windows may both have counted on the last copy of a piece.
            match new.and_then(|new| Some((self.setup.exchange(&left, &old, &new)?, new))) {
                Some((after, new)) => {
                    left = after;
                    groups[i].cover.extend(new);
                }
                None => groups[i].cover.extend(old),
            }
        }
        self.clock.check()
    }

    fn solve_window(
        &self,
        old: &[Placed],
        left: &Stock,
        level: u32,
    ) -> Result<Option<Vec<Placed>>, Stop> {
        self.clock.check()?;
        let (cost, Some(stock)) = (self.cost(old), self.setup.exchange(left, old, &[])) else {
            return Ok(None);
        };
        if cost == 0 || old.len() < 2 {
            return Ok(None);
        }
        let model = self.model(old, stock)?;
        let relaxed = relax(&model, self.prices, cost, 40 << level.min(3), self.clock)?;
        Ok(sweep(&model, self.prices, &relaxed, cost, 12 << level, self.clock)?
            .best
            .map(|(_, cover)| cover))
    }
}
