//! The schedule: which parts of the cover to solve again.

use super::{
    Prices, beam::sweep, descent::Descent, effort::Effort, relax::relax, residues::Wastes,
};
use crate::setup::{Placed, Setup, Stock};
use crate::{model::Model, obstacle, try_map_all};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;
use tilewright_core::{Cell, Error, Meter, Stop, ensure_memory, ensure_room};

/// Groups with no more pieces than this are only ever solved whole.
const FEW_PIECES: usize = 24;

/// A piece in its window's old and new lists, and its share of the window itself.
const BYTES_PER_PIECE: u64 = 96;

pub(super) struct Improved {
    /// For each group.
    pub(super) covers: Vec<Vec<Placed>>,
    /// No cover costs less.
    pub(super) bound: u64,
    /// What ended the search before the covers met the bound.
    pub(super) stop: Option<Stop>,
}

/// Improves the groups' `covers`, in at most so many `levels` of effort.
pub(super) fn improve(
    setup: &Setup<'_>,
    prices: &Prices,
    covers: Vec<Vec<Placed>>,
    levels: u32,
    meter: &mut Meter,
) -> Result<Improved, Error> {
    let coverable = prices.bare_kind.map(|bare_kind| {
        let others = obstacle::supplies(setup, |kind| kind != bare_kind);
        obstacle::sums(&others, setup.board.cell_count() as usize, &mut meter.fork())
    });
    // A limit that is reached here costs only a better bound.
    let coverable = coverable.and_then(Result::ok);
    let offers = offers(setup, &prices.of_kinds);
    let improver = Improver { setup, prices: &prices.of_kinds, coverable };
    let mut groups = Vec::new();
    ensure_room(&mut groups, covers.len())?;
    for cover in covers {
        let (bound, mut group) = (
            area_bound(&offers, setup.area(&cover) as u64),
            Group { cover, bound: 0, descent: Descent::default() },
        );
        improver.raise_bound(&mut group, bound);
        groups.push(group);
    }
    let stop = match improver.run(&mut groups, levels, meter) {
        _ if !groups.iter().any(|group| improver.is_open(group)) => None,
        Err(Error::Stopped(stop)) => Some(stop),
        Err(Error::OutOfMemory { .. }) => Some(Stop::Memory),
        other => other.map(|()| Some(Stop::SizeLimit))?,
    };
    let bound = groups.iter().map(|group| group.bound).sum();
    Ok(Improved { covers: groups.into_iter().map(|group| group.cover).collect(), bound, stop })
}

/// A kind of piece, as a price for so much area.
struct Offer {
    price: u128,
    area: u64,
    stock: Option<u64>,
}

/// The kinds in stock, from the best price per cell to the worst.
fn offers(setup: &Setup<'_>, prices: &[u64]) -> Vec<Offer> {
    let kinds = setup.catalogue.kinds().iter().zip(prices);
    let mut offers: Vec<Offer> = kinds
        .filter(|(kind, _)| kind.stock != Some(0))
        .map(|(kind, &price)| Offer {
            price: price.into(),
            area: kind.shape.cells().len() as u64,
            stock: kind.stock,
        })
        .collect();
    offers.sort_by(|a, b| (a.price * u128::from(b.area)).cmp(&(b.price * u128::from(a.area))));
    offers
}

/// The cost of `area` cells, bought at the best prices per cell while their stock lasts. Only the
/// last purchase can be a fraction of a piece, and costs are whole, so it may be rounded up.
fn area_bound(offers: &[Offer], mut area: u64) -> u64 {
    let mut cost = 0;
    for offer in offers {
        let bought = area.min(offer.stock.map_or(area, |stock| stock.saturating_mul(offer.area)));
        cost += (offer.price * u128::from(bought)).div_ceil(offer.area.into()) as u64;
        area -= bought;
        if area == 0 {
            break;
        }
    }
    cost
}

/// Cells that are solved apart from the rest.
struct Group {
    cover: Vec<Placed>,
    bound: u64,
    /// The relaxation of the whole group, which each level takes further.
    descent: Descent,
}

/// Square windows that tile the plane.
struct Windows {
    side: u32,
    shift: Cell,
}

/// The pieces of one group whose centres lie in one window, and a cover to replace them.
struct Window {
    group: usize,
    old: Vec<Placed>,
    new: Option<Vec<Placed>>,
}

