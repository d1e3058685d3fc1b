//! The schedule: what is tried on which groups, with more effort each time round.

use super::layout::{Layout, unless_too_large};
use super::{effort::Effort, group::Group, residues::Wastes, windows::Windows};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tilewright_core::parallel::try_map_all;
use tilewright_core::{Cell, Error, Meter, Stop, ensure_memory};

/// Groups with no more pieces than this are only ever solved whole.
const FEW_PIECES: usize = 24;

pub(super) struct Improver<'a> {
    pub(super) layout: Layout<'a>,
    pub(super) groups: Vec<Group>,
}

impl Improver<'_> {
    /// Goes on until every group is proven, or returns what stopped it.
    pub(super) fn run(&mut self, meter: &mut Meter) -> Result<Option<Stop>, Error> {
        match self.climb(meter) {
            _ if self.is_proven() => Ok(None),
            Ok(()) => Ok(Some(Stop::SizeLimit)),
            Err(Error::Stopped(stop)) => Ok(Some(stop)),
            Err(Error::OutOfMemory { .. }) => Ok(Some(Stop::Memory)),
            Err(error) => Err(error),
        }
    }

    fn is_proven(&self) -> bool {
        !self.groups.iter().any(|group| group.is_open(self.layout.prices))
    }

    fn climb(&mut self, meter: &mut Meter) -> Result<(), Error> {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        for effort in Effort::levels() {
            self.bound_by_colouring(effort, meter)?;
            for (pass, side) in effort.window_sides().enumerate() {
                let shift = Cell::new(rng.random_range(0..side), rng.random_range(0..side));
                let large = large_and_open(&mut self.groups, &self.layout);
                let mut covers = Vec::from_iter(large.into_iter().map(|group| &mut group.cover));
                Windows { side, shift }.repair(&mut self.layout, &mut covers, effort, meter)?;
                if pass == 0 {
                    self.solve_each_whole(effort, meter)?;
                }
                if self.is_proven() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Raises the bounds of the groups that are too large to be swept completely.
    fn bound_by_colouring(&mut self, effort: Effort, meter: &mut Meter) -> Result<(), Error> {
        let (model, prices) = (&*self.layout.floor.model, self.layout.prices);
        // A colouring weighs whole pieces.
        for period in effort.periods(model.form_cells()).filter(|_| model.is_all_whole()) {
            let groups = large_and_open(&mut self.groups, &self.layout);
            if groups.is_empty() {
                break;
            }
            let Some(wastes) = Wastes::new(model, prices, period, effort.path_work(), meter)?
            else {
                break;
            };
            for group in groups {
                meter.spend(model.cells_under(&group.cover))?;
                group.raise_bound(wastes.bound(model, &group.cover), prices);
            }
        }
        Ok(())
    }

    /// A group that is too large for a table or for memory is left to the windows.
    fn solve_each_whole(&mut self, effort: Effort, meter: &Meter) -> Result<(), Error> {
        ensure_memory(self.groups.len() as u64 * 2 * size_of::<&Group>() as u64)?;
        let open = self.groups.iter_mut().filter(|group| group.is_open(self.layout.prices));
        let solved = try_map_all(open, |group| {
            unless_too_large(group.solve(&self.layout, effort, &mut meter.fork()))
        });
        for group in &mut self.groups {
            group.cover = self.layout.swap(std::mem::take(&mut group.cover), group.better.take());
        }
        solved.map(drop)
    }
}

fn large_and_open<'a>(groups: &'a mut [Group], layout: &Layout<'_>) -> Vec<&'a mut Group> {
    groups
        .iter_mut()
        .filter(|it| it.cover.len() > FEW_PIECES && it.is_open(layout.prices))
        .collect()
}
