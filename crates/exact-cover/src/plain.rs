//! Knuth's Algorithm X on plain lists: short enough to learn from, and the test of the tuned search.

use crate::problem::{Problem, Use};
use std::ops::ControlFlow;
use tilewright_core::{Limits, Meter, Stop};

/// The search calls itself for each option of a solution, so it stops at solutions of more than this.
pub const MAX_DEPTH: usize = 1000;

/// Calls `visit` with the options of each solution, until it breaks off. Partial solutions are
/// taken further only if they are `promising`.
///
/// Take an item that is not yet used enough. Every solution has a first option that uses it, so try
/// each in that role: choose it, drop those that no longer fit, and go on. The item with the fewest
/// options is taken, since it makes the fewest branches, and none at a dead end.
///
/// Fails at a limit, and with [`Stop::SizeLimit`] past [`MAX_DEPTH`].
///
/// ```
/// use std::ops::ControlFlow;
/// use tilewright_exact_cover::{plain, Limits, Problem};
///
/// let mut problem = Problem::new();
/// problem.add_primary(3);
/// for items in [&[0, 1][..], &[1, 2], &[2]] {
///     problem.add_option(items.iter().copied())?;
/// }
/// let mut all = Vec::new();
/// plain::search(&problem, &Limits::none(), |_| true, |solution| {
///     all.push(solution.to_vec());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(all, [[0, 2]]);
/// # Ok::<(), tilewright_exact_cover::Error>(())
/// ```
pub fn search(
    problem: &Problem,
    limits: &Limits,
    promising: impl FnMut(&[usize]) -> bool,
    visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Result<(), Stop> {
    let (used, meter) = (vec![0; problem.item_count()], limits.meter());
    let all: Vec<usize> = (0..problem.option_count()).collect();
    Search { problem, used, chosen: Vec::new(), promising, visit, meter }.extend(&all).map(drop)
}

struct Search<'a, P, V> {
    problem: &'a Problem,
    /// How often the chosen options use each item.
    used: Vec<u64>,
    chosen: Vec<usize>,
    promising: P,
    visit: V,
    meter: Meter,
}

impl<P: FnMut(&[usize]) -> bool, V: FnMut(&[usize]) -> ControlFlow<()>> Search<'_, P, V> {
    /// Visits every solution that adds some of `candidates` to the chosen options.
    fn extend(&mut self, candidates: &[usize]) -> Result<ControlFlow<()>, Stop> {
        if self.chosen.len() > MAX_DEPTH {
            return Err(Stop::SizeLimit);
        }
        self.meter.spend(self.used.len() + 8 * candidates.len())?;
        let mut live: Vec<usize> = candidates.iter().copied().filter(|&it| self.fits(it)).collect();
        let branches = match self.scarcest_item(&live) {
            Some(item) => live.iter().copied().filter(|&it| self.has_item(it, item)).collect(),
            None if (self.visit)(&self.chosen).is_break() => return Ok(ControlFlow::Break(())),
            // Whatever still fits makes further solutions.
            None => live.clone(),
        };
        for option in branches {
            // The later branches do without it, so that no solution comes twice.
            live.retain(|&other| other != option);
            let before = self.used.clone();
            for &Use { item, amount } in self.problem.uses(option) {
                self.used[item] = self.used[item].saturating_add(amount);
            }
            self.chosen.push(option);
            if (self.promising)(&self.chosen) && self.extend(&live)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            self.chosen.pop();
            self.used = before;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn fits(&self, option: usize) -> bool {
        let has_room = |&Use { item, amount }: &Use| {
            self.used[item].saturating_add(amount) <= self.problem.items[item].most
        };
        self.problem.uses(option).iter().all(has_room)
    }

    fn has_item(&self, option: usize, item: usize) -> bool {
        self.problem.uses(option).iter().any(|used| used.item == item)
    }

    /// Of the items that are not yet used enough, the one that the fewest of `live` use.
    fn scarcest_item(&self, live: &[usize]) -> Option<usize> {
        let mut options = vec![0; self.used.len()];
        for used in live.iter().flat_map(|&option| self.problem.uses(option)) {
            options[used.item] += 1;
        }
        let is_needed = |&item: &usize| self.used[item] < self.problem.items[item].least;
        (0..self.used.len()).filter(is_needed).min_by_key(|&item| options[item])
    }
}