struct Improver<'a> {
    setup: &'a Setup<'a>,
    prices: &'a [u64],
    /// If the cost is the number of bare cells: for each area, whether the pieces can add up to it.
    coverable: Option<Vec<bool>>,
}

impl Improver<'_> {
    fn cost(&self, cover: &[Placed]) -> u64 {
        cover.iter().map(|piece| self.prices[self.setup.kind(piece.form)]).sum()
    }

    fn is_open(&self, group: &Group) -> bool {
        group.bound < self.cost(&group.cover)
    }

    /// Takes note that the group costs at least `bound`.
    fn raise_bound(&self, group: &mut Group, mut bound: u64) {
        if let Some(coverable) = &self.coverable {
            let area = self.setup.area(&group.cover);
            // It ends at the latest when all is bare.
            while !coverable[area.saturating_sub(bound as usize)] {
                bound += 1;
            }
        }
        group.bound = group.bound.max(bound);
    }

    /// Ends when every group is proven, or the effort is used up.
    fn run(&self, groups: &mut [Group], levels: u32, meter: &mut Meter) -> Result<(), Error> {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        for effort in Effort::levels().take(levels as usize) {
            self.bound_by_colouring(groups, effort, meter)?;
            for (pass, side) in effort.window_sides().enumerate() {
                let shift = Cell::new(rng.random_range(0..side), rng.random_range(0..side));
                let mut large: Vec<&mut Group> = groups
                    .iter_mut()
                    .filter(|group| group.cover.len() > FEW_PIECES && self.is_open(group))
                    .collect();
                self.solve_windows(&mut large, Windows { side, shift }, effort, meter)?;
                if pass == 0 {
                    self.solve_each_whole(groups, effort, meter)?;
                }
            }
            if !groups.iter().any(|group| self.is_open(group)) {
                break;
            }
        }
        Ok(())
    }

    /// Raises the bounds of the groups that are too large to be swept completely.
    fn bound_by_colouring(
        &self,
        groups: &mut [Group],
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        for period in effort.periods(self.setup.form_cells()) {
            let is_wanted =
                |group: &&mut Group| group.cover.len() > FEW_PIECES && self.is_open(group);
            let mut wanted = groups.iter_mut().filter(is_wanted).peekable();
            if wanted.peek().is_none() {
                break;
            }
            let wastes = Wastes::new(self.setup, self.prices, period, effort.path_work(), meter)?;
            let Some(wastes) = wastes else { break };
            for group in wanted {
                meter.spend(self.setup.area(&group.cover))?;
                self.raise_bound(group, wastes.bound(self.setup, &group.cover));
            }
        }
        Ok(())
    }

    /// The ways to cover again what `cover` does.
    fn model(&self, cover: &[Placed], stock: Stock, meter: &mut Meter) -> Result<Model, Error> {
        let mut cells = Vec::new();
        ensure_room(&mut cells, self.setup.area(cover))?;
        cells.extend(cover.iter().flat_map(|&placed| self.setup.cells_of(placed)));
        let stock = self.setup.for_group_of(cells.first().copied().unwrap_or_default(), stock);
        Model::new(self.setup, cells, stock, meter)
    }

    /// A group that is too large for its model or for memory is left to the windows.
    fn solve_each_whole(
        &self,
        groups: &mut [Group],
        effort: Effort,
        meter: &Meter,
    ) -> Result<(), Error> {
        ensure_memory(groups.len() as u64 * 2 * size_of::<&Group>() as u64)?;
        let form_cells = self.setup.form_cells();
        let open = groups.iter_mut().filter(|group| self.is_open(group)).collect();
        try_map_all(open, |group| {
            // A guess at the model's size, so that one that cannot be afforded is not built.
            let work_per_step = 2 * form_cells * group.cover.len() as u64;
            let Some(steps) = effort.whole_steps(work_per_step) else { return Ok(()) };
            unless_too_large(self.solve_whole(group, steps, effort, &mut meter.fork()))
        })?;
        Ok(())
    }

    /// Raises the group's bound, and tries to beat or to prove its cover.
    fn solve_whole(
        &self,
        group: &mut Group,
        steps: usize,
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        meter.look()?;
        let model = self.model(&group.cover, self.setup.stock.clone(), meter)?;
        let cost = self.cost(&group.cover);
        let relaxed = relax(&model, self.prices, cost, &mut group.descent, steps, meter)?;
        self.raise_bound(group, relaxed.bound());
        if !effort.sweeps_whole(model.reach()) {
            return Ok(());
        }
        // Sweeps go on, ever wider, while they have cost less than the relaxation did.
        let (mut width, budget) = (effort.whole_width(model.size()), 2 * meter.spent());
        while self.is_open(group) {
            let (before, ceiling) = (meter.spent(), self.cost(&group.cover) - 1);
            let swept = sweep(&model, self.prices, &relaxed, ceiling, width, meter)?;
            if let Some(cover) = swept.best {
                group.cover = cover;
            }
            if swept.complete {
                group.bound = self.cost(&group.cover);
            }
            if swept.is_widest || meter.spent() + 16 * (meter.spent() - before) > budget {
                break;
            }
            width *= 4;
        }
        Ok(())
    }

    /// Sorts the pieces into a grid of windows and solves each again. Equally cheap covers are taken
    /// too, since they give the next grid something new to work on.
    fn solve_windows(
        &self,
        groups: &mut [&mut Group],
        grid: Windows,
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let pieces: usize = groups.iter().map(|group| group.cover.len()).sum();
        ensure_memory(pieces as u64 * BYTES_PER_PIECE)?;
        meter.spend(pieces)?;
        let mut left = self.setup.stock.clone();
        for group in groups.iter() {
            left =
                self.setup.exchange(&left, &[], &group.cover).expect("a cover keeps to the stock");
        }
        // Nothing may return between taking the pieces out of their groups and putting them back.
        let mut windows = self.take_windows(groups, grid);
        let solved = try_map_all(windows.iter_mut().collect(), |window| {
            let new = self.solve_window(&window.old, &left, effort, &mut meter.fork());
            window.new = unless_too_large(new)?;
            Ok(())
        });
        for Window { group, old, new } in windows {
            // Two windows may both have counted on the last copy of a piece.
            let after = new.as_ref().and_then(|new| self.setup.exchange(&left, &old, new));
            if let (Some(new), Some(after)) = (new, after) {
                left = after;
                groups[group].cover.extend(new);
            } else {
                groups[group].cover.extend(old);
            }
        }
        solved.map(|_| ())
    }

    /// Moves every piece of `groups` into the window that holds its centre.
    fn take_windows(&self, groups: &mut [&mut Group], grid: Windows) -> Vec<Window> {
        let mut windows = BTreeMap::<(usize, Cell), Vec<Placed>>::new();
        for (number, group) in groups.iter_mut().enumerate() {
            for piece in group.cover.drain(..) {
                let shape = self.setup.shape(piece.form);
                let row = piece.corner.row + shape.height() / 2 + grid.shift.row;
                let col = piece.corner.col + shape.width() / 2 + grid.shift.col;
                let window = Cell::new(row / grid.side, col / grid.side);
                windows.entry((number, window)).or_default().push(piece);
            }
        }
        windows.into_iter().map(|((group, _), old)| Window { group, old, new: None }).collect()
    }

    /// A cover of the cells of `old` that costs no more, from `old` and the stock that is `left`.
    fn solve_window(
        &self,
        old: &[Placed],
        left: &Stock,
        effort: Effort,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Placed>>, Error> {
        meter.look()?;
        let cost = self.cost(old);
        if cost == 0 || old.len() < 2 {
            return Ok(None);
        }
        let Some(stock) = self.setup.exchange(left, old, &[]) else { return Ok(None) };
        let model = self.model(old, stock, meter)?;
        let relaxed = relax(
            &model,
            self.prices,
            cost,
            &mut Descent::default(),
            effort.window_steps(),
            meter,
        )?;
        Ok(sweep(&model, self.prices, &relaxed, cost, effort.window_width(), meter)?.best)
    }
}

/// Passes over a part that is too large for a model or for memory, since others may not be.
fn unless_too_large<T: Default>(result: Result<T, Error>) -> Result<T, Error> {
    match result {
        Err(Error::Stopped(Stop::SizeLimit) | Error::OutOfMemory { .. }) => Ok(T::default()),
        result => result,
    }
}
