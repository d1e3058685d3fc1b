//! For each item, the set of options that use it.

use crate::bits::set_of;
use crate::problem::{Problem, Use};
use std::cmp::Reverse;
use tilewright_core::{Error, Meter, ensure_memory};

/// Options whose numbers lie in one word of a set, and that use an item by the same amount.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Users {
    pub(crate) word: usize,
    pub(crate) options: u64,
    pub(crate) amount: u64,
}

/// A problem, as the search looks things up in it. An item's set has only the words that are not
/// empty, so the index is no larger than the problem, and far smaller if like options stand together.
#[derive(Debug)]
pub(crate) struct Index {
    pub(crate) problem: Problem,
    /// Item by item, with the largest amounts first.
    users: Vec<Users>,
    /// Where each item starts in that list, and where the last ends.
    starts: Vec<usize>,
    /// The set of the primary items.
    pub(crate) primary: Vec<u64>,
    /// The items that may be used more than once.
    pub(crate) counted: Vec<usize>,
    /// Whether some option has no primary item.
    pub(crate) has_loose_options: bool,
}

impl Index {
    pub(crate) fn new(problem: Problem, meter: &mut Meter) -> Result<Self, Error> {
        let items = problem.item_count();
        ensure_memory(64 * items as u64)?;
        let mut starts = vec![0; items + 1];
        for_each_use(&problem, meter, |_, used, is_new| {
            starts[used.item + 1] += usize::from(is_new)
        })?;
        (0..items).for_each(|item| starts[item + 1] += starts[item]);

        ensure_memory((starts[items] * size_of::<Users>()) as u64)?;
        let (mut users, mut ends) = (vec![Users::default(); starts[items]], starts.clone());
        for_each_use(&problem, meter, |option, Use { item, amount }, is_new| {
            ends[item] += usize::from(is_new);
            let last = &mut users[ends[item] - 1];
            *last =
                Users { word: option / 64, options: last.options | (1 << (option % 64)), amount };
        })?;
        for item in 0..items {
            let own = &mut users[starts[item]..starts[item + 1]];
            own.sort_by_key(|users| Reverse(users.amount));
            if problem.items[item].most == u64::MAX {
                let total =
                    |it: &Users| u128::from(it.amount) * u128::from(it.options.count_ones());
                let (what, advice) = ("the sum of an item's weights", "use a larger unit");
                Error::at_most(what, own.iter().map(total).sum::<u128>(), u64::MAX - 1, advice)?;
            }
        }

        let is_loose = |option| !problem.uses(option).iter().any(|it| problem.is_primary(it.item));
        Ok(Self {
            users,
            starts,
            primary: set_of(items, |item| problem.is_primary(item)),
            counted: (0..items).filter(|&item| problem.items[item].most > 1).collect(),
            has_loose_options: (0..problem.option_count()).any(is_loose),
            problem,
        })
    }

    #[inline(always)]
    pub(crate) fn users(&self, item: usize) -> &[Users] {
        &self.users[self.starts[item]..self.starts[item + 1]]
    }
}

/// Calls `visit` with each option and use, and whether that starts new [`Users`] of its item.
fn for_each_use(
    problem: &Problem,
    meter: &mut Meter,
    mut visit: impl FnMut(usize, Use, bool),
) -> Result<(), Error> {
    let mut latest = vec![(0, 0); problem.item_count()];
    for option in 0..problem.option_count() {
        meter.spend(problem.uses(option).len())?;
        for &used in problem.uses(option) {
            let own = (option / 64, used.amount);
            visit(option, used, std::mem::replace(&mut latest[used.item], own) != own);
        }
    }
    Ok(())
}
