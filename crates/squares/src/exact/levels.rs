//! The rectangles that need 1, 2, 3, … squares, as far as they can be parts of a better cover of
//! the target. Section 4 of `PROOF.md` shows that none is missed.

use super::{
    level::Level,
    listed::Listed,
    prune::{Prune, Target},
    tasks,
};
use crate::dp::cuts;
use tilewright_core::{Error, Meter, Rect};

/// How many straight cuts of the target are tried for a cover by two blocks. This only finds good
/// covers a few levels early, so no proof depends on it.
const CUTS_TRIED: usize = 1 << 14;

pub(super) struct Levels {
    target: Target,
    listed: Listed,
}

impl Levels {
    /// Level 1, for a target that is wider than high.
    pub(super) fn new(height: u32, width: u32) -> Self {
        Self { target: Target { height, width }, listed: Listed::new() }
    }

    /// Lists the next level, for covers of at most `budget` squares, and returns its number.
    /// If that is the fewest for the target, it is now listed. Fails at a limit, or for memory.
    pub(super) fn grow(&mut self, budget: u64, meter: &mut Meter) -> Result<u64, Error> {
        let order = self.listed.next_order();
        let prune = Prune::new(&self.listed, self.target, budget);
        let recipes = tasks::list(Level::new(&self.listed, prune), meter)?;
        self.listed.add_level(recipes.into_iter().flatten())?;
        Ok(order as u64)
    }

    /// A cover of the target by fewer than `count` squares, from one listed block or from two.
    pub(super) fn cover_with_fewer(&self, count: u64) -> Option<Vec<Rect>> {
        let target = Rect::new(0, 0, self.target.height, self.target.width);
        let find = |part: &Rect| self.listed.find(part.height, part.width);
        let counted = |parts: &[Rect]| {
            let squares = parts.iter().map(|part| Some(u64::from(find(part)?.squares)));
            Some((squares.sum::<Option<u64>>()?, parts.to_vec()))
        };
        let halves = cuts(target).take(CUTS_TRIED).filter_map(|parts| counted(&parts));
        let (fewest, parts) = halves.chain(counted(&[target])).min()?;
        if fewest >= count {
            return None;
        }
        let mut squares = Vec::new();
        for part in parts {
            self.listed.draw(find(&part)?, part, &mut squares);
        }
        Some(squares)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tilewright_core::{Limits, Tiling, check};

    /// The level at which the target itself is listed. Its cover must pass the checker.
    fn level_of(height: u32, width: u32, budget: u64) -> Option<u64> {
        let (mut levels, mut meter) = (Levels::new(height, width), Limits::none().meter());
        for _ in 2..=budget {
            let order = levels.grow(budget, &mut meter).unwrap();
            let Some(entry) = levels.listed.find(height, width) else { continue };
            let mut squares = Vec::new();
            levels.listed.draw(entry, Rect::new(0, 0, height, width), &mut squares);
            let tiling = Tiling::from_rects(height, width, squares).unwrap();
            check::full_rectangle(height, width, tiling.pieces(), check::Rule::Square).unwrap();
            assert_eq!(tiling.count(), order);
            return Some(order);
        }
        None
    }

    /// [`crate::exact`] finds most minima by heuristics, which would hide a network missed here.
    #[test]
    fn the_listing_alone_meets_every_known_minimum() {
        let table = include_str!("fewest-to-60.txt").lines().filter(|line| !line.starts_with('#'));
        let mut sizes = 0;
        for (width, line) in (1..).zip(table) {
            for (height, fewest) in (1..width).zip(line.split(' ')) {
                let fewest: u64 = fewest.parse().unwrap();
                for budget in fewest..=fewest + 2 {
                    let level = level_of(height, width, budget);
                    assert_eq!(level, Some(fewest), "{height}x{width}, budget {budget}");
                }
                sizes += 1;
            }
        }
        assert_eq!(sizes, 60 * 59 / 2);
    }
}
